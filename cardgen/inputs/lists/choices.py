"""What the user says about a list, to settle a doubt: its sheet, columns, rows and code page."""

import codecs
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby

from cardgen.errors import Fix, InputError
from cardgen.inputs.lists.grid import Row, letter, used_columns
from cardgen.resources import template

ENCODINGS: dict[str, str] = template("lists/words.toml")["encodings"]

Blocks = list[list[int]]  # lists that stand side by side, each as its columns
_LAST_ROW = 10**7


@dataclass(frozen=True)
class Choices:
    sheet: str = ""
    columns: str = ""
    rows: str = ""
    encoding: str = ""


def code_page(typed: str) -> str:
    try:
        b"a".decode(typed or "ascii", "ignore")  # refuses codecs that give no text, such as zip
        return typed and codecs.lookup(typed).name
    except (LookupError, ValueError):
        fix = f"Try one of: {', '.join(ENCODINGS)}."
        raise InputError(f"'{typed}' is not a known code page.", "encoding", fix) from None


def parse_rows(typed: str) -> list[range]:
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
    """As ranges, which run over empty rows but over no other of those `among`."""
    wanted = set(numbers)
    runs = (list(run) for used, run in groupby(sorted(set(among)), wanted.__contains__) if used)
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def parse_columns(typed: str, rows: Sequence[Row]) -> tuple[Blocks, int | None]:
    """The columns of "B,A+D,C,level=E". Each may be a letter, a number or a heading."""
    blocks, level = [], None
    for block in typed.split("+"):
        columns = []
        for part in (part.strip() for part in block.split(",")):
            if part.lower().startswith("level="):
                level = _column(part[6:].strip(), rows)
            else:
                columns.append(_column(part, rows))
        blocks.append(columns)
    return [block for block in blocks if block], level


def write_columns(blocks: Blocks) -> str:
    return "+".join(",".join(map(letter, block)) for block in blocks)


def _column(typed: str, rows: Sequence[Row]) -> int:
    used = used_columns(rows)
    known = {name: column for column in used for name in (letter(column).lower(), str(column + 1))}
    for row in rows[:20]:
        known = {row.at(column).casefold(): column for column in reversed(row.filled)} | known
    if typed.casefold() not in known:
        fix = f"Choose from: {', '.join(map(letter, used))}."
        raise InputError(f"there is nothing in a column '{typed}'.", "columns", fix)
    return known[typed.casefold()]
