"""A list that can be corrected: how it was read, and a clean copy once it has been retyped."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import Struct, to_builtins

from cardgen import values
from cardgen.errors import InputError
from cardgen.inputs.lists import ENCODINGS, Reading, read
from cardgen.inputs.lists.copy import as_workbook
from cardgen.inputs.lists.grid import Kind, letter, used_columns
from cardgen.inputs.lists.reading import Item, described
from cardgen.options.definitions import LIST_CHOICES, LISTS, SELECTING
from cardgen.settings import Selection

Edit = tuple[str | None, str | None]  # None leaves that half as it was read
_SEPARATORS = re.compile(r"[\s,;|=–—-]+")  # a row is the same wherever it is split
ABOUT_LISTS = (*LISTS, *LIST_CHOICES)  # the options whose notes a list shows in its own way
_COPIES = {"roster": "class.xlsx", "pairs": "questions.xlsx", "words": "spellings.xlsx"}
_remembered_copy = lru_cache(maxsize=8)(as_workbook)  # each saving of a workbook gives other bytes


@dataclass(frozen=True)
class Corrections(Selection):
    """What the user has said of a list on the page: how to read it, and the rows retyped."""

    # These go by what a row holds, so they outlast a new line above it or another column's role.
    edits: dict[str, Edit] = field(default_factory=dict)
    unticked: frozenset[str] = frozenset()

    @property
    def selection(self) -> Selection:
        return Selection(**{name: getattr(self, name) for name in SELECTING})


class _Row(Struct):
    number: int
    key: str
    cells: tuple[str, ...]
    why: str
    items: list[Item]
    unticked: bool
    topic: str


def _rows(reading: Reading, corrections: Corrections) -> Iterator[_Row]:
    """Yield each row as the page shows it, with the user's edits in place."""
    seen: Counter[str] = Counter()
    for line in reading.lines:
        seen[text := _SEPARATORS.sub(" ", " ".join(line.row.cells)[:200]).strip()] += 1
        key, items = f"{seen[text]} {text}", []
        for place, item in enumerate(line.items):
            first, second = corrections.edits.get(f"{place} {key}", (None, None))
            items.append(
                (item[0] if first is None else first, item[1] if second is None else second)
            )
        unticked = bool(items) and key in corrections.unticked
        yield _Row(
            line.row.number,
            key,
            line.row.cells,
            line.why,
            items,
            unticked,
            reading.topic_of(line.row),
        )


def shown(kind: Kind, path: Path, corrections: Corrections) -> dict[str, Any]:
    """Return how a list is read, as data for the page. A doubt's choices become its buttons."""
    reading = read(kind, path, corrections.selection)
    roles = reading.roles
    doubts = [
        {
            "question": doubt.cause[0].upper() + doubt.cause[1:],
            "answers": [
                {"label": described(choice.reading), "selection": asdict(choice.selection)}
                for choice in doubt.choices
            ],
        }
        for doubt in reading.doubts
    ]
    return {
        "summary": reading.summary,
        "sheets": reading.sheets,
        "sheet": reading.grid.name,
        "separator": reading.grid.separator,
        "columns": [
            {"letter": letter(n), "heading": reading.heading(n), "role": roles.get(n, "")}
            for n in used_columns(reading.grid.rows)
        ],
        "order": [letter(column) for column, role in roles.items() if role == "name"],
        "encoding": reading.assumed_encoding,
        "encodings": ENCODINGS,
        "doubt": next(iter(doubts), None),
        "remarks": reading.remarks,
        "lines": to_builtins(list(_rows(reading, corrections))),
    }


def toggled(kind: Kind, path: Path, corrections: Corrections, row: int) -> str:
    """Return the choice of rows that takes this one in, or leaves it out."""
    return read(kind, path, corrections.selection).toggled(row)


def for_printing(
    kind: Kind, path: Path, corrections: Corrections
) -> tuple[str, Path | bytes, Selection]:
    """Return a name for the file to print from, that file, and how to read it."""
    reading = read(kind, path, corrections.selection)
    if reading.doubts:
        raise InputError("There is a question about this list.", kind, "Answer it under the list.")
    if not corrections.edits and not corrections.unticked:
        return path.name, path, corrections.selection
    used = [row for row in _rows(reading, corrections) if not row.unticked]
    for row in used:
        if any(not text.strip() for item in row.items for text in item[: 1 + (kind == "pairs")]):
            raise InputError(f"Row {row.number} is blank.", kind, "Fill it in, or untick it.")
    items = tuple((*map(values.text, item), row.topic) for row in used for item in row.items)
    if not items:
        raise InputError("No row is ticked.", kind, "Tick some.")
    return _COPIES[kind], _remembered_copy(kind, items), Selection()
