"""Propose how a list may be read. The guesses are simple, because the checker has the last word.

Only a *likely* proposal can be accepted without asking. The others are offered as choices.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import combinations, cycle

from cardgen.errors import InputError
from cardgen.inputs.lists import names
from cardgen.inputs.lists.columns import write_columns
from cardgen.inputs.lists.grid import (
    SAMPLE,
    Grid,
    Kind,
    counts_up,
    letter,
    share,
    used_columns,
    values,
)
from cardgen.inputs.lists.headings import (
    LEVELS,
    NAMING,
    class_role,
    heading_row,
    is_copy,
    is_group,
    pair_role,
)
from cardgen.inputs.lists.levels import is_level_word, level_meant
from cardgen.inputs.lists.spare_rows import set_aside, spare_rows
from cardgen.inputs.lists.text import MARK, RARE, RUN_ON, TABLES, USUAL, Text, without_mark
from cardgen.inputs.lists.words import has, has_digit


def likely_separators(kind: Kind, text: Text) -> list[str]:
    """Return the separators that a text is likely to have, the likeliest first."""
    if text.stated_separator:
        return [text.stated_separator]
    # Commas also come inside names and numbers, so they count for less.
    votes = {
        name: text.share_with(name) / (2 if name in ("comma", "bar") else 1) for name in TABLES
    }
    tables = sorted(filter(votes.get, votes), key=votes.__getitem__, reverse=True)
    for name in (*tables, "spaces", "none"):
        with suppress(InputError):  # its quotes may make no sense with this separator
            top = heading_row(kind, text.grid(name, kind == "roster", most=SAMPLE).rows)
            if top and (len(top.filled) > 1 or (name == "none" and is_copy(kind, top))):
                return [name]
    has_tabs = share("\t" in without_mark(line) for line in text.sample) >= 0.5
    if tables and (has_tabs or (text.is_table and text.share_with(tables[0]) >= 0.5)):
        whole = ["none"] * (kind == "roster")  # likelier for "Lee, Amy"
        return whole + tables[:1] if text.share_with(", ") > 0.9 else tables[:1] + whole
    if kind == "roster":
        is_counted = share(map(MARK.match, text.sample)) > 0.5  # and so has one name to a line
        return ["none", *tables[: not is_counted], *["spaces"] * (text.share_with(" " * 3) > 0.7)]
    own = [run for run in text.own_separators() if re.fullmatch(r"[^\w.]{2,}", run)]
    found = [name for name in (*USUAL, *own, *tables[:1]) if text.share_with(name) >= 0.5]
    return found or tables[:1] or ["none"]


def other_separators(kind: Kind, text: Text) -> list[str]:
    """Return every other separator that is worth offering."""
    plain = [name for name in (*TABLES, *USUAL, *text.own_separators()) if text.share_with(name)]
    if kind == "roster":
        run_on = ["list", "addresses", *["space"] * (len(text.sample) <= 3)]
        return ["none", *run_on, *plain, "lines"]
    once = [f"{end}-{name}" for name in (*plain, "space") for end in ("first", "last")]
    rare = [name for name in RARE if name not in ("list", "space") and text.share_with(name) >= 0.5]
    below = ["answers-below"] * (share(map(MARK.match, text.sample)) > 0.5)
    return [*plain, *rare, "last-any", *once, *below, "lines"]


class Table:
    """A grid's headings and its first entries, from which its columns are guessed."""

    def __init__(self, kind: Kind, grid: Grid) -> None:
        self.kind, self.grid = kind, grid
        self.top = heading_row(kind, grid.rows)
        spare = set_aside(grid, self.top) | spare_rows(kind, grid, self.top)
        start = self.top.number if self.top else 0
        self.rows = [r for r in grid.rows[:SAMPLE] if r.number > start and r.number not in spare]
        self.used = [n for n in used_columns(self.rows) if n not in grid.hidden]

    def heading(self, column: int) -> str:
        return self.top.at(column) if self.top else ""

    def likely_columns(self) -> list[str]:
        """Return the likely choices of columns. If there are several, the user will be asked."""
        if self.top and is_copy(self.kind, self.top):
            return ["A,B" if self.kind == "pairs" else "A"]
        if self.grid.separator in RUN_ON:
            return ["all"]
        if self.kind == "pairs":
            return self._pair_columns()
        return self._headed_name_columns() or self._name_like_columns()

    def other_columns(self) -> list[str]:
        """Return every other choice of columns that is worth offering."""
        used = self.used[:4]
        if self.grid.separator in RUN_ON:
            return []
        if self.kind == "roster":
            # A name that was typed under a table lies in its first column.
            typed_under = [each.replace(",", "/A,", 1) for each in self._headed_name_columns()[:1]]
            return [*self._name_like_columns(), *map(letter, used[:3]), "all", *typed_under]
        pairs = [write_columns(pair) for pair in combinations(used, 2)]
        return [*self._quiz_columns(), *pairs, *["all"] * (len(used) > 3)]

    def _naming_columns(self) -> dict[int, str]:
        """Return the part of a name that each column holds. The pupil's beat a parent's."""
        roles = {n: class_role(self.heading(n)) for n in self.used}
        found = [n for n in self.used if roles[n] in {*NAMING, "second", "infix"}]
        found = [n for n in found if share(map(has_digit, values(self.rows, n))) < 1] or found
        of_pupil = [n for n in found if has(self.heading(n), "heading.pupil")]
        is_enough = len(of_pupil) > 1 or sorted(roles[n] for n in found) == ["name", "pupil"]
        return {n: roles[n] for n in (of_pupil if is_enough else found)}

    def _headed_name_columns(self) -> list[str]:
        """Return the columns that the headings give for a name. A preferred name is a rival."""
        roles = self._naming_columns()

        def role(*wanted: str) -> list[int]:
            return [n for each in wanted for n in roles if roles[n] == each]

        if not roles:
            groups = [n for n in self.used if is_group(self.heading(n))]
            return [write_columns(*([n] for n in groups))] if len(groups) > 1 else []
        called = [n for n in role("called") if not has(self.heading(n), "heading.last")]
        firsts = role("calling") or role("first") or (role("last") and role("name", "pupil"))
        firsts = firsts or called
        lasts = role("last") or [n for n in role("called") if n not in called] or role("second")
        if firsts and not lasts:
            lasts = [n for n in role("name", "pupil") if not self._holds(n, firsts[0])]
        if not (firsts and lasts):
            alone = role("full", "name", "pupil") or firsts or lasts
            rivals = [f"{letter(n)}/{letter(alone[0])}" for n in called if n not in alone]
            side_by_side = [write_columns(*([n] for n in alone))] if len(alone) > 1 else []
            return [*rivals, *map(letter, alone), *side_by_side]
        if any(has_digit(self.heading(n)) for n in firsts):  # "Prénom 1" and "Prénom 2"
            firsts = firsts[:1]
        surnames = [[n] for n in lasts] if len(firsts) > 1 else [lasts[:2]]
        usual = [
            write_columns([first, *role("infix"), *last])
            for first, last in zip(firsts, cycle(surnames))
        ]
        return [f"{letter(n)}/{usual[0]}" for n in called if n not in firsts] + usual

    def _holds(self, whole: int, part: int) -> bool:
        """Whether one column already holds the other's text, as a whole name holds a first name."""
        return share(row.at(part) in row.at(whole) for row in self.rows) > 0.7

    def _name_like_columns(self) -> list[str]:
        """Return ways to take the columns that hold names, where no heading says which."""

        def is_names(cells: Sequence[str]) -> bool:
            if all(len(cell) == 1 and cell.isalpha() for cell in cells):
                return not set("".join(cells).upper()) <= set("FMBGXYNO")  # initials, not codes
            bare = (names.without_remarks(cell)[0] for cell in cells if cell[0].isalpha())
            fit = sum(not names.name_fault(names.turned(name)) for name in bare)
            return fit >= 0.5 * len(cells) and share(map(has_digit, cells)) < 1

        found = [n for n in self.used if is_names(values(self.rows, n))]
        varied = [n for n in found if 2 * len({*values(self.rows, n)}) > len(values(self.rows, n))]
        found = varied or found or self.used[:1]
        if len(found) < 2:
            return [*map(letter, found)]
        lines = [row for row in self.rows if len(row.cells) > 2]
        if len(found) > 2 and all(not row.cells[-1] for row in self.rows[:-1]) and lines:
            return ["all"]  # one run of names, perhaps wrapped
        joined = found[:3], found[1::-1]
        side_by_side = write_columns(*([n] for n in found))
        return [*map(write_columns, joined), "all", side_by_side, *map(letter, found[:3])]

    def _pair_columns(self) -> list[str]:
        """Return the likely columns of the question and the answer."""
        roles = {n: pair_role(self.heading(n)) for n in self.used}

        def role(name: str) -> list[int]:
            return [n for n in self.used if roles[n] == name and not self._counts(n, headed=True)]

        answers = role("right") or role("answer")
        if len(role("question")) == len(answers) == 1 and not role("language"):
            return [write_columns(role("question") + answers)]
        full = [n for n in self.used if 2 * len(values(self.rows, n)) > len(self.rows)] or self.used
        if len(full) > 2:
            full = [n for n in full if not self._counts(n) and not self._is_constant(n)]
        if len(headed := [n for n in full if roles[n]]) == 2:
            full = headed
        if len(full) < 2:
            full = self.used[:2]
        return [write_columns(pair) for pair in combinations(full[:4], 2)]

    def _counts(self, column: int, headed: bool = False) -> bool:
        """Whether a first column only numbers the rows. With `headed`, its heading must say so."""
        cells = values(self.rows, column)
        if column != self.used[0] or (headed and "#" not in self.heading(column)):
            return False
        return counts_up(cells) or all(MARK.fullmatch(cell) for cell in cells)

    def _is_constant(self, column: int) -> bool:
        return len(self.rows) > 1 and len({row.at(column) for row in self.rows}) == 1

    def _quiz_columns(self) -> Iterator[str]:
        """Yield ways to read ticks under headings, or keys such as "C" that pick a column."""
        first, *others = self.used or [0]
        if len(others) > 1 and share(len(row.filled) == 2 for row in self.rows) > 0.6:
            yield f"{write_columns([first, first])}:{letter(others[0])}-{letter(others[-1])}"
        for key in others:
            if all(len(cell) == 1 for cell in values(self.rows, key)):
                rest = [n for n in self.used if n != key and not self._counts(n)]
                rest = [n for n in rest if not has(self.heading(n), "pairs.extra")]
                if len(rest) > 2 and not rest[1] < key < rest[-1]:
                    picks = f"{write_columns([rest[0], key])}:{letter(rest[1])}-{letter(rest[-1])}"
                    yield from (picks, f"{picks}:0")

    def level_columns(self, name_columns: set[int]) -> list[str]:
        """Return ",level=D" for the column of levels, or "". If it may be the year, return both."""
        free = [n for n in self.used if n not in name_columns]
        headed = [(role, n) for role in LEVELS for n in free if class_role(self.heading(n)) == role]
        for role, column in headed + [("", n) for n in free if not self.heading(n)]:
            cells, option = values(self.rows, column), f",level={letter(column)}"
            worded, known = (share(map(test, cells)) for test in (is_level_word, level_meant))
            if role in ("", "ability"):
                if worded == 1 or (not role and worded >= 1 / 3 and known > 0.5):
                    return [option]
            elif role == "difficulty" or share(map(_is_school_year, cells)) <= 0.5:
                steps = [int(cell) for cell in cells if cell.isdecimal()]
                is_narrow = len(steps) == len(cells) and max(steps) - min(steps) < 2
                return (
                    [",level=none", option] if role == "level_or_year" and is_narrow else [option]
                )
        return [""]


def _is_school_year(cell: str) -> bool:
    """Whether a cell is such as CE1, 2º or Year 3, or a grade such as B."""
    is_code = has_digit(cell) and any(map(str.isalpha, cell))
    return not level_meant(cell) and (is_code or len(cell) == 1 or has(cell, "row.school_year"))
