"""Write a reading as a copy for its user to edit. The copy is then taken letter for letter."""

import csv
import re
from collections.abc import Sequence
from io import BytesIO, StringIO

from cardgen.inputs.lists.grid import Kind
from cardgen.inputs.lists.headings import AS_PRINTED

Items = Sequence[Sequence[str]]


def _rows(kind: Kind, items: Items) -> list[Sequence[str]]:
    """Return the headings and the entries, without a column of levels or topics that is empty."""
    headings = AS_PRINTED[kind] + ("Level", "Topic") * (kind == "roster")
    used = [n for n in range(len(headings)) if any(any(item[n : n + 1]) for item in items)]
    return [[row[n] for n in used] for row in (headings, *items)]


def as_csv(kind: Kind, items: Items) -> bytes:
    """Return a CSV. An apostrophe keeps a spreadsheet from taking "=1+1" for a formula."""
    file = StringIO()
    csv.writer(file).writerows(
        [re.sub(r"^(?=[=+@-])(?!-\d+$)", "'", cell) for cell in row] for row in _rows(kind, items)
    )
    return file.getvalue().encode("utf-8-sig")


def as_workbook(kind: Kind, items: Items) -> bytes:
    """Return an XLSX. Unlike a CSV, it keeps "1/2" and "007" as text when it is opened."""
    from openpyxl import Workbook

    book, file = Workbook(), BytesIO()
    for number, row in enumerate(_rows(kind, items), 1):
        for column, text in enumerate(row, 1):
            cell = book.active.cell(number, column, text)
            cell.data_type, cell.number_format = "s", "@"
    book.save(file)
    return file.getvalue()
