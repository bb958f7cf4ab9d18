"""Class sets: a small mark on every piece, so that mixed-up games can be sorted again."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.model.level import Mark
from cardgen.pieces.piece import Face, Piece

_COLOURS = ("cherry", "blueberry", "leaf", "orange", "grape", "cocoa", "pink", "lemon")


def _mark(number: int, x: float, y: float, look: Look) -> Group:
    """Draw a set's mark: a shape for those who cannot read yet, and a number for those who can."""
    shapes = get_args(Mark)
    shape = outlines.mark(shapes[(number - 1) % len(shapes)], x - 1.9, y, 1.25)
    colour = "chocolate" if look.ink == "black" else _COLOURS[(number - 1) % len(_COLOURS)]
    return Group(
        [
            look.outlined(outlines.box(x - 4, y - 1.8, 8, 3.6, 1.8), "white", 0.2),
            look.outlined(shape, colour, 0.2),
            look.pen(3, "display", "centre").line(str(number), x + 1.4, y + 1.05, 3.4),
        ]
    )


def marked(pieces: Sequence[Piece], number: int, look: Look) -> list[Piece]:
    """Return the pieces with a set's mark on each card's front. The backs must stay alike."""
    faces: dict[Face, Face] = {}
    result = []
    for piece in pieces:
        if piece.stock == "card" and piece.front not in faces:
            x, y = piece.mark_at or (piece.size[0] - 7, piece.size[1] - 3.5)
            mark = _mark(number, x, y, look)
            faces[piece.front] = replace(piece.front, art=Group([piece.front.art, mark]))
        result.append(replace(piece, set=number, front=faces.get(piece.front, piece.front)))
    return result
