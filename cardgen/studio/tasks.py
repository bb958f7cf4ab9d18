"""Turn a filled-in form into options, and into the command line that does the same."""

import os
import re
import shlex
import subprocess
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from cardgen.errors import InputError, about, suggest
from cardgen.model.level import Level
from cardgen.options.definitions import OPTIONS
from cardgen.options.resolve import resolve
from cardgen.settings import Request
from cardgen.studio import levels, lists, printer, tray
from cardgen.studio.advice import Screen
from cardgen.studio.desks import DESKS, Field
from cardgen.studio.form import Form, Tile
from cardgen.studio.uploads import MAX_FILES, Uploads, safe_name
from cardgen.studio.wording import LEVEL
from cardgen.tangles.levels import files
from cardgen.tangles.levels.describe import as_toml
from cardgen.tangles.score import typical

LEVEL_NAME = "my-level"
Given = dict[str, list[str | Path]]  # a Path is a file's name among the task's inputs


@dataclass(frozen=True)
class Task:
    """What a filled-in form asks for."""

    command: str
    request: Request
    command_line: str
    inputs: Path  # a folder of the files that the command line names, if it names any
    name: str  # for what it makes
    screen: Screen  # for which its notes are worded
    level: Level | None = None  # one that the form designed


class _Inputs:
    """The files of one task, each under a name of its own."""

    def __init__(self, uploads: Uploads, screen: Screen) -> None:
        self.uploads, self.screen = uploads, screen
        self.files: dict[str, Path | bytes] = {}

    def add(self, name: str, file: Path | bytes) -> Path:
        """Add a file under a safe name that no other has, and return that name."""
        path = Path(safe_name(name))
        # Phones call every photo image.jpg, and some disks ignore case.
        while path.as_posix().casefold() in map(str.casefold, self.files):
            path = path.with_stem(f"{path.stem}_")
        self.files[path.as_posix()] = file
        return path

    def add_upload(self, token: str) -> Path:
        """Add an upload under its own name."""
        return self.add(self.uploads.path(token).name, self.uploads.path(token))

    def add_tile(self, tile: Tile) -> str:
        """Add a picture of the tray. Messages will call it what its tile does."""
        file = self.add_upload(tile.token).name
        self.screen.called[file] = f"“{tile.name}”" if tile.name else f"picture {tile.place}"
        return file

    def level(self, choice: str | Path) -> Level:
        """Return the level that a name or an uploaded file gives."""
        file = self.files[choice.as_posix()] if isinstance(choice, Path) else choice
        assert not isinstance(file, bytes)
        return files.find(file)


def read_task(form: Form, uploads: Uploads, screen: Screen) -> Task:
    """Turn a filled-in form into a task: its request, its files and its command line."""
    command, fields, inputs = DESKS[form.desk].command, screen.fields, _Inputs(uploads, screen)
    for name in {*form.values, *form.files, *form.trays} - fields.keys():
        raise InputError(f"This form has no field '{name}'.")
    given = _given(form, inputs)
    if "sides" in fields:
        printer.fit(given, fields, fields["sides"].chosen[0] if fields["sides"].chosen else "")
    level = designed_level(form) if form.desk == "level" else None
    if level:
        # Its file has the card's size and the number of pictures.
        given = {n: v for n, v in given.items() if not _is_of_level(n)}
        given["level"] = [inputs.add(f"{level.name}.toml", as_toml(level).encode())]
        screen.called[level.name] = levels.title_of(level)
    elif "level" in fields:
        _settle_levels(command, given, inputs)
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
    if "record" in fields:
        request = resolve(command, flags, source=Path(argument))
    else:
        request = resolve(command, flags, argument)
    # The printer is every desk's, so a product that has no use for a part of it need not say so.
    request = replace(request, given=request.given.difference(printer.FIELDS))
    return Task(command, request, line, folder, _name(form.desk, arguments, given), screen, level)


def _settle_levels(command: str, given: Given, inputs: _Inputs) -> None:
    """Put the ticked levels in `given`, in the order that the command needs."""
    field = inputs.screen.fields["level"]
    if "edition" in given and field.many:  # an edition has other usual ones
        given.setdefault("level", [*field.chosen])
    with about("level"):
        own = [inputs.level(each) for each in given.get("level", ()) if isinstance(each, Path)]
    inputs.screen.called |= {level.name: levels.title_of(level) for level in own}
    if command == "book" and "level" in given:  # ticks have no order, and a book rises
        given["level"].sort(key=lambda name: typical(inputs.level(name)))


def _given(form: Form, inputs: _Inputs) -> Given:
    """Return what was typed or uploaded for each field."""
    given: Given = {}
    for name, field in inputs.screen.fields.items():
        with about(name):
            typed = [_typed(field, value) for value in form.values.get(name, []) if value.strip()]
            both: list[str | Path] = [*typed, *_files(field, form, inputs, given)]
            if both:
                given[name] = both if field.many else both[-1:]
            elif name == "record":
                raise InputError("Add a PDF that was made here, and it will show here.")
            elif field.control == "checkbox" and field.chosen and name in form.values:
                raise InputError("Choose at least one.")
    return given


def _typed(field: Field, value: str) -> str:
    """Check a value that was typed. Where an option could be a path, only a built-in passes."""
    if field.name == "level":
        return files.named(value).name
    if field.control in ("file", "list", "tray"):
        raise InputError("Upload a file for this.")
    is_free = field.other or field.name.startswith(LEVEL)
    if field.choices and not is_free and value not in field.choices:
        cause = f"Unknown choice '{value}'."
        raise InputError(cause, fix=suggest(value, filter(None, field.choices)))
    return value


def _files(field: Field, form: Form, inputs: _Inputs, given: Given) -> list[Path]:
    """Return the files that a field has been given. A list's corrections are added to `given`."""
    tokens, tiles = form.files.get(field.name, []), form.trays.get(field.name, [])
    is_tray = field.control == "tray"
    if (tokens and (is_tray or not field.accept)) or (tiles and not is_tray):
        raise InputError("This takes no file.")
    if len(tokens) + len(tiles) > MAX_FILES:
        raise InputError(f"That is over {MAX_FILES} files.", fix="Take some out.")
    if tiles:
        listed = inputs.add(f"{field.name}.toml", tray.as_toml(tiles, inputs.add_tile))
        inputs.screen.called[listed.name] = f"“{field.label}”"
        return [listed]
    for kind, corrections in form.corrections.items():
        if kind == field.name and tokens:
            upload = inputs.uploads.path(tokens[-1])
            name, file, choices = lists.for_printing(kind, upload, corrections)
            for option, value in asdict(choices).items():
                if value:
                    given.setdefault(option, []).append(f"{kind}:{value}")
            listed = inputs.add(name, file)
            inputs.screen.called[listed.name] = f"“{field.label}”"
            return [listed]
    return list(map(inputs.add_upload, tokens))


def _is_of_level(field: str) -> bool:
    """Whether a field of the designer's form goes into the level's file."""
    return field.startswith(LEVEL) or field in levels.FIELD_OF.values()


def designed_level(form: Form) -> Level:
    """Return the level that the designer's fields make."""
    key_of = {field: key for key, field in levels.FIELD_OF.items()}
    table = {"like": "5"} | {
        key_of.get(name, name.removeprefix(LEVEL)): value
        for name, values in form.values.items()
        for value in values
        if _is_of_level(name) and value.strip()
    }
    table["like"] = table.pop("base", table["like"])
    try:
        return files.from_table(table, LEVEL_NAME)
    except InputError as error:
        error.option = levels.FIELD_OF.get(error.option or "", f"{LEVEL}{error.option}")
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
