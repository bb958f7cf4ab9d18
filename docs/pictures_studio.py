"""The README's picture of the studio. Needs Playwright and Chromium."""

import os
import shutil
import threading
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from cardgen.studio.server import HOST, studio


def make(folder: Path) -> None:
    """Write studio.png in the folder."""
    with studio(0, 1) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        chromium = shutil.which(os.environ.get("CARDGEN_CHROMIUM", "chromium"))
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 910})
        page.goto(f"http://{HOST}:{server.port}/#cookies")
        seed = page.locator("#cookies-seed")  # in a fold that should stay shut
        expect(page.locator(".desk:visible")).to_be_visible()
        seed.evaluate("input => input.value = 7")
        seed.dispatch_event("input")
        expect(page.locator(".stage:visible")).to_have_attribute(
            "aria-busy", "false", timeout=60_000
        )
        shot = Image.open(BytesIO(page.screenshot(animations="disabled")))
        browser.close()
        server.shutdown()
    folder.mkdir(parents=True, exist_ok=True)
    shot.convert("RGB").quantize(256, dither=Image.Dither.NONE).save(
        folder / "studio.png", optimize=True
    )


if __name__ == "__main__":
    make(Path(__file__).parent / "pictures")
