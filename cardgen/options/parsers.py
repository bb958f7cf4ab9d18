"""Parsers for the options whose values are more than a number, a length or a choice."""

import re
from collections.abc import Mapping
from pathlib import Path

from cardgen import values
from cardgen.errors import InputError, suggest
from cardgen.resources import known_keys, template, template_names

MAX_LEVELS = 10
TOPICS = ("add:20", "subtract:20", "bonds:10", "times:7", "divide:7", "letters", "sounds")
_TOPIC_NUMBERS = {"add": (5, 1000), "subtract": (5, 1000), "bonds": (5, 1000)}  # else 1 to 100


def path(value: object) -> Path:
    if not isinstance(value, str | Path) or not str(value).strip() or "\0" in str(value):
        raise InputError("expected the path of a file or folder.")
    try:
        return Path(value).expanduser()
    except RuntimeError:  # a name that merely starts with ~
        return Path(value)


def name_or_file(value: object) -> str | Path:
    if isinstance(value, Path) or re.search(r"\.(toml|txt)$|[/\\]", str(value), re.IGNORECASE):
        return path(value)
    return values.text(value)


def levels(value: object) -> tuple[str | Path, ...]:
    given = value if isinstance(value, list | tuple) else [value]
    found = [name_or_file(each) for each in given]
    every = [n for each in found for n in (values.items(each) if isinstance(each, str) else [each])]
    if not 1 <= len(every) <= MAX_LEVELS:
        raise InputError(f"give from 1 to {MAX_LEVELS} levels.")
    return tuple(every)


def list_choices(value: object) -> tuple[str, ...]:
    """One value, or one for each list: the reader of lists makes sense of them."""
    given = value if isinstance(value, list | tuple) else [value]
    return tuple(values.text(each, 20_000) for each in given)


def ids(value: object) -> tuple[str, ...]:
    given = value if isinstance(value, list | tuple) else [value]
    return tuple(item.lower() for each in given for item in values.items(each))


def topics(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(_topic, ids(value))))


def _topic(typed: str) -> str:
    name, colon, number = (part.strip() for part in typed.partition(":"))
    usual = {topic.partition(":")[0]: topic for topic in TOPICS}
    if name not in usual:
        raise InputError(f"unknown topic '{name}'.", fix=suggest(name, TOPICS))
    if bool(colon) != (":" in usual[name]):
        cause = f"'{name}' takes no number." if colon else f"'{name}' needs a number."
        raise InputError(cause, fix=f"Write it like this: {usual[name]}.")
    return f"{name}:{values.whole(*_TOPIC_NUMBERS.get(name, (1, 100)))(number)}" if colon else name


def desserts(value: object) -> int:
    return int(values.choice(("4", "6", "8"))(value))


def colours(value: object) -> dict[str, str]:
    if not isinstance(value, Mapping):
        value = dict(item.partition("=")[::2] for item in values.items(value))
    palette = {"white": "#ffffff", **template("palette.toml")}
    table = known_keys(value, template("palette.toml"), "the palette")
    chosen = {name: values.colour(colour) for name, colour in table.items()}
    return {name: palette.get(colour, colour) for name, colour in chosen.items()}


def lang(value: object) -> str:
    typed = values.text(value).lower().replace("_", "-").partition(".")[0]
    known = {code.lower(): code for code in template_names("text")}
    if code := known.get(typed) or known.get(typed.partition("-")[0]):
        return code
    raise InputError(f"unknown language '{typed}'.", fix=suggest(typed, known))
