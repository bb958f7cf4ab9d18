"""The proof reads twisted cards from their ink, and names each card that is spoilt."""

import random
import shutil
import subprocess

import pytest
import spoil
from damage import Damaged, twisted_deck
from support import make, needs, run

ONLY = "--only", "licorice", "--sides", "fronts", "--seed", 1


@pytest.fixture(scope="module")
def twisted(shared):
    return twisted_deck(shared)


@pytest.mark.parametrize("ink", ["black", "low"])
def test_twists_are_read_in_every_ink(twisted, ink):
    ran = run("reprint", twisted.json, "--ink", ink)
    assert (ran.status, ran.err) == (0, "")


def test_a_wrong_fork_portal_or_cover_is_caught_on_its_own_card(twisted):
    deck, rng = Damaged(twisted), random.Random(1)
    for level, ways in spoil.TWISTED.items():
        for number, way in enumerate(ways, 1):
            way(deck, deck.piece(f"{level}-0{number}"), rng)
    problems = deck.problems()
    expected = [
        "maze-01: the line from",
        "maze-02: there is ink that belongs to no line",
        "portals-01: the printed marks do not pair the portals",
        "portals-02: the printed marks do not pair the portals",
        "portals-02: the record joins",
        "hidden-01: no cover is printed at",
        "hidden-02: the line from",
    ]
    assert [cause for cause in expected if cause not in problems] == []


def rename_an_end(card):
    strand = next(strand for strand in card["strands"] if "t1" in strand["ends"])
    strand["ends"] = [end.replace("t1", "t2") for end in strand["ends"]]


def open_loop(card):
    card["strands"][0]["ends"] = []


def move_a_fork(card):
    spoil.nodes(card, "fork")[0]["x"] = 1  # where no other fork can be


def bend_a_route(card):
    card["lines"][0]["curve"][3][0] += 2


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (rename_an_end, ["runs from", "0 strands end at t1, not 1"]),
        (open_loop, ["a loop is not closed"]),
        (move_a_fork, ["no fork is printed at", "nowhere"]),
        (bend_a_route, ["leaves its strands"]),
    ],
)
def test_a_recorded_graph_that_is_not_the_card(twisted, change, expected):
    deck = Damaged(twisted)
    change(deck.piece("maze-01"))
    problems = deck.problems()
    assert [cause for cause in expected if cause not in problems] == []
    assert {line.partition(":")[0] for line in problems.splitlines()} == {"deck", "maze-01"}
    assert problems.count("deck: ") == 1 and "deck: the .json beside it is not" in problems


def test_light_lines_on_a_dark_ground_are_read_with_their_twists(tmp_path):
    level = tmp_path / "night.toml"
    level.write_text('like = "hidden"\ncolour = "#ffff00"\nground = "#000000"\n')
    made = make("cookies", "--level", level, "--cards", 1, *ONLY)
    assert made.side(made.pieces("licorice")[0]).getpixel((10, 150)) == (0, 0, 0)
    deck = Damaged(made)
    spoil.snip_line(deck, deck.piece("night-01"), random.Random(1), grey=0)
    assert "is broken at" in deck.problems()


@needs("pdftocairo")
def test_cards_pass_after_poppler_has_saved_them_a_hair_smaller(twisted):
    subprocess.run(["pdftocairo", "-pdf", twisted.pdf, "saved.pdf"], check=True)
    shutil.copy(twisted.json, "saved.json")
    ran = run("verify", "saved.pdf")
    assert (ran.status, ran.err) == (0, "")
