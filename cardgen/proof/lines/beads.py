"""Find the middles of printed ropes, from the ink alone.

A rope is two edges, one line width apart, with ink inside each and none outside. Every edge on the
card is tried as one of the two. Lengths are in pixels, and points are complex numbers.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.proof.lines.curves import Points
from cardgen.proof.lines.scan import Levels, levels_at

EDGE = 128  # ink, of 255
CELL = 0.5  # widths: there is at most one bead in a square this big
ALONG = 0.22  # widths: both edges must run on this far each way, as those of a dot or dash do not
PARALLEL = 0.96  # the cosine between the two
_AROUND = np.add.outer(np.arange(-1, 2), 1j * np.arange(-1, 2)).ravel().astype(np.complex64)
_SOBEL = _AROUND * np.where(abs(_AROUND) == 1, 2, 1).astype(np.float32)


class FoundBeads(NamedTuple):
    """Points in the middle of printed ropes, with the rope's direction at each."""

    at: Points
    axis: Points  # the rope's direction there, one way or the other
    votes: NDArray[np.intp]


def find(ink: Levels, width: float) -> FoundBeads:
    """Find beads: points midway between two edges of ink that lie one rope's width apart."""
    pitch = max(2, round(width / 4))
    x, y = _edges_in_rows(ink, pitch)
    down, across = _edges_in_rows(ink.T, pitch)
    edges = np.concatenate([x + 1j * y, across + 1j * down], dtype=np.complex64)
    inward = _uphill(ink, edges)
    play = max(1, width / 16)
    along = ALONG * width * np.array([-1j, 1j], np.complex64)
    inside = np.array([[0.6], [1.4]], np.float32) * play

    def inked(offsets: Points) -> NDArray[np.bool_]:
        return levels_at(ink, edges + np.multiply.outer(offsets, inward)) >= EDGE

    fits = inked(width - inside[:, 0]).any(0) & ~inked(np.array(width + 1.2 * play, np.float32))
    edges, inward = edges[fits], inward[fits]
    back = _uphill(ink, edges + width * inward)
    fits = (back * inward.conj()).real < -PARALLEL
    edges, inward = edges[fits], np.sign(inward - back)[fits]
    run_on = inked(np.hstack([inside + along, width - inside + along]))
    fits = np.all(run_on.any(0), axis=0)
    edges, inward = edges[fits], inward[fits]
    return _gathered(edges + width / 2 * inward, 1j * inward, CELL * width)


def _edges_in_rows(ink: Levels, pitch: int) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the x and y of each change between ground and ink, along rows `pitch` apart."""
    rows = np.ascontiguousarray(ink[::pitch])
    inked = rows.ravel() >= EDGE
    found = np.flatnonzero(inked[1:] != inked[:-1])
    before, after = rows.ravel()[found].astype(float), rows.ravel()[found + 1]
    row, column = np.divmod(found, rows.shape[1])
    return column + 0.5 + (EDGE - before) / (after - before), row * pitch + 0.5


def _uphill(ink: Levels, points: Points) -> Points:
    """Return the direction in which the ink gets darker at each point."""
    return np.asarray(np.sign(_SOBEL @ levels_at(ink, points + _AROUND[:, None])))


def _gathered(middles: Points, axes: Points, cell: float) -> FoundBeads:
    """Merge the middles in each cell into one bead, if their directions agree."""
    cells = (middles.imag / cell).astype(np.intp) * 4096 + (middles.real / cell).astype(np.intp)
    _, bead, votes = np.unique(cells, return_inverse=True, return_counts=True)

    def mean(values: Points) -> Points:
        return np.asarray(
            (np.bincount(bead, values.real) + 1j * np.bincount(bead, values.imag)) / votes
        )

    # Squared, a direction and its opposite are the same.
    at, squared = mean(middles), mean(axes**2)
    agreed = (abs(squared) > 0.85) & (votes > 1)
    return FoundBeads(at[agreed], np.sqrt(np.sign(squared[agreed])), votes[agreed])
