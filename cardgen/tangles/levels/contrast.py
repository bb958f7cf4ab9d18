"""How far a level's lines stand out from their ground, as WCAG measures it."""

from cardgen.model.level import Level
from cardgen.resources import template

HIGH = 7
USUAL = {"colour": "chocolate", "ground": "white"}  # they stand out enough


def _light(colour: str) -> float:
    """Return a colour's relative luminance, with the flare that the ratio adds."""
    colour = {"white": "#ffffff", **template("palette.toml")}.get(colour, colour)
    shares = (part / 255 for part in bytes.fromhex(colour[1:]))
    linear = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
    return 0.05 + float(sum(a * b for a, b in zip(linear, (0.2126, 0.7152, 0.0722), strict=True)))


def ratio(level: Level) -> float:
    """Return the contrast between a level's lines and its ground, from 1 to 21."""
    darker, lighter = sorted(map(_light, (level.colour, level.ground)))
    return lighter / darker


def is_light_on_dark(level: Level) -> bool:
    """Whether a level's lines are so much lighter than its ground that the
    ground must stay dark.
    """
    return not level.rainbow and _light(level.colour) / _light(level.ground) >= HIGH
