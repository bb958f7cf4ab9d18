"""What goes round a puzzle in a book: its title, its sentence, its scene and its signpost."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, decor
from cardgen.worksheets import examples, scenery, word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.head import BARE, task_panel, twists_strip
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.scenes import Chapter

MOST_WORDS = 39
LOW_FOOT = 24.0  # on A4, with only the signpost in it


def star(look: Look, at: complex, radius: float) -> Node:
    """Draw the star that marks the line which earns a page's letter."""
    return look.outlined(outlines.mark("star", at.real, at.imag, radius), "lemon", 0.6)


def balloon(look: Look, at: complex, radius: float) -> Group:
    """Draw a balloon to colour in."""
    sides = (1.3j, 0.5 + 1.05j, 1.05 + 0.6j, 1 - 0.1j, 0.95 - 0.7j, 0.5 - 1.05j, -1.05j)
    body = [*sides, *(-point.conjugate() for point in sides[-2::-1])]
    knot, string = (1.25j, 0.2 + 1.55j, -0.2 + 1.55j), (1.5j, 0.4 + 1.9j, -0.4 + 2.1j, 2.5j)
    shapes = (outlines.curve, string, None), (outlines.polygon, knot, "white")
    return Group(
        [
            look.outlined(shape(*(at + radius * point for point in points)), fill, 0.55)
            for shape, points, fill in (*shapes, (outlines.curve, body, "white"))
        ]
    )


class StoryHead:
    """`body` is the room that is left for the puzzle. A `foot` beneath it is the kind's to fill."""

    def __init__(
        self, page: Layout, pupil: Pupil, task: str, example: Sequence[Node],
        foot: float | None = None, example_width: float = examples.SIZE[0],
    ) -> None:  # fmt: skip
        assert pupil.chapter
        self.page, self.frame, chapter = page, page.area, pupil.chapter
        is_planted = foot is None and not (page.large or page.plain)
        low = scenery.GROUND * page.area.width if is_planted else LOW_FOOT * page.scale
        room, self._ground = page.area.above(low, 0)
        room, self.foot = room.above(foot or BARE, 0)
        steps = [task, *[page.look.say("book.star")] * chapter.explains_star]
        said = {twist: page.look.say(f"book.{twist}") for twist in chapter.new_twists}
        every = " ".join((chapter.title, chapter.story, *steps, *said.values()))
        if len(re.findall(r"\w+", every)) > MOST_WORDS:  # the story is what can be spared
            chapter = replace(chapter, story="")
        nodes, tall = self._title(chapter, pupil)
        room = room.below(tall)
        shown = example if chapter.is_first_of_its_kind and not chapter.is_for_toddler else ()
        panel, tall = task_panel(page, steps, shown, room, True, example_width)
        twists, more = twists_strip(page, said, room.below(tall))
        self.body = room.below(tall + more)
        page.need(self.body.height >= 50)
        if is_planted:
            side = 0.165 * page.area.width
            place = Area(page.area.x + 1, self._ground.y + 0.92 * low - side, side, side)
            # Of ours, the first four are often in the puzzle.
            cast = page.look.theme.monsters
            others = cast[: page.look.theme.heroes] or cast[4:] or cast
            host = scenery.standing(page.look, others[pupil.number % len(others)], place)
            nodes += [self._turned(scenery.ground(page, pupil.scene, self._ground), pupil), host]
        self._shared = Group([*nodes, *panel, *twists])

    def _turned(self, scene: Group, pupil: Pupil) -> Group:
        """Mirror every other page's scenery, so that two pages in one place are not alike."""
        is_turned = pupil.scene.name and not pupil.number % 2
        return Group([scene], (-1, 0, 0, 1, 2 * self.frame.middle[0], 0)) if is_turned else scene

    def _title(self, chapter: Chapter, pupil: Pupil) -> tuple[list[Node], float]:
        """Draw the scene's top, the title and the sentence, and return their height."""
        page, look, area = self.page, self.page.look, self.page.area
        is_bare = page.large or page.plain or not pupil.scene.name
        tall = 0 if is_bare else scenery.TOP * area.width
        x, room = area.middle[0], area.width * (0.96 if is_bare else 1 - 2 * scenery.CORNER)
        big, pen = look.pen(2.9 * page.em, "display", "centre", "lemon"), page.pen("centre")
        pen = pen if page.large else replace(pen, size=1.15 * page.em)
        under = area.y + 1.3 * big.size
        nodes: list[Node] = [
            *(
                []
                if is_bare
                else [self._turned(scenery.corners(page, pupil.scene, area, tall), pupil)]
            ),
            big.line(chapter.title, x, area.y + 0.95 * big.size, room),
        ]
        if chapter.story:
            width, height = room - page.gap, pen.height(chapter.story, room - page.gap)
            while height > 1.5 * pen.size and pen.height(chapter.story, 0.95 * width) == height:
                width *= 0.95  # until its lines are about equally long
            nodes.append(pen.paragraph(chapter.story, x, under, width))
            under += height
        return nodes, max(tall, under - area.y) + 0.4 * page.gap

    def draw(self, pupil: Pupil) -> Group:
        """Draw all of it. The signpost has the page's number, and a place for what it earns."""
        assert pupil.chapter
        page, look, scale, ground = self.page, self.page.look, self.page.scale, self._ground
        top = ground.y + max(ground.height - 38 * scale, 1)
        board = Area(ground.x + ground.width - 37 * scale, top, 34 * scale, 22 * scale)
        post = around(board.middle[0], top + 20 * scale, 3.4 * scale, 28 * scale)
        has_post = ground.height > 1.5 * board.height
        nodes: list[Node] = [look.outlined(outlines.box(*post, 1), "caramel")] * has_post
        nodes.append(look.outlined(outlines.box(*board, 2.5 * scale), "biscuit", 0.6))
        left, right = board.inset(2 * scale).beside(15 * scale, 1.5)
        number, below = left.above(0.5 * left.height, 0.6)
        if pupil.chapter.letter:
            nodes.append(star(look, complex(*below.middle), 4.4 * scale))
            nodes.append(look.outlined(outlines.box(*right, 1.5)))
        else:
            number = left
            nodes.append(decor(balloon(look, complex(*right.middle) - 3j * scale, 5 * scale)))
        code = word_or_picture.in_box(look, pupil.code, number, max(page.least, 1.4 * page.em))
        return Group([self._shared, *nodes, code])
