"""The roads, from the first that a child can draw to the last. Each runs between two discs."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.complex128]
CLEAR = 3.0  # mm of paper between a road and whatever it passes
_MOST_POINTS = 1000  # that a record holds of one line
_FINE = 1500  # points along a road, before they are spaced evenly


class Lane(NamedTuple):
    """The room for one road, measured from its top left."""

    across: float
    down: float
    width: float  # of the road
    radius: float  # of its two discs
    row: int = 0  # on its sheet: each road is a little unlike the one above it

    @property
    def swing(self) -> float:
        """How far the road's middle may stray up or down."""
        return (self.down - self.width) / 2 - CLEAR

    def between(self, middle: Points) -> Points:
        """Join two discs by a stretch that runs from 0 to 1 across, and is level at its ends."""
        lead, y = 2 * self.radius + self.width / 2 + CLEAR, 0.5j * self.down
        stretch = lead + middle.real * (self.across - 2 * lead) + 1j * middle.imag + y
        return np.hstack([self.radius + y, stretch, self.across - self.radius + y])

    def repeats(self, each: float) -> int:
        """Return how many bends of about that length fit between the discs."""
        return max(1, int((self.across - 4 * self.radius - self.width - 2 * CLEAR) / each))


def _down(lane: Lane) -> Points:
    return np.array([complex(lane.across / 2, y) for y in (lane.radius, lane.down - lane.radius)])


def _straight(lane: Lane) -> Points:
    return lane.between(np.array([0j, 1]))


def _waves(lane: Lane) -> Points:
    """Return hills, whose tops are wide enough for the road's inner side to stay round."""
    length, along = lane.across - 2 * lane.radius, np.linspace(0, 1, _FINE)
    count = max(2, round(length / (3.2 * lane.width))) - 1 + lane.row % 3
    rise = min(lane.swing, (length / count / np.pi) ** 2 / (0.8 * lane.width))
    rise *= -1 if lane.row % 2 else 1
    return (
        lane.radius + length * along + 1j * (lane.down / 2 - rise * np.sin(count * np.pi * along))
    )


def _arches(lane: Lane) -> Points:
    if lane.row % 2:
        return _zigzag(lane)
    length = lane.across - 2 * lane.radius
    count = (int(length / (lane.radius + lane.width / 2 + CLEAR)) - 1) | 1
    bend, foot = length / count / 2, lane.down - lane.radius
    top, bottom = lane.down / 2 - lane.swing + bend, lane.down / 2 + lane.swing - bend
    half = -bend * np.exp(1j * np.linspace(0, np.pi, 60))
    turns = (
        lane.radius + (2 * n + 1) * bend + (half.conj() + 1j * bottom if n % 2 else half + 1j * top)
        for n in range(count)
    )
    return np.hstack([lane.radius + 1j * foot, *turns, lane.across - lane.radius + 1j * foot])


def _spiral(lane: Lane) -> Points:
    """Return a road that winds in from the top left corner to the middle."""
    middle, pitch = complex(lane.across, lane.down) / 2, lane.width + 2.4 * CLEAR
    inner = lane.radius + lane.width / 2 + 2 * CLEAR
    outer = min(middle.real, middle.imag) - lane.radius
    whole = 2 * np.pi * max(1, int((outer - inner) / pitch))
    turn = np.linspace(0, whole, _FINE)
    coil = -1j * (outer - (outer - inner) * turn / whole) * np.exp(1j * turn)
    hook = -0.5j * inner * (1 + np.exp(1j * np.linspace(0, np.pi, 60)))
    return np.hstack([lane.radius + 1j * (middle.imag - outer), middle + coil, middle + hook])


def _zigzag(lane: Lane) -> Points:
    count = max(2, lane.repeats(2.1 * lane.width) - 1 + lane.row % 2)
    rise = min(lane.swing, 1.9 * lane.width) * (-1) ** lane.row
    corners = [(n + 0.5) / count - 1j * rise * (-1) ** n for n in range(count)]
    return lane.between(np.array([0, *corners, 1]))


def _loops(lane: Lane) -> Points:
    count, rise = lane.repeats(4.2 * lane.width + 6), min(lane.swing, 2.9 * lane.width)
    count -= count > 1 and not lane.row
    turn = np.linspace(0, 2 * np.pi * count, _FINE)
    along = (turn + 2.9 * np.sin(turn)) / turn[-1]
    # It leaves and reaches its discs low down, so that each loop stands up as an "e" does.
    road = lane.between(along + 1j * rise * np.cos(turn))
    low = 1j * min(rise, lane.down / 2 - lane.radius)
    return np.hstack([road[0] + low, road[1:-1], road[-1] + low])


class Step(NamedTuple):
    """One kind of road."""

    width: float
    lane: float  # the height that each needs, or 0 for one road that fills the page
    middle: Callable[[Lane], Points]  # from the centre of one disc to that of the other


STEPS = (
    Step(25, 0, _down),
    Step(20, 48, _straight),
    Step(16, 49, _waves),
    Step(13, 75, _arches),
    Step(11, 0, _spiral),
    Step(9, 52, _zigzag),
    Step(7, 54, _loops),
    Step(5, 40, _loops),
)


def rim_to_rim(middle: Points, radius: float) -> Points:
    """Return a road's middle as points about 1 mm apart, without what lies under its discs."""
    lengths = np.append(0, abs(np.diff(middle)).cumsum())
    fine = np.interp(np.arange(0, lengths[-1], 0.1), lengths, middle)
    outside = np.flatnonzero(
        np.minimum(*(abs(fine - end) for end in middle[[0, -1]])) > radius - 0.7
    )
    road = fine[outside[0] : outside[-1] + 1]
    count = min(len(road) // 10, _MOST_POINTS)
    return np.asarray(road[np.linspace(0, len(road) - 1, count).round().astype(int)])


def crossings(points: Points) -> list[tuple[float, float]]:
    """Return how far along a road it first, and then again, passes each place where it crosses."""
    start, step = points[:-1], np.diff(points)
    lengths = np.append(0, abs(step).cumsum()).tolist()
    with np.errstate(divide="ignore", invalid="ignore"):
        apart, turn = start[None] - start[:, None], (step[:, None].conj() * step[None]).imag
        own, other = ((apart.conj() * way).imag / turn for way in (step[None], step[:, None]))
    meet = np.triu((own >= 0) & (own < 1) & (other >= 0) & (other < 1), 3)
    return [(round(lengths[a], 1), round(lengths[b], 1)) for a, b in np.argwhere(meet).tolist()]
