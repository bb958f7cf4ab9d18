"""The licorice game, as the command line prints it."""

import json
from collections import Counter
from itertools import combinations

import pytest
from support import make, refused, run

DESSERTS = {"cookie", "icecream", "cupcake", "doughnut", "cake", "lollipop"}


def partners(piece):
    return {a: b for line in piece["lines"] for a, b in (line["ends"], line["ends"][::-1])}


def test_the_default_game_has_every_piece(game):
    kinds = Counter(piece["kind"] for piece in game.record["pieces"])
    assert kinds == {
        "licorice": 34,
        "monster": 5,
        "token": 6,
        "sticker": 12,
        "die": 1,
        "arrow": 1,
        "rules": 1,
    }
    assert Counter(card["level"] for card in game.pieces("licorice")) == {
        "easy": 17,
        "difficult": 17,
    }
    (page,) = {sticker["front"]["page"] for sticker in game.pieces("sticker")}
    assert sum(piece["front"]["page"] == page for piece in game.record["pieces"]) == 12
    assert all(token["back"] for token in game.pieces("token"))


@pytest.mark.parametrize("level", ["easy", "difficult"])
def test_each_level_is_balanced(game, level):
    cards = [card for card in game.pieces("licorice") if card["level"] == level]
    matchings = [frozenset(frozenset(line["ends"]) for line in card["lines"]) for card in cards]
    joined = Counter(pair for matching in matchings for pair in matching)
    assert len(set(matchings)) == 15
    assert {joined[frozenset(pair)] for pair in combinations(DESSERTS, 2)} == {3, 4}


def test_the_record_keeps_the_contract(game):
    assert [game.record[key] for key in ("format", "game", "seed")] == [2, "cookies", 7]
    card = game.pieces("licorice")[0]
    assert (card["id"], card["size"], card["line_width"]) == ("easy-01", [63.5, 88.9], 2.6)
    assert card["front"] == {"page": 1, "x": 9.75, "y": 15.15, "turn": 0}
    assert (card["back"]["page"], card["back"]["x"], card["back"]["y"]) == (2, 136.75, 15.15)
    assert {disc["name"] for disc in card["desserts"]} == DESSERTS
    assert all(len(line["curve"]) % 3 == 1 for line in card["lines"])
    assert game.pieces("die")[0]["back"] is None
    for private in (game.pdf.parent.name, '"jobs"', '"force"', '"quiet"'):
        assert private not in game.json.read_text("utf-8")


def test_strands_go_over_and_under_by_turns(game):
    for card in game.pieces("licorice"):
        passes = sorted(
            (*crossing[side], side) for crossing in card["crossings"] for side in ("over", "under")
        )
        for line in range(3):
            sides = [side for on, _, side in passes if on == line]
            assert all(sides[n] != sides[n + 1] for n in range(len(sides) - 1)), card["id"]


def test_the_summary_says_what_a_parent_needs(game):
    for expected in (
        str(game.pdf),
        "Seed:    7",
        "7 sheets of A4",
        "102 lines",
        "long edge",
        "100%",
    ):
        assert expected in game.ran.out
    assert game.ran.err == ""


def test_lines_are_white_for_easy_and_red_for_difficult(game):
    def reds(card, side):
        seen = Counter(game.side(card, side, 6).get_flattened_data()).items()
        return sum(count for (r, g, b), count in seen if r > 200 and max(g, b) < 90)

    easy, difficult = game.pieces("licorice")[0], game.pieces("licorice")[17]
    assert reds(difficult, "front") > 5 * reds(easy, "front")
    assert reds(difficult, "back") > reds(easy, "back") + 3000


def test_the_rule_sheet_is_about_this_deck(game):
    (sheet,) = game.pieces("rules")
    front, back = (game.text(sheet[side]["page"]) for side in ("front", "back"))
    for expected in ("easy-03 · 7", "three face up in a row", "first to win 5 cards"):
        assert expected in front
    for way in ("Easier or harder", "Double Scoop", "Little against big", "On your own"):
        assert way in back
    assert "Too close to call?" in back and "17 × Easy, 17 × Difficult" in back
    assert "Print at" not in front and len(front.split()) < 220
    assert "Surprises" not in back


def test_more_players_get_a_monster_each_and_enough_cards():
    made = make("cookies", "--players", 6, "--level", "starter", "--seed", 1)
    assert (len(made.pieces("licorice")), len(made.pieces("monster"))) == (28, 6)
    assert "28 × Starter" in made.text()
    assert "6 Monsters" in made.text()


def test_bare_it_chooses_a_seed_and_writes_under_output(tmp_path):
    ran = run("cookies", "--cards", 1)
    (pdf,) = (tmp_path / "output").glob("*.pdf")
    seed = json.loads(pdf.with_suffix(".json").read_bytes())["seed"]
    assert pdf.name == f"cookies-{seed}.pdf"
    assert f"Seed:    {seed}\n" in ran.out


def test_a_seed_gives_the_same_bytes_with_any_number_of_jobs(small_game):
    again = make("cookies", "--seed", 3, "--cards", 3, "--jobs", 2, "--quiet")
    assert again.pdf.read_bytes() == small_game.pdf.read_bytes()
    assert again.json.read_bytes() == small_game.json.read_bytes()
    assert again.ran.out == ""


def test_a_reroll_changes_one_card_and_keeps_its_matching(small_game):
    once = make("cookies", "--seed", 3, "--cards", 3, "--reroll", "Easy-02")
    for old, new in zip(small_game.pieces("licorice"), once.pieces("licorice"), strict=True):
        assert (old["lines"] != new["lines"]) == (old["id"] == "easy-02")
        assert partners(old) == partners(new)


@pytest.mark.parametrize(
    ("count", "stickers", "hint"),
    [(4, 10, "roll again on 5 or 6"), (8, 16, "add 4 if that roll is even")],
)
def test_four_or_eight_desserts(count, stickers, hint):
    made = make("cookies", "--desserts", count, "--cards", 3, "--level", "5", "--seed", 2)
    assert {len(card["lines"]) for card in made.pieces("licorice")} == {count // 2}
    assert (len(made.pieces("token")), len(made.pieces("sticker"))) == (count, stickers)
    assert hint in made.text()
    roll, card = "pie" if count == 8 else "cookie", made.pieces("licorice")[0]
    assert (
        run("solve", made.json, "--roll", roll, card["id"]).out.split()[-1] == partners(card)[roll]
    )


def test_solve_follows_rows_of_any_length(game):
    cards = {card["id"]: partners(card) for card in game.pieces("licorice")}
    row, at = list(cards)[14:21], "cake"
    for length, card in enumerate(row, 1):
        at = cards[card][at]
        assert run("solve", game.json, "--roll", "CAKE", *row[:length]).out.splitlines()[-1] == at


def test_solve_answers_a_double_scoop(game):
    cards = {card["id"]: partners(card) for card in game.pieces("licorice")}
    reached = cards["easy-01"]["icecream"]
    ran = run("solve", game.json, "--roll", "ice cream", "easy-01", "easy-03/Difficult-09")
    assert (
        ran.out.splitlines()[-1] == f"{cards['easy-03'][reached]}/{cards['difficult-09'][reached]}"
    )


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["--roll", "cak", "easy-01"], "Did you mean 'cake'?"),
        (["--roll", "cake", "easy-99"], "no card 'easy-99'"),
        (["--roll", "cake"], "The row is empty"),
        (["--roll", "cake", "easy-01/easy-02", "easy-03"], "Only the last place"),
    ],
)
def test_solve_refuses_a_bad_row(game, arguments, expected):
    assert expected in refused("solve", game.json, *arguments)
