"""Ask what the words in a class list's column of levels mean."""

import re
from collections.abc import Collection
from dataclasses import replace
from difflib import get_close_matches

from cardgen.errors import Fix, InputError
from cardgen.inputs.lists.levels import level_meant, plain_level
from cardgen.inputs.lists.reading import Choice, Doubt, Reading
from cardgen.inputs.lists.take import take
from cardgen.resources import template


def with_levels(reading: Reading, own_levels: Collection[str]) -> Reading:
    """Apply what the user says that level words mean, and ask once about each that is unknown."""
    selection, known = reading.selection, {plain_level(name) for name in own_levels}
    meant = {}
    for said in filter(None, selection.level_word.split(",")):
        word, _, level = (part.strip() for part in said.rpartition("="))
        if not word or not (level_meant(level) or plain_level(level) in known):
            fix = Fix("Write it like {level_word}.", level_word="Low=starter")
            raise InputError(f"'{said}' does not give a known level.", "level_word", fix)
        meant[plain_level(word)] = level

    def meaning(levels: dict[str, str]) -> Reading:
        return reading.with_each(lambda item: (item[0], levels.get(plain_level(item[1]), item[1])))

    typed = {plain_level(level): level for _, level in meaning(meant).items if plain_level(level)}
    unknown = [
        word for plain, word in typed.items() if plain not in known and not level_meant(word)
    ]
    if reading.doubts or not unknown:
        return meaning(meant)
    off = replace(
        selection, columns=re.sub(r"(?i),\s*level=[^,+]*", "", selection.columns) + ",level=none"
    )
    doubts = []
    for word in unknown[:12]:
        levels = list(template("dial.toml"))
        near = get_close_matches(word.lower(), levels, 1)
        offered = [Choice(off, take("roster", reading.grid, off))]
        for level in levels:
            said = ",".join(
                filter(None, [selection.level_word, f"{word.replace(',', ' ')}={level}"])
            )
            choice = Choice(
                replace(selection, level_word=said), meaning(meant | {plain_level(word): level})
            )
            offered.insert(0 if level in near else len(offered), choice)
        doubts.append(
            Doubt(
                f"'{word}' is not a known level. Say which it means, or use no levels.", (*offered,)
            )
        )
    return replace(meaning(meant), doubts=tuple(doubts))
