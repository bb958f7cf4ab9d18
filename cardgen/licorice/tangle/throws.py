"""Throw many sweeping curves for a rope, and say what is wrong with each."""

from functools import cache

import numpy as np

from cardgen.licorice.tangle.contacts import meetings, squared_distances
from cardgen.licorice.tangle.net import Net, Rope
from cardgen.licorice.tangle.spec import DISC_GAP, Floats, Indexes, Points, Spec

THROWS = 153  # curves thrown for each rope
SWEEP = 11.3  # line widths between the points that a curve is thrown through
SAMPLES = 3  # in each sweep
OPTIONS = 8  # for each of those points
KINK, TRESPASS, MISFIT = 0.855, 2.36, 33.0  # sharp bends; leaving the free paper; wrong length
SHALLOW = 3.97  # slanted crossings
BENT = 1.17  # crossings on a bend
CLASP, CLASP_REACH = 11.1, 8.0  # two crossings of one pair of ropes, within so many widths
NOOK = 2.0  # crossings too near a node


@cache
def _through(stops: int) -> Points:
    """The matrix from some stops to the smoothest polyline that passes through them."""
    count = (stops - 1) * SAMPLES + 1
    bending = np.diff(np.eye(count), 2, axis=0)
    pinned = np.eye(count)[::SAMPLES] * 1e3
    smoothest = np.linalg.solve(bending.T @ bending + pinned.T @ pinned, pinned.T * 1e3)
    return smoothest.T.astype(np.complex64)


def throw(
    spec: Spec, net: Net, rope: Rope, spots: Points, kept: int, rng: np.random.Generator
) -> tuple[Points, Floats]:
    """The best few of many random curves between a rope's two nodes, with what each costs."""
    sweeps = max(3, round(rope.length / (SWEEP * spec.width)))
    start, goal = net.places[list(rope.ends)].astype(np.complex64)
    # Each stop is about one sweep from the last, never straight back, and within reach of the goal.
    stops = np.full((sweeps + 1, THROWS), start)
    stops[-1] = goal
    sweep, columns = rope.length / sweeps, np.arange(THROWS)
    choices = spots[rng.integers(len(spots), size=(sweeps - 1, OPTIONS, THROWS))]
    for n, options in enumerate(choices, 1):
        if spec.track:  # its paper is too wide for random spots to lie a sweep away
            options = _ahead(
                spec, stops[n - 1], (goal - stops[n - 1]) / (sweeps - n + 1), sweep, rng
            )
        cost = abs(abs(options - stops[n - 1]) - sweep)
        cost += np.maximum(abs(options - goal) - sweep * (sweeps - n) * 0.9, 0)
        if n > 1:
            cost += np.maximum(0.9 * sweep - abs(options - stops[n - 2]), 0)
        stops[n] = options[cost.argmin(0), columns]
    curves = stops.T @ _through(sweeps + 1)
    runs = curves[:, 1:] - curves[:, :-1]
    cost = KINK * (bends(curves) * spec.bend - 0.7).clip(0, 3).sum(1)
    cost += trespass(spec, net, curves, rope.ends)
    cost += MISFIT * (abs(runs).sum(1) / rope.length - 1) ** 2
    best = cost.argsort(kind="stable")[:kept]
    return curves[best], cost[best]


def _ahead(spec: Spec, at: Points, drift: Points, sweep: float, rng: np.random.Generator) -> Points:
    turned = np.exp(2j * np.pi * rng.random((OPTIONS // 2, THROWS)))
    options = at + sweep * np.sign(drift / sweep + 0.9 * turned)
    low, high = spec.box(spec.width)
    inside = options.real.clip(low.real, high.real) + 1j * options.imag.clip(low.imag, high.imag)
    return np.asarray(inside, np.complex64)


def bends(curves: Points) -> Floats:
    """[curve, point]: the curvature, which is 0 at the ends."""
    runs = curves[:, 1:] - curves[:, :-1]
    steps = abs(runs) + 1e-6
    runs *= 1 / steps
    curvature = np.zeros(curves.shape, np.float32)
    curvature[:, 1:-1] = 2 * abs(runs[:, 1:] - runs[:, :-1]) / (steps[:, 1:] + steps[:, :-1])
    return curvature


def trespass(spec: Spec, net: Net, curves: Points, ends: tuple[int, ...] = ()) -> Floats:
    """What each curve pays for leaving the card, or for running into a node."""
    low, high = spec.box(spec.width / 2)
    outside = np.maximum(abs(curves.real - (low + high).real / 2) - (high - low).real / 2, 0)
    outside += np.maximum(abs(curves.imag - (low + high).imag / 2) - (high - low).imag / 2, 0)
    to_nodes = np.sqrt(abs(squared_distances(net.places, curves.ravel())))
    to_nodes -= net.rims(spec)[:, None].astype(np.float32)
    to_nodes = to_nodes.reshape(-1, *curves.shape)
    for node, stub in zip(ends, (slice(2), slice(-2, None)), strict=False):
        to_nodes[node, :, stub] = np.inf
    outside += np.maximum(DISC_GAP + spec.width / 2 - to_nodes.min(0), 0)
    return np.asarray(TRESPASS / spec.width**2 * (outside * outside).sum(1))


def crossings(spec: Spec, net: Net, a: Points, b: Points) -> tuple[Floats, Floats]:
    """[curve of a, curve of b]: how often they cross, and a cost for doing so badly."""
    m, n, where, turn = meetings(a[None], b[None])
    pair = (m // a.shape[1] * len(b) + n // b.shape[1]).astype(np.int16)
    costs = SHALLOW * np.square(np.square(turn.real / (abs(turn) + 1e-9)))
    for curves, segment in ((a, m), (b, n)):
        bent = bends(curves).ravel()
        costs += BENT * np.minimum((bent[segment] + bent[segment + 1]) * (2 * spec.width), 2) ** 2
    room = (abs(where - net.places[:, None]) - net.rims(spec)[:, None]).min(0) / spec.width
    costs += NOOK * (1 - room / 2.5).clip(0, 1)
    order = pair.argsort(kind="stable")
    pair, where, costs = pair[order], where[order], costs[order]
    # Two crossings close together make a tight clasp, which is hard to read and looks knotted.
    closeness = np.maximum(1 - abs(where[1:] - where[:-1]) / (CLASP_REACH * spec.width), 0)
    costs[1:] += CLASP * closeness * (pair[1:] == pair[:-1])
    count, cost = (np.bincount(pair, each, len(a) * len(b)) for each in (None, costs))
    shape = len(a), len(b)
    return count.reshape(shape).astype(np.float32), cost.reshape(shape).astype(np.float32)


def own_crossings(sets: Points) -> tuple[Indexes, Points]:
    """Of [set, curve, point]: for each crossing within a set, that set and the place."""
    m, n, where, _ = meetings(sets, sets)
    once = n > m + 1
    return m[once] // sets[0].size, where[once]
