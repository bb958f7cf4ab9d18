"""A level as the page keeps it, and as the designer's form shows it."""

import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from cardgen.model.level import Level
from cardgen.studio.wording import LEVEL
from cardgen.tangles.levels import dial, files
from cardgen.tangles.levels.describe import as_toml, explain, shown

FIELD_OF = {"card": "card_size", "desserts": "desserts"}  # keys that a game's own field stands for


def title_of(level: Level) -> str:
    """Return what the page calls a level."""
    return level.title or level.name.replace("-", " ").capitalize()


def as_file(level: Level) -> dict[str, Any]:
    """Return a level's file, its title, and its keys with their meanings."""
    keys = [*explain(level), ("name", title_of(level), ""), ("marks", str(level.marks), "")]
    name = f"{level.name}.toml"
    return {"name": name, "title": title_of(level), "toml": as_toml(level), "keys": keys}


def mended(level: Level, advised: Mapping[str, Any]) -> Level:
    """Return the level with the advised values, and with those that follow from them."""
    change = {name.removeprefix(LEVEL): value for name, value in advised.items()}
    edited = tomllib.loads(as_toml(files.edited(level, change)))
    shape = {key: edited[key] for key in files.SHAPING if key in edited}
    own = {k: v for k, v in tomllib.loads(as_toml(level)).items() if k not in files.SHAPING}
    return files.from_table(own | shape, level.name)


def opened(path: Path) -> dict[str, Any]:
    """Return the title of the level in a file, and the form's values that give it."""
    level = files.read(path)
    like = files.named(level.like) if level.like else dial.nearest(level.crossings)
    step = next((str(step) for step in dial.STEPS if dial.at(step).name == like.name), "")
    table = {"like": step or like.name, "name": level.title or level.name}
    keys = [key for key, *_ in explain(level)] + ["marks"]
    # A key may imply others, so those that then differ are set too.
    while differing := [
        key
        for key in keys
        if key not in table
        and getattr(level, key) != getattr(files.from_table(table, "level"), key)
    ]:
        table |= {
            key: shown(getattr(level, key))
            for key in differing
            if getattr(level, key) not in ("", None)
        }
        keys = [key for key in keys if key not in differing]
    table["like" if step else "base"] = table.pop("like")
    values = {FIELD_OF.get(key, LEVEL + key): value for key, value in table.items()}
    return {"title": title_of(level), "values": values}
