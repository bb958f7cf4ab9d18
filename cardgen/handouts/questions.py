"""The boxes in which a pupil answers."""

from collections.abc import Callable, Sequence
from math import ceil

from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node
from cardgen.handouts.area import Area
from cardgen.handouts.layout import Layout
from cardgen.pieces.parts import arrow

Painter = Callable[[str, float, float, float], Node]  # a name, its centre and its width


def start_width(area: Area) -> float:
    return round(min(0.24 * area.width, 0.66 * area.height), 1)


def start_at(area: Area) -> tuple[float, float]:
    return area.x + 0.04 * area.width + start_width(area) / 2, area.middle[1]


def circling(
    page: Layout, area: Area, start: Node, options: Sequence[str], paint: Painter
) -> Group:
    """`start`, which the caller puts at `start_at`, an arrow, and the options to circle."""
    (x, y), unit = start_at(area), start_width(area)
    tip = x + 0.86 * unit
    room = Area(tip, area.y + 1, area.x + area.width - tip - 1, area.height - 2)

    def pitch(rows: int) -> float:
        return min(room.width / ceil(len(options) / rows), room.height / rows)

    rows = max((1, 2, 3), key=pitch)
    columns, step = ceil(len(options) / rows), pitch(rows)
    down = min(room.height / rows, 1.15 * step)
    nodes: list[Node] = [page.panel(area), start]
    nodes.append(arrow(complex(x + 0.58 * unit, y), complex(tip, y), 0.1 * unit, page.look))
    for index, name in enumerate(options):
        row, column = divmod(index, columns)
        across = (column - (min(columns, len(options) - row * columns) - 1) / 2) / columns
        at = room.middle[0] + across * room.width, y + (row - (rows - 1) / 2) * down
        nodes.append(paint(name, *at, 0.86 * step))
    return Group(nodes)


def writing(page: Layout, area: Area, question: str) -> Group:
    """The question, above a line to write on."""
    room, low = area.width - 2 * page.gap, 0.42 * area.height
    pen = page.look.pen((1 if page.large else 1.35) * page.em, align="centre")
    pen = pen if pen.width(question) <= room else page.pen("centre")
    tall = area.height - low
    return Group(
        [
            page.panel(area),
            pen.fitted(question, area.middle[0], area.y + tall / 2, room, tall),
            page.rule(area.x + page.gap, area.y + area.height - page.gap, room),
        ]
    )


def legend_room(page: Layout) -> float:
    return page.area.width / 2 - 4 * page.em - 2 * page.gap


def legend(page: Layout, area: Area, labels: dict[str, str]) -> Group:
    """For text too long for a disc: numbered questions with boxes, and lettered answers."""
    em, nodes = page.em, list[Node]([page.panel(area)])
    rows = area.grid(2, len(labels) // 2, 0)
    top = complex(area.middle[0], area.y)
    nodes.append(page.look.outlined(outlines.polyline(top, top + area.height * 1j), None))
    cells = [*rows[::2], *rows[1::2]]
    for cell, (text, label) in zip(cells, labels.items(), strict=True):
        x, y = cell.x + page.gap, cell.middle[1]
        nodes.append(page.look.pen(em, "display").line(label, x, y + 0.35 * em))
        pen = page.look.pen(page.least if page.large else em)
        nodes.append(pen.fitted(text, x + 1.4 * em, y, legend_room(page), cell.height))
        if label.isdigit():
            box = outlines.box(cell.x + cell.width - 2.5 * em, y - 0.85 * em, 2 * em, 1.7 * em, 1)
            nodes.append(page.look.outlined(box))
    return Group(nodes)
