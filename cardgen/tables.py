"""Find the games and the kinds of handout. Each is a folder, named in its package's table.

A folder's `__init__.py` says what it is, and imports nothing heavy. Its other modules are loaded
by name when they are needed, so that the stages know no game, and a proof loads no drawing code.
"""

from importlib import import_module
from typing import Any

from cardgen import games, handouts
from cardgen.about import AboutGame, AboutKind

GAMES: dict[str, AboutGame] = {n: import_module(f"cardgen.games.{n}").ABOUT for n in games.GAMES}
KINDS: dict[str, AboutKind] = {
    name: import_module(f"cardgen.handouts.{name}").ABOUT for name in handouts.KINDS
}
LEVEL_GAME = next(name for name, game in GAMES.items() if game.levels)  # to try a level out


def game_module(game: str, module: str) -> Any:
    return import_module(f"cardgen.games.{game}.{module}")


def kind_module(kind: str, module: str) -> Any:
    return import_module(f"cardgen.handouts.{kind}.{module}")
