"""A player's monster, with five places for counting the cards won."""

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, put
from cardgen.pieces.parts import number
from cardgen.pieces.piece import Face, Size

_GROUNDS = ("sky", "lemon", "blush", "mint", "biscuit", "grape", "lemon", "blush")


def front(index: int, size: Size, look: Look) -> Face:
    monster = look.theme.monsters[index]
    scale = min(size[0] / 63.5, size[1] / 88.9)
    inset = max(3.3 / scale, 3.3)
    width, height = size[0] / scale, size[1] / scale
    panel = outlines.box(inset, inset, width - 2 * inset, height - 2 * inset, 4)
    floor = height - inset - 17
    nodes: list[Node] = [
        Shape(panel, look.ground(_GROUNDS[index])),
        Group(
            [look.outlined(outlines.circle(width / 2, floor + 88, 92), "white", 0.35)], clip=panel
        ),
        Shape(panel, None, look.dark, 0.5),
        look.art(
            monster,
            width / 2,
            (inset + 11.5 + floor + 2) / 2,
            width - 2 * inset - 3,
            floor - inset - 9.5,
        ),
        look.pen(8, "display", "centre", "white").line(
            monster.label, width / 2, inset + 8.6, width - 22
        ),
    ]
    pitch = (width - 2 * inset - 4) / 5
    for place in range(5):
        x, y = width / 2 + (place - 2) * pitch, floor + 9.6
        nodes.append(
            look.outlined(outlines.scallop(x, y, 4.9, 12), "lemon" if place == 4 else "cream", 0.35)
        )
        nodes.append(number(place + 1, x, y, 4.4, look))
    return Face(put(nodes, 0, 0, scale), look.ground("cream"))
