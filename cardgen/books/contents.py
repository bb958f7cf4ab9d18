"""Choose the kind and the level of every page of every book."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any

from cardgen.books.ladder import ladder, summit
from cardgen.draw.words import Words
from cardgen.errors import Fix, InputError, Note, about, warning
from cardgen.handouts.area import Area
from cardgen.handouts.quizzed import QuizKind
from cardgen.handouts.seats import Seat, seats_for
from cardgen.handouts.sheet import Assignment, Kind
from cardgen.handouts.tangles import roomy
from cardgen.licorice.choices import dessert_count
from cardgen.licorice.levels.files import find
from cardgen.licorice.score import typical
from cardgen.model.level import Level
from cardgen.options.definitions import Options
from cardgen.resources import template
from cardgen.tables import KINDS

MOST_PUZZLES = 2000  # pages of them, in one PDF
Turn = Mapping[str, Any]  # an entry of the rota in book.toml


@dataclass(frozen=True)
class Reader:
    """Whose book it is, and the level of each puzzle."""

    pupil: str  # unique
    name: str
    levels: list[Level]


def readers_for(options: Options, seed: int, notes: list[Note]) -> list[Reader]:
    if options.level[2:]:
        fix = Fix("Give {level} at most twice: where it starts, and where it ends.")
        raise InputError("A book rises from one level to another.", "level", fix)
    if options.name and options.roster:
        raise InputError("The class list gives the names.", "name", Fix("Leave out {name}."))
    with about("level"):
        first, *given = map(find, options.level or [template("book.toml")["first"]])
    if given and typical(given[0]) < typical(first):
        cause = f"'{given[0].name}' is easier than '{first.name}', and a book gets harder."
        raise InputError(cause, "level", "Give the easier one first.")
    starts = [(options.name or "book", options.name or "", first)]
    if options.roster:
        usual = replace(options, level=options.level[:1] or (first.name,))
        seats = seats_for(usual, seed, said := list[Note]())
        notes += (note for note in said if options.level or note.option != "level")
        starts = [(seat.pupil, seat.name, _unscaled(seat.level, first)) for seat in seats]
    if len(starts) * options.pages > MOST_PUZZLES:
        cause = f"That is over {MOST_PUZZLES:,} puzzle pages in one PDF."
        raise InputError(cause, "pages", Fix("Use fewer {pages}, or part of the class."))
    readers = []
    for pupil, name, start in starts:
        end = max(*given, start, key=typical) if given else summit(start, options.pages)
        readers.append(Reader(pupil, name, ladder(start, end, options.pages)))
    if any(len(b.twists.keys() - a.twists) > 1 for r in readers for a, b in pairwise(r.levels)):
        cause = "So short a book brings in several twists on one page."
        notes.append(warning(cause, "pages", Fix("Use more {pages}.")))
    rises = dict.fromkeys(f"{r.levels[0].name} to {r.levels[-1].name}" for r in readers)
    notes.append(Note(f"The puzzles go from {', from '.join(rises)}."))
    return readers


def _unscaled(level: Level, first: Level) -> Level:
    """A seat's level is fitted to a card of desserts, and each kind of page fits it afresh."""
    return first if level.name == first.name else find(level.name)


class Contents:
    """`make_kind` is given a kind's name and its options."""

    def __init__(self, options: Options, make_kind: Callable[[str, Options], Kind]) -> None:
        self._options, self._make_kind = options, make_kind
        self._kinds: dict[tuple[str, str], Kind] = {}

    def closing_notes(self) -> list[Note]:
        """Which of the user's questions are on no page."""
        quizzes = [kind.quiz for kind in self._kinds.values() if isinstance(kind, QuizKind)]
        if not quizzes and (self._options.pairs or self._options.topic):
            cause = "No page of so short or easy a book asks questions."
            return [warning(cause, "pages", Fix("Use more {pages}."))]
        return quizzes[0].left_out() if quizzes else []

    def sheets(self, readers: Sequence[Reader]) -> list[list[Assignment]]:
        """Each reader's. Those who share a page's kind are dealt together, to differ."""
        books: list[list[Assignment]] = [[] for _ in readers]
        say, pages = Words(self._options.lang, {}), self._options.pages
        skies = template("book.toml")["skies"]
        for page in range(pages):
            alike: dict[Level, list[tuple[int, Seat]]] = defaultdict(list)
            for n, reader in enumerate(readers):
                code = f"{page + 1} ({n + 1})" if self._options.roster else str(page + 1)
                level, caption = reader.levels[page], say("book.puzzle", number=page + 1)
                seat = Seat(n * pages + page + 1, reader.pupil, reader.name, code, level, caption)
                seat = replace(seat, sky=skies[page % len(skies)])
                alike[level].append((n, seat))
            for level, seats in alike.items():
                dealt = self._dealt(level, [seat for _, seat in seats], books[seats[0][0]])
                for (n, _), sheet in zip(seats, dealt, strict=True):
                    books[n].append(sheet)
        return books

    def _dealt(self, level: Level, seats: list[Seat], before: list[Assignment]) -> list[Assignment]:
        """Of the kinds that suit the level and fit the paper, the one seen longest ago."""
        seen = [sheet.kind.brief.name for sheet in before]
        turns: dict[str, Turn] = {}
        for turn in self._suitable(level):
            turns[turn["kind"]] = turn  # a kind's later entries are for harder levels
        cause = f"No kind of page has room for the level '{level.name}'."
        refusal = InputError(cause, "paper", Fix("Use a larger {paper}."))
        for name in sorted(turns, key=lambda name: [each == name for each in reversed(seen)]):
            try:
                sheets = self._kind(turns[name]).assign(seats)
            except InputError as error:
                if error.option != "paper":
                    raise
                refusal = error
                continue
            frame = sheets[0].kind.frames[level.name]
            if frame.track or roomy(Area(0, 0, *frame.size), [level]):
                return sheets
        raise refusal

    def _suitable(self, level: Level) -> Iterator[Turn]:
        options = self._options
        for turn in template("book.toml")["rota"]:
            about_kind = KINDS[turn["kind"]]
            asked_for = "topic" in about_kind.options and (options.topic or options.pairs)
            least = turn.get("from_crossings", 0)
            least = min(least, turn.get("if_asked", least)) if asked_for else least
            twists = turn.get("folded_twists" if options.sides == "booklet" else "twists", 4)
            upright = not (about_kind.sideways and options.sides == "booklet")
            if level.crossings[0] >= least and len(level.twists) <= twists and upright:
                yield turn

    def _kind(self, turn: Turn) -> Kind:
        options, name = self._options, turn["kind"]
        changes: dict[str, Any] = {key: turn[key] for key in ("fibs", "lines") if key in turn}
        if "topic" in KINDS[name].options:
            changes |= {"names": (), "pictures": None}  # they are the book's art, not its questions
            if not options.topic and not options.pairs:
                changes["topic"] = tuple(turn["topic"])
            elif options.pairs:
                changes.pop("lines", None)  # the list may be short
        elif "lines" in KINDS[name].options and (options.pictures or options.names):
            changes["lines"] = dessert_count(options)
        key = name, repr(changes)
        if key not in self._kinds:
            kind = self._make_kind(name, replace(options, title=None, **changes))
            earlier = (k.quiz for k in self._kinds.values() if isinstance(k, QuizKind))
            if isinstance(kind, QuizKind) and (options.pairs or options.topic):
                kind.quiz = next(earlier, kind.quiz)  # so that the kinds share the questions out
            self._kinds[key] = kind
        return self._kinds[key]
