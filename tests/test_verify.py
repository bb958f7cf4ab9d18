"""Every check of the deck and ink proofs, with a deck that it must reject."""

import copy
import re
import shutil
from dataclasses import replace
from math import dist
from pathlib import Path

import pytest
from damage import Damaged
from support import make, refused, run

from cardgen.proof.lines import ink
from cardgen.proof.report import Report
from cardgen.tangles import cards as licorice
from cardgen.tangles import ropes

CARDS = "cookies", "--cards", 3, "--only", "licorice"


@pytest.fixture(scope="module")
def cards(shared):
    """Without the other pieces, which take most of the time to prove."""
    return shared("cards", *CARDS, "--seed", 3)


@pytest.fixture
def deck(cards):
    return Damaged(cards)


def test_a_sound_deck_passes_after_another_program_saves_it(small_game):
    assert Damaged(small_game).problems() == ""
    assert "is proved" in run("verify", small_game.pdf).out


def test_two_ends_swapped_in_the_record(deck):
    first, second, _ = (line["ends"] for line in deck.piece("easy-02")["lines"])
    first[0], second[0] = second[0], first[0]
    problems = deck.problems()
    assert f"easy-02: the record joins {first[0]} to {first[1]}, but" in problems
    assert re.search(r"easy-02: the printed line from \w+ wrongly leads to", problems)
    ran = run("verify", "damaged.pdf")
    assert (ran.status, ran.out, "easy-02" in ran.err) == (1, "", True)


def test_two_pictures_swapped_on_the_page(deck, cards):
    card = deck.piece("difficult-01")
    image, (a, b) = cards.side(card, "front", 12), card["desserts"][:2]
    for source, target in ((a, b), (b, a)):
        picture = image.crop(
            [12 * (source[axis] + side * 4.9) for side in (-1, 1) for axis in "xy"]
        )
        deck.patch(card["front"], target["x"], target["y"], 6.5)
        deck.paste(card["front"], picture, target["x"] - 4.9, target["y"] - 4.9, 9.8, 9.8)
    problems = deck.problems()
    assert all(f"difficult-01: the picture of {disc['name']}" in problems for disc in (a, b))


def test_a_picture_missing(deck):
    disc = deck.piece("easy-01")["desserts"][0]
    deck.patch(deck.piece("easy-01")["front"], disc["x"], disc["y"], 6.5)
    assert f"easy-01: the picture of {disc['name']} is covered" in deck.problems()


@pytest.mark.parametrize("id", ["easy-03", "difficult-02"])
def test_a_line_cut_by_a_white_patch(deck, id):
    line = deck.piece(id)["lines"][1]
    deck.patch(deck.piece(id)["front"], *line["curve"][len(line["curve"]) // 6 * 3], 1.8)
    problems = deck.problems()
    assert re.search(rf"{id}: the line from \w+ to \w+ is broken at", problems)
    assert {line.partition(":")[0] for line in problems.splitlines()} == {id}


def test_the_wrong_strand_on_top(deck):
    crossing = deck.piece("easy-01")["crossings"][0]
    crossing["over"], crossing["under"] = crossing["under"], crossing["over"]
    assert re.search("easy-01: the line from .* is broken", deck.problems())


def test_a_stray_line_that_joins_two_others(deck):
    card = deck.piece("easy-01")

    start = card["lines"][0]["curve"][6]
    end = max(card["lines"][1]["curve"][::3], key=lambda point: dist(start, point))

    def paint(canvas):
        canvas.setLineWidth(1)
        canvas.line(*start, *end)

    deck.draw(card["front"], paint)
    assert "easy-01: there is ink that belongs to no line" in deck.problems()


def test_a_record_whose_curve_is_not_the_one_printed(deck):
    curve = deck.piece("easy-01")["lines"][0]["curve"]
    for point in curve[9:-9]:
        point[0], point[1] = point[0] + 3, point[1] + 3
    assert re.search(r"easy-01: the printed line from \w+ strays", deck.problems())


def test_a_shallow_crossing_that_is_printed_as_recorded(monkeypatch):
    """A careless grower and a silenced proof make the deck; the real proof must refuse it."""
    careful = licorice.spec_for

    def careless(level, frame):
        return replace(careful(level, frame), angle=0, spacing=0)

    with monkeypatch.context() as patch:
        patch.setattr(licorice, "spec_for", careless)
        patch.setattr("cardgen.tangles.growth.struts.SQUARE", 0.1)
        patch.setattr("cardgen.pipeline.Prover.prove", lambda *_, **__: Report((), ""))
        made = make("cookies", "--level", "easy", "--cards", 3, "--only", "licorice", "--seed", 1)
    ran = run("verify", made.pdf)
    assert ran.status == 1
    assert re.search(
        r"easy-0\d: the shallowest crossing angle is [\d.]+ degrees, under the limit of 70", ran.err
    )


def test_backs_shifted_by_3_mm_on_the_page(deck):
    deck.shift(2, 3)
    assert "easy-01: its back on page 2 is shifted" in deck.problems()


def test_backs_shifted_by_3_mm_in_the_record_too(deck):
    deck.shift(2, 3)
    for piece in deck.record["pieces"]:
        if piece["back"] and piece["back"]["page"] == 2:
            piece["back"]["x"] += 3
    assert "easy-01: its back is 3.0 mm from being behind its front" in deck.problems()


def test_the_back_of_another_level(deck, cards):
    star = cards.side(deck.piece("difficult-01"), "back", 6)
    deck.paste(deck.piece("easy-01")["back"], star, 0, 0, 63.5, 88.9)
    problems = deck.problems()
    assert "easy-01: its back on page 2 is shifted, damaged or not its own" in problems
    assert {line.partition(":")[0] for line in problems.splitlines()} == {"easy-01"}


def test_a_missing_page(deck):
    deck.pdf.remove_page(1)
    assert "a page is missing" in deck.problems()


def test_a_shrunken_page(deck):
    deck.pdf.pages[0].scale_by(0.94)
    assert "page 1 is 197 x 279 mm, not 210 x 297" in deck.problems()


def test_a_pdf_of_another_seed(cards):
    other = make(*CARDS, "--seed", 4)
    shutil.copy(cards.json, other.json)
    ran = run("verify", other.pdf)
    assert ran.status == 1
    assert all(f"{card['id']}: the line from" in ran.err for card in cards.pieces("licorice"))


def take_out(deck):
    deck.record["pieces"].remove(deck.piece("monster-3"))


def list_twice(deck):
    deck.record["pieces"].append(deck.piece("token-1"))


def copy_a_card(deck):
    twin = copy.deepcopy(deck.piece("easy-01"))
    deck.piece("easy-02").update({key: twin[key] for key in ("lines", "desserts", "crossings")})


def end_in_the_air(deck):
    del deck.piece("easy-01")["lines"][0]["curve"][-6:]


def show_a_dessert_twice(deck):
    first, second = deck.piece("easy-01")["desserts"][:2]
    second["name"] = first["name"]


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (take_out, ["there should be 5 of monster, and there are 4"]),
        (list_twice, ["token-1: the record lists it 2 times"]),
        (
            copy_a_card,
            [
                "easy-02: it is the same card as easy-01",
                "joined on 0 to 2 cards",
                "repeats a matching",
            ],
        ),
        (end_in_the_air, ["easy-01: its lines do not join the desserts in pairs"]),
        (show_a_dessert_twice, ["not each dessert once"]),
        (lambda deck: deck.piece("easy-01").update(back=None), ["easy-01: it has no back"]),
        (lambda deck: deck.piece("easy-01")["back"].update(page=4), ["not behind page 1"]),
        (lambda deck: deck.piece("die")["front"].update(page=99), ["die: it lies on a page that"]),
        (lambda deck: deck.record["pieces"].clear(), ["the record lists no pieces"]),
        (
            lambda deck: deck.record["references"].clear(),
            ["no image of its back", "has no image of"],
        ),
    ],
)
def test_faults_in_the_record(small_game, spoil, expected):
    deck = Damaged(small_game)
    spoil(deck)
    problems = deck.problems()
    assert [cause for cause in expected if cause not in problems] == []


def test_a_partial_record_is_not_held_to_counts(small_game):
    made = make("reprint", small_game.json, "--ids", "easy-02")
    assert (made.record["partial"], run("verify", made.pdf).status) == (True, 0)


def test_nothing_is_written_when_the_proof_fails(monkeypatch):
    monkeypatch.setattr(ropes, "BRIDGE", 0.01)  # no strand is drawn over another
    ran = run("cookies", "--cards", 1, "--level", "easy", "--only", "licorice", "--seed", 1)
    assert (ran.status, list(Path().iterdir())) == (1, [])
    assert "nothing was written" in ran.err
    assert "easy-01: the line from" in ran.err


def test_a_card_that_fails_its_proof_is_replaced(monkeypatch, cards):
    doubted = cards.pieces("licorice")[0]

    def doubting(scan, card, samples):
        return ["lost"] if card.lines[0].curve[0] == tuple(doubted["lines"][0]["curve"][0]) else []

    monkeypatch.setattr(ink, "breaks", doubting)
    made = make(*CARDS, "--seed", 3)
    assert made.ran.err == ""
    assert made.pieces("licorice")[0]["lines"] != doubted["lines"]
    assert made.pieces("licorice")[1:] == cards.pieces("licorice")[1:]


def test_files_that_are_not_a_game(small_game):
    assert "does not exist" in refused("verify", "none.pdf")
    Path("a.pdf").write_text("hello")
    assert "not a readable PDF" in refused("verify", "a.pdf")
    Path("a.json").write_text('{"format": 1')
    assert "not a readable deck record" in refused("verify", "a.pdf")
    Path("a.json").write_text('{"format": 3}')
    assert "Install a newer cardgen" in refused("verify", "a.pdf")
    shutil.copy(small_game.json, "a.json")
    assert "not a readable PDF" in refused("verify", "a.pdf")
