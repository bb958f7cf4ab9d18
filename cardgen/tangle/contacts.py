"""Where polylines cross, come close to each other, or leave the paper bare."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from cardgen.tangle.spec import HOLE_MARGIN, OWN, SHARED, Floats, Indexes, Points, Spec


@dataclass(frozen=True)
class Contacts:
    """Places are indexes into all the lines' points, laid end to end; fractions lie between."""

    crossings: Floats  # [crossing, strand]
    pairs: Indexes  # [first or second, pair]: points within reach of each other
    shared: np.ndarray  # for each pair, whether both points belong to one crossing


def squared_distances(a: Points, b: Points) -> np.ndarray:
    """Every distance from `a` to `b`, squared, as one matrix product for speed."""
    left = np.array([a.real, a.imag, a.real**2 + a.imag**2, np.ones(len(a))], np.float32)
    right = np.array([-2 * b.real, -2 * b.imag, np.ones(len(b)), b.real**2 + b.imag**2], np.float32)
    return np.asarray(left.T @ right)


@cache
def _strangers(lines: int, points: int, own: int) -> np.ndarray:
    """Each pair of points once, but for close neighbours along one line."""
    index = np.arange(lines * points, dtype=np.int16)
    other_line = index // points > index[:, None] // points
    return np.asarray(other_line | (index - index[:, None] > own))


def find_contacts(lines: Points, step: float, width: float, reach: float) -> Contacts:
    """`lines` is [line, point], with points `step` apart."""
    flat, per_line = lines.ravel(), lines.shape[1]
    near = squared_distances(flat, flat) < reach**2
    near &= _strangers(len(lines), per_line, int(OWN * width / step))
    pairs = np.array(np.divmod(np.flatnonzero(near), len(flat)))
    runs = np.diff(lines, append=np.nan).ravel()  # no segment joins one line to the next
    a, b, offset = runs[pairs[0]], runs[pairs[1]], (flat[pairs[1]] - flat[pairs[0]]).conj()
    along = np.array([(offset * b).imag, (offset * a).imag]) / ((a.conj() * b).imag + 1e-12)
    hit = ((along >= 0) & (along < 1)).all(0)
    crossings = (pairs[:, hit] + along[:, hit]).T
    # The last column of each line's points must not count as near the next line's first.
    index = np.arange(len(flat))[:, None, None]
    within = abs(index - crossings) <= SHARED * width / step
    within &= index // per_line == crossings.astype(int) // per_line
    same = within[..., 0].astype(np.float32) @ within[..., 1].T.astype(np.float32)
    return Contacts(crossings, pairs, same[pairs[0], pairs[1]] > 0)


def lenses(crossings: Floats, per_line: int) -> tuple[Indexes, Indexes]:
    """Pairs of crossings that follow each other on both strands, and so enclose an eye."""
    order = crossings.ravel().argsort().argsort().reshape(crossings.shape)
    order += 2 * (crossings.astype(int) // per_line)  # the next line does not follow on
    first, second = np.nonzero((abs(order[:, None] - order) == 1).all(-1))
    return first, second


def bare_spots(spec: Spec, discs: Points, pitch: float, least: float) -> tuple[Points, Floats]:
    """Grid points with more than `least` room from the margin and the discs, and that room."""
    width, height = spec.size
    x, y = np.meshgrid(np.arange(0, width, pitch), np.arange(0, height, pitch))
    spots = (x + (width % pitch) / 2 + 1j * (y + (height % pitch) / 2)).ravel()
    walls = np.min([spots.real, spots.imag, width - spots.real, height - spots.imag], axis=0)
    room = np.minimum(walls - HOLE_MARGIN, abs(spots[:, None] - discs).min(1) - spec.radius)
    return spots[room > least], room[room > least]
