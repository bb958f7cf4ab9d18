"""The front of a licorice card."""

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Shape
from cardgen.licorice.ropes import Rope, black_rope, coloured_rope, rope_for, ropes
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.piece import Face, Size

FOOTER_BASELINE = 3.7  # from the bottom edge: inside the shops' safe zone, below the lines


def footer(text: str, size: Size, look: Look) -> Group:
    return look.pen(1.9, align="centre").line(
        text, size[0] / 2, size[1] - FOOTER_BASELINE, size[0] - 22
    )


def tangle(card: Card, rope: Rope, look: Look, lit: str | None = None) -> Group:
    """The lines and desserts. With `lit`, the line from that dessert stands out."""
    special = {}
    if lit:
        black = look.ink == "black"
        rope = black_rope("hollow") if black else coloured_rope("white", look)
        bright = black_rope("solid") if black else coloured_rope("orange", look)
        special = {n: bright for n, line in enumerate(card.lines) if lit in line.ends}
    discs = (look.disc(disc.name, disc.x, disc.y, disc.r) for disc in card.desserts)
    return Group([ropes(card, rope, special), *discs])


def front(card: Card, level: Level, look: Look, seed: int, lit: str | None = None) -> Face:
    art = tangle(card, rope_for(level, look), look, lit)
    label = footer(f"{card.id} · {seed}", card.size, look)
    return Face(Group([art, label]), look.ground(level.ground))


def small(
    card: Card, level: Level, look: Look, seed: int, scale: float, lit: str | None = None
) -> Group:
    """A picture of the card, with an edge that looks right when it is drawn at `scale`."""
    edge, face = outlines.box(0, 0, *card.size, 3), front(card, level, look, seed, lit)
    return Group([Shape(edge, face.ground), face.art, Shape(edge, None, look.dark, 0.35 / scale)])
