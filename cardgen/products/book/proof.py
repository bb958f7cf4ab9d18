"""What a book is held to, beyond its sheets: it is in order, is whose it says, and rises."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import dist
from statistics import mean

from cardgen.model.binding import Binding
from cardgen.model.record import Entry, Record
from cardgen.model.worksheet import Answer, Prize, Worksheet
from cardgen.proof.report import Problem
from cardgen.proof.shown import Shown, on_page
from cardgen.proof.worksheets import SheetProof

_FRONT_PAGES = 2  # the cover and the map
_UNTANGLED = "road", "hedge", "match"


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
                *_rise_faults(
                    {
                        s.code: own
                        for own, s in zip(puzzles, sheets, strict=True)
                        if s.kind not in _UNTANGLED
                    }
                ),
                *_prize_faults(record, record.binding, sheets, place),
            )
            yield from (Problem(pupil, "deck", cause) for cause in causes)


def _page_faults(
    record: Record, binding: Binding, sheets: Sequence[Worksheet], before: int
) -> Iterator[str]:
    """Yield what is out of order in one book, or lacks its owner's name."""

    def page(number: int) -> Shown:
        return on_page(record, before + number) or Shown()

    numbers, last_puzzle = range(1, binding.puzzles + 1), _FRONT_PAGES + binding.puzzles
    if [sheet.page - before - _FRONT_PAGES for sheet in sheets] != [*numbers]:
        yield f"its {binding.puzzles} puzzles do not follow its cover and map"
    if [sheet.code.split()[0] for sheet in sheets] != [*map(str, numbers)]:
        yield "its puzzles are not numbered in order"
    if [line.name for line in page(2).lines if line.name.isdigit()] != [*map(str, numbers)]:
        yield "its map does not have a stop for each puzzle"
    for what, number in (("cover", 1), ("certificate", last_puzzle + 1 + binding.is_story)):
        if not page(number).says(sheets[0].name):
            yield f"its {what} does not have the name {sheets[0].name}"


def _prize_faults(
    record: Record, binding: Binding, sheets: Sequence[Worksheet], place: int
) -> Iterator[str]:
    """Yield a fault unless the stars' lines lead to letters that spell the party's message."""
    if not binding.is_story:
        return
    prizes = {str(n): sheet.prize for n, sheet in enumerate(sheets, 1) if sheet.prize}
    spelled = "".join(prize.letter for prize in prizes.values())
    if not record.partial and [spelled] != [
        m.replace(" ", "") for m in binding.messages[place:][:1]
    ]:
        yield f"its letters spell {spelled}, which is not its message"
    party = on_page(record, sheets[-1].page + 1) or Shown()
    if [line.name for line in party.lines if line.name.isdigit()] != [*prizes]:
        yield "its party does not have a box for each letter"
    for sheet in sheets:
        if (
            sheet.prize
            and (found := _letter_reached(record, sheet, sheet.prize)) != sheet.prize.letter
        ):
            yield f"the star on puzzle {sheet.code} leads to '{found}', not {sheet.prize.letter}"


def _letter_reached(record: Record, sheet: Worksheet, prize: Prize) -> str:
    """Go from the star to the nearest start, along its line, and read the nearest tag there."""
    page, own = on_page(record, sheet.page) or Shown(), set(sheet.pieces)
    places = {
        disc.name: (entry.front.x + disc.x, entry.front.y + disc.y)
        for entry in record.pieces
        if entry.id in own
        for disc in entry.discs
    }
    is_in_questions = sheet.kind in ("trace", "match")  # the star and tags are at a question

    def from_star(answer: Answer) -> float:
        if is_in_questions and answer.question:
            return dist(prize.star[:2], answer.question[:2])
        return abs(prize.star[1] - places.get(answer.routes[0][0], (0, 0))[1])

    answer = min(sheet.answers, key=from_star)
    if is_in_questions and answer.question:
        asked = page.within(answer.question)
        options = asked.lines if sheet.kind == "match" else asked.pictures
        places |= {spot.name: (spot.x, spot.y) for spot in options}
    end = places.get(answer.routes[0][-1], (0, 0))
    nearest = min(prize.tags, key=lambda tag: dist(end, tag.box[:2]), default=None)
    return page.within(nearest.box).text if nearest else ""


def _twists(entry: Entry) -> set[str]:
    """Return the kinds of twist that a tangle has."""
    tips = {node.name for node in entry.nodes if node.kind == "tip"}
    found: set[str] = {node.kind for node in entry.nodes if node.kind != "tip"}
    if entry.covers:
        found.add("cover")
    if any(tips.issuperset(strand.ends) for strand in entry.strands):
        found.add("decoy")
    return found


def _rise_faults(by_code: Mapping[str, Sequence[Entry]]) -> Iterator[str]:
    """Yield a fault if a page brings two new twists, or the book ends easier than it starts."""
    codes, puzzles = [*by_code], [*by_code.values()]
    if not (puzzles and all(puzzles)):
        return  # the sheets' proof says so
    twists = [{twist for entry in page for twist in _twists(entry)} for page in puzzles]
    if len(set[str]().union(*twists) - twists[0]) < len(puzzles):  # there is a page for each
        for number in range(1, len(puzzles)):
            if len(twists[number].difference(*twists[:number])) > 1:
                yield f"puzzle {codes[number]} brings more than one new twist"
    scores, third = [mean(e.difficulty for e in page) for page in puzzles], len(puzzles) // 3
    # Kinds of page differ among themselves, so a book that stays at one level may dip a little.
    if third > 1 and mean(scores[-third:]) < 0.8 * mean(scores[:third]):
        yield "its last puzzles are easier than its first"
