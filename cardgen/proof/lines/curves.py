"""Sample a card's recorded curves, and find where they cross."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardgen.model.card import Card, Curve

Points = NDArray[Any]  # complex, in single or double precision
Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Test = Callable[[Points], NDArray[np.bool_]]
STEP = 0.25  # mm between samples
MOST_SAMPLES = 40_000  # ten metres of line: more is no page of ours
MOST_PAIRS = 400_000
FORK_REACH = 3.0  # widths from a fork in which its arms may lie close
_BLOCK = 4  # samples that are first treated as one, to skip most distant pairs
_T = np.linspace(0, 1, 33)
_BERNSTEIN = np.array([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


class UnmeasurableError(Exception):
    """The curves are too long, short or heaped up to be a tangle at all."""


@dataclass(frozen=True)
class Samples:
    """All of a card's ropes, end to end."""

    points: Points
    headings: Points
    line: Indices  # which of the ropes
    along: Floats  # from its rope's start
    lengths: Floats  # of each rope
    closed: NDArray[np.bool_]  # for each rope: is it a loop?
    fork: Indices  # the node of the fork that a sample's rope has just left, or -1

    def of(self, line: int) -> Points:
        """Return the points of one rope."""
        return self.points[self.span(line)]

    def span(self, line: int) -> slice:
        """Return the slice of the samples that belongs to one rope."""
        return slice(*np.searchsorted(self.line, (line, line + 1)).tolist())

    @cached_property
    def crossings(self) -> Indices:
        """[crossing, strand]: the sample just before each crossing on its two strands."""
        i, j = close_pairs(self, 2.5 * STEP, 4 * STEP)
        following = np.append(self.line[1:] == self.line[:-1], False)
        pairs = np.sort((i * len(following) + j)[following[i] & following[j]])
        i, j = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], len(following))
        p, q, r, s = (self.points[index] for index in (i, i + 1, j, j + 1))
        found = np.column_stack((i, j))[_parted(p, q, r, s) & _parted(r, s, p, q)]
        if len(found) > 500:
            raise UnmeasurableError("its lines lie in a heap")
        return found

    @cached_property
    def meeting_points(self) -> Points:
        """The exact point of each crossing."""
        found = self.crossings
        (p, r), (u, v) = self.points[found].T, (self.points[found + 1] - self.points[found]).T
        return np.asarray(p + u * ((r - p).conj() * v).imag / (u.conj() * v).imag)


def circles(card: Card) -> tuple[Points, Floats]:
    """Return the centres and radii of a card's desserts, then its portals, then its covers."""
    found = [(disc.x, disc.y, disc.r) for disc in card.discs]
    found += [(node.x, node.y, node.r) for node in card.nodes if node.r]
    x, y, radii = np.array(found + [(cover.x, cover.y, cover.r) for cover in card.covers]).T
    return x + 1j * y, radii


def degrees(one: Points | complex, other: Points | complex) -> Floats:
    """Return the angle between two directions, in degrees."""
    return np.asarray(abs(np.angle(one * np.conj(other), deg=True)))


def _parted(a: Points, b: Points, c: Points, d: Points) -> NDArray[np.bool_]:
    """Whether the line through a and b has c on one side and d on the other."""
    across = (b - a).conj()
    return np.asarray(((across * (c - a)).imag > 0) != ((across * (d - a)).imag > 0))


def _evenly(curve: Curve, longest: float) -> tuple[Points, Floats]:
    """Return evenly spaced points along a curve, and how far along it each is."""
    controls = np.array(curve, float).view(complex)[:, 0]
    segments = controls[np.arange(0, len(controls) - 3, 3)[:, None] + np.arange(4)]
    fine = np.append((segments @ _BERNSTEIN)[:, :-1], controls[-1])
    walked = np.append(0, np.cumsum(abs(np.diff(fine))))
    if not 5 < walked[-1] < longest:
        raise UnmeasurableError(f"a line is {walked[-1]:.0f} mm long")
    along = np.linspace(0, walked[-1], round(walked[-1] / STEP) + 1)
    return np.interp(along, walked, fine), along


def sample(card: Card) -> Samples:
    """Sample every rope of a card at even steps, or raise `UnmeasurableError`."""
    if not card.lines or not card.discs:
        raise UnmeasurableError("it has no lines or no desserts")
    forks = {node.name: n for n, node in enumerate(card.nodes) if node.kind == "fork"}
    ropes, distances, at_forks, left = [], [], [], MOST_SAMPLES * STEP
    for rope in card.ropes:
        points, along = _evenly(rope.curve, left)
        left -= along[-1]
        at_fork = np.full(len(along), -1)
        for end, distance in zip(rope.ends, (along, along[::-1]), strict=False):
            if end in forks:
                at_fork[distance <= FORK_REACH * card.line_width] = forks[end]
        ropes.append(points)
        distances.append(along)
        at_forks.append(at_fork)
    return Samples(
        np.concatenate(ropes),
        np.concatenate([np.sign(np.gradient(rope)) for rope in ropes]),
        np.repeat(np.arange(len(ropes)), [len(rope) for rope in ropes]),
        np.concatenate(distances),
        np.array([along[-1] for along in distances]),
        np.array([not rope.ends for rope in card.ropes]),
        np.concatenate(at_forks),
    )


def near_pairs(points: Points, reach: float) -> tuple[Indices, Indices]:
    """Return each pair of points within `reach` of each other, once."""
    # Sorted by band and then from left to right, a point's neighbours lie in two short runs.
    span = np.ptp(points.real) + 3 * reach if len(points) else 0
    keys = np.floor(points.imag / reach).astype(float) * span + points.real
    order = np.argsort(keys)
    keys, index = keys[order], np.arange(len(points))
    starts = np.concatenate([index + 1, np.searchsorted(keys, keys + span - reach)])
    counts = np.searchsorted(keys, np.concatenate([keys, keys + span]) + reach, "right") - starts
    if counts.sum() > MOST_PAIRS:
        raise UnmeasurableError("its lines lie in a heap")
    i = np.repeat(np.tile(order, 2), counts)
    j = order[np.arange(counts.sum()) + np.repeat(starts - np.cumsum(counts) + counts, counts)]
    near = abs(points[i] - points[j]) < reach
    return i[near], j[near]


def close_pairs(samples: Samples, reach: float, own: float) -> tuple[Indices, Indices]:
    """Return the pairs of samples that are within `reach` of each other, the earlier first.

    Those within `own` along one rope are left out, and so are the arms of a fork where they meet.
    """
    points, line, along = samples.points, samples.line, samples.along
    starts = np.flatnonzero((np.arange(len(points)) % _BLOCK == 0) | (along == 0))
    stops = np.append(starts[1:], len(points))
    pairs = near_pairs(points[(starts + stops - 1) // 2], reach + (_BLOCK + 0.1) * STEP)
    a, b = np.minimum(*pairs), np.maximum(*pairs)
    wanted = (line[starts[a]] < line[starts[b]]) | (along[stops[b] - 1] - along[starts[a]] > own)
    members = np.minimum(starts[:, None] + np.arange(_BLOCK), stops[:, None] - 1)
    first, second, brief = members[a[wanted]], members[b[wanted]], points.astype(np.complex64)
    pair, m, n = np.nonzero(abs(brief[first][:, :, None] - brief[second][:, None]) < reach)
    i, j = first[pair, m], second[pair, n]
    walk = along[j] - along[i]
    if samples.closed.any():
        walk = np.where(
            samples.closed[line[i]], np.minimum(walk, samples.lengths[line[i]] - walk), walk
        )
    apart = (line[i] != line[j]) | (walk > own)
    apart &= (samples.fork[i] != samples.fork[j]) | (samples.fork[i] < 0)
    return i[apart], j[apart]
