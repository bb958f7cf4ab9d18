"""Merge the sources of options: flags beat --config, which beats the user's own file."""

import locale
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from platformdirs import user_config_path

from cardgen.errors import Fix, InputError, suggest
from cardgen.options.definitions import OPTIONS, Options
from cardgen.resources import known_keys, read_toml, template, tidy_key
from cardgen.tables import GAMES

_GROUPS = ("all", "deck", "look", "print")  # optional headings, for tidiness alone
_COMMANDS = (*GAMES, "handout", "book", "reprint", "export", "calibrate")
_KEYS = [name for name in OPTIONS if name != "config"]


def user_config() -> Path:
    return user_config_path("cardgen", appauthor=False) / "config.toml"


def local_paper() -> tuple[float, float]:
    set_here = (os.environ.get(name) for name in ("LC_ALL", "LC_PAPER", "LANG"))
    place = next(filter(None, set_here), None) or locale.setlocale(locale.LC_CTYPE)
    sizes = template("sizes.toml")
    letter = re.search(rf"[_-]({'|'.join(sizes['letter_countries'])})\b", place)
    width, height = sizes["papers"]["letter" if letter else "a4"]
    return float(width), float(height)


def resolve(command: str, flags: Mapping[str, object]) -> Options:
    chosen = {}
    for name, value in flags.items():
        if value is None:
            continue
        if name not in OPTIONS:
            raise InputError(f"Unknown option '{name}'.", fix=suggest(name, OPTIONS))
        if command not in OPTIONS[name].commands:
            raise _not_here(command, name)
        chosen[name] = _parse(name, value)
    if path := chosen.get("config"):
        chosen = _read_config(path, command) | chosen
    own = user_config()
    standing = _read_config(own, command) if os.path.isfile(own) else {}  # noqa: PTH113
    merged = standing | chosen
    if merged.get("sides") == "booklet" and command != "book":
        raise InputError("Only a book is printed as a booklet.", "sides", Fix("Change {sides}."))
    return Options(**merged, given=frozenset(merged), standing=frozenset(standing.keys() - chosen))


def _not_here(command: str, name: str) -> InputError:
    option = OPTIONS[name]
    if command in ("reprint", "export") and (option.group in ("Deck", "Look") or name == "seed"):
        cause = f"That would change the cards, and {command} keeps them as recorded."
        return InputError(cause, name, Fix(f"Leave out {{{name}}}, or make a new deck."))
    cause = f"That option is for {', '.join(option.commands)}, not {command}."
    return InputError(cause, name, Fix(f"Leave out {{{name}}}."))


def _parse(name: str, value: object, file: str = "") -> Any:
    try:
        return OPTIONS[name].parse(value)
    except InputError as error:
        raise (error.within(f"{file}: {name}", name) if file else error.of(name)) from None


def _read_config(path: Path, command: str) -> dict[str, Any]:
    """The options that a config file sets for this command. The others are only checked."""
    table = read_toml(path, "a config file")
    tables = (key for key in table if isinstance(table[key], dict))
    headings = [key for key in tables if tidy_key(key) in _GROUPS + _COMMANDS]
    sections = {tidy_key(key): table.pop(key) for key in headings}
    known_keys(table, [*_KEYS, "text", *_GROUPS, *_COMMANDS], path.name)
    found: dict[str, Any] = {}
    for heading in ("", *_GROUPS, *_COMMANDS):
        section = sections.get(heading, {}) if heading else table
        for name, value in known_keys(section, [*_KEYS, "text"], path.name).items():
            if name != "text":
                value = _beside(path, _parse(name, value, path.name))
            wanted = name == "text" or command in OPTIONS[name].commands
            if name == "level" and command in GAMES and not GAMES[command].levels:
                wanted = heading == command  # a level that is set for all is a level of tangles
            if name == "sides" and not _can_print(command, value):
                wanted &= heading == command  # it was meant for the commands that can
            if wanted and (heading == command or heading not in _COMMANDS):
                found[name] = value
    return found


def _can_print(command: str, sides: str) -> bool:
    return sides not in ("manual", "fold") if command == "book" else sides != "booklet"


def _beside(config: Path, value: Any) -> Any:
    """Paths in a config file start from its own folder."""
    if isinstance(value, tuple):
        return tuple(_beside(config, each) for each in value)
    return config.parent / value if isinstance(value, Path) else value
