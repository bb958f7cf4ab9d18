"""A player's monster, standing in its own scenery."""

from math import pi

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import mix
from cardgen.draw.scene import WHITE, Group, Node, Shape, put
from cardgen.pieces.badge import badge
from cardgen.pieces.parts import haloed
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.pieces.wrapper import stripes

_COLOURS = ("orange", "grape", "leaf", "pink", "blueberry", "lemon", "cherry", "mint")
# Scenery is 1.45 times as high as it is wide, with the feet at 0.82 of its height.
# Ours has no chocolate lines, so it recedes in colour, and black ink outlines each of its shapes.
_SCENES, _TALL, _FEET = 5, 1.45, 0.82


def portrait(index: int, size: Size, floor: float, look: Look, edge: float = 0.5) -> Group:
    """Draw the monster in a frame of that size, with its feet `floor` from the top."""
    width, height = size
    frame = outlines.box(0, 0, width, height, 0.07 * width)
    tall = max(_TALL * width, floor / _FEET, (height - floor) / (1 - _FEET))
    name = f"scenery/{index % _SCENES + 1}"
    lawn = Shape(outlines.box(0, 0.86 * floor, width, height), look.ground("mint"))
    scene = Group([Shape(frame, look.ground("sky")), lawn])
    if look.theme.is_sweet or any(art.name == name for art in look.theme.art):
        scene = look.art(name, width / 2, floor + (0.5 - _FEET) * tall, tall)
    high = min(0.99 * width, 0.95 * floor)
    monster = look.art(look.theme.monsters[index], width / 2, floor - high / 2, 0.9 * width, high)
    if look.ink == "black" and width > 30:  # only a gap parts it from the scenery's lines
        monster = haloed(monster, 0.8)
    behind: list[Node] = [scene]
    if look.ink == "colour":
        shadow = Shape(outlines.circle(0, 0, 1), mix(look.colour("cream_shade"), look.dark, 0.16))
        behind.append(
            Group([shadow], (0.34 * high, 0, 0, 0.045 * high, width / 2, floor - 0.02 * high))
        )
    return Group([Group(behind, clip=frame), monster, Shape(frame, None, look.dark, edge)])


def _piping(width: float, height: float) -> Shape:
    """Draw beads of white icing, half hidden by the portrait."""
    radius = 0.07 * width
    length = 2 * (width + height) - (8 - 2 * pi) * radius
    frame = outlines.box(0, 0, width, height, radius)
    return Shape(frame, None, WHITE, 3.2, (0, length / round(length / 2.8)))


def front(index: int, size: Size, look: Look, beside: Face | None = None) -> Face:
    """Draw a monster's card.

    It takes the border of a card `beside` it, so that they share a cut.
    """
    scale = min(size[0] / 63.5, size[1] / 70)
    inset = max(3.3 / scale, 3.3)
    width, height = (side / scale - 2 * inset for side in size)
    nodes: list[Node] = [portrait(index, (width, height), height - 14.5, look)]
    if name := look.theme.monsters[index].label:
        nodes.append(
            put(
                badge(name, _COLOURS[index], (width - 4) / 1.15, look),
                width / 2,
                height - 8.2,
                1.15,
            )
        )
    border = stripes(size, look.colour("cherry")) if look.ink == "colour" else None
    if beside and beside.ground == look.ground("cream"):
        border = beside.pattern
        if look.ink == "colour":  # stripes are busy enough without it
            nodes.insert(0, _piping(width, height))
    return Face(put(nodes, inset * scale, inset * scale, scale), look.ground("cream"), border)


def pieces(
    count: int, size: Size, look: Look, back: Face | None = None, beside: Face | None = None
) -> list[Piece]:
    """Draw a card for each of the first `count` monsters."""
    section = look.say("cookies.monsters")
    return [
        Piece(
            f"monster-{n + 1}",
            "monster",
            section,
            size,
            front(n, size, look, beside),
            back,
            names=(monster.label,),
            mark_at=(size[0] / 2, size[1] - 3.5),
        )
        for n, monster in enumerate(look.theme.monsters[:count])
    ]
