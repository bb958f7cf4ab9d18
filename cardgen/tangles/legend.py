"""A small picture of each twist, drawn as a card draws it."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, put
from cardgen.model import card
from cardgen.model.level import TWISTS, Level
from cardgen.tangles import styles
from cardgen.tangles.ropes import ropes

SIZE = (50.0, 28.0)
ASPECT = SIZE[1] / SIZE[0]
WIDTH, RADIUS = 2.6, 4.6
_START, _END = 6 + 14j, 44 + 14j


def twists_of(levels: Iterable[Level]) -> list[str]:
    """Return the twists that any of these levels has."""
    found = {twist for level in levels for twist in level.twists}
    return [twist for twist in TWISTS if twist in found]


def _strand(ends: str, *stops: tuple[complex, float]) -> card.Strand:
    """Return a strand through each place, at its heading in degrees."""
    points = [stops[0][0]]
    for (a, leaving), (b, arriving) in pairwise(stops):
        pull = abs(b - a) / 2.8 * np.exp(1j * np.radians([leaving, arriving]))
        points += [a + pull[0], b - pull[1], b]
    return card.Strand(tuple(ends.split()), tuple((p.real, p.imag) for p in map(complex, points)))


def _sample(twist: str) -> tuple[card.Card, int]:
    """Return a tiny card that shows one twist, and how many of its first strands are the way
    through.
    """
    nodes: tuple[card.Node, ...] = ()
    covers: tuple[card.Cover, ...] = ()
    crossings: tuple[card.Crossing, ...] = ()
    if twist == "forks":
        nodes = card.Node("f", "fork", 19, 14), card.Node("t", "tip", 34, 4.5)
        strands = [
            _strand("a f", (_START, 0), (19 + 14j, 0)),
            _strand("f b", (19 + 14j, 60), (30 + 22.5j, 0), (_END, -45)),
            _strand("f t", (19 + 14j, -60), (34 + 4.5j, 0)),
        ]
    elif twist == "portals":
        nodes = (
            card.Node("p", "portal", 20, 7, "q", 4.6, "star"),
            card.Node("q", "portal", 30, 21, "p", 4.6, "star"),
        )
        strands = [
            _strand("a p", (_START, -40), (20 + 7j, 0)),
            _strand("q b", (30 + 21j, 0), (_END, -40)),
        ]
    elif twist == "covers":
        covers = (card.Cover(25, 14, 6.5),)
        strands = [_strand("a b", (_START, 0), (_END, 0))]
        strands.append(_strand("c d", (21 + 0j, 74), (29 + 28j, 74)))
    else:
        nodes = card.Node("s", "tip", 15, 4.5), card.Node("t", "tip", 35, 23.5)
        strands = [_strand("a b", (_START, 0), (_END, 0))]
        strands.append(_strand("s t", (15 + 4.5j, 0), (25 + 14j, 90), (35 + 23.5j, 0)))
        crossings = (card.Crossing((0, 19.0), (1, 15.1)),)
    discs = tuple(card.Disc(name, 0, 0, RADIUS) for name in "abcd")
    sample = card.Card("", "", SIZE, WIDTH, discs, (), crossings, 0, nodes, tuple(strands), covers)
    return sample, 1 + (twist in ("forks", "portals"))


def picture(twist: str, look: Look, width: float) -> Group:
    """Draw a twist, `width` by `width * ASPECT` from the origin, with the line to follow lit."""
    (sample, way), ground = _sample(twist), look.ground("cream")
    edge = outlines.box(0, 0, *SIZE, 3)
    special = dict.fromkeys(range(way), styles.lit_rope(look))
    nodes: list[Node] = [
        Shape(edge, ground),
        Group([ropes(sample, styles.hollow_rope(look), special, ground)], clip=edge),
    ]
    if twist == "portals":
        leap = outlines.polyline(23.3 + 11.6j, 26.7 + 16.4j)
        nodes.append(Shape(leap, None, look.dark, 0.7, (0, 1.45)))
    for tip in (complex(node.x, node.y) for node in sample.nodes if node.kind == "tip"):
        at = tip + (3.4 if tip.real > SIZE[0] / 2 else -3.4)
        cross = outlines.polyline(at - 1.4 - 1.4j, at + 1.4 + 1.4j)
        cross += outlines.polyline(at - 1.4 + 1.4j, at + 1.4 - 1.4j)
        nodes.append(look.outlined(cross, None, 0.8))
    for picture, at in zip(look.theme.pictures, (_START, _END), strict=False):
        nodes.append(look.disc(picture, at.real, at.imag, RADIUS))
    return put([*nodes, look.outlined(edge, None, 0.35)], 0, 0, width / SIZE[0])
