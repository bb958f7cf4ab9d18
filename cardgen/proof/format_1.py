"""All that reads a record of format 1.

Such a record lists no words or pictures. Its pictures are compared with the small copies that it
carries, and its words are read from the PDF's hidden text.
"""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from msgspec.structs import replace
from PIL import Image

from cardgen.model.card import Disc
from cardgen.model.record import Entry, Place, Record
from cardgen.model.worksheet import Box, CodeBox, SheetQuestions, Worksheet
from cardgen.proof.key import PAGE, discs_of
from cardgen.proof.pictures import WINDOW_PIXELS, Pixels, References
from cardgen.proof.raster import FINE, POINTS, Raster, from_png, open_pdf
from cardgen.proof.report import Problem
from cardgen.proof.worksheets import RecordedSheet, proof_of

DISC_PIXELS = (32, 32)
UNLIKE = 42  # of 255, root mean square: not that picture at all
_NOWHERE = (0.0, 0.0, 1.0, 1.0)


def upgraded(record: Record) -> Record:
    """Return the record with all that later formats say of each worksheet."""
    if not (worksheets := record.worksheets):
        return record
    pictures = [picture.name for picture in record.theme.pictures]

    def filled_in(sheet: Worksheet) -> Worksheet:
        own = [entry for entry in record.pieces if entry.pupil == sheet.pupil]
        labels = {
            n: d.name for e in own for d, n in zip(e.discs, e.labels, strict=False) if n != d.name
        }
        if worksheets.kind == "maths":
            labels = dict(zip("ABCDEF", pictures, strict=False))
        ends = tuple((answer.routes[0][0], answer.routes[0][-1]) for answer in sheet.answers)
        return replace(
            sheet,
            kind=worksheets.kind,
            pieces=tuple(entry.id for entry in own),
            pages=max((entry.front.page - sheet.page + 1 for entry in own), default=1),
            listings=tuple(CodeBox(sheet.page, *each, _NOWHERE) for each in labels.items()),
            questions=SheetQuestions(ends) if worksheets.kind == "pairs" else None,
        )

    sheets = tuple(map(filled_in, worksheets.sheets))
    return replace(record, worksheets=replace(worksheets, sheets=sheets))


def ink_faults(record: Record, pdf: bytes, key: bytes | None) -> Iterator[Problem]:
    """Yield each picture that is unlike its small copy, and each word that is not as recorded."""
    copies, sheets = _SmallCopies(record), record.worksheets.sheets if record.worksheets else ()
    for number, page in _pages(pdf):
        fronts = [entry for entry in record.pieces if entry.front.page == number]
        for entry in record.pieces:
            causes = _piece_faults(page, number, entry, record, copies)
            yield from (Problem(entry.id, "ink", cause) for cause in causes)
        for sheet in (sheet for sheet in sheets if sheet.page == number):
            causes = _sheet_faults(page, sheet, fronts, copies)
            yield from (Problem(sheet.code, "ink", cause) for cause in causes)
    for number, page in _pages(key) if key else ():
        for sheet in (sheet for sheet in sheets if sheet.key_page == number):
            yield from _key_faults(page, sheet, record, copies)


class _SmallCopies:
    """The record's small images of its pictures, under keys such as "disc/cookie"."""

    def __init__(self, record: Record) -> None:
        self._images, self._leeway = record.references, References.of(record).leeway

    def names_in(self, family: str) -> list[str]:
        """Return the names of the record's small images of one family."""
        prefix = f"{family}/"
        return [key.removeprefix(prefix) for key in self._images if key.startswith(prefix)]

    def mistake(
        self, seen: Image.Image, family: str, name: str, among: Sequence[str]
    ) -> str | None:
        """Return what is seen in place of the named picture. Look-alikes pass for each other."""
        known = [other for other in sorted(among) if f"{family}/{other}" in self._images]
        if name not in known:
            return "a picture that the record has no image of"
        copies = (from_png(self._images[f"{family}/{other}"]).resize(seen.size) for other in known)
        errors = np.array([_compared(copy, family) for copy in copies]) - _compared(seen, family)
        distances = np.sqrt((errors**2).mean(1))
        distance = distances[known.index(name)]
        if distance > self._leeway * (1.3 * distances.min() + 2) and distances.min() < UNLIKE:
            return known[int(distances.argmin())]
        return "something else" if distance > self._leeway**0.5 * UNLIKE else None


def _compared(image: Image.Image, family: str) -> Pixels:
    """Return the values that count. The corners round a disc show lines and ground."""
    x, y = np.meshgrid(*(np.linspace(-1, 1, side) for side in image.size))
    values = np.asarray(image, np.float32)
    return (values[np.hypot(x, y) < 0.88] if family.startswith("disc") else values).ravel()


class _Page:
    """One page's pixels and hidden text."""

    def __init__(self, page: Any) -> None:
        self._page = page

    @cached_property
    def raster(self) -> Raster:
        return Raster.of(self._page, FINE)

    @cached_property
    def _text(self) -> Any:
        return self._page.get_textpage()

    def text(self, box: Box | None = None) -> str:
        """Return all the text, or that in a box if there is ink there too: text can be covered."""
        if not box:
            return str(self._text.get_text_range())
        x, y, width, height = (n * POINTS for n in box)
        seen = self.raster.look_at(PAGE, box[2:], box, (int(2 * box[2]) + 1, int(2 * box[3]) + 1))
        if np.asarray(seen.convert("L")).min() > 225:
            return ""
        top = self._page.get_height() - y
        return str(self._text.get_text_bounded(x, top - height, x + width, top))

    def disc(
        self, disc: Disc, place: Place = PAGE, size: tuple[float, float] = (1, 1)
    ) -> Image.Image:
        """Return a disc of the page, or of the piece that has this place and size."""
        box = disc.x - disc.r, disc.y - disc.r, 2 * disc.r, 2 * disc.r
        return self.raster.look_at(place, size, box, DISC_PIXELS)


def _pages(data: bytes) -> Iterator[tuple[int, _Page]]:
    """Yield each page of a PDF with its number."""
    with open_pdf(data) as pdf:
        yield from enumerate(map(_Page, pdf), 1)


def _piece_faults(
    page: _Page, number: int, entry: Entry, record: Record, copies: _SmallCopies
) -> Iterator[str]:
    """Yield each disc or design of the piece that is on this page and shows another picture."""
    if entry.front.page == number and not entry.labels:
        for disc in entry.discs:
            seen = page.disc(disc, entry.front, entry.size)
            if shown := copies.mistake(seen, "disc", disc.name, [d.name for d in entry.discs]):
                yield f"the disc of {disc.name} shows {shown}"
    place = entry.back if entry.kind == "recipe" else entry.front
    if record.product == "cupcake" and place and place.page == number:
        designs = [picture.name for picture in record.theme.pictures]
        for w in entry.windows:
            seen = page.raster.look_at(
                place, entry.size, (w.x, w.y, w.width, w.height), WINDOW_PIXELS
            )
            if shown := copies.mistake(seen, "design", w.name, designs):
                yield f"the picture of {w.name} shows {shown}"


def _loose_disc_faults(
    page: _Page, discs: Sequence[Disc], role: str, copies: _SmallCopies, among: Sequence[str]
) -> Iterator[str]:
    """Yield each wrong picture among the discs of the questions, or of the key."""
    for disc in discs:
        if shown := copies.mistake(page.disc(disc), f"disc/{role}", disc.name, among):
            yield f"the {role} picture of {disc.name} shows {shown}"


def _plain(text: str) -> str:
    """Return the letters and digits, of the scripts that a PDF gives back as they were typed."""
    return "".join(c for c in unicodedata.normalize("NFKD", text) if c.isalnum() and c < "\u0530")


def _reads_as(found: str, wanted: str, whole: bool) -> bool:
    """Whether a PDF's hidden text is the wanted text or, unless `whole`, holds it."""
    # Shaping can leave a glyph without a character, and right-to-left text comes back reordered.
    if re.search("[\ue000-\uf8ff\u0590-\u08ff\ufb1d-\ufefc]", found + wanted):
        return True
    return _plain(wanted) == _plain(found) if whole else _plain(wanted) in _plain(found)


def _name_faults(text: str, sheet: Worksheet, where: str) -> Iterator[str]:
    """Yield a fault if the text lacks the sheet's version code or its pupil's name."""
    if not re.search(rf"(?<!\d){re.escape(sheet.code)}(?!\d)", text):
        yield f"{where} does not have its version code"
    if not _reads_as(text, sheet.name, whole=False):
        yield f"{where} does not have the name {sheet.name}"


def _sheet_faults(
    page: _Page, sheet: Worksheet, entries: Sequence[Entry], copies: _SmallCopies
) -> Iterator[str]:
    """Yield what is wrong on a pupil's first page, which has these entries."""
    yield from _name_faults(page.text(), sheet, f"page {sheet.page}")
    names = [disc.name for entry in entries[:1] for disc in entry.discs]
    yield from _loose_disc_faults(page, sheet.prompts, "prompt", copies, names)
    for entry in entries:
        if entry.design:
            family = f"design/{entry.size[0]}"
            seen = page.raster.look_at(entry.front, entry.size, (0, 0, *entry.size), WINDOW_PIXELS)
            if shown := copies.mistake(seen, family, entry.design, copies.names_in(family)):
                yield f"{entry.id} should show {entry.design}, and shows {shown}"
        for disc, label in zip(entry.discs, entry.labels, strict=False):
            x, y, r = entry.front.x + disc.x, entry.front.y + disc.y, disc.r
            if not _reads_as(page.text((x - 0.8 * r, y - 0.5 * r, 1.6 * r, r)), label, whole=True):
                yield f"the disc of {disc.name} does not say {label}"
            if label != disc.name and not _reads_as(page.text(), label + disc.name, whole=False):
                yield f"its list does not give {label} as {disc.name}"


def _key_faults(
    page: _Page, sheet: Worksheet, record: Record, copies: _SmallCopies
) -> Iterator[Problem]:
    """Yield what is wrong with one sheet's block of the key, beyond its routes."""
    labels = {picture.name: picture.label for picture in record.theme.pictures}
    own: Mapping[str, Entry] = {e.id: e for e in record.pieces if e.id in sheet.pieces}
    proof, recorded = proof_of(sheet.kind), RecordedSheet(sheet, own, labels)
    causes = [*_name_faults(page.text(sheet.key_heading), sheet, "its key")]
    for answer in sheet.answers:
        x, y, width, height = answer.box  # accents may reach in from the next line
        said = page.text((x, y + 0.4, width, max(height - 0.8, 0.1)))
        if not _reads_as(proof.answer_in(said), wanted := proof.key_words(answer, recorded), True):
            causes.append(f"its key says '{' '.join(said.split())}', not '{wanted}'")
    yield from (Problem(sheet.code, "ink", cause) for cause in causes[:3])
    # Words are too small in the key's discs to be told apart as images.
    if not sheet.questions and all(picture.kind != "word" for picture in record.theme.pictures):
        for figure in sheet.figures:
            if (entry := own.get(figure.card)) and (card := entry.card):
                wrong = [
                    *_loose_disc_faults(page, discs_of(card, figure), "key", copies, [*labels])
                ]
                yield from (Problem(card.id, "ink", cause) for cause in wrong[:2])
