"""Simulate the sheet: print both sides, cut a card out, turn it over, and look."""

import re
from itertools import product

import numpy as np
import pytest
from PIL import Image, ImageFilter, ImageOps
from support import make, refused, run

PAPERS = ["a4", "letter", "legal", "a3", "a5", "297x210"]
FINE = 2  # pixels in a millimetre


def pictures(made):
    """Each face as it should look, drawn with no sheet involved."""
    folder = made.pdf.with_name("faces")
    assert run("export", made.json, "-o", folder).status == 0
    return lambda piece, side: Image.open(folder / f"{piece['id']}-{side}.png").convert("RGB")


@pytest.fixture(scope="module")
def deck(tmp_path_factory):
    """19 cards: they part-fill the last sheet of every paper, and lie sideways on some."""
    to = tmp_path_factory.mktemp("sides") / "deck.pdf"
    whole = make("cupcake", "--seed", 1, "--designs", 4, "--copies", 5, "--only", "cards", to=to)
    ids = ",".join(piece["id"] for piece in whole.record["pieces"][:19])
    made = make("reprint", whole.json, "--ids", ids, to=to.with_name("some.pdf"))
    return made, pictures(made)


def cut(page, piece, place=None):
    place = place or piece["front"]
    width, height = piece["size"][:: -1 if place["turn"] % 180 else 1]
    box = [FINE * n for n in (place["x"], place["y"], place["x"] + width, place["y"] + height)]
    card = page.resize((round(FINE * width), round(FINE * height)), box=box)
    return card.rotate(place["turn"], expand=True)


def alike(seen, expected):
    small = [
        np.asarray(image.resize((20, 28)).filter(ImageFilter.BoxBlur(1)), float)[2:-2, 2:-2]
        for image in (seen, expected)
    ]
    return abs(small[0] - small[1]).max() < 28


def cards_in_hand(made, sides, drift=(0, 0), finer=1):
    """Each piece with its front and back, using nothing that the record says of the backs."""
    count = len(made.record["pages"])
    pages = {n: made.page(n, FINE * finer).reduce(finer) for n in range(1, count + 1)}
    fronts = max(piece["front"]["page"] for piece in made.record["pieces"]) - 1
    for piece in made.record["pieces"]:
        number = piece["front"]["page"]
        front = pages[number]
        if sides == "manual":
            back = pages.get(number + fronts, Image.new("RGB", front.size, "white"))
        else:
            assert number % 2 == 1, "a front is on the reverse of a sheet"
            back = pages[number + 1]
        back = back.rotate(0, translate=[FINE * n for n in drift], fillcolor="white")
        hinge_upright = (front.height > front.width) == (sides != "short-edge")
        through_the_paper = ImageOps.mirror(back) if hinge_upright else ImageOps.flip(back)
        yield piece, cut(front, piece), ImageOps.mirror(cut(through_the_paper, piece))


@pytest.mark.parametrize(
    ("paper", "sides"),
    [
        *product(("a4", "legal", "297x210"), ("long-edge", "short-edge")),
        *(("letter", "manual"), ("297x210", "manual"), ("a3", "long-edge"), ("a5", "short-edge")),
    ],
)
def test_a_card_cut_out_and_turned_over_has_its_back_upright(deck, paper, sides):
    source, face = deck
    made = make("reprint", source.json, "--paper", paper, "--sides", sides)
    turns = {piece["front"]["turn"] for piece in made.record["pieces"]}
    assert turns == {"legal": {0, 90}, "a3": {0, 90}, "297x210": {0, 90}}.get(paper, {0})
    back = face(made.record["pieces"][0], "back").reduce(6)
    assert not alike(back.rotate(180), back)
    for piece, seen_front, seen_back in cards_in_hand(made, sides):
        assert alike(seen_back, back), piece["id"]
        if piece["id"].endswith("-1"):
            assert alike(seen_front, face(piece, "front")), piece["id"]


@pytest.mark.parametrize("paper", PAPERS)
def test_a_folded_card_has_its_back_upright(deck, paper):
    source, face = deck
    made = make("reprint", source.json, "--paper", paper, "--sides", "fold")
    pages = [made.page(number + 1, FINE) for number in range(len(made.record["pages"]))]
    back = face(made.record["pieces"][0], "back").reduce(6)
    for piece in made.record["pieces"]:
        width, height = piece["size"]
        both = cut(pages[piece["front"]["page"] - 1], piece | {"size": [2 * width, height]})
        # Folding the right half behind and then turning the card over mirrors it twice.
        assert alike(both.crop((both.width // 2, 0, *both.size)), back), piece["id"]
    assert "fold each card" in made.ran.out


@pytest.fixture(scope="module")
def mixed(small_game, tmp_path_factory):
    """Pieces with many different backs, and with none."""
    ids, to = "monster-1,token,die,rules,sticker-1", tmp_path_factory.mktemp("mixed") / "mixed.pdf"
    made = make("reprint", small_game.json, "--ids", ids, "--paper", "a5", to=to)
    return made, pictures(made)


@pytest.mark.parametrize("sides", ["long-edge", "short-edge", "manual"])
def test_each_piece_gets_its_own_back_after_a_page_that_has_none(mixed, sides):
    source, face = mixed
    assert not alike(face({"id": "token-1"}, "back"), face({"id": "token-4"}, "back"))
    made = make("reprint", source.json, "--sides", sides, "--sets", 2)
    # A coarse rendering thickens the outlines of the five small monsters on their back.
    for piece, _, back in cards_in_hand(made, sides, finer=3):
        if piece["kind"] in ("die", "sticker"):
            assert back.convert("L").getextrema() == (255, 255), piece["id"]
        elif piece["kind"] != "rules":
            assert alike(back, face(piece, "back")), piece["id"]


@pytest.mark.parametrize("sides", ["long-edge", "short-edge"])
def test_an_offset_cancels_the_printers_drift(deck, sides):
    source, face = deck
    made = make("reprint", source.json, "--sides", sides, "--back-offset", "3,-2")
    back = face(made.record["pieces"][0], "back").reduce(6)
    assert all(alike(seen, back) for *_, seen in cards_in_hand(made, sides, drift=(-3, 2)))
    assert not any(alike(seen, back) for *_, seen in cards_in_hand(made, sides))


def test_an_offset_that_pushes_backs_off_the_paper_is_refused(deck):
    arguments = "reprint", deck[0].json, "--paper", "letter", "--back-offset", "0,8"
    assert "--margin 8" in refused(*arguments)
    make(*arguments, "--margin", 8)


@pytest.mark.parametrize("last_page_first", [False, True])
def test_turning_the_stack_by_hand_works_whichever_page_is_printed_first(mixed, last_page_first):
    made = make("reprint", mixed[0].json, "--sides", "manual")
    steps = made.text(1)
    assert "the sheet that came out first will go in first" in steps
    fronts, backs, singles = (
        [*range(int(first), int(last or first) + 1)][:: -1 if last_page_first else 1]
        for first, last in re.findall(r"(?:Print pages|fresh paper:) (\d+)–?(\d*)", steps)
    )
    behind = dict(zip(fronts, backs, strict=True))
    assert len(behind) > 1
    assert sorted(fronts + backs + singles) == [*range(2, len(made.record["pages"]) + 1)]
    for piece in made.record["pieces"]:
        assert not piece["back"] or behind[piece["front"]["page"]] == piece["back"]["page"]
    sheets = len(fronts + singles)
    assert f"{sheets} sheets" in made.ran.out
    assert f"sheet 1 of {sheets}" in made.text(2)


def test_an_offset_is_said_back_or_said_to_do_nothing(deck):
    again = "reprint", deck[0].json, "--ids", "cupcake-01", "--back-offset", "1,5"
    said = make(*again).ran.out
    assert "1 mm right and 5 mm down" in said
    assert "--back-offset 1.5,0" in said
    assert "moves nothing" in make(*again, "--sides", "fold", to="fold.pdf").ran.err


def test_fronts_prints_only_the_reverse_that_play_needs(cupcake_game):
    made = make("reprint", cupcake_game.json, "--ids", "cupcake-01-1,recipe", "--sides", "fronts")
    card, recipe = made.record["pieces"]
    assert card["back"] is None
    assert (recipe["front"]["page"], recipe["back"]["page"], len(made.record["pages"])) == (2, 3, 3)
    assert "The whole collection" in made.text(3)
