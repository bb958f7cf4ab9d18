"""Cupcake cards and plates."""

from math import hypot

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import WHITE, Group, Node, Shape
from cardgen.licorice.fronts import footer
from cardgen.model.record import Window
from cardgen.model.theme import Picture
from cardgen.pieces.piece import Face, Piece, Size

SHAPE = 1.3  # the height of a design's window, over its width


def design(picture: Picture, x: float, y: float, width: float, look: Look) -> tuple[Group, Window]:
    """A design centred on (x, y), and the box in which the proof looks for it."""
    height = SHAPE * width
    window = Window(
        picture.name, *(round(n, 3) for n in (x - width / 2, y - height / 2, width, height))
    )
    if picture.kind not in ("photo", "word") and not (look.theme.own_pictures and picture.label):
        return look.art(picture, x, y, width, height), window
    named = picture.kind != "word" and picture.label
    middle = y - 0.12 * width * bool(named)
    round_one = picture.kind in ("photo", "word")
    art = (
        look.disc(picture, x, middle, width / 2)
        if round_one
        else look.art(picture, x, middle, width)
    )
    name = look.pen(0.15 * width, "display", "centre").line(named or "", x, y + 0.58 * width, width)
    return Group([art, name]), window


def front(number: int, size: Size, look: Look, seed: int) -> tuple[Face, Window]:
    width, height = size
    panel = outlines.box(3.4, 3.4, width - 6.8, height - 9.6, 4)
    across = min(width - 10, (height - 14) / SHAPE)
    art, window = design(look.theme.pictures[number - 1], width / 2, height / 2 - 1.4, across, look)
    label = footer(f"cupcake-{number:02} · {seed}", size, look)
    nodes: list[Node] = [Shape(panel, WHITE, look.dark, 0.45), art, label]
    return Face(Group(nodes, shared=True), look.ground("blush")), window


def plate(number: int, card: Size, room: float, look: Look) -> Piece:
    """Big enough for a card to lie inside the rim, or at least on it, if `room` is short."""
    side = round(max(min(1.2 * hypot(*card), room), 1.05 * max(card)), 2)
    art = [look.art(f"plates/{number}", side / 2, side / 2, side - 2)]
    return Piece(
        f"plate-{number}", "plate", look.say("cupcake.plates"), (side, side), Face(Group(art))
    )
