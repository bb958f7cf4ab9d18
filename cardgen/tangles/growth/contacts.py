"""Where polylines cross, come close to each other, or leave the paper bare."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from cardgen.tangles.growth.net import Beads
from cardgen.tangles.growth.spec import HOLE_MARGIN, OWN, SHARED, Floats, Indexes, Points, Spec

_FEW, _BLOCK = 500, 4
# Places and steps are multiples of this, so that they add exactly however many cards come before.
GRAIN = 2.0**-14


@dataclass(frozen=True)
class Contacts:
    """Among `Beads`. Each card's crossings follow the last card's."""

    crossings: Floats  # [crossing, strand]: places
    card: Indexes  # of each crossing
    pairs: Indexes  # [first or second, pair]: beads within reach, but not of one crossing
    near: Indexes  # [bead, strand, crossing]: those round it
    walked: Floats  # and how far along the rope they are from it
    couples: Indexes  # [first or second, couple]: any two crossings of one card
    eyes: NDArray[np.bool]  # couples that follow each other on both strands, and so enclose an eye

    @property
    def lids(self) -> Floats:
        """[strand, eye]: the places halfway between its crossings."""
        one, other = self.crossings[self.couples.compress(self.eyes, 1)]
        return np.asarray((one + other).T / 2)


def squared_distances(a: Points, b: Points) -> np.ndarray:
    """Return every distance from `a` to `b`, squared, by one fast matrix product.

    Both may be rows.
    """
    left = np.array([a.real, a.imag, abs(a) ** 2, np.ones(a.shape)], np.float32)
    right = np.array([-2 * b.real, -2 * b.imag, np.ones(b.shape), abs(b) ** 2], np.float32)
    return np.asarray(left.swapaxes(0, -2).mT @ right.swapaxes(0, -2))


def blurred(squares: Floats) -> Floats:
    """Turn squared distances, in place, into weights that fall off like a bell curve."""
    np.minimum(squares, 4, out=squares)
    squares -= 4
    return np.square(squares, out=squares)


def _unravel(flat: Indexes, row: int) -> tuple[Indexes, Indexes]:
    """Turn flat indexes into rows and columns."""
    rows = flat // row
    return rows, flat - rows * row


def cells(table: NDArray[np.bool]) -> tuple[Indexes, Indexes]:
    """Return the row and column of each true cell, several times as fast as `np.nonzero`."""
    return _unravel(table.ravel().nonzero()[0], table.shape[-1])


def _near(points: Points, reach: float) -> tuple[Indexes, Indexes]:
    """Return the pairs of points within reach on each card of [card, point], as flat indexes."""
    each = points.shape[1]
    if each < _FEW:
        i, j = cells(squared_distances(points, points) < reach**2)
        return i, j + i // each * each
    index = np.minimum(np.arange(each + -each % _BLOCK), each - 1).reshape(-1, _BLOCK)
    blocks = points[:, index]
    middles = blocks.mean(2)
    sizes = abs(blocks - middles[..., None]).max(2).astype(np.float32)  # one may span two ropes
    near = squared_distances(middles, middles) < np.square(
        sizes[:, None] + reach + sizes[..., None]
    )
    a, b = cells(near)
    card, a = _unravel(a, len(index))
    first, second = (each * card[b >= a, None] + index[block[b >= a]] for block in (a, b))
    i, j = cells(abs(points.take(first)[..., None] - points.take(second)[:, None]) < reach)
    return first.take(i), second[i // _BLOCK, j]


def find_contacts(points: Points, beads: Beads, width: float, reach: float) -> Contacts:
    """Find where ropes cross, and where they come within `reach` of each other."""
    (i, j), along = _near(beads.by_card(points), reach), beads.along
    strangers = (along[j] - along[i] > OWN * width).nonzero()[0]
    pairs = np.array([i[strangers], j[strangers]])
    i, j = pairs = pairs.compress(np.not_equal(*beads.fork[pairs]), 1)
    runs = points[beads.next] - points
    runs[beads.last] = np.nan  # no segment joins one rope to the next
    a, b, offset = runs[i], runs[j], (points[j] - points[i]).conj()
    shares = np.array([offset * b, offset * a]).imag / ((a.conj() * b).imag + 1e-12)
    hit = (shares >= 0) & (shares < 1)
    hit = (hit[0] & hit[1]).nonzero()[0]
    passes = pairs[:, hit] + np.floor(shares[:, hit] / GRAIN) * GRAIN

    near, walked = beads.around(passes, SHARED * width)
    within = walked <= SHARED * width
    shared = np.zeros(len(points) * beads.each, bool)  # [bead, bead of the same card]
    both = near[:, None, 0] * beads.each + near[:, 1] % beads.each
    shared[both[within[:, None, 0] & within[:, 1]]] = True
    pairs = pairs.compress(~shared[i * beads.each + j % beads.each], 1)

    card, count = beads.card[i[hit]], np.arange(len(hit))
    couples = np.array(cells((card[:, None] == card) & (count[:, None] < count)))
    order = passes.ravel().argsort(kind="stable").argsort().reshape(passes.shape)
    order += 2 * beads.rope[passes.astype(int)]  # the next rope does not follow on
    follows = abs(order.take(couples[0], 1) - order.take(couples[1], 1)) == 1
    return Contacts(passes.T, card, pairs, near, walked, couples, follows[0] & follows[1])


def meetings(a: Points, b: Points) -> tuple[Indexes, Indexes, Points, Points]:
    """Find where curves cross, within each batch of two [batch, curve, point] arrays.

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
    """Return how many crossings huddle round each.

    One at an even spread's distance counts little.
    """
    apart = abs(crossings[..., None] - crossings[..., None, :])
    return np.asarray(np.exp(np.maximum(-1.5 * float(density) * apart**2, -20)).sum(-1))


def worst_crowd(crossings: int | Indexes) -> float | Floats:
    """Return the largest huddle that does not look knotted on a card with so many crossings."""
    return 3.3 + 0.06 * crossings


@lru_cache(maxsize=32)
def _grid(size: tuple[float, float], pitch: float, least: float) -> tuple[Points, Floats]:
    """Return grid points more than `least` inside a card's margin, and how far inside each is."""
    x, y = (np.arange(0, side, pitch) + side % pitch / 2 for side in size)
    walls = np.minimum(np.minimum(x, size[0] - x), np.minimum(y, size[1] - y)[:, None])
    walls -= HOLE_MARGIN
    return (x + 1j * y[:, None])[walls > least].astype(np.complex64), walls[walls > least]


def bare_spots(
    spec: Spec, discs: Points, radii: Floats, pitch: float, least: float
) -> tuple[Points, Floats]:
    """Return grid points more than `least` inside the margin,
    and their room from it and the discs.
    """
    spots, walls = _grid(spec.size, pitch, least)
    to_discs = abs(discs[:, None].astype(np.complex64) - spots) - radii[:, None].astype(np.float32)
    return spots, np.minimum(walls, to_discs.min(0))
