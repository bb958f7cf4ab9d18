"""What every sheet opens with: the name row, then a scene with the task and a worked example."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.draw.scene import Group, Node, decor, put
from cardgen.draw.text import LEADING
from cardgen.model.level import Level
from cardgen.tangles import legend
from cardgen.worksheets import examples, scenery
from cardgen.worksheets.area import Area
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.pupils import Pupil


class NameRow:
    """The top line of a sheet: the name, the date and the code."""

    def __init__(self, page: Layout, pupils: Sequence[Pupil]) -> None:
        self.page = page
        (x, y, width, height), em, say = page.area, page.em, page.look.say
        pen = page.pen()
        self._code = max(pen.width(self._tag(pupil)) for pupil in pupils) + 1.4 * em
        self._date = pen.width(say("handouts.date")) + (4.5 if page.large else 6.5) * em
        self._indent = pen.width(say("handouts.name")) + 0.5 * em
        beside = width - self._code - self._date - 2 * em - self._indent
        names = {pupil.name for pupil in pupils}
        small = replace(pen, size=page.least)
        self._own_row = beside < 11 * em or any(small.width(name) > beside for name in names)
        self._room = width - self._indent if self._own_row else beside
        self._name = max(1.7 * em, *(small.height(name, self._room) for name in names))
        top = y + self._name + 2 * em * self._own_row + 0.7 * page.gap
        self.below = Area(x, top, width, y + height - top)

    def _tag(self, pupil: Pupil) -> str:
        """Return the sheet's code, after its week if there are several."""
        week = self.page.look.say("handouts.week", number=pupil.week)
        return f"{week} · {pupil.code}" if pupil.week else pupil.code

    def draw(self, pupil: Pupil) -> Group:
        """Draw the pupil's name or a line for it, a line for the date, and the sheet's code."""
        page, em, say = self.page, self.page.em, self.page.look.say
        (x, y, width, _), pen = page.area, page.pen()
        line = y + self._name
        low = line + 2 * em * self._own_row
        wide = max(pen.width(pupil.name), 1)
        name = replace(pen, size=max(page.least, em * min(1.25, 0.99 * self._room / wide)))
        name = name if name.width(pupil.name) <= self._room else replace(pen, size=page.least)
        top = line - name.height(pupil.name, self._room) - 0.25 * em + (LEADING - 1.1) * name.size
        pill = Area(x + width - self._code, low - 1.6 * em, self._code, 1.6 * em)
        date = x if self._own_row else pill.x - em - self._date
        after = pen.width(say("handouts.date")) + 0.5 * em
        return Group(
            [
                pen.line(say("handouts.name"), x, line - 0.35 * em),
                name.paragraph(pupil.name, x + self._indent, top, self._room),
                page.rule(x + self._indent, line, self._room),
                pen.line(say("handouts.date"), date, low - 0.35 * em),
                page.rule(date + after, low, self._date - after),
                page.panel(pill),
                page.pen("centre").line(self._tag(pupil), pill.middle[0], low - 0.45 * em),
            ]
        )


class Head:
    """`body` is the room that is left for the puzzles, and `foot` the ground beneath it.

    A `foot` is the kind's to fill. With none, there are planted `hills`, so high on A4.
    """

    def __init__(
        self, page: Layout, pupils: Sequence[Pupil], task: str, example: Sequence[Node],
        foot: float | None = None, hills: float = 21,
    ) -> None:  # fmt: skip
        self.page, self.names = page, NameRow(page, pupils)
        self.scene, self._planted = self.names.below, foot is None and not page.large
        if foot is None:
            foot = 1.5 if page.large else hills * page.scale
        room, self.foot = self.scene.above(foot, 0)
        room = room.inset(0.8 * page.gap, 0.6 * page.gap)
        self._banner, self._speaker, tall = self._draw_banner(room, task, example)
        self._twists = room.above(room.height - tall, 0)[1]
        legends = {pupil.level: self._legend(pupil.level) for pupil in pupils}
        self._legends = {level: nodes for level, (nodes, _) in legends.items()}
        self.body = room.above(room.height - tall - max(t for _, t in legends.values()), 0)[1]
        page.need(self.body.height >= 50)
        self._backdrops: dict[tuple[int, str], Group] = {}

    def _draw_banner(
        self, area: Area, task: str, example: Sequence[Node]
    ) -> tuple[Group, Area | None, float]:
        """Draw the title, task and example. Also return the speaker's place and the height used."""
        page, look, em, gap = self.page, self.page.look, self.page.em, self.page.gap
        scale = max(page.scale * 0.8, 1 if page.large else 0)
        if area.width - scale * examples.SIZE[0] < 11 * em:  # large print on small paper
            example = ()
        across, down = (side * scale * bool(example) for side in examples.SIZE)
        room = area.width - across - 2 * gap * bool(example)
        speaker = 6.6 * em if room > 23 * em else 0
        left, room = area.x + speaker, room - speaker
        title = look.theme.title
        big = look.pen((1.4 if page.large else 2.3) * em, "display", "centre", "lemon")
        if big.width(title) > 0.96 * room:
            big = replace(big, size=max(page.least, big.size * 0.96 * room / big.width(title)))
        pen = look.pen(max(page.least, 0.92 * em), align="centre")
        above = big.height(title, room)
        said = Area(left, area.y + above, room, pen.height(task, room - 1.6 * gap) + gap)
        tall = max(above + said.height, down + 2 * gap * bool(example), 1.05 * speaker)
        said = said._replace(height=min(tall - above, said.height + gap))
        mouth = complex(left, said.y + 5.5 * page.scale)
        nodes: list[Node] = [
            big.paragraph(title, said.middle[0], area.y - 0.08 * big.size, room),
            scenery.bubble(page, said, mouth, mouth - (3 + 2j) * page.scale)
            if speaker
            else page.panel(said),
            pen.fitted(task, said.middle[0], said.middle[1] - 0.1, room - 1.6 * gap, said.height),
        ]
        if example:
            x = area.x + area.width - across - 0.7 * gap
            box = Area(x, area.y + (tall - down) / 2 + 0.2 * gap, across, down)
            nodes.append(look.outlined(scenery.bumpy(box, 0.75 * gap)))
            nodes.append(decor(put(example, box.x, box.y, scale)))
        standing = Area(area.x, area.y, speaker - gap, tall) if speaker else None
        return Group(nodes), standing, tall + 0.7 * gap

    def _legend(self, level: Level) -> tuple[list[Node], float]:
        """Draw a small picture and a sentence for each of the level's twists, and their height."""
        page, look, gap = self.page, self.page.look, self.page.gap
        twists, (x, y, width, _) = legend.twists_of([level]), self._twists
        if not twists:
            return [], 0
        wide, pen = 25 * page.scale, look.pen(max(page.least, 0.8 * page.em))
        columns = 1 if page.large else min(len(twists), 2 if width < 220 else 4)
        rows, room = -(-len(twists) // columns), width / columns - wide - 1.6 * gap
        texts = [look.say(f"twists.{twist}") for twist in twists]
        tall = max(wide * legend.ASPECT, *(pen.height(text, room) for text in texts)) + 0.5 * gap
        strip = Area(x, y, width, rows * tall)
        nodes: list[Node] = [page.panel(strip)]
        for twist, text, cell in zip(twists, texts, strip.grid(columns, rows, 0), strict=False):
            left, middle = cell.x + 0.6 * gap, cell.middle[1]
            drawn = legend.picture(twist, look, wide)
            nodes.append(decor(put(drawn, left, middle - wide * legend.ASPECT / 2)))
            nodes.append(pen.fitted(text, left + wide + 0.6 * gap, middle, room, tall))
        return nodes, strip.height + 0.7 * gap

    def draw(self, pupil: Pupil) -> Group:
        """Draw the name row, the scenery, the banner and the level's legend for one pupil."""
        look, turn = self.page.look, (pupil.number % scenery.PROPS, pupil.sky)
        if turn not in self._backdrops:
            drawn = scenery.backdrop(self.page, self.scene, self.foot, self._planted, *turn)
            self._backdrops[turn] = replace(drawn, shared=True)
        nodes: list[Node] = [self.names.draw(pupil), self._backdrops[turn]]
        if self._speaker:
            nodes.append(
                scenery.standing(look, scenery.figure(look, pupil.number - 1), self._speaker)
            )
        return Group([*nodes, self._banner, *self._legends[pupil.level]])

    def overleaf(self, pupil: Pupil) -> Group:
        """Draw the head of a sheet's later page, which has only the name row and the sky."""
        return Group([self.names.draw(pupil), self.page.panel(self.scene, pupil.sky)])
