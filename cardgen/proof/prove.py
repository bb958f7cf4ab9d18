"""Run all three proofs on a PDF and its record."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import chain
from math import dist

from cardgen.errors import counted
from cardgen.model.handout import Handout
from cardgen.model.record import Entry, Record
from cardgen.proof import deck, handout, pictures, worksheets
from cardgen.proof.pages import prove_pages
from cardgen.proof.raster import open_pdf, page_size
from cardgen.proof.report import Problem, Report
from cardgen.tables import GAMES, KINDS, game_module
from cardgen.workers import Workers

MOST_TASKS = 24  # each carries a copy of the PDF
Ids = Collection[str] | None


def prove(
    pdf: bytes, record: Record, workers: Workers, key: bytes | None = None, changed: Ids = None
) -> Report:
    """`key` is a handout's. With `changed`, only the pages that show those IDs are looked at."""
    problems = [*_page_faults(pdf, record.pages, record.pieces, "PDF")]
    game = game_module(record.game, "proof") if record.game in GAMES else None
    sheets = {sheet.page: sheet for sheet in record.handout.sheets} if record.handout else {}
    pages: dict[int, dict[int, Entry]] = defaultdict(dict)
    for index, entry in enumerate(record.pieces):
        for place in filter(None, (entry.front, entry.back)):
            pages[place.page][index] = entry
    for page in sheets:
        pages.setdefault(page, {})
    # With a page missing, all that follow it would be blamed.
    listed = [] if problems else [page for page in pages.items() if page[0] <= len(record.pages)]
    if changed is not None:
        listed = [page for page in listed if any(e.id in changed for e in page[1].values())]
    listed.sort(
        key=lambda page: -sum(len(e.crossings) for e in page[1].values() if e.front.page == page[0])
    )
    shares = [listed[start::MOST_TASKS] for start in range(min(len(listed), MOST_TASKS))]
    images = pictures.References(record.references, record.theme.foreign)
    tasks = [
        (pdf, [(*page, sheets.get(page[0])) for page in share], record.levels, images)
        for share in shares
    ]
    results = workers.start("Proving", prove_pages, tasks)
    in_key: Iterable[Problem] = ()
    if record.handout and KINDS[record.handout.kind].for_pupils:
        in_key = _prove_key(key, record, record.handout, workers, changed)
        problems += handout.check(record, record.handout)
    problems += deck.check(record, game)
    seen: pictures.Seen = {}
    for found, windows in results:
        problems += found
        seen |= windows
    problems += in_key
    if game:
        problems += game.faults(record, seen, images)
    order = {entry.id: index for index, entry in enumerate(record.pieces)}
    problems.sort(key=lambda problem: order.get(problem.piece, -1))
    return Report(tuple(dict.fromkeys(problems)), _checked(record, game))


def _prove_key(
    key: bytes | None, record: Record, made: Handout, workers: Workers, changed: Ids
) -> Iterable[Problem]:
    """The work starts at once, behind whatever the workers are already doing."""
    if key is None:
        return [Problem("deck", "ink", "the key is missing")]
    if problems := [*_page_faults(key, made.key_pages, (), "key")]:
        return problems
    pieces, pages = handout.pieces_by_pupil(record), defaultdict(list)
    for sheet in made.sheets:
        own = pieces[sheet.pupil]
        if sheet.key_page <= len(made.key_pages) and (changed is None or own.keys() & changed):
            pages[sheet.key_page].append((sheet, own))
    listed, images = (
        list(pages.items()),
        pictures.References(record.references, record.theme.foreign),
    )
    tasks = [
        (key, listed[start::MOST_TASKS], made.kind, record.theme.pictures, images)
        for start in range(min(len(listed), MOST_TASKS))
    ]
    results = workers.start("Proving the key", worksheets.prove_key, tasks)
    return chain.from_iterable(results)


def _checked(record: Record, game: deck.GameProof | None) -> str:
    lines = sum(len(entry.lines) for entry in record.pieces)
    parts = game.checked(record) if game else []
    if lines:
        parts.append(f"{lines} lines within their limits and followed in the ink from both ends")
    for kind, count in Counter(entry.kind for entry in record.pieces if entry.design).items():
        parts.append(f"{counted(count, kind)} matched to their designs")
    if record.handout and record.handout.sheets:
        parts.append("every answer in the key; sheets of a level equally hard")
    backs = " and back" if any(entry.back for entry in record.pieces) else ""
    return "; ".join([*parts, f"every picture{backs} in its place"])


def _page_faults(
    data: bytes, pages: Sequence[tuple[float, float]], pieces: Sequence[Entry], file: str
) -> Iterator[Problem]:
    with open_pdf(data) as pdf:
        if len(pdf) != len(pages):
            lost = [e.id for e in pieces if max(e.front.page, (e.back or e.front).page) > len(pdf)]
            cause = f"the {file} has {len(pdf)} pages and should have {len(pages)}"
            cause += ": a page is missing" if len(pdf) < len(pages) else ""
            yield Problem("deck", "ink", cause + (f" (none is left for {lost[0]})" if lost else ""))
            return
        for index, size in enumerate(pages):
            if dist(found := page_size(pdf, index), size) > 0.5:
                sizes = "{:.0f} x {:.0f} mm, not {:.0f} x {:.0f}".format(*found, *size)
                of = " of the key" if file == "key" else ""
                yield Problem("deck", "ink", f"page {index + 1}{of} is {sizes}")
