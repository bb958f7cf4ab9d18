"""The cupcake game, and each check of its proof with a deck that it must reject."""

import json
from collections import Counter

import pytest
from damage import Damaged
from support import make, refused, run

from cardgen.products.cupcake import designs as cupcakes
from cardgen.products.cupcake.parts import parts_of


@pytest.fixture(scope="module")
def few(tmp_path_factory):
    folder = tmp_path_factory.mktemp("few")
    return make(
        "cupcake", "--seed", 1, "--designs", 3, "--copies", 2, "--players", 2, to=folder / "a.pdf"
    )


def test_the_default_game_has_every_piece(cupcake_game):
    kinds = Counter(piece["kind"] for piece in cupcake_game.record["pieces"])
    assert kinds == {"cupcake": 40, "plate": 4, "recipe": 1, "rules": 1}
    cards = cupcake_game.pieces("cupcake")
    assert list(Counter(card["design"] for card in cards).values()) == [4] * 10
    assert len({card["back"]["reference"] for card in cards}) == 1
    assert all(min(plate["size"]) > 109 for plate in cupcake_game.pieces("plate"))  # the diagonal
    for words in (
        "190 g (1½ cups)",
        "Contains wheat",
        "for a grown-up",
        "Yes, please",
        "in a nutshell",
        "(optional)",
        "At the first yes, do what it says and skip the rest",
        "only the top card",
        "clockwise",
        "Cut the plates out as squares",
    ):
        assert words in " ".join(cupcake_game.text().split())


def test_another_seed_gives_another_ten_of_the_cast():
    sets = {frozenset(d.name for d in cupcakes.designs(10, seed)) for seed in range(20)}
    assert len(sets) >= 19
    assert set().union(*sets) == set(parts_of("sweets").cast)


def test_another_seed_gives_another_set_of_parts():
    assert len({frozenset(d.name for d in cupcakes.designs(16, seed)) for seed in range(20)}) == 20


def test_the_usual_deck_is_the_cast_with_their_names(cupcake_game):
    names = {design.label for design in cupcakes.designs(10, cupcake_game.record["seed"])}
    assert len(names) == 10
    assert names <= set(cupcake_game.text().split())
    assert len({frozenset(d.name for d in cupcakes.designs(5, seed)) for seed in range(5)}) > 1


def test_the_most_designs_and_players_in_black():
    made = make(
        "cupcake", "--designs", 25, "--copies", 2, "--players", 6, "--ink", "black", "--seed", 2,
        "--sides", "fronts",
    )  # fmt: skip
    assert len({card["design"] for card in made.pieces("cupcake")}) == 25
    assert len({made.side(plate, "front", 1).tobytes() for plate in made.pieces("plate")}) == 6
    assert all(words in made.text() for words in ("50 Cards", "25 kinds, 2 of each", "6 Plates"))
    assert "(optional)" not in made.text()  # with two copies, the house rule evens nothing
    assert "at most 6" in refused("cupcake", "--players", 7)


def test_a_card_printed_with_another_design(few):
    deck = Damaged(few)
    wrong, other = deck.piece("cupcake-01-2"), deck.piece("cupcake-02-1")
    deck.paste(wrong["front"], few.side(other, "front", 6), 0, 0, *wrong["size"])
    assert (
        f"cupcake-01-2: the picture of {wrong['design']} shows {other['design']}" in deck.problems()
    )


def test_a_copy_with_a_blemish(few):
    deck = Damaged(few)
    deck.patch(deck.piece("cupcake-01-2")["front"], 32, 64, 4)
    assert "cupcake-01-2: it does not look the same as its copy cupcake-01-1" in deck.problems()


def test_a_design_too_seldom(few):
    deck = Damaged(few)
    card = deck.piece("cupcake-03-2")
    deck.record["pieces"].remove(card)
    deck.piece("cupcake-01-1")["windows"] = []
    problems = deck.problems()
    assert f"there should be 2 of cupcake {card['design']}, and there are 1" in problems
    assert "cupcake-01-1: it has no picture of its design" in problems


def test_a_board_without_one_design(few):
    deck = Damaged(few)
    board = deck.piece("recipe")
    window = board["windows"][0]
    deck.patch(
        board["back"], window["x"] + window["width"] / 2, window["y"] + window["height"] / 2, 45
    )
    assert f"recipe: the picture of {window['name']} is covered" in deck.problems()
    board["windows"].pop(0)
    assert "recipe: the board does not show exactly this deck's designs" in deck.problems()


def test_simulate_as_json_and_as_a_table():
    found = json.loads(
        run("simulate", "cupcake", "--players", 4, "--games", 2000, "--seed", 1, "--json").out
    )
    assert found["wins"] == pytest.approx([0.369, 0.328, 0.163, 0.14], abs=0.03)
    assert (found["ties"], found["ran_out"]) == pytest.approx((0.152, 0), abs=0.03)
    table = run("simulate", "Cookies", "--players", 5, "--cards", 24, "--games", 200).out
    assert "Seat 5 wins" in table
    assert "Cards ran out    0.0%" in table
    assert "players" in refused("simulate", "cupcake", "--players", 0)
