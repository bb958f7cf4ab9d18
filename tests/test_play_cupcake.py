import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.errors import InputError
from cardgen.jobs.simulate import simulate
from cardgen.products.cupcake.play import Game, draw, played, set_up, sole_winner, winners


@pytest.mark.parametrize("fair", [False, True])
@pytest.mark.parametrize(
    ("table", "plates", "table_after", "plates_after"),
    [
        pytest.param({7, 1}, ((), (2,), ()), {1}, ((), (2, 7, 7), ()), id="table"),
        pytest.param({1}, ((), (7,), ()), {1}, ((), (7, 7), ()), id="own plate"),
        pytest.param({7}, ((), (7,), ()), (), ((), (7, 7, 7), ()), id="table and own plate"),
        pytest.param({7}, ((7,), (), ()), (), ((7,), (7, 7), ()), id="table before offer"),
        pytest.param((), ((), (7,), (7,)), (), ((), (7, 7), (7,)), id="own plate before offer"),
        pytest.param({1}, ((), (), ()), {1, 7}, ((), (), ()), id="no match"),
        pytest.param((), ((7, 2), (7, 3), ()), {7}, ((7, 2), (7, 3), ()), id="covered cards"),
    ],
)
def test_the_second_player_draws_a_seven(table, plates, table_after, plates_after, fair):
    game = draw(Game((7, 9), frozenset(table), plates, 1, fair))
    assert game == Game((9,), frozenset(table_after), plates_after, 2, fair)


@pytest.mark.parametrize(("fair", "turn"), [(False, 2), (True, 1)])
@pytest.mark.parametrize(
    ("plates", "after"),
    [
        pytest.param(((7,), (), (3,)), ((7, 7), (), (3,)), id="one plate"),
        pytest.param(((7,), (), (7,)), ((7,), (), (7, 7)), id="the next in turn order"),
    ],
)
def test_an_offer_earns_another_turn_only_by_the_house_rule(plates, after, fair, turn):
    assert draw(Game((7,), frozenset(), plates, 1, fair)) == Game(
        (), frozenset(), after, turn, fair
    )


def test_the_turn_goes_round():
    assert draw(Game((7,), frozenset(), ((), ()), 1)).turn == 0


@pytest.mark.parametrize(("fair", "table", "copies"), [(False, range(10), 3), (True, (), 4)])
def test_set_up(fair, table, copies):
    game = set_up(3, random.Random(1), fair=fair)
    assert (game.table, game.plates, game.turn) == (set(table), ((), (), ()), 0)
    assert Counter(game.pile) == dict.fromkeys(range(10), copies)


def test_the_most_cards_win_when_the_pile_is_gone_and_a_tie_is_shared():
    plates = ((1, 1), (), (2, 2))
    assert winners(Game((2,), frozenset(), plates)) == ()
    assert winners(draw(Game((2,), frozenset(), plates))) == (2,)
    assert winners(Game((), frozenset(), plates)) == (0, 2)
    with pytest.raises(InputError, match="game is over"):
        draw(Game((), frozenset(), plates))


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.integers(0, 999), st.integers(2, 6), st.integers(2, 20), st.integers(2, 6), st.booleans())
def test_no_card_is_lost_or_made(seed, players, designs, copies, fair):
    game = set_up(players, random.Random(seed), designs=designs, copies=copies, fair=fair)
    while game.pile:
        game = draw(game)
        everywhere = [*game.pile, *game.table, *sum(game.plates, ())]
        assert Counter(everywhere) == dict.fromkeys(range(designs), copies)


@pytest.mark.parametrize("first", [0, 1])
def test_a_pocket_tie_goes_to_whoever_got_a_card_last(first):
    states = played(Game((1, 2, 3), frozenset({1, 2}), ((), ()), first))
    assert winners(states[-1]) == (0, 1)
    assert sole_winner(states) == 1 - first


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_pocket_game_always_has_one_winner_and_even_seats(players):
    outcome = simulate("cupcake", players=players, games=999, seed=1, edition="pocket")
    assert outcome.ties > 0.05  # so the tie-break was needed
    assert [999 * share for share in outcome.wins] == pytest.approx(
        [round(999 * share) for share in outcome.wins]
    )
    assert sum(outcome.wins) == pytest.approx(1)
    assert outcome.wins == pytest.approx([1 / players] * players, abs=0.05)


@pytest.mark.parametrize("designs", [5, 6, 8, 10, 12])
@pytest.mark.parametrize("players", [1, 3])
def test_against_the_pile_all_win_more_often_than_not_but_can_lose(players, designs):
    outcome = simulate(
        "cupcake", players=players, games=200, seed=1, designs=designs, together=True
    )
    assert len(set(outcome.wins)) == 1
    assert 0.5 < outcome.wins[0] < 0.95
