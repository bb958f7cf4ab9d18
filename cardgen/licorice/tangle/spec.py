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


@dataclass(frozen=True)
class Spec:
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

    @property
    def lines(self) -> int:
        return self.discs // 2

    def box(self, inset: float) -> tuple[complex, complex]:
        """The corners of the area left for points that carry `inset` of ink around them."""
        width, height = self.size
        return (EDGE + inset) * (1 + 1j), complex(width - EDGE - inset, height - FOOT - inset)

    @property
    def free_area(self) -> float:
        return max(free_area(self.size, self.discs, self.radius), 1)


def free_area(size: tuple[float, float], discs: int, radius: float) -> float:
    """The paper that lines can use. A disc also spoils the nooks beside it."""
    inside = (size[0] - 2 * EDGE) * (size[1] - EDGE - FOOT)
    return inside - discs * 3.4 * (radius + DISC_GAP / 2) ** 2
