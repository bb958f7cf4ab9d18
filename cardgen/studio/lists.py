"""A list that can be corrected: how it was read, and a clean copy once it has been retyped."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct, to_builtins

from cardgen import values
from cardgen.errors import InputError
from cardgen.inputs.lists import ENCODINGS, Choices, Reading, read

Kind = Literal["roster", "pairs"]
Item = tuple[str, str]  # a name and its level, or a question and its answer
Edit = tuple[str | None, str | None]  # None leaves that half as it was read
_CLEAN = {
    "roster": ("class.xlsx", ("Name", "Level"), "A,level=B"),
    "pairs": ("questions.xlsx", ("Question", "Answer"), "A,B"),
}


class Corrections(Struct, frozen=True):
    sheet: str = ""
    columns: str = ""
    rows: str = ""
    encoding: str = ""
    # These go by what a row holds, so they outlast a new line above it or another column's role.
    edits: dict[str, Edit] = {}
    unticked: frozenset[str] = frozenset()

    @property
    def choices(self) -> Choices:
        return Choices(self.sheet, self.columns, self.rows, self.encoding)


class _Row(Struct):
    number: int
    key: str
    cells: tuple[str, ...]
    why: str
    items: list[Item]
    unticked: bool


def _rows(reading: Reading, corrections: Corrections) -> Iterator[_Row]:
    """One typed line may have been read as several."""
    seen: Counter[str] = Counter()
    for number, group in groupby(reading.lines, lambda line: line.number):
        lines = list(group)
        cells = tuple(cell for line in lines for cell in line.cells)
        seen[text := " ".join(cells)[:200]] += 1
        key, items = f"{seen[text]} {text}", []
        for place, item in enumerate(item for line in lines for item in line.items):
            first, second = corrections.edits.get(f"{place} {key}", (None, None))
            items.append(
                (item[0] if first is None else first, item[1] if second is None else second)
            )
        why = "; ".join(dict.fromkeys(line.why for line in lines if line.why))
        yield _Row(number, key, cells, why, items, bool(items) and key in corrections.unticked)


def _name_order(reading: Reading) -> list[str]:
    """The letters of the columns that hold a name's parts, in the order in which it is printed."""
    places = {c.letter: n for n, c in enumerate(reading.columns) if c.role == "name"}
    for line in reading.lines:
        parts = {letter: "".join(line.cells[n : n + 1]).casefold() for letter, n in places.items()}
        if line.items and all(
            part and part in line.items[0][0].casefold() for part in parts.values()
        ):
            return sorted(parts, key=lambda letter: line.items[0][0].casefold().find(parts[letter]))
    return list(places)


def shown(kind: Kind, path: Path, corrections: Corrections) -> dict[str, Any]:
    reading = read(kind, path, corrections.choices)
    return {
        "summary": reading.summary,
        "sheets": reading.sheets,
        "sheet": reading.sheet,
        "columns": [asdict(column) for column in reading.columns],
        "order": _name_order(reading),
        "encoding": reading.encoding,
        "encodings": ENCODINGS,
        "doubt": asdict(reading.doubts[0]) if reading.doubts else None,
        "remarks": [(text, answer and asdict(answer)) for text, answer in reading.remarks],
        "lines": to_builtins(list(_rows(reading, corrections))),
    }


def toggled(kind: Kind, path: Path, corrections: Corrections, row: int) -> str:
    """The choice of rows that takes this one in, or leaves it out."""
    return read(kind, path, corrections.choices).toggled(row)


def for_printing(
    kind: Kind, path: Path, corrections: Corrections
) -> tuple[str, Path | bytes, Choices]:
    """A name for the file to print from, that file, and how to read it."""
    reading = read(kind, path, corrections.choices)
    if reading.doubts:
        raise InputError("There is a question about this list.", kind, "Answer it under the list.")
    if not corrections.edits and not corrections.unticked:
        return path.name, path, corrections.choices
    name, headings, columns = _CLEAN[kind]
    used = [row for row in _rows(reading, corrections) if not row.unticked]
    for row in used:
        if any(not text.strip() for item in row.items for text in item[: 1 + (kind == "pairs")]):
            raise InputError(f"Row {row.number} is blank.", kind, "Fill it in, or untick it.")
    if not (rows := tuple(item for row in used for item in row.items)):
        raise InputError("No row is ticked.", kind, "Tick some.")
    return name, _workbook((headings, *rows)), Choices("", columns, f"2-{len(rows) + 1}", "")


@lru_cache(maxsize=8)
def _workbook(rows: tuple[Item, ...]) -> bytes:
    """Unlike a CSV, it keeps "=1+1" and "007" as text when a spreadsheet opens it."""
    from openpyxl import Workbook

    book, file = Workbook(), BytesIO()
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            book.active.cell(number, column, values.text(text)).data_type = "s"
    book.save(file)
    return file.getvalue()
