"""The forces on a card's ropes while they settle. Points are [line, point] arrays."""

from typing import Any

import numpy as np

from cardgen.licorice.tangle.contacts import Contacts, bare_spots, lenses, squared_distances
from cardgen.licorice.tangle.spec import DISC_GAP, DISC_TO_CROSSING, Floats, Points, Spec

# Soft forces give the look. All were tuned together, for even fill and few rejected cards.
STRETCH = 7.53
STRAIGHTEN = 1.3  # more bending stiffness inside a crossing
STUB = 0.9  # and inside a disc, as a share of HARD_BEND, so that a line leaves square on
SQUARE = 1.28  # turns crossings towards a right angle
SPREAD = 0.0147  # between ropes, out to COMFORT times the least distance
COMFORT = 1.27
SCATTER = 0.031  # between crossings, out to SCATTER_REACH times their mean distance
SCATTER_REACH = 0.972
EVEN = 0.0035  # from crowded paper to sparse, judged over EVEN_BLUR times the mean line distance
EVEN_BLUR = 1.1
FILL = 0.102  # into holes wider than OPEN times the limit
OPEN = 0.573

# Hard forces act only past a limit. They give a little, so each aims inside it.
HARD_BEND = 4.08
HARD_GAP = 0.318
HARD_SQUARE = 20.0  # up to twice SQUARE, once a crossing is halfway to its shallowest
HARD_WALL = 1.57
SEPARATE = 0.5  # between crossings
PIN = 50.0  # holds a rope's end to its disc
SPARE = 1.23
BEND_SPARE = 1.11
EYE = 1.0  # opens the eye between two crossings of the same two strands
LENS = 3.8  # widths between those two crossings
_SIDEWAYS = np.array([[-1j], [1j]])


def mixed(weights: Floats, points: Points) -> Points:
    """`weights @ points`, over the last axis. In real numbers it is several times as fast."""
    return np.asarray((weights @ points[..., None].view(float)).view(complex)[..., 0])


class Ropes:
    """What stays the same while the ropes move. Each runs from disc centre to disc centre."""

    def __init__(self, spec: Spec, discs: Points, ends: Points, count: int) -> None:
        self.spec, self.discs, self.ends = spec, discs, ends
        self.step = (spec.length + 2 * spec.radius) / (count - 1)
        self.apart = SPARE * (spec.width + spec.gap)
        self.slant = 0.5 * np.cos(np.radians(spec.angle))
        self.comfort = COMFORT * self.apart
        self.spots, self.room = bare_spots(spec, discs, 0.17 * spec.hole, spec.width)
        corners = spec.box(spec.width / 2 + 0.3)
        # A rope's end is pinned by very hard walls that leave it no room.
        walls = np.multiply.outer(corners, np.ones((spec.lines, count)))
        walls[..., [0, -1]] = ends
        self.low, self.high = walls.view(float).reshape(2, -1)
        self.walls = np.where(self.low == self.high, PIN, HARD_WALL)
        # Nothing links one rope's last point to the next one's first.
        linked = (np.arange(1, spec.lines * count) % count > 0).astype(float)
        self.stretch, self.bends = STRETCH * linked, linked[1:] * linked[:-1]
        from_end = np.minimum(np.arange(count), np.arange(count)[::-1]) * self.step
        self.in_disc = np.tile(from_end < spec.radius + 0.7 * spec.width, spec.lines)
        # A rope leaves its own disc square on, and must soon be as clear of it as of the others.
        clear = spec.radius + spec.width / 2 + SPARE * DISC_GAP + 0.15
        own = np.where(np.arange(count) < count / 2, ends[:, :1], ends[:, 1:])[..., None] == discs
        leaving = np.minimum(clear, 0.9 * from_end)[:, None]
        self.clearance = np.where(own, leaving, clear).reshape(-1, len(discs))

    def filling(self, flat: Points, softness: float) -> Points:
        """Ink drifts from crowded paper to sparse, and the widest holes pull hardest."""
        spec, spots, count = self.spec, self.spots, len(flat)
        flat = flat[::2]  # these forces are so broad that neighbours can share them
        distances = squared_distances(spots, flat)
        blur = EVEN_BLUR * spec.free_area / (spec.lines * spec.length)
        near = np.exp(np.maximum(distances * np.float32(-1 / blur**2), -20))
        ink = near.sum(1)
        crowding = ink / ink.mean() - 1
        moments = np.array([crowding, crowding * spots.real, crowding * spots.imag], np.float32)
        weight, x, y = moments @ near
        force = EVEN * softness * (weight * flat - x - 1j * y) * len(flat) / ink.sum()
        nearest = distances.argmin(1)
        towards = spots - flat[nearest]
        bare = np.minimum(abs(towards) - spec.width / 2, self.room) - OPEN * spec.hole / 2
        np.add.at(force, nearest, FILL / 2 * np.maximum(bare, 0) * np.sign(towards))
        return np.asarray(force.repeat(2)[:count])


class Forces:
    """Good for a few steps, after which the contacts must be found again.

    `rest` is the length that a rope's links would like, and `softness` scales the soft forces.
    """

    def __init__(
        self, ropes: Ropes, points: Points, contacts: Contacts, rest: float, softness: float
    ) -> None:
        self.ropes, self.slack = ropes, rest * ropes.stretch
        spec, flat, count = ropes.spec, points.ravel(), len(contacts.crossings)
        # Row by row, these pick out each crossing's place, then each strand's direction there.
        offset = np.arange(len(flat)) - contacts.crossings.T.reshape(-1, 1)
        distance = abs(offset)
        share = np.maximum(0.5 - 0.5 * distance, 0)
        place = share[:count] + share[count:]
        self.pick = np.concatenate(
            (place, np.copysign(np.maximum(1 - abs(distance - 1), 0), offset))
        )
        inside = np.maximum(1 - distance.min(0, initial=np.inf) / 1.8, 0)
        self.straight = (STRAIGHTEN * inside + STUB * HARD_BEND * ropes.in_disc)[1:-1] * ropes.bends
        self.sharpest = ropes.step**2 / (BEND_SPARE * spec.bend)

        crossings = mixed(place, flat)
        between = crossings[:, None] - crossings
        elbow_room = SCATTER_REACH * np.sqrt(spec.free_area / max(count, 1))
        scatter = (np.maximum(elbow_room - abs(between), 0) * np.sign(between)).sum(1)
        self.filling = ropes.filling(flat, softness) + mixed(
            place.T, 4 * SCATTER * softness * scatter
        )
        self._fit_struts(points, crossings, contacts, softness)

    def _fit_struts(
        self, points: Points, crossings: Points, contacts: Contacts, softness: float
    ) -> None:
        """A strut pushes two nodes apart until it is at its length.

        The nodes are the ropes' points, the discs, and the crossings, in that order.
        """
        ropes, spec, flat = self.ropes, self.ropes.spec, points.ravel()
        one, other = lenses(contacts.crossings, points.shape[1])
        # The two sides of an eye repel too, or its crossings would meet and cancel.
        sides = ((contacts.crossings[one] + contacts.crossings[other]) / 2).round().astype(int)
        pairs = contacts.pairs[:, ~contacts.shared]
        point, disc = np.nonzero(abs(flat[:, None] - ropes.discs) < ropes.clearance + 1.5)
        discs = len(ropes.discs)
        spacing = np.full((len(crossings), discs + len(crossings)), SPARE * spec.spacing)
        spacing[:, :discs] = spec.radius + SPARE * DISC_TO_CROSSING * spec.width + 0.6
        spacing[one, discs + other] = LENS * spec.width
        close = abs(crossings[:, None] - np.append(ropes.discs, crossings)) < spacing + 3
        crossing, node = np.nonzero(
            close & (np.arange(len(crossings))[:, None] > np.arange(-discs, len(crossings)))
        )
        struts: tuple[tuple[Any, ...], ...] = (  # the two nodes, the length and the stiffness
            (*pairs, ropes.apart, HARD_GAP),
            (*pairs, ropes.comfort, SPREAD * softness),
            (*sides.T, ropes.apart, EYE),
            (point, len(flat) + disc, ropes.clearance[point, disc], HARD_WALL),
            (len(flat) + discs + crossing, len(flat) + node, spacing[crossing, node], 4 * SEPARATE),
        )
        first, second, lengths, stiffness = zip(*struts, strict=True)
        self.first, self.second = np.concatenate(first), np.concatenate(second)
        self.stiffness = np.repeat(stiffness, [len(each) for each in first])
        self.lengths = np.concatenate([*map(np.full, map(len, first), lengths)])

    def on(self, points: Points) -> Points:
        ropes, flat = self.ropes, points.ravel()
        xy = flat.view(float)
        outside = np.minimum(np.maximum(xy, ropes.low), ropes.high) - xy
        force = self.filling + (ropes.walls * outside).view(complex) + self._between_ropes(flat)
        runs = flat[1:] - flat[:-1]
        turns = runs[1:] - runs[:-1]
        excess = HARD_BEND - HARD_BEND * self.sharpest / (abs(turns) + 1e-9)
        moments = turns * np.maximum(excess * ropes.bends, self.straight)
        tension = runs * (ropes.stretch - self.slack / abs(runs))
        tension[1:] += moments
        tension[:-1] -= moments
        force[:-1] += tension
        force[1:] -= tension
        return np.asarray(force.reshape(points.shape))

    def _between_ropes(self, flat: Points) -> Points:
        picked = mixed(self.pick, flat)
        nodes = np.concatenate((flat, self.ropes.discs, picked))
        offset = nodes[self.first] - nodes[self.second]
        offset *= self.stiffness * np.maximum(self.lengths / (abs(offset) + 1e-9) - 1, 0)
        force = np.zeros(len(nodes), complex)
        np.add.at(force, self.first, offset)
        np.subtract.at(force, self.second, offset)
        on_picked, count = force[len(nodes) - len(picked) :], len(picked) // 3
        strands = np.sign(picked[count:]).reshape(2, -1)
        relative = strands[0].conj() * strands[1]
        firmness = (HARD_SQUARE * (abs(relative.real) - self.ropes.slant)).clip(SQUARE, 2 * SQUARE)
        twist = self.ropes.step * firmness * relative.real * np.sign(relative.imag)
        on_picked[count:] = (strands * twist * _SIDEWAYS).ravel()
        return force[: len(flat)] + mixed(self.pick.T, on_picked)
