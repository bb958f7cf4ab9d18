"""Throw many sweeping curves for a rope, and say what is wrong with each."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from math import ceil
from typing import NamedTuple

import numpy as np

from cardgen.tangles.growth.contacts import meetings
from cardgen.tangles.growth.net import Net, PlannedRope
from cardgen.tangles.growth.spec import DISC_GAP, Floats, Indexes, Points, Spec

THROWS, KEPT = 153, 15  # curves for each rope
SWEEP = 13.0  # the most line widths between the points that a curve is thrown through
SAMPLES = 3  # in each sweep
OPTIONS = 8  # for each of those points
KINK, TRESPASS, MISFIT = 0.855, 2.36, 33.0  # sharp bends; leaving the free paper; wrong length
SHALLOW = 3.97  # slanted crossings
BENT = 0.7  # crossings on a bend
CLASP, CLASP_REACH = 11.1, 8.0  # two crossings of one pair of ropes, within so many widths
NOOK = 1.2  # crossings too near a node


@cache
def _through(stops: int) -> Points:
    """Return the matrix from some stops to the smoothest polyline that passes through them."""
    count = (stops - 1) * SAMPLES + 1
    bending = np.diff(np.eye(count), 2, axis=0)
    pinned = np.eye(count)[::SAMPLES] * 1e3
    smoothest = np.linalg.solve(bending.T @ bending + pinned.T @ pinned, pinned.T * 1e3)
    return smoothest.astype(np.complex64)


def throw(
    spec: Spec, net: Net, ropes: list[PlannedRope], spots: Points, rng: np.random.Generator
) -> tuple[Points, Floats]:
    """Return the best KEPT of many random curves for each rope in turn, with what each costs."""
    curves: list[Points] = []
    costs: list[Floats] = []
    for sweeps, alike in groupby(ropes, lambda r: max(3, ceil(r.length / (SWEEP * spec.width)))):
        ends, _, wanted, _ = zip(*alike, strict=True)
        lengths = np.array(wanted, np.float32)[:, None]
        stops = _stops(spec, net.places.take(ends), lengths, sweeps, spots, rng)
        thrown = _through(sweeps + 1) @ stops  # [rope, point, throw]
        runs = thrown[:, 1:] - thrown[:, :-1]
        cost = MISFIT * (abs(runs).sum(1) / lengths - 1) ** 2
        cost += KINK * (bends(thrown) * spec.bend - 0.7).clip(0, 3).sum(1)
        cost += trespass(spec, net, thrown, ends)
        best = np.arange(len(ends))[:, None], cost.argsort()[:, :KEPT]
        curves.extend(thrown.mT[best])
        costs.extend(cost[best])
    return np.concatenate(padded(curves)), np.concatenate(costs)


def _stops(
    spec: Spec, ends: Points, lengths: Floats, sweeps: int, spots: Points, rng: np.random.Generator
) -> Points:
    """Choose the stops of random curves, as [rope, stop, throw]: a sweep apart, and never straight
    back.
    """
    stops = np.empty((sweeps + 1, len(ends), THROWS), np.complex64)
    stops[[0, -1]] = ends.T[..., None]
    goal, sweep = stops[-1], lengths / sweeps
    columns = np.arange(goal.size).reshape(goal.shape)
    for n in range(1, sweeps):
        at = stops[n - 1]
        if spec.track:  # its paper is too wide for random spots to lie a sweep away
            options = _ahead(spec, at, (goal - at) / (sweeps - n + 1), sweep, rng)
        else:
            options = spots.take(rng.integers(len(spots), size=(OPTIONS, *at.shape)))
        cost = abs(abs(options - at) - sweep)
        cost += np.maximum(abs(options - goal) - sweep * ((sweeps - n) * 0.9), 0)
        if n > 1:
            cost += np.maximum(0.9 * sweep - abs(options - stops[n - 2]), 0)
        stops[n] = options.take(cost.argmin(0) * at.size + columns)
    return stops.swapaxes(0, 1)


def _ahead(
    spec: Spec, at: Points, drift: Points, sweep: Floats, rng: np.random.Generator
) -> Points:
    """Return random places inside the card, one sweep on and leaning the way of `drift`."""
    turned = np.exp(2j * np.pi * rng.random((OPTIONS // 2, *at.shape)))
    options = at + sweep * np.sign(drift / sweep + 0.9 * turned)
    low, high = spec.box(spec.width)
    inside = options.real.clip(low.real, high.real) + 1j * options.imag.clip(low.imag, high.imag)
    return np.asarray(inside, np.complex64)


def padded(curves: list[Points]) -> Points:
    """Stack curves of different lengths, repeating the last point of the shorter ones."""
    points = np.arange(max(each.shape[-1] for each in curves))
    return np.array([each.take(points, -1, mode="clip") for each in curves])


def bends(curves: Points) -> Floats:
    """Return the curvature along the second axis, which is 0 at the ends."""
    runs = curves[:, 1:] - curves[:, :-1]
    steps = abs(runs) + 1e-6
    runs *= 1 / steps
    curvature = np.zeros(curves.shape, np.float32)
    curvature[:, 1:-1] = 2 * abs(runs[:, 1:] - runs[:, :-1]) / (steps[:, 1:] + steps[:, :-1])
    return curvature


def trespass(spec: Spec, net: Net, curves: Points, ends: Sequence[tuple[int, int]] = ()) -> Floats:
    """Return what curves pay for leaving the card, or for running into a node other than their
    `ends`.
    """
    low, high = spec.box(spec.width / 2)
    outside = np.maximum(abs(curves.real - (low + high).real / 2) - (high - low).real / 2, 0)
    outside += np.maximum(abs(curves.imag - (low + high).imag / 2) - (high - low).imag / 2, 0)
    to_nodes = abs(curves.ravel() - net.places[:, None].astype(np.complex64))
    to_nodes -= net.rims(spec)[:, None].astype(np.float32)
    to_nodes = to_nodes.reshape(-1, *curves.shape)
    for rope, (start, end) in enumerate(ends):
        to_nodes[start, rope, :2] = to_nodes[end, rope, -2:] = np.inf
    outside += np.maximum(DISC_GAP + spec.width / 2 - to_nodes.min(0), 0)
    return np.asarray(TRESPASS / spec.width**2 * (outside * outside).sum(1))


class Crossings(NamedTuple):
    """Of each of some curves with each of some others."""

    times: Floats  # [curve, other]
    cost: Floats  # [curve, other]: for crossing badly
    curve: Indexes  # [crossing]
    other: Indexes
    where: Points


def crossings(spec: Spec, net: Net, a: Points, b: Points) -> Crossings:
    """Count where each curve of `a` crosses each of `b`, and what the awkward crossings cost."""
    m, n, where, turn = meetings(a[None], b[None])
    curve, other = m // a.shape[1], n // b.shape[1]
    pair = curve * len(b) + other
    costs = SHALLOW * np.square(np.square(turn.real / (abs(turn) + 1e-9)))
    for curves, segment in ((a, m), (b, n)):
        bent = bends(curves).ravel()
        costs += (BENT * np.minimum((bent[:-1] + bent[1:]) * (2 * spec.width), 2) ** 2)[segment]
    to_nodes = abs(where - net.places[:, None].astype(np.complex64))
    room = (to_nodes - net.rims(spec)[:, None].astype(np.float32)).min(0)
    costs += NOOK * (1 - room / (2.5 * spec.width)).clip(0, 1)
    # Two crossings close together make a tight clasp, which is hard to read and looks knotted.
    order = pair.astype(np.int16).argsort(kind="stable")
    one, next_one = order[:-1], order[1:]
    closeness = np.maximum(1 - abs(where[one] - where[next_one]) / (CLASP_REACH * spec.width), 0)
    costs[next_one] += CLASP * closeness * (pair[one] == pair[next_one])
    count, cost = (
        np.bincount(pair, each, len(a) * len(b)).reshape(len(a), -1).astype(np.float32)
        for each in (None, costs)
    )
    return Crossings(count, cost, curve, other, where)


def own_crossings(sets: Points) -> tuple[Indexes, Points]:
    """Return each crossing within a set of [set, curve, point]: that set, and the place."""
    m, n, where, _ = meetings(sets, sets)
    once = n > m + 1
    return m[once] // sets[0].size, where[once]
