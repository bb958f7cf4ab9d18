"""Prove single pages. This is the part of the proof that runs on the workers."""

from collections.abc import Mapping, Sequence

from PIL import Image

from cardgen.model.handout import Worksheet
from cardgen.model.level import Level
from cardgen.model.record import Entry
from cardgen.proof import pictures, worksheets
from cardgen.proof.lines import geometry, ink
from cardgen.proof.lines.curves import UnmeasurableError
from cardgen.proof.raster import COARSE, FINE, Raster, open_pdf
from cardgen.proof.report import Problem

Entries = Mapping[int, Entry]  # by their index in the record
Seen = dict[int, list[Image.Image]]


def prove_pages(
    data: bytes,
    pages: Sequence[tuple[int, Entries, Worksheet | None]],
    levels: Sequence[Level],
    references: pictures.References,
) -> tuple[list[Problem], Seen]:
    problems: list[Problem] = []
    seen: Seen = {}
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
                    if windows := pictures.windows_seen(raster, entry, place):
                        seen[index] = windows
    return problems, seen


def prove_tangles(
    raster: Raster,
    entries: Sequence[Entry],
    levels: Sequence[Level],
    references: pictures.References,
) -> list[Problem]:
    """The geometry and ink proofs of those entries on one page that are tangles."""
    problems, measurable = [], []
    for entry in entries:
        if card := entry.card:
            level = next(level for level in levels if level.name == card.level)
            try:
                problems += [
                    Problem(card.id, "geometry", cause) for cause in geometry.breaches(card, level)
                ]
            except UnmeasurableError as error:
                problems.append(Problem(card.id, "geometry", str(error)))
                continue
            measurable.append(entry)
            # Discs with labels are read with the rest of their worksheet.
            causes = () if entry.labels else pictures.disc_faults(raster, entry, references)
            problems += (Problem(card.id, "ink", cause) for cause in causes)
    if measurable:
        problems += (
            Problem(entry.id, "ink", cause) for entry, cause in ink.faults(raster, measurable)
        )
    return problems
