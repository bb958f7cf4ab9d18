"""Time the default game in the studio and on the site, beside the command line. Linux only.

python benchmarks/waiting.py [dist/web [--small-device]]     needs the `test` extra, and Chromium
"""

import os
import re
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event, Thread

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from browsing import Site, Studio, chromium, press, settled
from playwright.sync_api import Page, expect

RUNS = 5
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


def watch_memory(peaks: list[float], done: Event) -> None:
    """Keep adding the megabytes of the largest page that a browser of ours has open."""
    while not done.wait(0.2):
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError, TypeError):
                if b"--type=renderer" in (process / "cmdline").read_bytes():
                    rollup = (process / "smaps_rollup").read_text()
                    peaks.append(int(re.search(r"Pss:\s+(\d+)", rollup)[1]) / 1000)


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    site, peaks, done = sys.argv[1:2], list[float](), Event()
    Thread(target=watch_memory, args=(peaks, done), daemon=True).start()
    with (
        TemporaryDirectory() as folder,
        chromium() as browser,
        Site(folder, folder=Path(site[0])) if site else Studio(folder) as studio,
    ):
        page, start = browser.new_page(), time.perf_counter()
        if "--small-device" in sys.argv:
            page.add_init_script("Object.defineProperty(navigator, 'deviceMemory', {value: 4})")
        page.goto(f"{studio.address}#cookies")
        settled(page)
        print(f"The first preview came after {time.perf_counter() - start:.1f} s.")
        if site:
            print(f"{studio.compressed_bytes() / 1e6:.1f} MB, compressed, had been fetched.")
        click_seconds(page, True)
        print(f"By the end of the first game, the page had taken {max(peaks):.0f} MB.")
        rows = []
        for _ in range(RUNS):
            at_once = click_seconds(page, False)
            expect(page.locator(".desk:visible")).to_have_attribute("data-ahead", "made")
            typed = command_seconds(*(["--jobs", "1"] if site else []))
            rows.append((typed, at_once, click_seconds(page, True)))
    done.set()
    typed, at_once, looked = map(median, zip(*rows, strict=True))
    print(f"The command takes {typed:.2f} s. Medians of {RUNS}, and their share of that:")
    print(f"  Make, pressed at once: {at_once:.2f} s, {at_once / typed:.2f}")
    print(f"  Make, after a look:    {looked:.2f} s, {looked / typed:.2f}")
    print(f"The page's memory peaked at {max(peaks):.0f} MB.")


if __name__ == "__main__":
    main()
