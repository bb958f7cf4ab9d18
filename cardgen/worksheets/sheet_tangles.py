"""Fit tangles to a sheet, and draw them in one style whatever their level."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from math import floor, sqrt

from msgspec import structs

from cardgen.draw.scene import WHITE, Group, Node, Shape, put
from cardgen.errors import Note, unused
from cardgen.model.card import Card, Disc
from cardgen.model.level import Level
from cardgen.tangles import fronts, styles
from cardgen.tangles.cards import Pairs
from cardgen.tangles.fitting import (
    PHOTO_RADIUS,
    Frame,
    boldest,
    card_for,
    for_frame,
    spec_for,
    widest_track_disc,
)
from cardgen.tangles.levels.dial import middle
from cardgen.worksheets import scenery, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.pupils import Pupil

LONGEST = 1.75  # a tangle's long side over its short one
SLACK = 1.13  # how much bolder than usual a level can still be grown
WIDEST_DISC = {4: 0.145, 6: 0.128, 8: 0.112}  # a radius, over the side of a square as big
KEY_RADIUS = 3.3  # of a disc in the key
BUMP = 1.8  # of the mat under a tangle


def lines_asked(lines: int | None, desserts: int | None, notes: list[Note]) -> int:
    """Return the lines that a track should have, or 0 if nobody says. Two desserts make one."""
    if lines:
        notes.append(unused("desserts", "The number of lines is given, and that settles it."))
    return lines or (desserts or 0) // 2


def tangle_area(area: Area, longest: float = LONGEST) -> Area:
    """Return as much of the middle of an area as a tangle can fill."""
    width = floor(min(area.width, longest * area.height) * 10) / 10
    height = floor(min(area.height, longest * area.width) * 10) / 10
    return around(*area.middle, width, height)


def widest_disc(area: Area, discs: int, track: bool = False) -> float:
    """Return the largest radius that so many discs can have in a tangle of that area."""
    if track:
        return widest_track_disc((area.width, area.height), discs // 2)
    return WIDEST_DISC[discs] * sqrt(max(area.width * area.height, 0))


def roomy(area: Area, levels: Sequence[Level]) -> bool:
    """Whether it is nearly as large as the cards that these levels have in the game."""
    width, height = card_for(levels)
    return area.width * area.height >= 0.93 * width * height


def picture_radius(page: Layout) -> float:
    """Return the least radius that the sheet's words or photos need, or 0 for our own art."""
    if any(picture.kind == "word" for picture in page.look.theme.pictures):
        return word_or_picture.radius_for(page.look.pictures, page)
    return PHOTO_RADIUS if page.look.theme.own_pictures else 0


def frames_for(
    page: Layout, area: Area, discs: int, radius: float, levels: Sequence[Level],
    bolder: float = 1, track: bool = False,
) -> dict[str, Frame]:  # fmt: skip
    """Return each level's frame.

    All get one disc size, and one line width if each can be grown at it.
    """
    page.need(min(area.width, area.height) >= 50)
    radius = min(radius, widest_disc(area, discs, track))
    page.need(not track or radius >= 4)
    frame = Frame((area.width, area.height), discs, radius, track=track)
    levels = [for_frame(level, frame) for level in levels]
    frame = replace(frame, least_radius=max(spec_for(level, frame).radius for level in levels))
    finest = min(spec_for(level, frame).width for level in levels)
    needed = max(level.width for level in levels)
    fitting = min(
        level.width * boldest(level, frame, middle(level.crossings)) * (1 if level.twists else 1.1)
        for level in levels
    )
    shared = max(finest, min(finest * bolder, fitting), needed if needed <= SLACK * finest else 0)
    widths = {level.name: round(max(shared, level.width), 2) for level in levels}
    return {name: replace(frame, least_width=w, most_width=w) for name, w in widths.items()}


def one_style(frames: Mapping[str, Frame]) -> bool:
    """Whether every level has the same frame, so that pupils cannot tell the levels apart."""
    return len(set(frames.values())) < 2


def in_order(card: Card, pairs: Pairs, side: int) -> Card:
    """Return the same track with the pairs in their order,
    down its left side (0) or its right (1).
    """
    height = {disc.name: disc.y for disc in card.discs}
    lines = sorted(card.lines, key=lambda line: height[line.ends[side]])
    new = {
        old: name
        for line, pair in zip(lines, pairs, strict=True)
        for old, name in zip(line.ends, pair, strict=True)
    }
    return structs.replace(
        card,
        discs=tuple(structs.replace(disc, name=new[disc.name]) for disc in card.discs),
        lines=tuple(structs.replace(n, ends=(new[n.ends[0]], new[n.ends[1]])) for n in card.lines),
        strands=tuple(
            structs.replace(strand, ends=tuple(new.get(end, end) for end in strand.ends))
            for strand in card.strands
        ),
    )


def _drawn(
    page: Layout, card: Card, pupil: Pupil, area: Area, discs: Iterable[Node], has_mat: bool
) -> Group:
    """Draw a tangle in its area. A worksheet's lines are hollow, and a book's suit its scene."""
    look, level, nodes = page.look, pupil.level, list[Node]()
    ground = fronts.ground(level, look) if level.contrast else WHITE
    if has_mat and not page.plain:
        nodes.append(Shape(scenery.bumpy(area, BUMP), ground, look.dark, 0.45))
    elif has_mat or level.contrast:
        nodes.append(replace(page.panel(area), fill=ground))
    colour = pupil.scene.colour if pupil.chapter else "white"
    rope = styles.scene_rope(colour, pupil.scene.pattern, look)
    return Group([*nodes, put([fronts.lines(card, level, look, rope, ground), *discs], *area[:2])])


def tangle(page: Layout, card: Card, pupil: Pupil, area: Area) -> Group:
    """Draw a tangle with its pictures round its edge, which outside a book is that of a mat."""
    discs = (page.look.disc(d.name, d.x, d.y, d.r) for d in card.discs)
    return _drawn(page, card, pupil, area, discs, has_mat=not pupil.chapter)


def track(page: Layout, card: Card, pupil: Pupil, area: Area, labels: Sequence[str]) -> Group:
    """Draw a track: lines across the page, with a label on each disc."""
    discs = (
        word_or_picture.on_disc(
            page.look, label, d.x, d.y, d.r, "cream" if n < len(card.lines) else "white"
        )
        for n, (d, label) in enumerate(zip(card.discs, labels, strict=True))
    )
    return _drawn(page, card, pupil, area, discs, has_mat=False)


def ring_of(disc: Disc, area: Area) -> Area:
    """Return the square that a disc fills on the page, if its tangle has that area."""
    return around(area.x + disc.x, area.y + disc.y, 2 * disc.r, 2 * disc.r)
