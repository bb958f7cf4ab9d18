"""Read the options that a config file sets."""

from pathlib import Path
from typing import Any

from cardgen.catalogue import GAMES
from cardgen.errors import InputError
from cardgen.model.binding import BOOKLETS
from cardgen.options.definitions import COMMANDS, OPTIONS
from cardgen.resources import known_keys, read_toml, tidy_key

_GROUPS = ("all", "deck", "look", "print")  # optional headings, for tidiness alone
_KEYS = [*(name for name in OPTIONS if name != "config"), "text"]


def read_config(path: Path, command: str) -> dict[str, Any]:
    """Return the parsed options that the file sets for this command. The rest are only checked."""
    table, headings = read_toml(path, "a config file"), (*_GROUPS, *COMMANDS)
    typed = [key for key in table if isinstance(table[key], dict) and tidy_key(key) in headings]
    sections = {tidy_key(key): table.pop(key) for key in typed}
    known_keys(table, [*_KEYS, *headings], path.name)
    found: dict[str, Any] = {}
    for heading, section in [("", table), *((each, sections.get(each, {})) for each in headings)]:
        for name, value in known_keys(section, _KEYS, path.name).items():
            parsed = value if name == "text" else _parsed(path, name, value)
            is_for_all = heading not in COMMANDS and _suits(command, name, parsed)
            is_taken = name == "text" or command in OPTIONS[name].commands
            if is_taken and (heading == command or is_for_all):
                found[name] = parsed
    return found


def _parsed(config: Path, name: str, value: object) -> Any:
    """Parse one option of a config file. Its paths start from the file's folder."""
    try:
        return _from_folder(config.parent, OPTIONS[name].parse(value))
    except InputError as error:
        raise error.within(f"{config.name}: {name}", name) from None


def _from_folder(folder: Path, value: Any) -> Any:
    """Start each path in the value from the config file's own folder."""
    if isinstance(value, tuple):
        return tuple(_from_folder(folder, each) for each in value)
    return folder / value if isinstance(value, Path) else value


def _suits(command: str, name: str, value: object) -> bool:
    """Whether a value that is set for all commands can have been meant for this one."""
    if name == "level":  # such a level is a level of tangles
        return command not in GAMES or bool(GAMES[command].tangle_levels)
    if name == "sides":
        return value not in ("manual", "fold") if command == "book" else value not in BOOKLETS
    return True
