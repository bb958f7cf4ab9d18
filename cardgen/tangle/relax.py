"""Turn rough routes into soft curves, by letting them settle as springy ropes that repel."""

from functools import cache

import numpy as np

from cardgen.tangle.contacts import Contacts, bare_spots, find_contacts, lenses, squared_distances
from cardgen.tangle.spec import DISC_GAP, DISC_TO_CROSSING, Floats, Points, Spec

# Soft forces give the look. All were tuned together, for even fill and few rejected cards.
STRETCH = 7.53
BEND = 0.36
EVEN_BEND = 5.59  # against changes of curvature, which makes loops round
STRAIGHTEN = 1.3  # more bending stiffness inside a crossing
STUB = 0.9  # and inside a disc, as a share of HARD_BEND, so that a line leaves square on
SQUARE = 1.28  # turns crossings towards a right angle
SPREAD = 0.0147  # between ropes, out to COMFORT times the least distance
COMFORT = 1.27
SCATTER = 0.025  # between crossings, out to SCATTER_REACH times their mean distance
SCATTER_REACH = 0.972
EVEN = 0.0035  # from crowded paper to sparse, judged over EVEN_BLUR times the mean line distance
EVEN_BLUR = 1.1
FILL = 0.0919  # into holes wider than OPEN times the limit
OPEN = 0.573
FADE = 0.95  # of SPREAD, SCATTER and EVEN in each round, so that the limits have the last word

# Hard forces act only past a limit. They give a little, so each aims inside it.
HARD_BEND = 4.08
HARD_GAP = 0.318
HARD_WALL = 1.57
SEPARATE = 0.5  # between crossings
PIN = 50.0  # holds a rope's end to its disc
SPARE = 1.21
BEND_SPARE = 1.11
LENS = 4.2  # widths between two crossings of the same two strands, for the eye to be open

STEP = 0.939  # widths between a rope's points
INERTIA = 1.05
MOMENTUM = 0.862
LOOK_EVERY = 6  # steps between searches for contacts


def resample(line: Points, count: int) -> Points:
    along = np.append(0, np.cumsum(abs(np.diff(line))))
    return np.asarray(np.interp(np.linspace(0, along[-1], count), along, line), complex)


@cache
def _operators(count: int) -> tuple[Floats, Floats]:
    """For one rope: its linear spring forces, and the smoothing that keeps big steps stable."""
    first, second, third = (np.diff(np.eye(count), n, axis=0) for n in (1, 2, 3))
    springs = BEND * second.T @ second + EVEN_BEND * third.T @ third
    pins = np.diag(np.isin(np.arange(count), (0, count - 1)) * PIN)
    stiffness = springs + STRETCH * first.T @ first + HARD_BEND * second.T @ second + pins
    return springs, np.linalg.inv(INERTIA * np.eye(count) + stiffness)


class Ropes:
    """The lines of one card while they settle. Each runs from disc centre to disc centre."""

    def __init__(self, spec: Spec, discs: Points, routes: list[Points]) -> None:
        self.spec, self.discs = spec, discs
        full = spec.length + 2 * spec.radius
        count = max(12, round(full / (STEP * spec.width)) + 1)
        self.step = full / (count - 1)
        self.points = np.array([resample(line, count) for line in routes])
        self.points[:, 1:-1] = (self.points[:, :-2] + self.points[:, 1:-1] + self.points[:, 2:]) / 3
        self.ends = self.points[:, [0, -1]]
        self.velocity = np.zeros_like(self.points)
        self.apart = SPARE * (spec.width + spec.gap)
        self.rest = self.step
        self.softness = 1.0
        self.comfort = COMFORT * self.apart
        self.open = OPEN * spec.hole / 2
        self.blur = EVEN_BLUR * spec.free_area / (spec.lines * spec.length)
        self.spots, self.room = bare_spots(spec, discs, 0.17 * spec.hole, spec.width)
        from_end = np.minimum(np.arange(count), np.arange(count)[::-1]) * self.step
        self.in_disc = np.tile(from_end < spec.radius + 0.7 * spec.width, (len(routes), 1))
        # A rope leaves its own disc square on: it must be clear of it two widths later.
        clearance = spec.radius + spec.width / 2 + SPARE * DISC_GAP + 0.15
        own = abs(
            np.where(np.arange(count) < count / 2, *self.ends.T[..., None])[..., None] - discs
        )
        leaving = np.minimum(clearance, 0.9 * from_end)[:, None]
        self.clearance = np.where(own < 1e-6, leaving, clearance).reshape(-1, len(discs))

    def settle(self, rounds: int) -> bool:
        """False as soon as too many crossings have slipped apart."""
        springs, smoothing = (m.astype(complex) for m in _operators(self.points.shape[1]))
        for _ in range(rounds):
            contacts = find_contacts(self.points, self.step, self.spec.width, self.comfort)
            if len(contacts.crossings) < self.spec.crossings[0]:
                return False
            forces = _Forces(self, contacts)
            for _ in range(LOOK_EVERY):
                push = forces.along_ropes() + forces.between_ropes() - self.points @ springs
                self.velocity = MOMENTUM * self.velocity + push @ smoothing
                self.points += self.velocity
            self.softness *= FADE
            # Crowding stretches the ropes, so their rest length gives way to keep the total.
            self.rest -= 0.5 * (abs(np.diff(self.points)).mean() - self.step)
        return True


class _Forces:
    """The forces on the ropes, for as long as one search for contacts holds good."""

    def __init__(self, ropes: Ropes, contacts: Contacts) -> None:
        self.ropes, spec, flat = ropes, ropes.spec, ropes.points.ravel()
        self.first, self.second = contacts.pairs
        self.hardness = np.where(contacts.shared, 0, HARD_GAP)
        self.softness = np.where(contacts.shared, 0, SPREAD * ropes.softness)
        low, high = spec.box(spec.width / 2 + 0.3)
        self.low = np.tile((low.real, low.imag), len(flat))
        self.high = np.tile((high.real, high.imag), len(flat))
        self.by_disc, disc = np.nonzero(abs(flat[:, None] - ropes.discs) < ropes.clearance + 1.5)
        self.disc, self.clearance = ropes.discs[disc], ropes.clearance[self.by_disc, disc]

        # Row by row, these pick out each strand's point and direction at a crossing.
        offset = np.arange(len(flat)) - contacts.crossings.T.reshape(-1, 1)
        place = np.maximum(1 - abs(offset), 0)
        self.direction = (np.sign(offset) * np.maximum(1 - abs(abs(offset) - 1), 0)).astype(complex)
        self.place = place.reshape(2, -1, len(flat)).mean(0).astype(complex)
        straight = (
            np.maximum(1 - abs(offset) / 1.8, 0).max(0, initial=0).reshape(ropes.points.shape)
        )
        self.straight = (STRAIGHTEN * straight + STUB * HARD_BEND * ropes.in_disc)[:, 1:-1]
        count = len(contacts.crossings)
        beside_disc = spec.radius + SPARE * DISC_TO_CROSSING * spec.width + 0.6
        self.spacing = np.full((count, count + len(ropes.discs)), SPARE * spec.spacing)
        self.spacing[:, count:] = beside_disc
        self.spacing[lenses(contacts.crossings, ropes.points.shape[1])] = LENS * spec.width

        crossings = self.place @ flat
        offset = crossings[:, None] - crossings
        elbow_room = SCATTER_REACH * np.sqrt(spec.free_area / max(count, 1))
        push = np.maximum(elbow_room - abs(offset), 0) * np.sign(offset)
        scatter = 4 * SCATTER * ropes.softness * push.sum(1) @ self.place

        distances = squared_distances(ropes.spots, flat)
        nearest = distances.argmin(1)
        towards = ropes.spots - flat[nearest]
        bare = np.minimum(abs(towards) - spec.width / 2, ropes.room) - ropes.open
        # Ink drifts from crowded spots to sparse ones, and the widest holes pull hardest.
        near = np.exp(distances * np.float32(-1 / ropes.blur**2))
        crowd = near.sum(1) / near.sum(1).mean() - 1
        pull = (
            np.array([crowd, crowd * ropes.spots.real, crowd * ropes.spots.imag], np.float32) @ near
        )
        self.filling = (
            EVEN
            * ropes.softness
            * (pull[0] * flat - pull[1] - 1j * pull[2])
            / (near.sum(0).mean() + 1e-9)
        )
        self.filling += scatter
        np.add.at(self.filling, nearest, FILL * np.maximum(bare, 0) * np.sign(towards))

    def along_ropes(self) -> Points:
        ropes, points = self.ropes, self.ropes.points
        runs = points[:, 1:] - points[:, :-1]
        turns = runs[:, 1:] - runs[:, :-1]
        sharpest = ropes.step**2 / (BEND_SPARE * ropes.spec.bend)
        excess = 1 - sharpest / np.maximum(abs(turns), sharpest)
        moments = turns * np.maximum(HARD_BEND * excess, self.straight)
        tension = runs * (STRETCH - STRETCH * ropes.rest / abs(runs))
        tension[:, 1:] += moments
        tension[:, :-1] -= moments
        force = np.zeros(points.shape, complex)
        force[:, :-1] = tension
        force[:, 1:] -= tension
        force[:, :: points.shape[1] - 1] += PIN * (ropes.ends - points[:, :: points.shape[1] - 1])
        return force

    def between_ropes(self) -> Points:
        ropes, flat = self.ropes, self.ropes.points.ravel()
        xy = flat.view(float)
        outside = (np.minimum(np.maximum(xy, self.low), self.high) - xy).view(complex)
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
        return np.asarray(force.reshape(ropes.points.shape))
