import pytest
from pytest import approx

from cardgen.errors import InputError
from cardgen.jobs.simulate import simulate


@pytest.mark.parametrize(
    ("wins", "ties"),
    [((0.522, 0.478), 0.091), ((0.376, 0.329, 0.295), 0.128), ((0.369, 0.328, 0.163, 0.14), 0.152)],
)
def test_the_published_cupcake_game_favours_early_seats(wins, ties):
    outcome = simulate("cupcake", players=len(wins), games=3000, seed=1)
    assert (*outcome.wins, outcome.ties) == approx((*wins, ties), abs=0.025)
    assert (sum(outcome.wins), outcome.ran_out, outcome.length) == approx((1, 0, 30))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_house_rule_brings_every_seat_within_three_points(players):
    outcome = simulate("cupcake", players=players, games=3000, seed=1, fair=True)
    assert outcome.wins == approx((1 / players,) * players, abs=0.03)
    assert outcome.length == 40


@pytest.mark.parametrize(("players", "ran_out"), [(3, 0), (4, 0.059), (5, 0.284)])
def test_seventeen_cards_can_run_out(players, ran_out):
    outcome = simulate("cookies", players=players, games=1200, seed=1)
    assert outcome.ran_out == approx(ran_out, rel=0.2)
    assert outcome.wins == approx((1 / players,) * players, abs=0.04)


@pytest.mark.parametrize("double_scoop", [False, True])
@pytest.mark.parametrize("players", range(3, 9))
def test_four_cards_a_player_and_four_more_never_run_out(players, double_scoop):
    options = {"cards": 4 * players + 4, "double_scoop": double_scoop}
    assert simulate("cookies", players=players, games=50, seed=1, **options).ran_out == 0


def test_the_bound_on_cards_is_tight():
    assert simulate("cookies", players=2, games=300, seed=1, cards=11).ran_out == 0
    short = simulate("cookies", players=2, games=300, seed=1, cards=10)
    # Eight rounds end four all in 70 of 256 ways, and each such game needs a tie-break.
    assert short.ran_out == short.ties == approx(70 / 256, abs=0.06)


def test_the_seed_decides_the_outcome():
    first, again, other = (simulate("cookies", players=4, games=30, seed=s) for s in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize(
    ("game", "options", "option"),
    [
        ("cookie", {}, "game"),
        ("cookies", {"games": 0}, "games"),
        ("cookies", {"players": 9}, "players"),
        ("cookies", {"double_scoop": True}, "players"),
        ("cookies", {"cards": 2}, "cards"),
        ("cookies", {"row": 0}, "row"),
        ("cookies", {"handicap": True}, "handicap"),
        ("cookies", {"speed": 0.3}, "speed"),
        ("cookies", {"little": 3}, "little"),
        ("cookies", {"little": 1, "speed": float("nan")}, "speed"),
        ("cookies", {"mistakes": 1}, "mistakes"),
        ("cookies", {"edition": "pocket", "players": 5}, "players"),
        ("cookies", {"fair": True}, "fair"),
        ("cupcake", {"players": 0}, "players"),
        ("cupcake", {"players": 7}, "players"),
        ("cupcake", {"designs": -1}, "designs"),
        ("cupcake", {"copies": 1}, "copies"),
        ("cupcake", {"cards": 20}, "cards"),
    ],
)
def test_bad_arguments_name_their_option(game, options, option):
    with pytest.raises(InputError) as error:
        simulate(game, **{"players": 2, "games": 1, "seed": 1, **options})
    assert error.value.option == option


@pytest.mark.parametrize("edition", ["full", "pocket"])
def test_the_handicap_evens_a_game_with_a_player_half_as_quick(edition):
    rules = {"players": 2, "games": 600, "seed": 1, "little": 1, "mistakes": 0.05}
    assert simulate("cookies", edition=edition, **rules).wins[0] < 0.03
    assert 0.4 < simulate("cookies", edition=edition, handicap=True, **rules).wins[0] < 0.6


def test_alone_five_right_answers_must_come_before_two_wrong_ones():
    # With one card in the row, an answer is right four times in five.
    outcome = simulate("cookies", players=1, games=2000, seed=1, row=1, mistakes=0.2)
    assert outcome.wins == approx((0.8**5 * (1 + 5 * 0.2),), abs=0.03)


def test_a_team_wins_or_loses_as_one():
    team = {"players": 3, "games": 200, "seed": 1, "together": True}
    assert simulate("cookies", **team).wins == (1, 1, 1)
    (share,) = set(simulate("cookies", mistakes=0.1, **team).wins)
    assert 0.1 < share < 0.5
