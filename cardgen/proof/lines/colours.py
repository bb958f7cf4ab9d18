"""How printed ropes look: a fork's alike, a rainbow's unlike, and high contrast high."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

import numpy as np

from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.proof.lines import matching
from cardgen.proof.lines.beads import EDGE
from cardgen.proof.lines.curves import Floats, Points
from cardgen.proof.lines.limits import at_least
from cardgen.proof.lines.pieces import REACH
from cardgen.proof.lines.scan import Scan

UNLIKE = 40  # of 255, in the mean of red, green or blue
SAME_COLOUR, SAME_PATTERN = 8, 0.08  # of 255; and a share of the dots or dashes in a length
CONTRAST = 7


def _colours_at(scan: Scan, points: Points) -> Floats:
    """Return the colour at each point, as [point, channel]."""
    pixels, (height, width) = scan.pixels(points).ravel(), scan.ink.shape
    rows, columns = pixels.imag.clip(0, height - 1), pixels.real.clip(0, width - 1)
    return np.asarray(scan.pixels_in_colour[rows.astype(int), columns.astype(int), :3], float)


def colours_along(scan: Scan, trail: Points, across: Floats) -> Floats:
    """Return the colours that lie so many millimetres to each side of a trail."""
    return _colours_at(scan, trail + 1j * np.sign(np.gradient(trail)) * across[:, None])


def look(scan: Scan, trail: Points, width: float) -> Floats:
    """Return the mean colour between a rope's outlines."""
    return np.asarray(colours_along(scan, trail, np.linspace(-0.25, 0.25, 7) * width).mean(0))


def faults(scan: Scan, card: Card, level: Level, trails: Mapping[int, Points]) -> Iterator[str]:
    """Yield what is wrong with the colours of the printed ropes, whose `trails` are by index."""
    width = card.line_width
    for fork in (node for node in card.nodes if node.kind == "fork"):
        arms = [look(scan, t, width) for n, t in trails.items() if fork.name in card.ropes[n].ends]
        if arms and np.ptp(arms, axis=0).max() > UNLIKE:
            yield f"the branches of the fork {fork.name} do not look alike"
    if level.rainbow and len(trails) == len(card.ropes):
        styles = [_style(scan, [trails[n] for n in part], width) for part in matching.parts(card)]
        if any(
            abs(colour - other).max() < SAME_COLOUR and abs(m - n) <= SAME_PATTERN * max(m, n, 1)
            for (colour, m), (other, n) in combinations(styles, 2)
        ):
            yield "two of its lines have the same colour and pattern"
    if level.contrast and trails:
        sides = np.array([-0.25, 0.25]) * width
        edges = [np.median(colours_along(scan, trail, sides), 0) for trail in trails.values()]
        ratios = _light(np.array(edges)) / _light(scan.ground)
        least = np.maximum(ratios, 1 / ratios).min()
        yield from at_least("the contrast of the lines with their ground", least, CONTRAST)


def _style(scan: Scan, trails: Sequence[Points], width: float) -> tuple[Floats, float]:
    """Return the colour of some ropes, and how often their middle changes in a width."""
    starts, steps = np.hstack([(trail[:-1], np.diff(trail)) for trail in trails])
    in_view = (abs(steps) < REACH * width) & (steps != 0)
    middles = starts[in_view] + steps[in_view] * np.linspace(0, 1, 12)[:, None]
    changes = np.diff(scan.ink_at(middles) >= EDGE, axis=0).sum()
    across = 1j * width * np.sign(steps[in_view]) * np.linspace(-0.2, 0.2, 7)[:, None, None]
    return _colours_at(scan, middles[::3] + across).mean(0), changes * width / abs(
        steps[in_view]
    ).sum()


def _light(colours: Floats) -> Floats:
    """Return colours' relative luminance, with the flare that WCAG's contrast ratio adds."""
    shares = colours / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ (0.2126, 0.7152, 0.0722) + 0.05)
