"""Read a class list. Only names and levels leave this module."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cardgen.errors import InputError
from cardgen.inputs.lists.columns import Columns, by_content, by_heading
from cardgen.inputs.lists.files import opened
from cardgen.inputs.lists.headings import is_caption, is_total
from cardgen.inputs.lists.table import Row, check_count, check_text

MAX_NAME = 120


@dataclass(frozen=True)
class Pupil:
    name: str
    level: str | None = None  # as typed: not checked against the known levels


@dataclass(frozen=True)
class Roster:
    pupils: tuple[Pupil, ...]
    source: str  # completes "Read 24 pupils from ...", as in "column 'Name'"


def read_roster(path: Path) -> Roster:
    with opened(path, "roster") as tables:
        headed = ((table, columns) for table in tables if (columns := by_heading(table)))
        table, columns = next(headed, None) or (tables[0], by_content(tables[0]))
        pupils = tuple(_pupils(columns))
        if not pupils:
            raise InputError(f"there are no names in {columns.source}.", fix="Put one in each row.")
        check_count(len(pupils))
    return Roster(pupils, columns.source + (f" of sheet '{table.sheet}'" if table.sheet else ""))


def _pupils(columns: Columns) -> Iterator[Pupil]:
    rows = [row for row in columns.rows if not is_total(row.at(row.filled[0]))]
    while len(rows) > 1 and _is_footnote(rows[-1], rows[-2]):
        rows.pop()
    for row in rows:
        parts = [row.at(column) for column in columns.names if row.at(column)]
        if parts:
            level = "" if columns.level is None else row.at(columns.level)
            yield Pupil(_name(parts, columns.joint, row), level or None)
        elif len(row.filled) > 1:  # one cell alone is a spare line number, or a note
            raise InputError(
                f"row {row.number} has no name in {columns.source}.",
                fix="Add it, or delete the row.",
            )


def _is_footnote(row: Row, above: Row) -> bool:
    text = " ".join(row.cells).strip()
    apart = row.number > above.number + 1 or ":" in text or text.startswith("#")
    return len(row.filled) == 1 and apart and is_caption(text)


def _name(parts: list[str], joint: str, row: Row) -> str:
    for part in parts:
        check_text(part, row, MAX_NAME)
    name = re.sub(r"^(\d+[.)]|[-*•]) ", "", joint.join(parts))  # the marks of a typed list
    if re.search(r"\w@\w|\d[-/.]\d+[-/.]\d", name):
        raise InputError(
            f"row {row.number} has an e-mail address or a date where the name should be.",
            fix="Give the names a column of their own, headed 'Name'.",
        )
    pieces = [piece.strip() for piece in name.split(",") if piece.strip()]
    suffixes = [piece for piece in pieces[1:] if re.fullmatch(r"[JS]r\.?|II|III|IV", piece)]
    pieces = [piece for piece in pieces if piece not in suffixes]
    if len(pieces) == 2:
        name = " ".join([pieces[1], pieces[0], *suffixes])
    return check_text(name, row, MAX_NAME)
