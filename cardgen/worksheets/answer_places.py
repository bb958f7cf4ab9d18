"""The places in which a pupil answers."""

from collections.abc import Callable, Sequence

from cardgen.draw.scene import Group, Node
from cardgen.pieces.parts import arrow
from cardgen.worksheets import word_or_picture
from cardgen.worksheets.area import Area, around
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.sheet import Blank

Painter = Callable[[str, float, float, float], Node]  # a name, its centre and its width


def start_of(area: Area) -> tuple[float, float, float]:
    """Return the centre and the width of the picture that a question starts from."""
    width = round(min(0.25 * area.width, 0.84 * area.height), 1)
    return area.x + 0.02 * area.width + width / 2, area.middle[1], width


def options_in(area: Area, count: int) -> list[Area]:
    """Return the places of the things to circle, which follow a question's picture and arrow."""
    x, _, unit = start_of(area)
    return area.beside(area.x + area.width - x - 0.88 * unit - 1, 0)[1].grid(count, 1, 0)


def circling(page: Layout, area: Area, options: Sequence[str], paint: Painter) -> Group:
    """Draw an arrow from a question's picture, and the options to circle."""
    x, y, unit = start_of(area)
    tail, tip = complex(x + 0.57 * unit, y), complex(x + 0.88 * unit, y)
    nodes: list[Node] = [arrow(tail, tip, 0.1 * unit, page.look)]
    for name, cell in zip(options, options_in(area, len(options)), strict=True):
        nodes.append(paint(name, *cell.middle, 0.88 * min(cell.width, cell.height)))
    return Group(nodes)


def circled(area: Area, options: Sequence[str], right: str, tag_room: float) -> Blank:
    """Return where the right option is circled. A book's tags hang under the options."""
    cells = dict(zip(options, options_in(area, len(options)), strict=True))
    star = complex(start_of(area)[0], area.y - 0.42 * tag_room)
    below = area.y + area.height + 0.38 * tag_room
    tags = {name: complex(cell.middle[0], below) for name, cell in cells.items()}
    return Blank(around(*cells[right].middle, cells[right].width, cells[right].width), star, tags)


def writing(page: Layout, area: Area, question: str) -> Group:
    """Draw the question, above a line to write on."""
    top = area.above(min(0.45 * area.height, 2.4 * page.em), 0)[0]
    size = (1 if page.large else 1.3) * page.em
    rule = page.rule(area.x + 1, area.y + area.height, area.width - 2)
    return Group([word_or_picture.in_box(page.look, question, top, size), rule])
