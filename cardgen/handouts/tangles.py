"""Fit tangles to a sheet, and draw them in one style whatever their level."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from math import floor, sqrt

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, put
from cardgen.handouts.area import Area
from cardgen.handouts.layout import Layout
from cardgen.licorice.fitting import PHOTO_RADIUS, Frame, spec_for
from cardgen.licorice.ropes import black_rope, coloured_rope, ropes
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.piece import Size

LONGEST = 1.75  # a tangle's long side over its short one
SLACK = 1.13  # how much bolder than usual a level can still be grown
WIDEST_DISC = {4: 0.145, 6: 0.128, 8: 0.112}  # a radius, over the side of a square as big
KEY_RADIUS = 3.3  # of a disc in the key: the proof knows it too
WORDS = 1.52, 1.05  # the box for text in a disc, in radii


def tangle_area(area: Area) -> Area:
    """As much of the middle of an area as a tangle can fill."""
    width = floor(min(area.width, LONGEST * area.height) * 10) / 10
    height = floor(min(area.height, LONGEST * area.width) * 10) / 10
    return Area(area.middle[0] - width / 2, area.middle[1] - height / 2, width, height)


def widest_disc(area: Area, discs: int) -> float:
    return WIDEST_DISC[discs] * sqrt(max(area.width * area.height, 0))


def radius_for(texts: Iterable[str], page: Layout) -> float:
    """The disc that holds each text in type that a pupil can read."""
    pen, radius = page.look.pen(page.least * 1.06), 6.0
    for text in texts:
        radius = max(radius, max(map(pen.width, text.split(" "))) / WORDS[0])
        while pen.height(text, WORDS[0] * radius) > WORDS[1] * radius:
            radius += 0.25
    return radius


def picture_radius(page: Layout) -> float:
    pictures = page.look.theme.pictures
    if pictures[0].kind == "word":
        return radius_for((picture.label for picture in pictures), page)
    return PHOTO_RADIUS if page.look.theme.own_pictures else 0


def frames_for(
    page: Layout, area: Area, discs: int, radius: float, levels: Sequence[Level], bolder: float = 1
) -> dict[str, Frame]:
    """By level. All get one disc size, and one line width if each can be grown at it."""
    page.need(min(area.width, area.height) >= 50)
    frame = Frame((area.width, area.height), discs, min(radius, widest_disc(area, discs)))
    frame = replace(frame, least_radius=max(spec_for(level, frame).radius for level in levels))
    finest = min(spec_for(level, frame).width for level in levels)
    needed = max(level.width for level in levels)
    shared = max(finest * bolder, needed if needed <= SLACK * finest else 0)
    widths = {level.name: round(max(shared, level.width), 2) for level in levels}
    return {name: replace(frame, least_width=w, most_width=w) for name, w in widths.items()}


def one_style(frames: Mapping[str, Frame]) -> bool:
    return len(set(frames.values())) < 2


def tangle(page: Layout, card: Card, area: Area, discs: Iterable[Node] | None = None) -> Group:
    """Lines are hollow at every level, for a crayon or a pencil to run inside."""
    look = page.look
    rope = black_rope("hollow") if look.ink == "black" else coloured_rope("white", look)
    discs = discs or (look.disc(d.name, d.x, d.y, d.r) for d in card.desserts)
    return Group([page.panel(area, "sky"), put([ropes(card, rope), *discs], area.x, area.y)])


def word_disc(page: Layout, text: str, x: float, y: float, radius: float, asks: bool) -> Group:
    """A question lies on a doily, and an answer on a plain plate."""
    look, width, height = page.look, WORDS[0] * radius, WORDS[1] * radius
    plate = outlines.circle(x, y, radius - 0.25)
    nodes: list[Node] = [look.outlined(plate, "lemon" if asks else "white", 0.5)]
    if asks:
        nodes.append(look.outlined(outlines.scallop(x, y, radius - 0.7, 22), "white", 0.35))
        # Text that has room to spare keeps clear of the frill.
        width *= min(1, max(0.88, radius_for([text], page) / radius))
    pen = look.pen(max(page.least * 1.06, min(1.5 * page.em, height / 1.3)), align="centre")
    return Group([*nodes, pen.fitted(text, x, y - 0.05 * pen.size, width, height)])


def disc_references(
    look: Look, radius: float, family: str = ""
) -> Iterator[tuple[str, Size, Group]]:
    for name in look.pictures:
        scene = look.disc(name, radius, radius, radius)
        yield f"disc/{family}{name}", (2 * radius, 2 * radius), scene
