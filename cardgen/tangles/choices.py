"""Find the levels that a user chose, fitted to the card that they are printed on."""

from collections.abc import Sequence

from msgspec.structs import replace

from cardgen.errors import Fix, InputError, about
from cardgen.model.level import Level
from cardgen.settings import LevelChoice, Settings
from cardgen.tangles.fitting import POKER, Frame, Size, for_frame
from cardgen.tangles.levels.files import find


def levels_for(
    chosen: Sequence[LevelChoice], discs: int, card_size: Size | None = None
) -> tuple[Level, ...]:
    """Return each level once, in the order given. Each has a name of its own."""
    size = card_size or POKER
    with about("level"):
        found = [for_frame(find(each), Frame((min(size), max(size)), discs)) for each in chosen]
    levels: dict[str, Level] = {}
    for place, level in enumerate(dict.fromkeys(found), 1):
        if level.name in levels and level.title == levels[level.name].title:
            cause = f"Two levels are called '{level.name}'."
            raise InputError(cause, "level", "Give one another name.")
        if level.name in levels:  # a name is only the start of a long title
            level = replace(level, name=f"{level.name[:21]}-{place}")
        levels[level.name] = level
    return tuple(levels.values())


def desserts_asked(settings: Settings) -> int | None:
    """Return the pictures on each tangle that the user asks for, or else that their levels do."""
    if asked := getattr(settings, "desserts", None):
        return int(asked)
    with about("level"):
        counts = {find(each).desserts for each in getattr(settings, "level", ())} - {0}
    if len(counts) > 1:
        cause = "These levels have different numbers of pictures, and would share one die."
        raise InputError(cause, "level", Fix("Use {desserts}.", desserts=min(counts)))
    return min(counts, default=None)
