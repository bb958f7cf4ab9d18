"""The colours of printed ropes: those of a fork look alike, and high contrast is high."""

from collections.abc import Iterator, Mapping

import numpy as np

from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.proof.lines.curves import Floats, Points
from cardgen.proof.lines.limits import at_least
from cardgen.proof.lines.scan import Scan

UNLIKE = 40  # of 255, in the mean of red, green or blue
CONTRAST = 7


def colours_along(scan: Scan, trail: Points, across: Floats) -> Floats:
    """[point, channel]: the colours so many millimetres to each side of a trail."""
    points = scan.pixels(trail + 1j * np.sign(np.gradient(trail)) * across[:, None]).ravel()
    rows, columns = points.imag.astype(int), points.real.astype(int)
    return np.asarray(scan.pixels_in_colour[rows, columns, :3], float)


def look(scan: Scan, trail: Points, width: float) -> Floats:
    """The mean colour between a rope's outlines."""
    return np.asarray(colours_along(scan, trail, np.linspace(-0.25, 0.25, 7) * width).mean(0))


def faults(scan: Scan, card: Card, level: Level, trails: Mapping[int, Points]) -> Iterator[str]:
    """`trails` are the printed ropes, by their index."""
    width = card.line_width
    for fork in (node for node in card.nodes if node.kind == "fork"):
        arms = [look(scan, t, width) for n, t in trails.items() if fork.name in card.ropes[n].ends]
        if arms and np.ptp(arms, axis=0).max() > UNLIKE:
            yield f"the branches of the fork {fork.name} do not look alike"
    if level.contrast and trails:
        sides = np.array([-0.38, 0.38]) * width
        edges = [np.median(colours_along(scan, trail, sides), 0) for trail in trails.values()]
        ratios = _light(np.array(edges)) / _light(scan.ground)
        least = np.maximum(ratios, 1 / ratios).min()
        yield from at_least("the contrast of the lines with their ground", least, CONTRAST)


def _light(colours: Floats) -> Floats:
    """Relative luminance, with the flare that WCAG's contrast ratio adds."""
    shares = colours / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return np.asarray(linear @ (0.2126, 0.7152, 0.0722) + 0.05)
