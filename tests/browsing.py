"""Drive the real `cardgen studio` in real Chromium."""

import gzip
import os
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit

import numpy as np
import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect, sync_playwright
from support import Made, run

PATIENCE = int(
    os.environ.get("CARDGEN_PATIENCE_MS", 120_000)
)  # ms: only a hang should run out of it
expect.set_options(timeout=PATIENCE)


class Studio:
    """The running command."""

    is_site = False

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


class Site:
    """The built site, served as plain files under a path of its own."""

    built = os.environ.get("CARDGEN_SITE") and Path(os.environ["CARDGEN_SITE"]).absolute()
    is_site, complaints, port = True, "", 0

    def __init__(self, temporary, folder=built):
        self.temporary, self.folder, self.served = temporary, folder, []

    def __enter__(self):
        site = self

        class Files(SimpleHTTPRequestHandler):
            def translate_path(self, path):
                return super().translate_path(path.partition("/any/path")[2] or "/nothing")

            def log_message(self, *_):
                site.served.append(self.translate_path(self.path))

        self.server = ThreadingHTTPServer(
            ("127.0.0.1", self.port), partial(Files, directory=self.folder)
        )
        self.port = self.server.server_port
        self.address = f"http://127.0.0.1:{self.port}/any/path/"
        Thread(target=self.server.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.server.shutdown()
        self.server.server_close()

    def restart(self):
        self.__exit__()
        self.__enter__()

    def compressed_bytes(self):
        files = filter(Path.is_file, map(Path, self.served))
        return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        # The headless shell is Chromium without its windows, and takes a fifth less work.
        usual = os.environ.get("CARDGEN_CHROMIUM", "chromium-headless-shell")
        places = usual, "chromium", "chromium-browser"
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

    def hear(line):
        # A restart cuts off the work that was started ahead, and only the page has an icon.
        is_expected = "net::ERR_" in line.text or line.location["url"].endswith("favicon.ico")
        if line.type == "error" and not is_expected:
            faults.append(line.text)

    def watch(asked):
        if urlsplit(asked.url.removeprefix("blob:"))[:2] != urlsplit(address)[:2]:
            faults.append(asked.url)

    settings = {"reduced_motion": "reduce", "locale": "en-GB"} | settings  # so the paper is A4
    with browser.new_context(**settings) as context:
        context.set_default_timeout(PATIENCE)
        context.on("console", hear)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", watch)

        def open_tab(screen="", first=None, ahead=False):
            page = context.new_page()
            if not ahead:  # work that is started on a guess takes the other tests' processor
                page.add_init_script("document.hasFocus = () => false")
            if first:  # it runs at the studio's address, before the studio has
                page.goto(f"{address}art/monsters/1.svg")
                first(page)
            page.goto(f"{address}#{screen}")
            expect(page.locator("h1:visible")).to_be_visible()
            return page

        try:
            yield open_tab
        finally:
            assert faults == [], faults


def field(page, label):
    return page.locator(".desk:visible .field").filter(
        has=page.locator(f".label:text-is('{label}')")
    )


def fill(page, label, text):
    box = field(page, label)
    expect(box).to_have_js_property("hidden", False)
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
    expect(page.locator("body")).to_have_attribute("data-saved", "true")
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


COLOURS = {
    "red": (220, 30, 30),
    "blue": (30, 60, 220),
    "gold": (240, 200, 20),
    "green": (20, 150, 60),
    "grey": (90, 90, 90),
}


def photo(name, colour):
    """Mostly of that colour, with a mark that tells it apart in any ink."""
    image, place = Image.new("RGB", (500, 700), COLOURS[colour]), list(COLOURS).index(colour)
    ImageDraw.Draw(image).regular_polygon((130 + 60 * place, 300, 90), 3 + place, fill="white")
    image.save(name)
    return name


def colour_of(image):
    middle = np.median(np.asarray(image.convert("RGB")).reshape(-1, 3), axis=0)
    return min(COLOURS, key=lambda name: np.abs(middle - COLOURS[name]).sum())


def tiles(page):
    return page.locator(".desk:visible [data-name=pictures] .tiles li")


def go(page, screen):
    page.evaluate("screen => location.hash = screen", screen)
    expect(page.locator(f"[data-screen={screen}]")).to_be_visible()


def pupils_shown(page):
    settled(page)
    return page.locator(".rows:visible [type=text]:visible").evaluate_all(
        "boxes => boxes.map(box => box.value)"
    )
