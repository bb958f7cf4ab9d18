"""Turn rough routes into soft curves, by letting them settle as springy ropes that repel."""

from dataclasses import replace

import numpy as np

from cardgen.licorice.tangle import curves
from cardgen.licorice.tangle.contacts import Contacts, crowds, find_contacts, worst_crowd
from cardgen.licorice.tangle.forces import Debts, Forces
from cardgen.licorice.tangle.net import Net
from cardgen.licorice.tangle.rig import Rig, response
from cardgen.licorice.tangle.spec import Floats, Indexes, Points, Spec, cover_radius
from cardgen.licorice.tangle.survey import Glance

FADE = 0.85  # of the soft forces in each round, so that the limits have the last word
MOMENTUM = 0.875
LOOK_EVERY = 6  # steps between searches for contacts
DEBT = 0.95
BENT = 5.0  # against covering a crossing that lies on a bend
GIVE = 0.5  # how fast the ropes' rest length makes up for their being stretched
GROWTH = 1.1  # in each round, of ropes that were sketched too short


class Settling:
    def __init__(self, spec: Spec, net: Net, routes: list[Points]) -> None:
        self.spec, self._net = spec, net
        self._rig = rig = Rig(spec, net, routes)
        ropes = list(map(curves.resample, routes, rig.counts))
        for rope in ropes:
            rope[1:-1] = (rope[:-2] + rope[1:-1] + rope[2:]) / 3
        self.points = np.concatenate(ropes)
        self.covers = np.zeros(0, complex)
        self._velocity = np.zeros_like(self.points)
        # Each rope has its own stretch of these. In real numbers the product is much faster.
        self._pull, self._balance = both = np.zeros((2, len(self.points)), complex)
        xy = (rig.beads.split(each.view(float).reshape(-1, 2)) for each in both)
        self._responses = [
            (response(len(pull), tuple(net.kinds[n] == "disc" for n in rope.ends)), pull, balance)
            for rope, pull, balance in zip(net.ropes, *xy, strict=True)
        ]
        self._strain, self._softness, self._debts = 0.0, 1.0, Debts()
        self._contacts = self._look()

    def _look(self) -> Contacts:
        return find_contacts(self.points, self._rig.beads, self.spec.width, self._rig.comfort)

    def _link(self) -> float:
        links = abs(self.points[1:] - self.points[:-1])[self._rig.linked]
        return float(links.sum()) / len(links)

    @property
    def crossings(self) -> Points:
        return self._rig.beads.at(self.points, self._contacts.crossings[:, 0])

    @property
    def growing(self) -> bool:
        return GROWTH * self._link() < self._rig.step

    def settle(self, rounds: int) -> bool:
        """False as soon as too many crossings have slipped apart."""
        rig, points, velocity = self._rig, self.points, self._velocity
        for _ in range(rounds):
            covered = self._covered()
            if len(covered) < self.spec.covers:
                return False
            goal = min(rig.step, GROWTH * self._link())
            forces = Forces(
                rig,
                points,
                self._contacts,
                covered,
                goal - self._strain,
                self._softness,
                self._debts,
            )
            for _ in range(LOOK_EVERY):
                self._pull[:] = forces.on(points)
                for matrix, pull, balance in self._responses:
                    matrix.dot(pull, balance)
                velocity *= MOMENTUM
                velocity += self._balance - points
                points += velocity
            self._softness *= FADE
            self._debts = forces.owed(points, DEBT * (1 - self._softness**3))
            # Crowding stretches the ropes, so their rest length gives way to keep the total.
            self._strain += GIVE * (self._link() - goal)
            self._contacts = self._look()
            if len(self._contacts.crossings) < self.spec.crossings[0]:
                return False
        return True

    def _covered(self) -> Indexes:
        """The crossings under the covers: at first the roomiest, and from then on the same."""
        spec, net, beads = self.spec, self._net, self._rig.beads
        if not spec.covers:
            return np.zeros(0, int)
        true = [-1 if rope.false or rope.line >= spec.lines else rope.line for rope in net.ropes]
        a, b = np.array(true)[beads.rope[self._contacts.crossings.T.astype(int)]]
        fit, where = np.flatnonzero((a != b) & (a >= 0) & (b >= 0)), self.crossings
        if len(fit) < spec.covers:
            return fit
        if len(self.covers):
            covered = np.unique(fit[abs(where[fit] - self.covers[:, None]).argmin(1)])
        else:
            covered = fit[self._roomiest(where[fit], self._contacts.crossings[fit])]
        self.covers = where[covered]
        return covered

    def _roomiest(self, where: Points, passes: Floats) -> list[int]:
        spec, radius = self.spec, cover_radius(self.spec.width)
        low, high = spec.box(0)
        room = np.minimum((where - low).view(float), (high - where).view(float))
        room = np.minimum(room[::2], room[1::2])
        to_nodes = abs(where[:, None] - self.points[self._rig.knobs]) - self._net.rims(spec)
        room = np.minimum(room, to_nodes.min(1) - 2 * spec.width)
        # The least ink nearby has the least to be pushed aside.
        ink = np.maximum(1 - abs(where[:, None] - self.points) / (2 * radius), 0).sum(1)
        reach = np.array([-1, 0, 1])[:, None, None] * 1.3 * radius / self._rig.step
        before, at, after = self._rig.beads.at(self.points, passes + reach)
        bent = abs(np.angle((after - at) * (at - before).conj())).sum(1)
        cost, chosen = ink + BENT * bent + 3 * np.maximum(radius - room, 0), []
        for _ in range(spec.covers):
            chosen.append(best := int(cost.argmin()))
            cost += 3 * np.maximum(2.6 * radius - abs(where - where[best]), 0)
            cost[best] = np.inf
        return chosen

    def knotted(self) -> bool:
        """Whether many crossings huddle in one place."""
        where = self.crossings
        crowd = crowds(where, len(where) / self.spec.free_area)
        return bool(crowd.max(initial=0) > worst_crowd(len(where)))

    def glance(self) -> Glance:
        return Glance(self.spec, self.points, self._rig.beads, self._contacts, self._rig.step)

    def fitted(self) -> tuple[Net, list[Points]]:
        """The nodes where they now lie, and a Bézier chain for each rope."""
        spec, net, beads = self.spec, self._net, self._rig.beads
        places = net.places.copy()
        places[spec.discs :] = [self.points[ends].mean() for ends in beads.ends[spec.discs :]]
        places = places.round(2)
        hidden = [spec.hidden(kind) for kind in net.kinds]
        chains = [
            curves.fit(points, places[[a, b]], (hidden[a], hidden[b]))
            for points, ((a, b), *_) in zip(beads.split(self.points), net.ropes, strict=True)
        ]
        return replace(net, places=places), chains
