"""The marking grid that opens the key: a row for each pupil, with room for a score."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape
from cardgen.handouts import things
from cardgen.handouts.area import Area
from cardgen.handouts.sheet import Assignment, Reply

ROW, SCORE = 8.0, 14.0
SMALL, LEAST, TYPE = 2.4, 2.6, 3.7
ASKED = 2.8  # the height of a question above its answer


@dataclass(frozen=True)
class GridRow:
    page: int
    heading: Area
    cells: list[Area]


def _divided(row: Area, count: int) -> tuple[Area, list[Area], Area]:
    rest, score = row.beside(SCORE, 0)
    heading, cells = rest.beside(rest.width - 0.21 * row.width, 0)
    return heading, cells.grid(count, 1, 0), score


def _side_by_side(reply: Reply, look: Look) -> bool:
    return things.is_drawn(reply.asked, look) or things.is_drawn(reply.right, look)


def _parts(cell: Area, reply: Reply, look: Look) -> tuple[Area, Area]:
    inside = cell.inset(0.9, 0.7)
    if not _side_by_side(reply, look):
        return inside.above(inside.height - ASKED + 0.3, 0)
    drawn = [things.is_drawn(name, look) for name in (reply.asked, reply.right)]
    picture = min(inside.width / 2, ROW)
    share = inside.width / 2 if all(drawn) else picture if drawn[1] else inside.width - picture
    return inside.beside(share - 1.2 * all(drawn), 0.3 + 2.1 * all(drawn))


def height(sheet: Assignment, replies: Sequence[Reply], width: float) -> float:
    """Long answers get more lines, rather than smaller letters."""
    look, tall = sheet.kind.look, ROW
    cell = _divided(Area(0, 0, width, ROW), len(replies))[1][0]
    for reply in replies:
        for name, part in zip((reply.asked, reply.right), _parts(cell, reply, look), strict=True):
            if not things.is_drawn(name, look) and (
                name == reply.right or _side_by_side(reply, look)
            ):
                needed = look.pen(LEAST, "reader").height(things.words_of(name, look), part.width)
                tall = max(tall, ROW + needed - part.height)
    return tall


def row(
    sheet: Assignment, replies: Sequence[Reply], area: Area, page: int, name: str
) -> tuple[Group, GridRow]:
    look, seat = sheet.kind.look, sheet.seat
    heading, cells, score = _divided(area, len(replies))
    nodes: list[Node] = [
        look.outlined(outlines.box(*box), None, 0.305) for box in (heading, *cells, score)
    ]
    x, y, room = heading.x + 1.2, heading.middle[1], heading.width - 2.4
    word = sheet.deal.quiz.word if sheet.deal.quiz else ""
    tag = " · ".join(filter(None, (seat.code, word or look.say.level(seat.level.name))))
    nodes.append(look.pen(3.4).fitted(name, x, y - 1.5, room, heading.height - 3.2))
    nodes.append(look.pen(SMALL).line(tag, x, heading.y + heading.height - 1, room))
    for reply, cell in zip(replies, cells, strict=True):
        if reply.fib:
            frame = outlines.box(*cell.inset(0.1), 0.8)
            nodes.append(Shape(frame, look.ground("lemon"), look.dark, 0.8))
        asked, right = _parts(cell, reply, look)
        size = TYPE if _side_by_side(reply, look) else SMALL
        nodes.append(things.in_box(look, reply.asked, asked, size))
        if right.x - asked.x - asked.width > 2:
            at = complex(*cell.middle)
            nodes.append(
                look.outlined(outlines.polyline(at - 0.4 - 0.8j, at + 0.4, at - 0.4 + 0.8j), None)
            )
        nodes.append(things.in_box(look, reply.right, right, TYPE))
    total = f"/ {sum(len(reply.routes) for reply in replies)}"
    nodes.append(look.pen(3.2, align="right").line(total, score.x + score.width - 1, y + 1.2))
    return Group(nodes), GridRow(page, heading, cells)
