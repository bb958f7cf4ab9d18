"""The licorice game's pocket edition, and rules that fit their deck."""

from collections import Counter

import pytest
from support import make, refused

from cardgen.jobs.simulate import simulate

POCKET = "cookies", "--edition", "pocket", "--seed", 1, "--level", "easy"


def rules_of(made):
    sheet = made.pieces("rules")[0]
    return " ".join(made.text(place["page"]) for place in (sheet["front"], sheet["back"]) if place)


def test_a_party_bag_is_two_one_sided_sheets():
    made = make(*POCKET, "--paper", "letter", "--sets", 2)
    assert len(make("reprint", made.json, "--paper", "a4", to="a4.pdf").record["pages"]) == 4
    pieces = made.record["pieces"]
    assert len(made.record["pages"]) == 4
    kinds = Counter(piece["kind"] for piece in pieces if piece.get("set") == 2)
    assert kinds == {"licorice": 12, "monster": 4, "token": 6, "rules": 1}
    assert not any(piece["back"] for piece in pieces)
    for expected in ("1–4 players", "Shuffle the 12 cards", "Roll any die", "with 3 cards wins"):
        assert expected in rules_of(made)


def test_large_discs_take_a_third_sheet():
    names = "Alexandria,Bartholomew,Cleo,Dmitri"
    made = make(*POCKET, "--names", names, "--paper", "letter", "--lang", "de")
    assert len(made.record["pages"]) == 3
    assert all(disc["r"] >= 10 for disc in made.pieces("licorice")[0]["desserts"])


def test_it_refuses_more_players_than_it_has_monsters():
    assert "--edition full" in refused(*POCKET, "--players", 5)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("cards", [0, 8])
def test_it_always_has_one_winner_before_the_cards_run_out(players, cards):
    rules = {"edition": "pocket", "cards": cards, "mistakes": 0.2}
    outcome = simulate("cookies", players=players, games=200, seed=1, **rules)
    assert (sum(outcome.wins), outcome.ties, outcome.ran_out) == pytest.approx((1, 0, 0))


def test_the_rules_fit_two_players():
    made = make(
        "cookies", "--players", 2, "--cards", 12, "--level", "easy", "--seed", 1, "--only", "rules"
    )
    rules = rules_of(made)
    assert "1–2 players" in rules
    assert "with 5 cards wins" in rules
    assert "1–5" not in rules
    assert "Double Scoop" not in rules


def test_the_rules_fit_a_short_deck(small_game):
    assert "Shuffle the tangles" in rules_of(small_game)
    assert "with 2 cards wins" in rules_of(small_game)


def test_a_deck_that_cannot_fill_the_row_is_warned_of():
    assert "2 cards is no game" in make("cookies", "--cards", 1, "--seed", 1).ran.err


def test_the_rules_explain_only_the_twists_of_their_deck(tmp_path):
    (tmp_path / "own.toml").write_text('like = "easy"\ncovers = 1\n')
    rules = rules_of(
        make("cookies", "--level", "own.toml", "--cards", 3, "--seed", 1, "--only", "rules")
    )
    assert [name in rules for name in ("Crackers", "Forks", "Holes")] == [True, False, False]


def test_it_has_backs_if_they_are_asked_for():
    made = make(*POCKET, "--cards", 3, "--sides", "long-edge", "--title", "Mia is 5")
    assert "Mia is 5" in made.text(made.pieces("licorice")[0]["back"]["page"])
