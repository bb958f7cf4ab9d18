"""The front of a licorice card."""

from dataclasses import replace
from itertools import cycle

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import mix
from cardgen.draw.scene import WHITE, Group, Node, Shape, put
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.parts import DESSERT_COLOURS
from cardgen.pieces.piece import Face
from cardgen.pieces.wrapper import footers, iced, tray
from cardgen.tangles import graph, styles, table
from cardgen.tangles.ropes import cast_shadow, ropes
from cardgen.tangles.styles import RopeStyle

RING, IN_RING = 0.86, 0.85  # shares of a disc: the white inside its ring, and the picture's reach
_SPRINKLES = ("pink", "white", "lemon", "mint_shade")
_ICED = {"cherry": "pink", "blueberry": "#6abcf0"}  # merely paled, these would be dull
_CASES = {"sky": "#4fb4ff"}  # on a ground of their own colour
_DEEPER = {
    "sky": "blueberry",
    "cream": "biscuit_shade",
    "mint": "leaf",
    "blush": "pink",
    "white": "sky",
}


def ground(level: Level, look: Look) -> str:
    """Return the colour behind a level's lines."""
    return look.colour(level.ground) if _in_full(level, look) else look.ground(level.ground)


def _in_full(level: Level, look: Look) -> bool:
    """Whether the level's ground is printed at full strength, and not pale."""
    return level.contrast and look.ink == "colour"


def lines(
    card: Card, level: Level, look: Look, on_sheet: RopeStyle | None = None, under: str = ""
) -> Group:
    """Draw a card's lines without its desserts.

    `on_sheet` is the style of lines that take a crayon, unless a help for low vision forbids it.
    `under` is the colour that they lie on, if not the level's own ground.
    """
    rope = on_sheet if on_sheet and not level.contrast else styles.rope_for(level, look)
    parts = enumerate(graph.families(card)) if level.rainbow else ()
    special = {index: styles.rainbow_rope(part, look, bool(on_sheet)) for index, part in parts}
    return ropes(card, rope, special, under or ground(level, look))


def one_lit(card: Card, dessert: str, look: Look, under: str, level: Level | None = None) -> Group:
    """Draw a card's lines with the route from one dessert lit.

    With a `level`, it is lit in a strong colour.
    """
    lit, rest = styles.lit_rope(look), styles.hollow_rope(look)
    if level and look.ink == "colour" and not level.contrast:
        lit, rest = (
            replace(styles.coloured_rope("cherry", look), twist=None),
            replace(rest, twist=None),
        )
    return ropes(card, rest, dict.fromkeys(graph.ropes_along(card, dessert), lit), under)


def solved(card: Card, look: Look, under: str) -> Group:
    """Draw each route in a colour and pattern of its own. Dead ends and decoys stay pale."""
    special = {
        index: styles.rainbow_rope(number, look)
        for number, line in enumerate(card.lines)
        for index in graph.ropes_along(card, line.ends[0])
    }
    return ropes(card, styles.hollow_rope(look), special, under)


def desserts(card: Card, look: Look, rings: bool = False) -> list[Node]:
    """Draw a card's discs. With `rings`, each drawing lies in a ring of its token's colour.

    Photos and words need the whole of their disc.
    """
    colours = dict(zip(look.pictures, cycle(DESSERT_COLOURS)))
    nodes: list[Node] = []
    for disc in card.discs:
        picture, (x, y, radius) = look.forms[disc.shows or disc.name], (disc.x, disc.y, disc.r)
        if rings and picture.kind == "svg" and look.ink != "black":
            rim = max(0.3, 0.04 * radius)
            plate = outlines.circle(x, y, radius - rim / 2)
            if look.ink == "colour":  # its paper case is the ring
                nodes.append(look.outlined(plate, "white", rim))
            else:
                nodes.append(look.outlined(plate, colours[disc.name], rim))
                nodes.append(Shape(outlines.circle(x, y, RING * radius), WHITE))
            reach = 0.9 if look.ink == "colour" else IN_RING
            nodes.append(look.art(picture, x, y, reach * radius / picture.reach))
        else:
            nodes.append(look.disc(picture, x, y, radius))
    return nodes


def _icing(colour: str, look: Look) -> str:
    """Return the pale colour of a card's iced border."""
    own = colour in look.theme.colours
    return table.pale(look.colour(colour if own else _ICED.get(colour, colour)))


def front(card: Card, level: Level, look: Look, seed: int, lit: str | None = None) -> Face:
    """Draw a card's whole front. With `lit`, the line from that dessert stands out."""
    under = look.ground(level.ground) if lit else ground(level, look)
    art = one_lit(card, lit, look, under, level) if lit else lines(card, level, look)
    # Beside a rainbow's lines, a ring or a sprinkle would seem to say which line is its own.
    decorated = not (level.rainbow or level.contrast)
    rings = decorated and not look.theme.forms  # a ring's colour would give the answer away
    discs, name = desserts(card, look, rings), f"{card.id} · {seed}"
    if look.ink != "colour" or level.contrast:
        return Face(Group([art, *discs, *footers([name], card.size, look, under)]), under)
    tint = _DEEPER.get(level.ground, level.ground)
    border = level.back or (level.colour if level.colour != "white" else tint)
    shadow, icing = mix(under, look.colour(tint), 0.36), _icing(border, look)
    # A case in the ground's own colour would not show.
    colours = (
        _CASES.get(c, _DEEPER.get(c, c)) if c == level.ground else c for c in DESSERT_COLOURS
    )
    cases = dict(zip(look.pictures, cycle(colours if rings else ("white",))))
    is_iced = look.theme.is_sweet and not lit
    beneath: list[Node] = [
        tray(card.size, under),
        *([table.drips(card, icing, shadow)] if is_iced else ()),
        *(table.sprinkles(card, [*map(look.colour, _SPRINKLES)]) if is_iced and decorated else ()),
        # Where one rope bares the ground beside another, a shadow would be chopped.
        *([cast_shadow(card, shadow)] if styles.rope_for(level, look).shadow and decorated else ()),
        *(
            put(table.paper_case(disc.r, look.colour(cases[disc.name]), shadow), disc.x, disc.y)
            for disc in card.discs
        ),
    ]
    (label,) = footers([name], card.size, look, under, fancy=True)
    return Face(Group([*beneath, art, *discs, label]), under, iced(card.size, icing))


def small(
    card: Card, level: Level, look: Look, seed: int, scale: float, lit: str | None = None
) -> Group:
    """Draw a picture of the card, with an edge that looks right when it is drawn at `scale`."""
    edge, face = outlines.box(0, 0, *card.size, 3), front(card, level, look, seed, lit)
    paper = Group([face.backdrop(0, 0, *card.size)], clip=edge)
    return Group([paper, face.art, Shape(edge, None, look.dark, 0.35 / scale)])
