"""What stays the same while a card's ropes move. Each runs from node centre to node centre."""

from collections.abc import Sequence
from functools import cache
from itertools import accumulate, pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from cardgen.tangles.growth.contacts import GRAIN, bare_spots, blurred, squared_distances
from cardgen.tangles.growth.net import Beads, Net, NodeKind
from cardgen.tangles.growth.spec import (
    DISC_GAP,
    DISC_TO_CROSSING,
    FORK_CLEAR,
    Floats,
    Indexes,
    Points,
    Spec,
)

STEP = 0.937  # widths between a rope's points
STRETCH = 15.8
BEND = 0.368
EVEN_BEND = 7.15  # against changes of curvature, which makes loops round
HARD_BEND = 8.62  # past the limit
STUB = 1.87  # more stiffness inside a disc, so that a line leaves square on
HARD_WALL, WALL_SPARE = 3.21, 0.186  # it gives a little, so it stands so many widths further in
PIN = 50.0  # holds a rope's end to its disc
INERTIA = 1.17
LOOSE_END = 8.0  # the inertia of any other end, on which many struts may push at once
ARM_INERTIA = 20.0  # more for the arms of a fork, which would otherwise swing ever wider
SPARE = 1.29  # hard forces give a little, so each aims inside its limit
COMFORT = 1.42  # ropes softly repel out to so many times the least distance
EVEN = 0.012  # from crowded paper to sparse, judged over EVEN_BLUR times the mean line distance
EVEN_BLUR = 1.27
FILL = 0.135  # into holes wider than OPEN times the limit
OPEN = 0.56
SHARING = 3  # beads in a row: those two forces are so broad that neighbours can share them
PITCH = 0.17  # of the limit, between the spots at which holes are looked for
_ARM = np.arange(3)
_EVEN_Y = np.outer(np.exp(2j * np.pi / 3 * _ARM), _ARM).ravel()  # where the arms belong, in steps


@cache
def response(count: int, ends: tuple[NodeKind, ...]) -> Floats:
    """Return the matrix from the pulls on one rope's points to where they balance its own
    stiffness.
    """
    first, second, third = (np.diff(np.eye(count), n, axis=0) for n in (1, 2, 3))
    stiffness = STRETCH * first.T @ first + (BEND + HARD_BEND) * second.T @ second
    stiffness += EVEN_BEND * third.T @ third + INERTIA * np.eye(count)
    for kind, beads in zip(ends, (_ARM, -1 - _ARM), strict=True):
        stiffness[beads[0], beads[0]] += PIN if kind == "disc" else LOOSE_END
        stiffness[beads, beads] += ARM_INERTIA * (kind == "fork")
    return np.linalg.inv(stiffness)


class Rig:
    """One card's beads and fixed points, while its ropes settle."""

    def __init__(self, spec: Spec, net: Net, routes: list[Points]) -> None:
        self.spec, self.net, width = spec, net, spec.width
        # All cards of one spec get as many beads in all, so that they can settle together.
        reached = [0, *accumulate(rope.length for rope in net.ropes)]
        links = [round(length / (STEP * width)) for length in reached]
        self.counts = [max(7, after - before + 1) for before, after in pairwise(links)]
        self.step = round(reached[-1] / (sum(self.counts) - len(routes)) / GRAIN) * GRAIN
        self.beads = beads = Beads(spec, [net], self.counts, np.full(len(routes), self.step))
        self.responses = [
            response(count, tuple(net.kinds[node] for node in rope.ends))
            for count, rope in zip(self.counts, net.ropes, strict=True)
        ]
        # A node is wherever its rope's end is.
        self.ends = beads.ends(net)
        self.knobs = np.array([ends[0] for ends in self.ends])
        self.rims, forks = net.rims(spec), net.nodes("fork")
        self.bulk = np.full(beads.each, width / 2)
        self.bulk[self.knobs] = np.maximum(self.rims, width / 2)
        to_knobs = abs(beads.along - beads.along[self.knobs, None])
        hidden = np.array([spec.hidden(kind) for kind in net.kinds])
        self.stub = (to_knobs < hidden[:, None] + 0.7 * width).any(0)
        self.clearance = clear_of(self.bulk + self.rims[:, None], to_knobs)  # [node, bead]
        self.clearance[forks] = self.clearance[:, self.knobs[: spec.discs]] = -np.inf
        self.clearance[np.arange(len(self.knobs)), self.knobs] = -np.inf
        self.arms = self._arms(net, routes)
        discs = net.places[: spec.discs], self.rims[: spec.discs]
        self.spots, self.room = bare_spots(spec, *discs, PITCH * spec.hole, width)

    def _arms(self, net: Net, routes: list[Points]) -> Indexes:
        """Return the first beads of each fork's arms, going round it, as [fork, bead]."""
        arms, beads = [], self.beads
        for node in net.nodes("fork"):
            leaving = []
            for rope, route, first, last in zip(
                net.ropes, routes, beads.first, beads.last, strict=True
            ):
                if rope.ends[0] == node:
                    leaving.append((np.angle(route[1] - route[0]), first + _ARM))
                if rope.ends[1] == node:
                    leaving.append((np.angle(route[-2] - route[-1]), last - _ARM))
            arms += [arm for _, arm in sorted(leaving, key=lambda arm: arm[0])]
        return np.array(arms, int).reshape(-1, _EVEN_Y.size)


def clear_of(bulks: Floats, walked: Floats) -> Floats:
    """Return how far a bead keeps from a node. The node's own rope leaves it square on."""
    return np.asarray(np.minimum(bulks + (SPARE * DISC_GAP + 0.15), 0.9 * walked))


class Rigs:
    """Of cards with one spec and as many beads, laid end to end."""

    def __init__(self, rigs: Sequence[Rig]) -> None:
        one, nets = rigs[0], [rig.net for rig in rigs]
        self.spec, self.step, self.spots = one.spec, one.step, one.spots
        spec = self.spec
        counts = [count for rig in rigs for count in rig.counts]
        self.beads = beads = Beads(spec, nets, counts, np.full(len(counts), one.step))
        self.responses = [matrix for rig in rigs for matrix in rig.responses]
        self.apart = SPARE * (spec.width + spec.gap)
        self.comfort = COMFORT * self.apart
        self.no_crossing = one.rims + SPARE * DISC_TO_CROSSING * spec.width + 0.6
        self.no_crossing[one.net.nodes("fork")] = (FORK_CLEAR + 0.5) * spec.width

        def stacked(name: str) -> NDArray[Any]:
            return np.array([getattr(rig, name) for rig in rigs])

        starts = beads.each * np.arange(len(rigs))[:, None]
        self.knobs, self.arms = stacked("knobs") + starts, stacked("arms") + starts[..., None]
        self.twins = self.knobs[:, one.net.nodes("portal")].reshape(-1, 2)
        self.bulk, self.clearance = stacked("bulk"), stacked("clearance")
        self.even_y, self.room = one.step * _EVEN_Y, stacked("room")

        # Nothing links one rope's last point to the next one's first.
        self.linked = beads.rope[1:] == beads.rope[:-1]
        self.bends = self.linked[1:] & self.linked[:-1]
        self.supple = (HARD_BEND - STUB * stacked("stub").ravel()[1:-1]) * self.bends
        # A rope's end is pinned to its disc by walls with no room.
        pins, inset = self.knobs[:, : spec.discs], (1 + 1j) * self.bulk.ravel()
        low, high = spec.box(WALL_SPARE * spec.width)
        walls = np.array([low + inset, high - inset])
        walls[:, pins] = [net.places[: spec.discs] for net in nets]
        self.low, self.high = walls.view(float)
        inertia, firmness = np.full(len(inset), INERTIA), np.full(len(inset), HARD_WALL)
        inertia[beads.first] = inertia[beads.last] = INERTIA + LOOSE_END
        inertia[self.arms] += ARM_INERTIA
        inertia[pins], firmness[pins] = INERTIA + PIN, PIN
        self.walls, self.stay = firmness.repeat(2), (inertia - firmness).repeat(2)

    def filling(self, points: Points, softness: Floats) -> Points:
        """Return the pull that draws ink from crowded paper to sparse,
        hardest to the widest holes.
        """
        spec, spots, free = self.spec, self.spots, self.room > self.spec.width
        points = self.beads.by_card(points)[:, ::SHARING].copy()
        blur = EVEN_BLUR * spec.free_area / spec.ink
        near = squared_distances(spots / blur, points / blur)  # [card, spot, point]
        nearest = near.argmin(2) + points.shape[1] * np.arange(len(points))[:, None]
        ink = blurred(near) @ np.ones(points.shape[1], np.float32) * free
        total = ink.sum(1, keepdims=True) + 1e-9
        crowding = (ink * (free.sum(1, keepdims=True) / total) - 1) * free
        moments = np.array([crowding, crowding * spots.real, crowding * spots.imag], np.float32)
        weight, x, y = (moments.swapaxes(0, 1) @ near).swapaxes(0, 1)
        force = (weight * points - x - 1j * y) * (
            EVEN * points.shape[1] * softness[:, None] / total
        )
        towards = spots - points.take(nearest)
        far = abs(towards) + 1e-9
        bare = np.minimum(far - spec.width / 2, self.room) - OPEN * spec.hole / 2
        pull = FILL / SHARING * np.maximum(bare, 0) / far * free * towards
        np.add.at(force.ravel(), nearest.ravel(), pull.ravel())
        return np.asarray(force.repeat(SHARING, 1)[:, : self.beads.each].ravel())
