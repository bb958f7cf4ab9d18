"""The proof of a set of sheets: its answers are right, differ next door, and are equally hard."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby, pairwise
from math import dist, inf, sqrt
from operator import attrgetter

from msgspec.structs import replace

from cardgen.catalogue import product_module
from cardgen.model.level import Level
from cardgen.model.record import Entry, Record
from cardgen.model.worksheet import Answer, Box, Worksheet, Worksheets
from cardgen.proof import rude_words
from cardgen.proof.checks import Checks
from cardgen.proof.lines.matching import pairs_drawn
from cardgen.proof.lines.tangles import prove_tangles
from cardgen.proof.raster import Raster
from cardgen.proof.report import Problem
from cardgen.proof.shown import Shown, on_page

SPREAD = 1.15  # the hardest sheet of a level over the easiest
_POKER = 63.5 * 88.9
Pieces = Mapping[str, Entry]  # by ID


@dataclass(frozen=True)
class RecordedSheet:
    """One sheet with its pieces, and what the record's pictures are called in print."""

    sheet: Worksheet
    pieces: Pieces
    labels: Mapping[str, str]
    drawn: Mapping[str, str] = field(default_factory=dict)  # the topic of each drawn question

    def called(self, name: str) -> str:
        """Return what a picture is called in print."""
        return self.labels.get(name) or name

    def pictures(self, part: Shown) -> list[str]:
        """Return the names of the deck's pictures in that part, in the order of their drawing."""
        return [name for name in part.names if name in self.labels]

    def holds(self, part: Shown, *names: str) -> bool:
        """Whether it shows just these, each as its picture or in words."""
        drawn = self.pictures(part)
        words = "".join(self.called(name) for name in names if name not in drawn)
        # A word that stands for a picture is listed as both.
        read = part.reads(words) or part.reads("".join(map(self.called, names)))
        return read and drawn == [name for name in names if name in drawn]


class SheetProof(Checks):
    """What a kind of sheet is held to. Each kind's `proof.py` has a `Proof` that extends this."""

    has_key = True
    # What the summary calls one of its lines, and what `line_problems` has proved of them.
    lines_proved = "line", "within their limits and followed in the ink from both ends"

    def faults(self, record: Record) -> Iterator[Problem]:
        """Check every sheet of the record, each by the proof of its own kind."""
        if record.worksheets:
            yield from _set_faults(record, record.worksheets)

    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        """Yield what is wrong with the key's answers.

        Here, each is followed through its tangles.
        """
        drawn = {figure.card for figure in sheet.figures}
        if not pieces.keys() == drawn == {id for answer in sheet.answers for id in answer.cards}:
            yield "the key does not cover exactly its puzzles"
            return
        for answer in sheet.answers:
            yield from _route_faults(answer, [pieces[id] for id in answer.cards])
        starts = [answer.routes[0][0] for answer in sheet.answers]
        if sheet.prompts and [disc.name for disc in sheet.prompts] != starts:
            yield "the key does not answer the questions on the sheet"

    def line_problems(
        self, raster: Raster, entries: Sequence[Entry], levels: Sequence[Level]
    ) -> Iterable[Problem]:
        """Yield what is wrong with the lines on one page, in their geometry and in the ink."""
        return prove_tangles(raster, entries, levels)

    def page_faults(self, recorded: RecordedSheet, record: Record) -> Iterable[str]:
        """Yield what else is wrong with the sheet, in a record that lists what is on its pages."""
        return ()

    def copied(self, sheet: Worksheet) -> object:
        """Return what a neighbour could copy, and so must not have too,
        or None if that is allowed.
        """
        return [route[-1] for answer in sheet.answers for route in answer.routes]

    def asks(self, answer: Answer, part: Shown, recorded: RecordedSheet) -> bool:
        """Whether that part of the sheet puts the question that this answers."""
        return recorded.holds(part, answer.routes[0][0])

    def marking(self, answer: Answer, recorded: RecordedSheet) -> tuple[str | None, str]:
        """Return what the marking grid must show: the question (None for any caption), and its
        answer.
        """
        return answer.routes[0][0], answer.routes[0][-1]

    def key_words(self, answer: Answer, recorded: RecordedSheet) -> str:
        """Return what a line of the key must say."""
        return " ".join(map(recorded.called, answer.routes[0]))

    def answer_in(self, text: str) -> str:
        """Return the part of a printed line of the key that is its answer."""
        return text

    def key_discs(self, entry: Entry, recorded: RecordedSheet) -> Mapping[str, str]:
        """Return what discs of the key's copy must say, if they show no picture."""
        return {}


def proof_of(kind: str) -> SheetProof:
    """Load the proof of one kind of sheet."""
    proof: SheetProof = product_module(kind, "proof").Proof()
    return proof


def pieces_by_pupil(record: Record) -> dict[str | None, dict[str, Entry]]:
    """Return each pupil's pieces, by ID."""
    pieces: dict[str | None, dict[str, Entry]] = defaultdict(dict)
    for entry in record.pieces:
        pieces[entry.pupil][entry.id] = entry
    return pieces


def _set_faults(record: Record, worksheets: Worksheets) -> Iterator[Problem]:
    """Yield the problems of each sheet, and of the set: shared answers and unequal difficulty."""
    pieces, sheets = pieces_by_pupil(record), worksheets.sheets
    labels = {picture.name: picture.label for picture in record.theme.pictures}
    drawn = {picture.name: picture.topic for picture in record.theme.pictures if picture.topic}
    claimed = Counter((sheet.pupil, id) for sheet in sheets for id in sheet.pieces)
    if claimed != Counter((entry.pupil, entry.id) for entry in record.pieces):
        yield Problem("deck", "deck", "the sheets and the pieces are not for the same pupils")
    if len({sheet.code for sheet in sheets}) < len(sheets):
        yield Problem("deck", "deck", "two sheets have one version code")
    is_story = bool(record.binding and record.binding.is_story)
    efforts: dict[object, list[tuple[float, str]]] = defaultdict(list)

    @lru_cache(maxsize=4)  # many sheets share a page of the key
    def key_page(number: int) -> Shown:
        return on_page(record, number, key=True) or Shown()

    for sheet in sheets:
        own = {id: entry for id, entry in pieces.get(sheet.pupil, {}).items() if id in sheet.pieces}
        kind = proof_of(sheet.kind or worksheets.kind)
        recorded = RecordedSheet(sheet, own, labels, drawn)
        faults = [*_place_faults(worksheets, sheet, own), *kind.answer_faults(sheet, own)]
        yield from (Problem(sheet.code, "deck", fault) for fault in faults)
        if record.printed:
            faults = [
                *_sheet_faults(record, kind, recorded),
                *(_solution_faults if is_story else _key_faults)(key_page, kind, recorded),
            ]
            yield from (Problem(sheet.code, "ink", fault) for fault in faults)
            yield from (
                Problem(sheet.code, "deck", fault) for fault in kind.page_faults(recorded, record)
            )
            yield from _spelling_problems(record, recorded)
        widths = frozenset(entry.line_width for entry in own.values())  # a book's roads narrow
        alike = sheet.kind, sheet.topic, sheet.limits or sheet.level, len(sheet.answers), widths
        efforts[alike].append((sum(map(_effort, own.values())), sheet.code))
    for one, other in _neighbours(sheets, in_books=bool(record.binding)):
        kind = proof_of(one.kind or worksheets.kind)
        if (answers := kind.copied(one)) is not None and answers == kind.copied(other):
            yield Problem(other.code, "deck", f"it has the same answers as {one.code} beside it")
    if record.printed and sheets and sheets[-1].week > sheets[0].week and not record.partial:
        yield from _record_sheet_problems(record, sheets)
    for found in efforts.values():
        (least, easiest), (most, hardest) = min(found), max(found)
        if most > SPREAD * least:
            yield Problem(hardest, "deck", f"it is over {SPREAD - 1:.0%} harder than {easiest}")


def _record_sheet_problems(record: Record, sheets: Sequence[Worksheet]) -> Iterator[Problem]:
    """Yield each pupil who lacks a week's sheet, or a row of the key's record sheet."""
    weeks: dict[str, list[int]] = defaultdict(list)
    for sheet in sheets:
        weeks[sheet.pupil].append(sheet.week)
    pages = (on_page(record, n, key=True) or Shown() for n in range(1, sheets[0].grid_page or 1))
    table = Shown((), [line for page in pages for line in page.lines])
    for pupil, name in {sheet.pupil: sheet.name for sheet in sheets}.items():
        if weeks[pupil] != [*range(1, sheets[-1].week + 1)]:
            yield Problem("deck", "deck", f"{pupil} does not have one sheet for each week")
        if not table.lines or not table.says(name):
            yield Problem("deck", "ink", f"the record sheet has no row for {pupil}")


def _neighbours(
    sheets: Sequence[Worksheet], in_books: bool
) -> Iterator[tuple[Worksheet, Worksheet]]:
    """Yield the sheets that two pupils next to each other work on at once, if they are alike."""
    by_pupil = [[*own] for _, own in groupby(sheets, attrgetter("pupil", "week"))]
    for ones, others in pairwise(by_pupil):
        for one, other in zip(ones, others, strict=False):
            # Books that start at different levels ask different questions.
            is_alike = (one.kind, one.week, one.topic) == (other.kind, other.week, other.topic)
            if is_alike and (one.level == other.level or not in_books):
                yield one, other


def _spelling_problems(record: Record, recorded: RecordedSheet) -> Iterator[Problem]:
    """Yield a problem if a sheet's letters spell an offensive word, which is never quoted."""
    sheet, lang = recorded.sheet, record.theme.lang
    as_given = "".join(recorded.labels.values())  # the user's own letters, in the user's own order
    for number in range(sheet.page, sheet.page + sheet.pages):
        page = on_page(record, number) or Shown()
        for line in rude_words.lines_of_letters(page):
            letters = [spot.name for spot in line]
            if rude_words.spells_one(letters, lang) and "".join(letters) not in as_given:
                # Said of each tangle that it lies on, so that they are grown again.
                lying_on = [id for id, e in recorded.pieces.items() if Shown((), line).on(e).lines]
                cause = f"a row or column of letters on page {number} spells an offensive word"
                yield from (Problem(id, "ink", cause) for id in lying_on or [sheet.code])
                break
    if rude_words.spells_one((answer.right for answer in sheet.answers), lang):
        yield Problem(sheet.code, "deck", "its answers spell an offensive word")
    code = frozenset(listed.label for listed in sheet.listings)
    if (
        sheet.questions
        and sheet.questions.word
        and rude_words.one_slip_away(sheet.questions.word, code, lang)
    ):
        yield Problem(sheet.code, "deck", "one slip would make its secret word offensive")


def _effort(entry: Entry) -> float:
    """Score a piece: a point for each picture, crossing, and centimetre of line on a poker card."""
    ropes = entry.strands or entry.lines
    length = sum(dist(*step) for rope in ropes for step in pairwise(rope.curve[::3]))
    scale = sqrt(entry.size[0] * entry.size[1] / _POKER / max(1, len(entry.lines) / 3))
    return len(entry.crossings) + length / scale / 10 if entry.lines else 1


def _place_faults(worksheets: Worksheets, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
    """Yield a fault if a sheet's pieces or answers are on pages that are not its own."""
    pages = [entry.front.page for entry in pieces.values()] or [0]
    if sheet.page > min(pages) or max(pages) >= sheet.page + sheet.pages:
        yield "its pieces are not on its own pages"
    if not 0 < sheet.key_page <= len(worksheets.key_pages):
        yield "its answers are on a page that the key does not have"


def _route_faults(answer: Answer, row: Sequence[Entry]) -> Iterator[str]:
    """Yield each route in the key that the lines of these tangles do not take."""
    joined = [
        {a: b for pair in pairs_drawn(card) for a, b in (pair, pair[::-1])}
        for entry in row
        if (card := entry.card)
    ]
    for route in answer.routes:
        found: list[str | None] = [route[0]]
        for partners in joined:
            found.append(partners.get(found[-1]))
        if tuple(found) != route:
            yield f"the key leads from {route[0]} to {route[-1]}, but the lines go {found[1:]}"


def _named_faults(part: Shown, sheet: Worksheet, where: str) -> Iterator[str]:
    """Yield a fault if that part lacks the sheet's version code or its pupil's name."""
    if not part.says(sheet.code):
        yield f"{where} does not have its version code"
    if not part.says(sheet.name):
        yield f"{where} does not have the name {sheet.name}"


def _sheet_faults(record: Record, kind: SheetProof, recorded: RecordedSheet) -> Iterator[str]:
    """Yield what a sheet's pages should show and do not: its name, questions, list and pictures."""
    sheet = recorded.sheet
    numbers = range(sheet.page, min(sheet.page + sheet.pages, len(record.pages) + 1))
    pages = defaultdict(Shown, {number: on_page(record, number) or Shown() for number in numbers})
    for number in numbers:
        is_story = record.binding and record.binding.is_story  # whose cover has the name
        named = replace(sheet, name="") if is_story else sheet
        yield from _named_faults(pages[number], named, f"page {number}")
    for answer in sheet.answers:
        part = answer.question and pages[sheet.page].within(answer.question)
        if part and not kind.asks(answer, part, recorded):
            asked, right = answer.asked, answer.right
            yield f"page {sheet.page} does not ask about {asked} so that {right} is the answer"
    for listed in sheet.listings:
        if not recorded.holds(pages[listed.page].within(listed.box), listed.label, listed.name):
            yield f"its list does not give {listed.label} as {listed.name}"
    for entry in recorded.pieces.values():
        if entry.design and not recorded.holds(pages[entry.front.page].on(entry), entry.design):
            yield f"{entry.id} should show {entry.design}"


def _key_faults(
    key_page: Callable[[int], Shown], kind: SheetProof, recorded: RecordedSheet
) -> Iterator[str]:
    """Yield what the key shows wrongly for one sheet: its heading, answers and small copies."""
    sheet = recorded.sheet
    page = key_page(sheet.key_page)
    yield from _named_faults(page.within(sheet.key_heading), sheet, "its key")
    for answer in sheet.answers:
        said, wanted = page.within(answer.box).text, kind.key_words(answer, recorded)
        if kind.answer_in(said).replace(" ", "") != wanted.replace(" ", ""):
            yield f"its key says '{said}', not '{wanted}'"
    for figure in sheet.figures:
        entry = recorded.pieces.get(figure.card)
        marks = kind.key_discs(entry, recorded) if entry else {}
        for label, box in zip(entry.labels if entry else (), figure.labels, strict=False):
            part = page.within(box)
            if label and (part.pictures or part.lines) and not recorded.holds(part, label):
                yield f"the key's copy has '{part.text}' where the sheet has '{label}'"
        for disc in entry.discs if entry else ():
            x, y = figure.x + figure.scale * disc.x, figure.y + figure.scale * disc.y
            part, wanted = page.around(x, y, figure.radius), marks.get(disc.name, disc.name)
            if (part.pictures or disc.name in marks) and not recorded.holds(part, wanted):
                yield f"the key's disc of {disc.name} does not show {wanted}"
    if sheet.grid_page and sheet.grid_heading:
        _, top, _, height = sheet.grid_heading
        row = key_page(sheet.grid_page).within((0, top, inf, height))
        yield from _grid_faults(row, sheet.grid_heading, kind, recorded)


def _solution_faults(
    key_page: Callable[[int], Shown], kind: SheetProof, recorded: RecordedSheet
) -> Iterator[str]:
    """Yield what a book's solution shows wrongly: its heading, its letter, or an answer."""
    sheet = recorded.sheet
    page = key_page(sheet.key_page)
    yield from _named_faults(heading := page.within(sheet.key_heading), sheet, "its solution")
    if sheet.prize and not heading.says(sheet.prize.letter):
        yield f"its solution does not give the letter {sheet.prize.letter}"
    with_lines = {id for id, entry in recorded.pieces.items() if entry.lines}
    if {figure.card for figure in sheet.figures} != with_lines:
        yield "its solution does not mark each of its puzzles"
    for answer in sheet.answers:
        if not recorded.holds(page.within(answer.box), right := kind.marking(answer, recorded)[1]):
            yield f"its solution does not have {right} where that is the answer"


def _grid_faults(
    grid: Shown, heading: Box, kind: SheetProof, recorded: RecordedSheet
) -> Iterator[str]:
    """Yield what is wrong in one sheet's row of the marking grid."""
    yield from _named_faults(grid.within(heading), recorded.sheet, "its row of the marking grid")
    for answer in recorded.sheet.answers:
        asked, right = kind.marking(answer, recorded)
        cell = grid.within(answer.cell) if answer.cell else Shown()
        if right != answer.right or not recorded.holds(cell, asked or answer.asked, right):
            yield f"the marking grid does not give {right} for {asked or answer.asked}"
