"""Turn rough routes into soft curves, by letting them settle as springy ropes that repel."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from cardgen.tangles.growth import curves
from cardgen.tangles.growth.contacts import crowds, find_contacts, worst_crowd
from cardgen.tangles.growth.forces import Debts, Forces
from cardgen.tangles.growth.inspect import rough_misses
from cardgen.tangles.growth.net import Net
from cardgen.tangles.growth.rig import Rig, Rigs
from cardgen.tangles.growth.spec import Floats, Indexes, Points, Spec, cover_radius
from cardgen.tangles.growth.survey import Glance

FADE = 0.849  # of the soft forces in each round, so that the limits have the last word
MOMENTUM = 0.828
LOOK_EVERY = 6  # steps between searches for contacts
DEBT = 0.98
BENT = 0.7  # against covering a crossing that lies on a bend
GIVE = 0.504  # how fast the ropes' rest length makes up for their being stretched
GROWTH = 1.1  # in each round, of ropes that were sketched too short
_STATE = "points", "velocity", "bend_debts", "fork_debts", "link", "strain", "softness"


class Settling:
    """One card's ropes, between rounds of `settle`."""

    def __init__(self, spec: Spec, net: Net, routes: list[Points]) -> None:
        self.spec, self.rig = spec, Rig(spec, net, routes)
        ropes = list(map(curves.resample, routes, self.rig.counts))
        for rope in ropes:
            rope[1:-1] = (rope[:-2] + rope[1:-1] + rope[2:]) / 3
        self.points = np.concatenate(ropes)
        self.velocity, self.bend_debts = np.zeros((2, len(self.points)), complex)
        self.fork_debts = np.zeros(self.rig.arms.shape, complex)
        runs = abs(self.points[self.rig.beads.next] - self.points)
        self.link = runs.sum() / (len(runs) - len(ropes))  # the mean length of one
        self.strain, self.softness = 0.0, 1.0
        # These are as the last round found them when it began.
        self.crossings = self.covers = np.zeros(0, complex)
        self.missed: dict[str, float] = {}

    @property
    def growing(self) -> bool:
        return bool(GROWTH * self.link < self.rig.step)

    @property
    def lost(self) -> bool:
        """Whether too many crossings have slipped apart."""
        return len(self.crossings) < self.spec.crossings[0] or len(self.covers) < self.spec.covers

    def cover(self, passes: Floats) -> Indexes:
        """Choose the crossings under the covers: at first the roomiest,
        and from then on the same.
        """
        spec, net, beads, where = self.spec, self.rig.net, self.rig.beads, self.crossings
        true = [-1 if rope.false or rope.line >= spec.lines else rope.line for rope in net.ropes]
        a, b = np.array(true)[beads.rope[passes.T.astype(int)]]
        fit = np.flatnonzero((a != b) & (a >= 0) & (b >= 0))
        if len(fit) < spec.covers:
            covered = fit
        elif len(self.covers):
            covered = fit[sorted(set(abs(where[fit] - self.covers[:, None]).argmin(1)))]
        else:
            covered = fit[self._roomiest(where[fit], passes[fit])]
        self.covers = where[covered]
        return covered

    def _roomiest(self, where: Points, passes: Floats) -> list[int]:
        """Choose the crossings that have most room for covers, well apart from each other."""
        spec, radius = self.spec, cover_radius(self.spec.width)
        low, high = spec.box(0)
        room = np.minimum((where - low).view(float), (high - where).view(float))
        room = np.minimum(room[::2], room[1::2])
        to_nodes = abs(where[:, None] - self.points[self.rig.knobs]) - self.rig.rims
        room = np.minimum(room, to_nodes.min(1) - 2 * spec.width)
        # The least ink nearby has the least to be pushed aside.
        ink = np.maximum(1 - abs(where[:, None] - self.points) / (2 * radius), 0).sum(1)
        reach = np.array([-1, 0, 1])[:, None, None] * 1.3 * radius / self.rig.step
        before, at, after = self.rig.beads.at(self.points, passes + reach)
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

    def fitted(self) -> tuple[Net, list[Points]]:
        """Return the nodes where they now lie, and a Bézier chain for each rope."""
        spec, net, beads = self.spec, self.rig.net, self.rig.beads
        places = net.places.copy()
        places[spec.discs :] = [self.points[ends].mean() for ends in self.rig.ends[spec.discs :]]
        places = places.round(2)
        hidden = [spec.hidden(kind) for kind in net.kinds]
        chains = [
            curves.fit(points, places[[a, b]], (hidden[a], hidden[b]))
            for points, ((a, b), *_) in zip(beads.split(self.points), net.ropes, strict=True)
        ]
        return replace(net, places=places), chains


_joined = lru_cache(maxsize=4)(Rigs)  # the same cards often settle for several rounds


def settle(cards: Sequence[Settling]) -> None:
    """Move the ropes of several cards on by one round. They have one spec, and as many beads.

    NumPy takes little longer over many cards than over one. None has any effect on another.
    """
    rigs = _joined(tuple(card.rig for card in cards))
    spec, beads = rigs.spec, rigs.beads
    points, velocity, bend_debts, fork_debts, link, strain, softness = (
        np.array([getattr(card, name) for card in cards]) for name in _STATE
    )
    flat = points.ravel()
    contacts = find_contacts(flat, beads, spec.width, rigs.comfort)
    glance = Glance(spec, flat, beads, contacts, rigs.step)
    starts, covered = contacts.card.searchsorted(range(len(cards) + 1)).tolist(), []
    for n, (card, missed) in enumerate(zip(cards, rough_misses(glance), strict=True)):
        own = slice(starts[n], starts[n + 1])
        card.crossings, card.missed = glance.where[own], missed
        if spec.covers:
            covered += list(starts[n] + card.cover(contacts.crossings[own] - n * beads.each))

    goal, debts = np.minimum(rigs.step, GROWTH * link), Debts(bend_debts, fork_debts)
    forces = Forces(rigs, flat, contacts, np.array(covered, int), goal - strain, softness, debts)
    _move(rigs, forces, flat, velocity.ravel())
    softness *= FADE
    debts = forces.owed(flat, DEBT * (1 - softness * softness * softness))
    link = beads.by_card(abs(flat[beads.next] - flat)).sum(1) / (
        beads.each - len(cards[0].rig.counts)
    )
    # Crowding stretches the ropes, so their rest length gives way to keep the total.
    strain += GIVE * (link - goal)
    for name, values in zip(
        _STATE, (points, velocity, *debts, link, strain, softness), strict=True
    ):
        for card, value in zip(cards, values, strict=True):
            setattr(card, name, value)


def _move(rigs: Rigs, forces: Forces, points: Points, velocity: Points) -> None:
    """Take a few steps towards where the forces balance,
    changing `points` and `velocity` in place.
    """
    pull, balance = both = np.zeros((2, len(points)), complex)
    # In real numbers the product is several times as fast.
    pulls, balances = (rigs.beads.split(each.view(float).reshape(-1, 2)) for each in both)
    for _ in range(LOOK_EVERY):
        pull[:] = forces.on(points)
        for matrix, one, other in zip(rigs.responses, pulls, balances, strict=True):
            matrix.dot(one, other)
        velocity *= MOMENTUM
        velocity += balance - points
        points += velocity
