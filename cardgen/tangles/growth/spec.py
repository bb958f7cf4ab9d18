"""What a tangle must be like, in the millimetres of one particular card."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complexfloating[Any, Any]]
Floats = NDArray[np.floating[Any]]
Indexes = NDArray[np.intp]

EDGE = 3.5  # bare paper between ink and the card's edge
FOOT = 6.0  # the bottom edge also holds the card's ID
DISC_GAP = 1.3  # bare paper between a line and a disc
DISC_TO_CROSSING = 1.7  # widths
SHARED = 2.5  # widths either side of a crossing in which its two strands may be close
OWN = 5.0  # widths along a line in which it may be close to itself
HOLE_MARGIN = 4.0
LENGTH_RATIO = 1.35
LENGTH_PLAY = 0.03  # how far a card's total length may stray, as a share

BRANCH, DECOY = 0.3, 0.87  # the lengths of a false branch and a decoy, as shares of a line's
LEAST_BRANCH = 0.2
FORK_CLEAR = 3.0  # widths from a fork to any crossing
FORK_PLAY = 12.0  # degrees by which the arms of a fork may differ from an even Y
TIP_CLEAR = 2.5  # widths from a tip's middle to other ink
TWINS_APART = 25.0
COVER_TO_CROSSING = 1.0  # widths from its rim
COVER_STUB = 1.6  # widths to a node: enough of a line must show to tell where it is heading
COVER_TURN, COVER_AHEAD, COVER_ASIDE = 10.0, 15.0, 35.0  # degrees


def portal_radius(width: float) -> float:
    """Return the radius of a portal for lines of that width."""
    return round(max(4.0, 1.8 * width), 2)


def cover_radius(width: float) -> float:
    """Return the radius of a cover for lines of that width."""
    return round(max(5.5, 2.6 * width), 2)


@dataclass(frozen=True)
class Spec:
    """The size, discs and limits of one tangle to grow."""

    size: tuple[float, float]
    discs: int
    radius: float
    width: float
    length: float  # of one line, disc to disc
    crossings: tuple[int, int]
    loops: bool
    angle: float  # degrees
    spacing: float
    gap: float
    bend: float
    met: int
    hole: float  # diameter
    swerve: float  # degrees
    forks: int = 0
    portals: int = 0  # pairs
    covers: int = 0
    decoys: int = 0
    track: bool = False  # starts down the left side and ends down the right

    @property
    def lines(self) -> int:
        return self.discs // 2

    @property
    def branch(self) -> float:
        """A false branch's length: enough to leave its fork, cross a line and end in the open."""
        return max(BRANCH * self.length, 8 * self.width)

    @property
    def ink(self) -> float:
        """The length of all ropes together."""
        return (self.lines + DECOY * self.decoys) * self.length + self.forks * self.branch

    def rim(self, kind: str) -> float:
        """Return how far a node reaches. Other ink keeps DISC_GAP beyond that."""
        if kind == "portal":
            return portal_radius(self.width)
        return {"disc": self.radius, "tip": TIP_CLEAR * self.width - DISC_GAP, "fork": 0.0}[kind]

    def hidden(self, kind: str) -> float:
        """Return how much of a rope lies unseen in a node, if it runs to the node's centre."""
        return self.rim(kind) if kind in ("disc", "portal") else 0.0

    def box(self, inset: float) -> tuple[complex, complex]:
        """Return the corners of the area left for points that carry `inset` of ink around them."""
        width, height = self.size
        return (EDGE + inset) * (1 + 1j), complex(width - EDGE - inset, height - FOOT - inset)

    @property
    def free_area(self) -> float:
        return max(free_area(self.size, self.discs, self.radius), 1)


def free_area(size: tuple[float, float], discs: int, radius: float) -> float:
    """Return the area that lines can use. A disc also spoils the nooks beside it."""
    inside = (size[0] - 2 * EDGE) * (size[1] - EDGE - FOOT)
    return inside - discs * 3.4 * (radius + DISC_GAP / 2) ** 2
