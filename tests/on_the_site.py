"""What only the site does. It needs dist/web, so `pytest` alone leaves it out:

python packaging/web.py; CARDGEN_SITE=dist/web pytest tests/on_the_site.py
"""

import re
import shutil
from hashlib import sha256
from pathlib import Path

import pytest
from browsing import (
    Site,
    drop,
    field,
    fill,
    go,
    photo,
    press,
    proved_pdf,
    settled,
    tiles,
    visiting,
)
from PIL import Image, ImageCms
from playwright.sync_api import expect

from cardgen.draw.fonts import fonts_for


@pytest.fixture
def own_site(tmp_path):
    """A copy that a test may change, or stop."""
    with Site(tmp_path, folder=shutil.copytree(Site.built, tmp_path / "copy")) as site:
        yield site


def test_a_game_is_made_with_the_server_stopped(browser, own_site):
    with visiting(browser, own_site.address) as visit:
        page = visit()
        expect(page.locator(".loading")).to_be_hidden()
        assert (
            page.locator(".window .card").evaluate_all("all => all.map(i => i.naturalWidth > 0)")
            == [True] * 3
        )
        assert own_site.compressed_bytes() < 20e6
        own_site.__exit__()
        page = visit("cookies")
        assert len(proved_pdf(page).pieces("licorice")) == 34
        expect(page.get_by_text("Quit the studio")).to_have_count(0)
        fill(page, "Title", "Rex 🦖")  # its emoji have not been fetched
        expect(settled(page).locator(".trouble")).to_contain_text("could not be downloaded")


def test_neither_the_page_nor_its_workers_can_reach_another_host(browser, studio, own_site):
    for service_workers in ("allow", "block"):
        with browser.new_context(service_workers=service_workers) as context:
            page = context.new_page()
            page.goto(studio.address)
            expect(page.locator(".loading")).to_be_hidden()
            reach = "other => fetch(other, {mode: 'no-cors'}).then(() => true, () => false)"
            for place in (page, *page.workers):
                assert place.evaluate(reach, studio.address)
                assert not place.evaluate(reach, own_site.address)
            assert len(page.workers) == 1 and own_site.served == []
            expect(page.locator("footer")).to_contain_text("never leave this device")


def test_a_broken_download_is_said_and_is_not_kept(browser, own_site):
    whole = (core := own_site.folder / "python/core.zip").read_bytes()
    core.write_bytes(whole[:100_000])
    with visiting(browser, own_site.address) as visit:
        page = visit("cupcake")
        expect(page.locator(".loading")).to_contain_text("could not be downloaded whole")
        core.write_bytes(whole)
        press(page, "Try again")
        expect(page.get_by_role("img", name="The back")).to_be_visible()


def test_too_little_memory_is_said_and_the_next_try_works(visit):
    page = visit("handout")
    settled(page)
    page.workers[0].evaluate(
        "() => { WebAssembly.Memory.prototype.grow = () => { throw RangeError() } }"
    )
    Image.new("RGB", (7000, 7000), "red").save("huge.png")
    go(page, "cupcake")
    drop(page, "huge.png")
    expect(page.locator(".told")).to_contain_text("ran out of memory")
    drop(page, photo("Gran.jpg", "red"))
    expect(tiles(page)).to_have_count(1)


def test_a_new_version_is_taken_up_and_the_work_stays(browser, own_site):
    with visiting(browser, own_site.address) as visit:
        page = visit("cupcake")
        fill(page, "Title", "Kept")
        settled(page)
        index, script = own_site.folder / "index.html", own_site.folder / "offline.js"
        old, new = index.read_bytes(), index.read_bytes().replace(b"Licences", b"Newer")
        index.write_bytes(new)
        script.write_text(script.read_text().replace(*(sha256(v).hexdigest() for v in (old, new))))
        own_site.served.clear()
        page.reload()
        press(page, "Use the new version")
        expect(page.get_by_role("link", name="Newer")).to_be_visible()
        expect(page.get_by_role("textbox", name="Title")).to_have_value("Kept")
        assert not [path for path in own_site.served if "python/" in path]


def test_a_link_gives_the_same_deck_and_holds_no_class_or_photo(visit, browser, studio):
    def link_from(page):
        page.locator(".desk:visible summary", has_text="Share").click()
        press(page, "Copy a link")
        expect(box := page.get_by_role("textbox", name="The link")).to_be_visible()
        return box.input_value()

    page = visit("handout")
    fill(page, "Class list", "Zebedee\nBen")
    assert "Zebedee" not in link_from(page)
    go(page, "cookies")
    fill(page, "Title", "Mia & co #1")
    fill(page, "Cards per level", 3)
    field(page, "Your monsters").locator("[type=file]").set_input_files(photo("Gran.jpg", "red"))
    expect(tiles(page)).to_have_count(1)
    link = link_from(page)
    expect(page.locator(".told")).to_contain_text("leaves out “Your monsters”")
    assert "Gran" not in link
    ours = proved_pdf(page).record
    press(page, "Copy a link")
    press(page, "Share my last PDF’s")
    expect(page.get_by_role("textbox", name="The link")).to_have_value(link)
    with visiting(browser, studio.address, has_touch=True, locale="en-US") as tablet:
        page = tablet(link.partition("#")[2][:-9])
        expect(page.locator(".told")).to_contain_text("cut short")
        page.goto(link)
        press(page, "Try it")
        page.get_by_role("button", name="Roll").tap()
        expect(page.locator(".die img")).to_be_visible()
        theirs = proved_pdf(page, "theirs").record
    assert [piece["lines"] for piece in theirs["pieces"][:6]] == [
        p["lines"] for p in ours["pieces"][:6]
    ]
    assert (theirs["theme"]["title"], theirs["setup"]["paper"][0]) == ("Mia & co #1", 215.9)


def test_fonts_rare_pictures_scripts_twists_and_exports_work(visit):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    Image.open(photo("a.png", "red")).resize((900, 500)).save("Gran.jpg", icc_profile=profile)
    Path("Sign.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 60"><circle cx="20" cy="30" '
        'r="19" fill="gold" opacity=".9"/><text x="6" y="36" font-size="16">Hi!</text></svg>'
    )
    (font := Path("Round.ttf")).write_bytes(next(fonts_for("body")).data)
    page = visit("cookies")
    field(page, "Your monsters").locator("[type=file]").set_input_files(
        ["Gran.jpg", "Sign.svg", photo("Rex.avif", "blue")]
    )
    expect(tiles(page)).to_have_count(3)
    drop(page, font)
    fill(page, "Title", "Ζωή שלום (🦖)")
    fill(page, "Cards per level", 2)
    press(page, "More: Difficulty")
    page.get_by_role("checkbox", name="Maze").check()
    made = proved_pdf(page)
    assert [each["kind"] for each in made.record["theme"]["monsters"][:3]] == [
        "photo",
        "photo",
        "cutout",
    ]
    go(page, "made")
    press(page, "Screens and shops")
    page.get_by_role("radio", name="Pictures (PNG)").check()
    press(page, "Make my files")
    expect(page.get_by_role("link", name="Download", exact=True)).to_have_attribute(
        "download", re.compile(r"\.zip$")
    )


def test_every_licence_is_shipped():
    listed = (Site.built / "licences/index.html").read_text()
    for part in (
        "pyodide",
        "pillow",
        "libjpeg",
        "numpy",
        "openmoji",
        "lilita",
        "bidi",
        "pypdfium2",
    ):
        file = re.search(rf'href="([^"]*{part}[^"]*)"', listed)[1]
        assert (Site.built / "licences" / file).stat().st_size > 500
