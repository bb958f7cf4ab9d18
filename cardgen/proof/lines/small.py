"""Solve a card that is drawn smaller, with one line lit, from its ink alone."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from cardgen.model.card import Card
from cardgen.model.record import Place
from cardgen.proof.lines import colours, follower
from cardgen.proof.lines.curves import Floats, UnmeasurableError
from cardgen.proof.lines.scan import CLOSE, Scan
from cardgen.proof.raster import FINE, POINTS, Raster


@dataclass(frozen=True)
class Solved:
    """What was read from a small card: its partners, and the ends of its lit line."""

    partners: dict[str, str]  # a dessert whose line leads to none, or to several, is left out
    lit: frozenset[str]  # the desserts at the ends of the one line that stands out, if one does


def solve_small(page: Any, card: Card, x: float, y: float, scale: float) -> Solved:
    """Follow a small card whose top-left is at `x` and `y` mm on pdfium's `page`."""
    (across, down), (width, height) = page.get_size(), card.size
    left, top = x * POINTS, y * POINTS
    right, bottom = left + width * scale * POINTS, top + height * scale * POINTS
    if min(left, top, across - right, down - bottom) < 0:
        return Solved({}, frozenset())
    # A point to spare: pixels that the image lacked would be taken for black ink.
    crop = left, max(down - bottom - 1, 0), max(across - right - 1, 0), top
    for fine in FINE, CLOSE:
        image = page.render(fine / scale / POINTS, crop=crop, rev_byteorder=True).to_pil()
        solved = _solve(Raster(image, complex(fine, fine)), card)
        if solved.lit and len(solved.partners) == len(card.discs):
            break
    return solved


def _solve(raster: Raster, card: Card) -> Solved:
    """Read from a card's pixels which desserts are partners, and which line is lit."""
    scan = Scan.of(raster, Place(1, 0, 0, 0), card.size, card.discs)
    try:
        graph = follower.read(scan, follower.Briefing.of(card))
    except UnmeasurableError:
        return Solved({}, frozenset())
    partners = {a: others[0] for a, others in graph.reachable().items() if len(others) == 1}
    looks = {
        spot.name: colours.look(scan, trail, card.line_width)
        for ends, trail in graph.ropes
        for spot in ends
        if spot.name in partners and len(trail) > 1
    }
    return Solved(partners, _lit(looks))


def _lit(looks: dict[str, Floats]) -> frozenset[str]:
    """Return the ends whose line's colour is unlike the palest, if there are just two."""
    palest = max(looks.values(), key=np.sum, default=np.zeros(3))
    lit = frozenset(
        name for name, look in looks.items() if abs(look - palest).max() > colours.UNLIKE
    )
    return lit if len(lit) == 2 else frozenset()
