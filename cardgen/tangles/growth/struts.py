"""What keeps things apart while a card settles: a strut pushes two nodes out to its length."""

from math import cos, radians
from typing import Any, NamedTuple

import numpy as np

from cardgen.tangles.growth.contacts import Contacts, cells
from cardgen.tangles.growth.rig import HARD_WALL, Rigs, clear_of
from cardgen.tangles.growth.spec import (
    COVER_TO_CROSSING,
    TWINS_APART,
    Floats,
    Indexes,
    Points,
    cover_radius,
)

# Soft forces give the look. All were tuned together, for even fill and few rejected cards.
SPREAD = 0.0182  # softly, between ropes
HARD_GAP = 0.27
SCATTER = 0.141  # softly between crossings, out to SCATTER_REACH times their mean distance
SCATTER_REACH = 0.922
SEPARATE = 2.77  # between crossings
SPACING_SPARE = 1.21
EYE = 2.37  # opens the eye between two crossings of the same two strands
LENS = 3.5  # widths between those two crossings
SQUARE = 0.825  # softly turns crossings towards a right angle
HARD_SQUARE = 4.27  # once a crossing is past SLANT of the way to its shallowest
SLANT = 0.606
NEAR = 1.5  # millimetres beyond its length at which a strut may soon be needed


class Covers(NamedTuple):
    crossings: Indexes
    beads: Indexes  # [cover, bead]: all those of its card
    walked: Floats  # and how far along a rope they are from it


def struts(
    rigs: Rigs, points: Points, marks: Points, contacts: Contacts, covers: Covers, softness: Floats
) -> tuple[Indexes, Indexes, Floats, Floats]:
    """Return each strut's two nodes, its length times its stiffness, and its stiffness.

    The nodes are the ropes' points, and then the marks: [place or heading, crossing].
    """
    spec, beads, crossings, card = rigs.spec, rigs.beads, marks[0], contacts.card
    nodes = len(points) + np.arange(marks.size).reshape(marks.shape)
    knobs, rows = points[rigs.knobs], beads.by_card(points)
    knob, point = cells(abs(knobs[..., None] - rows[:, None]) < rigs.clearance + NEAR)
    clearance = rigs.clearance.take(knob * beads.each + point)
    point += knob // knobs.shape[1] * beads.each
    found: list[tuple[Any, ...]] = [  # the two nodes, the length and the stiffness
        (*contacts.pairs, rigs.apart, HARD_GAP),
        (*contacts.pairs, rigs.comfort, SPREAD * softness[beads.card[contacts.pairs[0]]]),
        # The two sides of an eye repel too, or its crossings would meet and cancel.
        (*(contacts.lids + 0.5).astype(int), rigs.apart, EYE),
        (point, rigs.knobs.take(knob), clearance, HARD_WALL),
    ]
    # A crossing is square when its strands' headings are as far apart one way as the other.
    square = np.sqrt(abs(marks[1]) ** 2 + abs(marks[2]) ** 2)
    slanted = square * (1 - SLANT * cos(radians(spec.angle))) ** 0.5
    spacing = np.where(contacts.eyes, LENS * spec.width, SPACING_SPARE * spec.spacing)
    to_knobs = rigs.no_crossing[None].repeat(len(crossings), 0)
    if len(covered := covers.crossings):
        radius, count = cover_radius(spec.width), np.bincount(covered, minlength=len(crossings))
        count = count[contacts.couples].sum(0)
        spacing[count == 1] = radius + (COVER_TO_CROSSING + 0.4) * spec.width
        spacing[count == 2] = 2 * radius + 2.5
        to_knobs[covered] += radius - 0.3 * spec.width
        slanted[covered] = square[covered]
        clearance = clear_of(rigs.bulk[card[covered]] + radius, covers.walked)
        near = abs(crossings[covered, None] - points[covers.beads]) < clearance + NEAR
        found.append(
            (covers.beads[near], nodes[0, covered[cells(near)[0]]], clearance[near], HARD_WALL)
        )
    if spec.portals:
        found.append((*rigs.twins.T, 1.08 * TWINS_APART, HARD_WALL))
    for way in nodes[2:]:
        found += [(nodes[1], way, square, SQUARE), (nodes[1], way, slanted, HARD_SQUARE)]
    one, other = contacts.couples
    apart = abs(crossings[one] - crossings[other])
    elbow_room = SCATTER_REACH * np.sqrt(spec.free_area / np.bincount(card)[card[one]])
    for lengths, spare, stiffness in (
        (spacing, 2 * NEAR, np.full(len(one), SEPARATE)),
        (elbow_room, 0, SCATTER * softness[card[one]]),
    ):
        n = (apart < lengths + spare).nonzero()[0]
        found.append((len(points) + one[n], len(points) + other[n], lengths[n], stiffness[n]))
    a, b = cells(abs(crossings[:, None] - knobs[card]) < to_knobs + 2 * NEAR)
    found.append((len(points) + a, rigs.knobs[card[a], b], to_knobs[a, b], SEPARATE))
    first, second, *numbers = zip(*found, strict=True)
    counts = [len(each) for each in first]
    length, firmness = (np.concatenate([*map(np.full, counts, each)]) for each in numbers)
    return np.concatenate(first), np.concatenate(second), length * firmness, firmness
