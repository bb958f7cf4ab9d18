"""Run all three proofs on a PDF and its record."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import dist

from PIL import Image

from cardgen.model.level import Level
from cardgen.model.record import Entry, Record
from cardgen.proof import deck, geometry, ink, pictures
from cardgen.proof.curves import UnmeasurableError
from cardgen.proof.raster import COARSE, FINE, Raster, open_pdf, page_size
from cardgen.proof.report import Problem, Report
from cardgen.workers import Workers

MOST_TASKS = 24  # each carries a copy of the PDF
Entries = Mapping[int, Entry]  # by their index in the record
Seen = dict[int, list[Image.Image]]


def prove(pdf: bytes, record: Record, workers: Workers) -> Report:
    problems = [*_page_faults(pdf, record)]
    pages: dict[int, dict[int, Entry]] = defaultdict(dict)
    for index, entry in enumerate(record.pieces):
        for place in filter(None, (entry.front, entry.back)):
            pages[place.page][index] = entry
    # With a page missing, all that follow it would be blamed.
    listed = [] if problems else [page for page in pages.items() if page[0] <= len(record.pages)]
    listed.sort(
        key=lambda page: -sum(len(e.crossings) for e in page[1].values() if e.front.page == page[0])
    )
    shares = [listed[start::MOST_TASKS] for start in range(min(len(listed), MOST_TASKS))]
    tasks = [(pdf, share, record.levels, record.references) for share in shares]
    results = workers.start("Proving", _prove_pages, tasks)
    problems += deck.check(record)
    seen: Seen = {}
    for found, windows in results:
        problems += found
        seen |= windows
    if record.game == "cupcake":
        problems += (
            Problem(piece, "ink", cause) for piece, cause in pictures.cupcake_faults(record, seen)
        )
    order = {entry.id: index for index, entry in enumerate(record.pieces)}
    problems.sort(key=lambda problem: order.get(problem.piece, -1))
    return Report(tuple(dict.fromkeys(problems)), _checked(record))


def _checked(record: Record) -> str:
    lines = sum(len(entry.lines) for entry in record.pieces)
    cupcakes = sum(entry.kind == "cupcake" for entry in record.pieces)
    parts = (
        []
        if record.partial or record.game == "handout"
        else ["counts and balance" if lines else "counts"]
    )
    parts += [f"{lines} lines within their limits and followed in the ink from both ends"] * bool(
        lines
    )
    parts += [f"{cupcakes} cupcakes matched to their designs"] * bool(cupcakes)
    backs = " and back" * any(entry.back for entry in record.pieces)
    return "; ".join([*parts, f"every picture{backs} in its place"])


def _page_faults(data: bytes, record: Record) -> Iterator[Problem]:
    with open_pdf(data) as pdf:
        if len(pdf) != len(record.pages):
            lost = [
                e.id
                for e in record.pieces
                if max(e.front.page, (e.back or e.front).page) > len(pdf)
            ]
            cause = f"the PDF has {len(pdf)} pages and should have {len(record.pages)}"
            cause += ": a page is missing" * (len(pdf) < len(record.pages))
            yield Problem("deck", "ink", cause + (f" (none is left for {lost[0]})" if lost else ""))
            return
        for index, size in enumerate(record.pages):
            if dist(found := page_size(pdf, index), size) > 0.5:
                sizes = "{:.0f} x {:.0f} mm, not {:.0f} x {:.0f}".format(*found, *size)
                yield Problem("deck", "ink", f"page {index + 1} is {sizes}")


def _prove_pages(
    data: bytes,
    pages: Sequence[tuple[int, Entries]],
    levels: Sequence[Level],
    images: Mapping[str, bytes],
) -> tuple[list[Problem], Seen]:
    references = pictures.References(images)
    problems: list[Problem] = []
    seen: Seen = {}
    for page, entries in pages:
        # Opened afresh, because pdfium keeps all that it has drawn until a document is closed.
        with open_pdf(data) as pdf:
            tangled = any(entry.lines and entry.front.page == page for entry in entries.values())
            raster = Raster.of(pdf, page - 1, FINE if tangled else COARSE)
        fronts = [entry for entry in entries.values() if entry.front.page == page]
        problems += prove_tangles(raster, fronts, levels, references)
        for index, entry in entries.items():
            for place in filter(None, (entry.front, entry.back)):
                if place.page == page:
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
            problems += (
                Problem(card.id, "ink", cause)
                for cause in pictures.disc_faults(raster, entry, references)
            )
    if measurable:
        problems += (
            Problem(entry.id, "ink", cause) for entry, cause in ink.faults(raster, measurable)
        )
    return problems
