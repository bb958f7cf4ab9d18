"""What a card's front is wrapped in: stripes or icing round the edge, and a line at its foot."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import lightness, mix
from cardgen.draw.scene import WHITE, Group, Outline, Shape, decor, put
from cardgen.pieces.logo import logo
from cardgen.pieces.piece import Size

FOOTER_BASELINE = 3.7  # from the bottom edge: inside the shops' safe zone, below the lines
BORDER = 2.0  # the proof reads the ground's colour just inside it
PIPING = 1.9  # the icing round the edge: it hides a cut that slips, and stays clear of the plates
_BLEED, _STRIPE = 12.0, 7.0
_COVERED = 8.0  # this far in, the tray or a portrait hides the icing, so none is painted
_LEAST_TITLE = 1.6
_HEADROOM = 2.1  # above the baseline: a school script's loops would reach up among the lines
_LOWER = 0.4  # a card's name lies this much below its title, clear of a disc's paper case
_LEFT, _RIGHT = 4.0, 11.6  # kept free at the foot; a set's mark goes on the right


def footers(
    texts: Sequence[str],
    size: Size,
    look: Look,
    ground: str = WHITE,
    fancy: bool = False,
) -> list[Group]:
    """Draw the game's title if there is room, with each card's name in turn in the corner.

    `fancy` makes the title a logo. It stands in the same place whichever digits a name has.
    """
    small, title = look.pen(1.55), look.theme.title
    text = re.sub(r"\d", "0", texts[0])
    room, y = size[0] - _LEFT - _RIGHT, size[1] - FOOTER_BASELINE
    bold = look.pen(2.5, "display")
    if lightness(ground) < 0.45:
        small, bold = replace(small, colour=WHITE), replace(bold, colour=WHITE)
    if (rise := bold.rise(title)) > _HEADROOM:
        bold = replace(bold, size=bold.size * _HEADROOM / rise)
    free = room - small.width(text) - 2
    wide = min(bold.width(title), free)
    if wide * bold.size <= _LEAST_TITLE * bold.width(title):
        alone = replace(small, size=1.9)
        spare = size[0] - min(alone.width(text), room)
        return [alone.line(each, min(spare / 2, spare - _RIGHT), y, room) for each in texts]
    if fancy := fancy and not look.theme.font and 1.25 * wide < free:
        wide *= 1.25
        small = replace(small, colour=mix(small.colour, ground, 0.25))
    left = max((size[0] - wide) / 2, _LEFT + small.width(text) + 2)
    if fancy:
        name = put(logo(title, wide, 3.8, look, drips=False), left + wide / 2, size[1] - 3.7)
    else:
        name = bold.line(title, left, y, wide)
    logo_or_title = replace(decor(name), shared=len(texts) > 1)
    return [Group([logo_or_title, small.line(each, _LEFT, y + _LOWER)]) for each in texts]


@cache
def stripes(size: Size, colour: str) -> Group:
    """Draw slanted stripes that repeat with the card's size,
    so that neighbours on a sheet join up.
    """
    width, height = size
    step = width / round(width / _STRIPE)
    slant = round(height / step) * step / height
    hidden = max(5.5, 0.087 * width)  # this far in, a portrait covers everything
    bands, half = Outline("", ()), step / 2
    for x in (n * step for n in range(-4, round((width + height) / step) + 5)):
        # What is hidden is left out: it would take a third of the time to rasterise a card.
        start, end = max(-_BLEED, (x - width - _BLEED) / slant), (x + half + _BLEED) / slant
        hides = max(hidden, (x + half - width + hidden) / slant)
        shows, end = min(height - hidden, (x - hidden) / slant), min(end, height + _BLEED)
        for span in ((start, hides), (shows, end)) if hides < shows else ((start, end),):
            top, bottom = (complex(x - slant * y, y) for y in span)
            if top.imag < bottom.imag:
                bands += outlines.polygon(top, top + half, bottom + half, bottom)
    whole = outlines.box(-_BLEED, -_BLEED, width + 2 * _BLEED, height + 2 * _BLEED)
    return Group([Shape(whole, colour), Shape(bands, mix(colour, WHITE, 0.62))], shared=True)


@cache
def iced(size: Size, icing: str) -> Group:
    """Draw a border of icing that runs on into the bleed."""
    whole = outlines.box(-_BLEED, -_BLEED, size[0] + 2 * _BLEED, size[1] + 2 * _BLEED)
    hidden = outlines.box(_COVERED, _COVERED, size[0] - 2 * _COVERED, size[1] - 2 * _COVERED)
    return Group([Shape(whole + hidden, icing, even_odd=True)])


@cache
def tray(size: Size, ground: str) -> Group:
    """Draw the ground that the icing leaves bare.

    It lies over the bleed of the cards next to it.
    """
    bare = outlines.box(PIPING, PIPING, size[0] - 2 * PIPING, size[1] - 2 * PIPING, 3)
    return Group([Shape(bare, ground)], shared=True)
