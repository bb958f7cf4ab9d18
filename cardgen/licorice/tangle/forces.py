"""The forces on a card's ropes while they settle."""

from typing import NamedTuple

import numpy as np

from cardgen.licorice.tangle.contacts import Contacts
from cardgen.licorice.tangle.rig import BEND, HARD_BEND, Rig
from cardgen.licorice.tangle.spec import COVER_TURN, Indexes, Points, cover_radius
from cardgen.licorice.tangle.struts import struts

# Soft forces give the look. All were tuned together, for even fill and few rejected cards.
STRAIGHTEN = 2.11  # more bending stiffness inside a crossing
STUB = 2.31  # and inside a disc, so that a line leaves square on
SQUARE = 0.9  # turns crossings towards a right angle
SCATTER = 0.124  # between crossings, out to SCATTER_REACH times their mean distance
SCATTER_REACH = 0.972

# Hard forces act only past a limit. They give a little, so each aims inside it.
BEND_SPARE = 1.15
SWERVE_SPARE = 1.56
SWERVE_REACH = 1.55  # widths either side of a crossing, over the last of which the limit fades
HARD_SQUARE = 20.0  # once a crossing is past SLANT of the way to its shallowest
SLANT = 0.581
MOST_SQUARE = 3.54
FORK = 10.0  # holds the arms of a fork in an even Y
FORK_DEBT = 0.5  # any more, and the arms swing past it
_SIDEWAYS = np.array([[-1j], [1j]])
_AROUND = np.arange(-1, 3)[:, None, None]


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
        # [bead, strand, crossing]: four beads give each strand's place and direction there.
        around = passes.astype(int) + _AROUND
        offset = around - passes
        self.around = around.clip(0, len(points) - 1)
        self.place = np.maximum(0.5 - 0.5 * abs(offset), 0) + 0j
        self.direction = np.copysign(np.maximum(1 - abs(abs(offset) - 1), 0), offset) + 0j
        self.slant = np.full(passes.shape[1], SLANT * np.cos(np.radians(spec.angle)))
        self.slant[covered] = 0

        along = rig.beads.along
        to_passes = abs(along - rig.beads.at(along, passes)[..., None])
        nearest = to_passes.min((0, 1), initial=np.inf)[1:-1] / spec.width
        inside = np.maximum(1 - nearest / 1.7, 0)
        self.straight = (STRAIGHTEN * inside + STUB * rig.stub[1:-1] + BEND) * rig.bends
        curvature = np.full(len(nearest), 1 / (BEND_SPARE * spec.bend))
        calm = np.radians(spec.swerve) / (2 * spec.width * SWERVE_SPARE)
        curvature -= np.maximum(curvature - calm, 0) * (SWERVE_REACH - nearest).clip(0, 1)
        if len(covered):
            radius = cover_radius(spec.width)
            beneath = to_passes[:, covered].min((0, 1))[1:-1] < radius + 0.7 * spec.width
            curvature[beneath] = np.radians(COVER_TURN) / (8 * radius)
        self.sharpest = np.where(rig.bends, rig.step**2 * curvature, np.inf)

        crossings = (points[self.around] * self.place).sum((0, 1))
        between = crossings[:, None] - crossings
        elbow_room = SCATTER_REACH * np.sqrt(spec.free_area / max(len(crossings), 1))
        scatter = (np.maximum(elbow_room - abs(between), 0) * np.sign(between)).sum(1)
        self.steady = np.append(rig.filling(points, softness), SCATTER * softness * scatter)
        self.first, self.second, self.lengths, self.stiffness = struts(
            rig, points, crossings, contacts, covered, softness
        )

    def on(self, points: Points) -> Points:
        rig = self.rig
        xy = points.view(float)
        force = self._between_ropes(points)
        force += (rig.walls * (np.minimum(np.maximum(xy, rig.low), rig.high) - xy)).view(complex)
        runs = points[1:] - points[:-1]
        turns = runs[1:] - runs[:-1]
        moments = turns * self.straight + HARD_BEND * self._overbent(turns)
        twists = (turns[1:] - turns[:-1]) * rig.even_bends
        moments[1:] += twists
        moments[:-1] -= twists
        tension = runs * (rig.stretch - self.slack / (abs(runs) + 1e-9))
        tension[1:] += moments
        tension[:-1] -= moments
        force[:-1] += tension
        force[1:] -= tension
        if len(rig.arms):
            force[rig.arms] += FORK * self._misshapen(points)
        return force

    def _overbent(self, turns: Points) -> Points:
        turns = turns + self.debts.bends
        return np.asarray(turns * np.maximum(1 - self.sharpest / (abs(turns) + 1e-9), 0))

    def _misshapen(self, points: Points) -> Points:
        arms, even = points[self.rig.arms], self.rig.even_y
        arms -= arms.sum(1, keepdims=True) / arms.shape[1]
        facing = np.sign((arms * even.conj()).sum(1, keepdims=True))
        return np.asarray(facing * even - arms + self.debts.forks)

    def owed(self, points: Points, share: float) -> Debts:
        forks = FORK_DEBT * share * self._misshapen(points) if len(self.rig.arms) else 0
        return Debts(share * self._overbent(np.diff(points, 2)), forks)

    def _between_ropes(self, points: Points) -> Points:
        around = points[self.around]
        nodes = np.concatenate((points, (around * self.place).sum((0, 1))))
        offset = nodes[self.first] - nodes[self.second]
        offset *= np.maximum(self.lengths / (abs(offset) + 1e-9) - self.stiffness, 0)
        force = self.steady.copy()
        np.add.at(force, self.first, offset)
        np.subtract.at(force, self.second, offset)
        strands = np.sign((around * self.direction).sum(0))
        relative = strands[0].conj() * strands[1]
        firmness = np.maximum(HARD_SQUARE * (abs(relative.real) - self.slant), SQUARE)
        twist = np.minimum(firmness, MOST_SQUARE) * relative.real
        twist *= np.copysign(self.rig.step, relative.imag)
        on_around = self.place * force[len(points) :] + self.direction * (
            strands * twist * _SIDEWAYS
        )
        np.add.at(force, self.around.ravel(), on_around.ravel())
        return force[: len(points)]
