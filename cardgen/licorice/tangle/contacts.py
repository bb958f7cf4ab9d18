"""Where polylines cross, come close to each other, or leave the paper bare."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cardgen.licorice.tangle.net import Beads
from cardgen.licorice.tangle.spec import HOLE_MARGIN, OWN, SHARED, Floats, Indexes, Points, Spec

_FEW, _BLOCK = 500, 4


@dataclass(frozen=True)
class Contacts:
    """Places are indexes into all the lines' points, laid end to end; fractions lie between."""

    crossings: Floats  # [crossing, strand]
    pairs: Indexes  # [first or second, pair]: points within reach, but not of one crossing
    walked: Floats  # [strand, crossing, point]: how far along the rope from there


def squared_distances(a: Points, b: Points) -> np.ndarray:
    """Every distance from `a` to `b`, squared, as one matrix product for speed."""
    left = np.array([a.real, a.imag, a.real**2 + a.imag**2, np.ones(len(a))], np.float32)
    right = np.array([-2 * b.real, -2 * b.imag, np.ones(len(b)), b.real**2 + b.imag**2], np.float32)
    return np.asarray(left.T @ right)


def _unravel(flat: Indexes, row: int) -> tuple[Indexes, Indexes]:
    rows = flat // row
    return rows, flat - rows * row


def cells(table: NDArray[np.bool]) -> tuple[Indexes, Indexes]:
    """As `np.nonzero`, and several times as fast."""
    return _unravel(table.ravel().nonzero()[0], table.shape[1])


def _near(points: Points, reach: float) -> tuple[Indexes, Indexes]:
    """Pairs of points within reach. Many points are first sifted in blocks."""
    if len(points) < _FEW:
        return cells(squared_distances(points, points) < reach**2)
    blocks = np.append(points, np.full(-len(points) % _BLOCK, points[-1])).reshape(-1, _BLOCK)
    middles = blocks.mean(1)
    sizes = abs(blocks - middles[:, None]).max(1).astype(np.float32)  # a block may span two ropes
    a, b = cells(squared_distances(middles, middles) < np.square(sizes + (sizes + reach)[:, None]))
    a, b = a[b >= a], b[b >= a]
    pair, within = cells((abs(blocks[a, :, None] - blocks[b, None]) < reach).reshape(len(a), -1))
    i, j = np.array([a[pair], b[pair]]) * _BLOCK + _unravel(within, _BLOCK)
    real = np.maximum(i, j) < len(points)
    return i[real], j[real]


def find_contacts(points: Points, beads: Beads, width: float, reach: float) -> Contacts:
    (i, j), along = _near(points, reach), beads.along
    strangers = (along[j] - along[i] > OWN * width) & (beads.fork[i] != beads.fork[j])
    i, j = pairs = np.array([i[strangers], j[strangers]])
    runs = points[beads.next] - points
    runs[beads.last] = np.nan  # no segment joins one rope to the next
    a, b, offset = runs[i], runs[j], (points[j] - points[i]).conj()
    shares = np.array([offset * b, offset * a]).imag / ((a.conj() * b).imag + 1e-12)
    hit = (shares >= 0) & (shares < 1)
    crossings = (pairs + shares).compress(hit[0] & hit[1], 1)
    walked = abs(along - beads.at(along, crossings)[..., None])
    within = walked <= SHARED * width
    shared = (within[0].take(i, 1) & within[1].take(j, 1)).any(0)
    return Contacts(crossings.T, pairs.compress(~shared, 1), walked)


def meetings(a: Points, b: Points) -> tuple[Indexes, Indexes, Points, Points]:
    """Where curves cross, within each batch of two [batch, curve, point] arrays.

    For each crossing: its segment in `a` and in `b`, as flat indexes; its place; and the turn
    from one segment's heading to the other's.
    """

    def parts(curves: Points) -> tuple[Points, Points, Floats, Floats]:
        at = curves.astype(np.complex64).ravel()
        runs = np.empty_like(at)
        runs[:-1] = at[1:] - at[:-1]
        runs[curves.shape[2] - 1 :: curves.shape[2]] = 0  # none joins one curve to the next
        rows = -runs.imag, runs.real, (runs * at.conj()).imag, at.real, at.imag, np.ones(len(at))
        table = np.array(rows, np.float32).reshape(6, len(curves), -1).swapaxes(0, 1)
        return at, runs, table[:, :3], table[:, 3:]

    p, u, lines_a, points_a = of_a = parts(a)
    q, v, lines_b, points_b = of_a if b is a else parts(b)
    # Two segments cross if each has an end on either side of the other. Flat arrays are fastest.
    one, other = ((x.mT @ y > 0).ravel() for x, y in ((lines_a, points_b), (points_a, lines_b)))
    row = b[0].size
    hits = (one[:-row] != one[1 : 1 - row]) & (other[:-row] != other[row:])
    m, n = _unravel(hits.nonzero()[0], row)
    n += m // a[0].size * row
    p, u, q, v = p[m], u[m], q[n], v[n]
    turn = u.conj() * v
    return m, n, p + u * (((q - p).conj() * v).imag / (turn.imag + 1e-9)), turn


def crowds(crossings: Points, density: float) -> Floats:
    """How many crossings lie round each. One at an even spread's distance counts for little."""
    apart = abs(crossings[..., None] - crossings[..., None, :])
    return np.asarray(np.exp(np.maximum(-1.5 * float(density) * apart**2, -20)).sum(-1))


def worst_crowd(crossings: int | Indexes) -> float | Floats:
    """Of a card with so many. No limit forbids more, but it looks knotted."""
    return 3.3 + 0.06 * crossings


def lenses(crossings: Floats, beads: Beads) -> tuple[Indexes, Indexes]:
    """Pairs of crossings that follow each other on both strands, and so enclose an eye."""
    order = crossings.ravel().argsort().argsort().reshape(crossings.shape)
    order += 2 * beads.rope[crossings.astype(int)]  # the next rope does not follow on
    follows = abs(order.T[..., None] - order.T[:, None]) == 1
    return cells(follows[0] & follows[1])


@lru_cache(maxsize=8)
def _grid(size: tuple[float, float], pitch: float) -> tuple[Points, Floats]:
    """Points all over a card, and how far each is from the margin."""
    x, y = (np.arange(0, side, pitch) + side % pitch / 2 for side in size)
    walls = np.minimum(np.minimum(x, size[0] - x), np.minimum(y, size[1] - y)[:, None])
    return (x + 1j * y[:, None]).ravel(), walls.ravel() - HOLE_MARGIN


def bare_spots(
    spec: Spec, discs: Points, radii: Floats, pitch: float, least: float
) -> tuple[Points, Floats]:
    """Grid points with more than `least` room from the margin and the discs, and that room."""
    spots, walls = _grid(spec.size, pitch)
    room = np.minimum(walls, (abs(discs[:, None] - spots) - radii[:, None]).min(0))
    return spots[room > least], room[room > least]
