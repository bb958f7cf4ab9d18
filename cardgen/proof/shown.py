"""What a page or a piece shows. The ink proof finds all of it on the page."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.model.printed import Listing
from cardgen.model.record import Entry, Record
from cardgen.proof.raster import frame


class Spot(NamedTuple):
    """A picture's name or a line's text, its middle, and its longer side or its em."""

    name: str
    x: float
    y: float
    size: float


def _squeezed(text: str) -> str:
    """Return a text without its spaces."""
    return "".join(text.split())


@dataclass(frozen=True)
class Shown:
    """In the order of drawing."""

    pictures: Sequence[Spot] = ()
    lines: Sequence[Spot] = ()

    @property
    def names(self) -> list[str]:
        return [picture.name for picture in self.pictures]

    @property
    def text(self) -> str:
        return " ".join(line.name for line in self.lines)

    def reads(self, words: str) -> bool:
        """Whether its text is exactly these words, symbols included, however they are spaced."""
        return _squeezed(self.text) == _squeezed(words)

    def says(self, words: str) -> bool:
        """Whether its text has these words, and not as part of a longer word or number."""
        letters = r"\s*".join(map(re.escape, _squeezed(words)))
        before = r"(?<!\w)(?<!\d[.,])" if re.match(r"\w", words) else ""
        after = r"(?!\w|[.,]\d)" if re.search(r"\w$", words) else ""
        return bool(re.search(before + letters + after, self.text))

    def within(self, box: Sequence[float]) -> "Shown":
        """Return what has its middle inside that box."""
        x, y, width, height = box
        return self._those(lambda spot: x <= spot.x <= x + width and y <= spot.y <= y + height)

    def around(self, x: float, y: float, radius: float) -> "Shown":
        """Return what has its middle inside that circle."""
        return self._those(lambda spot: (spot.x - x) ** 2 + (spot.y - y) ** 2 <= radius**2)

    def _those(self, wanted: Callable[[Spot], bool]) -> "Shown":
        """Return the pictures and lines that pass the test."""
        return Shown([*filter(wanted, self.pictures)], [*filter(wanted, self.lines)])

    def on(self, entry: Entry, back: bool = False) -> "Shown":
        """Return the part of a page that a piece's side covers, measured on the upright piece."""
        if not (place := entry.back if back else entry.front):
            return Shown()
        origin, along = frame(place, entry.size)

        def moved(spot: Spot) -> Spot:
            at = (complex(spot.x, spot.y) - origin) / along
            return Spot(spot.name, at.real, at.imag, spot.size)

        part = self.within((place.x, place.y, *entry.size[:: -1 if place.turn % 180 else 1]))
        return Shown([*map(moved, part.pictures)], [*map(moved, part.lines)])


def of_listing(listing: Listing, names: Sequence[str]) -> Shown:
    """Return what a page's listing shows. `names` are those of the record's pictures, in order."""
    pictures = [Spot(names[art.source], art.x, art.y, art.size) for art in listing.art]
    middles = ((line, line.middle) for line in listing.words)
    return Shown(pictures, [Spot(line.text, at.real, at.imag, line.size) for line, at in middles])


def on_page(record: Record, page: int, key: bool = False) -> Shown | None:
    """Return what a page of the PDF or its key shows, or None for a record of format 1."""
    if not (printed := record.printed):
        return None
    listings = (printed.key_pages if key else printed.pages)[page - 1 : page]
    names = [picture.name for picture in printed.sources(record.theme)]
    return of_listing(listings[0], names) if listings else Shown()


def on_piece(record: Record, entry: Entry, back: bool = False) -> Shown | None:
    """Return what a piece's front or back shows, or None for a record of format 1."""
    page = on_page(record, (entry.back if back and entry.back else entry.front).page)
    return page and page.on(entry, back)
