"""Find portals and covers in the ink, and tell which portals are twins. Lengths are in mm."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from cardgen.proof.lines.beads import EDGE
from cardgen.proof.lines.curves import Floats, Points, Test
from cardgen.proof.lines.graph import Landmark
from cardgen.proof.lines.scan import Scan, levels_at

PITCH = 0.3  # between the places that are tried as a centre
SAME_SHAPE = 0.15  # of two marks' area, the most that only one of them may cover
# In an order that rules out most places with the first few
_RING = np.exp(2j * np.pi * (np.arange(64) * 27 % 64) / 64)
_SQUARE = np.add.outer(np.linspace(-1, 1, 41), 1j * np.linspace(-1, 1, 41)).ravel()
_PIXEL = np.add.outer([-1, 0, 1], [-1j, 0, 1j]).ravel() / 3
_FACE = _SQUARE[abs(_SQUARE) < 1]


def portals(scan: Scan, places: Points, radius: float) -> Points:
    """Find the centres of portals: discs of ink, with a mark in the middle."""

    def inked(points: Points) -> NDArray[np.bool_]:
        return scan.ink_at(points) >= EDGE

    for share in (0.76, 0.9):
        places = _ringed(places, share * radius, inked)
    return _middles(places, radius)


def covers(scan: Scan, places: Points, radius: float) -> Points:
    """Find the centres of covers: pale within a dark, wavy rim, with dots in the middle."""
    grey = np.asarray(scan.grey)
    middle = (int(grey.min()) + int(grey.max())) // 2

    def pale(points: Points) -> NDArray[np.bool_]:
        return levels_at(grey, scan.pixels(points)) > middle

    def rimmed(places: Points) -> Points:
        rim = radius * np.linspace(0.84, 1.02, 8)[:, None]
        for way in _RING:  # both tests in turn, since bare paper passes the first all the way round
            if not len(places := places[pale(places + 0.72 * radius * complex(way))]):
                break
            places = places[~pale(places + way * rim).all(0)]
        return places

    few_at_a_time = np.array_split(places, 1 + len(places) // 20_000)  # to spare memory
    places = np.concatenate([*map(rimmed, few_at_a_time)])
    return _middles(places[~pale(places + 0.6 * radius * _FACE[::3, None]).all(0)], radius)


def places_on(size: tuple[float, float], taken: Sequence[Landmark]) -> Points:
    """Return a grid of places to search: everywhere on a card but at the spots that are taken."""
    across, down = (np.arange(5, side - 5, PITCH, dtype=np.float32) for side in size)
    places = (across + 1j * down[:, None]).ravel()
    for spot in taken:
        places = places[abs(places - spot.at) > spot.radius + 2]
    return places


def twins(scan: Scan, holes: Sequence[Landmark]) -> list[frozenset[Landmark]]:
    """Return the pairs of portals whose marks have one shape, which no third has."""
    marks = np.array([_mark(scan, h.at, h.radius) for h in holes]).reshape(-1, len(_FACE))
    differ, either = abs(marks - marks[:, None]).sum(2), np.maximum(marks, marks[:, None]).sum(2)
    alike = differ < SAME_SHAPE * either
    paired = alike.sum(1) == 2
    pairs = np.argwhere(np.triu(alike, 1) & paired & paired[:, None])
    return [frozenset((holes[a], holes[b])) for a, b in pairs]


def _mark(scan: Scan, centre: complex, radius: float) -> Floats:
    """Return how pale a portal's face is at each point, measured from the middle of its mark."""
    face, shift = 0.72 * radius * _FACE, 0j
    for _ in range(2):
        pixels = scan.pixels(centre + shift + face)
        pale = 1 - np.mean([levels_at(scan.ink, pixels + part) for part in _PIXEL], 0) / 255
        pale = (2 * pale - 0.5).clip(0, 1) * (abs(face + shift) < 0.8 * radius)
        shift += (pale * face).sum() / max(pale.sum(), 1)
    return np.asarray(pale)


def _ringed(places: Points, radius: float, test: Test) -> Points:
    """Keep the places that pass the test all the way round a circle of that radius."""
    for way in _RING.tolist():
        places = places[test(places + radius * way)]
    return places


def _middles(places: Points, radius: float) -> Points:
    """Return the middle of each cluster of places."""
    found = []
    while len(places):
        same = abs(places - places[0]) < radius
        found.append(places[same].mean())
        places = places[~same]
    return np.array(found, complex)
