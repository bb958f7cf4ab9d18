"""What a game or a kind of handout says of itself, in its folder's `__init__.py`."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class About:
    title: str  # in the studio
    help: str
    options: tuple[str, ...] = ()  # its own, beside those that every game or handout takes


@dataclass(frozen=True)
class AboutGame(About):
    kinds: tuple[str, ...] = ()  # of piece, with its cards first
    examples: tuple[str, ...] = ()
    common: tuple[str, ...] = ("title", "pictures", "ink", "sides")  # the studio's first fields
    levels: tuple[str, ...] = ()  # the usual ones, if its cards are licorice tangles
    pocket_sheets: int = 0  # of its pocket edition, if it has one; photos may take one more
    rules: tuple[tuple[str, Any, str], ...] = ()  # `simulate`'s options: name, default and help


@dataclass(frozen=True)
class AboutKind(About):
    sideways: bool = False
    for_pupils: bool = True  # or else it is the teacher's, and has no key
