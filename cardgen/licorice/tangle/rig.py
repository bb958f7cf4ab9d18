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
STUB = 2.31  # more stiffness inside a disc, so that a line leaves square on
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
PITCH = 0.17  # of the limit, between the spots at which holes are looked for
# A line pulls itself straight through a fork, which would give its true branch away.
PINCH = np.radians(1.2)  # so its two arms are held this much nearer each other
_ARM = np.arange(3)


@cache
def response(count: int, pinned: tuple[bool, ...]) -> Floats:
    """The matrix from the pulls on one rope's points to where they balance its own stiffness."""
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
        inertia, firmness = np.full((2, len(beads.rope)), [[INERTIA], [HARD_WALL]])
        inertia[beads.first] = inertia[beads.last] = INERTIA + LOOSE_END
        inertia[pins], firmness[pins] = INERTIA + PIN, PIN
        self.walls, self.stay = firmness.repeat(2), (inertia - firmness).repeat(2)
        to_knobs = abs(beads.along - beads.along[self.knobs, None])
        hidden = np.array([spec.hidden(kind) for kind in net.kinds])
        stub = (to_knobs < hidden[:, None] + 0.7 * width).any(0)
        self.supple = (HARD_BEND - STUB * stub[1:-1]) * self.bends
        self.clearance = self.clear_of(rims[:, None], to_knobs)
        self.clearance[forks] = self.clearance[:, pins] = -np.inf
        self.clearance[np.arange(len(rims)), self.knobs] = -np.inf
        self.no_crossing = rims + SPARE * DISC_TO_CROSSING * width + 0.6
        self.no_crossing[forks] = (FORK_CLEAR + 0.5) * width
        self.twins = self.knobs[net.nodes("portal")].reshape(-1, 2)
        self._fit_forks(net, routes)
        self.spots, self.room = bare_spots(
            spec, discs, rims[: spec.discs], PITCH * spec.hole, width
        )
        self._moments = np.array(
            [np.ones(len(self.spots)), self.spots.real, self.spots.imag], np.float32
        )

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
        """[node, bead]: how far each keeps from each. A node's own rope leaves it square on."""
        clear = self.bulk + rims + SPARE * DISC_GAP + 0.15
        return np.asarray(np.minimum(clear, 0.9 * walked))

    def filling(self, points: Points, softness: float) -> Points:
        """Ink drifts from crowded paper to sparse, and the widest holes pull hardest."""
        spec, spots, count = self.spec, self.spots, len(points)
        if not len(spots):
            return np.zeros(count, complex)
        points = points[::2]  # these forces are so broad that neighbours can share them
        blur = EVEN_BLUR * spec.free_area / spec.ink
        distances = squared_distances(spots / blur, points / blur)
        near = np.exp(-np.minimum(distances, 20))
        ink = near @ np.ones(len(points), np.float32)
        total = float(ink.sum())
        weight, x, y = self._moments * (ink * (len(ink) / total) - 1) @ near
        force = (weight * points - x - 1j * y) * (EVEN * softness * len(points) / total)
        nearest = distances.argmin(1)
        towards = spots - points[nearest]
        far = abs(towards) + 1e-9
        bare = np.minimum(far - spec.width / 2, self.room) - OPEN * spec.hole / 2
        np.add.at(force, nearest, FILL / 2 * np.maximum(bare, 0) / far * towards)
        return np.asarray(force.repeat(2)[:count])
