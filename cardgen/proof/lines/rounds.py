"""Find portals and covers in the ink, and tell which portals are twins. Lengths are in mm."""

import numpy as np
from numpy.typing import NDArray

from cardgen.proof.lines.beads import EDGE
from cardgen.proof.lines.curves import Points, Test
from cardgen.proof.lines.scan import Scan, levels_at

PITCH = 0.3  # between the places that are tried as a centre
SAME_SHAPE = 0.12  # of two marks' area, the most that only one of them may cover
# In an order that rules out most places with the first few
_RING = np.exp(2j * np.pi * (np.arange(64) * 27 % 64) / 64)
_SQUARE = np.add.outer(np.linspace(-1, 1, 41), 1j * np.linspace(-1, 1, 41)).ravel()
_FACE = _SQUARE[abs(_SQUARE) < 1]


def portals(scan: Scan, places: Points, radius: float) -> Points:
    """A portal is a disc of ink, with a mark in the middle."""

    def inked(points: Points) -> NDArray[np.bool_]:
        return scan.ink_at(points) >= EDGE

    for share in (0.76, 0.9):
        places = _ringed(places, share * radius, inked)
    return _middles(places, radius)


def covers(scan: Scan, places: Points, radius: float) -> Points:
    """A cover is pale within a dark, wavy rim, with dots in the middle."""
    grey = np.asarray(scan.grey)
    middle = (int(grey.min()) + int(grey.max())) // 2

    def pale(points: Points) -> NDArray[np.bool_]:
        return levels_at(grey, scan.pixels(points)) > middle

    places = _ringed(places, 0.72 * radius, pale)
    for way in _RING:
        places = places[~pale(places + way * radius * np.linspace(0.84, 1.02, 8)[:, None]).all(0)]
    return _middles(places[~pale(places + 0.6 * radius * _FACE[::3, None]).all(0)], radius)


def places_on(size: tuple[float, float], taken: Points, radii: NDArray[np.float64]) -> Points:
    """Everywhere on a card but its desserts."""
    across, down = (np.arange(5, side - 5, PITCH, dtype=np.float32) for side in size)
    places = (across + 1j * down[:, None]).ravel()
    for centre, radius in zip(taken.tolist(), radii.tolist(), strict=True):
        places = places[abs(places - centre) > radius + 2]
    return places


def twins(scan: Scan, centres: Points, radius: float) -> list[tuple[int, int]]:
    """The pairs of portals whose marks have one shape, which no third has."""
    face, marks = 0.72 * radius * _FACE, []
    for centre in centres:
        mark = face[scan.ink_at(centre + face) < EDGE]
        shift = mark.sum() / max(len(mark), 1)  # so that marks are compared middle to middle
        marks.append(
            (scan.ink_at(centre + shift + face) < EDGE) & (abs(face + shift) < 0.8 * radius)
        )
    shapes = np.array(marks).reshape(len(centres), len(face))
    alike = (shapes ^ shapes[:, None]).sum(2) < SAME_SHAPE * (shapes | shapes[:, None]).sum(2)
    paired = alike.sum(1) == 2
    return [(a, b) for a, b in np.argwhere(np.triu(alike, 1)).tolist() if paired[a] and paired[b]]


def _ringed(places: Points, radius: float, test: Test) -> Points:
    for way in _RING.tolist():
        places = places[test(places + radius * way)]
    return places


def _middles(places: Points, radius: float) -> Points:
    found = []
    while len(places):
        same = abs(places - places[0]) < radius
        found.append(places[same].mean())
        places = places[~same]
    return np.array(found, complex)
