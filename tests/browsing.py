"""Drive the real `cardgen studio` in real Chromium."""

import os
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support import Made, run

PATIENCE = 120_000  # ms: only a hang should run out of it
expect.set_options(timeout=PATIENCE)


class Studio:
    """The running command."""

    def __init__(self, temporary, port=0):
        self.temporary, self.port = temporary, port

    def __enter__(self):
        self.process = subprocess.Popen(
            [sys.executable, "-m", "cardgen", "studio", "--no-browser", "--port", str(self.port)],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            env=os.environ | {"TMPDIR": str(self.temporary)},
        )
        found = re.search(r"http://127\.0\.0\.1:(\d+)/", self.process.stdout.readline())
        self.address, self.port = found[0], int(found[1])
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.complaints = self.process.communicate()[1]

    def restart(self):
        self.__exit__()
        assert self.complaints == ""
        self.__enter__()


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        places = (os.environ.get("CARDGEN_CHROMIUM", "chromium"), "chromium-browser")
        paths = map(shutil.which, (*places, playwright.chromium.executable_path))
        if not (found := next(filter(None, paths), None)):
            pytest.skip(
                "Chromium is missing. Get it with `apt-get install chromium` or `playwright "
                "install chromium`, or give its path in CARDGEN_CHROMIUM."
            )
        with playwright.chromium.launch(executable_path=found) as browser:
            yield browser


@contextmanager
def visiting(browser, address, **settings):
    """Opens tabs, none of which may log an error or ask another host for anything."""
    faults = []

    def watch(asked):
        if not asked.url.removeprefix("blob:").startswith(address):
            faults.append(asked.url)

    with browser.new_context(reduced_motion="reduce", **settings) as context:
        context.set_default_timeout(PATIENCE)
        context.on("console", lambda line: line.type == "error" and faults.append(line.text))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", watch)

        def open_tab(screen=""):
            page = context.new_page()
            page.goto(f"{address}#{screen}")
            expect(page.locator("h1:visible")).to_be_visible()
            return page

        try:
            yield open_tab
        finally:
            assert faults == []


def field(page, label):
    return page.locator(".desk:visible .field").filter(
        has=page.locator(f".label:text-is('{label}')")
    )


def fill(page, label, text):
    box = field(page, label)
    expect(box).to_be_attached()
    if not box.is_visible():
        box.locator("xpath=ancestor::details/summary").click()
    page.get_by_role("textbox", name=label, exact=True).fill(str(text))


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def settled(page):
    stage = page.locator(".stage:visible")
    expect(stage).to_have_attribute("aria-busy", "false")
    return stage


def download(page, role, name, to):
    with page.expect_download() as started:
        page.get_by_role(role, name=name, exact=True).first.click()
    started.value.save_as(to)
    return started.value.suggested_filename


def drop(page, *paths):
    """Drops files on the page's header, which is no field."""
    files = [[Path(path).name, b64encode(Path(path).read_bytes()).decode()] for path in paths]
    page.evaluate(
        """files => {
            const dataTransfer = new DataTransfer();
            for (const [name, data] of files) {
                const bytes = Uint8Array.from(atob(data), letter => letter.charCodeAt(0));
                dataTransfer.items.add(new File([bytes], name));
            }
            const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
            document.querySelector("header").dispatchEvent(event);
        }""",
        files,
    )


def reload(page):
    settled(page)
    page.reload()
    return settled(page)


def proved_pdf(page, name="made"):
    press(page, "Make my PDF")
    expect(page.locator("dialog .working")).to_be_hidden()
    assert page.locator(".job").is_visible(), page.locator(".trouble:visible").inner_text()
    download(page, "link", "Download the PDF", f"{name}.pdf")
    download(page, "link", "Download the record", f"{name}.json")
    if page.get_by_role("link", name="Download the answers").is_visible():
        download(page, "link", "Download the answers", f"{name}-key.pdf")
    ran = run("verify", f"{name}.pdf")
    assert ran.status == 0, ran.err
    assert page.locator("[data-says=proved]").text_content() in ran.out
    press(page, "Close")
    return Made(Path(f"{name}.pdf"))
