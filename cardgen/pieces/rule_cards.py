"""A game's rules on the two sides of a few cards, for an edition that is all cards."""

from collections.abc import Callable, Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Node, put
from cardgen.pieces.leaflet import Leaflet, filled
from cardgen.pieces.piece import Face, Piece, Size

WIDTH = 63.5  # they are written for a poker card, and then scaled
_INSET, _FOOT, _TYPE = 5.6, 8.6, 3.2
Writer = Callable[[Leaflet], None]


def rule_cards(
    sides: Sequence[Writer], size: Size, look: Look, accent: str, colour: str
) -> list[Piece]:
    """Write each side of the rules, two to a card, in the largest type that fits it."""
    scale, faces = size[0] / WIDTH, []
    height = size[1] / scale
    for number, write in enumerate(sides, 1):

        def written(type_size: float, write: Writer = write) -> Leaflet:
            page = Leaflet(look, type_size, accent, _INSET, _INSET, WIDTH - 2 * _INSET)
            write(page)
            return page

        paper = outlines.box(3.4, 3.4, WIDTH - 6.8, height - 6.8, 3)
        caption = f"{look.say('print.rules')} {number}/{len(sides)}"
        nodes: list[Node] = [
            look.outlined(paper, "cream" if look.ink == "colour" else "white", 0.35),
            *filled(written, _TYPE, height - _FOOT).nodes,
            look.pen(2.5, "display", "centre").line(caption, WIDTH / 2, height - 5, 40),
        ]
        faces.append(Face(put(nodes, 0, 0, scale), look.ground(colour)))
    return [
        Piece(f"rules-{n}", "rules", look.say("print.rules"), size, front, back, back_needed=True)
        for n, (front, back) in enumerate(zip(faces[::2], faces[1::2], strict=True), 1)
    ]
