"""Run all three proofs on a PDF and its record."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import chain
from math import dist

from cardgen.errors import counted
from cardgen.model.handout import Handout
from cardgen.model.record import Entry, Record
from cardgen.model.theme import Picture
from cardgen.proof import book, contents, deck, handout, listed, pictures
from cardgen.proof.originals import Original, original
from cardgen.proof.pages import PagePlan, prove_key_pages, prove_pages
from cardgen.proof.raster import open_pdf, page_size
from cardgen.proof.report import Problem, Report
from cardgen.proof.resaved import at_true_size
from cardgen.proof.shown import on_page
from cardgen.tables import GAMES, KINDS, game_module
from cardgen.workers import Workers, shared_out

MOST_TASKS = 24  # each carries a copy of the PDF
Ids = Collection[str] | None
Ready = Callable[[], list[Original]]


def prove(
    pdf: bytes, record: Record, workers: Workers, key: bytes | None = None, changed: Ids = None,
    ready: Ready = list,
) -> Report:  # fmt: skip
    """`key` is a handout's. With `changed`, only the pages that show those IDs are looked at."""
    if binding := record.binding:
        pdf = book.folded(pdf, len(book.pupils_of(record))) if binding.booklet else pdf
        key = pdf if binding.solutions_inside else key
    originals = listed.Originals.of(record, ready())
    report = _prove(pdf, record, originals, workers, key, changed)
    if report.ok or not any(mended := [data and at_true_size(data) for data in (pdf, key)]):
        return report
    again = _prove(mended[0] or pdf, record, originals, workers, mended[1] or key, changed)
    return min(report, again, key=lambda found: len(found.problems))


def get_ready(pictures: Iterable[Picture], workers: Workers) -> Ready:
    """Let the workers draw the pictures' originals, once for them all, while pages are drawn."""
    drawings = [picture for picture in dict.fromkeys(pictures) if picture.kind != "word"]
    shares = [(share,) for share in shared_out(drawings, workers.jobs)]
    parts = workers.start("", _originals, shares)
    return cache(lambda: [*chain.from_iterable(parts)])


def _originals(pictures: Sequence[Picture]) -> list[Original]:
    """It is in this module so that a worker that started afresh imports the whole proof for it."""
    return [*map(original, pictures)]


def _prove(
    pdf: bytes, record: Record, originals: listed.Originals | None, workers: Workers,
    key: bytes | None, changed: Ids,
) -> Report:  # fmt: skip
    problems = [*_page_faults(pdf, record.pages, record.pieces, "PDF")]
    game = game_module(record.game, "proof") if record.game in GAMES else None
    # With a page missing, all that follow it would be blamed.
    pages = [] if problems else _plans(record)
    problems += _content_faults(record, pages)
    if changed is not None:
        pages = [page for page in pages if any(e.id in changed for e in page.entries.values())]
    images = _references(record)
    # The longest first, so that no worker is left with a long one at the end.
    in_key: Iterable[Problem] = ()
    made = record.handout if record.handout and KINDS[record.handout.kind].for_pupils else None
    if made:
        in_key = _prove_key(key, record, made, originals, workers, changed)
    pages.sort(key=PagePlan.effort, reverse=True)
    shares = shared_out(pages, MOST_TASKS)
    tasks = [(pdf, share, record.levels, images, originals) for share in shares]
    results = workers.start("Proving", prove_pages, tasks)
    problems += handout.check(record, made) if made else ()
    problems += deck.check(record, game)
    problems += book.check(record, record.binding) if record.binding else ()
    if pages and (ink_faults := getattr(game, "ink_faults", None)):
        problems += ink_faults(pdf, record)
    problems += in_key
    seen: pictures.Seen = {}
    for found, windows in results:
        problems += found
        seen |= windows
    if game:
        problems += game.faults(record, seen, images)
    order = {entry.id: index for index, entry in enumerate(record.pieces)}
    problems.sort(key=lambda problem: order.get(problem.piece, -1))
    return Report(tuple(dict.fromkeys(problems)), _checked(record, game))


def _references(record: Record) -> pictures.References:
    return pictures.References(record.references, record.theme.foreign, bool(record.printed))


def _plans(record: Record) -> list[PagePlan]:
    sheets = {sheet.page: sheet for sheet in record.handout.sheets} if record.handout else {}
    listings = dict(enumerate(record.printed.pages, 1)) if record.printed else {}
    entries: dict[int, dict[int, Entry]] = defaultdict(dict)
    for index, entry in enumerate(record.pieces):
        for place in filter(None, (entry.front, entry.back)):
            entries[place.page][index] = entry
    return [
        PagePlan(
            number,
            f"page {number}",
            size,
            entries[number],
            sheets.get(number),
            listings.get(number),
        )
        for number, size in enumerate(record.pages, 1)
        if entries[number] or number in sheets or number in listings
    ]


def _content_faults(record: Record, pages: Sequence[PagePlan]) -> Iterator[Problem]:
    shown = {page.number: on_page(record, page.number) for page in pages}
    cards = {card.id for card in record.unprinted} | {e.id for e in record.pieces if e.level}
    for page in pages:
        sides = [(entry, place) for _, entry, place in page.sides()]
        crowded = contents.crowding_faults(sides, record.pages[page.number - 1])
        yield from (Problem(id, "deck", cause) for id, cause in crowded)
    for entry in record.pieces:
        if (entry.desserts or entry.windows) and (whole := shown.get(entry.front.page)):
            faces = [whole.on(entry)]
            if entry.windows and entry.back and (behind := shown.get(entry.back.page)):
                faces.append(behind.on(entry, back=True))
            causes = (
                *contents.disc_faults(entry, faces[0]),
                *contents.window_faults(entry, faces, cards),
            )
            yield from (Problem(entry.id, "ink", cause) for cause in causes)


def _prove_key(
    key: bytes | None, record: Record, made: Handout, originals: listed.Originals | None,
    workers: Workers, changed: Ids,
) -> Iterable[Problem]:  # fmt: skip
    """The work starts at once, and its results are read later."""
    if key is None:
        return [Problem("deck", "ink", "the key is missing")]
    if problems := [*_page_faults(key, made.key_pages, (), "key")]:
        return problems
    pieces, pages = handout.pieces_by_pupil(record), defaultdict(list)
    for sheet in made.sheets:
        own = pieces[sheet.pupil]
        if sheet.key_page <= len(made.key_pages) and (changed is None or own.keys() & changed):
            pages[sheet.key_page].append((sheet, own))
    listings = dict(enumerate(record.printed.key_pages, 1)) if record.printed else {}
    worded = {n for n, listing in listings.items() if listing.words or listing.art}
    plans = [
        (
            PagePlan(n, f"page {n} of the key", made.key_pages[n - 1], {}, None, listings.get(n)),
            pages.get(n, []),
        )
        for n in sorted(pages.keys() | (worded if changed is None else ()))
    ]
    rest = made.kind, record.theme.pictures, _references(record), originals
    tasks = [(key, share, *rest) for share in shared_out(plans, MOST_TASKS)]
    return chain.from_iterable(workers.start("Proving the key", prove_key_pages, tasks))


def _checked(record: Record, game: deck.GameProof | None) -> str:
    lines = sum(len(entry.lines) for entry in record.pieces)
    parts = game.checked(record) if game else []
    if lines:
        parts.append(f"{lines} lines within their limits and followed in the ink from both ends")
    for kind, count in Counter(entry.kind for entry in record.pieces if entry.design).items():
        own = "their designs" if count > 1 else "its design"
        parts.append(f"{counted(count, kind)} matched to {own}")
    if record.handout and record.handout.sheets:
        parts.append("every answer in the key; sheets of a level equally hard")
    if printed := record.printed:
        pages = *printed.pages, *printed.key_pages
        words = sum(line.size >= listed.LEAST_SIZE for page in pages for line in page.words)
        art = sum(len(page.art) for page in pages)
        parts += [f"{counted(art, 'picture')} in their places"] if art > 1 else []
        parts.append(f"{counted(words, 'line')} of text whole in the ink")
    else:
        parts.append("pictures like the small copies in the record")
    if any(entry.back for entry in record.pieces):
        parts.append("every back behind its front")
    return "; ".join(parts)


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
