"""Parsers for the options whose values are more than a number, a length or a choice."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardgen import values
from cardgen.errors import InputError, suggest
from cardgen.resources import template_names
from cardgen.settings import LevelChoice

Rows = tuple[tuple[str, ...], ...]

MAX_LEVELS, MAX_PUPILS = 10, 2000
LONGEST_NAME, LONGEST_SIDE = 120, 60  # of a pupil, and of a question or an answer


def path(value: object) -> Path:
    """Parse the path of a file or folder."""
    if not isinstance(value, str | Path) or not str(value).strip() or "\0" in str(value):
        raise InputError("expected the path of a file or folder.")
    try:
        return Path(value).expanduser()
    except RuntimeError:  # a name that merely starts with ~
        return Path(value)


def name_or_file(value: object) -> str | Path:
    """Parse a built-in's name, or a path if it has a folder or a file's ending."""
    if isinstance(value, Path) or re.search(r"\.(toml|txt)$|[/\\]", str(value), re.IGNORECASE):
        return path(value)
    return values.text(value)


def _several(value: object) -> Sequence[object]:
    """Return the values of an option that may be repeated."""
    return value if isinstance(value, list | tuple) else [value]


def levels(value: object) -> tuple[LevelChoice, ...]:
    """Parse levels, each given by its name, its file, or a dict of a level file's keys."""
    every: list[LevelChoice] = []
    for each in _several(value):
        level = each if isinstance(each, Mapping) else name_or_file(each)
        every += values.items(level) if isinstance(level, str) else [level]
    if not 1 <= len(every) <= MAX_LEVELS:
        raise InputError(f"give from 1 to {MAX_LEVELS} levels.")
    return tuple(every)


def roster(value: object) -> Path | Rows:
    """Parse a class list: its file, or a list of names, each alone or with its level and topic."""
    if not isinstance(value, Mapping | list | tuple):
        return path(value)
    listed = value.items() if isinstance(value, Mapping) else value
    rows = [(row, "") if isinstance(row, str) else row for row in listed]
    topics = [row[2:] if isinstance(row, list | tuple) and len(row) == 3 else () for row in rows]
    rows = [row[:2] if topic else row for row, topic in zip(rows, topics, strict=True)]
    named = _rows(rows, LONGEST_NAME, '["Ann", ("Ben", "easy")]', may_be_blank=True)
    return tuple((*row, *map(values.text, t)) for row, t in zip(named, topics, strict=True))


def pairs(value: object) -> Path | Rows:
    """Parse a list of questions: its file, or the questions with their answers."""
    if not isinstance(value, Mapping | list | tuple):
        return path(value)
    rows = list(value.items() if isinstance(value, Mapping) else value)
    return _rows(rows, LONGEST_SIDE, '[("dog", "perro"), ("cat", "gato")]', may_be_blank=False)


def words(value: object) -> Path | Rows:
    """Parse a spelling list: its file, or the words."""
    if not isinstance(value, list | tuple):
        return path(value)
    return _rows(
        [(word, "") for word in value], LONGEST_SIDE, '["said", "came"]', may_be_blank=True
    )


def _rows(rows: Sequence[object], longest: int, example: str, may_be_blank: bool) -> Rows:
    """Check rows of two texts, of which only the second `may_be_blank`."""
    if not 1 <= len(rows) <= MAX_PUPILS:
        raise InputError(f"give from 1 to {MAX_PUPILS:,} entries.")
    found = []
    for number, row in enumerate(rows, 1):
        cells = row if isinstance(row, list | tuple) else ()
        texts = [values.text("" if cell is None else cell, longest) for cell in cells]
        if len(texts) != 2 or not texts[0] or not (texts[1] or may_be_blank):
            raise InputError(f"entry {number} is not complete.", fix=f"Write it like {example}.")
        found.append((texts[0], texts[1]))
    return tuple(found)


def pupils(value: object) -> int | Path | Rows:
    """Parse a number of pupils, or a list of them."""
    if isinstance(value, Mapping | list | tuple):
        return roster(value)
    return values.whole(1, MAX_PUPILS)(value)


def list_choices(value: object) -> tuple[str, ...]:
    """Parse one value, or one for each list. The reader of lists makes sense of them."""
    return tuple(values.text(each, 20_000) for each in _several(value))


def ids(value: object) -> tuple[str, ...]:
    """Parse names with commas between them, in small letters."""
    return tuple(item.lower() for each in _several(value) for item in values.items(each))


def desserts(value: object) -> int:
    """Parse the number of pictures on a card."""
    return int(values.choice(("4", "6", "8"))(value))


def lang(value: object) -> str | Path:
    """Parse a language's code, or a folder of phrases. "fr_FR.UTF-8" will do for "fr"."""
    if isinstance(folder := name_or_file(value), Path):
        return folder
    typed = values.text(value).lower().replace("_", "-").partition(".")[0]
    known = {code.lower(): code for code in template_names("text")}
    if code := known.get(typed) or known.get(typed.partition("-")[0]):
        return code
    own = f"Or write your own with `cardgen language new {typed}`, and give its folder as {typed}/."
    raise InputError(f"unknown language '{typed}'.", fix=f"{suggest(typed, known)} {own}")
