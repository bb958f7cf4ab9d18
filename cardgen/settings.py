"""The settings that several products share. Each product's own are in its folder.

A field that is named after an option is filled from that option, and its default here or in the
product is the only default that there is. This module stays light, for `--help` loads it.
"""

import locale
import os
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, Self

from msgspec import Struct, field

from cardgen.errors import Note
from cardgen.resources import template

Ink = Literal["colour", "low", "black"]
Sides = Literal["long-edge", "short-edge", "manual", "fold", "fronts", "booklet", "booklet-manual"]
Edition = Literal["full", "pocket", "cards"]
LevelChoice = str | Path | Mapping[str, object]  # a name, a level file, or the keys of one


def local_paper() -> tuple[float, float]:
    """Return the size of the paper that is usual in this computer's country."""
    set_here = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    place = next(filter(None, set_here), None) or locale.setlocale(locale.LC_CTYPE)
    sizes = template("sizes.toml")
    letter = re.search(rf"[_-]({'|'.join(sizes['letter_countries'])})\b", place)
    width, height = sizes["papers"]["letter" if letter else "a4"]
    return float(width), float(height)


@dataclass(frozen=True)
class Selection:
    """What a teacher says about how to read a list. Each field is an option, as it is typed."""

    sheet: str = ""
    encoding: str = ""
    separator: str = ""
    columns: str = ""
    rows: str = ""
    trim: str = ""
    level_word: str = ""


@dataclass(frozen=True)
class ListFile:
    """A teacher's list, and how to read it."""

    path: Path
    selection: Selection = Selection()
    as_read: bool = False  # the first choice of every doubt is accepted
    prefix: str = ""  # such as "roster:", which starts an option's value when there are two lists


# A file, or the rows themselves: a name with its level and any topic, a question with its answer,
# or a word.
TeachersList = ListFile | tuple[tuple[str, ...], ...]


class Settings(Struct, frozen=True):
    """What a product or a job is asked for."""

    @classmethod
    def field_names(cls) -> frozenset[str]:
        """Return the names of all its settings."""
        return frozenset(cls.__struct_fields__)

    @classmethod
    def taken_from(cls, other: "Settings", **changes: Any) -> Self:
        """Return settings that have the other's values, wherever both have the field."""
        shared = cls.field_names() & other.field_names()
        return cls(**{name: getattr(other, name) for name in shared} | changes)


class Practice(Settings, frozen=True):
    """What a child is learning. Each product that can practise it has these fields too."""

    pairs: TeachersList | None = None
    words: TeachersList | None = None
    topic: tuple[str, ...] = ()
    currency: str = ""

    @property
    def option(self) -> str:
        """The first option that gives some questions, or "" if none does."""
        return next((name for name in ("topic", "pairs", "words") if getattr(self, name)), "")


class LookSettings(Settings, frozen=True):
    """How a product looks, and the paper that it is printed on."""

    seed: int | None = None
    title: str | None = None
    names: tuple[str, ...] = ()
    pictures: Path | None = None
    theme: str | Path = "sweets"
    colours: Mapping[str, str] | None = None
    lang: str = "en"
    translation: Mapping[str, str] | None = None  # the phrases of a folder that `lang` named
    text: Mapping[str, Any] | None = None  # a config file's own phrases
    font: Path | None = None
    ink: Ink = "colour"
    paper: tuple[float, float] = field(default_factory=local_paper)


class GameSettings(LookSettings, frozen=True):
    """What every game has: it is laid out on sheets, and cut up."""

    edition: Edition = "full"
    players: int | None = None
    card_size: tuple[float, float] | None = None
    only: tuple[str, ...] = ()
    back: Path | None = None
    sides: Sides | None = None  # with none, two-sided unless it is a pocket edition
    sets: int = 1
    back_offset: tuple[float, float] = (0.0, 0.0)
    bleed: float = 3.0
    margin: float = 6.35
    thickness: float = 0.3
    pairs: TeachersList | None = None
    words: TeachersList | None = None
    topic: tuple[str, ...] = ()
    currency: str = ""

    @property
    def printed_sides(self) -> Sides:
        return self.sides or ("fronts" if self.edition == "pocket" else "long-edge")


class SheetSettings(LookSettings, frozen=True):
    """What every kind of sheet has."""

    ink: Ink = "black"  # for the photocopier
    margin: float = 10.0  # photocopiers lose more of the edge than printers do
    large_print: bool = False
    plain: bool = False
    monsters: Path | None = None


class ClassSettings(SheetSettings, frozen=True):
    """Who gets a sheet, and at which level."""

    roster: TeachersList | None = None
    pupils: int | None = None
    versions: int | None = None
    level: tuple[LevelChoice, ...] = ("easy",)
    weeks: int = 1
    up: int = 1


class DessertSettings(ClassSettings, frozen=True):
    """A sheet that shows some of the theme's pictures."""

    desserts: int | None = None


class QuestionSettings(ClassSettings, frozen=True):
    """Where a sheet's questions come from, and how many it has."""

    pairs: TeachersList | None = None
    words: TeachersList | None = None
    topic: tuple[str, ...] = ()
    currency: str = ""
    lines: int | None = None


@dataclass(frozen=True)
class Request:
    """One job as the user asked for it: what to make, and where to put it."""

    name: str  # of a product, or of a job on a PDF that exists
    settings: Settings
    output: Path | None = None
    jobs: int | None = None
    force: bool = False
    quiet: bool = False
    notes: tuple[Note, ...] = ()  # on options that the product does not have
    given: frozenset[str] = frozenset()  # the options that were given for this job alone

    def notes_for_user(self, notes: Iterable[Note]) -> tuple[Note, ...]:
        """Return the notes, in which an unused setting is a warning only if the user gave it."""
        told = (
            note.changed(severity="warning") if note.severity == "unused" else note
            for note in (*self.notes, *notes)
            if note.severity != "unused" or note.option in self.given
        )
        return tuple(dict.fromkeys(told))
