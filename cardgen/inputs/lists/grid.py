"""The rows of cleaned text that every file format is reduced to."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import islice
from typing import Literal

from cardgen.errors import InputError

Kind = Literal["roster", "pairs", "words"]

MAX_ENTRIES = 2000
MAX_ROWS = 10_000  # in a file, of which a user may choose some
MAX_COLUMNS = 100
SAMPLE = 100  # rows, which show a column's kind as well as all of them would
_MAX_CELL = 300  # past every limit on text, and short enough to normalise quickly

# Controls and invisible marks, but not spaces, nor the joiners that Persian and Hindi spell with.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # a terminal's colours
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)
_RAISED = str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ")
_LOWERED = str.maketrans("0123456789+-=()", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎")


@dataclass(frozen=True, eq=False)
class Row:
    """One row of a list's file, as text."""

    number: int  # as the user's editor shows it
    cells: tuple[str, ...]
    aside: str = ""  # why the file itself sets it apart, such as "hidden"
    flaws: Mapping[int, str] = field(default_factory=dict)  # cells that lost what was typed
    bold: bool = False
    marked: bool = False  # it had a bullet or a count, which is not in its cells
    line: str = ""  # as it was typed, if its cells do not show that

    def __str__(self) -> str:
        text = clean(self.line) or ", ".join(filter(None, self.cells))
        return f"row {self.number}, '{text if len(text) < 40 else text[:36] + '...'}'"

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @cached_property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]

    @cached_property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


@dataclass(frozen=True, eq=False)
class Grid:
    """The rows of one sheet, or of a text that is split at one separator."""

    rows: tuple[Row, ...]  # none is empty
    name: str = ""  # a workbook's sheet has one
    hidden: frozenset[int] = frozenset()  # columns
    separator: str = ""  # of a text file, by name
    typed: bool = False  # by a person, and so its lines may have been split in the wrong place
    marks_kept: bool = False  # its lines keep what may be bullets


def clean(text: str) -> str:
    """Return a cell's text without invisible characters, and with single spaces."""
    visible = _INVISIBLE.sub("", text.strip()[:_MAX_CELL])
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def tidy(rows: Iterable[Row]) -> tuple[Row, ...]:
    """Clean the rows and drop the empty ones, reading no further than the limit."""
    used = list(islice((row for row in rows if "".join(row.cells).strip()), MAX_ROWS + 1))
    check_count(len(used), MAX_ROWS)
    cleaned = (
        replace(row, cells=tuple(cell and clean(cell) for cell in row.cells[:MAX_COLUMNS]))
        for row in used
    )
    return tuple(row for row in cleaned if row.filled)


def check_count(count: int, limit: int = MAX_ENTRIES) -> None:
    if count > limit:
        cause = f"the list has more than {MAX_ENTRIES:,} entries."
        raise InputError(cause, fix="Split it into parts.")


def shifted(text: str, position: str | None) -> str:
    """Write a superscript or subscript as text: 3 and a raised 2 must not become 32."""
    if position == "subscript":
        return text.translate(_LOWERED)
    if position != "superscript" or re.fullmatch(
        r"\s*(st|nd|rd|th|e|er|re|ère|ème|[oaº°ª])?\s*", text
    ):
        return text
    if all(ord(letter) in _RAISED for letter in text.strip()):
        return text.translate(_RAISED)
    return f"^{text}" if len(text) == 1 else f"^({text})"


def letter(column: int) -> str:
    """Return a column's letter, as a spreadsheet shows it."""
    return (letter(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def used_columns(rows: Iterable[Row]) -> list[int]:
    return sorted({column for row in rows for column in row.filled})


def values(rows: Iterable[Row], column: int) -> list[str]:
    """Return the cells of a column that are filled."""
    return [cell for row in rows if (cell := row.at(column))]


def share(tests: Iterable[object]) -> float:
    """Return the share of the tests that are true, from 0 to 1."""
    results = [bool(test) for test in tests]
    return sum(results) / max(len(results), 1)


def counts_up(cells: Sequence[str]) -> bool:
    """Whether the cells are 1, 2, 3 and so on."""
    return len(cells) > 1 and all(cell.rstrip(".)") == str(n) for n, cell in enumerate(cells, 1))
