"""Turn a filled-in form into options, and into the command line that does the same."""

import os
import re
import shlex
import subprocess
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path

from msgspec import Struct

from cardgen.errors import InputError, about, suggest
from cardgen.inputs.lists.grid import Kind
from cardgen.model.level import Level
from cardgen.options.definitions import OPTIONS
from cardgen.options.resolve import resolve
from cardgen.resources import template
from cardgen.settings import Request
from cardgen.studio import lists, tray
from cardgen.studio.desks import DESKS, Field, fields_of
from cardgen.studio.uploads import MAX_FILES, Uploads, safe_name
from cardgen.studio.wording import LEVEL
from cardgen.tangles.levels import files
from cardgen.tangles.levels.describe import as_toml
from cardgen.tangles.score import typical

LEVEL_NAME = "my-level"
Given = dict[str, list[str | Path]]  # a Path is a file's name among the task's inputs


class Form(Struct, frozen=True):
    """What the page sends. Fields left as they were are left out."""

    desk: str
    values: dict[str, list[str]] = {}
    files: dict[str, list[str]] = {}
    trays: dict[str, list[tray.Tile]] = {}
    corrections: dict[Kind, lists.Corrections] = {}
    view: str = "cards"
    number: int = 1  # of the page or round to show
    level: str = ""  # of the round


@dataclass(frozen=True)
class Task:
    """What a filled-in form asks for."""

    command: str
    request: Request
    command_line: str
    inputs: Path  # a folder of the files that the command line names, if it names any
    name: str  # for what it makes
    level: Level | None = None  # one that the form designed


class _Inputs:
    """The files of one task, each under a name of its own."""

    def __init__(self) -> None:
        self.files: dict[str, Path | bytes] = {}

    def add(self, name: str, file: Path | bytes, folder: str = "") -> Path:
        """Add a file under a safe name that no other has, and return that name."""
        path = Path(folder, safe_name(name))
        # Phones call every photo image.jpg, and some disks ignore case.
        while path.as_posix().casefold() in map(str.casefold, self.files):
            path = path.with_stem(f"{path.stem}_")
        self.files[path.as_posix()] = file
        return path


def read_task(form: Form, uploads: Uploads) -> Task:
    """Turn a filled-in form into a task: its request, its files and its command line."""
    if form.desk not in DESKS:
        raise InputError(f"Unknown form '{form.desk}'.", fix=suggest(form.desk, DESKS))
    command, fields, inputs = DESKS[form.desk].command, fields_of(form.desk), _Inputs()
    for name in {*form.values, *form.files, *form.trays} - fields.keys():
        raise InputError(f"This form has no field '{name}'.")
    given = _given(form, fields, uploads, inputs)
    if "edition" in given and fields.get("level") and fields["level"].many:
        given.setdefault("level", [*fields["level"].chosen])  # an edition has other usual ones
    if command == "book" and "level" in given:  # ticks have no order, and a book rises
        given["level"].sort(key=lambda name: typical(_found(name, inputs)))
    level = None
    if form.desk == "level":
        level = _level(given)
        given["level"] = [inputs.add(f"{level.name}.toml", as_toml(level).encode())]
    arguments = given.pop("record", []) + given.pop("kind", [])
    if command == "export":
        given.setdefault("to", [*fields["to"].chosen])
    if command == "handout" and not arguments:
        arguments.append(fields["kind"].chosen[0])
    folder = uploads.gathered(inputs.files)

    def placed(words: list[str | Path]) -> list[str | Path]:
        return [folder / word if isinstance(word, Path) else word for word in words]

    flags = {n: placed(v) if OPTIONS[n].repeatable else placed(v)[0] for n, v in given.items()}
    argument, line = "".join(map(str, placed(arguments))), _command_line(command, arguments, given)
    name = _name(form.desk, arguments, given)
    if "record" in fields:
        request = resolve(command, flags, source=Path(argument))
    else:
        request = resolve(command, flags, argument)
    return Task(command, request, line, folder, name, level)


def _given(form: Form, fields: Mapping[str, Field], uploads: Uploads, inputs: _Inputs) -> Given:
    """Return what was typed or uploaded for each field."""
    given: Given = {}
    for name, field in fields.items():
        with about(name):
            typed = [_typed(field, value) for value in form.values.get(name, []) if value.strip()]
            both: list[str | Path] = [*typed, *_files(field, form, uploads, inputs, given)]
            if both:
                given[name] = both if field.many else both[-1:]
            elif name == "record":
                raise InputError("Add a PDF that was made here, and it will show here.")
            elif field.control == "checkbox" and field.chosen and name in form.values:
                raise InputError("Choose at least one.")
    return given


def _typed(field: Field, value: str) -> str:
    """Check a value that was typed.

    Where an option could be a path, only a built-in name passes.
    """
    if field.name == "level":
        return files.named(value).name
    if field.control in ("file", "list", "tray"):
        raise InputError("Upload a file for this.")
    if field.choices and not field.other and value not in field.choices:
        cause = f"Unknown choice '{value}'."
        raise InputError(cause, fix=suggest(value, filter(None, field.choices)))
    return value


def _files(field: Field, form: Form, uploads: Uploads, inputs: _Inputs, given: Given) -> list[Path]:
    """Return the files that a field has been given. A list's corrections are added to `given`."""
    tokens, tiles = form.files.get(field.name, []), form.trays.get(field.name, [])
    if (tokens and not field.accept) or (tiles and field.control != "tray"):
        raise InputError("This takes no file.")
    if len(tokens) + len(tiles) > MAX_FILES:
        raise InputError(f"That is over {MAX_FILES} files.", fix="Take some out.")

    def taken(token: str, folder: str = "") -> Path:
        return inputs.add(uploads.path(token).name, uploads.path(token), folder)

    if tiles:
        return [inputs.add(f"{field.name}.toml", tray.as_toml(tiles, lambda t: taken(t).name))]
    if tokens and field.control == "tray":
        return [taken(token, field.name).parent for token in tokens][:1]
    for kind, corrections in form.corrections.items():
        if kind == field.name and tokens:
            name, file, choices = lists.for_printing(kind, uploads.path(tokens[-1]), corrections)
            for option, value in asdict(choices).items():
                if value:
                    given.setdefault(option, []).append(f"{kind}:{value}")
            return [inputs.add(name, file)]
    return list(map(taken, tokens))


def _found(level: str | Path, inputs: _Inputs) -> Level:
    """Return the level that a name or an uploaded file gives."""
    file = inputs.files[level.as_posix()] if isinstance(level, Path) else level
    assert not isinstance(file, bytes)
    return files.find(file)


def _level(given: Given) -> Level:
    """Take the level designer's fields out of `given`, and return the level that they make."""
    keys = [name for name in given if name.startswith(LEVEL)]
    table = {"like": "5"} | {name.removeprefix(LEVEL): given.pop(name)[0] for name in keys}
    table["like"] = table.pop("base", table["like"])
    if (card := given.get("card_size", [""])[0]) in template("sizes.toml")["cards"]:
        table["card"] = card
    try:
        return files.from_table(table, LEVEL_NAME)
    except InputError as error:
        error.option = f"{LEVEL}{error.option}"
        raise


def _name(desk: str, arguments: list[str | Path], given: Mapping[str, list[str | Path]]) -> str:
    """Return a file name that tells this result from others that the same person makes."""
    telling = ("to", "name", "title", "edition", "ids", "roster", "topic", "pairs", "level", "seed")
    parts = [*arguments, *(value for option in telling for value in given.get(option, ()))]
    words = (part.stem if isinstance(part, Path) else part for part in (desk, *parts))
    *most, last = re.findall(r"[^\W_]+", " ".join(words).lower().replace("'", "").replace("’", ""))
    return "-".join([*filter(None, ["-".join(most)[:70].rstrip("-")]), last[:20]])


def _command_line(command: str, arguments: list[str | Path], given: Given) -> str:
    """Return the command that does the same in a terminal, in a folder that holds its inputs."""
    words: list[str | Path] = ["cardgen", command, *arguments]
    for name, values in given.items():
        option = OPTIONS[name]
        for value in values:
            if option.metavar:
                words += [option.flag, value]
            elif option.parse(value):
                words.append(option.flag)
    shown = list(map(str, words))
    return subprocess.list2cmdline(shown) if os.name == "nt" else shlex.join(shown)
