"""Settle who gets a sheet, and at which level."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.draw.words import Words
from cardgen.errors import Fix, InputError, Note, warning
from cardgen.inputs.lists import Pupil, from_options, level_meant
from cardgen.licorice.choices import dessert_count, levels_for
from cardgen.licorice.fitting import for_desserts
from cardgen.licorice.levels import dial
from cardgen.licorice.levels.files import find
from cardgen.model.level import Level
from cardgen.options.definitions import Options
from cardgen.resources import level_names, template_names

MASTERS = 4


@dataclass(frozen=True)
class Seat:
    """One pupil, or one master."""

    number: int
    pupil: str  # unique
    name: str
    code: str
    level: Level
    caption: str = ""  # what the key calls its sheet, if not by its pupil
    sky: str = "sky"  # the colour behind its scene

    def piece(self, index: int) -> str:
        return f"sheet-{self.number:02}-{index + 1}"


def seats_for(options: Options, seed: int, notes: list[Note]) -> list[Seat]:
    given = [name for name in ("roster", "pupils", "versions") if getattr(options, name)]
    if given[1:]:
        fix = Fix(f"Give one of them: {{{given[0]}}} or {{{given[1]}}}.")
        raise InputError("Two options both say who gets a sheet.", given[1], fix)
    levels = levels_for(options, ("easy",))
    if not options.roster:
        numbers = range(1, (options.pupils or options.versions or MASTERS) + 1)
        if unused := levels[len(numbers) :]:
            fix = Fix("Ask for more {versions}: the levels take turns.", versions=len(levels))
            notes.append(warning(f"No sheet has the level {_listed(unused)}.", "level", fix))
        codes = {n: f"{seed}-{n:02}" for n in numbers}
        return [Seat(n, code, "", code, levels[(n - 1) % len(levels)]) for n, code in codes.items()]
    roster = from_options("roster", options)
    notes += roster.notes
    known, seats, taken = _spellings(levels, dessert_count(options)), [], set[str]()
    for n, pupil in enumerate(roster.pupils, 1):
        unique, namesakes = pupil.name, 1
        while unique in taken:
            namesakes += 1
            unique = f"{pupil.name} ({namesakes})"
        taken.add(unique)
        seats.append(Seat(n, unique, pupil.name, f"{seed}-{n:02}", _level(pupil, known, levels[0])))
    used = Counter(seat.level.name for seat in seats)
    if len(used) > 1 or len(levels) > 1 or levels[0].name not in used:
        notes.append(Note(f"Levels: {', '.join(f'{n} {name}' for name, n in used.items())}."))
    if options.level and (unused := tuple(level for level in levels if level.name not in used)):
        rule = "A pupil gets the level in the list's 'Level' column, or else the first one given."
        notes.append(warning(f"No pupil has the level {_listed(unused)}.", "level", rule))
    return seats


def _listed(levels: Sequence[Level]) -> str:
    return " or ".join(level.name for level in levels)


def _plain(typed: str) -> str:
    """Without case, accents, spaces or stops. "1.0" is 1, and neither "0.1" nor "1-0" is 10."""
    letters = re.sub(r"(?<=\d)[.,]0+$", "", unicodedata.normalize("NFKD", typed).casefold())
    return re.sub(r"(?<!\d)[\W_]+|[\W_]+$", "", letters)


def _spellings(chosen: Sequence[Level], desserts: int) -> dict[str, Level]:
    """Every level that a roster may name, in any language. It may not name a file."""
    own = {level.name: level for level in chosen}
    named, known = [for_desserts(find(name), desserts) for name in level_names()], {}
    for words in (Words(lang, {}) for lang in template_names("text")):
        for step in dial.STEPS:
            level = for_desserts(dial.at(step), desserts)
            names = words.level(level.name), words.level(f"level{step}")
            for typed in (str(step), level.name, *names):
                known[_plain(typed)] = own.get(level.name, level)
        for level in named:
            for typed in (level.name, words.level(level.name)):
                known[_plain(typed)] = own.get(level.name, level)
    return known | {_plain(name): level for name, level in own.items()}


def _level(pupil: Pupil, known: dict[str, Level], usual: Level) -> Level:
    plain = _plain(pupil.level or "")
    if plain and plain not in known:
        plain = _plain(level_meant(pupil.level or "") or plain)
    if plain and plain not in known:
        raise InputError(
            f"The roster gives {pupil.name} the level '{pupil.level}', which is not known.",
            "roster",
            Fix(
                "Write starter, easy, difficult, expert, 1 to 10, or the name of a level "
                "given with {level}. If that column means something else, change its heading."
            ),
        )
    return known[plain] if plain else usual
