"""What a record says is printed on each page: every line of words, and every picture that matters.

Places are millimetres on the page, and turns are clockwise degrees.
"""

from cmath import rect
from math import radians
from typing import Annotated

from msgspec import Meta

from cardgen.model.base import Coordinate, Count, Value
from cardgen.model.theme import Picture, Theme

IMAGE_CELL = 2.0  # the side of one pixel of a page's small image

Grey = Annotated[int, Meta(ge=0, le=255)]
Ems = Annotated[float, Meta(ge=-5000, le=5000)]
Extent = Annotated[float, Meta(ge=0, le=1000)]
Text = Annotated[str, Meta(max_length=5000)]


class Art(Value, frozen=True, array_like=True):
    """A picture, placed by the centre and the longer side of the box round its ink."""

    source: Count  # in `Printed.sources`
    x: Coordinate
    y: Coordinate
    size: Extent
    turn: Coordinate
    mirrored: bool = False


class Stretch(Value, frozen=True, array_like=True):
    """Letters of one font and direction. Lengths are ems along their line."""

    text: Text
    font: Count  # in `Printed.fonts`
    first: Ems  # where its first glyph starts
    last: Ems
    bold: Annotated[float, Meta(ge=0, le=1)]  # how much a stroke thickens it
    # In a logo: how far below the baseline it starts, and its scale and turn about that point.
    pose: tuple[Ems, Annotated[float, Meta(ge=0.5, le=1)], Coordinate] | None = None


class Words(Value, frozen=True, array_like=True):
    """One line as it was typed, placed by the left end of its baseline. `size` is the em."""

    text: Text
    x: Coordinate
    y: Coordinate
    size: Extent
    turn: Coordinate
    width: Ems
    grey: Grey
    stretches: tuple[Stretch, ...]
    outline: Grey | None = None
    emoji: tuple[Art, ...] = ()

    @property
    def middle(self) -> complex:
        centre = complex(self.width / 2, -0.35) if self.width else 0
        return complex(self.x, self.y) + centre * rect(self.size, radians(self.turn))


class Listing(Value, frozen=True):
    """One page."""

    words: tuple[Words, ...] = ()
    art: tuple[Art, ...] = ()
    image: bytes = b""  # a small PNG of all of it, if it is printed whole and not cut into pieces


class Printed(Value, frozen=True):
    """The listing of every page, and the fonts and pictures that those refer to."""

    pages: tuple[Listing, ...]
    key_pages: tuple[Listing, ...] = ()
    fonts: tuple[bytes, ...] = ()  # cut down to the letters that are used
    pictures: tuple[Picture, ...] = ()  # those that are not in the theme, such as emoji

    def sources(self, theme: Theme) -> tuple[Picture, ...]:
        """Return the pictures that an `Art.source` counts through."""
        return *theme.pictures, *theme.monsters, theme.back, *self.pictures

    def check(self, theme: Theme, pages: int, key_pages: int) -> None:
        """Raise ValueError unless this lists so many pages, and only fonts and pictures that it
        has.
        """
        if (len(self.pages), len(self.key_pages)) != (pages, key_pages):
            raise ValueError("it does not list what is on each page")
        sources = len(self.sources(theme))
        for page in (*self.pages, *self.key_pages):
            if any(part.font >= len(self.fonts) for line in page.words for part in line.stretches):
                raise ValueError("a line of words names a font that is not there")
            emoji = (art for line in page.words for art in line.emoji)
            if any(art.source >= sources for art in (*page.art, *emoji)):
                raise ValueError("a page lists a picture that is not there")
