"""Where polylines cross, come close to each other, or leave the paper bare."""

from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np

from cardgen.licorice.tangle.spec import HOLE_MARGIN, OWN, SHARED, Floats, Indexes, Points, Spec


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
    runs = np.append(flat[1:], 0) - flat
    runs[per_line - 1 :: per_line] = np.nan  # no segment joins one line to the next
    a, b, offset = runs[pairs[0]], runs[pairs[1]], (flat[pairs[1]] - flat[pairs[0]]).conj()
    along = np.array([(offset * b).imag, (offset * a).imag]) / ((a.conj() * b).imag + 1e-12)
    hit = ((along >= 0) & (along < 1)).all(0)
    crossings = (pairs[:, hit] + along[:, hit]).T
    # The last column of each line's points must not count as near the next line's first.
    index, places = np.arange(len(flat)), crossings.T[..., None]
    within = abs(index - places) <= SHARED * width / step
    within &= index // per_line == places.astype(int) // per_line
    shared = (within[0].take(pairs[0], 1) & within[1].take(pairs[1], 1)).any(0)
    return Contacts(crossings, pairs, shared)


def meetings(a: Points, b: Points) -> tuple[Indexes, Indexes, Points, Points]:
    """Where curves cross, within each batch of two [batch, curve, point] arrays.

    For each crossing: its segment in `a` and in `b`, as flat indexes; its place; and the turn
    from one segment's heading to the other's.
    """

    def parts(curves: Points) -> tuple[Points, Points, Floats, Floats]:
        at = curves.astype(np.complex64).reshape(len(curves), -1)
        runs = np.zeros_like(at)
        runs[:, :-1] = at[:, 1:] - at[:, :-1]
        runs[:, curves.shape[2] - 1 :: curves.shape[2]] = 0  # none joins one curve to the next
        lines = np.stack([-runs.imag, runs.real, -(runs.conj() * at).imag], 1)
        return (
            at.ravel(),
            runs.ravel(),
            lines,
            np.stack([at.real, at.imag, np.ones_like(at.real)], 1),
        )

    (p, u, lines_a, points_a), (q, v, lines_b, points_b) = parts(a), parts(b)
    # Two segments cross if each has an end on either side of the other. Flat arrays are fastest.
    one, other = ((x.mT @ y > 0).ravel() for x, y in ((lines_a, points_b), (points_a, lines_b)))
    row = b[0].size
    hits = (one[:-row] != one[1 : 1 - row]) & (other[:-row] != other[row:])
    m, n = np.divmod(np.flatnonzero(hits), row)
    n += m // a[0].size * row
    turn = u[m].conj() * v[n]
    return m, n, p[m] + u[m] * ((q[n] - p[m]).conj() * v[n]).imag / (turn.imag + 1e-9), turn


def nearness(crossings: Points, density: float) -> Floats:
    """[..., crossing, crossing]: 1 at no distance, and little at an even spread's distance."""
    apart = abs(crossings[..., None] - crossings[..., None, :])
    return np.asarray(np.exp(np.maximum(-1.5 * float(density) * apart**2, -20)))


def lenses(crossings: Floats, per_line: int) -> tuple[Indexes, Indexes]:
    """Pairs of crossings that follow each other on both strands, and so enclose an eye."""
    order = crossings.ravel().argsort().argsort().reshape(crossings.shape)
    order += 2 * (crossings.astype(int) // per_line)  # the next line does not follow on
    first, second = np.nonzero((abs(order[:, None] - order) == 1).all(-1))
    return first, second


@lru_cache(maxsize=8)
def _grid(size: tuple[float, float], pitch: float) -> tuple[Points, Floats]:
    """Points all over a card, and how far each is from the margin."""
    x, y = (np.arange(0, side, pitch) + side % pitch / 2 for side in size)
    walls = np.minimum(np.minimum(x, size[0] - x), np.minimum(y, size[1] - y)[:, None])
    return (x + 1j * y[:, None]).ravel(), walls.ravel() - HOLE_MARGIN


def bare_spots(spec: Spec, discs: Points, pitch: float, least: float) -> tuple[Points, Floats]:
    """Grid points with more than `least` room from the margin and the discs, and that room."""
    spots, walls = _grid(spec.size, pitch)
    room = np.minimum(walls, abs(discs[:, None] - spots).min(0) - spec.radius)
    return spots[room > least], room[room > least]
