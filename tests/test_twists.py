"""Growing and drawing twists, helps and tracks."""

from collections import Counter
from itertools import combinations
from pathlib import Path

import networkx as nx
import numpy as np
import pytest
from msgspec.structs import replace
from support import make

from cardgen.proof.lines.geometry import breaches
from cardgen.tangles import graph, likeness, score
from cardgen.tangles.cards import Order, grow_card, grow_cards
from cardgen.tangles.fitting import POKER, Frame, card_for, for_frame, named_card, spec_for
from cardgen.tangles.grower import Grower
from cardgen.tangles.growth.ring import choose_pairing
from cardgen.tangles.levels.files import from_table, named, off_the_dial
from cardgen.workers import Workers

MINI, TAROT, JUMBO = map(named_card, ("mini", "tarot", "jumbo"))


def grown(level, frame=None, number=0):
    frame = frame or Frame(card_for([level]))
    return grow_card(Order(f"card-{number}", for_frame(level, frame), frame, 1))


@pytest.mark.parametrize("ink", ["colour", "black"])
def test_every_level_off_the_dial_is_printed_and_proved(ink):
    names = [level.name for level in off_the_dial()]
    assert set(names) == {"toddler", "bold", "maze", "portals", "hidden", "fiendish"}
    options = "--cards", 1, "--only", "cards", "--ink", ink, "--seed", 1
    made = make("cookies", "--level", ",".join(names), *options)
    cards = {card["level"]: card for card in made.pieces("licorice")}
    kinds = Counter(node["kind"] for node in cards["fiendish"]["nodes"])
    assert kinds == {"fork": 2, "portal": 4, "tip": 4}
    assert (len(cards["hidden"]["covers"]), cards["toddler"].get("crossings", [])) == (2, [])
    assert "strands" not in cards["bold"]
    assert len({level["mark"] for level in made.record["levels"]}) == 6


def test_the_matching_is_the_connected_parts_of_the_graph():
    card = grown(named("fiendish"))
    whole = graph.graph_of(card.discs, card.nodes, card.ropes)
    parts = [part & card.partners.keys() for part in nx.connected_components(whole)]
    assert sorted(map(sorted, parts)) == [[], *sorted(sorted(line.ends) for line in card.lines)]
    routes = set().union(*(graph.ropes_along(card, dessert) for dessert in card.partners))
    others = [rope.ends for n, rope in enumerate(card.ropes) if n not in routes]
    assert sorted(a[0] + b[0] for a, b in others) == ["ft", "ft", "tt"]


@pytest.mark.parametrize(
    ("twists", "desserts"),
    [
        ({"forks": 2, "covers": 1}, 4),
        ({"portals": 2, "decoys": 1}, 8),
        ({"forks": 1, "crossings": 0}, 6),
    ],
)
def test_twists_combine_on_a_card_with_room_for_them(twists, desserts):
    level = from_table({"like": "easy"} | twists, "own")
    frame = Frame(card_for([level], desserts), desserts)
    assert list(breaches(grown(level, frame), for_frame(level, frame))) == []


def test_a_level_gets_the_smallest_card_that_holds_it():
    crowded = from_table({"like": "difficult", "forks": 3, "portals": 2}, "own")
    small = from_table({"like": "easy", "card": "mini"}, "own")
    levels = named("maze"), named("toddler"), crowded, small
    assert [card_for([level]) for level in levels] == [POKER, JUMBO, TAROT, MINI]


@pytest.mark.parametrize(
    ("name", "lines", "size"),
    [
        ("toddler", 5, (123, 210)),
        ("starter", 10, (260, 140)),
        ("easy", 2, (124, 122)),
        ("difficult", 10, (190, 200)),
        ("maze", 3, (180, 100)),
    ],
)
def test_a_track_runs_from_left_to_right(name, lines, size):
    frame = Frame(size, 2 * lines, track=True)
    card = grown(named(name), frame)
    left = {disc.name: disc.x < size[0] / 4 for disc in card.discs}
    assert [(left[line.ends[0]], left[line.ends[1]]) for line in card.lines] == [
        (True, False)
    ] * lines
    assert list(breaches(card, for_frame(named(name), frame))) == []


@pytest.mark.parametrize("lines", [2, 4, 8])
def test_going_straight_across_a_track_is_no_better_than_a_guess(lines):
    frame, rng = Frame((190, 200), 2 * lines, track=True), np.random.default_rng(1)
    spec = spec_for(for_frame(named("easy"), frame), frame)
    straight = [b - a == lines for _ in range(100) for a, b in choose_pairing(spec, rng)]
    assert 0 < np.mean(straight) < 1 / lines + 0.1


def test_light_lines_on_a_dark_ground_are_printed_as_asked():
    Path("night.toml").write_text('like = "easy"\ncolour = "#ffff00"\nground = "#000000"')
    made = make("cookies", "--level", "night.toml", "--cards", 1, "--only", "cards", "--seed", 1)
    colours = Counter(made.side(made.pieces("licorice")[0]).get_flattened_data())
    assert {colour for colour, _ in colours.most_common(3)} >= {(0, 0, 0), (255, 255, 0)}


def deck(name, rerolled=(), varied=True):
    orders = [Order(str(n), named(name), Frame(), 1, int(n in rerolled)) for n in range(17)]
    grower = Grower(orders, Workers(), varied)
    grower.pairs = dict.fromkeys(grower.orders, (("a", "b"), ("c", "d"), ("e", "f")))
    return grower


def test_no_two_cards_of_a_deck_are_alike():
    def closest(cards):
        pairs = combinations(map(likeness.shape, cards), 2)
        return min(likeness.distance(one, [other]) for one, other in pairs)

    plain, varied = (
        list(deck("starter", varied=False).on_demand().values()),
        list(deck("starter").on_demand().values()),
    )
    assert closest(plain) < 0.07 < 0.09 < closest(varied)
    # A preview shows the deck's own card, and drawing one card again changes no other.
    changed = next(n for n, card in enumerate(varied) if card != plain[n])
    assert deck("starter").card(str(changed)) == varied[changed]
    again = deck("starter", rerolled=range(changed)).on_demand().values()
    assert [a == b for a, b in zip(again, varied, strict=True)] == [n >= changed for n in range(17)]


@pytest.mark.parametrize(
    ("name", "frame"),
    [
        ("easy", Frame()),
        ("fiendish", Frame(JUMBO)),
        ("difficult", Frame((190, 200), 12, track=True)),
    ],
)
def test_a_card_is_the_same_in_any_batch(name, frame):
    orders = [Order(str(n), for_frame(named(name), frame), frame, 1) for n in range(4)]
    assert grow_cards(orders) == grow_cards(orders[::-1])[::-1] == [*map(grow_card, orders)]


def test_the_score_describes_one_question():
    def measured(level, desserts=6):
        cards = (grown(level, Frame(POKER, desserts), number) for number in range(2))
        return np.mean([card.difficulty for card in cards])

    level = replace(named("5"), width=1.9, crossings=(10, 11))
    usual = measured(level)
    assert measured(level, 4) > usual > measured(level, 8)
    assert measured(replace(level, width=1.5, angle=45)) > 1.1 * usual
    for twist in ("forks", "portals", "covers", "decoys"):
        assert measured(replace(level, **{twist: 2 if twist == "portals" else 1})) > usual
    assert score.typical(level) == pytest.approx(usual, rel=0.1)
