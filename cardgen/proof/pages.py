"""Prove single pages. This is the part of the proof that runs on the workers."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any, NamedTuple

from cardgen.model.base import Size
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.printed import Listing
from cardgen.model.record import Entry, Place
from cardgen.model.worksheet import Figure, Worksheet
from cardgen.proof import contents, key, listed, pictures
from cardgen.proof.lines.tangles import prove_tangles
from cardgen.proof.raster import COARSE, FINE, Raster, open_pdf
from cardgen.proof.report import Problem
from cardgen.proof.worksheets import proof_of


class PagePlan(NamedTuple):
    """What the record says of one page."""

    number: int
    name: str  # in messages
    size: Size
    entries: Mapping[int, Entry]  # by their index in the record
    sheet: Worksheet | None
    listing: Listing | None

    def sides(self) -> Iterator[tuple[int, Entry, Place]]:
        """Yield each piece's side that lies on this page: its index, its entry and its place."""
        for index, entry in self.entries.items():
            for place in filter(None, (entry.front, entry.back)):
                if place.page == self.number:
                    yield index, entry, place

    def shows_any(self, ids: Collection[str]) -> bool:
        """Whether any of these tangles is on it, as a piece or in a piece's window."""
        shown = (n for e in self.entries.values() for n in (e.id, *(w.name for w in e.windows)))
        return any(id in ids for id in shown)

    def effort(self) -> int:
        """Estimate how long this page's proof takes."""
        fronts = [entry for _, entry, place in self.sides() if place is entry.front]
        listed = len(self.listing.words) + len(self.listing.art) if self.listing else 0
        return 2 * listed + sum(len(entry.crossings) + 15 * bool(entry.lines) for entry in fronts)

    def problem(self, at: complex, cause: str) -> Problem:
        """Return a problem of the piece that lies at that place, or else of the page."""
        for _, entry, place in self.sides():
            left, top, right, bottom = contents.edges_of(entry, place)
            if left <= at.real <= right and top <= at.imag <= bottom:
                return Problem(entry.id, "ink", f"{cause}, on {self.name}")
        return Problem(self.name, "ink", cause)


def _raster(page: Any, plan: PagePlan, originals: listed.Originals | None) -> Raster:
    """Return the page as pixels, no finer than its checks need.

    A worksheet is rendered in parts.
    """
    sides = [*plan.sides()]
    if originals and not any(place.reference or entry.windows for _, entry, place in sides):
        # Much of a worksheet is scenery, which needs no close look.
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
    """Prove some pages of a PDF. Return the problems, and what was seen in the pieces' windows."""
    problems: list[Problem] = []
    seen: pictures.Seen = {}
    for page in pages:
        sheet = page.sheet
        fronts = [entry for _, entry, place in page.sides() if place is entry.front]
        # Opened afresh, because pdfium keeps all that it has drawn until a document is closed.
        with open_pdf(data) as pdf:
            raster = _raster(pdf[page.number - 1], page, originals)
            limits = getattr(sheet, "limits", None)
            prove_lines = (
                proof_of(sheet.kind).line_problems if sheet and sheet.kind else prove_tangles
            )
            problems += prove_lines(raster, fronts, [limits] if limits else levels)
            problems += _listed_problems(raster, page, originals)
            for index, entry, place in page.sides():
                if not (sheet and entry.design):
                    causes = pictures.side_faults(raster, entry, place, references)
                    problems += (Problem(entry.id, "ink", cause) for cause in causes)
                    seen[index, place is entry.front] = pictures.windows_seen(raster, entry, place)
    return problems, seen


def prove_key_pages(
    data: bytes,
    pages: Sequence[tuple[PagePlan, Sequence[tuple[Figure, Card]]]],
    originals: listed.Originals | None,
) -> list[Problem]:
    """Prove pages of a key. Each comes with its small copies, and the tangles that they show."""
    problems: list[Problem] = []
    rendered = Raster.in_grey if originals and originals.ink == "black" else Raster.of
    for page, figures in pages:
        with open_pdf(data) as pdf:
            raster = rendered(pdf[page.number - 1], FINE)
            for figure, card in figures:
                causes = islice(key.figure_faults(raster, card, figure), 2)
                problems += (Problem(card.id, "ink", cause) for cause in causes)
            problems += _listed_problems(raster, page, originals)
    return problems


def _listed_problems(
    raster: Raster, page: PagePlan, originals: listed.Originals | None
) -> Iterator[Problem]:
    """Yield what is wrong with the words and pictures that are listed for the page."""
    if page.listing and originals:
        for at, cause in listed.faults(raster, page.listing, page.size, originals):
            yield page.problem(at, cause)
