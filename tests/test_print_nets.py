"""Fold the dice and the box in three dimensions."""

from collections import Counter
from itertools import combinations
from math import acos, cos, pi, sin

import numpy as np
import pytest
from PIL import Image, ImageDraw
from support import make

from cardgen.pieces import box
from cardgen.products.cookies import die


def edges(panel):
    return list(zip(panel, [*panel[1:], panel[0]], strict=True))


def folded(panels, angle):
    """Each panel's corners, once every shared edge is bent away from the printed side."""

    def lifted(point):
        return np.array([point.real, point.imag, 0])

    poses, queue = {0: (np.eye(3), np.zeros(3))}, [0]
    for parent in queue:
        for (a, b), child in ((e, n) for e in edges(panels[parent]) for n in range(len(panels))):
            if child in poses or all(
                abs(a - d) + abs(b - c) > 1e-6 for c, d in edges(panels[child])
            ):
                continue
            cross = np.cross(np.eye(3), lifted((b - a) / abs(b - a)))
            bend = np.eye(3) + sin(angle) * cross + (1 - cos(angle)) * cross @ cross
            turn, shift = poses[parent]
            poses[child] = turn @ bend, shift + turn @ (lifted(a) - bend @ lifted(a))
            queue.append(child)
    return [
        [tuple(np.round(poses[n][0] @ lifted(corner) + poses[n][1], 3)) for corner in panel]
        for n, panel in enumerate(panels)
    ]


def overlap(panels):
    """In square millimetres, while the net is flat."""
    layers = np.zeros((1400, 1400))
    for panel in panels:
        image, middle = Image.new("1", (1400, 1400)), sum(panel) / len(panel)
        corners = [4 * (middle + 0.9 * (corner - middle) + 50 + 50j) for corner in panel]
        ImageDraw.Draw(image).polygon([(corner.real, corner.imag) for corner in corners], 1)
        layers += np.asarray(image)
    return (layers > 1).sum() / 16


@pytest.mark.parametrize(
    ("net", "angle", "corners"), [(die.cube, pi / 2, 8), (die.octahedron, acos(1 / 3), 6)]
)
def test_a_die_closes_with_one_tab_at_each_seam(net, angle, corners):
    faces, tabs = net()
    solid = folded(faces + tabs, angle)
    sides, flaps = solid[: len(faces)], solid[len(faces) :]
    assert len({corner for side in sides for corner in side}) == corners
    meeting = Counter(frozenset(edge) for side in sides for edge in edges(side))
    assert list(meeting.values()) == [2] * 12
    creases = {
        frozenset(edge)
        for (one, flat), (_, other) in combinations(zip(sides, faces, strict=True), 2)
        for edge, (a, b) in zip(edges(one), edges(flat), strict=True)
        if any(abs(a - d) + abs(b - c) < 1e-6 for c, d in edges(other))
    }
    assert Counter(frozenset(flap[:2]) for flap in flaps) == Counter(meeting.keys() - creases)
    assert overlap(faces + tabs) == 0


@pytest.mark.parametrize("size", [(65, 90.4, 13.2), (45.95, 65, 6), (90.4, 128.5, 40)])
def test_the_box_closes_and_every_flap_lies_against_a_wall(size):
    panels, flaps = box.net(*size)
    solid = [np.array(panel) for panel in folded(panels + flaps, pi / 2)]
    low, high = np.vstack(solid).min(0), np.vstack(solid).max(0)
    assert high - low == pytest.approx(size, abs=0.01)

    def wall(panel):
        (axis,) = np.nonzero(np.ptp(panel, axis=0) < 0.01)[0]
        assert min(abs(panel[0, axis] - low[axis]), abs(panel[0, axis] - high[axis])) < 0.01
        return axis, panel[0, axis]

    walls = back, _, front, _, lid, base = [wall(panel) for panel in solid[:6]]
    assert len(set(walls)) == 6
    assert [wall(flap) for flap in solid[6:]] == [back, front, back, lid, base, lid, base]
    assert overlap(panels + flaps) == 0


@pytest.mark.parametrize(
    ("options", "depth"),
    [((), 13.5), (("--thickness", "0.5mm"), 21.5), (("--sides", "fold"), 25.5)],
)
def test_the_printed_box_is_as_deep_as_its_40_cards(options, depth):
    made = make("cupcake", "--only", "box", "--seed", 1, "--paper", "a3", *options)
    (piece,) = made.record["pieces"]
    image = np.asarray(made.side(piece, pixels_per_mm=8), int)
    rows, columns = np.nonzero((image == image[len(image) // 2, 20]).all(-1))  # its ground
    assert np.ptp(columns) / 8 == pytest.approx(2 * (63.5 + 1.5 + depth), abs=0.6)
    assert np.ptp(rows) / 8 == pytest.approx(88.9 + 1.5 + 2 * depth, abs=0.6)
