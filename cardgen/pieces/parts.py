"""Small drawings that several pieces use."""

from math import hypot

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape, put
from cardgen.pieces.handwork import Fold

# Behind each dessert in turn, on its token, its sticker and its face of the die. Each is the
# dessert's own colour or one that no dessert has, for a child who thinks "pink" grabs pink.
DESSERT_COLOURS = ("orange", "mint", "grape", "pink", "lemon", "sky", "blueberry", "leaf")


def number(value: int, x: float, y: float, size: float, look: Look) -> Group:
    """Draw a number centred on (x, y), underlined so that it reads from every side of the table."""
    rule = outlines.polyline(
        complex(x - 0.27 * size, y + 0.44 * size), complex(x + 0.27 * size, y + 0.44 * size)
    )
    digits = look.pen(size, "display", "centre").line(str(value), x, y + 0.26 * size)
    return Group([digits, Shape(rule, None, look.dark, 0.08 * size)])


def arrow(start: complex, end: complex, thick: float, look: Look, fill: str = "orange") -> Group:
    """Draw a thick, filled arrow."""
    length = abs(end - start)
    neck = length - 1.3 * thick
    side = [thick * 0.5j, neck + thick * 0.5j, neck + thick * 1.05j]
    points = [*side, length, *(point.conjugate() for point in reversed(side))]
    shape = outlines.polygon(*(start + point * (end - start) / length for point in points))
    return Group([look.outlined(shape, fill, min(0.6, max(0.3, 0.12 * thick)))])


def ribbon(x: float, y: float, width: float, height: float, look: Look, colour: str) -> Group:
    """Draw a white band centred on (x, y), with forked tails of that colour behind it."""
    half, rise = width / 2, height / 2
    tail = [-2 - 0.55j * rise, 0.95 * rise - 0.55j * rise, 0.45 * rise + 0.4j * rise]
    tail += [0.95 * rise + 1.35j * rise, -2 + 1.35j * rise]
    right = [half + point for point in tail]
    left = [-point.conjugate() for point in right]
    tails = [look.outlined(outlines.polygon(*side), colour) for side in (left, right)]
    return put([*tails, look.outlined(outlines.box(-half, -rise, width, height, 1.6))], x, y)


def fold_line(outline: Outline, look: Look) -> Shape:
    """Draw the dashed line that means "fold here"."""
    return Fold(outline, None, look.dark, 0.3, (1.2, 1.4))


def roll_again(x: float, y: float, radius: float, look: Look) -> Group:
    """Draw a turning arrow, for the two spare faces of a die with four desserts."""
    ring = outlines.circle(0, 0, 0.55)
    turn = Outline("MCCC", ring.numbers[:20])
    head = outlines.polygon(-0.85j, 0.42 - 0.55j, -0.25j)
    art = [Shape(turn, None, look.dark, 0.16), Shape(head, look.dark, look.dark, 0.08)]
    return put(art, x, y, radius)


def haloed(art: Group, width: float) -> Group:
    """Give a drawing a white edge like a sticker's, which lifts it off a busy ground."""

    def edges(group: Group, width: float) -> Group:
        width /= hypot(*group.matrix[:2])
        nodes: list[Node] = []
        for node in group.children:
            if isinstance(node, Group):
                nodes.append(edges(node, width))
            elif isinstance(node, Shape) and node.stroke:
                nodes.append(Shape(node.outline, None, WHITE, node.width + 2 * width))
        return Group(nodes, group.matrix, group.clip)

    return Group([edges(art, width), art])


def pips(count: int, middle: complex, side: float, look: Look) -> list[Node]:
    """Draw the pips on a face of a die."""
    pairs = (way * pip for pip in (1 - 1j, 1 + 1j, 1, 1j)[: count // 2] for way in (1, -1))
    spots = (middle + 0.26 * side * pip for pip in (*pairs, *[0j] * (count % 2)))
    return [Shape(outlines.circle(at.real, at.imag, 0.09 * side), look.dark) for at in spots]
