"""Read a list of questions and answers, leaving each as it was typed."""

import re
from collections.abc import Sequence
from itertools import dropwhile
from pathlib import Path

from cardgen.errors import InputError
from cardgen.inputs.lists.files import opened
from cardgen.inputs.lists.headings import is_caption, is_total, side
from cardgen.inputs.lists.table import Row, Table, check_count, check_text
from cardgen.inputs.lists.workbook import DAY_AND_MONTH

MAX_TEXT = 60

_Layout = tuple[Sequence[Row], int, int]  # the rows of pairs, and their two columns


def read_pairs(path: Path) -> tuple[tuple[str, str], ...]:
    with opened(path, "pairs") as tables:
        tables = [table for table in tables if any(row.filled[1:] for row in table.rows)]
        if not tables:
            raise InputError(
                "the list has one column.",
                fix="Put each question in one and its answer in the next, or a semicolon between "
                "them.",
            )
        headed = filter(None, map(_by_heading, tables))
        rows, left, right = next(headed, None) or _by_content(tables[0])
        if rows and _is_sum(rows[-1].at(left), rows[-1].at(right)):
            rows = rows[:-1]
        if not rows:
            raise InputError("there are no pairs below the header.", fix="Put one in each row.")
        check_count(len(rows))
        return tuple((_text(row, left, "question"), _text(row, right, "answer")) for row in rows)


def _by_heading(table: Table) -> _Layout | None:
    for index, header in enumerate(table.rows[:20]):
        sides = [side(cell) for cell in header.cells]
        columns = [column for column, kind in enumerate(sides) if kind == "language"][:2]
        if "question" in sides and "answer" in sides:
            columns = [sides.index("question"), sides.index("answer")]
        if len(columns) == 2:
            rows = [row for row in table.rows[index + 1 :] if row.cells != header.cells]
            _check_commas(table, [row for row in rows if row.filled[-1] >= len(header.cells)])
            return rows, columns[0], columns[1]
        # Further down, "word,translation" is a pair like any other.
        if header.filled[1:] and not is_caption(" ".join(header.cells)):
            break
    return None


def _by_content(table: Table) -> _Layout:
    rows = list(dropwhile(_is_title, table.rows))
    used = sorted({column for row in rows for column in row.filled})
    counts = [row.at(used[0]).rstrip(".)") for row in rows[1:]]
    if used[2:] and counts in ([str(n + i) for i in range(len(counts))] for n in (1, 2)):
        used = used[1:]  # line numbers
    left, right = used[:2]
    _check_commas(table, [row for row in rows if row.filled[-1] > right])
    # Words above a column of numbers are a header, whatever they say.
    below = list(dropwhile(lambda row: row.at(right) and not _has_digit(*row.cells), rows))
    headings = len(rows) - len(below)
    if headings <= 2 and len(below) >= 3 and all(_has_digit(row.at(right)) for row in below):
        rows = below
    return rows, left, right


def _has_digit(*cells: str) -> bool:
    return bool(re.search(r"\d", "".join(cells)))


def _is_sum(question: str, answer: str) -> bool:
    """A spreadsheet's "Total, 50", but not a vocabulary's "total, total"."""
    return is_total(question) and _has_digit(answer) and not _has_digit(question)


def _is_title(row: Row) -> bool:
    """A lone cell, unless it looks like a question that lacks its answer."""
    return not row.filled[1:] and bool(re.search(r"[^\W\d]{2}[^?]*$", row.at(row.filled[0])))


def _check_commas(table: Table, too_wide: list[Row]) -> None:
    if table.commas and too_wide:
        raise InputError(
            f"row {too_wide[0].number} has too many commas to tell the question from the answer.",
            fix='Put quotes around text such as "1,5", or head the columns Question and Answer.',
        )


def _text(row: Row, column: int, what: str) -> str:
    text = row.at(column)
    if not text:
        raise InputError(f"row {row.number} has no {what}.", fix="Add it, or delete the row.")
    if text == DAY_AND_MONTH:
        raise InputError(
            f"row {row.number}: the spreadsheet turned the {what} into a date, as it does with "
            "1/2. Format the column as Text and type it again."
        )
    return check_text(text, row, MAX_TEXT)
