"""Find the games and the kinds of handout. Each is a folder, named in its package's table.

A folder's `__init__.py` says what it is, and imports nothing heavy. Its other modules are loaded
by name when they are needed, so that the stages know no game, and a proof loads no drawing code.
"""

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from cardgen import games, handouts


@dataclass(frozen=True)
class About:
    title: str  # in the studio
    help: str
    options: tuple[str, ...] = ()  # its own, beside those that every game or handout takes


@dataclass(frozen=True)
class AboutGame(About):
    kinds: tuple[str, ...] = ()  # of piece, with its cards first
    examples: tuple[str, ...] = ()
    common: tuple[str, ...] = ("title", "pictures", "ink", "paper")  # the studio's first fields
    levels: tuple[str, ...] = ()  # the usual ones, if its cards are licorice tangles
    pocket_sheets: int = 0  # of its pocket edition, if it has one; photos may take one more
    rules: tuple[tuple[str, Any, str], ...] = ()  # `simulate`'s options: name, default and help


@dataclass(frozen=True)
class AboutKind(About):
    sideways: bool = False
    for_pupils: bool = True  # or else it is the teacher's, and has no key


GAMES: dict[str, AboutGame] = {n: import_module(f"cardgen.games.{n}").ABOUT for n in games.GAMES}
KINDS: dict[str, AboutKind] = {
    name: import_module(f"cardgen.handouts.{name}").ABOUT for name in handouts.KINDS
}
LEVEL_GAME = next(name for name, game in GAMES.items() if game.levels)  # to try a level out


def game_module(game: str, module: str) -> Any:
    return import_module(f"cardgen.games.{game}.{module}")


def kind_module(kind: str, module: str) -> Any:
    return import_module(f"cardgen.handouts.{kind}.{module}")
