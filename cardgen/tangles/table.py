"""What lies round a card's lines in colour: icing, paper cases and sprinkles. All of it is pale."""

import random
from cmath import pi, rect
from functools import cache

import numpy as np

from cardgen.draw import outlines
from cardgen.draw.palette import lightness, mix
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape, put
from cardgen.model.card import Card
from cardgen.pieces.wallpaper import closed, dripping
from cardgen.pieces.wrapper import PIPING
from cardgen.tangles.growth import curves
from cardgen.tangles.growth.spec import Floats, Points

LACE = 1.1  # how far a paper case shows round its plate
CLEAR = 2.4  # between a line and anything decorative
_DARKEST = 0.68  # in lightness: a darker colour might pass for a line


def pale(colour: str) -> str:
    """Lighten a colour until it cannot be taken for a line."""
    light = lightness(colour)
    return mix(colour, WHITE, max(0, (_DARKEST - light) / max(1 - light, 0.01)))


@cache
def paper_case(radius: float, colour: str, shadow: str) -> Group:
    """Draw the lacy paper case that lies under a dessert's disc."""
    lace = outlines.scallop(0, 0, radius + LACE, 16)
    return Group([put(Shape(lace, shadow), 0.3, 0.45), Shape(lace, pale(colour))], shared=True)


def room(card: Card, points: Points) -> Floats:
    """Return how far each point is from coming too near to a line, or touching anything else."""
    if not card.ropes:  # a preview's blank
        return np.zeros(points.shape)
    chains = (np.array(rope.curve, float).view(complex)[:, 0] for rope in card.ropes)
    along = np.hstack([curves.evaluate(c, np.arange(0, len(c) // 3, 0.5)) for c in chains])
    rounds = [(d.x, d.y, d.r) for d in card.discs] + [(c.x, c.y, c.r) for c in card.covers]
    x, y, radius = np.array(rounds + [(n.x, n.y, n.r) for n in card.nodes if n.r]).T
    middles, radii = x + 1j * y, radius + LACE + 0.6
    lines = abs(points[..., None] - along).min(-1) - card.line_width / 2 - CLEAR
    return np.asarray(np.minimum(lines, (abs(points[..., None] - middles) - radii).min(-1)))


def drips(card: Card, colour: str, shadow: str) -> Group:
    """Draw icing that runs down from the top edge, where the lines and plates leave room."""
    rng, width = random.Random(card.id), card.size[0]
    xs = np.linspace(3.5, width - 3.5, round(width / 8) + 1)
    depths = np.arange(PIPING + 1, 12, 0.5)
    free = room(card, np.add.outer((xs[1:] + xs[:-1]) / 2, 1j * depths)) > 0.9
    wanted = [rng.choice(((7, 8.5, 10), (4, 5, 6))[n % 2]) for n in range(len(free))]
    tips = np.minimum(wanted, PIPING + 0.5 * free.cumprod(1).sum(1))
    tips[tips < PIPING + 2] = PIPING  # a stub would only crowd a plate
    icing = closed(dripping(xs.tolist(), PIPING, tips.tolist()), 0.6)
    glints, neck = Outline("", ()), 0.2 * (xs[1] - xs[0])
    for x, tip in zip((xs[1:] + xs[:-1]) / 2 - 0.4 * neck, tips - neck, strict=True):
        if tip > PIPING + 1.5:
            glints += outlines.polyline(complex(x, max(tip - 1.6, PIPING + 1)), complex(x, tip))
    gloss = Shape(glints, None, mix(colour, WHITE, 0.65), 0.55)
    return Group([put(Shape(icing, shadow), 0, 0.5), Shape(icing, colour), gloss])


def sprinkles(card: Card, colours: list[str]) -> list[Node]:
    """Draw pale sprinkles on the paper that the lines leave bare."""
    rng, (width, height) = random.Random(card.id), card.size
    count = round(width * height / 62)
    # Two irrational steps spread them evenly, in no rows.
    across, down = (np.arange(count) * [[0.75488], [0.56984]] + rng.random()) % 1
    points = 5 + (width - 10) * across + 1j * (12 + (height - 21) * down)
    strewn = [Outline("", ())] * len(colours)
    for n, at in enumerate(points[room(card, points) > 0.6][: count // 3].tolist()):
        arm = rect(0.6, rng.uniform(0, pi))
        strewn[n % len(colours)] += outlines.polyline(at - arm, at + arm)
    return [Shape(line, None, pale(c), 1.0) for line, c in zip(strewn, colours, strict=True)]
