"""What keeps things apart while a card settles: a strut pushes two nodes out to its length."""

from typing import Any

import numpy as np

from cardgen.licorice.tangle.contacts import Contacts, lenses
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
NEAR = 1.5  # millimetres beyond its length at which a strut may soon be needed


def struts(
    rig: Rig,
    points: Points,
    crossings: Points,
    contacts: Contacts,
    covered: Indexes,
    softness: float,
) -> tuple[Indexes, Indexes, Floats, Floats]:
    """Each strut's two nodes, its length times its stiffness, and its stiffness.

    The nodes are the ropes' points, and then the crossings.
    """
    spec, count = rig.spec, len(points)
    one, other = lenses(contacts.crossings, rig.beads)
    # The two sides of an eye repel too, or its crossings would meet and cancel.
    sides = ((contacts.crossings[one] + contacts.crossings[other]) / 2).round().astype(int)
    point, knob = np.nonzero(abs(points[:, None] - points[rig.knobs]) < rig.clearance + NEAR)
    spacing = np.full((len(crossings), len(crossings)), SPACING_SPARE * spec.spacing)
    spacing[one, other] = LENS * spec.width
    to_knobs = np.tile(rig.no_crossing, (len(crossings), 1))
    found: list[tuple[Any, ...]] = [  # the two nodes, the length and the stiffness
        (*contacts.pairs, rig.apart, HARD_GAP),
        (*contacts.pairs, rig.comfort, SPREAD * softness),
        (*sides.T, rig.apart, EYE),
        (point, rig.knobs[knob], rig.clearance[point, knob], HARD_WALL),
    ]
    if len(covered):
        radius = cover_radius(spec.width)
        spacing[covered] = spacing[:, covered] = radius + (COVER_TO_CROSSING + 0.4) * spec.width
        spacing[covered[:, None], covered] = 2 * radius + 2.5
        to_knobs[covered] += radius - 0.3 * spec.width
        passes = rig.beads.at(rig.beads.along, contacts.crossings[covered].T)
        clearance = rig.clear_of(radius, abs(rig.beads.along[:, None, None] - passes).min(1))
        point, cover = np.nonzero(abs(points[:, None] - crossings[covered]) < clearance + NEAR)
        found.append((point, count + covered[cover], clearance[point, cover], HARD_WALL))
    if len(rig.twins):
        found.append((*rig.twins.T, 1.08 * TWINS_APART, HARD_WALL))
    a, b = np.nonzero(abs(crossings[:, None] - crossings) < spacing + 2 * NEAR)
    a, b = a[a > b], b[a > b]
    found.append((count + a, count + b, spacing[a, b], SEPARATE))
    a, b = np.nonzero(abs(crossings[:, None] - points[rig.knobs]) < to_knobs + 2 * NEAR)
    found.append((count + a, rig.knobs[b], to_knobs[a, b], SEPARATE))
    first, second, lengths, stiffnesses = zip(*found, strict=True)
    counts = [len(each) for each in first]
    stiffness = np.repeat(stiffnesses, counts)
    length = np.concatenate([*map(np.full, counts, lengths)])
    return np.concatenate(first), np.concatenate(second), length * stiffness, stiffness
