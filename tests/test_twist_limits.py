"""Each limit of a twist, on cards that are built from straight strands to keep it or break it."""

from cmath import rect
from math import radians

import numpy as np
import pytest
from msgspec.structs import replace

from cardgen.model.card import Card, Cover, Disc, Line, Node, Strand
from cardgen.proof.lines import forks, twists
from cardgen.proof.lines.curves import sample
from cardgen.tangles.levels.files import named

MIDDLE, RIM = 100 + 100j, 5


def towards(degrees, distance, start=MIDDLE):
    return start + rect(distance, radians(degrees))


def curve(*corners):
    points = [corners[0]]
    for end in corners[1:]:
        points += np.linspace(points[-1], end, 4)[1:].tolist()
    return tuple((point.real, point.imag) for point in points)


class Built:
    """A card with lines 2 mm wide."""

    def __init__(self):
        self.discs, self.lines, self.nodes, self.strands, self.covers = [], [], [], [], []

    def dessert(self, end, before):
        at = end + RIM * (end - before) / abs(end - before)
        self.discs.append(Disc(f"d{len(self.discs)}", at.real, at.imag, RIM))
        return self.discs[-1].name

    def node(self, name, kind, at, **more):
        self.nodes.append(Node(name, kind, at.real, at.imag, **more))
        return name

    def line(self, *corners):
        ends = self.dessert(*corners[:2]), self.dessert(*corners[:-3:-1])
        self.lines.append(Line(ends, curve(*corners)))
        self.strands.append(Strand(ends, curve(*corners)))
        return self

    def forked(self, back=180, on=60, false=300, length=30):
        a, b, tip = towards(back, 40), towards(on, 40), towards(false, length)
        first, last = self.line(a, MIDDLE, b).strands.pop().ends
        self.strands += [
            Strand((first, self.node("f1", "fork", MIDDLE)), curve(a, MIDDLE)),
            Strand(("f1", last), curve(MIDDLE, b)),
            Strand(("f1", self.node("t1", "tip", tip)), curve(MIDDLE, tip)),
        ]
        return self

    def portals(self, marks=("star", "moon"), apart=40, radius=4):
        for n, mark in enumerate(marks):
            for side, other in ((0, 1), (1, 0)):
                at = complex(30 + apart * side, 30 + 20 * n)
                self.node(f"p{n}{side}", "portal", at, twin=f"p{n}{other}", r=radius, mark=mark)
        return self.line(20 + 150j, 150 + 150j)

    def covered(self, *headings):
        self.covers.append(Cover(MIDDLE.real, MIDDLE.imag, 7))
        for degrees in headings:
            self.line(towards(degrees, -50.1), towards(degrees, 50))
        return self

    @property
    def card(self):
        plain = Card("x", "easy", (200, 200), 2, (*self.discs,), (*self.lines,), (), 0)
        graph = {"nodes": self.nodes, "strands": self.strands, "covers": self.covers}
        return replace(plain, **{key: tuple(parts) for key, parts in graph.items()})

    def breaches(self, **wanted):
        kinds = [node.kind for node in self.nodes]
        counts = {"forks": kinds.count("fork"), "portals": kinds.count("portal") // 2}
        level = replace(named("easy"), **{**counts, "covers": len(self.covers), **wanted})
        return "\n".join(twists.breaches(self.card, level, sample(self.card)))


def test_twists_that_keep_every_limit():
    for built in Built().forked(), Built().portals(), Built().covered(0, 80):
        assert built.breaches() == ""


def with_no_false_branch():
    built = Built().forked()
    del built.strands[-1], built.nodes[-1]
    return built


BESIDE_TIP = towards(300, 34)
# fmt: off
BREACHES = {
    "the angle between a fork's branches is 40": Built().forked(on=20, false=-20),
    "a fork's lean to one end is 60": Built().forked(false=330),
    "share of its line's length is 0.15": Built().forked(length=12),
    "from a fork to a crossing is 2.5": Built().forked().line(95 + 80j, 95 + 120j),
    "the fork f1 is not a dead end": with_no_false_branch(),
    "the bare paper round a tip is 1.5":
        Built().forked().line(towards(30, -15, BESIDE_TIP), towards(30, 15, BESIDE_TIP)),
    "only one pair of portals": Built().portals(marks=["star"]),
    "the width of a portal is 5 mm": Built().portals(radius=2.5),
    "between twin portals is 20 mm": Built().portals(apart=20),
    "pair them wrongly": Built().portals(marks=["star", "star"]),
    "the paper beside a portal or cover is 1 mm": Built().portals(radius=9.5),
    "the number of lines under a cover is 1": Built().covered(0),
    "a cover's wrong way out is 30": Built().covered(0, 60),
    "the turn of a line under a cover is 14":
        Built().covered(90).line(50 + 100j, MIDDLE, towards(14, 50)),
    "the angle to a cover's way out is 2":
        Built().covered(90).line(50 + 100j, MIDDLE, towards(44, 50)),
    "a line brushes a cover": Built().covered(0, 90).line(50 + 108j, 150 + 108j),
    "from a cover to a crossing is 0.5":
        Built().covered(0).line(towards(35, -40, MIDDLE + 8), towards(35, 40, MIDDLE + 8)),
}
# fmt: on


@pytest.mark.parametrize("breach", BREACHES)
def test_each_limit_rejects_a_card(breach):
    assert breach in BREACHES[breach].breaches()


@pytest.mark.parametrize("twist", ["forks", "portals", "covers", "decoys"])
def test_a_card_has_as_many_of_each_twist_as_its_level(twist):
    assert f"{twist}, not 3" in Built().forked().breaches(**{twist: 3})


def balance(*arms):
    """Of 48 cards, whose forks have these directions in turn: back, on and false."""
    cards = [Built().forked(*each).card for each in arms] * (48 // len(arms))
    return " ".join(forks.balance_faults(cards))


def test_forks_that_differ_only_by_chance_are_in_balance():
    assert balance((180, 60, 312), (180, 300, 48), (180, 60, 288), (180, 300, 72)) == ""


@pytest.mark.parametrize(
    ("arms", "fault"),
    [
        ([(180, 60, 312), (180, 300, 48)], "its forks face one end"),
        ([(180, 45, 292), (180, 315, 68)], "the straighter branch tells"),
    ],
)
def test_a_deck_whose_forks_give_the_way_away(arms, fault):
    found = balance(*arms)
    assert fault in found and found.count("out of balance") == 1
