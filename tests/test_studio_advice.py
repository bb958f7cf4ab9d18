"""Each control of the studio does what it says, and advice names only what is on the screen."""

import ast
import re
from contextlib import closing
from functools import cache
from io import BytesIO
from pathlib import Path

import pytest
from calling import Caller, data_of, filled
from PIL import Image
from support import ROOT, make, run

from cardgen.errors import Fix, Note
from cardgen.options.definitions import OPTIONS
from cardgen.studio.advice import Screen
from cardgen.studio.desks import DESKS, fields_of
from cardgen.studio.form import Form
from cardgen.studio.jobs import Jobs
from cardgen.tangles.levels import files

ANIMALS = [
    (path.name, path.read_bytes())
    for folder in ("animals/desserts", "space/pictures")
    for path in sorted((ROOT / f"templates/themes/{folder}").iterdir())
]


@pytest.fixture
def studio(tmp_path):
    with closing(Jobs(tmp_path / "jobs", 1)) as jobs:
        yield Caller(tmp_path, jobs)


@cache
def every_fix():
    """Each piece of advice in the source that names an option, with a value where it gives one."""
    fixes = []
    for path in (ROOT / "cardgen").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Fix":
                parts = getattr(node.args[0], "values", [node.args[0]])
                advice = "".join(p.value for p in parts if isinstance(p, ast.Constant))
                advice = advice.replace("{}", "{cards}")  # an option that is named as it runs
                given = {k.arg: getattr(k.value, "value", 2) for k in node.keywords if k.arg}
                if re.search(r"\{\w+\}", advice):
                    values = {k: v if isinstance(v, str) else 2 for k, v in given.items()}
                    fixes.append(Fix(advice, **values))
    return fixes


@pytest.mark.parametrize("desk", DESKS)
@pytest.mark.parametrize("hidden", [[], ["pocket_backs"], ["topic", "pairs", "lines", "sides"]])
def test_every_fix_names_only_controls_of_the_screen_and_has_a_button_for_each(desk, hidden):
    screen, fixes = Screen.of(Form(desk, hidden=hidden)), every_fix()
    labels = {field.label: name for name, field in screen.fields.items()}
    titles = {
        f.title(c): name for name, f in screen.fields.items() for c in f.choices if "?" in f.label
    }
    advised = 0
    for fix in fixes:
        remark = screen.remark(Note("Cause.", fix=fix))
        quoted = re.findall("“([^”]+)”", remark["text"])
        named = {titles.get(each) or labels[each.partition(": ")[0]] for each in quoted}
        acted_on = {n for b in remark["buttons"] for n in b.get("change") or [b["focus"]]}
        assert named == acted_on, (fix.advice, remark)
        assert not re.search(r"--|[{}]", remark["text"])
        advised += bool(named)
    assert len(fixes) > 80 and (advised > 1 or desk == "learning")


def test_advice_keeps_the_alternative_that_this_desk_has(studio):
    tiles = studio.tiles(ANIMALS[:3])
    licorice = studio.preview(trays={"pictures": tiles})
    assert licorice["error"] == (
        "Found 3 pictures in “Your pictures”, and this needs 6. "
        "Add some, or ask for fewer on each card with “Pictures on each card”."
    )
    assert [button["focus"] for button in licorice["buttons"]] == ["desserts"]


def test_a_picture_is_called_what_its_tile_calls_it(studio):
    Image.effect_noise((60, 60), 90).save(tiny := BytesIO(), "PNG")
    tiles = studio.tiles([("IMG_1.png", tiny.getvalue()), *ANIMALS[:1]])
    for name, called in (("Gran", "“Gran” is only 60"), ("", "Picture 4 is only 60")):
        tiles[0] |= {"name": name, "place": 4}
        remarks = studio.preview("cupcake", trays={"pictures": tiles})["remarks"]
        assert any(remark["text"].startswith(called) for remark in remarks), remarks


def test_a_level_that_cannot_be_met_is_mended_from_the_game_desk(studio):
    wide = b'like = "starter"\nname = "Explorer 2"\ncolour = "grape"\npicture = 40\ncard = "mini"'
    form = {"level": [], "card_size": "mini", "cards": 2}
    asked = filled("cookies", {"level": [studio.upload("a.toml", wide)]}, **form)
    *progress, reply = studio.lines("preview", asked)
    assert progress[-1]["stage"].startswith("Looking for a change")
    assert "'Explorer 2'" in reply["error"] and "Picture size" not in reply["error"]
    (mended,) = [button["level"] for button in reply["buttons"]]
    token = studio.upload(mended["name"], mended["toml"].encode())
    assert "error" not in studio.preview(files={"level": [token]}, **form)
    assert (mended["title"], 'colour = "grape"' in mended["toml"]) == ("Explorer 2", True)


def test_a_step_of_the_dial_is_not_called_level2(studio):
    roster = studio.upload("class.csv", b"Name,Level\nAda,level 2\nBen,easy")
    remarks = studio.preview("handout", files={"roster": [roster]})["remarks"]
    assert [remark["text"] for remark in remarks] == ["Levels: 1 level 2, 1 easy."]


def test_a_right_offset_is_not_corrected(studio):
    moved = next(r for r in studio.preview(back_offset="0,4")["remarks"] if "moved" in r["text"])
    assert (moved["text"], moved["buttons"]) == (
        "The backs are moved 0 mm right and 4 mm down.",
        [],
    )


def test_the_test_sheet_has_no_flags():
    sheet = make("calibrate")
    assert "upside down" in sheet.text(2) and "--" not in sheet.text(1) + sheet.text(2)


@pytest.mark.parametrize(
    ("desk", "form", "flags"),
    [
        ("cookies", {"sides": "manual", "back_offset": "2,0"}, "--sides manual --back-offset 2,0"),
        ("cupcake", {"sides": "fold", "back_offset": "2,0"}, "--sides fold"),
        ("cupcake", {"sides": "manual", "back_offset": "2,0", "edition": "pocket"}, "pocket"),
        ("cupcake", {"sides": "manual", "edition": "pocket", "pocket_backs": "true"}, "manual"),
        ("cupcake", {"edition": "pocket", "pocket_backs": "true"}, "--sides long-edge"),
        ("book", {"sides": "short-edge", "pages": 1}, "--sides short-edge --pages 1"),
        ("book", {"sides": "manual", "pages": 1}, "--sides fronts --pages 1"),
        ("book", {"sides": "short-edge", "binding": "booklet"}, "--sides booklet"),
    ],
)
def test_each_product_takes_from_the_one_printer_what_suits_it(studio, desk, form, flags):
    reply = studio.preview(desk, **form)
    assert reply["command"].endswith(flags)
    assert not [remark for remark in reply["remarks"] if remark["severity"] == "warning"]


@pytest.mark.parametrize("game", ["cookies", "cupcake"])
def test_the_rules_of_a_one_sided_printer_do_not_say_two_sided(studio, game):
    svg = studio.preview(
        game, sides="manual", only="rules", view="sheets", number=3 if game == "cookies" else 2
    )["sheet"]["svg"]
    assert "the fronts first" in svg and "two-sided" not in svg


def test_a_level_sets_how_many_of_ten_pictures_are_cupcakes(studio):
    trays = {"pictures": studio.tiles(ANIMALS[:10])}
    made = studio.send("make", "cupcake", trays=trays, level="starter", copies=2, only="cards")
    assert data_of(made, "record").count(b'"kind":"cupcake"') == 2 * 5
    assert "Took the first 5 of 10 pictures in “Your pictures”" in " ".join(made["notes"])


def test_a_named_picture_has_its_name_on_its_token():
    Path("own").mkdir()
    for name, (_, data) in zip(("Gran", "Zoë", "Rex", "Uncle Bartholomew"), ANIMALS, strict=False):
        Path(f"own/{name}.svg").write_bytes(data)
    made = make("cookies", "--pictures", "own", "--desserts", 4, "--only", "tokens", "--cards", 1)
    words = [made.words_on(token) for token in made.pieces("token")]
    assert ["Gran" in words[0], "Rex" in words[1], "Bartholomew" in words[2]] == [True] * 3


def test_a_booklets_preview_counts_all_its_pages(studio):
    form = {"binding": "booklet", "pages": 3}
    made = make("book", "--sides", "booklet", "--pages", 3, "--seed", 3)
    assert studio.preview("book", **form)["pages"] == len(made.record["pages"])


def test_a_lost_sheet_is_printed_again_by_its_number(small_game):
    pieces = small_game.record["pieces"]
    second = next(n for n in range(1, 9) if "sheet 2 of" in small_game.text(n))
    again = make("reprint", small_game.pdf, "--ids", "Sheet 2").record["pieces"]
    assert {p["id"] for p in again} == {p["id"] for p in pieces if p["front"]["page"] == second}
    assert "there is no sheet 40" in run("reprint", small_game.pdf, "--ids", "sheet 40").err
    sheets = make(
        "reprint", make("handout", "--pupils", 3, to="3.pdf").pdf, "--ids", "sheet 2", to="2.pdf"
    )
    assert [sheet["code"][-2:] for sheet in sheets.record["handout"]["sheets"]] == ["02"]


def test_a_desk_offers_a_pdf_only_what_it_can_have(studio, cupcake_game):
    def opened(pdf, desk):
        return studio.ask("open_record", token=studio.upload("a.pdf", pdf.read_bytes()), desk=desk)

    key = ROOT / "tests/samples/format-2/handout-key.pdf"
    assert opened(cupcake_game.pdf, "export") == {"starts": {"to": "cut"}, "hidden": ["to:html"]}
    assert opened(key, "export")["error"].startswith("Only a game goes")
    assert fields_of("reprint").keys() - opened(key, "reprint")["hidden"] == {"record", "ids"}


def test_high_contrast_works_on_an_untouched_level_and_a_poor_pair_has_a_fix(studio):
    assert (
        'colour = "chocolate"' in studio.preview("level", level__contrast="true")["level"]["toml"]
    )
    poor = {"level__contrast": "true", "level__colour": "pink"}
    (button,) = studio.preview("level", **poor)["buttons"]
    assert "error" not in studio.preview(
        "level", **poor | {"level__colour": button["change"]["level.colour"]}
    )


def test_a_saved_level_has_its_typed_size_and_its_desserts(studio):
    level = studio.send("design_level", "level", level__like=2, card_size="70x90", desserts=4)
    Path("mine.toml").write_text(level["toml"])
    made = make("cookies", "--level", "mine.toml", "--cards", 1, "--only", "cards")
    (card,) = made.pieces("licorice")
    assert (card["size"], len(card["desserts"])) == ([70, 90], 4)
    values = studio.ask("open_level", token=studio.upload("a.toml", level["toml"].encode()))[
        "values"
    ]
    assert (values["card_size"], values["desserts"]) == ("70x90", "4")


def test_two_levels_whose_names_start_alike_are_both_in_a_game(studio):
    names = [f"The great big birthday maze {word}" for word in ("one", "two")]
    texts = [f'like = "starter"\nname = "{name}"'.encode() for name in names]
    tokens = [studio.upload("a.toml", text) for text in texts]
    made = studio.send("make", "cookies", files={"level": tokens}, level=[], cards=1, only="cards")
    assert all(name.encode() in data_of(made, "record") for name in names)
    assert files.level_name(names[0]) == files.level_name(names[1])


def test_no_hint_names_a_flag_or_a_file():
    hints = {field.hint for desk in DESKS for field in fields_of(desk).values()}
    flags = "|".join(option.flag for option in OPTIONS.values())
    assert [hint for hint in hints if re.search(rf"{flags}|`|\.toml", hint)] == []
