"""The marking grid that opens the key: a row for each pupil, with room for a score."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape
from cardgen.worksheets import word_or_picture
from cardgen.worksheets.area import Area
from cardgen.worksheets.kind import DealtSheet
from cardgen.worksheets.sheet import KeyAnswer

ROW, SCORE = 8.0, 14.0
SMALL, LEAST, TYPE = 2.4, 2.6, 3.7
ASKED = 2.8  # the height of a question above its answer


@dataclass(frozen=True)
class GridRow:
    """Where one sheet's row of the marking grid lies."""

    page: int
    heading: Area
    cells: list[Area]


def _divided(row: Area, count: int) -> tuple[Area, list[Area], Area]:
    """Divide a row into its heading, so many cells, and the score."""
    rest, score = row.beside(SCORE, 0)
    heading, cells = rest.beside(rest.width - 0.21 * row.width, 0)
    return heading, cells.grid(count, 1, 0), score


def _side_by_side(answer: KeyAnswer, look: Look) -> bool:
    """Whether a cell sets its question beside its answer, as it does if either is a picture."""
    return word_or_picture.is_drawn(answer.asked, look) or word_or_picture.is_drawn(
        answer.right, look
    )


def _parts(cell: Area, answer: KeyAnswer, look: Look) -> tuple[Area, Area]:
    """Divide a cell into the places of its question and its answer."""
    inside = cell.inset(0.9, 0.7)
    if not _side_by_side(answer, look):
        return inside.above(inside.height - ASKED + 0.3, 0)
    drawn = [word_or_picture.is_drawn(name, look) for name in (answer.asked, answer.right)]
    picture = min(inside.width / 2, ROW)
    share = inside.width / 2 if all(drawn) else picture if drawn[1] else inside.width - picture
    return inside.beside(share - 1.2 * all(drawn), 0.3 + 2.1 * all(drawn))


def height(sheet: DealtSheet, answers: Sequence[KeyAnswer], width: float) -> float:
    """Return the height of a sheet's row.

    Long answers get more lines, rather than smaller letters.
    """
    look, tall = sheet.kind.look, ROW
    cell = _divided(Area(0, 0, width, ROW), len(answers))[1][0]
    for answer in answers:
        for name, part in zip(
            (answer.asked, answer.right), _parts(cell, answer, look), strict=True
        ):
            if not word_or_picture.is_drawn(name, look) and (
                name == answer.right or _side_by_side(answer, look)
            ):
                needed = look.pen(LEAST, "reader").height(
                    word_or_picture.words_of(name, look), part.width
                )
                tall = max(tall, ROW + needed - part.height)
    return tall


def row(
    sheet: DealtSheet, answers: Sequence[KeyAnswer], area: Area, page: int, name: str
) -> tuple[Group, GridRow]:
    """Draw one sheet's row of the grid. Also return where its parts lie."""
    look, pupil = sheet.kind.look, sheet.pupil
    heading, cells, score = _divided(area, len(answers))
    nodes: list[Node] = [
        look.outlined(outlines.box(*box), None, 0.305) for box in (heading, *cells, score)
    ]
    x, y, room = heading.x + 1.2, heading.middle[1], heading.width - 2.4
    word = sheet.deal.questions.word if sheet.deal.questions else ""
    tag = " · ".join(filter(None, (pupil.code, word or look.say.level(pupil.level.name))))
    nodes.append(look.pen(3.4).fitted(name, x, y - 1.5, room, heading.height - 3.2))
    nodes.append(look.pen(SMALL).line(tag, x, heading.y + heading.height - 1, room))
    for answer, cell in zip(answers, cells, strict=True):
        if answer.fib:
            frame = outlines.box(*cell.inset(0.1), 0.8)
            nodes.append(Shape(frame, look.ground("lemon"), look.dark, 0.8))
        asked, right = _parts(cell, answer, look)
        size = TYPE if _side_by_side(answer, look) else SMALL
        nodes.append(word_or_picture.in_box(look, answer.asked, asked, size))
        if right.x - asked.x - asked.width > 2:
            at = complex(*cell.middle)
            nodes.append(
                look.outlined(outlines.polyline(at - 0.4 - 0.8j, at + 0.4, at - 0.4 + 0.8j), None)
            )
        nodes.append(word_or_picture.in_box(look, answer.right, right, TYPE))
    total = f"/ {sum(len(answer.routes) for answer in answers)}"
    nodes.append(look.pen(3.2, align="right").line(total, score.x + score.width - 1, y + 1.2))
    return Group(nodes), GridRow(page, heading, cells)
