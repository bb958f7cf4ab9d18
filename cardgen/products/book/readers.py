"""Settle whose books they are, and the kind and the level of every page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from msgspec.structs import replace

from cardgen.errors import Fix, InputError, Note, about, warning
from cardgen.model.level import Level
from cardgen.products.book import BookSettings
from cardgen.products.book.kinds import KINDS
from cardgen.products.book.ladder import ladder, summit
from cardgen.resources import template
from cardgen.settings import DessertSettings, Practice
from cardgen.tangles.levels.files import find
from cardgen.tangles.score import typical
from cardgen.worksheets.pupils import pupils_for
from cardgen.worksheets.scenes import has_finds

MOST_PUZZLES = 2000  # pages of them, in one PDF
MORE_PAGES = Fix("Use more {pages}.")


@dataclass(frozen=True)
class Reader:
    """Whose book it is, and the kind and the level of each puzzle."""

    unique_name: str
    name: str
    kinds: list[str]
    levels: list[Level]
    summit: str  # the name of its last level, as a user knows it
    topic: str = ""  # their own, as the class list has it

    @property
    def is_toddler(self) -> bool:
        """Whether the book starts with lines that never cross, and so needs no reading."""
        return not self.levels[0].crossings[1]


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
    starts = [(settings.name or "book", settings.name or "", first, "")]
    if settings.roster:
        pupils = pupils_for(DessertSettings.taken_from(settings, level=chosen[:1]), seed, notes)
        starts = [(p.unique_name, p.name, _unscaled(p.level, first), p.topic) for p in pupils]
    if len(starts) * settings.pages > MOST_PUZZLES:
        cause = f"That is over {MOST_PUZZLES:,} puzzle pages in one PDF."
        raise InputError(cause, "pages", Fix("Use fewer {pages}, or part of the class."))
    readers = []
    for unique_name, name, start, topic in starts:
        kinds = _kinds(settings, start, bool(topic or Practice.taken_from(settings).option))
        has_tangle = [KINDS[kind].has_tangles for kind in kinds]
        tangles = max(1, sum(has_tangle))
        end = max(*last, start, key=typical) if last else summit(start, tangles)
        rungs = ladder(start, end, tangles)
        # A page with no tangle has the level of the one that follows it.
        below = (sum(has_tangle[:page]) for page in range(len(kinds)))
        levels = [rungs[min(rung, tangles - 1)] for rung in below]
        levels = [*_gentler_with_questions(kinds, levels)]
        known_as = levels[-1].name.removesuffix(f"-{tangles}")
        readers.append(Reader(unique_name, name, kinds, levels, known_as, topic))
    notes += _notes_on_the_rise(readers)
    return readers


def _kinds(settings: BookSettings, start: Level, has_questions: bool) -> list[str]:
    """Return the kind of each page. A short book is all tangles, unless it is a toddler's."""
    is_toddler = not start.crossings[1]
    name = "rota_with_questions" if has_questions else "rota_for_toddlers" if is_toddler else "rota"
    rota = template("book.toml")[name]
    if settings.pages < 6 and not is_toddler:
        rota = [kind for kind in rota if KINDS[kind].has_tangles]
    if not has_finds(settings):  # there is nothing of ours to count
        rota = ["trace" if kind == "match" else kind for kind in rota]
    return [*islice(cycle(rota), settings.pages)]


def _gentler_with_questions(kinds: Sequence[str], levels: Sequence[Level]) -> Iterator[Level]:
    """Yield the same levels. A page of questions is spared the twists that other pages brought."""
    met: set[str] = set()
    for kind, level in zip(kinds, levels, strict=True):
        is_spared = kind == "pairs" and level.twists and met >= level.twists.keys()
        if is_spared and not levels[0].twists and level != levels[-1]:
            yield replace(level, name=f"{level.name}-plain", **dict.fromkeys(level.twists, 0))
        else:
            yield level
        met |= level.twists.keys() if KINDS[kind].has_tangles else set()


def _notes_on_the_rise(readers: Sequence[Reader]) -> Iterator[Note]:
    """Yield which levels the books run between, and a warning if twists come too fast."""
    if any(len(new) > 1 for reader in readers for new in _new_twists(reader.levels)):
        cause = "So short a book brings in several twists on one page."
        yield warning(cause, "pages", MORE_PAGES)
    ends = dict.fromkeys((r.levels[0].name, r.summit) for r in readers)
    if rises := [f"{first} to {last}" for first, last in ends if first != last]:
        yield Note(f"The puzzles go from {', from '.join(rises)}.")


def _new_twists(levels: Sequence[Level]) -> Iterator[set[str]]:
    """Yield, for each page after the first, the twists that no page before it has."""
    for page in range(1, len(levels)):
        yield set(levels[page].twists).difference(*(level.twists for level in levels[:page]))


def _unscaled(level: Level, first: Level) -> Level:
    """Return a level as it was before it was fitted to a card, for each page fits it afresh."""
    return first if level.name == first.name else find(level.name)
