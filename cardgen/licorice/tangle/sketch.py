"""Rough routes: throw many sweeping curves for each line, and keep the set that tangles best."""

from functools import cache
from itertools import combinations

import numpy as np

from cardgen.licorice.matchings import Matching
from cardgen.licorice.tangle.contacts import meetings, nearness, squared_distances
from cardgen.licorice.tangle.spec import DISC_GAP, Floats, Indexes, Points, Spec

THROWS = 150  # curves thrown for each line
KEPT = {2: 48, 3: 30, 4: 16}  # of those, by the number of lines: every combination is scored
SHORTLIST, SETS = 48, 3  # combinations that get a closer look, and that are offered
SWEEP = 11.5  # line widths between the points that a curve is thrown through
SAMPLES = 3  # in each sweep
SURPLUS = 0.002  # the share of crossings lost in settling, for each width of a long line
# The costs of a curve, and of a set of curves
KINK, TRESPASS, MISFIT = 1.03, 0.88, 31.0  # sharp bends; leaving the free paper; wrong length
SHALLOW, CLUMP, AIM = 2.1, 1.3, 6.0  # slanted crossings; uneven ink; wrong crossing count
CLASP, CLASP_REACH = 8.0, 8.0  # two crossings of one pair of lines, within so many widths
HUDDLE = 0.7  # crossings that crowd together, whatever their lines
LOW = 0.25  # where in the allowed range of crossings to aim: fewer leave the card more open


@cache
def _through(stops: int) -> Floats:
    """The matrix from some stops to the smoothest polyline that passes through them."""
    count = (stops - 1) * SAMPLES + 1
    bending = np.diff(np.eye(count), 2, axis=0)
    pinned = np.eye(count)[::SAMPLES] * 1e3
    return np.linalg.solve(bending.T @ bending + pinned.T @ pinned, pinned.T * 1e3).T


def _throw(
    spec: Spec, discs: Points, ends: tuple[int, int], spots: Points, rng: np.random.Generator
) -> tuple[Points, Floats]:
    """The best few of many random curves between two discs, with what each costs."""
    full = spec.length + 2 * spec.radius
    sweeps = max(3, round(full / (SWEEP * spec.width)))
    start, goal = discs[list(ends)]
    # Each stop is about one sweep from the last, never straight back, and within reach of the goal.
    stops = np.full((THROWS, sweeps + 1), start)
    stops[:, -1] = goal
    sweep, rows = full / sweeps, np.arange(THROWS)
    for n in range(1, sweeps):
        options = spots[rng.integers(len(spots), size=(THROWS, 8))]
        run = options - stops[:, n - 1, None]
        cost = abs(abs(run) - sweep)
        cost += np.maximum(abs(options - goal) - sweep * (sweeps - n) * 0.9, 0)
        if n > 1:
            cost += sweep * np.maximum(0.9 - abs(options - stops[:, n - 2, None]) / sweep, 0)
        stops[:, n] = options[rows, cost.argmin(1)]
    curves = stops @ _through(sweeps + 1)
    runs = np.diff(curves)
    steps = abs(runs) + 1e-9
    turns = abs(np.diff(runs / steps)) / (steps[:, 1:] + steps[:, :-1]) * 2 * spec.bend
    low, high = spec.box(spec.width / 2)
    outside = np.maximum(abs(curves.real - (low + high).real / 2) - (high - low).real / 2, 0)
    outside += np.maximum(abs(curves.imag - (low + high).imag / 2) - (high - low).imag / 2, 0)
    to_discs = np.sqrt(abs(squared_distances(discs, curves.ravel()))).reshape(-1, *curves.shape)
    to_discs[ends[0], :, :2] = to_discs[ends[1], :, -2:] = np.inf
    outside += np.maximum(spec.radius + DISC_GAP + spec.width / 2 - to_discs.min(0), 0)
    cost = KINK * np.minimum(np.maximum(turns - 0.7, 0), 3).sum(1)
    cost += TRESPASS * ((outside / spec.width) ** 2).sum(1)
    cost += MISFIT * (steps.sum(1) / full - 1) ** 2
    best = cost.argsort(kind="stable")[: KEPT[spec.lines]]
    return curves[best], cost[best]


def _crossings(a: Points, b: Points, width: float) -> tuple[Floats, Floats]:
    """[curve of a, curve of b]: how often they cross, and a cost for doing so badly."""
    m, n, where, turn = meetings(a[None], b[None])
    pair = (m // a.shape[1] * len(b) + n // b.shape[1]).astype(np.int16)
    order = pair.argsort(kind="stable")
    pair, where = pair[order], where[order]
    costs = SHALLOW * np.square(np.square(turn.real / (abs(turn) + 1e-9)))[order]
    # Two crossings close together make a tight clasp, which is hard to read and looks knotted.
    closeness = np.maximum(1 - abs(np.diff(where)) / (CLASP_REACH * width), 0)
    costs[1:] += CLASP * closeness * (pair[1:] == pair[:-1])
    count, cost = (np.bincount(pair, each, len(a) * len(b)) for each in (None, costs))
    shape = len(a), len(b)
    return count.reshape(shape).astype(np.float32), cost.reshape(shape).astype(np.float32)


def _own_crossings(sets: Points) -> tuple[Indexes, Points]:
    """Of [set, curve, point]: for each crossing within a set, that set and the place."""
    m, n, where, _ = meetings(sets, sets)
    once = n > m + 1
    return m[once] // sets[0].size, where[once]


def _huddles(sets: Points, spec: Spec) -> Floats:
    """For each set of curves: how many crossings lie close round one of them, on average."""
    owner, where = _own_crossings(sets)
    counts = np.bincount(owner, minlength=len(sets))
    real = np.arange(counts.max()) < counts[:, None]
    padded = np.zeros(real.shape, np.complex64)
    padded[real] = where
    near = nearness(padded, counts.mean() / spec.free_area) * (real[:, None] & real[..., None])
    return np.asarray(near.sum((1, 2)) / np.maximum(counts, 1))


def sketch(spec: Spec, discs: Points, pairing: Matching, rng: np.random.Generator) -> list[Points]:
    """The best few sets with the right crossings: for each pair, a polyline centre to centre."""
    low, high = spec.box(spec.width)
    x, y = (np.linspace(a, b, 14) for a, b in ((low.real, high.real), (low.imag, high.imag)))
    spots = (x + 1j * y[:, None]).ravel()
    spots = spots[abs(spots[:, None] - discs).min(1) > spec.radius + DISC_GAP + spec.width]
    if not len(spots):
        return []
    thrown = [_throw(spec, discs, ends, spots, rng) for ends in pairing]

    def spread(table: Floats | Indexes, *lines: int) -> Floats:
        """A table over some lines' curves, shaped to add to one over all combinations."""
        others = [n for n in range(spec.lines) if n not in lines]
        return np.expand_dims(table.astype(np.float32), others)

    blur = spec.free_area / (spec.lines * spec.length)
    ink, costs, counts = [], [], []
    for line, (curves, cost) in enumerate(thrown):
        near = np.exp(
            np.maximum(squared_distances(curves[:, 1:-1].ravel(), spots) / -(blur**2), -20)
        )
        weight = abs(curves[:, 2:] - curves[:, :-2]).astype(np.float32)[:, None]
        cover = (weight @ near.reshape(len(curves), -1, len(spots)))[:, 0]
        # How far each spot is from its fair share of this line's ink.
        ink.append((cover / cover.mean() - 1) * np.sqrt(CLUMP * spec.length / blur / len(spots)))
        loops = np.bincount(_own_crossings(curves[:, None])[0], minlength=len(curves))
        cost = np.where(spec.loops | (loops == 0), cost + (ink[-1] ** 2).sum(1) / 2, np.inf)
        costs.append(spread(cost, line))
        counts.append(spread(loops, line))
    met: list[list[Floats]] = [[] for _ in pairing]
    for a, b in combinations(range(spec.lines), 2):
        count, cost = _crossings(thrown[a][0], thrown[b][0], spec.width)
        costs.append(spread(cost + ink[a] @ ink[b].T, a, b))
        for tables in (counts, met[a], met[b]):
            tables.append(spread(count, a, b))
    total = np.asarray(sum(counts))
    # Settling pulls a few crossings apart, the more so on long lines, and seldom adds one.
    fewest, most = spec.crossings
    aim = (fewest + LOW * (most - fewest)) * (1 + SURPLUS * max(0, spec.length / spec.width - 25))
    ok = (total >= spec.crossings[0]) & (total <= aim + 1 + 0.1 * aim)
    costs.append(AIM / sum(spec.crossings) * (total - aim) ** 2)
    for tables in met:
        ok &= sum(tables) >= spec.met
    scores = np.where(ok, sum(costs), np.inf)
    best = np.flatnonzero(scores < np.partition(scores, SHORTLIST, axis=None)[SHORTLIST])
    if not len(best):
        return []
    choices = np.array(np.unravel_index(best, scores.shape))
    sets = np.stack([curves[n] for (curves, _), n in zip(thrown, choices, strict=True)], 1)
    left, picked = scores.ravel()[best] + HUDDLE * fewest * _huddles(sets, spec), list[Points]()
    while len(picked) < SETS and np.isfinite(left.min()):
        picked.append(sets[n := left.argmin()])
        # A set that differs in only one curve would most likely fail in the same way.
        left[(choices != choices[:, n, None]).sum(0) < 2] = np.inf
    return picked
