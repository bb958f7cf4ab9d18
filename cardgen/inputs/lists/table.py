"""The rows of cleaned text that every file format is reduced to."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice

from cardgen.errors import InputError

MAX_ENTRIES = 2000
MAX_ROWS = MAX_ENTRIES + 500  # room for titles, headings and totals
MAX_COLUMNS = 100
_MAX_CELL = 300  # past every limit on text, and short enough to normalise quickly

# Controls and invisible marks, but not spaces, nor the joiners that Persian and Hindi spell with.
_INVISIBLE = re.compile(
    "\x1b\\[[0-9;]*m|"  # a terminal's colours
    "[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069"
    "\ud800-\udfff\ufeff\ufffe\uffff]"
)


@dataclass(frozen=True)
class Row:
    number: int  # as the user's editor shows it
    cells: tuple[str, ...]

    def at(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[int]:
        return [column for column, cell in enumerate(self.cells) if cell]


@dataclass(frozen=True)
class Table:
    rows: tuple[Row, ...]  # none is empty
    sheet: str = ""  # named only if the workbook has several
    commas: bool = False  # split at commas, which may also belong to a name or a number
    spaced: bool = False  # and each was followed by a space, as in "Last, First"


def clean(text: str) -> str:
    visible = _INVISIBLE.sub("", text.strip()[:_MAX_CELL])
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def tidy(lines: Iterable[tuple[int, Sequence[str]]]) -> tuple[Row, ...]:
    """Clean numbered lines and drop the empty ones, reading no further than the limit."""
    used = (line for line in lines if "".join(line[1]).strip())
    rows = [
        Row(number, tuple(cell and clean(cell) for cell in cells[:MAX_COLUMNS]))
        for number, cells in islice(used, MAX_ROWS + 1)
    ]
    check_count(len(rows), MAX_ROWS)
    return tuple(row for row in rows if any(row.cells))


def check_count(count: int, limit: int = MAX_ENTRIES) -> None:
    if count > limit:
        raise InputError(f"the list has more than {MAX_ENTRIES:,} entries. Split it into parts.")


def check_text(text: str, row: Row, limit: int) -> str:
    """Refuse what could not be printed, or was never meant to be."""
    if len(text) > limit:
        raise InputError(
            f"row {row.number}: '{text[:30]}...' is longer than {limit} characters.",
            fix="Shorten it.",
        )
    if re.fullmatch(r"#(N/A|[A-Z]{3,5}[!?]|DIV/0!)", text):
        raise InputError(f"row {row.number} holds the spreadsheet error {text}. Mend that cell.")
    if "\ufffd" in text:
        raise InputError(f"row {row.number}: '{text}' lost a letter when it was saved. Retype it.")
    return text
