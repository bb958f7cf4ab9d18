"""The colours and patterns of ropes, in each kind of ink."""

from dataclasses import dataclass, replace

from cardgen.draw.look import Look
from cardgen.draw.palette import lightness, mix
from cardgen.draw.scene import BLACK, WHITE
from cardgen.model.level import Level

COLOURS = (
    *("cherry", "blueberry", "lemon", "leaf", "grape"),
    *("orange", "pink", "cocoa", "mint", "sky"),
)
# Whether the rope is solid in black ink; then its middle line's width, and its dashes, in widths.
_PATTERNS: dict[str, tuple[bool, float, tuple[float, ...]]] = {
    "solid": (True, 0, ()),
    "dotted": (False, 0.2, (0, 0.8)),
    "hollow": (False, 0, ()),
    "dashed": (True, 0.26, (0.5, 0.9)),
    "stitched": (False, 0.14, (1.1, 0.9)),
    "beaded": (True, 0.34, (0, 0.75)),
    "paired": (False, 0.2, (0, 0.45, 0, 1.5)),
    "piped": (True, 0.2, (3, 0.7)),
    "morse": (False, 0.14, (1.2, 0.5, 0, 0.5)),
    "spotted": (True, 0.34, (0, 0.55, 0, 1.7)),
    # So that ten lines to draw on differ too:
    "ticked": (False, 0.14, (0.45, 0.95)),
    "sparse": (False, 0.24, (0, 2.6)),
    "tacked": (False, 0.14, (2.7, 1.1)),
    "grainy": (False, 0.2, (0, 0.5)),
    "threaded": (False, 0.14, (6.5, 0.6)),
}


@dataclass(frozen=True)
class RopeStyle:
    """The colours and the pattern of a rope."""

    edge: str
    core: str
    shine: str | None = None
    shine_width: float = 0.2  # in line widths, as are the dashes
    dashes: tuple[float, ...] = ()
    twist: str | None = None  # of the candy stripes
    shadow: str | None = None  # where it passes under another rope; without one, there is a gap
    biscuit: str = WHITE  # of the covers, and of the portals' marks
    gloss: str | None = None  # of the highlight along a striped rope


def black_rope(style: str) -> RopeStyle:
    """Return the black-ink style of that name, such as "hollow" or "solid"."""
    solid, thick, dashes = _PATTERNS[style]
    core, other = (BLACK, WHITE) if solid else (WHITE, BLACK)
    return RopeStyle(
        BLACK, core, other if thick else None, thick, dashes, shadow=None if solid else core
    )


def coloured_rope(colour: str, look: Look) -> RopeStyle:
    """Return the style of a rope of that colour, with a paler twist."""
    full, biscuit = look.colour(colour), look.colour("biscuit")
    if full == WHITE:  # white has no lighter stripe, so the rope is shaded instead
        stripe, shadow = mix(WHITE, biscuit, 0.3), mix(biscuit, WHITE, 0.35)
        return RopeStyle(look.dark, WHITE, twist=stripe, shadow=shadow, biscuit=biscuit)
    if lightness(full) < 0.25:  # the outline must show, or the rope would be a black cable
        full = mix(full, WHITE, 0.3)
    pale = mix(full, WHITE, 0.25 if lightness(full) < 0.7 else 0.35)
    return RopeStyle(look.dark, full, twist=pale, biscuit=biscuit)


def hollow_rope(look: Look) -> RopeStyle:
    """Return a white rope: for a crayon to run inside, or for a line that is not being shown."""
    return black_rope("hollow") if look.ink == "black" else coloured_rope("white", look)


def lit_rope(look: Look) -> RopeStyle:
    """Return the style of the one line that is being shown."""
    return black_rope("solid") if look.ink == "black" else coloured_rope("orange", look)


def rainbow_rope(number: int, look: Look, to_draw_on: bool = False) -> RopeStyle:
    """Return the nth rainbow style. Its pattern tells it apart where its colour does not."""
    number %= len(COLOURS)
    patterns = [name for name, (solid, *_) in _PATTERNS.items() if not (solid and to_draw_on)]
    plain = black_rope(patterns[number % len(patterns)])
    if look.ink == "black":
        return RopeStyle(plain.edge, plain.core, plain.shine, plain.shine_width, plain.dashes)
    full = look.colour(COLOURS[number])
    shine = plain.shine and (WHITE if lightness(full) < 0.7 else look.dark)
    return RopeStyle(
        look.dark,
        full,
        shine,
        1.2 * plain.shine_width,
        plain.dashes,
        biscuit=look.colour("biscuit"),
    )


def rope_for(level: Level, look: Look) -> RopeStyle:
    """Return the style of a level's ropes in this ink."""
    if level.contrast and look.ink == "colour":
        flat, ground = look.colour(level.colour), look.colour(level.ground)
        return RopeStyle(flat, flat, biscuit=max(flat, ground, key=lightness))
    if level.contrast:
        return black_rope("solid")
    if look.ink == "black":
        return black_rope(level.black)
    return candy_rope(level.colour, look)


def candy_rope(colour: str, look: Look) -> RopeStyle:
    """Return a glossy, striped rope of that colour. A white one is a candy cane."""
    rope = coloured_rope(colour, look)
    if rope.core == WHITE:  # a candy cane
        rope = replace(rope, twist=look.colour("pink"), shadow=look.colour("blush_shade"))
    if look.ink != "colour":
        return rope
    if rope.core == WHITE:
        stripe = mix(_richer(look.colour("pink")), WHITE, 0.3)
        return replace(rope, edge=_deep(stripe, look), twist=stripe)
    stripe = mix(rope.core, WHITE, 0.24 if lightness(rope.core) < 0.7 else 0.6)
    return replace(rope, edge=_deep(rope.core, look), twist=stripe, gloss=WHITE)


def _richer(colour: str) -> str:
    """Return a deeper, fuller shade of a colour."""
    return "#" + bytes(round(255 * (n / 255) ** 2.2) for n in bytes.fromhex(colour[1:])).hex()


def _deep(colour: str, look: Look) -> str:
    """Return an outline colour of the rope's own hue, so that all its width reads as candy."""
    rich = _richer(colour)
    return mix(mix(BLACK, rich, min(1, 0.19 / max(lightness(rich), 0.01))), look.dark, 0.25)


def scene_rope(colour: str, pattern: str, look: Look) -> RopeStyle:
    """Return a rope that is something, such as a hose. Black ink leaves it hollow for a crayon."""
    if look.ink == "black" or colour == "white":
        return hollow_rope(look)
    rope = coloured_rope(colour, look)
    if pattern == "twisted":
        return replace(rope, twist=mix(rope.core, WHITE, 0.6))
    _, thick, dashes = _PATTERNS.get(pattern, (False, 0.26, ()))
    shine = WHITE if dashes else mix(rope.core, WHITE, 0.45)
    return replace(rope, twist=None, shine=shine, shine_width=thick, dashes=dashes)
