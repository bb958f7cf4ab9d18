"""The studio keeps its users' work: in two tabs, through mistakes, and from the first release."""

import json
import lzma
import re
from pathlib import Path
from random import Random

import pytest
from browsing import (
    download,
    drop,
    field,
    fill,
    go,
    photo,
    press,
    proved_pdf,
    pupils_shown,
    reload,
    settled,
    tiles,
    visiting,
)
from openpyxl import Workbook
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from support import ROOT, run


def sheets_of(made):
    return [(sheet["name"], sheet["level"]) for sheet in made.record["handout"]["sheets"]]


def retype(page, row, name):
    page.get_by_role("textbox", name=f"Name in row {row}", exact=True).fill(name)


def tick(page, row):
    return page.get_by_role("checkbox", name=f"Use row {row}", exact=True)


def command(page):
    settled(page)
    return page.locator(".desk:visible .command").text_content()


def test_a_class_owns_its_corrections_and_is_never_replaced_by_a_paste(visit):
    page = visit("handout")
    fill(page, "Class list", "Ada\nBen\nSam\nEve\nIan")
    page.get_by_role("textbox", name="Name of this class").fill("Oak")
    tick(page, 2).uncheck()
    retype(page, 3, "Samuel")
    page.get_by_role("combobox", name="Level in row 1").select_option("starter")
    expect(page.locator(".read:visible [role=status]")).to_contain_text("4 pupils will be used")
    fill(page, "Class list", "Ada\nBen\nSam\nEve")  # four of its five, from a fresh paste
    assert pupils_shown(page) == ["Ada", "Ben", "Sam", "Eve"]
    page.get_by_role("checkbox", name="Difficult", exact=True).check()
    expect(page.get_by_role("checkbox", name="Easy", exact=True)).not_to_be_checked()
    assert sheets_of(proved_pdf(page)) == [(n, "difficult") for n in ("Ada", "Ben", "Sam", "Eve")]

    press(page, "Oak")
    fill(page, "Class list", "Abe\nAda\nBen\nSam\nEve\nIan")  # a pupil joins
    assert pupils_shown(page) == ["Abe", "Ada", "Samuel", "Eve", "Ian"]
    expect(page.get_by_role("combobox", name="Level in row 2")).to_have_value("starter")
    page.get_by_role("textbox", name="Class list").press("Control+End")
    for _ in range(23):
        page.keyboard.press("Backspace")
    expect(page.get_by_role("textbox", name="Class list")).to_have_value("")
    press(page, "Oak")
    assert pupils_shown(page) == ["Abe", "Ada", "Samuel", "Eve", "Ian"]
    page.get_by_role("button", name="Remove Oak").dblclick()
    expect(page.locator(".classes:visible li")).to_have_count(1)
    press(page, "Undo")
    expect(page.locator(".rows:visible [type=text]:visible").first).to_have_value("Abe")
    assert pupils_shown(page) == ["Abe", "Ada", "Samuel", "Eve", "Ian"]
    press(page, "Remove Oak")
    go(page, "made")
    press(page, "Undo: Removed Oak")
    expect(page.locator(".told")).to_be_empty()


def test_each_sheet_of_a_workbook_keeps_its_corrections_and_a_paste_its_columns(visit):
    book = Workbook()
    for sheet, names in ((book.active, ("Ada", "Ben")), (book.create_sheet("Elm"), ("Ada", "Cy"))):
        for name in ("Name", *names):
            sheet.append([name])
    book.save("school.xlsx")
    page = visit("handout")
    drop(page, "school.xlsx")
    retype(page, 2, "Ada L.")
    for sheet, names in (("Elm", ["Ada", "Cy"]), ("Sheet", ["Ada L.", "Ben"])):
        page.get_by_role("combobox", name="Sheet").select_option(sheet)
        assert pupils_shown(page) == names
    press(page, "Another class")
    fill(page, "Class list", table := "Surname,First name\nLee,Ada\nOak,Ben")
    page.locator(".read:visible summary").click()
    page.get_by_role("combobox", name="Column A Surname").select_option("Not used")
    settled(page)
    tick(page, 1).click()  # the headings, so that it has chosen rows too
    expect(page.get_by_role("textbox", name="Name in row 1")).to_be_visible()
    fill(page, "Class list", f"{table}\nRoy,Cy")
    assert pupils_shown(page) == ["First name", "Ada", "Ben", "Cy"]


def test_an_older_tab_follows_the_work_and_looking_writes_nothing(visit):
    older, page = visit("level"), visit("cupcake")
    fill(page, "Title", "Ours")
    drop(page, photo("Gran.jpg", "red"), photo("Rex.png", "blue"))
    expect(tiles(page)).to_have_count(2)
    settled(page)
    older.evaluate("() => { IDBObjectStore.prototype.put = () => console.error('It wrote.') }")
    for screen in ("handout", "reprint", "made", "cupcake"):
        go(older, screen)
    expect(older.get_by_label("Title", exact=True).locator("visible=true")).to_have_value("Ours")
    expect(tiles(older)).to_have_count(2)
    press(page, "Remove Rex")
    expect(tiles(older)).to_have_count(1)
    reload(page)
    go(page, "made")
    press(page, "Undo: Removed Rex")
    expect(field(older, "Your pictures")).to_contain_text("2 ticked")


def test_results_are_listed_when_ready_have_new_puzzles_and_come_back_one_by_one(visit):
    page = visit("made", ahead=True)
    go(page, "handout")
    fill(page, "Pupils", 1)
    first = proved_pdf(page)
    press(page, "Make my PDF")
    page.go_back()
    results = page.locator(".results h2")
    expect(results).to_have_count(2)
    newest, oldest = results.all_text_contents()
    assert oldest.endswith(f"-{first.record['seed']}") and not newest.startswith(oldest)
    page.get_by_role("button", name=f"Remove {newest}").dblclick()
    expect(results).to_have_text([oldest])
    press(page, "Undo")
    expect(results).to_have_count(2)
    page.get_by_role("button", name="Use this shuffle again").last.click()
    expect(page.locator(".desk:visible")).to_have_attribute("data-ahead", "made")
    assert proved_pdf(page, "same").pdf.read_bytes() == first.pdf.read_bytes()
    fill(page, "Shuffle number", 7)
    expect(page.get_by_role("checkbox", name="Keep this shuffle")).to_be_checked()
    proved_pdf(page)
    assert "--seed 7 " in command(page)


def test_one_printer_serves_every_desk_and_choices_stay_with_their_pdf(
    visit, small_game, cupcake_game
):
    page = visit("calibrate")
    fill(page, "Move the backs", "2,0")
    page.get_by_role("radio", name="Yes, but backs came out upside down").check()
    for desk in ("cookies", "cupcake"):
        go(page, desk)
        assert "--sides short-edge --back-offset 2,0" in command(page)
    drop(page, small_game.pdf)
    fill(page, "Only these", "easy-03")
    page.get_by_role("radio", name="Black lines").check()
    setup = proved_pdf(page).record["setup"]
    assert (setup["back_offset"], setup["sides"], setup["ink"]) == ([2, 0], "short-edge", "black")
    drop(page, cupcake_game.pdf)
    expect(page.locator(".told")).to_contain_text("Replaced")
    assert command(page) == "cardgen reprint cupcake.pdf --sides short-edge --back-offset 2,0"
    press(page, "Undo")
    expect(page.get_by_role("textbox", name="Only these")).to_have_value("easy-03")


def test_a_level_keeps_values_that_have_no_chip_and_takes_its_card_size_with_it(visit):
    Path("odd.toml").write_text(
        'like = "2"\ncolour = "#123456"\nground = "#ffffee"\nforks = 5\ncard = "jumbo"'
    )
    page = visit("level")
    drop(page, "odd.toml")
    expect(field(page, "Line colour").get_by_role("radio", name="#123456")).to_be_checked()
    download(page, "button", "Save the level file", "saved.toml")
    assert run("level", "show", "saved.toml").out == run("level", "show", "odd.toml").out
    press(page, "Undo")
    fill(page, "Name of your level", "Tiny")
    page.get_by_role("slider", name="Difficulty").press("Home")
    page.locator(".desk:visible summary", has_text="Cards and counts").click()
    page.get_by_role("radio", name="Mini").check()
    press(page, "Add to a game")
    expect(page.get_by_role("checkbox", name="Tiny")).to_be_checked()
    press(page, "Remove the level Tiny")
    assert re.fullmatch(r"cardgen cookies --seed \d+", command(page))


def test_a_drawing_stays_whole_and_a_picked_emoji_is_ticked_once(visit):
    drawing = Image.new("RGB", (600, 300), "white")
    ImageDraw.Draw(drawing).ellipse((30, 60, 570, 240), "orange", "black", 9)
    drawing.save("Blob.png")
    page = visit("cupcake")
    expect(field(page, "Your pictures")).to_contain_text("Click one to crop it")
    drop(page, "Blob.png", photo("Gran.jpg", "red"))
    fill(page, "Different cupcakes", 2)
    press(page, "Crop Blob")
    expect(page.get_by_role("radio", name="All of it")).to_be_checked()
    press(page, "Done")
    press(page, "Emoji")
    page.get_by_role("button", name="🦖").dblclick()
    expect(page.locator("dialog[open] .told")).to_contain_text("🦖 is ticked in place of Blob")
    press(page, "Done")
    expect(tiles(page)).to_have_count(3)
    page.get_by_role("checkbox", name="Use Gran").uncheck()
    page.get_by_role("checkbox", name="Use Blob").check()
    fill(page, "Only these pieces", "cards")
    kinds = [picture["kind"] for picture in proved_pdf(page).record["theme"]["pictures"]]
    assert kinds == ["cutout", "svg"]


def test_advice_has_buttons_that_do_it(visit):
    page = visit("cookies")
    fill(page, "Players", 6)
    page.locator(".desk:visible summary", has_text="Paper, and").click()
    page.get_by_role("radio", name="Pocket game").check()
    settled(page).locator(".trouble").get_by_role("button", name="Do that").click()
    expect(page.get_by_role("radio", name="The whole game")).to_be_checked()
    go(page, "handout")
    page.get_by_role("radio", name="Your questions").check()
    fill(page, "Fibs to find", 9)
    fill(page, "Lines", 4)
    press(page, "Change “Lines”")
    expect(page.get_by_role("textbox", name="Lines", exact=True)).to_be_focused()


def test_work_is_saved_to_a_file_and_opened_in_another_browser(visit, browser, studio):
    page = visit("handout")
    fill(page, "Class list", "Zoë\nBen")
    retype(page, 2, 'Ben "B"')
    made = proved_pdf(page)
    go(page, "cupcake")
    drop(page, photo("Gran.jpg", "red"), photo("Rex.png", "blue"))
    expect(tiles(page)).to_have_count(2)
    expect(page.locator(".unpromised")).to_be_visible()  # a browser under test promises nothing
    assert download(page, "button", "Save my work", "work.cardgen").endswith(".cardgen")
    Path("cut.cardgen").write_bytes(Path("work.cardgen").read_bytes()[:-3000])
    with visiting(browser, studio.address) as elsewhere:
        page = elsewhere("handout")
        fill(page, "Class list", "Eve\nIan")
        drop(page, "cut.cardgen")
        expect(page.locator(".told")).to_contain_text("damaged")
        page.get_by_label("Open saved work").set_input_files("work.cardgen")
        expect(page.locator(".classes:visible .use")).to_have_text(["Zoë, Ben", "Eve, Ian"])
        reload(page)
        assert pupils_shown(page) == ["Zoë", 'Ben "B"']
        go(page, "cupcake")
        expect(tiles(page).locator(".disc img")).to_have_count(2)
        go(page, "made")
        download(page, "link", "Download the PDF", "kept.pdf")
        assert Path("kept.pdf").read_bytes() == made.pdf.read_bytes()


def test_a_full_store_is_said_and_loses_nothing_once_there_is_room(visit):
    page = visit("cupcake")
    page.evaluate("""() => {
        window.put = IDBObjectStore.prototype.put;
        IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
    }""")
    fill(page, "Title", "Kept")
    expect(page.get_by_role("alert").filter(has_text="no room")).to_be_visible()
    page.evaluate("() => { IDBObjectStore.prototype.put = window.put }")
    fill(page, "Copies of each", 3)
    expect(page.locator("footer .full")).to_be_hidden()
    reload(page)
    assert "--copies 3 --title Kept" in command(page)


AS_RELEASED = """async (work) => {
    const revived = (_, value) =>
        value?.$file ? new File([Uint8Array.fromBase64(value.data)], value.$file, value)
        : value?.$date ? new Date(value.$date) : value;
    const request = indexedDB.open("cardgen");
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("work");
        for (const [key, value] of Object.entries(JSON.parse(work, revived))) store.put(value, key);
    };
    await new Promise((opened) => (request.onsuccess = opened));
    request.result.close();
}"""


def test_work_that_the_release_kept_opens_whole(visit, studio):
    work = lzma.decompress((ROOT / "tests/samples/format-2/studio-work.json.xz").read_bytes())
    old = json.loads(work)
    page = visit("handout", first=lambda tab: tab.evaluate(AS_RELEASED, work.decode()))
    assert sheets_of(proved_pdf(page)) == [("Mia Smith", "starter"), ("Sam R.", "easy")]
    press(page, "Oak class")
    assert pupils_shown(page) == ["Ben Oak"]
    expect(page.get_by_role("combobox", name="Level in row 3")).to_have_value("starter")
    go(page, "cupcake")
    seed = old["desk:cupcake"]["values"]["seed"][0]
    assert command(page) == (
        f"cardgen cupcake --seed {seed} --copies 2 --title 'Mia'\"'\"'s party' --pictures "
        "pictures.toml --paper letter --sides short-edge --back-offset 2,-1"
    )
    with page.expect_download() as started:  # the site hides this button
        page.locator(".desk:visible .inputs").dispatch_event("click")
    listed = started.value.path().read_bytes().decode(errors="replace")
    assert all(words in listed for words in ('name = "Nana"', "0.438, 0.5]", 'emoji = "🦖"'))
    for desk, words in (
        ("cookies", "--level easy --level difficult --level 'zoë-s-maze.toml'"),
        ("book", "--sides booklet"),
        ("reprint", "-key.pdf --ids Ben"),
    ):
        go(page, desk)
        assert words in command(page)
    go(page, "made")
    name = next(made["name"] for key, made in old.items() if key.startswith("made:"))
    expect(page.locator(".results h2").last).to_have_text(name)
    with page.expect_download() as started:
        page.get_by_role("link", name="Download the answers").last.click()
    started.value.save_as("old-key.pdf")
    assert run("verify", "old-key.pdf").status == 0


class Model:
    """What a teacher believes: each class is its rows, and one class is chosen."""

    def __init__(self):
        self.classes, self.chosen, self.removed = {}, None, []

    @property
    def rows(self):
        return self.classes.get(self.chosen, [])

    @property
    def pupils(self):
        return [row["printed"] for row in self.rows if row["ticked"]]


def row_of(name):
    return {"typed": name, "printed": name, "ticked": True}


NAMES = ["Ada", "Ben", "Sam", "Eve", "Ian", "Kim", "Leo", "Mia"]


def paste(page, model, rng, step):
    names = [*rng.sample(NAMES, 3), f"Zoe{'abcdefghij'[step % 10]}{'xyzw'[step // 10 % 4]}"]
    fill(page, "Class list", "\n".join(names))
    model.chosen = f"Class {step}"
    model.classes[model.chosen] = [*map(row_of, names)]
    page.get_by_role("textbox", name="Name of this class").fill(model.chosen)


def correct(page, model, rng, step):
    number, row = rng.choice([*enumerate(model.rows, 1)])
    if row["ticked"] and (len(model.pupils) < 3 or rng.random() < 0.5):
        row["printed"] += "a"
        retype(page, number, row["printed"])
    else:
        row["ticked"] = not row["ticked"]
        tick(page, number).set_checked(row["ticked"])


def join(page, model, rng, step):
    model.rows.insert(0, row_of(f"Ola{'abcdefghij'[step % 10]}{'xyzw'[step // 10 % 4]}"))
    fill(page, "Class list", "\n".join(row["typed"] for row in model.rows))


def switch(page, model, rng, step):
    model.chosen = rng.choice([*model.classes])
    press(page, model.chosen)


def remove(page, model, rng, step):
    name = rng.choice([*model.classes])
    model.removed.append((name, model.classes.pop(name)))
    press(page, f"Remove {name}")


def undo(page, model, rng, step):
    name, rows = model.removed.pop(rng.randrange(len(model.removed)))
    model.classes[name] = rows
    go(page, "made")
    press(page, f"Undo: Removed {name}")
    go(page, "handout")


@pytest.mark.parametrize("seed", [1])
def test_random_steps_in_two_tabs_agree_with_a_simple_model(visit, studio, seed):
    rng, model, taken = Random(seed), Model(), set()
    tabs = [visit("handout", ahead=True), visit("handout")]
    tabs[0].get_by_role("radio", name="Pencil roads").check()  # which are quick to make

    def reloading(page, *_):
        reload(page)

    def restart(*_):
        [*map(settled, tabs)]
        studio.restart()

    for step in range(30):
        possible = [paste, reloading, restart, *[correct, correct, join] * bool(model.rows)]
        possible += [switch, remove] * bool(model.classes) + [undo] * bool(model.removed)
        act = rng.choice([each for each in possible if each not in taken] or possible)
        taken.add(act)
        act(page := rng.choice(tabs), model, rng, step)
        expect(page.locator("body")).to_have_attribute("data-saved", "true")
        for tab in tabs:
            titles = sorted(model.classes, key=lambda name: int(name[6:]))
            expect(tab.locator(".classes:visible .use")).to_have_text(titles)
            expect(tab.get_by_role("textbox", name="Class list")).to_have_value(
                "\n".join(row["typed"] for row in model.rows)
            )
            assert pupils_shown(tab) == model.pupils, (step, act.__name__)
            expect(tab.locator(".pager:visible")).to_contain_text(f"of {len(model.pupils) or 4}")
        if step % 10 == 9:
            assert [name for name, _ in sheets_of(proved_pdf(page)) if name] == model.pupils
    assert len(taken) == 8


def test_what_was_typed_and_then_deleted_comes_back_and_later_work_stays(visit):
    page = visit("handout")
    box = page.get_by_role("textbox", name="Class list")
    box.press_sequentially("Ada\nBen\nCy")
    for _ in "\nCy":
        box.press("Backspace")
    box.press_sequentially("\nDev")
    page.get_by_role("combobox", name="Level in row 2").select_option("starter")
    for key in ("Control+End", *["ArrowLeft"] * 4, "n"):
        box.press(key)
    expect(page.get_by_role("textbox", name="Name in row 2")).to_have_value("Benn")
    expect(page.get_by_role("combobox", name="Level in row 2")).to_have_value("starter")
    go(page, "made")
    page.get_by_role("button", name="Undo: Edited").nth(1).click()
    go(page, "handout")
    kept = page.locator(".classes:visible .use")
    expect(kept).to_have_text(["Ada, Benn, Dev", "Ada, Ben, Cy (earlier)"])


def test_saved_work_of_format_1_opens(visit):
    page = visit("handout")
    page.get_by_label("Open saved work").set_input_files(ROOT / "tests/samples/work.cardgen")
    expect(page.locator(".classes:visible .use")).to_have_text(["Oak"])
    assert pupils_shown(page) == ["Zoë", 'Ben "B"']
    go(page, "cupcake")
    expect(tiles(page).locator(".disc img")).to_have_count(1)


def test_what_a_class_is_learning_is_said_once_for_the_sheets_the_book_and_a_game(visit):
    page = visit("learning")
    page.get_by_role("checkbox", name="Half past").check()
    expect(page.locator(".pictured:visible img").first).to_have_js_property("complete", True)
    for desk, title in (
        ("cupcake", "Cupcake game"),
        ("book", "Puzzle book"),
        ("handout", "Make handouts"),
    ):
        go(page, "learning")
        page.get_by_role("button", name=title).click()
        expect(page.locator(f"[data-screen={desk}]")).to_be_visible()
        expect(page.get_by_role("checkbox", name="Half past")).to_be_checked()
    (sheet, *_) = proved_pdf(page).record["handout"]["sheets"]
    assert sheet["quiz"]["pairs"][0][0].startswith("clock")


def test_what_is_typed_as_the_page_closes_is_kept(visit):
    page = visit("handout")
    fill(page, "Class list", "Ann\nBen")
    settled(page)
    page.on("dialog", lambda dialog: dialog.accept())
    page.evaluate("() => { IDBDatabase.prototype.transaction = () => { throw new Error(); }; }")
    fill(page, "Class list", "Ann\nBen\nCleo")
    page.reload()
    expect(page.get_by_role("textbox", name="Class list", exact=True)).to_have_value(
        "Ann\nBen\nCleo"
    )


def test_a_pupil_who_is_typed_over_another_takes_neither_level_nor_tick(visit):
    page = visit("handout")
    fill(page, "Class list", "Ada\nDev Patel\nGita Rao\nEve")
    page.get_by_role("textbox", name="Name of this class").fill("Oak / 3")
    tick(page, 2).uncheck()
    page.get_by_role("combobox", name="Level in row 3").select_option("starter")
    for text in ("Ada\nSam Cole\nGita Rao\nEve", "Ada\nSam Cole\nPia Novak\nEve"):
        page.get_by_role("textbox", name="Class list").evaluate(
            "(box, text) => { box.value = text; box.dispatchEvent(new InputEvent('input')) }", text
        )
    assert {level for _, level in sheets_of(proved_pdf(page))} == {"easy"}
    assert pupils_shown(page) == ["Ada", "Sam Cole", "Pia Novak", "Eve"]
    fill(page, "Class list", "Harper 3rd March\nBen\nCy")
    expect(settled(page).locator(".holder img[src^=blob]")).to_have_count(0)
    go(page, "made")
    expect(page.locator(".results h2")).to_contain_text("-Oak-3")
