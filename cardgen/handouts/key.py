"""The key: a block for each pupil, with every route in its own dash pattern."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node, Outline, Shape, put
from cardgen.handouts.area import Area
from cardgen.handouts.layout import Layout
from cardgen.handouts.seats import Seat
from cardgen.handouts.sheet import Cards, Deal, Kind, Reply
from cardgen.handouts.tangles import KEY_RADIUS as RADIUS
from cardgen.model.card import Card
from cardgen.model.handout import Answer, Box, Figure

DASHES = ((), (2, 1.2), (0, 1), (2, 1, 0, 1), (0.7, 1.1), (3.6, 1, 0, 1, 0, 1))
PAD, GAP, HEADING, FIGURE, TYPE = 2.2, 2.5, 6.5, 33.0, 3.0
LEAD = 8.5  # the sample of a dash pattern


@dataclass(frozen=True)
class Block:
    """Where one pupil's answers are."""

    page: int
    heading: Box
    answers: tuple[Answer, ...]
    figures: tuple[Figure, ...]


def _box(area: Area) -> Box:
    return round(area.x, 2), round(area.y, 2), round(area.width, 2), round(area.height, 2)


class Key:
    def __init__(self, page: Layout, kind: Kind) -> None:
        self.page, self.look, self.kind = page, page.look, kind
        self.blocks: list[Block] = []

    def pages(self, seats: Sequence[Seat], deals: Sequence[Deal], cards: Cards) -> Iterator[Group]:
        """Fills `blocks` as it goes."""
        look, (x, y, width, height) = self.look, self.page.area
        replies = [self.kind.replies(deal, cards) for deal in deals]
        line = self.kind.key_line
        words = line * max(len(column) for columns in replies for column in columns)
        tall = HEADING + 2 * PAD + (FIGURE + words if self.kind.frames else 50)
        across, done, number = max(1, int(width / 88)), 0, 0
        while done < len(seats):
            number += 1
            title = f"{look.theme.title} · {look.say('handouts.answers')}"
            nodes: list[Node] = [
                look.pen(5.5, "display").line(title, x, y + 5, width - 15),
                look.pen(3.6, align="right").line(str(number), x + width, y + 5),
            ]
            room = Area(x, y + 8, width, height - 8)
            if number == 1:
                shared, used = self.kind.key_preface(room)
                nodes += shared
                room = room.above(room.height - used, 0)[1]
            down = int((room.height + GAP) / (tall + GAP))
            self.page.need(down > 0 or number == 1)
            for cell in room.grid(across, down, GAP)[: len(seats) - done] if down else ():
                cell = cell._replace(height=min(cell.height, 1.2 * tall))
                nodes.append(self._block(number, cell, seats[done], deals[done], cards))
                done += 1
            yield Group(nodes)

    def _block(self, number: int, cell: Area, seat: Seat, deal: Deal, cards: Cards) -> Group:
        look, replies, line = self.look, self.kind.replies(deal, cards), self.kind.key_line
        inside = Area(cell.x + PAD, cell.y + PAD, cell.width - 2 * PAD, cell.height - 2 * PAD)
        heading, body = inside.above(inside.height - HEADING + 1, 1)
        heading = heading._replace(y=heading.y - 1, height=HEADING - 0.5)
        tag = f"{look.say.level(seat.level.name)} · {seat.code}"
        small, middle = look.pen(TYPE, align="right"), heading.middle[1]
        room = heading.width - min(small.width(tag), heading.width / 2) - 2
        name = seat.pupil if seat.name else look.say("handouts.version", code=seat.number)
        nodes: list[Node] = [
            self.page.panel(cell),
            look.pen(4.3).fitted(name, heading.x, middle, room, heading.height),
            small.line(tag, heading.x + heading.width, middle + 1.1, heading.width / 2),
        ]
        figures: list[Figure] = []
        if not deal.pairs:
            above, below = body.beside(31, 1)
            nodes += self.kind.key_picture(above, seat, deal, self._dashed)
            line = min(11, below.height / len(replies[0]))
        else:
            above, below = body.above(line * len(replies[0]), 1)
            for id, area in zip(deal.pairs, above.grid(len(deal.pairs), 1, 3), strict=True):
                if figures:
                    top = complex(area.x - 1.5, area.y)
                    divider = outlines.polyline(top, top + area.height * 1j)
                    nodes.append(look.outlined(divider, None, 0.305))
                figures.append(self._place(cards[id], area))
                nodes.append(self._figure(figures[-1], cards, deal, replies))
        answers = []
        for column, area in zip(replies, below.grid(len(replies), 1, 2), strict=True):
            for row, reply in enumerate(column):
                drawn, box = self._reply(reply, Area(area.x, area.y + row * line, area.width, line))
                nodes.append(drawn)
                answers.append(Answer(reply.cards, reply.routes, _box(box)))
        self.blocks.append(Block(number, _box(heading), tuple(answers), tuple(figures)))
        return Group(nodes)

    def _dashed(self, outline: Outline, dash: int) -> Shape:
        return Shape(outline, None, self.look.dark, 0.5 if dash else 0.42, DASHES[dash])

    @staticmethod
    def _place(card: Card, area: Area) -> Figure:
        """The discs are drawn larger than to scale, and must stay inside the area."""
        (width, height), edge = card.size, 2 * (card.desserts[0].r + 3.3)
        scale = min(
            min(room / (side - 6), (room - 2 * RADIUS) / (side - edge))
            for room, side in zip(area[2:], card.size, strict=True)
        )
        x, y = area.middle[0] - scale * width / 2, area.middle[1] - scale * (height - 2.5) / 2
        return Figure(card.id, round(x, 3), round(y, 3), round(scale, 4))

    def _figure(
        self, figure: Figure, cards: Cards, deal: Deal, replies: list[list[Reply]]
    ) -> Group:
        look, card, scale = self.look, cards[figure.card], figure.scale
        dashes: Mapping[str, int] = {
            reply.routes[0][reply.cards.index(card.id)]: reply.lead
            for column in replies
            for reply in column
            if card.id in reply.cards and isinstance(reply.lead, int)
        }
        centres = {d.name: scale * complex(d.x, d.y) for d in card.desserts}
        nodes: list[Node] = []
        for index, line in enumerate(card.lines):
            start, end = (centres[name] for name in line.ends)
            points = [scale * complex(*point) for point in line.curve]
            route = outlines.curve(start, start, points[0], *points, points[-1], end, end)
            dash = next((dashes[name] for name in line.ends if name in dashes), index)
            nodes.append(self._dashed(route, dash))
        if marks := self.kind.key_marks(card, deal):
            for name, mark in marks.items():
                x, y = centres[name].real, centres[name].imag
                nodes.append(look.outlined(outlines.circle(x, y, RADIUS - 0.2), "white", 0.35))
                short = mark if len(mark) < 6 else f"{mark[:3]}…"
                nodes.append(look.pen(3.2, align="centre").line(short, x, y + 1.1, 1.6 * RADIUS))
        else:
            nodes += (look.disc(name, at.real, at.imag, RADIUS) for name, at in centres.items())
        return put(nodes, figure.x, figure.y)

    def _reply(self, reply: Reply, area: Area) -> tuple[Group, Area]:
        """The line, and the box that holds its words."""
        look, y = self.look, area.middle[1]
        pen, lead = look.pen(TYPE), LEAD
        nodes: list[Node] = []
        if isinstance(reply.lead, str):
            lead = 17.0
            nodes.append(pen.line(reply.lead, area.x, y + 1.05, lead - 1.5))
        else:
            sample = outlines.polyline(complex(area.x, y), complex(area.x + LEAD - 2, y))
            nodes.append(self._dashed(sample, reply.lead))
        if reply.icon:
            nodes.append(reply.icon(area.x + lead + 3, y, area.height))
            lead += 8
        box = area.beside(area.width - lead, 0)[1]
        words, x = [word.strip() for word in reply.words], box.x
        widths = [pen.width(word) + 0.01 for word in words]
        squeeze = min(1, (box.width - 4.5 * (len(words) - 1)) / sum(widths))
        for index, (word, width) in enumerate(zip(words, widths, strict=True)):
            if index:
                at = complex(x + 3.6, y)
                shape = outlines.polyline(at - 2.7, at) + outlines.polyline(
                    at - 1 - 0.8j, at, at - 1 + 0.8j
                )
                nodes.append(look.outlined(shape, None, 0.305))
                x += 4.5
            nodes.append(pen.fitted(word, x, y - 0.1, width * squeeze, box.height))
            x += width * squeeze
        return Group(nodes), box
