"""What stays the same while a card's ropes move. Each runs from node centre to node centre."""

from functools import cache

import numpy as np

from cardgen.licorice.tangle.contacts import bare_spots, squared_distances
from cardgen.licorice.tangle.net import Beads, Net
from cardgen.licorice.tangle.spec import (
    DISC_GAP,
    DISC_TO_CROSSING,
    FORK_CLEAR,
    Floats,
    Points,
    Spec,
)

STEP = 0.939  # widths between a rope's points
STRETCH = 13.3
BEND = 0.36
EVEN_BEND = 5.55  # against changes of curvature, which makes loops round
HARD_BEND = 7.58  # past the limit
HARD_WALL = 2.85
PIN = 50.0  # holds a rope's end to its disc
INERTIA = 1.46
LOOSE_END = 8.0  # the inertia of any other end, on which many struts may push at once
SPARE = 1.26  # hard forces give a little, so each aims inside its limit
COMFORT = 1.27  # ropes softly repel out to so many times the least distance
EVEN = 0.0035  # from crowded paper to sparse, judged over EVEN_BLUR times the mean line distance
EVEN_BLUR = 1.1
FILL = 0.102  # into holes wider than OPEN times the limit
OPEN = 0.573
# A line pulls itself straight through a fork, which would give its true branch away.
PINCH = np.radians(1.2)  # so its two arms are held this much nearer each other
_ARM = np.arange(3)


@cache
def response(count: int, pinned: tuple[bool, ...]) -> Floats:
    """The matrix from one rope's forces to its gain in speed. It smooths, so big steps are safe."""
    first, second, third = (np.diff(np.eye(count), n, axis=0) for n in (1, 2, 3))
    stiffness = STRETCH * first.T @ first + (BEND + HARD_BEND) * second.T @ second
    stiffness += EVEN_BEND * third.T @ third + INERTIA * np.eye(count)
    stiffness[[0, -1], [0, -1]] += np.where(pinned, PIN, LOOSE_END)
    return np.linalg.inv(stiffness)


class Rig:
    def __init__(self, spec: Spec, net: Net, routes: list[Points]) -> None:
        self.spec, width = spec, spec.width
        lengths = np.array([rope.length for rope in net.ropes])
        self.counts = [max(7, round(length / (STEP * width)) + 1) for length in lengths]
        links = np.array(self.counts) - 1
        self.step = float(lengths.sum() / links.sum())
        self.beads = beads = Beads(spec, net, self.counts, self.step * links)
        self.apart = SPARE * (width + spec.gap)
        self.comfort = COMFORT * self.apart

        # Nothing links one rope's last point to the next one's first.
        self.linked = beads.rope[1:] == beads.rope[:-1]
        self.stretch, self.bends = STRETCH * self.linked, self.linked[1:] & self.linked[:-1]
        self.even_bends = EVEN_BEND * (self.bends[1:] & self.bends[:-1]) + 0j

        # A node is wherever its rope's end is. That of a disc is pinned by walls with no room.
        self.knobs = np.array([ends[0] for ends in beads.ends])
        rims, forks = net.rims(spec), net.nodes("fork")
        discs, pins = net.places[: spec.discs], self.knobs[: spec.discs]
        self.bulk = np.full(len(beads.rope), width / 2)
        self.bulk[self.knobs] = np.maximum(rims, width / 2)
        low, high = spec.box(0.3)
        walls = np.array([low + (1 + 1j) * self.bulk, high - (1 + 1j) * self.bulk])
        walls[:, pins] = discs
        self.low, self.high = walls.view(float)
        self.walls = np.where(self.low == self.high, PIN, HARD_WALL)
        to_knobs = abs(beads.along[:, None] - beads.along[self.knobs])
        hidden = np.array([spec.hidden(kind) for kind in net.kinds])
        self.stub = (to_knobs < hidden + 0.7 * width).any(1)
        self.clearance = self.clear_of(rims, to_knobs)
        self.clearance[:, forks] = self.clearance[pins] = -np.inf
        self.clearance[self.knobs, np.arange(len(rims))] = -np.inf
        self.no_crossing = rims + SPARE * DISC_TO_CROSSING * width + 0.6
        self.no_crossing[forks] = (FORK_CLEAR + 0.5) * width
        self.twins = self.knobs[net.nodes("portal")].reshape(-1, 2)
        self._fit_forks(net, routes)
        self.spots, self.room = bare_spots(spec, discs, rims[: spec.discs], 0.17 * spec.hole, width)

    def _fit_forks(self, net: Net, routes: list[Points]) -> None:
        """[fork, bead]: the first beads of each fork's arms, and where an even Y would put them."""
        arms, shapes = [], []
        for node in net.nodes("fork"):
            leaving = []
            for index, (rope, route) in enumerate(zip(net.ropes, routes, strict=True)):
                if rope.ends[0] == node:
                    leaving.append(
                        (np.angle(route[1] - route[0]), self.beads.first[index] + _ARM, rope.false)
                    )
                if rope.ends[1] == node:
                    leaving.append(
                        (np.angle(route[-2] - route[-1]), self.beads.last[index] - _ARM, rope.false)
                    )
            _, beads, false = zip(*sorted(leaving, key=lambda arm: arm[0]), strict=True)
            ways = 2 * np.pi / 3 * _ARM + np.roll([0, PINCH, -PINCH], false.index(True))
            shape = np.outer(np.exp(1j * ways), self.step * _ARM).ravel()
            arms.append(np.concatenate(beads))
            shapes.append(shape - shape.mean())
        self.arms, self.even_y = np.array(arms), np.array(shapes)

    def clear_of(self, rims: Floats | float, walked: Floats) -> Floats:
        """[bead, node]: how far each keeps from each. A node's own rope leaves it square on."""
        clear = self.bulk[:, None] + rims + SPARE * DISC_GAP + 0.15
        return np.asarray(np.minimum(clear, 0.9 * walked))

    def filling(self, points: Points, softness: float) -> Points:
        """Ink drifts from crowded paper to sparse, and the widest holes pull hardest."""
        spec, spots, count = self.spec, self.spots, len(points)
        if not len(spots):
            return np.zeros(count, complex)
        points = points[::2]  # these forces are so broad that neighbours can share them
        distances = squared_distances(spots, points)
        blur = EVEN_BLUR * spec.free_area / spec.ink
        near = np.exp(np.maximum(distances * np.float32(-1 / blur**2), -20))
        ink = near.sum(1)
        crowding = ink / ink.mean() - 1
        moments = np.array([crowding, crowding * spots.real, crowding * spots.imag], np.float32)
        weight, x, y = moments @ near
        force = EVEN * softness * (weight * points - x - 1j * y) * len(points) / ink.sum()
        nearest = distances.argmin(1)
        towards = spots - points[nearest]
        bare = np.minimum(abs(towards) - spec.width / 2, self.room) - OPEN * spec.hole / 2
        np.add.at(force, nearest, FILL / 2 * np.maximum(bare, 0) * np.sign(towards))
        return np.asarray(force.repeat(2)[:count])
