"""From a file and the user's choices to a reading."""

from dataclasses import replace
from pathlib import Path

from cardgen.errors import Fix, InputError, Note, suggest
from cardgen.inputs.lists import pairs, roster
from cardgen.inputs.lists.choices import Choices
from cardgen.inputs.lists.files import open_grids
from cardgen.inputs.lists.grid import Grid, check_count, share
from cardgen.inputs.lists.names import is_adult
from cardgen.inputs.lists.reading import Doubt, Kind, ListedPupil, Reading
from cardgen.inputs.lists.words import is_given
from cardgen.settings import ListFile, TeachersList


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


def reading_of(kind: Kind, file: ListFile) -> Reading:
    """Read a list's file as its user says. A doubt is an error."""
    choices = Choices(file.sheet, file.columns, file.rows, file.encoding)
    return replace(read(kind, file.path, choices), prefix=file.prefix).settled()


def pupils_in(roster: TeachersList, notes: list[Note]) -> tuple[ListedPupil, ...]:
    """Return the pupils of a class list. What there is to say of its file is added to `notes`."""
    if not isinstance(roster, ListFile):
        return tuple(ListedPupil(name, level or None) for name, level in roster)
    notes += (reading := reading_of("roster", roster)).notes
    return reading.pupils


def pairs_in(pairs: TeachersList, notes: list[Note]) -> tuple[tuple[str, str], ...]:
    """Return the questions and answers of a list. Notes on its file are added to `notes`."""
    if not isinstance(pairs, ListFile):
        return pairs
    notes += (reading := reading_of("pairs", pairs)).notes
    return reading.pairs


def read_roster(path: Path) -> Reading:
    return read("roster", path).settled()


def read_pairs(path: Path) -> tuple[tuple[str, str], ...]:
    return read("pairs", path).settled().pairs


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
