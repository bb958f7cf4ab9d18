"""Bring a typed class list into columns: several names on a line, or a remark after a name."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from cardgen.inputs.lists.grid import (
    MAX_ROWS,
    SAMPLE,
    Grid,
    Row,
    check_count,
    share,
    tidy,
    used_columns,
)
from cardgen.inputs.lists.headings import NAMING, role
from cardgen.inputs.lists.levels import is_level, level_meant
from cardgen.inputs.lists.names import (
    ADDRESS,
    DATE,
    SUFFIX,
    TOTAL,
    is_adult,
    is_namelike,
    is_wordy,
    unnumbered,
    why_not_a_pupil,
)
from cardgen.inputs.lists.words import has, is_given, only, vocabulary, words

_REMARK = re.compile(
    rf"\s+(?:[-–—=→]|[-=]>)\s+(.+)|:\s+(.+)|\s*\(([^()]+)\)$|\s+((?:{ADDRESS}|{DATE}).*)"
    r"|\s*([*✓✔?]+|\[[^][]+]|(?<= )[x×]\d|/\d\w*|(?<= )\+?\d[\d -]{6,})$|\s*(?:\.{3,}|…+)\s*(\w.*)"
)
_TAG = r"[A-Z]{2,4}(?:[ /+][A-Z]{2,4})*$"


def arranged(grid: Grid) -> Grid:
    grid = _turned(_folded(grid))
    if grid.separator:
        parted = tuple(each for row in grid.rows for each in _one_to_a_row(row))
        check_count(len(parted), MAX_ROWS)
        grid = replace(grid, rows=parted)
    rows = [row for row in grid.rows if not row.aside]
    if grid.separator and _is_running(rows[:SAMPLE], grid.separator):
        grid = replace(
            grid, rows=tidy(each for row in grid.rows for each in _run_out(row)), separator="\n"
        )
    elif grid.separator == ", " and _is_surname_first(rows[:SAMPLE]):
        joined = (replace(row, cells=(", ".join(filter(None, row.cells)),)) for row in grid.rows)
        grid = replace(grid, rows=tuple(joined), separator="\n")
    used = used_columns(row for row in grid.rows if not row.aside)
    if len(used) == 1:
        ending = _ending([row.text for row in grid.rows[:SAMPLE]])
        tagged = _tagged(grid.rows)
        apart = (_without_remark(row, used[0], ending, row in tagged) for row in grid.rows)
        return replace(grid, rows=tuple(apart))
    return grid


def _folded(grid: Grid) -> Grid:
    """A table that was pasted with a cell to a line starts with its headings."""
    rows = grid.rows
    roles = list(takewhile(bool, (role(row.text) for row in rows[:12])))
    width = len(roles)
    if width < 2 or len(rows) % width or len(used_columns(rows)) > 1 or len(set(roles)) < 2:
        return grid
    table = [rows[start : start + width] for start in range(0, len(rows), width)]
    rest = [[line[c].text for line in table[1:]] for c in range(width) if roles[c] not in NAMING]
    are_names = [
        len(set(cells)) == len(cells) and share(map(is_namelike, cells)) > 0.5 for cells in rest
    ]
    if not 0 < len(rest) < width or any(are_names):
        return grid  # a title above a heading, and then names alone
    folded = (replace(line[0], cells=tuple(row.text for row in line)) for line in table)
    return replace(grid, rows=tuple(folded), separator="\t")


def _turned(grid: Grid) -> Grid:
    """A mark book may have the names along its top, and only marks below them."""
    top = next((row for row in grid.rows[:5] if len(row.filled) > 2), None)
    below = [row for row in grid.rows if top and row.number > top.number]
    marks = [cell for row in below[:SAMPLE] for cell in row.cells[1:] if cell]
    if not top or not marks or share(map(is_wordy, marks)) > 0.2:
        return grid
    names = [cell for cell in top.cells[not is_given(top.at(0)) :] if cell]
    if share(map(is_given, names)) < 0.6 or share(is_given(row.at(0)) for row in below) > 0.3:
        return grid
    others = (replace(row, aside="not the row of names") for row in grid.rows if row is not top)
    rows = [*(replace(top, cells=(name,)) for name in names), *others]
    return replace(grid, rows=tuple(sorted(rows, key=lambda row: row.number)))


def _tagged(rows: Sequence[Row]) -> set[Row]:
    """The few names with capitals after them, as "Jacob EAL" has, unless they part namesakes."""
    firsts = Counter(words(row.text)[:1] for row in rows)
    capitals = [row for row in rows if re.search(r"[a-zà-ÿ] [A-ZÀ-Þ]{2}", row.text)]
    tagged = {
        row
        for row in capitals
        if re.search(rf"[a-zà-ÿ] (?!(?:{SUFFIX})$){_TAG}", row.text)
        and firsts[words(row.text)[:1]] == 1
    }
    are_surnames = len(capitals) > 0.7 * len(rows) or any(
        re.search("[A-ZÀ-Þ]{5}", row.text) for row in capitals
    )
    return set() if are_surnames else tagged


def _one_to_a_row(row: Row) -> list[Row]:
    """Part "1. Amy 2. Ben", "Amy and Ben", or a line that is nothing but given names."""
    parts = [row.text]
    if re.match(r"\d+[.)] ?\D+ \d+[.)] ?[^\W\d]", row.text):
        parts = re.split(r" (?=\d+[.)])", row.text)
    elif len(row.filled) > 1:
        return [row]
    elif len(spaced := row.text.split()) > 4 and share(map(is_given, spaced)) > 0.8:
        parts = spaced
    elif all(map(is_given, joined := re.split(" (?:and|[&/+•·]) ", row.text))):
        parts = joined
    return [replace(row, cells=(part,)) for part in parts] if len(parts) > 1 else [row]


def _names(row: Row) -> list[str]:
    """The cells of "Red table: Amy, Ben and Cy", without the label."""
    cells = [re.sub(rf"\s*{ADDRESS}", "", cell) or cell for cell in row.cells if cell]
    cells[0] = cells[0].rpartition(":")[2].strip()
    joints = vocabulary("row", "conjunction") if len(cells) > 1 else frozenset(["and"])
    if (
        " " in cells[0]
        and len(cells[-1].split()) < 5
        and not is_given(cells[-1].rpartition(" ")[2])
    ):
        joints -= vocabulary("row", "particle")  # as in "Rui Costa e Silva"
    last = "|".join(joints)
    cells[-1:] = re.split(rf"(?:^|\s)(?:{last}|&)\s", re.sub(r"(?<=\w\w)\.$", "", cells[-1]))
    return [cell for cell in cells if cell]


def _is_running(rows: Sequence[Row], separator: str) -> bool:
    """Whether the names follow each other as in a sentence, rather than one to a row."""
    lines = [names for row in rows if len(names := _names(row)) > 1]
    cells = [cell for names in lines for cell in names]
    if not lines or any(sum(bool(role(cell)) for cell in names) > 1 for names in lines[:5]):
        return False
    if share(is_namelike(cell) and not is_level(cell) for cell in cells) < 0.9:
        return False
    widths = [len(names) for names in lines]
    later = [cell for names in lines for cell in names[1:]]
    labelled = all(":" in row.text for row in rows if len(row.filled) > 1)
    if max(widths) < 3:
        return (len(rows) == 1 or labelled) and all(map(is_given, cells))
    if len(set(cells)) < 0.7 * len(cells):
        return False
    if len(lines) == 1:
        return len(rows) <= 3 or share(map(is_given, later)) > 0.5
    given = min(share(is_given(names[place]) for names in lines) for place in (0, 1, -1))
    loose_ends = separator == ", " and (len(set(widths)) > 1 or not rows[0].cells[-1])
    suffixed = any(re.fullmatch(SUFFIX, cell) for cell in later)
    return (loose_ends and not suffixed) or labelled or (separator == ", " and given >= 0.5)


def _run_out(row: Row) -> list[Row]:
    if row.aside or len(names := _names(row)) < 2:
        return [replace(row, cells=(row.text,))]
    label, colon, _ = row.at(row.filled[0]).rpartition(":")
    if has(label, "row", "staff"):
        return [replace(row, cells=(row.text,))]
    return [replace(row, cells=(cell,)) for cell in [label + colon, *names]]


def _is_surname_first(rows: Sequence[Row]) -> bool:
    """Whether the commas are those of "Lee, Ann", and so part of the name."""
    lines = [row for row in rows if len(row.filled) > 1]
    if not lines or any(all(map(role, filter(None, row.cells))) for row in lines[:3]):
        return False
    firsts, seconds = [unnumbered(row.at(0)) for row in lines], [row.at(1) for row in lines]
    widths = [sum(not re.fullmatch(SUFFIX, row.at(c)) for c in row.filled) for row in lines]
    labels = [is_level(c) or is_adult(c) or only(c, "heading", "group") for c in seconds]
    if share(width > 2 for width in widths) > 0.3 or share(labels) >= 0.5:
        return False
    if len(lines) > 1 and share(map(is_given, firsts)) > 0.8:
        is_whole = all(" " in cell for cell in firsts)
        return not (len(lines) > 2 or is_whole or not any(map(is_given, seconds)))
    return share(map(is_wordy, seconds)) > 0.5 or (
        all(cell.isupper() for cell in seconds) and len(set(seconds)) > 2
    )


def _ending(lines: Sequence[str]) -> bool:
    """Whether the lines end in a level, age, sex or class, as "Amy easy" and "Ben 3B" do."""
    parts = [unnumbered(line).rpartition(" ") for line in lines]
    if len(parts) > 2 and {end for _, _, end in parts} == {"F", "M"}:
        return all(" " in name for name, _, _ in parts)  # after a first name, it is an initial
    ends = share(
        name and (is_level(end) or end.strip("(")[:1].isdigit()) for name, _, end in parts if end
    )
    return ends >= 0.6 and 2 * len({name for name, _, _ in parts}) > len(parts) + 1


def _without_remark(row: Row, column: int, ending: bool, tagged: bool) -> Row:
    """Make two cells of "Ben - absent" or "Amy (easy)". "Sam (B)" is how he is told apart."""
    text = row.at(column)
    name = unnumbered(text)
    if row.aside or role(text) or why_not_a_pupil(text) == TOTAL:
        return row
    if found := _REMARK.search(name):
        start, remark = name[: found.start()], next(filter(None, found.groups()))
        if remark[0] == "?" and not is_given(start):
            return row  # a question
        if found[2] and not (is_level(remark) or is_given(start)):
            return row  # a label, such as "Teacher: Mrs Day"
        is_word = remark[0].islower() and len(remark) > 1
        is_word = is_word or (ending and remark[0].isdigit())
        if found[3] and not (is_word or level_meant(remark) or has(remark, "row", "staff", "gone")):
            return row
    elif tagged and (tag := re.search(f" ({_TAG})", name)):
        start, remark = name[: tag.start()], tag[1]
    else:
        start, _, remark = name.rpartition(" ")
        is_end = (
            ending and remark and (is_level(remark) or remark[0].isdigit() or remark in ("F", "M"))
        )
        if not is_end or (has(start, "row", "title", "caption") and not is_given(start)):
            return row
    kept = text[: len(text) - len(name)] + start
    return replace(row, cells=(*row.cells[:column], kept, remark), mark="remark") if start else row
