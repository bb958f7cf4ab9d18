"""The two sides of the test sheet, which is read against a window.

The front has a cross through the middle of the paper, so it lies behind the same place whichever
edge flips. The back has two staircases of bars, each numbered with the offset that would put the
middle of the back where that bar is. So the bar that lies on the cross gives the offset to type.
The front is otherwise nearly bare, for all that is on it shows through.
"""

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, put
from cardgen.model.setup import Setup
from cardgen.pieces.page import Column
from cardgen.pieces.piece import Size

SMALLEST = (148.0, 210.0)  # the paper on which it is drawn; on larger paper it grows
BANK_CARD = (53.98, 85.6)  # ISO/IEC 7810 ID-1
STEP, STEPS, FURTHEST = 0.5, 10, 10
_HALF = (64.0, 96.0)  # of the drawing, whose origin is the middle of the paper
_STAR, _WIDTH, _TYPE = 88.0, 49.0, 3.3


def _scale(setup: Setup) -> float:
    """Return how much the test sheet's drawing is enlarged on this paper."""
    return min(setup.paper[0] / SMALLEST[0], setup.paper[1] / SMALLEST[1], 1.4)


def size(setup: Setup) -> Size:
    """Return the size of the test sheet's drawing."""
    return round(2 * _HALF[0] * _scale(setup), 3), round(2 * _HALF[1] * _scale(setup), 3)


def _finished(nodes: list[Node], setup: Setup) -> Group:
    """Scale a side that is drawn round the origin, and move it into its box."""
    return put(nodes, size(setup)[0] / 2, size(setup)[1] / 2, _scale(setup))


def _task(number: int, key: str, x: float, y: float, look: Look, **blanks: object) -> Column:
    """Start a column with one numbered task and its explanation."""
    column = Column(look, _TYPE, x, y, _WIDTH)
    column.heading(f"{number}. {look.say(f'calibrate.{key}')}")
    column.y += 1
    column.paragraph(look.say(f"calibrate.{key}_how", **blanks))
    return column


def front(setup: Setup, look: Look, two_sided: bool) -> Group:
    """Draw the test sheet's front."""
    say, scale, left = look.say, _scale(setup), -_HALF[0]
    intro = Column(look, _TYPE, left, -44, _WIDTH + 6)  # behind a bare part of the back
    intro.heading(say("calibrate.title"))
    intro.y += 1
    how = setup.sides.replace("-", "_") if two_sided else "one_side"
    intro.paragraph(say(f"calibrate.print_{how}"))
    # The line runs just outside the card, so that it shows only at full size.
    width, height = ((side + 0.4) / scale for side in BANK_CARD)
    nodes: list[Node] = [
        *intro.nodes,
        *_task(1, "size", left, 12, look).nodes,
        look.outlined(outlines.box(9, 9, width, height, 3.2 / scale), None, 0.4 / scale),
        look.pen(_TYPE, align="centre").fitted(
            say("calibrate.bank_card"), 9 + width / 2, 9 + height / 2, width - 6, 20
        ),
    ]
    if two_sided:
        cross = outlines.polyline(left, -left)
        cross += outlines.polyline(-80j, -12j) + outlines.polyline(12j, 80j)
        nodes.append(Shape(cross, None, look.dark, 0.6 / scale, round_ends=False))
        nodes.append(Shape(outlines.mark("star", 0, -_STAR, 5), look.dark))
    return _finished(nodes, setup)


def back(setup: Setup, look: Look) -> Group:
    """Draw the test sheet's back, on which the offset is read."""
    say, (left, top) = look.say, (-half for half in _HALF)
    result = _task(5, "result", 15, 16, look)
    result.y += 3
    result.paragraph("X = _______     Y = _______")
    result.y += 3
    offset = "{:g},{:g}".format(*setup.back_offset)
    result.paragraph(say("calibrate.offset", offset=offset))
    nodes: list[Node] = [
        look.pen(_TYPE, "display").fitted(say("calibrate.window"), left, -_STAR, _WIDTH + 3, 15),
        *_task(2, "flip_manual" if setup.sides == "manual" else "flip", left, top + 22, look).nodes,
        *_task(3, "across", 15, top + 22, look).nodes,
        *_task(4, "down", left, 16, look).nodes,
        *result.nodes,
        *_staircases(setup, look),
    ]
    # On upright paper, a flip on the long edge leaves the star at the top.
    ends = (-_STAR, _STAR) if setup.paper[0] <= setup.paper[1] else (_STAR, -_STAR)
    for y, edge in zip(ends, ("long", "short"), strict=True):
        nodes += [
            Shape(outlines.box(-9, y - 7.5, 18, 15, 3), None, look.dark, 0.35, (1, 1.2)),
            look.pen(4.2, "display").line(say(f"calibrate.{edge}_edge"), 12, y - 0.5, _WIDTH),
            look.pen(_TYPE).line(say(f"calibrate.{edge}_edge_means"), 12, y + 4.5, _WIDTH),
        ]
    return _finished(nodes, setup)


def _staircases(setup: Setup, look: Look) -> list[Node]:
    """Draw the two scales of numbered bars, from which the offset is read."""
    scale, nodes = _scale(setup), list[Node]()

    def bar(middle: complex, half: complex) -> Shape:
        line = outlines.polyline(middle - half, middle + half)
        return Shape(line, None, look.dark, 0.6 / scale, round_ends=False)

    for n in range(-STEPS, STEPS + 1):
        shift = n * STEP / scale  # real millimetres, however large the drawing is
        x, y = (round(offset + n * STEP, 2) + 0 for offset in setup.back_offset)
        if abs(x) <= FURTHEST:
            row = -46 + 3.2 * n
            nodes += [bar(complex(shift, row), 1.25j)]
            nodes += [look.pen(2.6).line(f"{x:g}", shift + 1.6, row + 0.9)]
        if abs(y) <= FURTHEST:
            nodes += [bar(complex(6 * n, shift), 2.3)]
            nodes += [look.pen(2.6, align="centre").line(f"{y:g}", 6 * n, shift + 3.4, 5.2)]
    pen = look.pen(5, "display", "centre")
    return [*nodes, pen.line("X", -8, -44), pen.line("Y", -60, -8)]
