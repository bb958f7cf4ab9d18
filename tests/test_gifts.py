"""A child's own drawing, a family's own language, and a game that is all cards."""

import re
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from kitchen_table import drawing, photo
from PIL import Image
from support import document, make, refused, run

from cardgen.draw import photos
from cardgen.draw.scene import pictures_in
from cardgen.inputs import framing

WOOD = (140, 95, 55)


def saved(image, kind="JPEG"):
    image.save(file := BytesIO(), kind)
    return file.getvalue()


@pytest.mark.parametrize(
    "taken",
    [
        {"grain": 12},
        {"grain": 8, "lamp": (1, 0.85, 0.62)},
        {"grain": 8, "shadow": 0.4},
        {"grain": 8, "lamp": (0.95, 0.85, 0.7), "shadow": 0.35, "table": WOOD, "turn": 7},
        {"grain": 5, "table": (225, 225, 222), "turn": -4},
    ],
    ids=["grain", "lamp", "shadow", "table", "pale table"],
)
def test_a_photographed_drawing_loses_its_paper_and_stays_whole(taken):
    image, (left, top, right, bottom) = photo(drawing(), **taken)
    found = framing.framed(photos.open_image(saved(image)))
    pixels = np.asarray(Image.open(BytesIO(found.data)))
    height, width = pixels.shape[:2]
    assert found.kind == "cutout" and 0.25 < (pixels[..., 3] > 128).mean() < 0.42
    assert width / height == pytest.approx((right - left) / (bottom - top), abs=0.02)
    assert np.abs(pixels[height * 3 // 5, width // 3, :3] - np.array((250, 167, 51))).max() < 30


def test_a_big_endian_16_bit_tiff_opens():
    tones = np.linspace(0, 65535, 256 * 256).reshape(256, 256).astype(">u2")
    image = photos.open_image(saved(Image.frombytes("I;16B", (256, 256), tones.tobytes()), "TIFF"))
    assert image.convert("L").getextrema() == (0, 255)


@pytest.fixture
def gobbo():
    Path("drawings").mkdir()
    photo(drawing(), grain=8)[0].save("drawings/Gobbo.jpg")
    return "drawings"


def names_in(node):
    return {picture.name for picture in pictures_in(node)}


@pytest.mark.parametrize("edition", ["full", "cards"])
def test_the_childs_monster_is_on_the_box_the_backs_and_the_rules(gobbo, edition):
    plan = document("cookies", monsters=gobbo, edition=edition, only="all,box", cards=3, seed=1)
    pieces = plan.chosen(plan.grower.on_demand()).pieces
    first = {piece.kind: piece for piece in reversed(pieces)}
    backs = {piece.back for piece in pieces if piece.kind in ("licorice", "monster")}
    for face in first["box"].front, first["rules"].front, *backs:
        assert "Gobbo" in names_in(face.art)


def test_the_childs_monster_is_on_every_page_of_its_story(gobbo):
    plan = document("book", monsters=gobbo, pages=4, seed=1)
    cover, _, *pages = (draw() for draw in plan.draw(plan.grower.on_demand()).pages)
    assert all("Gobbo" in names_in(page.scene) for page in (cover, *pages[:6]))


@pytest.mark.parametrize(
    ("game", "small", "kinds"),
    [
        ("cookies", ("--cards", 3), {"licorice", "monster", "token", "start", "arrow", "rules"}),
        ("cupcake", ("--designs", 4), {"cupcake", "plate", "rules"}),
    ],
)
def test_the_edition_of_cards_is_the_whole_game_in_one_size_with_no_glue(game, small, kinds):
    made = make(game, "--edition", "cards", *small, "--seed", 1)
    assert {tuple(piece["size"]) for piece in made.record["pieces"]} == {(63.5, 88.9)}
    assert {piece["kind"] for piece in made.record["pieces"]} == kinds
    assert "0 folds, no glue" in made.ran.out
    assert not re.search(r"(?i)\b(roll|die|glue|recipe)\b", made.text())


def test_an_emojis_credit_stays_on_the_rules_once_the_margins_are_cut_off():
    made = make("cupcake", "--edition", "cards", "--names", "🦖,🚀,🐙,🌈", "--only", "rules")
    assert "creativecommons.org/licenses/by-sa/4.0" in made.words_on(made.pieces("rules")[0])


def translated(code, file, **phrases):
    if not Path(code).exists():
        assert run("language", "new", code).status == 0
    path = Path(code, f"{file}.toml")
    text = path.read_text("utf-8")
    for key, phrase in phrases.items():
        text = re.sub(rf"(?m)^{key} = .*", f'{key} = "{phrase}"' if phrase else "", text)
    path.write_text(text, "utf-8")
    return f"{code}/"


def test_a_language_of_ones_own_is_printed_and_reprinted_and_what_it_lacks_is_named():
    folder = translated("it", "cupcake", ready="Preparatevi", winning=None)
    Path("it/book.toml").unlink()
    made = make("cupcake", "--lang", folder, "--only", "rules")
    assert "all of book.toml" in made.ran.err and "book.title" not in made.ran.err
    assert "cupcake.winning" in made.ran.err and made.record["theme"]["lang"] == "it"
    Path("it").rename("gone")
    again = make("reprint", made.pdf, "--paper", "letter", to="again.pdf")
    assert "Preparatevi" in again.text() and "Who wins?" in again.text()


@pytest.mark.parametrize(
    ("file", "phrases", "said"),
    [
        ("cookies", {"aim": "Vinci {meta}!"}, "{goal}"),
        ("cookies", {"n_cards": "carte"}, "has lost {count}"),
        ("questions", {"hours": "una, due"}, "twelve hours"),
        ("questions", {"half_past": "e mezza"}, "{hour} or {next}"),
    ],
)
def test_a_phrase_that_cannot_work_is_refused(file, phrases, said):
    assert said in refused("cookies", "--lang", translated("it", file, **phrases))


def test_an_unknown_language_says_how_to_bring_it():
    assert "cardgen language new it" in refused("cookies", "--lang", "it")


def test_letters_that_cannot_be_screened_are_refused_and_numbers_are_not():
    folder = translated("it", "handouts", pairs_title="Trova la risposta")
    for sheet in ("secret",), ("pairs", "--topic", "letters"):
        assert "no list of rude words in 'it'" in refused("handout", *sheet, "--lang", folder)
    assert "Trova" in make("handout", "pairs", "--lang", folder, "--pupils", 1).text()
    assert document("book", lang=folder, pages=4).binding.messages == ("",)


def test_right_to_left_text_is_aligned_to_the_right():
    pen = document("handout", pupils=1).sheets[0].kind.look.pen(4)
    for line in pen.paragraph("שלום לכל הילדים בכיתה שלנו היום", 10, 0, 30).children:
        assert line.matrix[4] == 40 and line.shows.left == -line.shows.width


def test_a_box_that_was_printed_is_printed_again_and_cut():
    made = make("cookies", "--edition=cards", "--only=all,box", "--cards=3", "--level=starter")
    assert run("reprint", made.pdf, "-o", "again.pdf").status == 0
    assert '"box"' in Path("again.json").read_text()
    assert run("export", made.pdf, "--to=cut", "-o", "cut").status == 0
    assert any("#0000ff" in sheet.read_text() for sheet in Path("cut").glob("*.svg"))


def test_cards_that_are_too_small_for_their_rules_are_refused():
    assert "too small to read" in refused("cupcake", "--edition=cards", "--card-size=40x40")


@pytest.mark.parametrize("game", [("cupcake",), ("cookies", "--level=starter", "--cards=3")])
def test_mini_cards_hold_their_rules(game):
    made = make(*game, "--edition=cards", "--card-size=mini", "--lang=de", "--only=rules")
    assert "6/6" in made.text()


def test_a_long_title_stays_on_the_first_rule_card():
    made = make("cupcake", "--edition=cards", "--title", "W" * 60, "--only=rules")
    assert "W" * 60 in made.words_on(made.pieces("rules")[0]).replace(" ", "")
