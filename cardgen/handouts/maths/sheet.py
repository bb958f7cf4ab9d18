"""`maths`: list the 15 matchings, compose two cards, and explain what happens."""

from cmath import pi, rect
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import ceil
from random import Random

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape
from cardgen.errors import InputError
from cardgen.handouts import tangles
from cardgen.handouts.area import Area
from cardgen.handouts.layout import Head
from cardgen.handouts.seats import Seat
from cardgen.handouts.sheet import Cards, Deal, Kind, Leaf, Reply, Row
from cardgen.licorice.choices import dessert_count
from cardgen.licorice.matchings import Matching, all_matchings
from cardgen.model.theme import Picture
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size

LETTERS = "ABCDEF"
ROWS = ((0,), (0, 1), (1, 0), (0, 0))  # the cards followed in each row of the table
TABLE = 2.1 + 1.65 * len(ROWS)  # ems high
RINGS = 18  # more than are needed, or counting them would give the answer
# Best first: a card's height as a share of the page's width, and the lines for each explanation.
LAYOUTS = ((0.39, 2), (0.325, 2), (0.39, 1), (0.325, 1), (0.62, 2))


def ring(matching: Matching, x: float, y: float, radius: float, look: Look) -> Group:
    """Six dots, and the lines that pair them."""
    dots = [complex(x, y) + rect(radius, (n / 3 - 0.5) * pi) for n in range(6)]
    lines = (outlines.polyline(dots[a], dots[b]) for a, b in matching)
    nodes: list[Node] = [Shape(line, None, look.dark, 0.09 * radius) for line in lines]
    nodes += (Shape(outlines.circle(d.real, d.imag, 0.12 * radius), look.dark) for d in dots)
    return Group(nodes)


def caption(order: Sequence[int], look: Look) -> str:
    if len(order) == 1:
        return look.say("handouts.card", number=order[0] + 1)
    return look.say("handouts.then", first=order[0] + 1, second=order[1] + 1)


class Sheet(Kind):
    """The tasks run on to further pages if the type is large or the paper small."""

    @staticmethod
    def pictures(options: Options, seed: int) -> tuple[int, Sequence[Picture]]:
        if (count := dessert_count(options)) != 6:
            cause = f"maths is about the 15 ways to pair 6 pictures, not {count}."
            raise InputError(cause, "desserts" if options.desserts else "names", "Use 6.")
        return count, ()

    def word_room(self) -> float:
        return 0 if self.page.large else super().word_room()  # the table's cells are small

    def arrange(self) -> None:
        page, seats, levels = self.page, self.seats, self.levels
        self.head = Head(page, "maths", seats)
        self._pen = page.look.pen(max(page.least, 0.88 * page.em))
        radius = tangles.picture_radius(page)

        def merit(layout: tuple[float, int]) -> tuple[bool, int]:
            self._lay_out(*layout)
            self.frames = tangles.frames_for(page, self._areas[0][1], 6, radius, levels)
            return tangles.one_style(self.frames), -len(self._fixed)

        layouts = LAYOUTS[-1:] if page.large or page.area.width < 170 else LAYOUTS
        merit(max(layouts, key=merit))

    def _lay_out(self, tall: float, lines: int) -> None:
        em, width = self.page.em, self.page.area.width
        self._fixed: list[list[Node]] = [[]]  # by page: all that is the same for every pupil
        self._areas: list[tuple[int, Area]] = []  # each card's page and place
        self._room = self.head.body
        columns = 9 if tall < 0.5 else 6
        self._task(1, RINGS / columns * width / columns * 0.9, partial(self._rings, columns))
        most = self.head.overleaf.height - 4.3 * em  # with three lines of words above
        self._task(2, min(tall * width + (1.2 + TABLE) * em + self.page.gap, most), self._cards)
        for number in (3, 4):
            self._task(number, 1.6 * em * lines, self._lines)

    def _task(self, number: int, height: float, draw: Callable[[Area], list[Node]]) -> None:
        """A numbered sentence, and what goes beneath it."""
        page, pen = self.page, self._pen
        text, indent = page.look.say(f"handouts.maths_{number}"), 1.9 * pen.size
        words = pen.height(text, page.area.width - indent) + 0.3 * pen.size
        if words + height > self._room.height:
            self._fixed.append([])
            self._room = self.head.overleaf
        x, y, width, left = self._room
        page.need(words + height <= left)
        dot = outlines.circle(x + 0.72 * pen.size, y + 0.68 * pen.size, 0.7 * pen.size)
        digit = page.look.pen(pen.size, "display", "centre")
        self._fixed[-1] += [
            page.look.outlined(dot, "lemon", 0.35),
            digit.line(str(number), x + 0.72 * pen.size, y + 1.03 * pen.size),
            pen.paragraph(text, x + indent, y, width - indent),
        ]
        self._fixed[-1] += draw(Area(x, y + words, width, height))
        used = words + height + 0.6 * page.gap
        self._room = Area(x, y + used, width, left - used)

    def _rings(self, columns: int, area: Area) -> list[Node]:
        nodes: list[Node] = []
        for index, cell in enumerate(area.grid(columns, ceil(RINGS / columns), 1.2)):
            done = () if index else all_matchings(6)[1]
            nodes += [
                self.page.panel(cell),
                ring(done, *cell.middle, 0.36 * cell.height, self.page.look),
            ]
        return nodes

    def _cards(self, area: Area) -> list[Node]:
        page, pen = self.page, self.page.look.pen(self._pen.size, "display", "centre")
        cards, table = area.above(TABLE * page.em, page.gap)
        nodes = self._table(table)
        for index, cell in enumerate(cards.grid(2, 1, page.gap)):
            cell = cell.above(cell.height - 1.3 * pen.size, 0)[1]
            self._areas.append((len(self._fixed) - 1, tangles.tangle_area(cell)))
            text = caption((index,), page.look)
            nodes.append(pen.line(text, cell.middle[0], cell.y - 0.35 * pen.size))
        return nodes

    def _table(self, area: Area) -> list[Node]:
        page, look, pen = self.page, self.page.look, self._pen
        top, rows = area.above(area.height - 2.1 * page.em, 0)
        captions = [look.say("handouts.start"), *(caption(order, look) for order in ROWS)]
        side = max(map(pen.width, captions)) + 2 * page.gap
        nodes: list[Node] = []
        for text, row in zip(captions, [top, *rows.grid(1, len(ROWS), 0)], strict=True):
            label, cells = row.beside(row.width - side, 0)
            nodes.append(pen.line(text, label.x + page.gap, label.middle[1] + 0.35 * pen.size))
            for name, letter, cell in zip(self.names, LETTERS, cells.grid(6, 1, 0), strict=True):
                (x, y), fill = cell.middle, "cream" if row is top else "white"
                nodes.append(look.outlined(outlines.box(*cell), fill, 0.35))
                if row is top:
                    room = min(0.9 * cell.height, cell.width - 1.3 * pen.size)
                    wide = (
                        cell.width - 1.5 * pen.size if look.pictures[name].kind == "word" else room
                    )
                    nodes.append(look.art(look.pictures[name], x + 0.5 * pen.size, y, wide, room))
                    at = x - wide / 2 - 0.35 * pen.size, y + 0.35 * pen.size
                    nodes.append(look.pen(pen.size, "display").line(letter, *at))
        return nodes

    def _lines(self, area: Area) -> list[Node]:
        rows = area.grid(1, round(area.height / 1.6 / self.page.em), 0)
        return [self.page.rule(row.x, row.y + row.height, row.width) for row in rows]

    def deal(self, seat: Seat, rng: Random, before: Deal | None) -> Deal:
        # Two cards with a line in common would give the same ends in either order.
        first = rng.choice(every := all_matchings(6))
        second = rng.choice([other for other in every if set(other).isdisjoint(first)])
        pairs = {
            seat.piece(n): tuple((self.names[a], self.names[b]) for a, b in matching)
            for n, matching in enumerate((first, second))
        }
        rows = (Row(tuple(map(seat.piece, order)), tuple(self.names)) for order in ROWS)
        return Deal(tuple(rows), pairs)

    def draw(self, seat: Seat, deal: Deal, cards: Cards, first: int) -> list[Leaf]:
        leaves = [
            Leaf(first + n, [self.head.name_row(seat) if n else self.head.draw(seat), *nodes])
            for n, nodes in enumerate(self._fixed)
        ]
        for id, (index, area) in zip(deal.pairs, self._areas, strict=True):
            leaves[index].nodes.append(tangles.tangle(self.page, cards[id], area))
            leaves[index].record(cards[id], area, seat)
        return leaves

    def replies(self, deal: Deal, cards: Cards) -> list[list[Reply]]:
        letter, replies = dict(zip(self.names, LETTERS, strict=True)), []
        for order, row in zip(ROWS, deal.rows, strict=True):
            routes = tuple(row.routes(cards))
            words = " ".join(letter[route[-1]] for route in routes)
            replies.append(Reply(row.cards, routes, (words,), caption(order, self.page.look)))
        return [replies[:2], replies[2:]]

    def references(self) -> Iterator[tuple[str, Size, Group]]:
        radius = next(iter(self.frames.values())).least_radius
        yield from tangles.disc_references(self.page.look, radius)
        yield from tangles.disc_references(self.page.look, tangles.KEY_RADIUS, "key/")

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
