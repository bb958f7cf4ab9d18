"""The round that is worked on the rule sheet is followed in the ink."""

import pytest
from support import make, run

from cardgen.products.cookies import worked_round
from cardgen.products.cookies.sketches import Sketches
from cardgen.tangles import fronts, grower


def complaint(game, monkeypatch):
    monkeypatch.setattr(grower, "ROUNDS", 1)
    ran = run("reprint", game.json, "--ids", "rules", "-o", "made.pdf")
    assert ran.status == 1
    return ran.err


def test_a_wrong_token_to_grab_is_caught(small_game, monkeypatch):
    token = Sketches.token
    monkeypatch.setattr(Sketches, "token", lambda draw, n, *at: token(draw, (n + 1) % 6, *at))
    assert "its worked round goes from" in complaint(small_game, monkeypatch)


def test_a_wrong_lit_line_is_caught(small_game, monkeypatch):
    small = fronts.small

    def another(card, *rest, lit):
        return small(card, *rest, lit=min(card.partners.keys() - {lit, card.partners[lit]}))

    monkeypatch.setattr(fronts, "small", another)
    assert "is not lit" in complaint(small_game, monkeypatch)


def test_another_cards_lines_are_caught(small_game, monkeypatch):
    one_lit, drawn = fronts.one_lit, []

    def always_the_first(card, *rest):
        drawn.append(one_lit(card, *rest))
        return drawn[0]

    monkeypatch.setattr(fronts, "one_lit", always_the_first)
    assert "easy-02: on the rule sheet" in complaint(small_game, monkeypatch)


def test_cards_that_are_not_declared_are_caught(small_game, monkeypatch):
    monkeypatch.setattr(worked_round.Example, "windows", lambda *_: ())
    assert "not of this deck's cards" in complaint(small_game, monkeypatch)


@pytest.mark.parametrize("ink", ["colour", "black"])
def test_it_is_followed_on_a_turned_sheet(small_game, ink):
    made = make("reprint", small_game.json, "--ids", "rules", "--paper", "300x215", "--ink", ink)
    assert made.pieces("rules")[0]["front"]["turn"] % 180


@pytest.mark.parametrize("sides", ["fronts", "fold"])
def test_a_one_sided_printer_gets_the_variations_on_a_page_of_their_own(small_game, sides):
    made = make("reprint", small_game.json, "--ids", "rules", "--sides", sides)
    assert "Little against big" in made.text(2)


def test_pale_portals_are_found_on_a_small_card_whose_size_is_no_whole_number_of_pixels():
    options = "--seed=87946 --level=portals --card-size=bridge --ink=low --cards=1 --only=rules"
    assert make("cookies", *options.split()).pieces("rules")
