"""What keeps things apart while a card settles: a strut pushes two nodes out to its length."""

from math import cos, radians
from typing import Any

import numpy as np

from cardgen.licorice.tangle.contacts import Contacts, cells, lenses
from cardgen.licorice.tangle.rig import HARD_WALL, Rig
from cardgen.licorice.tangle.spec import (
    COVER_TO_CROSSING,
    TWINS_APART,
    Floats,
    Indexes,
    Points,
    cover_radius,
)

SPREAD = 0.0147  # softly, between ropes
HARD_GAP = 0.28
SEPARATE = 2.27  # between crossings
SPACING_SPARE = 1.2
EYE = 1.35  # opens the eye between two crossings of the same two strands
LENS = 3.59  # widths between those two crossings
SQUARE = 0.9  # softly turns crossings towards a right angle
HARD_SQUARE = 4.0  # once a crossing is past SLANT of the way to its shallowest
SLANT = 0.6
NEAR = 1.5  # millimetres beyond its length at which a strut may soon be needed


def struts(
    rig: Rig, points: Points, marks: Points, contacts: Contacts, covered: Indexes, softness: float
) -> tuple[Indexes, Indexes, Floats, Floats]:
    """Each strut's two nodes, its length times its stiffness, and its stiffness.

    The nodes are the ropes' points, and then the marks: [place or heading, crossing].
    """
    spec, count, crossings, knobs = rig.spec, len(points), marks[0], points[rig.knobs]
    nodes = count + np.arange(marks.size).reshape(marks.shape)
    one, other = lenses(contacts.crossings, rig.beads)
    # The two sides of an eye repel too, or its crossings would meet and cancel.
    sides = ((contacts.crossings[one] + contacts.crossings[other] + 1) / 2).astype(int)
    knob, point = cells(abs(knobs[:, None] - points) < rig.clearance + NEAR)
    # A crossing is square when its strands' headings are as far apart one way as the other.
    headings, opposite = nodes[[1, 1]].ravel(), nodes[2:].ravel()
    square = np.hypot(abs(marks[1]), abs(marks[2:]))
    slanted = square * (1 - SLANT * cos(radians(spec.angle))) ** 0.5
    # [crossing or knob, crossing]
    spacing = np.full((len(crossings) + len(knobs), len(crossings)), SPACING_SPARE * spec.spacing)
    spacing[one, other] = LENS * spec.width
    spacing[len(crossings) :] = rig.no_crossing[:, None]
    found: list[tuple[Any, ...]] = [  # the two nodes, the length and the stiffness
        (*contacts.pairs, rig.apart, HARD_GAP),
        (*contacts.pairs, rig.comfort, SPREAD * softness),
        (sides[:, 0], sides[:, 1], rig.apart, EYE),
        (point, rig.knobs[knob], rig.clearance[knob, point], HARD_WALL),
    ]
    if len(covered):
        radius, between = cover_radius(spec.width), spacing[: len(crossings)]
        between[covered] = between[:, covered] = radius + (COVER_TO_CROSSING + 0.4) * spec.width
        between[covered[:, None], covered] = 2 * radius + 2.5
        spacing[len(crossings) :, covered] += radius - 0.3 * spec.width
        slanted[:, covered] = square[:, covered]
        clearance = rig.clear_of(radius, contacts.walked[:, covered].min(0))
        cover, point = cells(abs(crossings[covered, None] - points) < clearance + NEAR)
        found.append((point, count + covered[cover], clearance[cover, point], HARD_WALL))
    if len(rig.twins):
        found.append((*rig.twins.T, 1.08 * TWINS_APART, HARD_WALL))
    near = abs(np.concatenate((crossings, knobs))[:, None] - crossings) < spacing + 2 * NEAR
    a, b = cells(near & (np.arange(len(near))[:, None] > np.arange(len(crossings))))
    found += [
        (np.concatenate((nodes[0], rig.knobs))[a], count + b, spacing[a, b], SEPARATE),
        (headings, opposite, square.ravel(), SQUARE),
        (headings, opposite, slanted.ravel(), HARD_SQUARE),
    ]
    first, second, lengths, stiffnesses = zip(*found, strict=True)
    counts = [len(each) for each in first]
    stiffness = np.array(stiffnesses).repeat(counts)
    length = np.concatenate([*map(np.full, counts, lengths)])
    return np.concatenate(first), np.concatenate(second), length * stiffness, stiffness
