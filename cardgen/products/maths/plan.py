"""`maths`: list the 15 matchings, compose two cards, and explain what happens."""

from cmath import pi, rect
from collections.abc import Sequence
from itertools import permutations
from math import ceil
from random import Random

from cardgen.document import Cards
from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape
from cardgen.errors import InputError
from cardgen.model.card import Card
from cardgen.model.theme import Theme
from cardgen.model.worksheet import CodeBox
from cardgen.pieces.parts import arrow
from cardgen.settings import DessertSettings
from cardgen.tangles.chain import follow, partners
from cardgen.tangles.matchings import Matching, all_matchings
from cardgen.worksheets import examples, scenery, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.head import BARE, Head, Heading
from cardgen.worksheets.kind import SheetKind
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.sheet import Deal, KeyAnswer, Row, SheetPage

LETTERS = "ABCDEF"
ROWS = ((0,), (0, 1), (1, 0), (0, 0))  # the cards followed in each row of the table
TABLE = 2.1 + 1.55 * len(ROWS)  # ems high
RINGS = 18  # more than are needed, or counting them would give the answer
PAGINGS = (((1, 2, 3, 4),), ((1,), (2, 3, 4)), ((1,), (2,), (3, 4)))  # the tasks on each page


def ring(matching: Matching, x: float, y: float, radius: float, look: Look) -> Group:
    """Draw six dots, and the lines that pair them."""
    dots = [complex(x, y) + rect(radius, (n / 3 - 0.5) * pi) for n in range(6)]
    lines = (outlines.polyline(dots[a], dots[b]) for a, b in matching)
    nodes: list[Node] = [Shape(line, None, look.dark, 0.09 * radius) for line in lines]
    nodes += (Shape(outlines.circle(d.real, d.imag, 0.12 * radius), look.dark) for d in dots)
    return Group(nodes)


def filled_table(*cards: Matching) -> list[list[str]]:
    """Return the letters that a pupil writes in each row of the table."""
    joined = [partners(card) for card in cards]
    return [
        [LETTERS[follow(start, [joined[n] for n in order])[-1]] for start in range(6)]
        for order in ROWS
    ]


def caption(order: Sequence[int], look: Look) -> str:
    """Return the name of one card, or of two that are followed in turn."""
    if len(order) == 1:
        return look.say("handouts.card", number=order[0] + 1)
    return look.say("handouts.then", first=order[0] + 1, second=order[1] + 1)


class MathsSheet(SheetKind):
    """The tasks run on to further pages if the type is large or the paper small."""

    name = "maths"
    settings: DessertSettings

    def theme(self) -> Theme:
        if (count := self.picture_count()) != 6:
            cause = f"maths is about the 15 ways to pair 6 pictures, not {count}."
            raise InputError(cause, "desserts" if self.settings.desserts else "names", "Use 6.")
        return super().theme()

    def word_room(self) -> float:
        return 0 if self.page.large else super().word_room()  # the table's cells are small

    def arrange(self) -> None:
        page, look = self.page, self.look
        # In the table's heading our letters take turns with the user's, and must spell nothing.
        orders = (order for order in permutations(self.names) if not self._is_rude(order))
        self.names = [*next(orders, self.names)]
        a, b, c, d = examples.stand_ins(look)
        example: list[Node] = [
            examples.cross(look, (a, b, c, d), 5.5, 22, 4.6),
            arrow(27.5 + 17j, 35.5 + 9j, 1.4, look),
            examples.cross(look, (d, c, a, b), 41, 57.5, 4.6),
            examples.ring(look, 57.5, examples.LOW, 5.9),
        ]
        self.head = self._first_page = Head(
            page, self.pupils, Heading("", look.say("handouts.maths"), example), BARE
        )
        self._pen = look.pen(max(page.least, 0.88 * page.em))
        radius = sheet_tangles.picture_radius(page)
        for paging in PAGINGS:
            last, fits = paging is PAGINGS[-1], self._lay_out(paging)
            page.need(fits or not last)
            self.pages = len(paging)
            area = self._areas[0][1] if fits else None
            if area and (last or area.height >= (75 if page.large else 56)):
                self.frames = sheet_tangles.frames_for(page, area, 6, radius, self.levels)
                if len(paging) > 1 or (
                    sheet_tangles.one_style(self.frames) and sheet_tangles.roomy(area, self.levels)
                ):
                    return

    def _is_rude(self, names: Sequence[str]) -> bool:
        """Whether the table's heading would spell a rude word, with the pictures in that order."""
        pairs = zip(LETTERS, names, strict=True)
        return self.rude.spelled_by([each for pair in pairs for each in pair])

    def _lay_out(self, paging: Sequence[Sequence[int]]) -> bool:
        """Whether the tasks fit. Each page is filled to its foot."""
        page, em = self.page, self.page.em
        self._fixed: list[list[Node]] = []  # by page: all that is the same for every pupil
        self._areas: list[tuple[int, Area]] = []  # each card's page and place
        self._heads: list[tuple[int, str, str, Area]] = []  # of the table's columns
        later = self.head.frame.inset(page.gap)
        for tasks in paging:
            room = later if self._fixed else self.head.body
            self._fixed.append([])
            heights = {1: 0.18 * room.width, 2: (TABLE + 1.3) * em + 55, 3: 1.7 * em, 4: 1.7 * em}
            words = {number: self._sentence(number, room)[1] for number in tasks}
            spare = room.height - sum(heights[n] + words[n] + 0.5 * page.gap for n in tasks)
            if spare < 0:
                return False
            if 2 in tasks:  # the cards come first, until they are as tall as they can use
                grown = min(spare, max((0.4 if 1 in tasks else 0.6) * room.width - 55, 0))
                heights[2], spare = heights[2] + grown, spare - grown
            rest = [number for number in tasks if number != 2]
            for number in tasks:
                tall = heights[number] + (spare / len(rest) if number in rest else 0)
                self._fixed[-1] += self._sentence(number, room)[0]
                area = Area(room.x, room.y + words[number], room.width, tall)
                self._fixed[-1] += {1: self._rings, 2: self._cards}.get(number, self._lines)(area)
                room = room._replace(y=area.y + tall + 0.5 * page.gap)
        return True

    def _sentence(self, number: int, room: Area) -> tuple[list[Node], float]:
        """Draw one numbered task. Also return its height."""
        look, pen, (x, y, width, _) = self.look, self._pen, room
        text, indent = look.say(f"handouts.maths_{number}"), 1.9 * pen.size
        dot = outlines.circle(x + 0.72 * pen.size, y + 0.68 * pen.size, 0.7 * pen.size)
        digit = look.pen(pen.size, "display", "centre")
        nodes: list[Node] = [
            look.outlined(dot, "lemon", 0.35),
            digit.line(str(number), x + 0.72 * pen.size, y + 1.03 * pen.size),
            pen.paragraph(text, x + indent, y, width - indent),
        ]
        return nodes, pen.height(text, width - indent) + 0.3 * pen.size

    def _rings(self, area: Area) -> list[Node]:
        """Draw the rings of dots on which the pupil lists the matchings. The first is done."""

        def cells(columns: int) -> list[Area]:
            return area.grid(columns, ceil(RINGS / columns), 0.8)

        nodes: list[Node] = []
        grids = [cells(columns) for columns in (9, 6, 5, 4)]
        for index, cell in enumerate(max(grids, key=lambda grid: min(grid[0][2:]))):
            radius, done = min(cell[2:]) / 2, () if index else all_matchings(6)[1]
            if index < RINGS:
                biscuit = outlines.scallop(*cell.middle, radius, 14)
                nodes.append(Shape(biscuit, self.look.ground("biscuit"), self.look.dark, 0.4))
                nodes.append(ring(done, *cell.middle, 0.62 * radius, self.look))
        return nodes

    def _cards(self, area: Area) -> list[Node]:
        """Lay out the two tangles and their table, and draw all but the tangles."""
        page, pen = self.page, self.look.pen(self._pen.size, "display", "centre")
        cards, table = area.above(TABLE * page.em, 0.5 * page.gap)
        nodes = self._table(table)
        for index, cell in enumerate(cards.grid(2, 1, 0.5 * page.gap)):
            card = cell.above(cell.height - 1.15 * pen.size, 0)[1].inset(sheet_tangles.BUMP)
            self._areas.append((len(self._fixed) - 1, card := sheet_tangles.tangle_area(card)))
            top = card.y - sheet_tangles.BUMP - 0.3 * pen.size
            nodes.append(pen.line(caption((index,), self.look), cell.middle[0], top))
        return nodes

    def _table(self, area: Area) -> list[Node]:
        """Draw the table in which the pupil writes where each picture leads."""
        page, look, pen = self.page, self.look, self._pen
        captions = [look.say("handouts.start"), *(caption(order, look) for order in ROWS)]
        side, nodes = max(map(pen.width, captions)) + 1.5 * page.gap, list[Node]()
        if not page.large:
            area, corner = area.beside(0.8 * area.height, 0)
            nodes.append(scenery.standing(look, scenery.figure(look, 4), corner.inset(1.5, 0)))
        top, rows = area.above(area.height - 2.1 * page.em, 0)
        for text, row in zip(captions, [top, *rows.grid(1, len(ROWS), 0)], strict=True):
            label, cells = row.beside(row.width - side, 0)
            nodes.append(pen.line(text, label.x + page.gap / 2, label.middle[1] + 0.35 * pen.size))
            for name, letter, cell in zip(self.names, LETTERS, cells.grid(6, 1, 0), strict=True):
                nodes.append(look.outlined(outlines.box(*cell), "cream" if row is top else "white"))
                if row is top:
                    mark, picture = cell.inset(0.6).beside(cell.width - 1.2 - 1.3 * pen.size, 0)
                    at = mark.x + 0.4 * pen.size, mark.middle[1] + 0.35 * pen.size
                    nodes.append(look.pen(pen.size, "display").line(letter, *at))
                    nodes.append(word_or_picture.in_box(look, name, picture, pen.size))
                    self._heads.append((len(self._fixed) - 1, letter, name, cell))
        return nodes

    def _lines(self, area: Area) -> list[Node]:
        """Draw lines to write on."""
        rows = area.grid(1, max(1, int(area.height / 1.6 / self.page.em)), 0)
        return [self.page.rule(row.x, row.y + row.height, row.width) for row in rows]

    def deal(self, pupil: Pupil, rng: Random, before: Deal | None) -> Deal:
        # Two cards with a line in common would give the same ends in either order.
        while True:
            first = rng.choice(every := all_matchings(6))
            second = rng.choice([other for other in every if set(other).isdisjoint(first)])
            table = filled_table(first, second)
            if not self.rude.spelled_by(*table, *zip(LETTERS, *table, strict=True)):
                break
        pairs = {
            pupil.piece_id(n): tuple((self.names[a], self.names[b]) for a, b in matching)
            for n, matching in enumerate((first, second))
        }
        rows = (Row(tuple(map(pupil.piece_id, order)), tuple(self.names)) for order in ROWS)
        return Deal(tuple(rows), pairs)

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        pages = [
            SheetPage(
                first + n,
                [self._first_page.overleaf(pupil) if n else self.head.draw(pupil), *nodes],
            )
            for n, nodes in enumerate(self._fixed)
        ]
        for card, (n, area) in zip(cards.values(), self._areas, strict=True):
            pages[n].nodes.append(sheet_tangles.tangle(self.page, card, pupil, area))
            pages[n].record_tangle(card, area, pupil)
        for n, letter, name, cell in self._heads:
            pages[n].listings.append(CodeBox(first + n, letter, name, cell.box))
        return pages

    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        letter, answers = dict(zip(self.names, LETTERS, strict=True)), []
        for order, row in zip(ROWS, deal.rows, strict=True):
            routes, title = tuple(row.routes(cards)), caption(order, self.look)
            words = " ".join(letter[route[-1]] for route in routes)
            answers.append(KeyAnswer(row.cards, routes, (words,), title, title, words))
        return [answers[:2], answers[2:]]

    def disc_labels_in_key(self, card: Card, deal: Deal) -> dict[str, str]:
        letters = zip(self.names, LETTERS, strict=True)
        return {
            name: mark for name, mark in letters if not word_or_picture.is_picture(name, self.look)
        }

    def key_preface(self, area: Area) -> tuple[list[Node], float]:
        look = self.page.look
        matchings, pen = all_matchings(6), look.pen(3.3)
        pitch, y = area.width / len(matchings), area.y
        nodes: list[Node] = []
        for number in (1, 2, 3, 4):
            text = f"{number}. " + look.say(f"handouts.maths_{number}_key", count=len(matchings))
            nodes.append(pen.paragraph(text, area.x, y, area.width))
            y += pen.height(text, area.width) + 1.2
            if number == 1:
                nodes += (
                    ring(matching, area.x + (n + 0.5) * pitch, y + pitch / 2, 0.33 * pitch, look)
                    for n, matching in enumerate(matchings)
                )
                y += pitch + 1.2
        return nodes, y - area.y + 2


plan = class_set_of(MathsSheet)
