"""What a book is held to, beyond its sheets: it is in order, is whose it says, and rises."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean

from cardgen.model.binding import Binding
from cardgen.model.record import Entry, Record
from cardgen.model.worksheet import Worksheet
from cardgen.proof.report import Problem
from cardgen.proof.shown import Shown, on_page
from cardgen.proof.worksheets import SheetProof

_FRONT_PAGES = 2  # the cover and the chart


class Proof(SheetProof):
    def faults(self, record: Record) -> Iterator[Problem]:
        yield from super().faults(record)
        assert record.binding and record.worksheets
        books: dict[str, list[Worksheet]] = defaultdict(list)
        for sheet in record.worksheets.sheets:
            books[sheet.pupil].append(sheet)
        entries, each = (
            {entry.id: entry for entry in record.pieces},
            len(record.pages) // len(books),
        )
        for place, (pupil, sheets) in enumerate(books.items()):
            puzzles = [[entries[id] for id in sheet.pieces if id in entries] for sheet in sheets]
            causes = (
                *_page_faults(record, record.binding, sheets, place * each),
                *_rise_faults(puzzles),
            )
            yield from (Problem(pupil, "deck", cause) for cause in causes)


def _page_faults(
    record: Record, binding: Binding, sheets: Sequence[Worksheet], before: int
) -> Iterator[str]:
    """Yield what is out of order in one book, or lacks its owner's name."""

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
    """Return the kinds of twist that a tangle has."""
    tips = {node.name for node in entry.nodes if node.kind == "tip"}
    found: set[str] = {node.kind for node in entry.nodes if node.kind != "tip"}
    if entry.covers:
        found.add("cover")
    if any(tips.issuperset(strand.ends) for strand in entry.strands):
        found.add("decoy")
    return found


def _rise_faults(puzzles: Sequence[Sequence[Entry]]) -> Iterator[str]:
    """Yield a fault if a page brings two new twists, or the book ends easier than it starts."""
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
