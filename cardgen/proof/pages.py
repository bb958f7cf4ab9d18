"""Prove single pages. This is the part of the proof that runs on the workers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.model.base import Size
from cardgen.model.handout import Worksheet
from cardgen.model.level import Level
from cardgen.model.printed import Listing
from cardgen.model.record import Entry, Place
from cardgen.model.theme import Picture
from cardgen.proof import contents, listed, pictures, worksheets
from cardgen.proof.handout import Pieces
from cardgen.proof.lines.tangles import prove_tangles
from cardgen.proof.raster import COARSE, FINE, Raster, open_pdf
from cardgen.proof.report import Problem


class PagePlan(NamedTuple):
    """What the record says of one page."""

    number: int
    name: str  # in messages
    size: Size
    entries: Mapping[int, Entry]  # by their index in the record
    sheet: Worksheet | None
    listing: Listing | None

    def sides(self) -> Iterator[tuple[int, Entry, Place]]:
        for index, entry in self.entries.items():
            for place in filter(None, (entry.front, entry.back)):
                if place.page == self.number:
                    yield index, entry, place

    def effort(self) -> int:
        """Roughly how long its proof takes."""
        fronts = [entry for _, entry, place in self.sides() if place is entry.front]
        listed = len(self.listing.words) + len(self.listing.art) if self.listing else 0
        return 2 * listed + sum(len(entry.crossings) + 15 * bool(entry.lines) for entry in fronts)

    def problem(self, at: complex, cause: str) -> Problem:
        """Said of the piece that lies there, or else of the page."""
        for _, entry, place in self.sides():
            left, top, right, bottom = contents.box_of(entry, place)
            if left <= at.real <= right and top <= at.imag <= bottom:
                return Problem(entry.id, "ink", f"{cause}, on {self.name}")
        return Problem(self.name, "ink", cause)


def _raster(page: Any, plan: PagePlan, originals: listed.Originals | None) -> Raster:
    sides = [*plan.sides()]
    if originals and not any(place.reference or entry.windows for _, entry, place in sides):
        # Much of a worksheet is scenery, at which no check looks.
        return Raster(None, complex(FINE, FINE), page, grey=originals.ink == "black")
    fronts = [entry for _, entry, place in sides if place is entry.front]
    small = (w.width * COARSE < pictures.DETAIL_PIXELS[0] for e in fronts for w in e.windows)
    fine = any(entry.lines for entry in fronts) or any(small)
    return Raster.of(page, FINE if fine else COARSE)


def prove_pages(
    data: bytes,
    pages: Sequence[PagePlan],
    levels: Sequence[Level],
    references: pictures.References,
    originals: listed.Originals | None,
) -> tuple[list[Problem], pictures.Seen]:
    problems: list[Problem] = []
    seen: pictures.Seen = {}
    for page in pages:
        sheet, listing = page.sheet, page.listing
        fronts = [entry for _, entry, place in page.sides() if place is entry.front]
        # Opened afresh, because pdfium keeps all that it has drawn until a document is closed.
        with open_pdf(data) as pdf:
            raster = _raster(pdf[page.number - 1], page, originals)
            limits = getattr(sheet, "limits", None)
            problems += prove_tangles(raster, fronts, [limits] if limits else levels, references)
            if listing and originals:
                problems += (
                    page.problem(*f) for f in listed.faults(raster, listing, page.size, originals)
                )
            elif sheet:
                reader = worksheets.Reader(raster.page, raster)
                problems += worksheets.sheet_faults(reader, sheet, fronts, references)
            for index, entry, place in page.sides():
                if not (sheet and entry.design):
                    causes = pictures.side_faults(raster, entry, place, references)
                    problems += (Problem(entry.id, "ink", cause) for cause in causes)
                    seen[index, place is entry.front] = pictures.windows_seen(raster, entry, place)
    return problems, seen


def prove_key_pages(
    data: bytes,
    pages: Sequence[tuple[PagePlan, Sequence[tuple[Worksheet, Pieces]]]],
    kind: str,
    shown: Sequence[Picture],
    references: pictures.References,
    originals: listed.Originals | None,
) -> list[Problem]:
    """Each page comes with the sheets that it answers."""
    problems: list[Problem] = []
    for page, sheets in pages:
        listing = page.listing
        with open_pdf(data) as pdf:
            raster = Raster.of(pdf[page.number - 1], FINE)
            problems += worksheets.key_faults(raster, sheets, kind, shown, references)
            if listing and originals:
                problems += (
                    page.problem(*f) for f in listed.faults(raster, listing, page.size, originals)
                )
    return problems
