"""Turn rough routes into soft curves, by letting them settle as springy ropes that repel."""

from functools import cache

import numpy as np

from cardgen.licorice.tangle.contacts import find_contacts, nearness
from cardgen.licorice.tangle.forces import HARD_BEND, PIN, STRETCH, Forces, Ropes, mixed
from cardgen.licorice.tangle.spec import Floats, Points, Spec

BEND = 0.36
EVEN_BEND = 9.5  # against changes of curvature, which makes loops round
FADE = 0.85  # of the soft forces in each round, so that the limits have the last word
STEP = 0.939  # widths between a rope's points
INERTIA = 1.05
MOMENTUM = 0.862
LOOK_EVERY = 8  # steps between searches for contacts


def resample(line: Points, count: int) -> Points:
    along = np.append(0, np.cumsum(abs(np.diff(line))))
    return np.asarray(np.interp(np.linspace(0, along[-1], count), along, line), complex)


@cache
def _response(count: int) -> Floats:
    """The matrix from one rope's outer forces and its points, end to end, to its gain in speed.

    It adds the rope's own springs, and smooths the sum, which keeps big steps stable.
    """
    first, second, third = (np.diff(np.eye(count), n, axis=0) for n in (1, 2, 3))
    springs = BEND * second.T @ second + EVEN_BEND * third.T @ third
    pins = np.diag(np.isin(np.arange(count), (0, count - 1)) * PIN)
    stiffness = springs + STRETCH * first.T @ first + HARD_BEND * second.T @ second + pins
    return np.linalg.solve(
        INERTIA * np.eye(count) + stiffness, np.hstack((np.eye(count), -springs))
    )


class Settling:
    def __init__(self, spec: Spec, discs: Points, routes: Points) -> None:
        count = max(12, round((spec.length + 2 * spec.radius) / (STEP * spec.width)) + 1)
        self.points = np.array([resample(line, count) for line in routes])
        self.points[:, 1:-1] = (self.points[:, :-2] + self.points[:, 1:-1] + self.points[:, 2:]) / 3
        self.ends = abs(self.points[:, [0, -1], None] - discs).argmin(-1)  # the discs' indexes
        self._ropes = Ropes(spec, discs, discs[self.ends], count)
        self._velocity = np.zeros_like(self.points)
        self._rest, self._softness = self._ropes.step, 1.0

    def settle(self, rounds: int) -> bool:
        """False as soon as too many crossings have slipped apart."""
        ropes, points = self._ropes, self.points
        response = _response(points.shape[1])
        for _ in range(rounds):
            contacts = find_contacts(points, ropes.step, ropes.spec.width, ropes.comfort)
            if len(contacts.crossings) < ropes.spec.crossings[0]:
                return False
            forces = Forces(ropes, points, contacts, self._rest, self._softness)
            for _ in range(LOOK_EVERY):
                both = np.concatenate((forces.on(points), points), 1)
                self._velocity *= MOMENTUM
                self._velocity += mixed(response, both)
                points += self._velocity
            self._softness *= FADE
            # Crowding stretches the ropes, so their rest length gives way to keep the total.
            self._rest -= 0.5 * (abs(np.diff(points)).mean() - ropes.step)
        return True

    def knotted(self) -> bool:
        """Whether many crossings huddle in one place. No limit forbids it, but it is ugly."""
        spec, flat = self._ropes.spec, self.points.ravel()
        found = find_contacts(self.points, self._ropes.step, spec.width, self._ropes.apart)
        where = np.interp(found.crossings[:, 0], np.arange(len(flat)), flat)
        crowds = nearness(where, len(where) / spec.free_area).sum(1)
        return bool(crowds.max(initial=0) > 3.3 + 0.06 * len(where))
