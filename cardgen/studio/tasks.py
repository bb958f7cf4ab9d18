"""Read a filled-in form as a command with its options. Paths come only from uploads."""

import os
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from msgspec import Struct

from cardgen.errors import InputError, about, suggest
from cardgen.licorice.levels import files
from cardgen.licorice.levels.describe import as_toml
from cardgen.model.level import Level
from cardgen.options.definitions import OPTIONS, Options
from cardgen.options.resolve import resolve
from cardgen.studio.desks import DESKS, LEVEL, Field, fields_of
from cardgen.studio.uploads import MAX_FILES, Uploads

LEVEL_NAME = "my-level"


class Form(Struct, frozen=True):
    """What the page sends. Fields left as they were are left out."""

    desk: str
    values: dict[str, list[str]] = {}
    files: dict[str, list[str]] = {}
    view: str = "cards"
    number: int = 1  # of the page or round to show


@dataclass(frozen=True)
class Task:
    command: str
    argument: str  # a handout's kind, or the path of the record to reprint
    options: Options
    command_line: str
    level: Level | None = None  # one that the form designed


def read_task(form: Form, uploads: Uploads) -> Task:
    if form.desk not in DESKS:
        raise InputError(f"Unknown form '{form.desk}'.", fix=suggest(form.desk, DESKS))
    command, fields = DESKS[form.desk].command, fields_of(form.desk)
    for name in (form.values.keys() | form.files.keys()) - fields.keys():
        raise InputError(f"This form has no field '{name}'.")
    given: dict[str, list[str | Path]] = {}
    for name, field in fields.items():
        with about(name):
            typed = [_typed(field, value) for value in form.values.get(name, []) if value.strip()]
            both: list[str | Path] = [*typed, *_uploaded(field, form.files.get(name, []), uploads)]
            if both:
                given[name] = both if field.many else both[-1:]
            elif name == "record":
                raise InputError("Add the record of a game, and its cards will show here.")
            elif field.control == "checkbox" and name in form.values:
                raise InputError("Choose at least one.")
    level = None
    if form.desk == "level":
        keys = [name for name in given if name.startswith(LEVEL)]
        level = _level({name.removeprefix(LEVEL): given.pop(name)[0] for name in keys})
        given["level"] = [uploads.keep(f"{level.name}.toml", as_toml(level).encode())]
    arguments = given.pop("record", []) + given.pop("kind", [])
    if command == "handout" and not arguments:
        arguments.append(fields["kind"].chosen[0])
    flags = {name: each if OPTIONS[name].repeatable else each[0] for name, each in given.items()}
    options = resolve(command, flags)
    line = _command_line(command, arguments, given)
    return Task(command, "".join(map(str, arguments)), options, line, level)


def _typed(field: Field, value: str) -> str:
    """Where an option could be a path, only a built-in name is let through."""
    if field.name == "level":
        return files.named(value).name
    if field.control in ("file", "list"):
        raise InputError("Upload a file for this.")
    if field.choices and not field.any_size and value not in field.choices:
        cause = f"Unknown choice '{value}'."
        raise InputError(cause, fix=suggest(value, filter(None, field.choices)))
    return value


def _uploaded(field: Field, tokens: list[str], uploads: Uploads) -> list[Path]:
    if tokens and not field.accept:
        raise InputError("This takes no file.")
    if len(tokens) > MAX_FILES:
        raise InputError(f"That is over {MAX_FILES} files.", fix="Take some out.")
    if tokens and field.control == "file" and field.many:
        return [uploads.folder(tokens, field.name)]
    return list(map(uploads.path, tokens))


def _level(table: dict[str, object]) -> Level:
    try:
        return files.from_table({"like": "5"} | table, LEVEL_NAME)
    except InputError as error:
        error.option = f"{LEVEL}{error.option}"
        raise


def _command_line(
    command: str, arguments: list[str | Path], given: dict[str, list[str | Path]]
) -> str:
    """The same job in a terminal, with the uploads in the current folder."""
    words: list[str | Path] = ["cardgen", command, *arguments]
    for name, values in given.items():
        option = OPTIONS[name]
        for value in values:
            if option.metavar:
                words += [option.flag, value]
            elif option.parse(value):
                words.append(option.flag)
    shown = [word.name if isinstance(word, Path) else word for word in words]
    return subprocess.list2cmdline(shown) if os.name == "nt" else shlex.join(shown)
