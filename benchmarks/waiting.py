"""Time the default game in the studio and on the site, beside the command line. Linux only.

python benchmarks/waiting.py [dist/web]     needs the `test` extra, and Chromium
"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browsing import Site, Studio, chromium, press, settled
from playwright.sync_api import Page, expect, sync_playwright

RUNS = 5
GAME_SECONDS = 45  # ample for loading, and for making the first game ahead
# From the click until the link is shown, by the page's own clock.
TIMED_CLICK = """() => new Promise((done) => {
    const start = performance.now(), made = document.querySelector(".job .made");
    document.querySelector(".desk:not([hidden]) .make").click();
    const watch = setInterval(() => {
        if (made.closest("dialog").open && !made.hidden) {
            clearInterval(watch);
            done((performance.now() - start) / 1000);
        }
    }, 5);
})"""


def command_seconds(*options: str) -> float:
    with TemporaryDirectory() as folder:
        start = time.perf_counter()
        command = [sys.executable, "-m", "cardgen", "cookies", "--quiet", *options]
        subprocess.run(command, cwd=folder, check=True)
        return time.perf_counter() - start


def click_seconds(page: Page, after_a_look: bool) -> float:
    """Time a click on Make: once the files have been made ahead, or else as the preview appears."""
    settled(page)
    if after_a_look:
        expect(page.locator(".desk:visible")).to_have_attribute("data-ahead", "made")
    seconds = float(page.evaluate(TIMED_CLICK))
    settled(page)
    press(page, "Close")
    return seconds


def served(site: list[str], folder: str) -> Site | Studio:
    return Site(folder, folder=Path(site[0])) if site else Studio(folder)


def page_megabytes() -> Iterator[float]:
    """Yield the memory of each page that a browser has open."""
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError, TypeError):
            if b"--type=renderer" in (process / "cmdline").read_bytes():
                rollup = (process / "smaps_rollup").read_text()
                yield int(re.search(r"Pss:\s+(\d+)", rollup)[1]) / 1000


def peak_memory(address: str) -> float:
    """Return the page's peak on a first visit, with Playwright attached only afterwards.

    While it is attached, the page keeps a copy of every download for it: about 130 MB on the site.
    """
    with TemporaryDirectory(ignore_cleanup_errors=True) as profile, sync_playwright() as playwright:
        flags = "--headless --no-sandbox --disable-background-networking --remote-debugging-port=0"
        command = ["chromium", *flags.split(), f"--user-data-dir={profile}", f"{address}#cookies"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            try:
                peak, end = 0.0, time.monotonic() + GAME_SECONDS
                while time.monotonic() < end:
                    peak = max([peak, *page_megabytes()])
                    time.sleep(0.2)
                port = Path(profile, "DevToolsActivePort").read_text().split()[0]
                browser = playwright.chromium.connect_over_cdp(f"http://127.0.0.1:{port}")
                desk = browser.contexts[0].pages[0].locator(".desk:visible")
                assert desk.get_attribute("data-ahead") == "made", "the game was not made in time"
            finally:
                process.terminate()
    return peak


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    site = sys.argv[1:2]
    with (
        TemporaryDirectory() as folder,
        chromium() as browser,
        served(site, folder) as studio,
    ):
        page, start = browser.new_page(), time.perf_counter()
        page.goto(f"{studio.address}#cookies")
        settled(page)
        print(f"The first preview came after {time.perf_counter() - start:.1f} s.")
        if site:
            print(f"{studio.compressed_bytes() / 1e6:.1f} MB, compressed, had been fetched.")
        click_seconds(page, True)
        rows = []
        for _ in range(RUNS):
            at_once = click_seconds(page, False)
            expect(page.locator(".desk:visible")).to_have_attribute("data-ahead", "made")
            typed = command_seconds(*(["--jobs", "1"] if site else []))
            rows.append((typed, at_once, click_seconds(page, True)))
    typed, at_once, looked = map(median, zip(*rows, strict=True))
    print(f"The command takes {typed:.2f} s. Medians of {RUNS}, and their share of that:")
    print(f"  Make, pressed at once: {at_once:.2f} s, {at_once / typed:.2f}")
    print(f"  Make, after a look:    {looked:.2f} s, {looked / typed:.2f}")
    with TemporaryDirectory() as folder, served(site, folder) as studio:
        print(f"To the end of the first game, the page took {peak_memory(studio.address):.0f} MB.")


if __name__ == "__main__":
    main()
