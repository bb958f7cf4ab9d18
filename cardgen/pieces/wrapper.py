"""What a card's front is wrapped in: a striped border, a tablecloth, and a line at its foot."""

from dataclasses import replace
from functools import cache

from cardgen.draw import outlines
from cardgen.draw.look import Look, lightness, mix
from cardgen.draw.scene import WHITE, Group, Outline, Shape, decor
from cardgen.pieces.piece import Size

FOOTER_BASELINE = 3.7  # from the bottom edge: inside the shops' safe zone, below the lines
BORDER = 2.0  # the proof reads the ground's colour just inside it
_BLEED, _STRIPE, _CHECK = 12.0, 7.0, 6.0
_LEAST_TITLE = 1.6
_LEFT, _RIGHT = 4.0, 11.6  # kept free at the foot; a set's mark goes on the right


def footer(text: str, size: Size, look: Look, ground: str = WHITE) -> Group:
    """A card's name, after the game's title if both fit."""
    small, title = look.pen(1.6), look.theme.title
    room, y = size[0] - _LEFT - _RIGHT, size[1] - FOOTER_BASELINE
    bold = look.pen(2.5, "display")
    if lightness(ground) < 0.45:
        small, bold = replace(small, colour=WHITE), replace(bold, colour=WHITE)
    wide = min(bold.width(title), room - small.width(text) - 2)
    if wide * bold.size <= _LEAST_TITLE * bold.width(title):
        alone = replace(small, size=1.9)
        spare = size[0] - min(alone.width(text), room)
        return alone.line(text, min(spare / 2, spare - _RIGHT), y, room)
    spare = size[0] - wide - 2 - small.width(text)
    left = min(spare / 2, spare - _RIGHT)
    return Group([decor([bold.line(title, left, y, wide)]), small.line(text, left + wide + 2, y)])


@cache
def stripes(size: Size, colour: str) -> Group:
    """Slanted, and repeating with the card's size, so that neighbours on a sheet join up."""
    width, height = size
    step = width / round(width / _STRIPE)
    slant = round(height / step) * step / height
    hidden = max(5.5, 0.087 * width)  # this far in, a cloth or a portrait covers everything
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
def cloth(size: Size, ground: str, tint: str) -> Group:
    """Checks that are too faint to be taken for lines. They stop short of the edge and the foot."""
    width, height = size
    inner = outlines.box(BORDER, BORDER, width - 2 * BORDER, height - 2 * BORDER, 3.5)
    across, down = width - 6.4, height - 9.6
    columns, rows = (2 * round(side / _CHECK / 2) + 1 for side in (across, down))
    wide, high = across / columns, down / rows
    bands = checks = Outline("", ())
    for y in (3.2 + n * high for n in range(0, rows, 2)):
        bands += outlines.box(3.2, y, across, high)
        for x in (3.2 + n * wide for n in range(0, columns, 2)):
            checks += outlines.box(x, y, wide, high)
    for x in (3.2 + n * wide for n in range(0, columns, 2)):
        bands += outlines.box(x, 3.2, wide, down)
    woven = [Shape(bands, mix(ground, tint, 0.1)), Shape(checks, mix(ground, tint, 0.2))]
    hem = outlines.box(3.2, 3.2, across, down, 2.5)
    rim = Shape(inner + hem, ground, even_odd=True)  # quicker to rasterise than a clip
    return Group([Shape(inner, ground), *woven, rim], shared=True)
