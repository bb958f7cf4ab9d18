"""Find the levels that a user chose, fitted to the card that they are printed on."""

from collections import Counter
from collections.abc import Sequence

from cardgen.errors import InputError, about
from cardgen.model.level import Level
from cardgen.settings import LevelChoice
from cardgen.tangles.fitting import POKER, Frame, Size, for_frame
from cardgen.tangles.levels.files import find


def levels_for(
    chosen: Sequence[LevelChoice], discs: int, card_size: Size | None = None
) -> tuple[Level, ...]:
    """Return each level once, in the order given. Two different ones may not share a name."""
    size = card_size or POKER
    with about("level"):
        found = [for_frame(find(each), Frame((min(size), max(size)), discs)) for each in chosen]
    levels = tuple(dict.fromkeys(found))
    for name, count in Counter(level.name for level in levels).items():
        if count > 1:
            raise InputError(f"Two levels are called '{name}'.", "level", "Give one another name.")
    return levels
