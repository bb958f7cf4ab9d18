"""Settle who gets a sheet, and at which level."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from cardgen.draw.words import Words
from cardgen.errors import Fix, InputError, about
from cardgen.handouts.sheet import Seat
from cardgen.inputs.lists import Pupil, read_roster
from cardgen.licorice.fitting import for_desserts
from cardgen.licorice.levels import dial
from cardgen.make import plans
from cardgen.model.level import Level
from cardgen.options.definitions import Options
from cardgen.resources import template_names

MASTERS = 4


def seats_for(options: Options, seed: int, notes: list[str]) -> list[Seat]:
    given = [name for name in ("roster", "pupils", "versions") if getattr(options, name)]
    if given[1:]:
        raise InputError(
            f"--{given[0]} and --{given[1]} both say who gets a sheet.",
            given[1],
            "Give one of them.",
        )
    levels = plans.levels_for(options, ("easy",))
    if not options.roster:
        numbers = range(1, (options.pupils or options.versions or MASTERS) + 1)
        return [
            Seat(n, f"{seed}-{n:02}", "", f"{seed}-{n:02}", levels[(n - 1) % len(levels)])
            for n in numbers
        ]
    with about("roster"):
        roster = read_roster(options.roster)
    count = len(roster.pupils)
    notes.append(f"Read {count} pupil{'s' * (count != 1)} from {roster.source}.")
    known, seats, taken = _spellings(levels, plans.dessert_count(options)), [], set[str]()
    for n, pupil in enumerate(roster.pupils, 1):
        unique, namesakes = pupil.name, 1
        while unique in taken:
            namesakes += 1
            unique = f"{pupil.name} ({namesakes})"
        taken.add(unique)
        seats.append(Seat(n, unique, pupil.name, f"{seed}-{n:02}", _level(pupil, known, levels[0])))
    used = Counter(seat.level.name for seat in seats)
    if len(used) > 1 or len(levels) > 1 or levels[0].name not in used:
        notes.append(f"Levels: {', '.join(f'{n} {name}' for name, n in used.items())}.")
    return seats


def _plain(typed: str) -> str:
    """Without case, accents, spaces or stops. "1.0" is 1, and neither "0.1" nor "1-0" is 10."""
    letters = re.sub(r"(?<=\d)[.,]0+$", "", unicodedata.normalize("NFKD", typed).casefold())
    return re.sub(r"(?<!\d)[\W_]+|[\W_]+$", "", letters)


def _spellings(chosen: Sequence[Level], desserts: int) -> dict[str, Level]:
    """Every level that a roster may name, in any language. It may not name a file."""
    own = {level.name: level for level in chosen}
    known = {}
    for words in (Words(lang, {}) for lang in template_names("text")):
        for step in dial.STEPS:
            level = for_desserts(dial.at(step), desserts)
            for typed in (
                str(step),
                level.name,
                words.level(level.name),
                words.level(f"level{step}"),
            ):
                known[_plain(typed)] = own.get(level.name, level)
    return known | {_plain(name): level for name, level in own.items()}


def _level(pupil: Pupil, known: dict[str, Level], usual: Level) -> Level:
    plain = _plain(pupil.level or "")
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
