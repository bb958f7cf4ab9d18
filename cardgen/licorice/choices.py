"""Settle the options that every tangle depends on: its levels and its number of desserts."""

from collections import Counter
from collections.abc import Sequence

from cardgen.errors import InputError, about
from cardgen.licorice.fitting import POKER, Frame, for_frame
from cardgen.licorice.levels.files import find
from cardgen.model.level import Level
from cardgen.options.definitions import Options


def dessert_count(options: Options) -> int:
    return options.desserts or (len(options.names) if len(options.names) in (4, 8) else 6)


def levels_for(options: Options, usual: Sequence[str]) -> tuple[Level, ...]:
    size = options.card_size or POKER
    frame = Frame((min(size), max(size)), dessert_count(options))
    with about("level"):
        found = [for_frame(find(name), frame) for name in options.level or usual]
    levels = tuple(dict.fromkeys(found))
    for name, count in Counter(level.name for level in levels).items():
        if count > 1:
            raise InputError(f"Two levels are called '{name}'.", "level", "Give one another name.")
    return levels
