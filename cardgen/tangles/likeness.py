"""Tell when two cards are nearly the same tangle, however they are turned or named."""

from collections.abc import Sequence

import numpy as np

from cardgen.model.card import Card
from cardgen.tangles.growth import curves
from cardgen.tangles.growth.spec import Points

POINTS = 12
ALIKE = 0.1  # of the card's short side: the mean distance between lines that look the same


def shape(card: Card) -> Points:
    """Return a card's lines as [line, point], about its middle and in shares of its short side."""
    lines = (np.array(line.curve, float).view(complex)[:, 0] for line in card.lines)
    points = np.array([curves.resample(curves.trace(line), POINTS) for line in lines])
    return np.asarray((points - complex(*card.size) / 2) / min(card.size))


def distance(one: Points, others: Sequence[Points]) -> float:
    """Return how far a shape is from the most like of the others, even turned or mirrored."""
    if not others:
        return np.inf
    views = np.array([one, -one, one.conj(), -one.conj()])[:, None, :, None]
    lines = np.array(others)[:, None]
    apart = np.minimum(*(abs(views - way).mean(-1) for way in (lines, lines[..., ::-1])))
    return float(np.maximum(apart.min(2).mean(2), apart.min(3).mean(2)).min())
