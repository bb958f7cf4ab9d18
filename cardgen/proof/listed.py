"""Find in a page's ink all the words and pictures that the record lists for it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardgen.model.base import Size
from cardgen.model.printed import Listing, Words
from cardgen.model.record import Record
from cardgen.model.theme import Picture, Theme
from cardgen.proof import drawn_questions, whole_page
from cardgen.proof.lettering import Letters, set_as_typed
from cardgen.proof.likeness import Likeness
from cardgen.proof.originals import Original
from cardgen.proof.raster import Raster
from cardgen.settings import Ink

LEAST_SIZE = 1.5  # mm in an em, about 4 pt


@dataclass(frozen=True)
class Originals:
    """What the ink is held against: the part of a record that every page needs."""

    theme: Theme
    ink: Ink
    pictures: Sequence[Picture]
    fonts: Sequence[bytes]
    typed: Sequence[str]  # the user's own title and names, which are as long as the user likes
    ready: Sequence[Original]  # pictures that have been drawn already

    @classmethod
    def of(cls, record: Record, ready: Sequence[Original]) -> "Originals | None":
        """Gather a record's pictures and fonts, or return None if it lists nothing as printed."""
        if not (printed := record.printed):
            return None
        theme, sheets = record.theme, record.worksheets.sheets if record.worksheets else ()
        typed = [theme.title, *(level.name for level in record.levels)]
        typed += [picture.label for picture in theme.pictures if theme.own_pictures]
        typed += [form.picture.label for form in theme.forms]
        typed += [picture.label for picture in theme.monsters]
        typed += [sheet.name for sheet in sheets]
        typed += [str(record.seed)] if record.seed > 99_999 else []
        plain = [*{_spaced(text) for text in typed if text.strip()}]
        return cls(theme, record.setup.ink, printed.sources(theme), printed.fonts, plain, ready)

    def may_be_small(self, line: Words) -> bool:
        """Whether this line may be in tiny type: it is the user's own words, or font."""
        text = _spaced(line.text)
        return bool(self.theme.font) or any(text in own or own in text for own in self.typed)


def _spaced(text: str) -> str:
    """Return a text with a space wherever a line may break, so that only whole words match."""
    parts = re.findall("[\u3040-\u9fff]|[^\u3040-\u9fff ,-]+", text.casefold())
    return f" {' '.join(parts)} "


def faults(
    raster: Raster, listing: Listing, size: Size, originals: Originals
) -> Iterator[tuple[complex, str]]:
    """Yield what is wrong with a page's listed words and pictures, each with its place."""
    theme, pictures = originals.theme, originals.pictures
    if listing.image:
        yield from whole_page.faults(raster, listing.image, size)
    letters = Letters(raster, originals.fonts, listing.words, cursive=bool(theme.font))
    for line in listing.words:
        quoted = f"'{line.text[:60]}'"
        if not set_as_typed(line, [pictures[art.source].emoji for art in line.emoji]):
            yield line.middle, f"the words {quoted} are printed with other letters"
        elif line.size < LEAST_SIZE and not originals.may_be_small(line):
            yield line.middle, f"the words {quoted} are under {LEAST_SIZE} mm high"
        elif not letters.are_inked(line):
            yield line.middle, f"the words {quoted} are covered, cut off or not as they should be"
    likeness = Likeness(raster, theme, pictures, originals.ink, originals.ready)
    for art in (*listing.art, *(art for line in listing.words for art in line.emoji)):
        at, picture = complex(art.x, art.y), pictures[art.source]
        if picture.kind == "word":
            said = "".join(w.text for w in listing.words if abs(w.middle - at) <= art.size / 2)
            if "".join(said.split()) != "".join(picture.label.split()):
                yield at, f"the word '{picture.label}' is printed as '{said}'"
        elif cause := drawn_questions.fault(raster, art, picture) or likeness.fault(art):
            yield at, cause
    yield from ((-1, cause) for cause in likeness.twins())
