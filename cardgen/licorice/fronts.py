"""The front of a licorice card."""

from itertools import cycle

from cardgen.draw import outlines
from cardgen.draw.look import Look, mix
from cardgen.draw.scene import WHITE, Group, Node, Shape
from cardgen.licorice import graph, styles
from cardgen.licorice.ropes import cast_shadow, ropes
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.parts import DESSERT_COLOURS
from cardgen.pieces.piece import Face
from cardgen.pieces.wrapper import cloth, footer, stripes

RING, IN_RING = 0.86, 0.85  # shares of a disc: the white inside its ring, and the picture's reach
_DEEPER = {
    "sky": "blueberry",
    "cream": "biscuit_shade",
    "mint": "leaf",
    "blush": "pink",
    "white": "sky",
}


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


def desserts(card: Card, look: Look, rings: bool = False) -> list[Node]:
    """With `rings`, each drawn picture lies in a ring of its token's colour.

    Photos and words need the whole of their disc.
    """
    colours = dict(zip(look.pictures, cycle(DESSERT_COLOURS)))
    nodes: list[Node] = []
    for disc in card.desserts:
        picture, (x, y, radius) = look.pictures[disc.name], (disc.x, disc.y, disc.r)
        if rings and picture.kind == "svg" and look.ink != "black":
            rim = max(0.3, 0.04 * radius)
            nodes += [
                look.outlined(outlines.circle(x, y, radius - rim / 2), colours[disc.name], rim),
                Shape(outlines.circle(x, y, RING * radius), WHITE),
                look.art(picture, x, y, IN_RING * radius / picture.reach),
            ]
        else:
            nodes.append(look.disc(picture, x, y, radius))
    return nodes


def front(card: Card, level: Level, look: Look, seed: int, lit: str | None = None) -> Face:
    under = look.ground(level.ground) if lit else ground(level, look)
    art = one_lit(card, lit, look, under) if lit else lines(card, level, look)
    label = footer(f"{card.id} · {seed}", card.size, look, under)
    # Beside a rainbow's lines, a ring would seem to say which line is its own.
    discs = desserts(card, look, rings=not (level.rainbow or level.contrast))
    if look.ink != "colour" or level.contrast:
        return Face(Group([art, *discs, label]), under)
    tint = look.colour(_DEEPER.get(level.ground, level.ground))
    table = [cloth(card.size, under, tint), cast_shadow(card, mix(under, tint, 0.42))]
    border = look.colour(level.back or (level.colour if level.colour != "white" else tint))
    return Face(Group([*table, art, *discs, label]), under, stripes(card.size, border))


def small(
    card: Card, level: Level, look: Look, seed: int, scale: float, lit: str | None = None
) -> Group:
    """A picture of the card, with an edge that looks right when it is drawn at `scale`."""
    edge, face = outlines.box(0, 0, *card.size, 3), front(card, level, look, seed, lit)
    paper = Group([face.backdrop(0, 0, *card.size)], clip=edge)
    return Group([paper, face.art, Shape(edge, None, look.dark, 0.35 / scale)])
