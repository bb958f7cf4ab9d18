"""A list that can be corrected: how it was read, and a clean copy once it has been retyped."""

from dataclasses import asdict
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from cardgen import values
from cardgen.errors import InputError
from cardgen.inputs.lists import ENCODINGS, Choices, Reading, read

Kind = Literal["roster", "pairs"]
Item = tuple[str, str]  # a name and its level, or a question and its answer
_CLEAN = {
    "roster": ("class.xlsx", ("Name", "Level"), "A,level=B"),
    "pairs": ("questions.xlsx", ("Question", "Answer"), "A,B"),
}


class Corrections(Struct, frozen=True):
    sheet: str = ""
    columns: str = ""
    rows: str = ""
    encoding: str = ""
    edits: dict[str, Item] = {}  # by "row.place", where a row may hold several

    @property
    def choices(self) -> Choices:
        return Choices(self.sheet, self.columns, self.rows, self.encoding)


def _items(reading: Reading, edits: dict[str, Item]) -> dict[int, list[Item]]:
    return {
        line.number: [edits.get(f"{line.number}.{n}", item) for n, item in enumerate(line.items)]
        for line in reading.lines
    }


def shown(kind: Kind, path: Path, corrections: Corrections) -> dict[str, Any]:
    reading = read(kind, path, corrections.choices)
    items = _items(reading, corrections.edits)
    return {
        "summary": reading.summary,
        "sheets": reading.sheets,
        "sheet": reading.sheet,
        "columns": [asdict(column) for column in reading.columns],
        "encoding": reading.encoding,
        "encodings": ENCODINGS,
        "doubt": asdict(reading.doubts[0]) if reading.doubts else None,
        "lines": [
            {
                "number": line.number,
                "cells": line.cells,
                "why": line.why,
                "items": items[line.number],
            }
            for line in reading.lines
        ],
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
    if not corrections.edits:
        return path.name, path, corrections.choices
    name, headings, columns = _CLEAN[kind]
    by_row = _items(reading, corrections.edits)
    for number, items in by_row.items():
        if any(
            not first.strip() or (kind == "pairs" and not second.strip()) for first, second in items
        ):
            raise InputError(
                f"Row {number} has been left blank.", kind, "Fill it in, or untick it."
            )
    rows = tuple(item for items in by_row.values() for item in items)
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
