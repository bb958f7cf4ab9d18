"""The forces on a card's ropes while they settle. Points are [line, point] arrays."""

import numpy as np

from cardgen.tangle.contacts import Contacts, bare_spots, lenses, squared_distances
from cardgen.tangle.spec import DISC_GAP, DISC_TO_CROSSING, Points, Spec

# Soft forces give the look. All were tuned together, for even fill and few rejected cards.
STRETCH = 7.53
STRAIGHTEN = 1.3  # more bending stiffness inside a crossing
STUB = 0.9  # and inside a disc, as a share of HARD_BEND, so that a line leaves square on
SQUARE = 1.28  # turns crossings towards a right angle
SPREAD = 0.0147  # between ropes, out to COMFORT times the least distance
COMFORT = 1.27
SCATTER = 0.032  # between crossings, out to SCATTER_REACH times their mean distance
SCATTER_REACH = 0.972
EVEN = 0.0035  # from crowded paper to sparse, judged over EVEN_BLUR times the mean line distance
EVEN_BLUR = 1.1
FILL = 0.0919  # into holes wider than OPEN times the limit
OPEN = 0.573

# Hard forces act only past a limit. They give a little, so each aims inside it.
HARD_BEND = 4.08
HARD_GAP = 0.318
HARD_WALL = 1.57
SEPARATE = 0.5  # between crossings
PIN = 50.0  # holds a rope's end to its disc
SPARE = 1.21
BEND_SPARE = 1.11
EYE = 1.0  # opens the eye between two crossings of the same two strands
LENS = 3.8  # widths between those two crossings


class Ropes:
    """What stays the same while the ropes move. Each runs from disc centre to disc centre."""

    def __init__(self, spec: Spec, discs: Points, ends: Points, count: int) -> None:
        self.spec, self.discs, self.ends = spec, discs, ends
        self.step = (spec.length + 2 * spec.radius) / (count - 1)
        self.apart = SPARE * (spec.width + spec.gap)
        self.comfort = COMFORT * self.apart
        self.spots, self.room = bare_spots(spec, discs, 0.17 * spec.hole, spec.width)
        corners = spec.box(spec.width / 2 + 0.3)
        self.low, self.high = (np.tile((c.real, c.imag), spec.lines * count) for c in corners)
        from_end = np.minimum(np.arange(count), np.arange(count)[::-1]) * self.step
        self.in_disc = from_end < spec.radius + 0.7 * spec.width
        # A rope leaves its own disc square on, and must soon be as clear of it as of the others.
        clear = spec.radius + spec.width / 2 + SPARE * DISC_GAP + 0.15
        own = np.where(np.arange(count) < count / 2, ends[:, :1], ends[:, 1:])[..., None] == discs
        leaving = np.minimum(clear, 0.9 * from_end)[:, None]
        self.clearance = np.where(own, leaving, clear).reshape(-1, len(discs))

    def filling(self, flat: Points, softness: float) -> Points:
        """Ink drifts from crowded paper to sparse, and the widest holes pull hardest."""
        spec, spots = self.spec, self.spots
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
        np.add.at(force, nearest, FILL * np.maximum(bare, 0) * np.sign(towards))
        return np.asarray(force)


class Forces:
    """Good for a few steps, after which the contacts must be found again.

    `rest` is the length that a rope's links would like, and `softness` scales the soft forces.
    """

    def __init__(
        self, ropes: Ropes, points: Points, contacts: Contacts, rest: float, softness: float
    ) -> None:
        self.ropes, self.rest = ropes, rest
        spec, flat, count = ropes.spec, points.ravel(), len(contacts.crossings)
        one, other = lenses(contacts.crossings, points.shape[1])
        # The two sides of an eye repel too, or its crossings would meet and cancel.
        sides = ((contacts.crossings[one] + contacts.crossings[other]) / 2).round().astype(int)
        self.first, self.second = np.hstack((contacts.pairs, sides.T))
        self.hardness = np.append(HARD_GAP * ~contacts.shared, np.full(len(one), EYE))
        self.softness = np.append(SPREAD * softness * ~contacts.shared, np.zeros(len(one)))
        self.by_disc, disc = np.nonzero(abs(flat[:, None] - ropes.discs) < ropes.clearance + 1.5)
        self.disc, self.clearance = ropes.discs[disc], ropes.clearance[self.by_disc, disc]
        self.spacing = np.full((count, count + len(ropes.discs)), SPARE * spec.spacing)
        self.spacing[:, count:] = spec.radius + SPARE * DISC_TO_CROSSING * spec.width + 0.6
        self.spacing[one, other] = LENS * spec.width

        # Row by row, these pick out each crossing's place and each strand's direction there.
        offset = np.arange(len(flat)) - contacts.crossings.T.reshape(-1, 1)
        distance = abs(offset)
        self.place = np.maximum(1 - distance, 0).reshape(2, -1, len(flat)).mean(0).astype(complex)
        self.direction = np.copysign(np.maximum(1 - abs(distance - 1), 0), offset).astype(complex)
        inside = np.maximum(1 - distance.min(0, initial=np.inf) / 1.8, 0).reshape(points.shape)
        self.straight = (STRAIGHTEN * inside + STUB * HARD_BEND * ropes.in_disc)[:, 1:-1]

        crossings = self.place @ flat
        between = crossings[:, None] - crossings
        elbow_room = SCATTER_REACH * np.sqrt(spec.free_area / max(count, 1))
        scatter = (np.maximum(elbow_room - abs(between), 0) * np.sign(between)).sum(1)
        self.filling = ropes.filling(flat, softness) + 4 * SCATTER * softness * scatter @ self.place

    def along_ropes(self, points: Points) -> Points:
        ropes = self.ropes
        runs = points[:, 1:] - points[:, :-1]
        turns = runs[:, 1:] - runs[:, :-1]
        sharpest = ropes.step**2 / (BEND_SPARE * ropes.spec.bend)
        excess = 1 - sharpest / np.maximum(abs(turns), sharpest)
        moments = turns * np.maximum(HARD_BEND * excess, self.straight)
        tension = runs * (STRETCH - STRETCH * self.rest / abs(runs))
        tension[:, 1:] += moments
        tension[:, :-1] -= moments
        force = np.zeros(points.shape, complex)
        force[:, :-1] = tension
        force[:, 1:] -= tension
        force[:, :: points.shape[1] - 1] += PIN * (ropes.ends - points[:, :: points.shape[1] - 1])
        return force

    def between_ropes(self, points: Points) -> Points:
        ropes, flat = self.ropes, points.ravel()
        xy = flat.view(float)
        outside = (np.minimum(np.maximum(xy, ropes.low), ropes.high) - xy).view(complex)
        force = self.filling + HARD_WALL * outside

        offset = flat[self.first] - flat[self.second]
        distance = abs(offset) + 1e-9
        push = self.hardness * np.maximum(ropes.apart - distance, 0)
        push += self.softness * np.maximum(ropes.comfort - distance, 0)
        offset *= push / distance
        np.add.at(force, self.first, offset)
        np.subtract.at(force, self.second, offset)

        offset = flat[self.by_disc] - self.disc
        push = np.maximum(self.clearance / (abs(offset) + 1e-9) - 1, 0)
        np.add.at(force, self.by_disc, HARD_WALL * push * offset)

        crossings = self.place @ flat
        offset = crossings[:, None] - np.concatenate((crossings, ropes.discs))
        push = np.maximum(self.spacing / (abs(offset) + 1e-9) - 1, 0)
        force += (4 * SEPARATE * (push * offset).sum(1)) @ self.place

        strands = np.sign(self.direction @ flat).reshape(2, -1)
        relative = strands[0].conj() * strands[1]
        twist = SQUARE * ropes.step * relative.real * np.sign(relative.imag)
        force += (strands * twist * ((-1j,), (1j,))).ravel() @ self.direction
        return np.asarray(force.reshape(points.shape))
