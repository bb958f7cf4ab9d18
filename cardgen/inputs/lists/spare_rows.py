"""The only rows that may be left out of a list without asking."""

import re
from collections.abc import Sequence
from itertools import pairwise

from cardgen.inputs.lists.grid import Grid, Kind, Row
from cardgen.inputs.lists.headings import is_copy, known_headings
from cardgen.inputs.lists.words import has, has_digit, only, starts, vocabulary, words
from cardgen.resources import template

_TOTALS = "row.total", "row.counted", "row.title", "row.caption", "heading.filler", "heading.pupil"
_MOST_TITLES = 2  # rows, where there are no headings to end them


def set_aside(grid: Grid, headings: Row | None) -> dict[int, str]:
    """Return the rows that the file itself hides, or marks as no pupil, each with the reason."""
    cells = enumerate(headings.cells if headings else ())
    roles = [
        n for n, cell in cells if has(cell, "heading.role") and not has(cell, "heading.family")
    ]
    exports, found = template("lists/words.toml")["exports"], {}
    for row in grid.rows:
        marks = (row.at(column) for column in roles if row is not headings)
        mark = next((each for each in marks if _is_no_pupils_role(each)), "")
        own = exports.get(" ".join(words(row.at(row.filled[0]))), "")
        own = own if headings and row is not headings else ""
        if why := row.aside or own or (mark and f"marked '{mark}'"):
            found[row.number] = why
    return found


def _is_no_pupils_role(cell: str) -> bool:
    return has(cell, "row.staff", "row.gone") and only(cell, "row.staff", "row.gone", "row.of_role")


def spare_rows(kind: Kind, grid: Grid, headings: Row | None) -> dict[int, str]:
    """Return the headings, titles and totals, each with what it is."""
    rows, found = [row for row in grid.rows if not row.aside], {}
    if headings:
        above = [row for row in rows if row.number < headings.number]
        if _are_titles(kind, above, headings):
            found = {row.number: "above the headings" for row in above}
        if is_copy(kind, headings):
            return found | {headings.number: "the headings"}
        found |= {row.number: "the headings" for row in rows if row.cells == headings.cells}
    else:
        for row, below in pairwise(rows[: _MOST_TITLES + 1]):
            if not _is_title(kind, row, below):
                break
            found[row.number] = "a title"
    totals = (row for row in rows if _is_total(kind, row))
    return {row.number: "a total or a caption" for row in totals} | found


def _are_titles(kind: Kind, above: Sequence[Row], headings: Row) -> bool:
    """Whether the rows above the headings are unlike entries, and so are safe to leave out."""
    like_entries = [
        row
        for row in above
        if len(row.filled) == len(headings.filled)
        and not has(row.text, "row.title", "row.caption", "row.staff", "heading.pupil")
    ]
    return len(like_entries) <= (kind == "roster" and known_headings(headings) > 0)


def _is_title(kind: Kind, row: Row, below: Row) -> bool:
    """Whether a top row is plainly a title, with no entry hidden in it."""
    if len(row.filled) > 1 or row.marked:
        return False
    if kind == "pairs":
        is_apart = below.number > row.number + 1 or below.marked or row.text.endswith(":")
        return is_apart or has(row.text, "row.title", "row.caption")
    is_titled = has(row.text, "row.title") or (only(row.text, *_TOTALS) and row.text.count(" ") > 1)
    return is_titled and not re.search(r"[,(]|: |\s-\s", row.text)


def _is_total(kind: Kind, row: Row) -> bool:
    """Whether the row is a total, a page number or a program's stamp, and holds nothing else."""
    if kind == "pairs" and len(row.filled) > 1:
        return only(row.text, "pairs.total") and has_digit(row.text)
    own = [word for word in words(row.text) if len(word) > 1]
    if kind == "pairs" and starts(row.text, "pairs.total") and has_digit(row.text):
        return only(row.text, "pairs.total", "pairs.question", "pairs.answer", *_TOTALS)
    if starts(row.text, "row.stamp") and len(own) > 1:
        return has_digit(row.text) or ":" in row.text
    is_numbered_pupil = starts(row.text, "heading.pupil") and not re.search(r"^\d|:", row.text)
    may_be_named = len(row.filled) > 1 and has(row.text, "heading.also_a_name")  # "2, Nino Page"
    is_counted = has_digit(row.text) or (len(own) > 1 and starts(row.text, "row.total"))
    if not own:  # such as the spare numbers at the end of a register
        return kind == "roster" and bool(re.fullmatch(r"\d+\.?", row.text))
    is_pupil = is_numbered_pupil or may_be_named
    return is_counted and vocabulary(*_TOTALS).issuperset(own) and not is_pupil
