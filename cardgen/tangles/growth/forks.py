"""Add false branches to a sketch: each leaves a line where there is room, and ends in the open."""

import numpy as np

from cardgen.tangles.growth import throws
from cardgen.tangles.growth.contacts import meetings, squared_distances
from cardgen.tangles.growth.curves import resample
from cardgen.tangles.growth.net import Net, PlannedRope
from cardgen.tangles.growth.sketch import aim_for
from cardgen.tangles.growth.spec import FORK_CLEAR, TIP_CLEAR, Floats, Points, Spec

SITES, THROWS, POINTS = 8, 160, 10
ARM = 5.5  # widths: the least of a line that is left on either side of a fork
CRAMPED, ALONGSIDE, UNCROSSED = 3.0, 1.0, 4.0  # costs


def add_forks(
    spec: Spec, net: Net, routes: list[Points], rng: np.random.Generator
) -> tuple[Net, list[Points]] | None:
    """Add the false branches, sharing them among the lines.

    Return None if some line has no room.
    """
    step = 1.5 * spec.width
    routes = [
        resample(route, max(3, round(rope.length / step)))
        for rope, route in zip(net.ropes, routes, strict=True)
    ]
    for done, line in enumerate(np.resize(rng.permutation(spec.lines), spec.forks)):
        ink = throws.padded(routes)
        _, crossed = throws.own_crossings(ink[None])
        crossed = crossed[abs(crossed[:, None] - net.places).min(1) > 0.1]
        sites = _sites(spec, net, routes, int(line), crossed)
        if not sites:
            return None
        wanted = (aim_for(spec) - len(crossed)) / (spec.forks - done)
        which = rng.integers(len(sites), size=THROWS)
        branches, cost = _thrown(spec, [routes[r][n - 1 : n + 2] for _, r, n in sites], which, rng)
        cost += np.array([cramped for cramped, _, _ in sites])[which]
        cost += _costs(spec, net, branches, ink, crossed, int(line), wanted)
        best = cost.argmin()
        _, host, at = sites[which[best]]
        net, routes = _forked(spec, net, routes, host, at, branches[best])
    return net, routes


def _sites(
    spec: Spec, net: Net, routes: list[Points], line: int, crossed: Points
) -> list[tuple[float, int, int]]:
    """Return the roomiest points of a line: a cost for each, its rope and its index."""
    sites = []
    for index, (rope, route) in enumerate(zip(net.ropes, routes, strict=True)):
        if rope.line != line or rope.false:
            continue
        walked = np.linspace(0, rope.length, len(route))
        start, end = (spec.hidden(net.kinds[node]) + ARM * spec.width for node in rope.ends)
        room = abs(route[:, None] - crossed).min(1, initial=np.inf) / spec.width
        cost = CRAMPED * np.maximum(FORK_CLEAR + 1 - room, 0) ** 2
        fit = np.flatnonzero((walked > start) & (walked < rope.length - end))
        sites += [(float(cost[n]), index, int(n)) for n in fit]
    return sorted(sites)[: SITES + sum(site[0] == 0 for site in sites)]


def _thrown(
    spec: Spec, sites: list[Points], which: np.ndarray, rng: np.random.Generator
) -> tuple[Points, Floats]:
    """Throw false branches that leave their line square on, and return them with their costs."""
    before, at, after = np.array(sites)[which].T
    side = rng.choice((-1, 1), THROWS)
    heading = np.sign(after - before) * 1j * side
    inward = side * np.angle((after - at) / (at - before))
    share = np.linspace(0, 1, POINTS - 1)
    turns = rng.normal(0, (1.5, 0.6), (THROWS, 2)) @ np.array([share**1.5, np.sin(5 * share**2)])
    runs = heading[:, None] * np.exp(1j * turns) * spec.branch / (POINTS - 1)
    curves = np.column_stack((at, at[:, None] + runs.cumsum(1)))
    kinks = throws.KINK * (throws.bends(curves) * spec.bend - 0.6).clip(0, 3).sum(1)
    return curves, kinks + 3 * inward


def _costs(
    spec: Spec, net: Net, branches: Points, ink: Points, crossed: Points, line: int, wanted: float
) -> Floats:
    """Return what each false branch costs for its crossings, its course and a cramped tip."""
    width, leaving = spec.width, branches.copy()
    leaving[:, 0] = 0.8 * branches[:, 0] + 0.2 * branches[:, 1]  # its own fork is no crossing
    count, cost, *_ = throws.crossings(spec, net, leaving, ink)
    total = count.sum(1)
    cost = cost.sum(1) + 2 * throws.trespass(spec, net, branches) + 0.7 * (total - wanted) ** 2
    if spec.crossings[1]:  # a branch that crosses nothing is seen to be false at a glance
        cost += UNCROSSED * (total == 0)
    else:
        cost += 1e3 * total
    if not spec.loops:
        cost += 1e3 * count[:, [rope.line == line for rope in net.ropes]].sum(1)
    segment, _, where, _ = meetings(leaving[None], ink[None])
    owner = segment // POINTS
    cramped = np.maximum(FORK_CLEAR + 0.5 - abs(where - branches[owner, 0]) / width, 0)
    for others, least in (
        (crossed, spec.spacing + width),
        (net.places[net.nodes("fork")], 4 * width),
    ):
        cramped += (
            np.maximum(least - abs(where[:, None] - others).min(1, initial=np.inf), 0) / width
        )
    cost += CRAMPED * np.bincount(owner, cramped**2, THROWS)
    near = np.sqrt(abs(squared_distances(ink.ravel(), branches.ravel()).min(0))) / width
    near = near.reshape(branches.shape)
    cost += ALONGSIDE * np.maximum(1.5 + spec.gap / width - near[:, 2:], 0).sum(1)
    tips, (low, high) = branches[:, -1], spec.box(0)
    to_nodes = (abs(tips[:, None] - net.places) - net.rims(spec)).min(1)
    to_edge = np.minimum((tips - low).view(float), (high - tips).view(float)).reshape(-1, 2).min(1)
    room = np.minimum(near[:, -1] - 0.5, np.minimum(to_nodes, to_edge + 1.3) / width)
    return np.asarray(cost + CRAMPED * np.maximum(TIP_CLEAR + 0.5 - room, 0) ** 2)


def _forked(
    spec: Spec, net: Net, routes: list[Points], host: int, at: int, branch: Points
) -> tuple[Net, list[Points]]:
    """Return the net and its routes with one rope split at a fork, and the branch added."""
    rope, route, fork = net.ropes[host], routes[host], len(net.kinds)
    before = rope.length * at / (len(route) - 1)
    halves = (
        PlannedRope((rope.ends[0], fork), rope.line, before),
        PlannedRope((fork, rope.ends[1]), rope.line, rope.length - before),
    )
    false = PlannedRope((fork, fork + 1), rope.line, spec.branch, false=True)
    forked = Net(
        np.append(net.places, branch[[0, -1]]),
        (*net.kinds, "fork", "tip"),
        (*net.ropes[:host], *halves, *net.ropes[host + 1 :], false),
    )
    return forked, [*routes[:host], route[: at + 1], route[at:], *routes[host + 1 :], branch]
