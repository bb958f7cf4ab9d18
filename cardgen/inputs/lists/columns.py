"""Parse what a user says of a list's columns and rows, and write it back in the same form."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from cardgen.errors import Fix, InputError
from cardgen.inputs.lists.grid import Row, letter, used_columns

Part = tuple[int, ...]  # of an entry: the columns of which the first that is filled gives it
_LAST_ROW = 10**7


@dataclass(frozen=True)
class Columns:
    """Where a list's entries lie. With no `lists`, every cell is taken in turn."""

    lists: tuple[tuple[Part, ...], ...]  # that stand side by side
    level: int | None = None
    options: Sequence[int] = ()  # of a quiz: the answer's cell says which of these is right
    first_option: int = 1  # the number by which it says the first

    @property
    def used(self) -> set[int]:
        """Every column that gives a part of an entry."""
        return {column for parts in self.lists for part in parts for column in part}


def parse_columns(typed: str, rows: Sequence[Row]) -> Columns:
    """Parse "B,A+D,C,level=E", "D/B,A", "A,F:B-E" or "all"."""
    known = {name: n for n in used_columns(rows) for name in (letter(n).lower(), str(n + 1))}
    letters = ", ".join(map(letter, dict.fromkeys(known.values())))
    for row in rows[:20]:  # a column may be called by its heading too
        known = {row.at(column).casefold(): column for column in reversed(row.filled)} | known

    def column(name: str) -> int:
        if (key := name.strip().casefold()) not in known:
            cause = f"there is nothing in a column '{name.strip()}'."
            raise InputError(cause, "columns", f"Choose from: {letters}.")
        return known[key]

    def part(name: str) -> Part:
        return tuple(map(column, [name] if name.strip().casefold() in known else name.split("/")))

    level, options, first = None, range(0), 1
    if found := re.search(r"(?i)(?:^|,)\s*level=([^,+]*)", typed):
        level = None if found[1].strip().lower() == "none" else column(found[1])
        typed = typed.replace(found[0], "").strip(", ")
    if found := re.search(r":(\w+)-(\w+)(:0)?$", typed):
        options, first = range(column(found[1]), column(found[2]) + 1), 0 if found[3] else 1
        typed = typed[: found.start()]
    blocks = [] if typed.lower() == "all" else typed.split("+")
    lists = tuple(tuple(map(part, block.split(","))) for block in blocks)
    return Columns(lists, level, options, first)


def write_columns(*lists: Iterable[int]) -> str:
    """Return "B,A+D,C" for lists of columns that stand side by side."""
    return "+".join(",".join(map(letter, columns)) for columns in lists)


def parse_rows(typed: str) -> list[range]:
    """Parse "4-27,30" or "2-"."""
    spans = []
    for part in typed.replace(" ", "").split(",") if typed else ():
        found = re.fullmatch(r"(\d{1,7})(?:([-–:]|\.\.)(\d{0,7}))?", part)
        if found:
            last = int(found[3] or _LAST_ROW) if found[2] else int(found[1])
            spans.append(range(int(found[1]), last + 1))
        if not found or not spans[-1]:
            fix = Fix("Write them as in {rows}.", rows="4-27,30")
            raise InputError(f"'{part}' is not a row or a range of rows.", "rows", fix)
    return spans


def write_rows(numbers: Iterable[int], among: Iterable[int]) -> str:
    """Return rows as ranges, which run over empty rows but over no other of those `among`."""
    wanted = set(numbers)
    runs = (list(run) for used, run in groupby(sorted(set(among)), wanted.__contains__) if used)
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
