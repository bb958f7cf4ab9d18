"""Take the names that a PDF does not print out of the record that travels inside it.

A parent who shares a deck does not mean to share what their photos' files were called.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

import msgspec
from msgspec.structs import replace

from cardgen.model.level import Level
from cardgen.model.record import Record
from cardgen.model.theme import Picture
from cardgen.proof.shown import Shown, Spot
from cardgen.resources import TEMPLATES, level_names, template, template_names

IsPrinted = Callable[[str], bool]

# The keys of a record, outside its theme, that may hold a picture's name.
_PICTURE_KEYS = {"name", "ends", "design", "roll", "labels", "routes", "asked", "right", "pairs"}


def without_unprinted_names(record: Record) -> Record:
    """Return the same record, with a number in place of each such name."""
    if not (printed := record.printed):
        return record
    lines = (line.text for page in (*printed.pages, *printed.key_pages) for line in page.words)
    is_printed = cache(Shown((), [Spot(" ".join(lines), 0, 0, 0)]).says)
    theme, labels = record.theme, record.setup.labels
    groups = {
        group: _numbered(getattr(theme, group), stem, is_printed)
        for group, stem in (("pictures", "picture"), ("monsters", "monster"), ("pattern", "motif"))
    }
    art = tuple(replace(picture, label="") for picture in theme.art)
    if labels and labels.name not in template_names("labels") and not is_printed(labels.name):
        labels = replace(labels, name="round")
    # A game's cards are called after their level, and a reprint must call them the same.
    levels = {
        level.name: _plain_level(level, f"own-{n}" if record.worksheets else level.name, is_printed)
        for n, level in enumerate(record.levels, 1)
        if not _is_our_level(level.name)
    }
    private = replace(
        record, theme=replace(theme, art=art, **groups), setup=replace(record.setup, labels=labels)
    )
    pictures = zip(theme.pictures, groups["pictures"], strict=True)
    names = {old.name: new.name for old, new in pictures if old.name != new.name}
    return _renamed(private, names, levels) if names or levels else private


@cache
def _our_words() -> frozenset[str]:
    """Return the names and titles of the pictures that come with cardgen."""
    words = {"picture", "back"}
    for file in (TEMPLATES / "themes").rglob("*.svg"):
        title = file.read_text("utf-8").partition("<title>")[2].partition("</title>")[0]
        words.update(_words(f"{file.stem} {title}"))
    return frozenset(words)


def _words(name: str) -> list[str]:
    """Return the words of a name, in small letters."""
    return re.findall(r"[^\W\d_]+", name.casefold())


def _numbered(pictures: tuple[Picture, ...], stem: str, is_printed: IsPrinted) -> Any:
    """Return the pictures, with "stem-3" in place of each name of the
    user's that is not printed.
    """
    taken, private = {picture.name for picture in pictures}, []
    for number, picture in enumerate(pictures, 1):
        is_ours = picture.kind == "svg" and _our_words().issuperset(_words(picture.name))
        unnamed = not picture.label and (picture.emoji or picture.name.startswith("picture-"))
        if not (picture.kind == "word" or is_ours or unnamed):
            picture = _private(picture, f"{stem}-{number}", taken, is_printed)
        private.append(picture)
    return tuple(private)


def _private(picture: Picture, plain: str, taken: set[str], is_printed: IsPrinted) -> Picture:
    """Return a picture under the `plain` name, unless its own is printed."""
    if picture.topic or is_printed(picture.label or picture.name):  # a topic's says what it shows
        return picture
    while plain in taken:
        plain += "-0"
    return replace(picture, name=plain, label="")


def _is_our_level(name: str) -> bool:
    """Whether a level's name is built in, or is made of built-in names as a book's are."""
    summits = (summit.get("name", "") for summit in template("book.toml")["summits"])
    return {"level", *level_names(), *summits}.issuperset(_words(name))


def _plain_level(level: Level, plain: str, is_printed: IsPrinted) -> Level:
    """Return a level without whichever of its name and description are not printed."""
    about = level.about if is_printed(level.about) else ""
    if level.name == plain or is_printed(level.name.replace("-", " ").capitalize()):
        return replace(level, about=about)
    return replace(level, name=plain, title="", about="")


def _renamed(record: Record, pictures: Mapping[str, str], levels: Mapping[str, Level]) -> Record:
    """Return the record with these pictures and levels renamed wherever they are mentioned."""

    def walk(value: Any, key: str) -> Any:
        if isinstance(value, dict):
            if key in ("levels", "limits"):
                new = levels.get(value["name"])
                return value | {k: getattr(new, k) for k in ("name", "title", "about") if new}
            if "code" in value:  # a worksheet, whose name is its pupil's
                return {k: v if k == "name" else walk(v, k) for k, v in value.items()}
            return {k: v if k == "curve" else walk(v, k) for k, v in value.items()}
        if isinstance(value, list | tuple):
            return [walk(each, key) for each in value]
        if key == "level" and value in levels:
            return levels[value].name
        return pictures.get(value, value) if key in _PICTURE_KEYS else value

    types = {field.name: field.type for field in msgspec.structs.fields(Record)}
    parts = {
        key: msgspec.convert(walk(msgspec.to_builtins(getattr(record, key)), key), types[key])
        for key in ("levels", "pieces", "unprinted", "worksheets")
    }
    return replace(record, **parts)
