"""Find a level by name or number, or read a user's level file."""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, cast, get_args
from unicodedata import normalize

from msgspec.structs import replace

from cardgen import values
from cardgen.errors import InputError, about, suggest
from cardgen.model.level import ANY_SWERVE, TWISTS, Level, LineStyle, Mark
from cardgen.resources import TEMPLATES, known_keys, level_names, read_toml, template
from cardgen.settings import LevelChoice
from cardgen.tangles.levels import contrast, dial
from cardgen.tangles.levels.describe import Edit

MOST_CROSSINGS = 60
SHAPING = (
    *("crossings", "width", "length", "loops", "met", "angle", "swerve", "spacing", "gap"),
    *("bend", "hole", "picture", *TWISTS),
)


def _crossings(value: object) -> tuple[int, int]:
    """Parse a number of crossings, or a range such as "20-24"."""
    parts = (
        value
        if isinstance(value, list | tuple)
        else re.split(r"to|\.\.|[-–—,]", values.text(value))
    )
    counts = [values.whole(0, MOST_CROSSINGS)(part) for part in parts]
    if len(counts) not in (1, 2) or counts != sorted(counts):
        raise InputError('give the fewest and then the most, like "20-24".')
    return counts[0], counts[-1]


def level_name(value: object) -> str:
    """Parse a level's name into one that is safe in a card's ID."""
    name = re.sub(r"[\W_]+", "-", values.text(value, 255).lower()).strip("-")[:24]
    if not name:
        raise InputError(f"'{value}' cannot be a level's name.", fix="Use some letters or digits.")
    return name


def title_for(typed: str) -> str:
    """Return what to print for a name, or "" if it is so plain that it needs only a capital."""
    return "" if re.fullmatch(r"[\w-]{1,24}", typed) and typed[1:] == typed[1:].lower() else typed


def _portals(value: object) -> int:
    """Parse a number of pairs of portals."""
    if (pairs := values.whole(0, 4)(value)) == 1:
        raise InputError("with one pair, nobody would need to read the marks.", fix="Give 2 to 4.")
    return pairs


_KEYS: dict[str, Callable[[object], Any]] = {
    "like": lambda value: named(normalize("NFKC", values.text(value)).rstrip(".")),
    "name": lambda value: (level_name(value), title_for(values.text(value))),
    "title": values.text,
    "about": values.text,
    "dial": values.whole(1, 10),
    "width": values.length(1.2, 6),
    "crossings": _crossings,
    "loops": values.switch,
    "angle": values.number(45, 88),
    "swerve": values.number(15, ANY_SWERVE),
    "spacing": values.number(1.9, 6),
    "gap": values.length(1, 10),
    "bend": values.number(1.5, 6),
    "met": values.whole(0, 30),
    "hole": values.number(0.1, 1),
    "length": values.length(40, 300),
    "forks": values.whole(0, 6),
    "portals": _portals,
    "covers": values.whole(0, 4),
    "decoys": values.whole(0, 3),
    "rainbow": values.switch,
    "contrast": values.switch,
    "picture": values.length(9, 40),
    "card": lambda value: values.size_name("cards", values.card_size(value)),
    "desserts": lambda value: int(values.choice(("4", "6", "8"))(value)),
    "back": values.colour,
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
    """Return a built-in level: a step of the dial, or any file in `templates/levels`."""
    steps = {key: step for step in dial.STEPS for key in (str(step), f"level{step}")}
    steps |= {level.name: step for step, level in dial.built_in().items()}
    if name.lower() in steps:
        return dial.at(steps[name.lower()])
    files = {file.lower(): file for file in level_names()}
    if name.lower() not in files:
        hint = suggest(name, [*files, "1 to 10", "FILE.toml"])
        raise InputError(f"unknown level '{name}'.", fix=hint)
    return _shipped(files[name.lower()])


@cache
def _shipped(name: str) -> Level:
    """Read one of our own level files."""
    return read(TEMPLATES / "levels" / f"{name}.toml")


def off_the_dial() -> list[Level]:
    """Return the built-in levels that have no number, those with the fewest crossings first."""
    levels = (named(name) for name in level_names() if name not in template("dial.toml"))
    return sorted(levels, key=lambda level: level.crossings)


def built_in() -> list[Level]:
    """Return every built-in level: the dial's ten, and then the rest."""
    return [*map(dial.at, dial.STEPS), *off_the_dial()]


def find(name: LevelChoice) -> Level:
    """Return a built-in level, a step of the dial, or the level in a file or a dict."""
    if isinstance(name, Path):
        return read(name)
    if isinstance(name, Mapping):
        return _of_keys({str(key): value for key, value in name.items()}, "own", "The level")
    try:
        return named(name)
    except InputError:
        if re.fullmatch(r"[\w-]{1,60}", name) and Path(f"{name}.toml").is_file():
            return read(Path(f"{name}.toml"))
        raise


def read(path: Path) -> Level:
    """Return the level in a user's file."""
    with about("level"):
        return _of_keys(read_toml(path, "a level file"), path.stem, path.name)


def _of_keys(table: Mapping[str, object], name: str, source: str) -> Level:
    """Build a level from a file's keys. Any error names its source, and is said of --level."""
    if not table:
        raise InputError(f"{source} sets nothing.", "level", 'Write at least like = "easy" in it.')
    try:
        return from_table(table, name, source)
    except InputError as error:
        if error.option:  # a key of the file, which is no field of a form
            raise error.within(f"{source}: {error.option}", "level") from None
        error.option = "level"
        raise


def from_table(table: Mapping[str, object], name: str, source: str = "The level") -> Level:
    """Build a level from the keys of a level file. An error's `option` is the key at fault."""
    given = {}
    for key, value in known_keys(table, _KEYS, source).items():
        with about(key):
            given[key] = _KEYS[key](value)
    given.pop("dial", None)
    if given.get("contrast"):  # elsewhere, "black" is the palette's darkest brown
        typed = known_keys(table, _KEYS, source)
        given |= {key: "#000000" for key in ("colour", "ground") if typed.get(key) == "black"}
    for alias in ("line_colour", "lines"):
        if alias in given:
            given["colour"] = given.pop(alias)
    if "stars" in given:
        given |= {"mark": "star", "marks": given.pop("stars")}
    base = given.pop("like", None)
    like = base or dial.nearest(given.get("crossings", (5, 8)))
    name, title = given.pop("name", None) or (level_name(name), title_for(name[:200]))
    own = {"name": name, "title": title, "like": base.name if base else "", "back": None}
    # Without a mark of its own, its backs would be mistaken for those of the level it is like.
    own |= {"about": f"Like {like.name}", "mark": "heart", "marks": 1 if "mark" in given else 2}
    # A file need not be as straight as the levels of the dial, unless it asks to be.
    level = replace(like, **own | {"swerve": ANY_SWERVE} | given)
    if level.contrast and contrast.ratio(level) < contrast.HIGH:  # colours that it leaves to us
        given = {key: given.get(key, colour) for key, colour in contrast.USUAL.items()} | given
    return _checked(replace(level, **_implied(level, like) | given))


def _implied(level: Level, like: Level) -> dict[str, Any]:
    """Return the values that follow from the changed keys, for those that a file leaves out."""
    implied: dict[str, Any] = {"met": min(like.met, 2 * level.crossings[1] // 3)}
    if (level.crossings, level.width) != (like.crossings, like.width):
        implied["length"] = dial.length_for(level.crossings, level.width)
    if level.crossings[1] < 3:
        implied["hole"] = max(like.hole, 0.7)
    if contrast.is_light_on_dark(level):
        implied["contrast"] = True
    return implied


def _checked(level: Level) -> Level:
    """Return the level, or refuse keys that contradict each other."""
    if level.covers > level.crossings[1]:
        fix = f"Allow at least {level.covers} crossings, or ask for fewer covers."
        raise InputError("each cover hides a crossing, and there are too few.", "covers", fix)
    if level.contrast and level.rainbow:
        cause = "lines of many colours cannot all stand out from one ground."
        raise InputError(cause, "rainbow", Edit({"rainbow": True}, {"rainbow": False}))
    if level.contrast and (ratio := contrast.ratio(level)) < contrast.HIGH:
        cause = (
            f"{level.colour} on {level.ground} is {ratio:.1f} to 1, and it needs {contrast.HIGH}."
        )
        typed = {"colour": level.colour, "ground": level.ground}
        raise InputError(cause, "contrast", Edit(typed, contrast.USUAL))
    return level


def changes(level: Level) -> tuple[Level, dict[str, Any]]:
    """Return the level that a file started from,
    and the limits and twists that it sets otherwise.
    """
    if any((level.name, level.about) == (own.name, own.about) for own in built_in()):
        return level, {}
    like = named(level.like) if level.like else dial.nearest(level.crossings)
    usual = replace(like, **{"swerve": ANY_SWERVE} | _implied(level, like))
    differ = (key for key in SHAPING if getattr(level, key) != getattr(usual, key))
    return like, {key: getattr(level, key) for key in differ}


def edited(level: Level, change: Mapping[str, Any]) -> Level:
    """Return the level that its file would give, were those keys written in it."""
    table = {"like": level.like, "card": level.card, "contrast": level.contrast}
    table |= {"colour": level.colour, "ground": level.ground}
    table = {key: value for key, value in table.items() if value} | changes(level)[1] | dict(change)
    table["crossings"] = list(cast(tuple[int, int], table.get("crossings", level.crossings)))
    return from_table(table, level.name)
