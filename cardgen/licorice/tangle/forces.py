"""The forces on a card's ropes while they settle."""

from math import radians
from typing import NamedTuple

import numpy as np

from cardgen.licorice.tangle.contacts import Contacts
from cardgen.licorice.tangle.rig import HARD_BEND, Rig
from cardgen.licorice.tangle.spec import COVER_TURN, Indexes, Points, cover_radius
from cardgen.licorice.tangle.struts import struts

# Soft forces give the look. All were tuned together, for even fill and few rejected cards.
STRAIGHTEN = 2.11  # more bending stiffness inside a crossing
SCATTER = 0.124  # between crossings, out to SCATTER_REACH times their mean distance
SCATTER_REACH = 0.972

# Hard forces act only past a limit. They give a little, so each aims inside it.
BEND_SPARE = 1.15
SWERVE_SPARE = 1.56
SWERVE_REACH = 1.55  # widths either side of a crossing, over the last of which the limit fades
FORK = 10.0  # holds the arms of a fork in an even Y
FORK_DEBT = 0.5  # any more, and the arms swing past it

# A crossing has four marks: its place, each strand's heading, and the second's turned about.
# [bead, mark]: each mixes four beads, in shares that change as a strand slides between two.
_STRAND = np.array([[0, 0, 1, 1], [0, 0, 1, 1], [1, 0, 1, 1], [1, 0, 1, 1]])
_BEAD = np.array([[0, -1, -1, -1], [1, 0, 0, 0], [0, 1, 1, 1], [1, 2, 2, 2]])[..., None]
_SHARE = np.array([[0.5, -1, -1, 1], [0, 0, 0, 0], [0.5, 1, 1, -1], [0, 0, 0, 0]])[..., None] + 0j
_SLIDE = np.array([[-0.5, 1, 1, -1], [0.5, -1, -1, 1], [-0.5, -1, -1, 1], [0.5, 1, 1, -1]])[
    ..., None
]


class Debts(NamedTuple):
    """What hard forces failed to put right in the last round. They push that much harder now."""

    bends: Points | float = 0
    forks: Points | float = 0


class Forces:
    """Good for a few steps, after which the contacts must be found again.

    `covered` picks out crossings, `rest` is the length that a rope's links would like, and
    `softness` scales the soft forces.
    """

    def __init__(
        self,
        rig: Rig,
        points: Points,
        contacts: Contacts,
        covered: Indexes,
        rest: float,
        softness: float,
        debts: Debts,
    ) -> None:
        self.debts = debts
        self.rig, self.slack = rig, rest * rig.stretch
        spec, passes = rig.spec, contacts.crossings.T
        before = passes.astype(int)
        self.around = (before[_STRAND] + _BEAD).clip(0, len(points) - 1).reshape(4, -1)
        self.shares = (_SHARE + _SLIDE * (passes - before)[_STRAND]).reshape(4, -1)
        marks = self._marks(points).reshape(4, -1)

        nearest = contacts.walked.min((0, 1), initial=np.inf)[1:-1] / spec.width
        straight = STRAIGHTEN * np.maximum(1 - nearest / 1.7, 0) * rig.bends
        self.supple = rig.supple - straight + 0j
        most = 1 / (BEND_SPARE * spec.bend)
        calm = radians(spec.swerve) / (2 * spec.width * SWERVE_SPARE)
        curvature = np.interp(nearest, (SWERVE_REACH - 1, SWERVE_REACH), (min(calm, most), most))
        if len(covered):
            radius = cover_radius(spec.width)
            beneath = contacts.walked[:, covered].min((0, 1))[1:-1] < radius + 0.7 * spec.width
            curvature[beneath] = radians(COVER_TURN) / (8 * radius)
        self.sharpest = np.where(rig.bends, rig.step**2 * curvature, np.inf)

        between = marks[0] - marks[0, :, None]
        elbow_room = SCATTER_REACH * (spec.free_area / max(len(between), 1)) ** 0.5
        scatter = (np.maximum(elbow_room / (abs(between) + 1e-9) - 1, 0) * between).sum(0)
        self.steady = np.concatenate(
            (rig.filling(points, softness), SCATTER * softness * scatter, np.zeros(marks[1:].size))
        )
        self.first, self.second, self.lengths, self.stiffness = struts(
            rig, points, marks, contacts, covered, softness
        )

    def on(self, points: Points) -> Points:
        """The pull on each point, leaving out the plain springs that `response` answers for."""
        rig = self.rig
        xy = points.view(float)
        pull = self._between_ropes(points)
        walled = np.minimum(np.maximum(xy, rig.low), rig.high)
        pull += (rig.walls * walled + rig.stay * xy).view(complex)
        runs = points[1:] - points[:-1]
        turns = runs[1:] - runs[:-1]
        moments = turns * self.supple - self._overbent(turns, HARD_BEND)
        tension = runs * (self.slack / (abs(runs) + 1e-9))
        tension[1:] += moments
        tension[:-1] -= moments
        pull[1:] += tension
        pull[:-1] -= tension
        if len(rig.arms):
            pull[rig.arms] += FORK * self._misshapen(points)
        return pull

    def _overbent(self, turns: Points, scale: float) -> Points:
        turns = turns + self.debts.bends
        return np.asarray(turns * (scale * np.maximum(1 - self.sharpest / (abs(turns) + 1e-9), 0)))

    def _misshapen(self, points: Points) -> Points:
        arms, even = points[self.rig.arms], self.rig.even_y
        arms -= arms.sum(1, keepdims=True) / arms.shape[1]
        facing = np.sign((arms * even.conj()).sum(1, keepdims=True))
        return np.asarray(facing * even - arms + self.debts.forks)

    def owed(self, points: Points, share: float) -> Debts:
        forks = FORK_DEBT * share * self._misshapen(points) if len(self.rig.arms) else 0
        runs = points[1:] - points[:-1]
        return Debts(self._overbent(runs[1:] - runs[:-1], share), forks)

    def _marks(self, points: Points) -> Points:
        return np.asarray(np.add.reduce(points[self.around] * self.shares))

    def _between_ropes(self, points: Points) -> Points:
        nodes = np.concatenate((points, self._marks(points)))
        offset = nodes[self.first] - nodes[self.second]
        offset *= np.maximum(self.lengths / (abs(offset) + 1e-9) - self.stiffness, 0)
        force = self.steady.copy()
        np.add.at(force, self.first, offset)
        np.subtract.at(force, self.second, offset)
        np.add.at(force, self.around.ravel(), (self.shares * force[len(points) :]).ravel())
        return np.asarray(force[: len(points)])
