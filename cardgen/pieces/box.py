"""A tuck box that holds the game's cards."""

from cmath import pi, rect
from collections.abc import Iterable

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, decor, put
from cardgen.model.setup import Setup
from cardgen.model.theme import Picture
from cardgen.pieces import nets
from cardgen.pieces.backs import Backs
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.pieces.wallpaper import loops

PLAY = 1.5  # room to spare in each direction, so that the cards slide in
TUCK, GLUE, THUMB = 12.0, 9.0, 6.0


def inside(card: Size, stack: float) -> tuple[float, float, float]:
    """Return a box's width, height and depth for a stack of cards so many millimetres thick."""
    return card[0] + PLAY, card[1] + PLAY, max(6, stack + PLAY)


def net(width: float, height: float, depth: float) -> tuple[list[nets.Panel], list[nets.Panel]]:
    """Return a box's panels (back, left, front, right, lid, base) and its flaps, the glued one
    first.
    """
    edges = [0.5 + sum((width, depth, width, depth)[:n]) for n in range(4)]
    back, left, front, right = (
        nets.rectangle(x, TUCK + depth + 0.5, across, height)
        for x, across in zip(edges, (width, depth) * 2, strict=True)
    )
    lid, base = nets.tab(back, 0, depth, 0), nets.tab(front, 2, depth, 0)
    dust = min(0.8 * depth + 2, 0.4 * width, 14)
    flaps = [nets.tab(right, 1, GLUE), *(nets.tab(end, 2, TUCK, 0.35) for end in (lid, base))]
    flaps += [nets.tab(side, edge, dust, 0.2) for side in (left, right) for edge in (0, 2)]
    # A notch for the thumb, where the lid tucks in.
    notch = [(front[0] + front[1]) / 2 + rect(THUMB, pi * (1 - n / 16)) for n in range(17)]
    return [back, left, [front[0], *notch, *front[1:]], right, lid, base], flaps


def box_for(
    pieces: Iterable[Piece], card: Size, setup: Setup, cover: Picture | None, look: Look, tint: str
) -> Piece:
    """Draw a box for the cards among the pieces."""
    is_apart = setup.sides == "fronts"  # so a back that is needed is a card of its own
    cards = (piece for piece in pieces if piece.size == card and piece.stock == "card")
    count = sum(1 + (is_apart and piece.back_needed) for piece in cards)
    stack = count * setup.thickness * (2 if setup.sides == "fold" else 1)
    return box(card, stack, cover, look, tint)


def box(card: Size, stack: float, cover: Picture | None, look: Look, ground: str) -> Piece:
    """Draw the flat net of a tuck box for a stack of cards so thick."""
    width, height, depth = inside(card, stack)
    panels, flaps = net(width, height, depth)
    top, edges = panels[0][0].imag, [wall[0].real for wall in panels[:4]]
    title, middle = look.theme.title, top + height / 2
    backs = Backs(look, (width, height), ground)
    face, paint = backs.titled(cover), backs.ground
    nodes: list[Node] = [Shape(outlines.polygon(*panel), paint) for panel in panels]
    for wall, pattern in (
        (panels[0], loops((width, height), 1, paint)),
        (panels[2], backs.pattern),
    ):
        nodes.append(decor(Group([put(pattern, wall[0].real, top)], clip=outlines.polygon(*wall))))
    scale = 1 - THUMB / height
    nodes.append(put(face.art, edges[2] + (1 - scale) * width / 2, top + THUMB, scale))
    shown = look.theme.pictures[:6]
    radius = min(width / 4.8, height / 7.4)
    for n, picture in enumerate(shown):
        y = middle + (n // 2 - (len(shown) + 1) // 2 / 2 + 0.5) * 2.25 * radius
        nodes.append(
            look.disc(picture, edges[0] + width / 2 + (n % 2 - 0.5) * 2.25 * radius, y, radius)
        )
    spine = look.pen(min(7, 0.55 * depth), "display", "centre")
    for x, y, turn, room in (
        (edges[1] + depth / 2, middle, 90, height),
        (edges[3] + depth / 2, middle, 90, height),
        (edges[0] + width / 2, top - depth / 2, 180, width),
    ):
        nodes.append(put(spine.line(title, 0, 0.35 * spine.size, room - 8), x, y, turn=turn))
    nodes += [nets.creases(panels + flaps, look), nets.glue_mark(flaps[0], look)]
    size = round(2 * (width + depth) + GLUE + 1, 2), round(height + 2 * top, 2)
    return Piece("box", "box", look.say("print.box"), size, Face(put(nodes, 0, 0)), stock="net")
