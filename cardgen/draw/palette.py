"""A theme's colours, as one kind of ink prints them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from cardgen.draw.scene import BLACK, WHITE
from cardgen.resources import template
from cardgen.settings import Ink

LOW_INK, LOW_DARK = 0.34, 0.8  # the strength of the colours, and of the outlines, in low ink


@lru_cache(maxsize=1024)
def mix(colour: str, other: str, share: float) -> str:
    """Return the colour that is `share` of the way from one colour to the other."""
    parts = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in parts).hex()


def lightness(colour: str) -> float:
    """Return how light a colour looks, from 0 for black to 1 for white."""
    red, green, blue = bytes.fromhex(colour[1:])
    return (0.3 * red + 0.59 * green + 0.11 * blue) / 255


@dataclass(frozen=True)
class Palette:
    """The named colours in one ink. `own` are those that the theme changes."""

    ink: Ink
    own: tuple[tuple[str, str], ...]

    @cached_property
    def _full(self) -> dict[str, str]:
        return {"white": WHITE, **template("palette.toml"), **dict(self.own)}

    @cached_property
    def dark(self) -> str:
        """The colour of outlines and of text."""
        strength = LOW_DARK if self.ink == "low" else 1
        return BLACK if self.ink == "black" else mix(WHITE, self._full["chocolate"], strength)

    def colour(self, name: str) -> str:
        """Return a palette name or #rrggbb, as this ink prints it."""
        if name == "chocolate":
            return self.dark
        full = self._full.get(name, name if name.startswith("#") else WHITE)
        return mix(WHITE, full, {"colour": 1, "low": LOW_INK, "black": 0}[self.ink])
