import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.errors import InputError
from cardgen.products.cookies.play import Game, grab, reshuffle, roll, set_up
from cardgen.tangles.chain import partners
from cardgen.tangles.matchings import deal

# From "a", the row A B leads to "e". From there C leads to "d", D to "b" and E to "d" again.
A, B, C, D, E, F = (
    partners(text.split())
    for text in ("ab cd ef", "ac be df", "af bc de", "ad be cf", "ab cf de", "ae bd cf")
)


def position(*scores, row=(A, B, C), pile=(F, E), **rules):
    """The game just after an "a" is rolled."""
    return roll(Game(pile, row, tuple((F,) * score for score in scores), **rules), "a")


def scoop(*scores, last=(C, D), **rest):
    return position(*scores, row=(A, B, *last), scoops=2, **rest)


def test_set_up_lays_three_cards():
    assert set_up([C, B, A, D], 2) == Game((D,), (A, B, C), ((), ()))


def test_the_right_token_wins_the_third_card_and_the_row_moves():
    assert grab(position(0, 0), 1, "d") == Game((E,), (F, A, B), ((), (C,)))


def test_a_wrong_token_puts_the_player_out_for_one_round():
    game = grab(position(0, 0), 0, "a")
    with pytest.raises(InputError, match="Player 1 is out"):
        grab(game, 0, "d")
    game = grab(game, 1, "d")
    assert (game.won, game.waiting) == (((), (C,)), [0, 1])


def test_if_everyone_is_wrong_the_die_is_rolled_again():
    game = grab(grab(position(0, 0), 0, "a"), 1, "b")
    assert game == Game((F, E), (A, B, C), ((), ()))
    assert roll(game, "b").answers == ("b",)


def test_five_desserts_win():
    assert grab(position(3, 4), 0, "d").winner is None
    game = grab(position(3, 4), 1, "d")
    assert game.winner == 1
    with pytest.raises(InputError, match="game is over"):
        roll(game, "a")


def test_the_most_desserts_win_when_the_row_cannot_be_refilled():
    assert grab(position(3, 0, pile=(F,)), 1, "d").winner is None
    assert grab(position(3, 0, pile=()), 1, "d").winner == 0


def test_a_tie_is_played_off_with_reshuffled_cards():
    game = grab(position(2, 1, 1, pile=()), 2, "d")
    assert (game.tied, game.winner) == ((0, 2), None)
    with pytest.raises(InputError, match="Reshuffle"):
        roll(game, "a")
    game = roll(reshuffle(game, random.Random(1)), "a")
    assert (len(game.row), len(game.pile), game.waiting) == (3, 4, [0, 2])
    assert grab(game, 2, game.answers[0]).winner == 2


def test_a_longer_row_is_followed_to_its_end():
    game = roll(set_up([D, C, B, A, F], 2, row=4), "a")
    assert grab(game, 0, "a") == Game((), (F, A, B, C), ((D,), ()), places=4)


def test_mixing_flavors_plays_two_levels_as_one_deck():
    easy, difficult = [dict(A), dict(C)], [dict(B), dict(C)]
    game = roll(set_up([difficult[1], difficult[0], *easy], 2), "a")
    game = grab(game, 0, "d")
    assert game.won[0][0] is difficult[1]
    assert game.row[0] is easy[1]


def test_double_scoop_lays_two_cards_in_the_last_place():
    assert roll(set_up([D, C, B, A], 3, double_scoop=True), "a").answers == ("d", "b")


def test_double_scoop_gives_each_scorer_the_card_that_led_to_their_token():
    game = grab(grab(scoop(0, 0, 0), 2, "b"), 0, "d")
    assert game == Game((), (E, F, A, B), ((C,), (), (D,)), scoops=2)


def test_double_scoop_is_one_grab_each_and_one_player_for_each_token():
    game = grab(scoop(0, 0, 0), 0, "b")
    with pytest.raises(InputError, match="Player 1 is out"):
        grab(game, 0, "d")
    with pytest.raises(InputError, match="has been taken"):
        grab(game, 1, "b")


def test_double_scoop_keeps_the_card_that_nobody_won():
    game = grab(grab(grab(scoop(0, 0, 0), 0, "d"), 1, "a"), 2, "c")
    assert game == Game((E,), (F, A, B, D), ((C,), (), ()), scoops=2)


def test_double_scoop_has_one_scorer_when_both_cards_agree():
    game = grab(scoop(0, 0, 0, last=(C, E)), 1, "d")
    assert game == Game((E,), (F, A, B, E), ((), (C,), ()), scoops=2)


def test_two_who_reach_five_together_play_a_tie_break():
    game = grab(grab(scoop(4, 4, 4), 0, "d"), 2, "b")
    assert (game.tied, game.winner) == ((0, 2), None)
    game = roll(game, "a")
    with pytest.raises(InputError, match="Player 2 is out"):
        grab(game, 1, game.answers[0])
    assert grab(game, 2, game.answers[1]).winner == 2
    wrong = min(set("abcdef") - set(game.answers))
    again = grab(grab(game, 0, wrong), 2, wrong)
    assert (again.winner, again.waiting, again.answers) == (None, [0, 2], ())


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (lambda: set_up([A, B], 2), "Use at least 3"),
        (lambda: set_up([A, B, C, D], 2, double_scoop=True), "3 or more players"),
        (lambda: grab(set_up([A, B, C], 2), 0, "a"), "Roll the die"),
        (lambda: roll(position(0, 0), "a"), "Finish this round"),
        (lambda: reshuffle(position(0, 0), random.Random(0)), "only when a tie-break"),
    ],
)
def test_illegal_moves_are_refused(move, cause):
    with pytest.raises(InputError, match=cause):
        move()


@settings(derandomize=True, database=None, deadline=None, max_examples=80)
@given(st.integers(0, 999), st.integers(3, 8), st.integers(6, 40), st.integers(1, 5), st.booleans())
def test_no_card_is_lost_or_made(seed, players, cards, row, double):
    rng = random.Random(seed)
    deck = [partners(matching) for matching in deal(6, cards, rng)]
    game = set_up(deck, players, row=row, double_scoop=double)
    while game.winner is None:
        if game.missing:
            game = reshuffle(game, rng)
        elif not game.answers:
            game = roll(game, rng.randrange(6))
        else:
            free = sorted(set(range(6)) - {token for _, token in game.grabs})
            game = grab(game, rng.choice(game.waiting), rng.choice(free))
        everywhere = game.pile + game.row + sum(game.won, ())
        assert sorted(map(id, everywhere)) == sorted(map(id, deck))


def test_a_little_one_follows_one_card_and_two_when_well_ahead():
    assert grab(position(0, 0, little=(0,)), 0, "b").won == ((C,), ())
    assert grab(position(0, 0, little=(0,)), 0, "d").waiting == [1]
    assert grab(position(2, 0, little=(0,)), 0, "b").waiting == [1]
    assert grab(position(2, 0, little=(0,)), 0, "e").won[0][-1] == C
