"""The paper, the type size and the head that all the sheets of a class share."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, put
from cardgen.draw.text import LEADING, POINT, Align, Pen
from cardgen.errors import Fix, InputError
from cardgen.handouts import examples
from cardgen.handouts.area import Area
from cardgen.handouts.seats import Seat
from cardgen.model.setup import Setup
from cardgen.pieces.piece import Size

LARGE = 18.1 * POINT
LARGEST = (297.0, 420.0)  # on bigger paper, a sheet is centred


class Layout:
    def __init__(self, look: Look, setup: Setup, large: bool, sideways: bool = False) -> None:
        self.look, self.large = look, large
        way = -1 if sideways else 1
        across, down = sorted(setup.paper)[::way]
        self.size: Size = across, down
        width, height = (
            min(side - 2 * setup.margin, most)
            for side, most in zip(self.size, LARGEST[::way], strict=True)
        )
        self.area = Area((across - width) / 2, (down - height) / 2, width, height)
        self.scale = sqrt(max(width, 1) * max(height, 1) / (190 * 277))  # 1 on A4
        self.em = max(4.3 * self.scale, LARGE if large else 3.4)
        self.least = LARGE if large else 3.2  # the smallest type that a pupil is given
        self.gap = 3.5 * self.scale
        self.need(min(width, height) >= (120 if large else 100))

    def need(self, enough: bool) -> None:
        if not enough:
            other = ", or leave out {large_print}" if self.large else ""
            fix = Fix(f"Use a larger {{paper}} or a smaller {{margin}}{other}.")
            raise InputError("This handout does not fit the paper.", "paper", fix)

    def pen(self, align: Align = "left") -> Pen:
        return self.look.pen(self.em, align=align)

    def panel(self, area: Area, ground: str = "white") -> Shape:
        shape = outlines.box(*area, min(4 * self.scale, area.height / 3))
        return Shape(shape, self.look.ground(ground), self.look.dark, 0.7 if self.large else 0.45)

    def rule(self, x: float, y: float, width: float) -> Shape:
        """A line to write on."""
        line = outlines.polyline(complex(x, y), complex(x + width, y))
        return self.look.outlined(line, None, 0.5 if self.large else 0.32)


class Head:
    """Name, date and code; then a banner with the instruction and a worked example."""

    def __init__(self, page: Layout, task: str, seats: Sequence[Seat]) -> None:
        self.page = page
        (x, y, width, height), em, say = page.area, page.em, page.look.say
        pen = page.pen()
        self._code = max(pen.width(seat.code) for seat in seats) + 1.4 * em
        self._date = pen.width(say("handouts.date")) + (4.5 if page.large else 6.5) * em
        self._indent = pen.width(say("handouts.name")) + 0.5 * em
        beside = width - self._code - self._date - 2 * em - self._indent
        names = {seat.name for seat in seats}
        small = replace(pen, size=page.least)
        self._own_row = beside < 11 * em or any(small.width(name) > beside for name in names)
        self._room = width - self._indent if self._own_row else beside
        self._name = max(1.7 * em, *(small.height(name, self._room) for name in names))
        self._top = y + self._name + 2 * em * self._own_row + page.gap
        self._banner, self._tall, self._monster = self._draw_banner(task)
        start = self._top + self._tall + page.gap
        self.body = Area(x, start, width, y + height - start)

    def _draw_banner(self, task: str) -> tuple[Group, float, float]:
        page, look, em, gap = self.page, self.page.look, self.page.em, self.page.gap
        scale = max(page.scale * 0.92, 1 if page.large else 0)
        across, down = (side * scale for side in examples.SIZE)
        room = page.area.width - across - 3 * gap
        monster = 6 * em if room > 21 * em else 0
        room -= monster
        title, text = look.theme.title, look.say(f"handouts.{task}")
        big = look.pen((1.25 if page.large else 1.65) * em, "display")
        if big.width(title) > room:
            big = replace(big, size=max(page.least, big.size * 0.99 * room / big.width(title)))
        words = big.height(title, room) + page.pen().height(text, room)
        tall = max(words + 0.6 * gap, down) + gap
        top, left = (tall - words) / 2 - 0.15 * em, gap + monster
        box = Area(page.area.width - across - gap / 2, (tall - down) / 2, across, down)
        nodes: list[Node] = [
            page.panel(Area(0, 0, page.area.width, tall), "lemon"),
            big.paragraph(title, left, top, room),
            page.pen().paragraph(text, left, top + big.height(title, room), room),
            replace(page.panel(box), dash=(1.2, 1.4)),
            put(examples.example(task, look), box.x, box.y, scale),
        ]
        return Group(nodes), tall, monster

    def draw(self, seat: Seat) -> Group:
        page, (x, _, _, _) = self.page, self.page.area
        monsters = page.look.theme.monsters
        nodes: list[Node] = [self.name_row(seat), put(self._banner, x, self._top)]
        if self._monster:
            at = x + (self._monster + page.gap) / 2, self._top + self._tall / 2
            monster = monsters[(seat.number - 1) % len(monsters)]
            nodes.append(page.look.art(monster, *at, 0.92 * self._monster, self._tall - page.gap))
        return Group(nodes)

    @property
    def overleaf(self) -> Area:
        """The room on a later page, which has only the name row."""
        x, y, width, height = self.page.area
        return Area(x, self._top, width, y + height - self._top)

    def name_row(self, seat: Seat) -> Group:
        page, em, say = self.page, self.page.em, self.page.look.say
        (x, y, width, _), pen = page.area, page.pen()
        line = y + self._name
        low = line + 2 * em * self._own_row
        wide = max(pen.width(seat.name), 1)
        name = replace(pen, size=max(page.least, em * min(1.25, 0.99 * self._room / wide)))
        name = name if name.width(seat.name) <= self._room else replace(pen, size=page.least)
        top = line - name.height(seat.name, self._room) - 0.25 * em + (LEADING - 1.1) * name.size
        pill = Area(x + width - self._code, low - 1.6 * em, self._code, 1.6 * em)
        date = x if self._own_row else pill.x - em - self._date
        after = pen.width(say("handouts.date")) + 0.5 * em
        return Group(
            [
                pen.line(say("handouts.name"), x, line - 0.35 * em),
                name.paragraph(seat.name, x + self._indent, top, self._room),
                page.rule(x + self._indent, line, self._room),
                pen.line(say("handouts.date"), date, low - 0.35 * em),
                page.rule(date + after, low, self._date - after),
                page.panel(pill),
                page.pen("centre").line(seat.code, pill.middle[0], low - 0.45 * em),
            ]
        )
