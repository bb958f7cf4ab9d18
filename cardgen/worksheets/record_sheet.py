"""The record sheet in the key of several weeks: a row for each pupil, a column for each week."""

from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node
from cardgen.worksheets.area import Area

ROW, TALLEST_ROW = 6.0, 10.0
_NAMES = 0.27  # of the width


def _cells(area: Area, weeks: int) -> list[Area]:
    """Divide a row into the place of its name, and a cell for each week."""
    name, rest = area.beside((1 - _NAMES) * area.width, 0)
    return [name, *rest.grid(weeks, 1, 0)]


def heading(look: Look, area: Area, weeks: int) -> Group:
    """Draw the row that numbers the weeks."""
    pen, (name, *cells) = look.pen(3.4, "display", "centre"), _cells(area, weeks)
    y = area.middle[1] + 1.2
    nodes: list[Node] = [
        look.pen(3.4, "display").line(look.say("handouts.record"), name.x, y, name.width)
    ]
    for week, cell in enumerate(cells, 1):
        said = look.say("handouts.week", number=week) if cell.width > 15 else str(week)
        nodes.append(pen.line(said, cell.middle[0], y, cell.width - 1))
    return Group(nodes)


def row(look: Look, area: Area, name: str, tag: str, totals: Sequence[int]) -> Group:
    """Draw one pupil's row, with the most that can be scored in each week."""
    first, *cells = every = _cells(area, len(totals))
    nodes: list[Node] = [look.outlined(outlines.box(*cell), None, 0.305) for cell in every]
    x, y, room = first.x + 1.2, first.middle[1], first.width - 2.4
    nodes.append(look.pen(3.4).fitted(name, x, y - 1.1, room, first.height - 2.4))
    nodes.append(look.pen(2.1).line(tag, x, first.y + first.height - 0.7, room))
    pen = look.pen(2.8, align="right")
    for cell, total in zip(cells, totals, strict=True):
        nodes.append(pen.line(f"/ {total}", cell.x + cell.width - 0.8, y + 1, cell.width / 2))
    return Group(nodes)
