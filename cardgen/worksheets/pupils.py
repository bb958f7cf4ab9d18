"""Settle who gets a sheet, and at which level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cardgen.errors import Fix, InputError, Note, unused, warning
from cardgen.inputs.lists import ListedPupil, pupils_in
from cardgen.inputs.lists.levels import level_meant, plain_level
from cardgen.inputs.picture_count import dessert_count
from cardgen.model.level import Level
from cardgen.settings import ClassSettings
from cardgen.tangles.choices import desserts_asked, levels_for
from cardgen.tangles.fitting import for_desserts
from cardgen.tangles.levels.files import find
from cardgen.worksheets.scenes import Chapter, Scene, scenes_for

MASTERS, MOST_SHEETS = 4, 2000


@dataclass(frozen=True)
class Pupil:
    """Whoever gets a sheet: a pupil, or the photocopier if it is a master."""

    number: int
    unique_name: str  # such as "Sam (2)", or the code if there is no name
    name: str
    code: str
    level: Level
    scene: Scene = field(default_factory=Scene)
    chapter: Chapter | None = None  # in a book
    topic: str = ""  # their own, as the class list has it
    week: int = 0  # from 1, if they get a sheet for each of several
    seat: int = 0  # their place in the class, from 0

    def piece_id(self, index: int) -> str:
        """Return the ID of one of the tangles or pictures on this sheet, counting from 0."""
        return f"sheet-{self.number:02}-{index + 1}"


def pupils_for(settings: ClassSettings, seed: int, notes: list[Note]) -> list[Pupil]:
    """Return who gets each sheet: the whole class for the first week, and then for the next."""
    scenes = scenes_for(settings.theme)
    pupils = [
        replace(pupil, seat=pupil.number - 1, scene=scenes[seed % len(scenes)])
        for pupil in _class_of(settings, seed, notes)
    ]
    if settings.weeks == 1:
        return pupils
    if len(pupils) * settings.weeks > MOST_SHEETS:
        fix = Fix("Ask for fewer {weeks}, or for part of the class.")
        raise InputError(f"That is over {MOST_SHEETS:,} sheets in one PDF.", "weeks", fix)
    return [
        replace(
            pupil,
            number=week * len(pupils) + pupil.number,
            code=f"{pupil.code}-{week + 1}",
            week=week + 1,
            scene=scenes[(seed + week) % len(scenes)],
        )
        for week in range(settings.weeks)
        for pupil in pupils
    ]


def _class_of(settings: ClassSettings, seed: int, notes: list[Note]) -> list[Pupil]:
    """Return the pupils of the class list, or so many with no names, each with a level."""
    given = [name for name in ("roster", "pupils", "versions") if getattr(settings, name)]
    if len(given) > 1:
        fix = Fix(f"Give one of them: {{{given[0]}}} or {{{given[1]}}}.")
        raise InputError("Two options both say who gets a sheet.", given[1], fix)
    discs = dessert_count(settings, desserts_asked(settings))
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
    pupils, taken = [], set[str]()
    for n, pupil in enumerate(pupils_in(settings.roster, notes, [v.name for v in levels]), 1):
        unique, namesakes = pupil.name, 1
        while unique in taken:
            namesakes += 1
            unique = f"{pupil.name} ({namesakes})"
        taken.add(unique)
        level = _level(pupil, levels, discs)
        pupils.append(Pupil(n, unique, pupil.name, f"{seed}-{n:02}", level, topic=pupil.topic))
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


def _level(pupil: ListedPupil, chosen: Sequence[Level], desserts: int) -> Level:
    """Return the level that the roster gives a pupil, or else the first that was chosen."""
    if not (plain := plain_level(pupil.level or "")):
        return chosen[0]
    own = {plain_level(level.name): level for level in chosen}
    if plain in own:
        return own[plain]
    if not (meant := level_meant(plain)):
        cause = f"The roster gives {pupil.name} the level '{pupil.level}', which is not known."
        fix = Fix("Write starter, easy, difficult, expert, 1 to 10, or a level given with {level}.")
        raise InputError(cause, "roster", fix)
    level = for_desserts(find(meant), desserts)
    return own.get(plain_level(level.name), level)
