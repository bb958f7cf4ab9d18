"""Draw a question or an answer, be it words, an emoji or one of the theme's pictures."""

from collections.abc import Iterable
from dataclasses import replace

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node
from cardgen.draw.text import CLOSE_LEADING, LEAST_SIZE, Align
from cardgen.model import emoji
from cardgen.worksheets.area import Area
from cardgen.worksheets.layout import Layout

_ROOM = 0.88  # of a disc's radius, for words
# One size for every single letter, or c and C would be the same.
_LARGEST = 1.25


def is_picture(name: str, look: Look) -> bool:
    """Whether the name is that of a drawing or photo in the theme."""
    return name in look.pictures and look.pictures[name].kind != "word"


def is_drawn(name: str, look: Look) -> bool:
    """Whether the name prints as a picture or an emoji, and not as words."""
    return is_picture(name, look) or emoji.split(name) == [(name, True)]


def words_of(name: str, look: Look) -> str:
    """Return the words that are printed for a name."""
    return (look.name(name) if name in look.pictures else name).strip()


def radius_for(names: Iterable[str], page: Layout, for_pictures: float = 10.5) -> float:
    """Return the radius of a disc that holds any of these in readable type,
    or as a clear picture.
    """
    look, pen = page.look, page.look.pen(100, "reader")

    def needed(name: str) -> float:
        if is_drawn(name, look):
            return for_pictures * min(1, page.scale)
        return 1.02 * page.least / _ROOM / pen.in_circle(words_of(name, look), 1)[0].size

    return max(min(6.0, for_pictures), *map(needed, names))


def on_disc(look: Look, name: str, x: float, y: float, radius: float, fill: str = "white") -> Group:
    """Draw a word or a picture as large as fills a disc.

    An empty name leaves a ring to write in.
    """
    if is_picture(name, look):
        return look.disc(name, x, y, radius)
    rim = max(0.35, 0.045 * radius)
    nodes: list[Node] = [look.outlined(outlines.circle(x, y, radius - rim / 2), fill, rim)]
    if text := words_of(name, look):
        pen = look.pen(_LARGEST * radius, "reader", "centre")
        lines = [text]
        if not is_drawn(text, look):
            pen, lines = pen.in_circle(text, _ROOM * radius)
        step = CLOSE_LEADING * pen.size
        first = y - (len(lines) - 1) * step / 2 + 0.33 * pen.size
        words: list[Node] = [pen.line(line, x, first + n * step) for n, line in enumerate(lines)]
        nodes.append(look.kept_in(words, x, y, radius))
    return Group(nodes)


def in_box(look: Look, name: str, area: Area, size: float, align: Align = "centre") -> Group:
    """Draw a word or a picture in an area. Words are set at `size`, or smaller if they must be."""
    if align == "left" and is_drawn(name, look):
        area, align = area._replace(width=min(area.width, area.height)), "centre"
    (x, y), side = area.middle, min(area.width, area.height)
    x = area.x if align == "left" else x
    if is_picture(name, look):
        return look.art(look.pictures[name], x, y, area.width, area.height)
    pen, text = look.pen(size, "reader", align), words_of(name, look)
    if is_drawn(text, look):
        return replace(pen, size=side / 1.15).line(text, x, y + 0.3 * side)
    if pen.width(text) <= area.width and size <= area.height:
        return pen.line(text, x, y + 0.35 * size)
    # Each step down is small, so that it cannot pass a size that was worked out to fit.
    while pen.size > 0.5 and (
        pen.height(text, area.width) > area.height or max(map(pen.width, text.split())) > area.width
    ):
        pen = replace(pen, size=0.99 * pen.size)
    return pen.paragraph(text, x, y - pen.height(text, area.width) / 2, area.width)


def too_long(name: str, look: Look, radius: float) -> bool:
    """Whether its words would be too small to read on such a disc."""
    if is_drawn(name, look):
        return False
    pen = look.pen(100, "reader").in_circle(words_of(name, look), _ROOM * radius)[0]
    return pen.size < LEAST_SIZE
