"""Find where a roster keeps its names and levels: by its headings, or else by its content."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import dropwhile

from cardgen.errors import InputError
from cardgen.inputs.lists.headings import LEVELS, Role, is_caption, role
from cardgen.inputs.lists.table import Row, Table

_TITLE_ROWS = 20


@dataclass(frozen=True)
class Columns:
    rows: Sequence[Row]  # those below any title and header
    names: tuple[int, ...]  # in the order in which they are joined
    level: int | None
    source: str
    joint: str = " "


def by_heading(table: Table) -> Columns | None:
    widest = 0
    for index, header in enumerate(table.rows[:_TITLE_ROWS]):
        roles = [role(cell) if cell else None for cell in header.cells]
        # Below rows as wide as itself, a lone "Child" or "Last" is someone's surname.
        sure = len(header.filled) > widest or widest == 1 or sum(map(bool, roles)) > 1
        if (names := _name_columns(roles)) and (sure or "name" in roles):
            rest = table.rows[index + 1 :]
            if len(header.filled) == 1 and any(_is_header(row) for row in rest[:3]):
                continue  # a title such as "Pupils"
            return _under(header, roles, names, rest, table)
        widest = max(widest, len(header.filled))
    return None


def by_content(table: Table) -> Columns:
    rows = list(dropwhile(_is_title, table.rows)) or list(table.rows)
    if len(rows) > 2 and len(rows[0].filled) == 1 and rows[1].number > rows[0].number + 1:
        rows = rows[all(len(row.filled) > 1 for row in rows[1:]) :]  # a title, set apart
    if any(role(cell) in ("other", "level", "difficulty") for cell in rows[0].cells):
        raise InputError(f"row {rows[0].number} has no heading for names. Call that column 'Name'.")
    used = sorted({column for row in rows for column in row.filled})

    def mostly(column: int, test: Callable[[str], object]) -> bool:
        cells = [row.at(column) for row in rows if row.at(column)]
        return 2 * sum(bool(test(cell)) for cell in cells) > len(cells)

    level = next((c for c in used[1:] if mostly(c, lambda cell: cell.lower() in LEVELS)), None)
    wordy = [c for c in used if c != level and mostly(c, _is_wordy)] if used[1:] else used
    if not wordy:
        raise InputError(
            "no column seems to hold names.", fix="Add a first row that calls one 'Name'."
        )
    if len(rows) == 1 and len(wordy) > 2:
        raise InputError("the names are all in one row.", fix="Put each in a row of its own.")
    names = wordy[:1]
    if names[0] + 1 in wordy:
        # Surnames follow single words and mostly differ, unlike a class or a gender.
        seconds = [row.at(names[0] + 1) for row in rows]
        varied = 2 * len(set(seconds)) > len(seconds) and all(seconds)
        if table.spaced or (varied and mostly(names[0], lambda cell: " " not in cell)):
            names = wordy[:2]
    source = _phrase([str(column + 1) for column in names])
    if table.spaced and names == used:
        source = "the lines"
    if rows[0] != table.rows[0]:
        source += f", starting at row {rows[0].number}"
    return Columns(rows, tuple(names), level, source, ", " if table.spaced else " ")


def _name_columns(roles: list[Role | None]) -> tuple[int, ...]:
    def find(*wanted: Role) -> list[int]:
        return [column for kind in wanted for column, found in enumerate(roles) if found == kind]

    first, last = find("first")[:1], find("last")[:2]  # Spanish has two surnames
    if not (first and last) and (full := find("full")):
        return (full[0],)
    # Beside a surname, "Name" is the first name; beside a first name, it is the surname.
    if first or last:
        return (*(first or find("name", "pupil")[:1]), *(last or find("name")[:1]))
    return tuple(find("name", "pupil")[:1])


def _under(
    header: Row, roles: list[Role | None], names: tuple[int, ...], rows: Sequence[Row], table: Table
) -> Columns:
    repeated = [header.at(column) for column in names]
    rows = [row for row in rows if [row.at(column) for column in names] != repeated]
    # Beside "First name", a column called "Name" may hold the whole name after all.
    if names[1:] and roles[names[1]] == "name":
        whole = sum(row.at(names[0]) in row.at(names[1]) for row in rows)
        names = names[1:] if 2 * whole > len(rows) else names
    source = _phrase([f"'{header.cells[column]}'" for column in names])
    if table.spaced and len(header.cells) == 1:  # "Last, First" lines, typed without quotes
        return Columns(rows, (0, 1, 2), None, source, ", ")
    for row in rows:
        if table.commas and row.filled[-1] >= len(header.cells):
            raise InputError(
                f"row {row.number} has more columns than the header.",
                fix="Put quotes around any text that holds a comma, or add a heading.",
            )
    level = next((roles.index(kind) for kind in ("difficulty", "level") if kind in roles), None)
    return Columns(rows, names, level, source)


def _is_header(row: Row) -> bool:
    return any(role(cell) in ("name", "full", "first", "last") for cell in row.cells if cell)


def _is_title(row: Row) -> bool:
    return len(row.filled) == 1 and is_caption(row.at(row.filled[0]))


def _is_wordy(cell: str) -> bool:
    """Unlike an address, a date, a class ("3B"), a code ("S014") or a tick ("F")."""
    return cell[0].isalpha() and not re.search(r"@|\S\d|^[A-Za-z]$", cell)


def _phrase(labels: list[str]) -> str:
    return f"column{'s' if labels[1:] else ''} {' and '.join(labels)}"
