"""Draw a card's lines as licorice: outlined ropes that pass over and under each other."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from cardgen.draw.look import Look, lightness, mix
from cardgen.draw.scene import BLACK, WHITE, Group, Node, Outline, Shape, put
from cardgen.licorice.tangle import curves
from cardgen.licorice.tangle.spec import Points
from cardgen.model.card import Card
from cardgen.model.level import Level

_SEVEN = np.linspace(-1, 1, 7)
HALO = 0.4  # the white either side of a solid line where it passes over another
BRIDGE = 1.05  # widths of the upper strand that are drawn again, either side of a crossing


@dataclass(frozen=True)
class Rope:
    edge: str
    core: str
    shine: str | None = None
    shine_width: float = 0.2  # in line widths, as are the dashes
    shadow: str | None = None
    dashes: tuple[float, ...] = ()


def rope_for(level: Level, look: Look) -> Rope:
    if look.ink == "black":
        return black_rope(level.black)
    return coloured_rope(level.colour, look)


def black_rope(style: str) -> Rope:
    return {
        "hollow": Rope(BLACK, WHITE),
        "solid": Rope(BLACK, BLACK),
        "dotted": Rope(BLACK, WHITE, BLACK, 0.2, dashes=(0, 0.8)),
        "dashed": Rope(BLACK, BLACK, WHITE, 0.26, dashes=(0.5, 0.9)),
    }[style]


def coloured_rope(colour: str, look: Look) -> Rope:
    full = look.colour(colour)
    if full == WHITE:  # white has no lighter highlight, so the rope is shaded instead
        shade = mix(WHITE, look.colour("biscuit"), 0.5)
        return Rope(look.dark, shade, WHITE, 0.5, mix(shade, look.dark, 0.2))
    if lightness(full) < 0.25:  # the outline must show, or over and under cannot be told apart
        full = mix(full, WHITE, 0.3)
    return Rope(look.dark, full, mix(full, WHITE, 0.5), 0.19, mix(full, look.dark, 0.3))


def _outline(curve: Points) -> Outline:
    return Outline("M" + "C" * (len(curve) // 3), tuple(curve.view(float).tolist()))


def ropes(card: Card, rope: Rope, special: Mapping[int, Rope] | None = None) -> Group:
    """All of a card's lines. `special` gives some of them, by index, another look."""
    width = card.line_width
    edge = max(0.42 if rope.edge == BLACK else 0.34, 0.14 * width)
    core = width - 2 * edge
    lines = [np.array(line.curve).view(complex)[:, 0] for line in card.lines]
    tables = [curves.measure(line) for line in lines]
    looks = [(special or {}).get(index, rope) for index in range(len(lines))]

    def stretches(index: int, along: float, *reaches: float) -> list[Outline]:
        at, distance = tables[index]
        places = np.interp(along + np.outer(_SEVEN, reaches), distance, at)
        chains = curves.through(curves.evaluate(lines[index], places))
        return [_outline(chain) for chain in chains.T.copy()]

    def stroke(outline: Outline, colour: str, thick: float) -> Shape:
        return Shape(outline, None, colour, thick, round_ends=False)

    def shine(outline: Outline, look: Rope, start: float) -> list[Node]:
        if not look.shine:
            return []
        thick, dashes = look.shine_width * width, tuple(n * width for n in look.dashes)
        # Light comes from the top left; dashes stay in the middle.
        offset = 0 if dashes else -min(0.34 * (core - thick), 0.09 * width)
        return [put(Shape(outline, None, look.shine, thick, dashes, start), offset, offset)]

    nodes: list[Node] = []
    for line, look in zip(lines, looks, strict=True):
        whole = _outline(line)
        nodes += [stroke(whole, look.edge, width), stroke(whole, look.core, core)]
        nodes += shine(whole, look, 0)
    for crossing in card.crossings:
        if shadow := looks[crossing.under[0]].shadow:
            nodes.append(stroke(stretches(*crossing.under, 0.72 * width)[0], shadow, core))
    for crossing in card.crossings:
        (index, along), reach = crossing.over, BRIDGE * width
        look = looks[index]
        # The inside runs on a little further than the edge, to hide the seam.
        outer, inner, lit = stretches(index, along, reach, reach + 0.12, reach + 0.4)
        if look.core == look.edge:
            nodes += [stroke(outer, WHITE, width + 2 * HALO), stroke(inner, look.edge, width)]
        else:
            nodes += [stroke(outer, look.edge, width), stroke(inner, look.core, core)]
        nodes += shine(lit, look, along - reach - 0.4)
    return Group(nodes)
