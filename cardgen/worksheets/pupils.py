"""Settle who gets a sheet, and at which level."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.draw.phrases import Phrases
from cardgen.errors import Fix, InputError, Note, unused, warning
from cardgen.inputs.lists import ListedPupil, level_meant, pupils_in
from cardgen.inputs.own_pictures import dessert_count
from cardgen.model.level import Level
from cardgen.resources import level_names, template_names
from cardgen.settings import ClassSettings
from cardgen.tangles.choices import levels_for
from cardgen.tangles.fitting import for_desserts
from cardgen.tangles.levels import dial
from cardgen.tangles.levels.files import find

MASTERS = 4


@dataclass(frozen=True)
class Pupil:
    """Whoever gets a sheet: a pupil, or the photocopier if it is a master."""

    number: int
    unique_name: str  # such as "Sam (2)", or the code if there is no name
    name: str
    code: str
    level: Level
    caption: str = ""  # what the key calls its sheet, if not by its pupil
    sky: str = "sky"  # the colour behind its scene

    def piece_id(self, index: int) -> str:
        """Return the ID of one of the tangles or pictures on this sheet, counting from 0."""
        return f"sheet-{self.number:02}-{index + 1}"


def pupils_for(settings: ClassSettings, seed: int, notes: list[Note]) -> list[Pupil]:
    """Return the pupils of the class list, or so many with no names, each with a level."""
    given = [name for name in ("roster", "pupils", "versions") if getattr(settings, name)]
    if len(given) > 1:
        fix = Fix(f"Give one of them: {{{given[0]}}} or {{{given[1]}}}.")
        raise InputError("Two options both say who gets a sheet.", given[1], fix)
    discs = dessert_count(settings, getattr(settings, "desserts", None))
    levels = levels_for(settings.level, discs)
    if not settings.roster:
        numbers = range(1, (settings.pupils or settings.versions or MASTERS) + 1)
        if spare := levels[len(numbers) :]:
            fix = Fix("Ask for more {versions}: the levels take turns.", versions=len(levels))
            notes.append(warning(f"No sheet has the level {_listed(spare)}.", "level", fix))
        codes = {n: f"{seed}-{n:02}" for n in numbers}
        return [
            Pupil(n, code, "", code, levels[(n - 1) % len(levels)]) for n, code in codes.items()
        ]
    known, pupils, taken = _spellings(levels, discs), [], set[str]()
    for n, pupil in enumerate(pupils_in(settings.roster, notes), 1):
        unique, namesakes = pupil.name, 1
        while unique in taken:
            namesakes += 1
            unique = f"{pupil.name} ({namesakes})"
        taken.add(unique)
        pupils.append(
            Pupil(n, unique, pupil.name, f"{seed}-{n:02}", _level(pupil, known, levels[0]))
        )
    used = Counter(pupil.level.name for pupil in pupils)
    if len(used) > 1 or len(levels) > 1 or levels[0].name not in used:
        notes.append(Note(f"Levels: {', '.join(f'{n} {name}' for name, n in used.items())}."))
    if spare := (tuple(level for level in levels if level.name not in used)):
        rule = "A pupil gets the level in the list's 'Level' column, or else the first one given."
        notes.append(unused("level", f"No pupil has the level {_listed(spare)}.", rule))
    return pupils


def _listed(levels: Sequence[Level]) -> str:
    """Return levels' names with "or" between them."""
    return " or ".join(level.name for level in levels)


def _plain(typed: str) -> str:
    """Return a level as typed, without case, accents, spaces or stops.

    "1.0" is 1, but "1-0" is not 10.
    """
    letters = re.sub(r"(?<=\d)[.,]0+$", "", unicodedata.normalize("NFKD", typed).casefold())
    return re.sub(r"(?<!\d)[\W_]+|[\W_]+$", "", letters)


def _spellings(chosen: Sequence[Level], desserts: int) -> dict[str, Level]:
    """Return every level that a roster may name, under each of its names in any language."""
    own = {level.name: level for level in chosen}
    named, known = [for_desserts(find(name), desserts) for name in level_names()], {}
    for words in (Phrases(lang, {}) for lang in template_names("text")):
        for step in dial.STEPS:
            level = for_desserts(dial.at(step), desserts)
            names = words.level(level.name), words.level(f"level{step}")
            for typed in (str(step), level.name, *names):
                known[_plain(typed)] = own.get(level.name, level)
        for level in named:
            for typed in (level.name, words.level(level.name)):
                known[_plain(typed)] = own.get(level.name, level)
    return known | {_plain(name): level for name, level in own.items()}


def _level(pupil: ListedPupil, known: dict[str, Level], usual: Level) -> Level:
    """Return the level that the roster gives a pupil, or the `usual` one if it gives none."""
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
