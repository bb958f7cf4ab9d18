"""The difficulty score: what it takes to follow one dessert to its partner, on average.

It describes the drawing. The weights are our judgement, and no child has been timed.
"""

import numpy as np

from cardgen.model.level import Level
from cardgen.tangles.fitting import Frame, card_for, spec_for
from cardgen.tangles.growth.contacts import squared_distances
from cardgen.tangles.growth.spec import OWN, Spec
from cardgen.tangles.growth.survey import Survey

WIDTHS_A_POINT = 5.0  # of length: so a thin line counts as a longer one
CLOSE = 3.0  # widths: a stretch with a neighbour this near counts half as much again
SLANT = 2.0  # a crossing is a point, and this much more for the cosine of its angle
AT_A_GLANCE = 0.25
TWISTS = {"forks": 6, "portals": 9, "covers": 6, "decoys": 6}  # points for each
MEANING = (
    "The score is for one question, from a dessert to its partner. Longer and thinner lines, "
    "more and shallower crossings, close neighbours and each twist add to it. "
    "Lines that have colours of their own, or never cross, count for a quarter."
)


def _need_to_trace(level: Level, crossings: float) -> float:
    """Return the share of the score that counts. Colour, or no crossing, shows a line's end."""
    return AT_A_GLANCE if level.rainbow else min(1, AT_A_GLANCE * (1 + crossings))


def _score(
    level: Level, spec: Spec, length: float, close: float, crossings: float, slant: float
) -> float:
    """Score one question, given the measures of a whole card's ink."""
    walking = length / spec.width / WIDTHS_A_POINT * (1 + close / 2)
    twists = sum(points * getattr(spec, twist) for twist, points in TWISTS.items())
    whole = float(walking + 2 * (crossings + SLANT * slant) + twists)
    return round(_need_to_trace(level, crossings) * whole / spec.lines, 1)


def measured(card: Survey, level: Level) -> float:
    """Return the difficulty score of a card that has been grown."""
    points, along, width = card.points[::4], card.beads.along[::4], card.spec.width
    near = squared_distances(points, points) < (CLOSE * width) ** 2
    close = (near & (abs(along - along[:, None]) > OWN * width)).any(0).mean()
    slant = np.cos(np.radians(card.angles)).sum()
    return _score(level, card.spec, card.lengths.sum(), close, len(card.where), slant)


def typical(level: Level, frame: Frame | None = None) -> float:
    """Estimate a level's usual score without growing a card. Its own card is the default."""
    spec = spec_for(level, frame or Frame(card_for([level])))
    fewest, most = spec.crossings
    crossings = fewest + 0.4 * (most - fewest)
    close = min(0.95, 0.05 + 9.5 * crossings * spec.width / spec.ink)
    slant = 0.38 * np.cos(np.radians(spec.angle)) * crossings
    return _score(level, spec, spec.ink, close, crossings, slant)
