"""Prove a PDF against its record: the claims among themselves, and then each in the ink."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import chain
from math import dist

from cardgen.errors import counted
from cardgen.model.card import Card
from cardgen.model.record import Entry, Record
from cardgen.model.theme import Picture
from cardgen.model.worksheet import Figure
from cardgen.products import product_of
from cardgen.proof import contents, format_1, listed, pictures, pieces
from cardgen.proof.booklet import cut_in_two, folded
from cardgen.proof.checks import Checks, checks_of
from cardgen.proof.originals import Original, original
from cardgen.proof.pages import PagePlan, prove_key_pages, prove_pages
from cardgen.proof.raster import open_pdf, page_size
from cardgen.proof.report import Problem, Report
from cardgen.proof.resaved import at_true_size
from cardgen.proof.shown import on_page
from cardgen.proof.worksheets import SheetProof, proof_of
from cardgen.workers import Workers, shared_out

MOST_TASKS = 24  # each carries a copy of the PDF

AwaitOriginals = Callable[[], list[Original]]
PageResults = Iterator[tuple[list[Problem], pictures.Seen]]


def prove(pdf: bytes, record: Record, workers: Workers, key: bytes | None = None) -> Report:
    """Prove a PDF and its `key`."""
    return Prover(workers).prove(pdf, record, key)


@dataclass
class Prover:
    """Proves one PDF, and can start on its pages before its key is written."""

    workers: Workers
    originals: AwaitOriginals = list
    # If it has any, only pages that show these tangles are looked at.
    changed: Callable[[], Collection[str] | None] = lambda: None
    _started: PageResults | None = None

    def start(self, pdf: bytes, record: Record) -> None:
        """Set the workers on the pages."""
        self._started = self._proof(record).start_on_pages(_as_read(pdf, record))

    def prove(self, pdf: bytes, record: Record, key: bytes | None) -> Report:
        """Prove the PDF and its key. One that was saved again, a hair smaller, may still pass."""
        record = record if record.printed else format_1.upgraded(record)
        pdf, proof = _as_read(pdf, record), self._proof(record)
        key = pdf if record.binding and record.binding.solutions_inside else key
        report = proof.report(pdf, key, self._started)
        if report.ok or not any(mended := [data and at_true_size(data) for data in (pdf, key)]):
            return report
        again = proof.report(mended[0] or pdf, mended[1] or key)
        return min(report, again, key=lambda found: len(found.problems))

    def _proof(self, record: Record) -> "_Proof":
        """Gather all that this record's pages are held to."""
        originals = listed.Originals.of(record, self.originals())
        checks = checks_of(product_of(record))
        return _Proof(record, checks, originals, self.workers, self.changed())


def _as_read(pdf: bytes, record: Record) -> bytes:
    """Return the PDF with its pages in the reader's order, as if folded or cut in half."""
    if record.setup.up == 2:
        return cut_in_two(pdf, len(record.pages))
    if record.binding and record.binding.booklet and record.worksheets:
        books = len({sheet.pupil for sheet in record.worksheets.sheets})
        return folded(pdf, books, fronts_first=record.setup.sides == "booklet-manual")
    return pdf


def draw_originals(drawn: Iterable[Picture], workers: Workers) -> AwaitOriginals:
    """Let the workers draw the pictures' originals, once for them all, while pages are drawn."""
    drawings = [picture for picture in dict.fromkeys(drawn) if picture.kind != "word"]
    parts = workers.start("", _originals, [(each,) for each in shared_out(drawings, workers.jobs)])
    return cache(lambda: [*chain.from_iterable(parts)])


def _originals(drawings: Sequence[Picture]) -> list[Original]:
    """Draw these pictures' originals. It is here so that a new worker imports the proof early."""
    return [*map(original, drawings)]


@dataclass(frozen=True)
class _Proof:
    """One record, with all that its pages are held to."""

    record: Record
    checks: Checks
    originals: listed.Originals | None
    workers: Workers
    changed: Collection[str] | None

    def report(self, pdf: bytes, key: bytes | None, started: PageResults | None = None) -> Report:
        """Start the workers on the pages, check the claims meanwhile, and gather the problems."""
        record, checks = self.record, self.checks
        problems = [*_size_faults(pdf, record.pages, record.pieces, "PDF")]
        # With a page missing, all that follow it would be blamed.
        pages = [] if problems else _plans(record)
        in_key = self._start_on_key(key) if checks.has_key else ()
        on_pages = started or self.start_on_pages(pdf)
        problems += _content_faults(record, pages)
        problems += checks.faults(record)
        problems += pieces.check(record, checks)
        problems += checks.ink_faults(record, pdf) if pages else ()
        problems += format_1.ink_faults(record, pdf, key) if pages and not record.printed else ()
        problems += in_key
        seen: pictures.Seen = {}
        for found, windows in on_pages:
            problems += found
            seen |= windows
        problems += checks.window_faults(record, seen)
        order = {entry.id: index for index, entry in enumerate(record.pieces)}
        problems.sort(key=lambda problem: order.get(problem.piece, -1))
        return Report(tuple(dict.fromkeys(problems)), _checked(record, checks))

    def start_on_pages(self, pdf: bytes) -> PageResults:
        """Set the workers proving the pages. The results are read later."""
        record = self.record
        pages = [] if any(_size_faults(pdf, record.pages, (), "PDF")) else _plans(record)
        wanted = [page for page in pages if self.changed is None or page.shows_any(self.changed)]
        # The longest first, so that no worker is left with a long one at the end.
        shares = shared_out(sorted(wanted, key=PagePlan.effort, reverse=True), MOST_TASKS)
        rest = record.levels, pictures.References.of(record), self.originals
        return self.workers.start("Proving", prove_pages, [(pdf, own, *rest) for own in shares])

    def _start_on_key(self, key: bytes | None) -> Iterable[Problem]:
        """Set the workers proving the key. The results are read later."""
        record, worksheets = self.record, self.record.worksheets
        if key is None or worksheets is None:
            return [Problem("deck", "ink", "the key is missing")]
        if problems := [*_size_faults(key, worksheets.key_pages, (), "key")]:
            return problems
        figures: dict[int, list[tuple[Figure, Card]]] = defaultdict(list)
        cards = record.cards
        for sheet in worksheets.sheets:
            figures[sheet.key_page] += (
                (f, cards[f.card]) for f in sheet.figures if f.card in cards
            )
        listings = dict(enumerate(record.printed.key_pages, 1)) if record.printed else {}
        plans = [
            (PagePlan(n, f"page {n} of the key", size, {}, None, listings.get(n)), figures[n])
            for n, size in enumerate(worksheets.key_pages, 1)
            if figures[n] or (n in listings and (listings[n].words or listings[n].image))
        ]
        tasks = [(key, share, self.originals) for share in shared_out(plans, MOST_TASKS)]
        return chain.from_iterable(self.workers.start("Proving the key", prove_key_pages, tasks))


def _plans(record: Record) -> list[PagePlan]:
    """Return what the record says of each page that has anything on it."""
    sheets = {sheet.page: sheet for sheet in record.worksheets.sheets} if record.worksheets else {}
    listings = dict(enumerate(record.printed.pages, 1)) if record.printed else {}
    entries: dict[int, dict[int, Entry]] = defaultdict(dict)
    for index, entry in enumerate(record.pieces):
        for place in filter(None, (entry.front, entry.back)):
            entries[place.page][index] = entry
    return [
        PagePlan(n, f"page {n}", size, entries[n], sheets.get(n), listings.get(n))
        for n, size in enumerate(record.pages, 1)
        if entries[n] or n in sheets or n in listings
    ]


def _content_faults(record: Record, pages: Sequence[PagePlan]) -> Iterator[Problem]:
    """Yield pieces that overlap, and discs and windows that are listed with the wrong picture."""
    shown = {page.number: on_page(record, page.number) for page in pages}
    cards = {card.id for card in record.unprinted} | {e.id for e in record.pieces if e.level}
    for page in pages:
        sides = [(entry, place) for _, entry, place in page.sides()]
        crowded = contents.crowding_faults(sides, page.size)
        yield from (Problem(id, "deck", cause) for id, cause in crowded)
    for entry in record.pieces:
        if (entry.discs or entry.windows) and (whole := shown.get(entry.front.page)):
            faces = [whole.on(entry)]
            if entry.windows and entry.back and (behind := shown.get(entry.back.page)):
                faces.append(behind.on(entry, back=True))
            causes = (
                *contents.disc_faults(entry, faces[0]),
                *contents.window_faults(entry, faces, cards),
            )
            yield from (Problem(entry.id, "ink", cause) for cause in causes)


def _checked(record: Record, checks: Checks) -> str:
    """Say in words what has been proved."""
    parts, sheets = checks.checked(record), record.worksheets.sheets if record.worksheets else ()
    kinds = {id: sheet.kind for sheet in sheets if sheet.kind for id in sheet.pieces}
    lines = Counter[tuple[str, str]]()
    for entry in (entry for entry in record.pieces if entry.lines):
        proof = proof_of(kinds[entry.id]) if entry.id in kinds else SheetProof
        lines[proof.lines_proved] += len(entry.lines)
    parts += (f"{counted(count, noun)} {how}" for (noun, how), count in lines.items())
    designs = ("picture" if record.binding else e.kind for e in record.pieces if e.design)
    for kind, count in Counter(designs).items():
        own = "their designs" if count > 1 else "its design"
        parts.append(f"{counted(count, kind)} matched to {own}")
    if checks.has_key:
        parts.append("every answer in the key; sheets of a level equally hard")
    if printed := record.printed:
        pages = *printed.pages, *printed.key_pages
        words = sum(line.size >= listed.LEAST_SIZE for page in pages for line in page.words)
        art = sum(len(page.art) for page in pages)
        parts += [f"{counted(art, 'picture')} in their places"] if art > 1 else []
        parts.append(f"{counted(words, 'line')} of text whole in the ink")
        parts += ["every page whole"] if any(page.image for page in pages) else []
    else:
        parts.append("pictures like the small copies in the record")
    if any(entry.back for entry in record.pieces):
        parts.append("every back behind its front")
    return "; ".join(parts)


def _size_faults(
    data: bytes, pages: Sequence[tuple[float, float]], entries: Sequence[Entry], file: str
) -> Iterator[Problem]:
    """Yield a problem if the file has other pages, or other sizes, than its record says."""
    with open_pdf(data) as pdf:
        if len(pdf) != len(pages):
            lost = [e.id for e in entries if max(e.front.page, (e.back or e.front).page) > len(pdf)]
            cause = f"the {file} has {counted(len(pdf), 'page')} and should have {len(pages)}"
            cause += ": a page is missing" if len(pdf) < len(pages) else ""
            yield Problem("deck", "ink", cause + (f" (none is left for {lost[0]})" if lost else ""))
            return
        for index, size in enumerate(pages):
            if dist(found := page_size(pdf, index), size) > 0.5:
                sizes = "{:.0f} x {:.0f} mm, not {:.0f} x {:.0f}".format(*found, *size)
                of = " of the key" if file == "key" else ""
                yield Problem("deck", "ink", f"page {index + 1}{of} is {sizes}")
