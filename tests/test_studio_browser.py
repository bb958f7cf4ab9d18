"""Each door of the studio, from a user's own messy files to a proved PDF."""

import re
import shlex
import signal
import socket
from io import BytesIO
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener
from zipfile import ZipFile

import numpy as np
import pytest
from axe_playwright_python.sync_playwright import Axe
from browsing import (
    COLOURS,
    Site,
    Studio,
    colour_of,
    download,
    drop,
    field,
    fill,
    go,
    photo,
    press,
    proved_pdf,
    reload,
    settled,
    tiles,
    visiting,
)
from openpyxl import Workbook
from PIL import Image
from playwright.sync_api import expect
from support import make, run

from cardgen import solve
from cardgen.studio.desks import DESKS


def same_in_a_terminal(page, made):
    if Site.built:  # it has no terminal
        return page.get_by_text("The same in a terminal").locator("visible=true").count() == 0
    press(page, "The one before")
    settled(page)
    page.locator(".desk:visible summary", has_text="The same in a terminal").click()
    download(page, "button", "Download the files that it names", "inputs.zip")
    ZipFile("inputs.zip").extractall()
    line = page.locator(".desk:visible .command").text_content()
    return make(*shlex.split(line)[1:], to="typed.pdf").pdf.read_bytes() == made.pdf.read_bytes()


def test_the_game_door_keeps_each_name_with_its_photo(visit, studio):
    names = ["Ben.jpg", "Émile.png", "IMG_2041.JPG", "Zoë.gif", "zzz.webp"]
    page = visit("cupcake")
    drop(page, *map(photo, names, COLOURS))
    expect(tiles(page)).to_have_count(5)
    called = ["Ben & <i>", "Мила", "Gran", "Zoë", "Rex"]
    for place, name in enumerate(called, 1):
        page.get_by_role("textbox", name=f"Name of picture {place}").fill(name)
    page.get_by_role("button", name="Remove Мила").dblclick()
    expect(tiles(page)).to_have_count(4)
    press(page, "Undo")
    page.get_by_role("checkbox", name="Use Gran").uncheck()
    fill(page, "Copies of each", 2)
    fill(page, "Only these pieces", "cards")
    reload(page)
    studio.restart()
    made = proved_pdf(page)
    wanted = {name: colour for name, colour in zip(called, COLOURS, strict=True) if name != "Gran"}
    printed = {}
    for card in made.pieces("cupcake"):
        (window,), face = card["windows"], made.side(card)
        x, y = 4 * (window["x"] + window["width"] / 2), 4 * (window["y"] + window["height"] * 0.4)
        printed[made.words_on(card)] = colour_of(face.crop((x - 50, y - 50, x + 50, y + 50)))
    assert {next(n for n in wanted if n in words): c for words, c in printed.items()} == wanted
    assert same_in_a_terminal(page, made)

    page.get_by_role("link", name="Licorice game").click()
    expect(tiles(page)).to_have_count(5)
    press(page, "Use my pictures")
    expect(field(page, "Your pictures")).to_contain_text("5 ticked. 6 are needed")
    expect(field(page, "Your pictures").locator(".error")).to_contain_text("1 more")
    press(page, "Emoji")
    press(page, "🦖")
    press(page, "Done")
    expect(field(page, "Your pictures")).to_contain_text("6 ticked")
    expect(settled(page).locator(".trouble")).to_be_empty()


@pytest.mark.parametrize("how", ["mouse", "touch", "keyboard"])
def test_a_crop_is_dragged_and_zoomed(browser, studio, how):
    wide = Image.new("RGB", (1200, 600), COLOURS["green"])
    wide.paste(COLOURS["red"], (0, 0, 400, 600))
    wide.paste(COLOURS["blue"], (1000, 0, 1200, 600))
    wide.save("Gran.png")
    with visiting(browser, studio.address, has_touch=True) as visit:
        page = visit("cookies")
        drop(page, "Gran.png")
        press(page, "Crop Gran")
        page.get_by_role("slider", name="Zoom").fill("3")
        frame = page.get_by_role("application", name="The photo")
        box = frame.bounding_box()
        left, right, y = box["x"] + 5, box["x"] + box["width"] - 5, box["y"] + 100
        finger = page.context.new_cdp_session(page)
        for _ in range(6):
            if how == "mouse":
                page.mouse.move(right, y)
                page.mouse.down()
                page.mouse.move(left, y)
                page.mouse.up()
            for step, xs in (
                (("Start", [right]), ("Move", [left]), ("End", [])) if how == "touch" else ()
            ):
                points = [{"x": x, "y": y} for x in xs]
                finger.send(
                    "Input.dispatchTouchEvent", {"type": f"touch{step}", "touchPoints": points}
                )
            for _ in range(20 if how == "keyboard" else 0):
                page.keyboard.press("ArrowLeft") if _ else frame.press("ArrowLeft")
        before = (disc := tiles(page).locator(".disc img")).get_attribute("src")
        press(page, "Done")
        expect(disc).not_to_have_attribute("src", before)
        assert colour_of(Image.open(BytesIO(disc.screenshot()))) == "blue"


def test_try_it_and_the_exported_page_agree_with_the_solver(visit, browser, small_game):
    def play(page, right):
        row = [image.get_attribute("alt") for image in page.locator(".face img").all()]
        press(page, "Roll")
        answer = solve(small_game.pdf, page.locator(".die img").get_attribute("alt"), *row)
        tokens = [image.get_attribute("alt") for image in page.locator(".token img").all()]
        press(page, next(t for t in tokens if (t.replace(" ", "") == answer) == right))
        expect(page.locator(".player .says")).to_contain_text("right!" if right else "Not quite")
        expect(page.locator(".face .route")).to_have_count(3)
        expect(page.locator(".score")).to_have_accessible_name("1 of 5 cards won")
        press(page, "Next round")
        expect(page.get_by_role("button", name="Roll")).to_be_visible()

    page = visit("export")
    drop(page, small_game.pdf)
    press(page, "Try it")
    expect(page.locator(".face")).to_have_count(3)
    settled(page)
    play(page, True)
    play(page, False)
    press(page, "Make my files")
    assert download(page, "link", "Download", "play.html").endswith(".html")
    with visiting(browser, Path("play.html").absolute().as_uri(), offline=True) as open_tab:
        page = open_tab()
        play(page, True)
        for routes in (0, 1, 2, 3):
            page.keyboard.press("PageDown")
            expect(page.locator(".face .route")).to_have_count(routes)
        assert page.locator(".face").first.bounding_box()["height"] > 0.6 * 720
        assert not serious(page)
        keys_and_a_double_click_roll_once(page)
        page.set_viewport_size({"width": 740, "height": 340})  # a phone, held sideways
        assert page.locator(".face").first.bounding_box()["width"] > 170


def keys_and_a_double_click_roll_once(page):
    def has_rolled():
        expect(page.locator(".die img")).to_be_visible()
        expect(page.locator(".token").first).to_be_enabled()
        page.reload()

    page.reload()
    page.get_by_role("button", name="Roll").dblclick()
    has_rolled()
    press(page, "Full screen")
    page.keyboard.press("Space")
    has_rolled()
    page.get_by_role("combobox", name="Level").focus()
    page.get_by_role("combobox", name="Level").select_option("easy")
    page.keyboard.press("PageDown")
    has_rolled()


def test_the_level_door(visit, studio):
    page = visit()
    page.locator(".door", has_text="Make a level").click()
    stage = settled(page)
    expect(page.locator(".named")).to_contain_text("Difficult is 6")
    page.get_by_role("slider", name="Difficulty").press("Home")
    crossings = settled(page).locator(".measures div", has_text="Crossings").locator("dd")
    assert int(crossings.inner_text()) <= 4
    press(page, "Show the solution")
    expect(stage.get_by_role("img", name="my-level-01 joins")).to_be_visible()
    for colour in ("Pink", "Grape"):
        field(page, "Line colour").get_by_role("radio", name=colour, exact=True).check()
        press(page, "Add to a game")
        expect(page.locator("h1:visible")).to_have_text("Licorice game")
        page.go_back()
    fill(page, "Name of your level", "Zoë's maze")
    page.locator(".desk:visible summary", has_text="Twists and helps").click()
    field(page, "Loose strands").get_by_role("radio", name="1").check()
    settled(page)
    assert download(page, "button", "Save the level file", "saved.toml") == "zoë-s-maze.toml"
    assert "The lines are grape." in run("level", "show", "saved.toml").out
    page.get_by_role("slider", name="Difficulty").press("ArrowRight")
    field(page, "Loose strands").get_by_role("radio", name="0").check()
    drop(page, "saved.toml")
    expect(page.get_by_role("slider", name="Difficulty")).to_have_value("1")
    fill(page, "Cards per level", 2)
    fill(page, "Only these pieces", "licorice")
    reload(page)
    studio.restart()
    (level,) = proved_pdf(page).record["levels"]
    assert (level["title"], level["colour"], level["decoys"]) == ("Zoë's maze", "grape", 1)
    page.get_by_role("link", name="Print a game").click()
    expect(field(page, "Difficulty").locator(".own label")).to_have_text(["My level", "My level 2"])


def test_the_handout_door_with_a_register_that_needs_correcting(visit, studio):
    book = Workbook()
    book.active.title = "Class 2"
    for row in (["Surname", "First name"], ["Ames", "Old"], ["Bell", "Older"]):
        book.active.append(row)
    sheet = book.create_sheet("Class 3")
    rows = [
        ["Autumn register"],
        [],
        ["Surname", "First name", "Born"],
        ["Lee", "Ada", "2019-01-02"],
    ]
    rows += [["Oak", "Bne", "2019-03-04"], ["Roy", "Chloé", "2019-05-06"], ["Total", 3]]
    for row in rows:
        sheet.append(row)
    book.save("register.xlsx")
    page = visit("handout")
    drop(page, "register.xlsx")
    page.get_by_role("combobox", name="Sheet").select_option("Class 3")
    expect(page.locator(".rows:visible .out").last).to_contain_text(re.compile("Total.*Left out"))
    page.get_by_role("textbox", name="Name in row 5").fill("=Ben <b>")
    page.get_by_role("combobox", name="Level in row 5").select_option("starter")
    page.get_by_role("checkbox", name="Use row 4").uncheck()
    expect(page.locator(".rows:visible .out", has_text="Ada")).to_be_visible()
    reload(page)
    studio.restart()
    made = proved_pdf(page)
    sheets = [(sheet["name"], sheet["level"]) for sheet in made.record["handout"]["sheets"]]
    assert sheets == [("=Ben <b>", "starter"), ("Chloé Roy", "easy")]
    assert "=Ben <b>" in made.text(1)
    assert same_in_a_terminal(page, made)

    press(page, "Take out register.xlsx")
    fill(page, "Class list", "Someone Else")
    page.get_by_role("button", name="register", exact=True).click()
    expect(page.get_by_role("textbox", name="Name in row 5")).to_have_value("=Ben <b>")
    page.get_by_role("link", name="My files").click()
    press(page, "Print again")
    fill(page, "Only these", "chloe")
    expect(settled(page).locator(".notes")).to_contain_text("Chloé Roy")
    again = proved_pdf(page, "again")
    assert np.array_equal(again.page(1), made.page(2))


def test_corrections_outlast_a_new_line_and_a_choice_of_columns(visit):
    def read(page):
        settled(page)
        inputs = page.locator(".rows:visible :is([type=text], select):visible").all()
        return [each.input_value() for each in inputs]

    page = visit("handout")
    fill(page, "Class list", "Mia Smith\nTom Lee\nBen Oak and Ali Roy")
    page.get_by_role("textbox", name="Name in row 1").fill("Mia S.")
    page.get_by_role("checkbox", name="Use row 2").uncheck()
    settled(page)
    fill(page, "Class list", "Abe Day\nMia Smith\nTom Lee\nBen Oak and Ali Roy")
    expect(page.locator(".rows:visible li")).to_have_count(4)
    page.get_by_role("group", name="A question").get_by_role("button").first.click()
    expect(page.locator(".doubt")).to_have_count(0)
    pasted = read(page)
    assert pasted[::2] == ["Abe Day", "Mia S.", "Ben Oak", "Ali Roy"]
    expect(page.locator(".pager:visible")).to_contain_text("of 4")
    Path("a.csv").write_text("Surname,First name,Table\nLee,Ada,expert\nOak,Ben,starter\n")
    drop(page, "a.csv")
    expect(page.get_by_role("textbox", name="Name in row 2")).to_have_value("Ada Lee")
    page.get_by_role("textbox", name="Name in row 2").fill("Ada L.")
    page.locator(".read:visible summary").click()
    page.get_by_role("combobox", name="Column C Table").select_option("Level")
    expect(page.get_by_role("combobox", name="Level in row 2")).to_have_value("expert")
    assert read(page) == ["Ada L.", "expert", "Ben Oak", "starter"]
    press(page, "Take out a.csv")
    press(page, "Abe Day, Mia Smith, Tom Lee")
    expect(page.locator(".rows:visible li")).to_have_count(4)
    assert read(page) == pasted


def test_a_doubt_is_a_question_with_buttons_and_a_dropped_list_is_asked_about(visit):
    Path("class.csv").write_text("Nombre,Nivel\nAna,2\nLuis,2\nEva,2\n")
    page = visit("handout")
    page.get_by_role("radio", name="Your questions").check()
    fill(page, "Questions and answers", "cat - gato\ndog - perro\nsun - sol")
    drop(page, "class.csv")
    press(page, "My class list")
    expect(settled(page).locator(".trouble")).to_contain_text("question about this list")
    page.get_by_role("group", name="A question").get_by_role("button").first.click()
    expect(page.locator(".doubt")).to_have_count(0)
    expect(settled(page).locator(".trouble")).to_be_empty()
    expect(page.get_by_role("textbox", name="Answer in row 2")).to_have_value("perro")


def test_a_dropped_pdf_starts_from_its_settings_and_results_stay_until_forgotten(
    visit, studio, small_game
):
    offset = make(
        "reprint", small_game.pdf, "--back-offset", "1.5,-2", "--ids", "easy-1", to="a.pdf"
    )
    page = visit("cupcake")
    drop(page, offset.pdf)
    expect(page.locator("#reprint-back_offset")).to_have_value("1.5,-2")
    fill(page, "Only these", "difficult-2")
    made = proved_pdf(page)
    assert [piece["id"] for piece in made.record["pieces"]] == ["difficult-02"]
    assert made.record["setup"]["back_offset"] == [1.5, -2]
    press(page, "Make my PDF")
    page.go_back()
    expect(page.locator(".job")).to_be_hidden()
    press(page, "See what I made")
    page.reload()
    expect(page.locator(".results h2")).to_have_text(
        ["reprint-a-difficult-2-2", "reprint-a-difficult-2"]
    )
    download(page, "link", "Download the PDF", "kept.pdf")
    assert Path("kept.pdf").read_bytes() == made.pdf.read_bytes()
    assert list(studio.temporary.rglob("a.pdf")) or studio.is_site
    press(page, "Forget everything")
    with page.expect_navigation():
        press(page, "Yes, forget it all")
    expect(page.locator(".nothing")).to_be_visible()
    page.goto(f"{studio.address}#reprint")
    expect(field(page, "Your PDF").locator(".files li")).to_have_count(0)
    assert not list(studio.temporary.rglob("*.pdf"))


def test_a_mistake_shows_beside_its_field_and_the_other_tab_follows(visit):
    other = visit("cupcake")
    fill(other, "Title", "Theirs")
    page = visit("cupcake")
    fill(page, "Title", "Ours")
    fill(page, "Copies of each", 1)
    press(page, "Make my PDF")
    copies = page.get_by_role("textbox", name="Copies of each")
    expect(copies).to_be_focused()
    expect(copies).to_have_accessible_description(re.compile("from 2 to 20"))
    expect(copies).to_have_attribute("aria-invalid", "true")
    copies.fill("6")
    for tab in (page, other):
        expect(tab.locator(".desk:visible .command")).to_contain_text("--copies 6 --title Ours")
        expect(settled(tab).locator(".trouble")).to_be_empty()
    Path("notes.docx").write_bytes(b"PK")
    drop(page, "notes.docx")
    expect(page.locator(".told")).to_contain_text("cannot use notes.docx")


def test_shuffling_and_cancelling_by_keyboard(visit):
    page = visit("cookies")
    fill(page, "Shuffle number", 100_000)
    fill(page, "Cards per level", 500)
    page.get_by_role("button", name="New shuffle").press("Enter")
    assert 0 < int(page.get_by_role("textbox", name="Shuffle number").input_value()) < 100_000
    page.get_by_role("button", name="Make my PDF").press("Enter")
    expect(page.get_by_role("progressbar", name="Growing lines")).to_be_visible()
    expect(page.get_by_role("button", name="Cancel")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Make my PDF")).to_be_focused()
    fill(page, "Cards per level", 1)
    fill(page, "Only these pieces", "cards")
    assert len(proved_pdf(page).record["pieces"]) == 2
    go(page, "made")
    expect(page.locator(".results h2")).to_have_count(1)


def serious(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    found = page.evaluate("async () => (await axe.run({resultTypes: ['violations']})).violations")
    faults = (fault for fault in found if fault["impact"] in ("serious", "critical"))
    return [(fault["id"], node["html"]) for fault in faults for node in fault["nodes"][:3]]


def test_every_screen_fits_a_phone_and_has_no_serious_fault_of_accessibility(visit):
    page = visit("handout")
    fill(page, "Class list", "Class 3B\nAda\nBen")
    drop(page, photo("Gran.jpg", "red"))
    expect(tiles(page)).to_have_count(1)
    press(page, "Use none")
    page.set_viewport_size({"width": 340, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    for screen in ("home", *DESKS, "made"):
        page.evaluate("screen => location.hash = screen", screen)
        expect(page.locator(f"[data-screen={screen}]")).to_be_visible()
        expect(page.locator("[aria-busy=true]")).to_have_count(0)
        assert page.evaluate("document.documentElement.scrollWidth") == 340, screen
        if screen in DESKS and DESKS[screen].button:
            expect(page.locator(".make:visible")).to_be_in_viewport()
        assert not serious(page), screen
    page.evaluate("location.hash = 'cookies'")
    for opener in ("Crop Gran", "Emoji"):
        page.get_by_role("button", name=opener).first.click()
        expect(page.locator("dialog[open]")).to_be_visible()
        assert not serious(page), opener
        page.keyboard.press("Escape")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, "quit"])
def test_a_busy_port_is_passed_over_and_stopping_leaves_nothing(tmp_path, stop):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with Studio(tmp_path, port) as studio:
            assert studio.port != port
            send, address = build_opener(ProxyHandler({})).open, studio.address
            send(
                Request(f"{address}uploads/{32 * 'a'}?name=class.txt", b"Ada", method="PUT")
            ).close()
            form = b'{"desk": "cookies", "values": {"cards": ["1000"]}}'
            making = send(f"{address}calls/make", form)
            assert any(b"Growing" in line for line in making)
            assert [path.read_bytes() for path in tmp_path.rglob("class.txt")] == [b"Ada"]
            if stop == "quit":
                send(f"{address}quit", b"").close()
            else:
                studio.process.send_signal(stop)
            # Jobs share this pipe, so its end shows that they have gone too.
            said = studio.process.stderr.read()
            assert said == f"Port {port} is busy or not allowed, so a free one was taken.\n"
            assert studio.process.wait() == 0
            making.close()
    assert list(tmp_path.iterdir()) == []
