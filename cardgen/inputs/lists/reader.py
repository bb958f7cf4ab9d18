"""From a file and the user's choices to a reading."""

from dataclasses import fields, replace
from pathlib import Path

from cardgen.errors import Fix, InputError, suggest
from cardgen.inputs.lists import pairs, roster
from cardgen.inputs.lists.choices import Choices
from cardgen.inputs.lists.files import open_grids
from cardgen.inputs.lists.grid import Grid, check_count, share
from cardgen.inputs.lists.names import is_adult
from cardgen.inputs.lists.reading import Doubt, Kind, Reading
from cardgen.inputs.lists.words import is_given
from cardgen.options.definitions import Options

_KINDS: tuple[Kind, ...] = ("roster", "pairs")
_CHOICES = [field.name for field in fields(Choices)]


def read(kind: Kind, path: Path, choices: Choices | None = None) -> Reading:
    """The likeliest reading, with its doubts."""
    choices, name = choices or Choices(), path.name or str(path)
    try:
        grids, page = open_grids(path, kind, choices.encoding)
        grids = [grid for grid in grids if grid.rows]
        if not grids:
            raise InputError("the file is empty.", fix="Put one entry in each row.")
        reading = _best([_sheet(grids, choices.sheet)] if choices.sheet else grids, kind, choices)
        check_count(len(reading.entries))
    except InputError as error:
        raise error.within(name, error.option or kind) from None
    if not reading.entries and not reading.doubts:
        reading = replace(reading, doubts=(_nothing(reading),))
    is_ascii = "".join(reading.entries).replace("→", "").isascii()
    sheets = tuple(grid.name for grid in grids if grid.name)
    return replace(reading, file=name, sheets=sheets, encoding="" if is_ascii else page)


def from_options(kind: Kind, options: Options) -> Reading:
    """The reading of the options' roster or pairs. A doubt is an error."""
    check_choices(options)
    chosen = {name: _value(getattr(options, name), kind) for name in _CHOICES}
    prefix = f"{kind}:" if options.roster and options.pairs else ""
    return replace(read(kind, getattr(options, kind), Choices(**chosen)), prefix=prefix).settled()


def check_choices(options: Options) -> None:
    """Each choice must be about one list that is given."""
    given = [kind for kind in _KINDS if getattr(options, kind)]
    for name in _CHOICES:
        owners = [_owner(value) for value in getattr(options, name)]
        for owner, value in zip(owners, getattr(options, name), strict=True):
            if not given or (owner and owner not in given):
                fix = Fix(f"Give {{{owner or 'roster'}}}, or leave out {{{name}}}.")
                raise InputError(f"'{value}' is about a list that is not given.", name, fix)
            if not owner and given[1:] and name != "encoding":
                fix = Fix(
                    f"Write {{{name}}}, or start it with pairs:.", **{name: f"roster:{value}"}
                )
                raise InputError(f"'{value}' could be about either of the two lists.", name, fix)
        if len(set(owners)) < len(owners):
            fix = Fix(f"Give {{{name}}} once for each list.")
            raise InputError("One list is given two choices of the same kind.", name, fix)


def read_roster(path: Path) -> Reading:
    return read("roster", path).settled()


def read_pairs(path: Path) -> tuple[tuple[str, str], ...]:
    return read("pairs", path).settled().pairs


def _owner(value: str) -> str:
    return next((kind for kind in _KINDS if value.lower().startswith(f"{kind}:")), "")


def _value(given: tuple[str, ...], kind: Kind) -> str:
    owned = {_owner(value): value for value in given}
    return owned[kind].partition(":")[2].strip() if kind in owned else owned.get("", "")


def _sheet(grids: list[Grid], wanted: str) -> Grid:
    named = {grid.name.casefold(): grid for grid in grids}
    if wanted.casefold() in named:
        return named[wanted.casefold()]
    if not grids[0].name:
        raise InputError(
            "this is no workbook, so it has no sheets.", "sheet", Fix("Leave out {sheet}.")
        )
    fix = suggest(wanted, (grid.name for grid in grids))
    raise InputError(f"no sheet called '{wanted}' holds a list.", "sheet", fix)


def _best(grids: list[Grid], kind: Kind, choices: Choices) -> Reading:
    """The open sheet, unless another is more like a list."""
    readings, errors = [], []
    for grid in grids:
        try:
            found = (roster.read_roster if kind == "roster" else pairs.read_pairs)(grid, choices)
        except InputError as error:
            errors.append(error)
            continue
        readings.append(replace(found, sheet=grid.name))
        if _likeness(found) == 2:
            break
    if not readings:
        raise errors[0]
    return max(readings, key=_likeness)


def _likeness(reading: Reading) -> int:
    names = [pupil.name for pupil in reading.pupils]
    if not reading.entries or share(map(is_adult, names)) >= 0.5:
        return 0
    headed = any(column.heading for column in reading.columns)
    return 2 if headed or share(map(is_given, names)) >= 0.25 or len(reading.entries) > 7 else 1


def _nothing(reading: Reading) -> Doubt:
    what = "names" if reading.kind == "roster" else "pairs"
    lines = [line for line in reading.left_out if line.loss] or reading.left_out
    seen = "; ".join(map(str, lines[:3]))
    return Doubt(
        f"there are no {what} in {reading.source}: left out {seen}. Put one in each row.", ()
    )
