"""The front of a licorice card."""

from dataclasses import replace

from cardgen.draw import outlines
from cardgen.draw.look import Look, lightness
from cardgen.draw.scene import WHITE, Group, Node, Shape
from cardgen.licorice import graph, styles
from cardgen.licorice.ropes import ropes
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.piece import Face, Size

FOOTER_BASELINE = 3.7  # from the bottom edge: inside the shops' safe zone, below the lines


def footer(text: str, size: Size, look: Look, ground: str = WHITE) -> Group:
    pen = look.pen(1.9, align="centre")
    pen = replace(pen, colour=WHITE) if lightness(ground) < 0.45 else pen
    return pen.line(text, size[0] / 2, size[1] - FOOTER_BASELINE, size[0] - 22)


def ground(level: Level, look: Look) -> str:
    return look.colour(level.ground) if _in_full(level, look) else look.ground(level.ground)


def _in_full(level: Level, look: Look) -> bool:
    return level.contrast and look.ink == "colour"


def lines(
    card: Card, level: Level, look: Look, hollow: bool = False, under: str | None = None
) -> Group:
    """All but the desserts. `hollow` lines take a crayon, but a level's helps come first.

    `under` is the colour that they lie on, if not the level's own ground.
    """
    plain = hollow and not level.contrast
    rope = styles.hollow_rope(look) if plain else styles.rope_for(level, look)
    parts = enumerate(graph.families(card)) if level.rainbow else ()
    special = {index: styles.rainbow_rope(part, look) for index, part in parts}
    return ropes(card, rope, special, under or ground(level, look))


def one_lit(card: Card, dessert: str, look: Look, under: str) -> Group:
    """The route from that dessert stands out."""
    special = dict.fromkeys(graph.ropes_along(card, dessert), styles.lit_rope(look))
    return ropes(card, styles.hollow_rope(look), special, under)


def solved(card: Card, look: Look, under: str) -> Group:
    """Each route has a colour and pattern of its own. Dead ends and decoys stay pale."""
    special = {
        index: styles.rainbow_rope(number, look)
        for number, line in enumerate(card.lines)
        for index in graph.ropes_along(card, line.ends[0])
    }
    return ropes(card, styles.hollow_rope(look), special, under)


def desserts(card: Card, look: Look) -> list[Node]:
    return [look.disc(disc.name, disc.x, disc.y, disc.r) for disc in card.desserts]


def front(card: Card, level: Level, look: Look, seed: int, lit: str | None = None) -> Face:
    under = look.ground(level.ground) if lit else ground(level, look)
    art = one_lit(card, lit, look, under) if lit else lines(card, level, look)
    label = footer(f"{card.id} · {seed}", card.size, look, under)
    return Face(Group([art, *desserts(card, look), label]), under)


def small(
    card: Card, level: Level, look: Look, seed: int, scale: float, lit: str | None = None
) -> Group:
    """A picture of the card, with an edge that looks right when it is drawn at `scale`."""
    edge, face = outlines.box(0, 0, *card.size, 3), front(card, level, look, seed, lit)
    return Group([Shape(edge, face.ground), face.art, Shape(edge, None, look.dark, 0.35 / scale)])
