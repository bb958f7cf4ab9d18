"""A game's rules on the two sides of a few cards, for an edition that is all cards."""

from collections.abc import Callable, Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Node, put
from cardgen.draw.small_print import smallest_type
from cardgen.errors import Fix, InputError
from cardgen.pieces.leaflet import Illustration, Leaflet, filled
from cardgen.pieces.piece import Face, Piece, Size

WIDTH = 63.5  # they are written for a poker card, and then scaled
_INSET, _FOOT, _TYPE = 5.6, 8.6, 3.2
_LEAST_TYPE = 1.51  # mm as printed: about 4 pt, and just above what the proof allows
Writer = Callable[[Leaflet], None]


class _Side(Leaflet):
    """One side of a rule card, which is printed at `card_scale`."""

    def __init__(self, look: Look, size: float, accent: str, card_scale: float) -> None:
        super().__init__(look, size, accent, _INSET, _INSET, WIDTH - 2 * _INSET)
        self._card_scale = card_scale

    def show(self, figure: Illustration) -> None:
        """Add a figure, unless its labels would be too small. The text then gets its room."""
        labels = smallest_type(figure.art, self.look.theme.title)
        if labels * self.scale_of(figure) * self._card_scale >= _LEAST_TYPE:
            super().show(figure)


def rule_cards(
    sides: Sequence[Writer], size: Size, look: Look, accent: str, colour: str
) -> list[Piece]:
    """Write each side of the rules, two to a card, in the largest type that fits it."""
    scale, faces = size[0] / WIDTH, []
    height = size[1] / scale
    for number, write in enumerate(sides, 1):

        def written(type_size: float, write: Writer = write) -> Leaflet:
            page = _Side(look, type_size, accent, scale)
            write(page)
            return page

        paper = outlines.box(3.4, 3.4, WIDTH - 6.8, height - 6.8, 3)
        caption = f"{look.say('print.rules')} {number}/{len(sides)}"
        nodes: list[Node] = [
            look.outlined(paper, "cream" if look.ink == "colour" else "white", 0.35),
            *filled(written, _TYPE, height - _FOOT).nodes,
            look.pen(2.5, "display", "centre").line(caption, WIDTH / 2, height - 5, 40),
        ]
        art = put(nodes, 0, 0, scale)
        if smallest_type(art, look.theme.title) < _LEAST_TYPE:
            cause = "The rules would be too small to read on these cards."
            fix = Fix("Use a larger or taller {card_size}, or {edition}.", edition="full")
            raise InputError(cause, "card_size", fix)
        faces.append(Face(art, look.ground(colour)))
    return [
        Piece(f"rules-{n}", "rules", look.say("print.rules"), size, front, back, back_needed=True)
        for n, (front, back) in enumerate(zip(faces[::2], faces[1::2], strict=True), 1)
    ]
