"""What a book is held to, beyond its sheets: it folds into order, is whose it says, and rises."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from statistics import mean

import pypdfium2

from cardgen.model.book import Binding
from cardgen.model.handout import Worksheet
from cardgen.model.record import Entry, Record
from cardgen.proof.raster import open_pdf
from cardgen.proof.report import Problem
from cardgen.proof.shown import Shown, on_page

_FRONT_PAGES = 2  # the cover and the chart


def pupils_of(record: Record) -> dict[str, list[Worksheet]]:
    books: dict[str, list[Worksheet]] = defaultdict(list)
    for sheet in record.handout.sheets if record.handout else ():
        books[sheet.pupil].append(sheet)
    return books


def folded(data: bytes, books: int) -> bytes:
    """The pages as a reader meets them, once each book's sheets are stacked and folded.

    Reading goes in through the right half of each sheet's front and the left half of its back,
    and then out again through their other halves.
    """
    with open_pdf(data) as sheets, pypdfium2.PdfDocument.new() as book:
        each, halves = len(sheets) // books, list[tuple[int, bool]]()
        for start in range(0, each * books, each or 1):
            inwards = [(start + side, side % 2 == 0) for side in range(each)]
            halves += [*inwards, *((side, not right) for side, right in reversed(inwards))]
        halves += [(side, False) for side in range(each * books, len(sheets))]  # to be counted
        book.import_pages(sheets, [side for side, _ in halves])
        for page, (_, right) in zip(book, halves, strict=True):
            left, bottom, far, top = page.get_mediabox()
            fold = (left + far) / 2
            page.set_cropbox(*((fold, bottom, far, top) if right else (left, bottom, fold, top)))
        book.save(file := BytesIO())
    return file.getvalue()


def check(record: Record, binding: Binding) -> Iterator[Problem]:
    books, entries = pupils_of(record), {entry.id: entry for entry in record.pieces}
    each = len(record.pages) // len(books)
    for place, (pupil, sheets) in enumerate(books.items()):
        puzzles = [[entries[id] for id in sheet.pieces if id in entries] for sheet in sheets]
        faults = [*_page_faults(record, binding, sheets, place * each), *_rise_faults(puzzles)]
        yield from (Problem(pupil, "deck", fault) for fault in faults)


def _page_faults(
    record: Record, binding: Binding, sheets: Sequence[Worksheet], before: int
) -> Iterator[str]:
    def page(number: int) -> Shown:
        return on_page(record, before + number) or Shown()

    numbers = range(1, binding.puzzles + 1)
    if [sheet.page - before - _FRONT_PAGES for sheet in sheets] != [*numbers]:
        yield f"its {binding.puzzles} puzzles do not follow its cover and chart"
    if [sheet.code.split()[0] for sheet in sheets] != [*map(str, numbers)]:
        yield "its puzzles are not numbered in order"
    if [line.name for line in page(2).lines if line.name.isdigit()] != [*map(str, numbers)]:
        yield "its chart does not have a stop for each puzzle"
    for what, number in (("cover", 1), ("certificate", _FRONT_PAGES + binding.puzzles + 1)):
        if not page(number).says(sheets[0].name):
            yield f"its {what} does not have the name {sheets[0].name}"


def _twists(entry: Entry) -> set[str]:
    tips = {node.name for node in entry.nodes if node.kind == "tip"}
    found: set[str] = {node.kind for node in entry.nodes if node.kind != "tip"}
    if entry.covers:
        found.add("cover")
    if any(tips.issuperset(strand.ends) for strand in entry.strands):
        found.add("decoy")
    return found


def _rise_faults(puzzles: Sequence[Sequence[Entry]]) -> Iterator[str]:
    if not all(puzzles):
        return  # the sheets' proof says so
    twists = [{twist for entry in page for twist in _twists(entry)} for page in puzzles]
    if len(set[str]().union(*twists) - twists[0]) < len(puzzles):  # there is a page for each
        for number in range(1, len(puzzles)):
            if len(twists[number].difference(*twists[:number])) > 1:
                yield f"puzzle {number + 1} brings more than one new twist"
    scores, third = [mean(e.difficulty for e in page) for page in puzzles], len(puzzles) // 3
    # Kinds of page differ among themselves, so a book that stays at one level may dip a little.
    if third > 1 and mean(scores[-third:]) < 0.8 * mean(scores[:third]):
        yield "its last puzzles are easier than its first"
