"""Where polylines cross, come close to each other, or leave the paper bare."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from cardgen.licorice.tangle.net import Beads
from cardgen.licorice.tangle.spec import HOLE_MARGIN, OWN, SHARED, Floats, Indexes, Points, Spec

_FEW, _BLOCK = 500, 4


@dataclass(frozen=True)
class Contacts:
    """Places are indexes into all the lines' points, laid end to end; fractions lie between."""

    crossings: Floats  # [crossing, strand]
    pairs: Indexes  # [first or second, pair]: points within reach, but not of one crossing


def squared_distances(a: Points, b: Points) -> np.ndarray:
    """Every distance from `a` to `b`, squared, as one matrix product for speed."""
    left = np.array([a.real, a.imag, a.real**2 + a.imag**2, np.ones(len(a))], np.float32)
    right = np.array([-2 * b.real, -2 * b.imag, np.ones(len(b)), b.real**2 + b.imag**2], np.float32)
    return np.asarray(left.T @ right)


def _near(points: Points, reach: float) -> Indexes:
    """[first or second, pair]: points within reach. Many points are first sifted in blocks."""
    if len(points) < _FEW:
        near = squared_distances(points, points) < reach**2
        return np.array(np.divmod(np.flatnonzero(near), len(points)))
    blocks = np.append(points, np.full(-len(points) % _BLOCK, points[-1])).reshape(-1, _BLOCK)
    middles = blocks.mean(1)
    sizes = abs(blocks - middles[:, None]).max(1).astype(np.float32)  # a block may span two ropes
    near = squared_distances(middles, middles) < np.square(sizes + (sizes + reach)[:, None])
    a, b = np.divmod(np.flatnonzero(near), len(blocks))
    a, b = a[b >= a], b[b >= a]
    pair, within = np.divmod(
        np.flatnonzero(abs(blocks[a, :, None] - blocks[b, None]) < reach), _BLOCK**2
    )
    found = np.array([a[pair], b[pair]]) * _BLOCK + np.divmod(within, _BLOCK)
    return np.asarray(found.compress(found.max(0) < len(points), 1))


def find_contacts(points: Points, beads: Beads, width: float, reach: float) -> Contacts:
    pairs, along = _near(points, reach), beads.along
    i, j = pairs
    strangers = (along[j] - along[i] > OWN * width) & (beads.fork[i] != beads.fork[j])
    i, j = pairs = pairs.compress(strangers, 1)
    runs = np.append(points[1:], 0) - points
    runs[beads.last] = np.nan  # no segment joins one rope to the next
    a, b, offset = runs[i], runs[j], (points[j] - points[i]).conj()
    shares = np.array([(offset * b).imag, (offset * a).imag]) / ((a.conj() * b).imag + 1e-12)
    hit = ((shares >= 0) & (shares < 1)).all(0)
    crossings = (pairs + shares).T[hit]
    within = abs(along - beads.at(along, crossings.T)[..., None]) <= SHARED * width
    shared = (within[0].take(i, 1) & within[1].take(j, 1)).any(0)
    return Contacts(crossings, pairs.compress(~shared, 1))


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


def lenses(crossings: Floats, beads: Beads) -> tuple[Indexes, Indexes]:
    """Pairs of crossings that follow each other on both strands, and so enclose an eye."""
    order = crossings.ravel().argsort().argsort().reshape(crossings.shape)
    order += 2 * beads.rope[crossings.astype(int)]  # the next rope does not follow on
    one, other = (abs(strand[:, None] - strand) == 1 for strand in order.T)
    first, second = np.nonzero(one & other)
    return first, second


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
