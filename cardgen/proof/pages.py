"""Prove single pages. This is the part of the proof that runs on the workers."""

from collections.abc import Mapping, Sequence

from cardgen.model.handout import Worksheet
from cardgen.model.level import Level
from cardgen.model.record import Entry
from cardgen.proof import pictures, worksheets
from cardgen.proof.lines.tangles import prove_tangles
from cardgen.proof.raster import COARSE, FINE, Raster, open_pdf
from cardgen.proof.report import Problem

Entries = Mapping[int, Entry]  # by their index in the record
Share = Sequence[tuple[int, Entries, Worksheet | None]]  # page numbers, and what is on them


def prove_pages(
    data: bytes, pages: Share, levels: Sequence[Level], references: pictures.References
) -> tuple[list[Problem], pictures.Seen]:
    problems: list[Problem] = []
    seen: pictures.Seen = {}
    for page, entries, sheet in pages:
        fronts = [entry for entry in entries.values() if entry.front.page == page]
        # Opened afresh, because pdfium keeps all that it has drawn until a document is closed.
        with open_pdf(data) as pdf:
            loaded = pdf[page - 1]
            raster = Raster.of(loaded, FINE if any(e.lines for e in fronts) else COARSE)
            if sheet:
                reader = worksheets.Reader(loaded, raster)
                problems += worksheets.sheet_faults(reader, sheet, fronts, references)
        problems += prove_tangles(raster, fronts, levels, references)
        for index, entry in entries.items():
            for place in filter(None, (entry.front, entry.back)):
                if place.page == page and not (sheet and entry.design):
                    causes = pictures.side_faults(raster, entry, place, references)
                    problems += (Problem(entry.id, "ink", cause) for cause in causes)
                    seen[index, place is entry.front] = pictures.windows_seen(raster, entry, place)
    return problems, seen
