"""Choose the kind and the level of every page of every book."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from cardgen.catalogue import SHEET_KINDS
from cardgen.draw.phrases import Phrases
from cardgen.errors import Fix, InputError, Note, about, unused, warning
from cardgen.inputs.own_pictures import dessert_count
from cardgen.model.level import Level
from cardgen.products.book import BookSettings
from cardgen.products.book.ladder import ladder, summit
from cardgen.products.chain.plan import ChainSheet
from cardgen.products.pairs.plan import PairsSheet
from cardgen.products.secret.plan import SecretSheet
from cardgen.products.trace.plan import TraceSheet
from cardgen.products.track.plan import TrackSheet
from cardgen.questions.bank import QuestionBank
from cardgen.resources import template
from cardgen.settings import DessertSettings, Practice
from cardgen.tangles.choices import desserts_asked
from cardgen.tangles.levels.files import find
from cardgen.tangles.score import typical
from cardgen.worksheets.area import Area
from cardgen.worksheets.kind import DealtSheet, SheetKind
from cardgen.worksheets.layout import NoRoomError
from cardgen.worksheets.pupils import Pupil, pupils_for
from cardgen.worksheets.question_sheet import QuestionSheetKind
from cardgen.worksheets.sheet_tangles import roomy

MOST_PUZZLES = 2000  # pages of them, in one PDF
KINDS: dict[str, type[SheetKind]] = {
    kind.name: kind for kind in (TrackSheet, TraceSheet, PairsSheet, ChainSheet, SecretSheet)
}

_MORE = Fix("Use more {pages}.")

Turn = Mapping[str, Any]  # an entry of the rota in book.toml


@dataclass(frozen=True)
class Reader:
    """Whose book it is, and the level of each puzzle."""

    unique_name: str
    name: str
    levels: list[Level]


def readers_for(settings: BookSettings, seed: int, notes: list[Note]) -> list[Reader]:
    """Return the one child, or each pupil of the class, with a rising level for each page."""
    if len(settings.level) > 2:
        fix = Fix("Give {level} at most twice: where it starts, and where it ends.")
        raise InputError("A book rises from one level to another.", "level", fix)
    if settings.name and settings.roster:
        raise InputError("The class list gives the names.", "name", Fix("Leave out {name}."))
    chosen = settings.level or (template("book.toml")["first"],)
    with about("level"):
        first, *last = map(find, chosen)
    if last and typical(last[0]) < typical(first):
        cause = f"'{last[0].name}' is easier than '{first.name}', and a book gets harder."
        raise InputError(cause, "level", "Give the easier one first.")
    starts = [(settings.name or "book", settings.name or "", first)]
    if settings.roster:
        pupils = pupils_for(DessertSettings.taken_from(settings, level=chosen[:1]), seed, notes)
        starts = [(each.unique_name, each.name, _unscaled(each.level, first)) for each in pupils]
    if len(starts) * settings.pages > MOST_PUZZLES:
        cause = f"That is over {MOST_PUZZLES:,} puzzle pages in one PDF."
        raise InputError(cause, "pages", Fix("Use fewer {pages}, or part of the class."))
    readers = []
    for unique_name, name, start in starts:
        end = max(*last, start, key=typical) if last else summit(start, settings.pages)
        readers.append(Reader(unique_name, name, ladder(start, end, settings.pages)))
    notes += _notes_on_the_rise(readers)
    return readers


def _notes_on_the_rise(readers: Sequence[Reader]) -> Iterator[Note]:
    """Yield which levels the books run between, and a warning if twists come too fast."""
    if any(len(b.twists.keys() - a.twists) > 1 for r in readers for a, b in pairwise(r.levels)):
        cause = "So short a book brings in several twists on one page."
        yield warning(cause, "pages", _MORE)
    ends = dict.fromkeys((r.levels[0].name, r.levels[-1].name) for r in readers)
    if rises := [f"{first} to {last}" for first, last in ends if first != last]:
        yield Note(f"The puzzles go from {', from '.join(rises)}.")


def _unscaled(level: Level, first: Level) -> Level:
    """Return a level as it was before it was fitted to a card, for each kind of page fits it
    afresh.
    """
    return first if level.name == first.name else find(level.name)


class Contents:
    """Deals the puzzles. The kinds of sheet take turns, as book.toml says."""

    def __init__(self, settings: BookSettings, seed: int) -> None:
        self._settings, self._seed = settings, seed
        self._notes: list[Note] = []  # of the kinds of sheet
        self._kinds: dict[str, SheetKind] = {}
        self._used: set[str] = set()
        self._has_own_questions = bool(Practice.taken_from(settings).option)
        self._own_questions: QuestionBank | None = None  # which all the kinds share out

    def closing_notes(self) -> Iterator[Note]:
        """Yield the kinds' own notes, and say which of the user's choices are on no page."""
        yield from (note for note in self._notes if note.option != "desserts")  # see below
        if self._own_questions:
            yield from self._own_questions.left_out()
        for option in () if self._own_questions else ("pairs", "topic", "words"):
            yield unused(option, "No page of so short or easy a book asks questions.", _MORE)
        if self._used.isdisjoint((TraceSheet.name, ChainSheet.name)):
            yield unused("desserts", "No page of this book has pictures round a tangle.", _MORE)

    def deal_to(self, readers: Sequence[Reader]) -> list[list[DealtSheet]]:
        """Return each reader's sheets. Those who share a level are dealt together, to differ."""
        books: list[list[DealtSheet]] = [[] for _ in readers]
        say, pages = Phrases(self._settings.lang, {}), self._settings.pages
        skies = template("book.toml")["skies"]
        for page in range(pages):
            caption, sky = say("book.puzzle", number=page + 1), skies[page % len(skies)]
            alike: dict[Level, dict[int, Pupil]] = defaultdict(dict)  # by the reader's place
            for n, reader in enumerate(readers):
                code = f"{page + 1} ({n + 1})" if self._settings.roster else str(page + 1)
                number, level = n * pages + page + 1, reader.levels[page]
                alike[level][n] = Pupil(
                    number, reader.unique_name, reader.name, code, level, caption, sky
                )
            for level, pupils in alike.items():
                dealt = self._next_page(level, [*pupils.values()], books[min(pupils)])
                for n, sheet in zip(pupils, dealt, strict=True):
                    books[n].append(sheet)
                    self._used.add(sheet.kind.name)
        return books

    def _next_page(
        self, level: Level, pupils: list[Pupil], before: list[DealtSheet]
    ) -> list[DealtSheet]:
        """Deal the next page: of the kinds that suit the level and the paper, the one seen longest
        ago.
        """
        seen = [sheet.kind.name for sheet in before]
        turns = {turn["kind"]: turn for turn in self._suitable(level)}  # a later entry is harder
        cause = f"No kind of page has room for the level '{level.name}'."
        refusal = InputError(cause, "paper", Fix("Use a larger {paper}."))
        for name in sorted(turns, key=lambda name: [each == name for each in reversed(seen)]):
            try:
                sheets = self._kind(turns[name]).deal_to(pupils)
            except NoRoomError as error:
                refusal = error
                continue
            frame = sheets[0].kind.frames[level.name]
            if frame.track or roomy(Area(0, 0, *frame.size), [level]):
                return sheets
        raise refusal

    def _suitable(self, level: Level) -> Iterator[Turn]:
        """Yield the entries of the rota that suit this level and this binding."""
        is_folded = self._settings.sides == "booklet"
        for turn in template("book.toml")["rota"]:
            kind, least = KINDS[turn["kind"]], turn.get("from_crossings", 0)
            if self._has_own_questions and issubclass(kind, QuestionSheetKind):
                least = min(least, turn.get("if_asked", least))
            twists = turn.get("folded_twists" if is_folded else "twists", 4)
            upright = not (kind.sideways and is_folded)
            if level.crossings[0] >= least and len(level.twists) <= twists and upright:
                yield turn

    def _kind(self, turn: Turn) -> SheetKind:
        """Return the kind of sheet for an entry of the rota. Entries that are alike share one."""
        kind, changes = KINDS[turn["kind"]], self._changes(turn)
        if (key := f"{kind.name} {changes}") not in self._kinds:
            own: Any = SHEET_KINDS[kind.name].settings.taken_from(self._settings, **changes)
            if issubclass(kind, QuestionSheetKind) and self._has_own_questions:
                asking = kind(own, self._seed, self._notes, self._own_questions)
                self._kinds[key], self._own_questions = asking, asking.bank
            else:
                self._kinds[key] = kind(own, self._seed, self._notes)
        return self._kinds[key]

    def _changes(self, turn: Turn) -> dict[str, Any]:
        """Return the settings in which that entry's pages differ from the book."""
        book = self._settings
        changes: dict[str, Any] = {key: turn[key] for key in ("fibs", "lines") if key in turn}
        if issubclass(KINDS[turn["kind"]], QuestionSheetKind):
            changes |= {"names": (), "pictures": None}  # they are the book's art, not its questions
            if not self._has_own_questions:
                changes["topic"] = tuple(turn["topic"])
            elif book.pairs:
                changes.pop("lines", None)  # the list may be short
        elif "lines" in turn and (book.pictures or book.names):
            changes["lines"] = dessert_count(book, desserts_asked(book))
        return changes | {"title": None}
