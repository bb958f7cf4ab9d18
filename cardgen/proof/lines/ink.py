"""What is printed is what is recorded: every rope is whole, and there is no other ink."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from cardgen.model.card import Card
from cardgen.proof.lines.beads import EDGE
from cardgen.proof.lines.curves import STEP, Indices, Points, Samples, circles
from cardgen.proof.lines.limits import BORDER, FOOT, where
from cardgen.proof.lines.scan import Scan

OUTLINE = 0.41  # widths from a rope's middle
UNDERPASS = 0.75  # mm either side of an upper strand in which the lower one may vanish
EDGELESS = {"fork": 0.65, "tip": 0.9}  # widths from it in which edges merge, or are bitten off
STRAY = 118  # ink, of 255
BLOT, BLOT_LENGTH = (
    90,
    2.0,
)  # ink above its rope's usual, for more widths than a dash is long
_CELL = 3  # pixels: stray ink is looked for in squares this big


def breaks(scan: Scan, card: Card, samples: Samples) -> Iterator[str]:
    """Yield where an edge of a rope is missing, other than where it passes under something."""
    width = card.line_width
    outward = (samples.headings[:, None] * (1j, -1j)).ravel()
    edges = np.repeat(samples.points, 2) + OUTLINE * width * outward
    missing = np.flatnonzero(scan.ink_at(edges) < EDGE)
    for nudge in (-0.1, 0.1):
        missing = missing[scan.ink_at(edges[missing] + nudge * outward[missing]) < EDGE]
    excused = [(at, radius + 0.6) for at, radius in zip(*circles(card), strict=True)]
    excused += [(complex(n.x, n.y), EDGELESS[n.kind] * width) for n in card.nodes if not n.r]
    centres, radii = zip(*excused, strict=True)
    missing = missing[(abs(edges[missing, None] - centres) > radii).all(1)]
    if card.crossings:
        missing = np.delete(missing, _beneath(card, samples, missing // 2, edges[missing]))
    if len(missing):
        first = missing[0] // 2
        ends, at = card.ropes[samples.line[first]].ends, samples.points[first]
        what = "the line from {} to {}".format(*ends) if ends else "a loop"
        yield f"{what} is broken at {where(at)}"


def _beneath(card: Card, samples: Samples, index: Indices, edges: Points) -> Indices:
    """Return those of these samples whose edges are hidden by a strand that passes over."""
    reach = 2 * card.line_width
    over, over_at, under, under_at = np.array([c.over + c.under for c in card.crossings]).T
    which, crossing = np.nonzero(
        (samples.line[index, None] == under) & (abs(samples.along[index, None] - under_at) < reach)
    )
    first, stop = (np.searchsorted(samples.line, over + n)[:, None] for n in (0, 1))
    step = samples.lengths[over.astype(int), None] / (stop - first - 1)
    stretch = (over_at[:, None] + np.arange(-reach, reach, STEP)).clip(0, None) / step
    above = samples.points[np.minimum(first + stretch.round(), stop - 1).astype(int)]
    distance = abs(edges[which, None] - above[crossing]).min(1)
    return np.asarray(which[distance < card.line_width / 2 + UNDERPASS])


def blots(scan: Scan, card: Card, samples: Samples) -> Iterator[str]:
    """Yield where a rope is inked over, which shows as a stretch far darker than the rest."""
    across = np.array([[-0.2j], [0], [0.2j]]) * card.line_width
    core = scan.ink_at(samples.points + across * samples.headings)
    run = np.ones(round(BLOT_LENGTH * card.line_width / STEP))
    for span in map(samples.span, range(len(card.ropes))):
        means = np.sort(core[:, span].mean(0))
        dark = core[:, span].min(0) > means[len(means) // 2] + BLOT
        if dark.sum() >= len(run):
            for at, radius in zip(*circles(card), strict=True):
                dark &= abs(samples.points[span] - at) > radius
            for start in np.flatnonzero(np.convolve(dark, run, "valid") == len(run))[:1]:
                yield f"a line is inked over at {where(samples.points[span][start])}"


def strays(scan: Scan, card: Card, samples: Samples) -> Iterator[str]:
    """Yield a place, away from all that is recorded, with ink that could pass for a line."""
    inked = np.asarray(Image.fromarray(scan.ink).reduce(_CELL)) > STRAY
    columns = inked.shape[1]

    def cells(points: Points) -> Indices:
        at = scan.pixels(points) / _CELL
        return np.asarray(at.imag.astype(np.int32) * columns + at.real.astype(np.int32))

    reach = card.line_width / 2 + 0.35
    across = 1j * np.linspace(-reach, reach, int(8 * reach) + 2, dtype=np.float32)[:, None]
    points, headings = samples.points.astype(np.complex64), samples.headings.astype(np.complex64)
    inked.put(cells(points + headings * across), False, mode="clip")
    row, column = np.divmod(np.flatnonzero(inked), columns)
    left = scan.millimetres(_CELL * (column + 0.5 + 1j * (row + 0.5)))
    (width, height), margin = card.size, _CELL / scan.scale.real / 2
    left = left[(abs(left.real - width / 2) < width / 2 - BORDER - margin)]
    left = left[(left.imag > BORDER + margin) & (left.imag < height - FOOT - margin)]
    for at, radius in zip(*circles(card), strict=True):
        # A rope's edges run on past its recorded end, until they meet the curve of the rim.
        left = left[abs(left - at) > np.hypot(radius, card.line_width / 2) + 0.35]
    if len(left) > 3:
        yield f"there is ink that belongs to no line or dessert at {where(left[len(left) // 2])}"
