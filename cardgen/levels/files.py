"""Find a level by name or number, or read a user's level file."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, get_args
from unicodedata import normalize

from msgspec.structs import replace

from cardgen import values
from cardgen.errors import InputError, suggest
from cardgen.levels import dial
from cardgen.model.level import Level, LineStyle, Mark
from cardgen.resources import known_keys, read_toml

MOST_CROSSINGS = 60


def _crossings(value: object) -> tuple[int, int]:
    parts = value if isinstance(value, list) else re.split(r"to|\.\.|[-–—,]", values.text(value))
    counts = [values.whole(1, MOST_CROSSINGS)(part) for part in parts]
    if len(counts) not in (1, 2) or counts != sorted(counts):
        raise InputError('give the fewest and then the most, like "20-24".')
    return counts[0], counts[-1]


def level_name(value: object) -> str:
    """A name that is safe in a card's ID, which is typed on command lines and printed small."""
    name = re.sub(r"[\W_]+", "-", values.text(value, 255).lower()).strip("-")[:24]
    if not name:
        raise InputError(f"'{value}' cannot be a level's name. Use some letters or digits.")
    return name


_KEYS: dict[str, Callable[[object], Any]] = {
    "like": lambda value: named(normalize("NFKC", values.text(value)).rstrip(".")),
    "name": level_name,
    "about": values.text,
    "dial": values.whole(1, 10),
    "width": values.length(1.2, 6),
    "crossings": _crossings,
    "loops": values.switch,
    "angle": values.number(45, 88),
    "spacing": values.number(1.9, 6),
    "gap": values.length(1, 10),
    "bend": values.number(1.5, 6),
    "met": values.whole(0, 30),
    "hole": values.number(0.1, 1),
    "length": values.length(40, 300),
    "colour": values.colour,
    "line_colour": values.colour,
    "lines": values.colour,
    "ground": values.colour,
    "black": values.choice(get_args(LineStyle)),
    "mark": values.choice(get_args(Mark)),
    "marks": values.whole(0, 5),
    "stars": values.whole(0, 5),
}


def named(name: str) -> Level:
    levels = {level.name: level for level in dial.built_in().values()}
    steps = {key: step for step in dial.STEPS for key in (str(step), f"level{step}")}
    if name.lower() in steps:
        return dial.at(steps[name.lower()])
    if name.lower() not in levels:
        hint = suggest(name, [*levels, "1 to 10", "FILE.toml"])
        raise InputError(f"unknown level '{name}'. {hint}")
    return levels[name.lower()]


def find(name: str | Path) -> Level:
    """A built-in level, a dial number, or a level file."""
    if isinstance(name, Path):
        return read(name)
    try:
        return named(name)
    except InputError:
        if re.fullmatch(r"[\w-]{1,60}", name) and Path(f"{name}.toml").is_file():
            return read(Path(f"{name}.toml"))
        raise


def read(path: Path) -> Level:
    try:
        if not (table := read_toml(path, "a level file")):
            raise InputError(f'{path.name} sets nothing. Write at least like = "easy" in it.')
        return from_table(table, path.stem, path.name)
    except InputError as error:
        raise InputError(str(error), "level") from None


def from_table(table: Mapping[str, object], name: str, source: str = "The level") -> Level:
    """A level from the keys of a level file. An error's `option` is the key at fault."""
    given = {}
    for key, value in known_keys(table, _KEYS, source).items():
        try:
            given[key] = _KEYS[key](value)
        except InputError as error:
            raise InputError(f"{source}: {key}: {error}", key) from None
    given.pop("dial", None)
    for alias in ("line_colour", "lines"):
        if alias in given:
            given["colour"] = given.pop(alias)
    if "stars" in given:
        given |= {"mark": "star", "marks": given.pop("stars")}
    like = given.pop("like", None) or dial.nearest(given.get("crossings", (5, 8)))
    # Without a mark of its own, its backs would be mistaken for those of the level it is like.
    own = {"about": f"Like {like.name}", "mark": "heart", "marks": 1 if "mark" in given else 2}
    level = replace(like, **own | {"name": given.get("name") or level_name(name)} | given)
    if "length" not in given and (level.crossings, level.width) != (like.crossings, like.width):
        level = replace(level, length=dial.length_for(level.crossings, level.width))
    return level
