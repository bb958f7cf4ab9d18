"""The forces on ropes while they settle."""

from math import radians
from typing import NamedTuple

import numpy as np

from cardgen.tangles.growth.contacts import Contacts
from cardgen.tangles.growth.rig import HARD_BEND, STRETCH, Rigs
from cardgen.tangles.growth.spec import COVER_TURN, Floats, Indexes, Points, cover_radius
from cardgen.tangles.growth.struts import Covers, struts

STRAIGHTEN = 2.29  # more bending stiffness inside a crossing

# Hard forces act only past a limit. They give a little, so each aims inside it.
BEND_SPARE = 1.32
SWERVE_SPARE = 1.71
SWERVE_REACH = 1.62  # widths either side of a crossing, over the last of which the limit fades
FORK = 30.0  # holds the arms of a fork in an even Y
FORK_DEBT = 0.8  # any more, and the arms swing past it

# A crossing has four marks: its place, each strand's heading, and the second's turned about.
# [bead, mark]: each mixes four beads, in shares that change as a strand slides between two.
_STRAND = np.array([[0, 0, 1, 1], [0, 0, 1, 1], [1, 0, 1, 1], [1, 0, 1, 1]])
_BEAD = np.array([[1, 0, 0, 0], [2, 1, 1, 1], [1, 2, 2, 2], [2, 3, 3, 3]])
_SHARE = np.array([[0.5, -1, -1, 1], [0, 0, 0, 0], [0.5, 1, 1, -1], [0, 0, 0, 0]])[..., None] + 0j
_SLIDE = np.array([[-0.5, 1, 1, -1], [0.5, -1, -1, 1], [-0.5, -1, -1, 1], [0.5, 1, 1, -1]])[
    ..., None
]


class Debts(NamedTuple):
    """What hard forces failed to put right in the last round. They push that much harder now."""

    bends: Points  # [card, bead]
    forks: Points  # [card, fork, bead]


class Forces:
    """Good for a few steps, after which the contacts must be found again.

    `covered` picks out crossings. For each card, `rest` is the length that its links would like,
    and `softness` scales its soft forces.
    """

    def __init__(
        self,
        rigs: Rigs,
        points: Points,
        contacts: Contacts,
        covered: Indexes,
        rest: Floats,
        softness: Floats,
        debts: Debts,
    ) -> None:
        spec, beads, passes = rigs.spec, rigs.beads, contacts.crossings.T
        self.rigs, self.slack = rigs, STRETCH * rest[beads.card[1:]] * rigs.linked
        self.bend_debts, self.fork_debts = debts.bends.ravel()[1:-1], debts.forks
        before = passes.astype(int)
        four = np.array([beads.previous[before], before, before + 1, beads.next[before + 1]])
        self.around = four[_BEAD, _STRAND].reshape(4, -1)
        self.shares = (_SHARE + _SLIDE * (passes - before)[_STRAND]).reshape(4, -1)

        nearest = np.full(len(points), np.inf)  # widths along the rope to a crossing
        np.minimum.at(nearest, contacts.near.ravel(), contacts.walked.ravel() / spec.width)
        straight = STRAIGHTEN * np.maximum(1 - nearest[1:-1] / 1.7, 0) * rigs.bends
        self.supple = rigs.supple - straight + 0j
        most = 1 / (BEND_SPARE * spec.bend)
        calm = min(most, radians(spec.swerve) / (2 * spec.width * SWERVE_SPARE))
        curvature = most + (calm - most) * np.minimum(np.maximum(SWERVE_REACH - nearest, 0), 1)
        own = beads.each * contacts.card[covered, None] + np.arange(beads.each)
        walked = abs(beads.along[own] - beads.at(beads.along, passes[:, covered, None])).min(0)
        radius = cover_radius(spec.width)
        curvature[own[walked < radius + 0.7 * spec.width]] = radians(COVER_TURN) / (8 * radius)
        self.sharpest = np.where(rigs.bends, rigs.step**2 * curvature[1:-1], np.inf)

        marks = self._marks(points).reshape(4, -1)
        self.steady = np.concatenate((rigs.filling(points, softness), np.zeros(marks.size)))
        self.first, self.second, self.lengths, self.stiffness = struts(
            rigs, points, marks, contacts, Covers(covered, own, walked), softness
        )

    def on(self, points: Points) -> Points:
        """Return the pull on each point, leaving out the plain springs that
        `response` answers for.
        """
        rigs, xy = self.rigs, points.view(float)
        pull = self._between_ropes(points)
        walled = np.minimum(np.maximum(xy, rigs.low), rigs.high)
        pull += (rigs.walls * walled + rigs.stay * xy).view(complex)
        runs = points[1:] - points[:-1]
        turns = runs[1:] - runs[:-1]
        moments = turns * self.supple - HARD_BEND * self._overbent(turns)
        tension = runs * (self.slack / (abs(runs) + 1e-9))
        tension[1:] += moments
        tension[:-1] -= moments
        pull[1:] += tension
        pull[:-1] -= tension
        if rigs.spec.forks:
            pull[rigs.arms] += FORK * self._misshapen(points)
        return pull

    def _overbent(self, turns: Points) -> Points:
        """Return the part of each turn that is sharper than the level allows."""
        turns = turns + self.bend_debts
        return np.asarray(turns * np.maximum(1 - self.sharpest / (abs(turns) + 1e-9), 0))

    def _misshapen(self, points: Points) -> Points:
        """Return how far the beads of each fork are from an even Y."""
        arms, even = points[self.rigs.arms], self.rigs.even_y
        arms -= arms.sum(2, keepdims=True) / arms.shape[2]
        facing = np.sign((arms * even.conj()).sum(2, keepdims=True))
        return np.asarray(facing * even - arms + self.fork_debts)

    def owed(self, points: Points, shares: Floats) -> Debts:
        """Return what bends and forks still fall short by, for the next round to pull harder."""
        runs, bends = points[1:] - points[:-1], np.zeros(len(points), complex)
        bends[1:-1] = self._overbent(runs[1:] - runs[:-1])
        forks = self._misshapen(points) if self.rigs.spec.forks else self.fork_debts
        shares = shares[:, None]
        return Debts(shares * self.rigs.beads.by_card(bends), FORK_DEBT * shares[:, None] * forks)

    def _marks(self, points: Points) -> Points:
        """Return the place and heading of each crossing, from the beads round it."""
        return np.asarray(np.add.reduce(points[self.around] * self.shares))

    def _between_ropes(self, points: Points) -> Points:
        """Return the push of every strut on the points at its ends."""
        nodes = np.concatenate((points, self._marks(points)))
        offset = nodes[self.first] - nodes[self.second]
        offset *= np.maximum(self.lengths / (abs(offset) + 1e-9) - self.stiffness, 0)
        force = self.steady.copy()
        np.add.at(force, self.first, offset)
        np.subtract.at(force, self.second, offset)
        np.add.at(force, self.around.ravel(), (self.shares * force[len(points) :]).ravel())
        return np.asarray(force[: len(points)])
