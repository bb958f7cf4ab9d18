# Build the site, try it in a browser, and publish it with GitHub Pages.
# First choose "GitHub Actions" as the source, under the repository's Settings, Pages.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency: site

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
        with:
          generate-run-shell: false
      - run: python packaging/web.py
      - run: pip install ".[test]" && playwright install --with-deps chromium
      - run: pytest tests/on_the_site.py tests/test_studio_browser.py tests/test_studio_work.py
        env:
          CARDGEN_SITE: dist/web
          CARDGEN_NO_SKIPS: "1"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/web

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
