"""Find the column that gives each pupil a level, and tell it from one that gives a school year."""

import re

from cardgen.inputs.lists.choices import Blocks, write_columns
from cardgen.inputs.lists.draft import Draft
from cardgen.inputs.lists.grid import SAMPLE, letter, share, used_columns, values
from cardgen.inputs.lists.reading import Answer
from cardgen.inputs.lists.words import has, has_digit, only
from cardgen.resources import template

_HEADINGS = ("difficulty", "level", "level_or_year", "ability")


def level_meant(typed: str) -> str | None:
    """The level or step of the dial that an everyday word such as "hard" stands for."""
    levels = template("lists/words.toml")["levels"]
    return next((str(level) for level in levels if only(typed, "levels", level)), None)


def is_level(cell: str) -> bool:
    return bool(level_meant(cell) or _step(cell))


def _step(cell: str) -> int:
    found = re.fullmatch(r"(?i)(?:(?:level|nivel|niveau|stufe) ?)?(10|[1-9])(?:[.,]0+)?", cell)
    return int(found[1]) if found else 0


def level_column(draft: Draft, roles: dict[int, str], blocks: Blocks) -> int | None:
    names = {column for block in blocks for column in block}
    rows = draft.rows
    free = [c for c in used_columns(rows) if c not in names and c not in draft.grid.hidden]
    headed = [column for kind in _HEADINGS for column in free if roles.get(column) == kind]
    for column in headed:
        cells, role = values(rows, column), roles[column]
        worded = share(map(level_meant, cells))
        if role == "difficulty" or (role == "ability" and worded == 1):
            return column
        if role == "ability" or share(map(_is_school_year, cells)) > 0.5:
            continue
        steps = {_step(cell) for cell in cells}
        if role == "level" or 0 in steps or max(steps) - min(steps) > 1:
            return column
        if not draft.choices.columns:
            question = (
                f"{draft.phrase([column])} holds {' and '.join(map(str, sorted(steps)))}, which "
                "may be the school year or the puzzles' level."
            )
            ways = [
                ("if it is the year", write_columns(blocks)),
                ("if it is the level", _with(blocks, column)),
            ]
            draft.doubt_columns(question, ways)
            return None
    for column in (column for column in free if not draft.headings.get(column)):
        cells = values(rows[:SAMPLE], column)
        if share(map(level_meant, cells)) >= 1 / 3 and share(map(is_level, cells)) > 0.5:
            return column
    for column in headed[:1]:
        cause = f"Did not take {draft.phrase([column])} for the puzzles' level."
        usable = all(map(is_level, values(rows, column)))
        other = Answer("to use it", "columns", _with(blocks, column)) if usable else None
        draft.remarks.append((cause, other))
    return None


def _with(blocks: Blocks, level: int) -> str:
    return f"{write_columns(blocks)},level={letter(level)}"


def _is_school_year(cell: str) -> bool:
    """Such as CE1, 2º or Year 3; or a grade, such as B."""
    coded = has_digit(cell) and not re.fullmatch(r"[\d.,-]+", cell)
    return not is_level(cell) and (coded or len(cell) == 1 or has(cell, "row", "school_year"))
