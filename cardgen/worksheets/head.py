"""What goes round a worksheet's puzzles: its name row, title, steps, worked example and scene."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node, Shape, decor, put
from cardgen.model.level import Level
from cardgen.tangles import legend
from cardgen.worksheets import examples, scenery, word_or_picture
from cardgen.worksheets.area import Area
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.name_row import NameRow
from cardgen.worksheets.pupils import Pupil

GROUND, BARE = 36.0, 1.5  # the height of the foot on A4: with scenery, and with none


class Heading(NamedTuple):
    """What a sheet says under its title."""

    skill: str
    task: str
    example: Sequence[Node]
    example_width: float = examples.SIZE[0]


def _is_low(page: Layout) -> bool:
    """Whether a page is small or sideways, so that its head must leave the height to its puzzle."""
    return page.scale < 0.8 or page.area.width > page.area.height


def twists_strip(page: Layout, said: dict[str, str], top: Area) -> tuple[list[Node], float]:
    """Draw a small picture of each twist beside what is said of it, and return their height."""
    look, gap, (x, y, width, _) = page.look, page.gap, top
    if not said:
        return [], 0
    wide, pen = (
        (40 if len(said) == 1 and not _is_low(page) else 25) * page.scale,
        look.pen(max(page.least, page.em * (0.85 if len(said) > 1 else 1.05))),
    )
    columns = 1 if page.large else min(len(said), 2 if width < 220 else 4)
    rows, room = -(-len(said) // columns), width / columns - wide - 1.6 * gap
    tall = (
        max(wide * legend.ASPECT, *(pen.height(text, room) for text in said.values())) + 0.5 * gap
    )
    strip = Area(x, y, width, rows * tall)
    nodes: list[Node] = [page.panel(strip)]
    for (twist, text), cell in zip(said.items(), strip.grid(columns, rows, 0), strict=False):
        left, middle = cell.x + 0.6 * gap, cell.middle[1]
        drawn = legend.picture(twist, look, wide)
        nodes.append(decor(put(drawn, left, middle - wide * legend.ASPECT / 2)))
        nodes.append(pen.fitted(text, left + wide + 0.6 * gap, middle, room, tall))
    return nodes, strip.height + 0.7 * gap


def task_panel(
    page: Layout,
    steps: Sequence[str],
    example: Sequence[Node],
    top: Area,
    in_book: bool = False,
    example_width: float = examples.SIZE[0],
) -> tuple[list[Node], float]:
    """Draw the steps, numbered if there are several, beside an example. Return their height too.

    A book has fewer words, in larger type.
    """
    look, em, gap = page.look, page.em * (1.2 if in_book and not page.large else 1), page.gap
    scale = max((0.85 if in_book or _is_low(page) else 1.05) * page.scale, page.large)
    if top.width - scale * example_width < 13 * em:  # large print on small paper
        example = ()
    across, down = (side * scale * bool(example) for side in (example_width, examples.SIZE[1]))
    indent, between = 1.7 * em * (len(steps) > 1), 0.3 * em
    pen = look.pen(
        em if page.scale >= 0.8 or in_book else page.least,
        align="left" if indent or example else "centre",
    )
    room = top.width - across - indent - (4 if example else 2) * gap
    words = sum(pen.height(step, room) + between for step in steps) - between
    panel = top._replace(height=max(words, down) + gap)
    nodes: list[Node] = [page.panel(panel)]
    x, y = panel.x + gap, panel.middle[1] - words / 2
    for number, step in enumerate(steps, 1):
        if indent and page.large:  # in a badge it would be too small
            nodes.append(decor(pen.line(f"{number}.", x, y + pen.size)))
        elif indent:
            badge = word_or_picture.on_disc(
                look, str(number), x + 0.6 * em, y + 0.65 * em, 0.64 * em, "lemon"
            )
            nodes.append(decor(badge))
        left = panel.middle[0] if pen.align == "centre" else x + indent
        nodes.append(pen.paragraph(step, left, y, room))
        y += pen.height(step, room) + between
    if example:
        box = panel.beside(across + 2 * gap, 0)[1]
        drawn = put(example, box.x + gap, box.middle[1] - down / 2, scale)
        divider = outlines.polyline(
            *(complex(box.x, box.y + at * box.height) for at in (0.12, 0.88))
        )
        nodes += [Shape(divider, None, look.dark, 0.5, (0, 1.5)), decor(drawn)]
    return nodes, panel.height + 0.7 * gap


class Head:
    """`body` is the room that is left for the puzzles, and `foot` the ground beneath it.

    A `foot` is the kind's to fill. With none, the scene's ground is there.
    All the pupils have one scene.
    """

    def __init__(
        self, page: Layout, pupils: Sequence[Pupil], heading: Heading,
        foot: float | None = None, has_tangles: bool = True,
    ) -> None:  # fmt: skip
        self.page, self.names, scene = page, NameRow(page, pupils), pupils[0].scene
        self.frame = self.names.below
        is_planted = foot is None and not (page.large or page.plain or page.scale < 0.8)
        room, self.foot = self.frame.above(GROUND * page.scale if is_planted else foot or BARE, 0)
        room = room.inset(0.8 * page.gap, 0.6 * page.gap)
        title, tall = self._title(room, heading.skill)
        nodes: list[Node] = [page.panel(self.frame)]
        if not (page.large or _is_low(page)):
            nodes.append(scenery.corners(page, scene, self.frame, tall + 0.3 * page.gap))
        room = room.below(tall)
        # A question, such as "What time is it?", leads into the step after it.
        steps = re.split(r"(?<=[.!。]) +", heading.task)
        panel, tall = task_panel(page, steps, heading.example, room, False, heading.example_width)
        nodes += [title, *panel, *(self._ground(pupils[0]) if is_planted else ())]
        self._shared, room = Group(nodes, shared=True), room.below(tall)
        legends = {p.level: self._legend(p.level, room) for p in pupils if has_tangles}
        self._legends = {level: drawn for level, (drawn, _) in legends.items()}
        self.body = room.below(max((tall for _, tall in legends.values()), default=0))
        page.need(self.body.height >= 50)

    def _title(self, top: Area, skill: str) -> tuple[Group, float]:
        """Draw the title between the scene's corners, and return the height that it takes."""
        page, title = self.page, self.page.look.theme.title
        least = 0 if page.large or page.plain or _is_low(page) else 20 * page.scale
        room = top.width - 2 * scenery.CORNER * least / scenery.TOP
        pen = page.look.pen(
            (1.3 if page.large else (2.35 if skill else 2.6) if least else 1.9) * page.em,
            "display",
            "centre",
            "lemon",
        )
        if pen.width(title) > 0.96 * room:
            pen = replace(pen, size=max(page.least, pen.size * 0.96 * room / pen.width(title)))
        tall = max(least, pen.height(title, room))
        y = top.y + (tall - pen.height(title, room)) / 2 - 0.12 * pen.size
        small, nodes = page.look.pen(max(page.least, 0.9 * page.em), align="centre"), list[Node]()
        # The skill is for the teacher, and takes no room from the puzzle.
        if tall - pen.height(title, room) > 1.1 * small.size and 0 < small.width(skill) < room:
            y -= 0.75 * small.size
            nodes.append(small.line(skill, top.middle[0], top.y + tall - 0.85 * small.size))
        elif (
            0 < small.width(skill) < (top.width - pen.width(title)) / 2 - 2 * page.gap and not least
        ):
            left = top.x + 0.5 * page.gap + small.width(skill) / 2
            nodes.append(small.line(skill, left, top.y + tall / 2 + 0.2 * small.size))
        return Group([pen.paragraph(title, top.middle[0], y, room), *nodes]), tall

    def _ground(self, pupil: Pupil) -> list[Node]:
        """Draw the scene's ground, with a character at each end."""
        page, foot = self.page, self.foot.inset(0.4 * self.page.gap)
        if not pupil.scene.name:
            return [scenery.ground(page, pupil.scene, self.foot)]
        side = min(0.8 * foot.height, 0.16 * foot.width)
        middle = max((foot.width - foot.height / scenery.GROUND) / 2 - 0.3 * side, 0.7 * side)
        left = Area(foot.x + middle - side / 2, foot.y + foot.height - side - 1, side, side)
        places = enumerate((left, left.mirrored(foot)), 2 * pupil.week)
        cast = (scenery.standing(page.look, scenery.figure(page.look, n), at) for n, at in places)
        return [scenery.ground(page, pupil.scene, foot), *cast]

    def _legend(self, level: Level, top: Area) -> tuple[list[Node], float]:
        """Draw what a level's twists mean, and return its height."""
        said = {twist: self.page.look.say(f"twists.{twist}") for twist in legend.twists_of([level])}
        return twists_strip(self.page, said, top)

    def draw(self, pupil: Pupil) -> Group:
        """Draw all of it, for one pupil."""
        return Group([self.names.draw(pupil), self._shared, *self._legends.get(pupil.level, ())])

    def overleaf(self, pupil: Pupil) -> Group:
        """Draw the head of a sheet's later page, which has only the name row and the frame."""
        return Group([self.names.draw(pupil), self.page.panel(self.frame)])
