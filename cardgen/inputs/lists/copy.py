"""Write a reading as a copy for its user to edit. The copy is then taken letter for letter."""

import csv
import re
from collections.abc import Sequence
from io import BytesIO, StringIO

from cardgen.inputs.lists.grid import Kind
from cardgen.inputs.lists.headings import AS_PRINTED
from cardgen.inputs.lists.reading import Item


def _rows(kind: Kind, items: Sequence[Item]) -> list[tuple[str, ...]]:
    """Return the headings and the entries. A class with no levels has only one column."""
    if kind == "roster" and not any(level for _, level in items):
        return [AS_PRINTED[kind], *((name,) for name, _ in items)]
    return [(*AS_PRINTED[kind], "Level")[:2], *items]


def as_csv(kind: Kind, items: Sequence[Item]) -> bytes:
    """Return a CSV. An apostrophe keeps a spreadsheet from taking "=1+1" for a formula."""
    file = StringIO()
    csv.writer(file).writerows(
        [re.sub(r"^(?=[=+@-])(?!-\d+$)", "'", cell) for cell in row] for row in _rows(kind, items)
    )
    return file.getvalue().encode("utf-8-sig")


def as_workbook(kind: Kind, items: Sequence[Item]) -> bytes:
    """Return an XLSX. Unlike a CSV, it keeps "1/2" and "007" as text when it is opened."""
    from openpyxl import Workbook

    book, file = Workbook(), BytesIO()
    for number, row in enumerate(_rows(kind, items), 1):
        for column, text in enumerate(row, 1):
            cell = book.active.cell(number, column, text)
            cell.data_type, cell.number_format = "s", "@"
    book.save(file)
    return file.getvalue()
