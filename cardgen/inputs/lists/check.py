"""Find the faults of a reading. The checker sees only the cells and the reading, and no layout.

Nothing may be lost, and every entry must have the shape of the others.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import lru_cache
from statistics import mode

from cardgen.inputs.lists import names
from cardgen.inputs.lists.check_names import name_faults
from cardgen.inputs.lists.check_pairs import pair_faults
from cardgen.inputs.lists.fault import Entries, Fault, fault_in
from cardgen.inputs.lists.grid import Row, counts_up
from cardgen.inputs.lists.headings import is_copy, known_headings, pair_role
from cardgen.inputs.lists.reading import Reading
from cardgen.inputs.lists.take import TOO_LONG
from cardgen.inputs.lists.text import without_mark
from cardgen.inputs.lists.words import has_digit

_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|FORMULA)")


@lru_cache(maxsize=4)
def faults(reading: Reading) -> list[Fault]:
    """Return what is doubtful in a reading, whatever the user has said of the list."""
    entries = [(line.row, *item) for line in reading.lines for item in line.items]
    found = [*_damage(reading, entries), *_lost_rows(reading), *_stray_cells(reading)]
    if entries and not (reading.headings and is_copy(reading.kind, reading.headings)):
        own = name_faults if reading.kind == "roster" else pair_faults
        found += [*own(reading, entries), *_odd_rows(reading, entries)]
    return found


def _damage(reading: Reading, entries: Entries) -> Iterator[Fault]:
    """Yield the entries that lost what was typed, or that cannot be printed."""
    for row, *texts in entries:
        texts += map(row.at, reading.columns.used)  # which trimming does not mend
        if error := next(filter(None, map(_ERROR.search, texts)), None):
            unsaved = "holds a formula with no saved value. Open the workbook and save it again"
            said = unsaved if error[1] == "FORMULA" else f"holds the spreadsheet error {error[0]}"
            yield fault_in(row, said, "")
        elif "\ufffd" in "".join(texts):
            yield fault_in(row, "has lost a letter. Type it again", "")
        elif len(texts[0]) > names.LONGEST:
            yield fault_in(row, f"is longer than {names.LONGEST} characters", "")
        yield from (
            fault_in(row, flaw) for n, flaw in row.flaws.items() if n in reading.columns.used
        )


def _lost_rows(reading: Reading) -> Iterator[Fault]:
    """Yield the rows that are left out but may be entries."""
    is_trimmed = reading.selection.trim == "remarks"  # so a cell with no name in it is a remark
    lost = [line for line in reading.lines if line.loss and not (is_trimmed and line.items)]
    if 2 * len(lost) < len(reading.items):  # no other reading could print these few
        lost = [line for line in lost if line.why != TOO_LONG]
    for line in lost:
        if reading.kind == "pairs" and reading.grid.typed and len(line.row.cells) == 1:
            yield fault_in(
                line.row, "lacks the sign that parts the other questions from their answers"
            )
        else:
            yield fault_in(line.row, f"{'is' if line.why == TOO_LONG else 'has'} {line.why}")


def _stray_cells(reading: Reading) -> Iterator[Fault]:
    """Yield the cells that are not used, have no heading, and may belong to an entry."""
    rows, columns = [line.row for line in reading.lines if line.items], reading.columns
    roles = reading.roles
    headed = reading.headings.filled if reading.headings else ()
    accounted_for = {*roles, *columns.options, *reading.grid.hidden, *headed}
    accounted_for |= {0} if counts_up([row.at(0) for row in rows]) else set()
    filled = Counter(column for row in rows for column in row.filled)
    varied = {n for n in filled if 2 * len({row.at(n) for row in rows}) > len(rows)}
    for row in rows if columns.lists else ():
        for column in set(row.filled) - accounted_for:
            pieces = re.split(r" ?[:()/&+] ?| - ", without_mark(row.at(column)))
            is_rare = 2 * filled[column] <= max(len(rows), 2)
            is_stray = bool(is_rare or reading.grid.typed or reading.headings)
            if reading.kind == "roster":
                is_stray = (is_stray or column in varied) and any(map(_holds_a_name, pieces))
            elif column < min(roles):  # it may be the start of the question
                is_stray = True
            elif column < max(roles):  # such as the 0 of "0,5"
                is_stray = not re.fullmatch(r"[-–=:>→]+", row.at(column))
            if is_stray:
                yield fault_in(row, f"has a cell too many: '{row.at(column)}'", "columns")


def _holds_a_name(text: str) -> bool:
    """Whether a text is a name, perhaps with its number before it, or its surname first."""
    return not names.name_fault(names.turned(re.sub(r"^\d+ (?=[^\Wa-z\d])", "", text)))


def _odd_rows(reading: Reading, entries: Entries) -> Iterator[Fault]:
    """Yield the few rows that lack what the others have, or that stand apart at the top."""
    rows = list(dict.fromkeys(row for row, _, _ in entries))
    tests: dict[str, Callable[[Row], object]] = {
        "has no bullet, unlike the others": lambda row: not row.marked,
        "is bold, unlike the others": lambda row: row.bold,
        "has one cell, unlike the others": lambda row: len(row.filled) == 1 and width > 2,
    }
    width = mode(len(row.filled) for row in rows)
    if reading.headings and rows[0].number < reading.headings.number:
        yield fault_in(rows[0], "lies above the headings")
    if (above := reading.headings) and counts_up([row.at(0) for row in rows]):
        is_named = known_headings(above) or any(map(pair_role, above.cells))
        if len(above.filled) > 2 and not (is_named or above.bold):  # it may be an example
            yield fault_in(above, "may be headings or an entry")
    for cause, is_odd in tests.items():
        if len(odd := [row for row in rows if is_odd(row)]) <= len(rows) / 2:
            yield from (fault_in(row, cause) for row in odd)
    if len(rows) > 2 and not reading.headings:
        top, rest = rows[0], rows[1:]
        wordless = [n for n in top.filled if all(_is_no_word(row.at(n)) for row in rest)]
        has_words = "?" not in top.text and not all(_is_no_word(top.at(n)) for n in wordless)
        is_known = reading.kind == "roster" and known_headings(top) > known_headings(rest[0])
        if has_words or (is_known and len(top.filled) > 1):
            yield fault_in(top, "may be headings: it is unlike the rows below it")


def _is_no_word(cell: str) -> bool:
    """Whether a cell holds a number, a single Latin letter or only signs."""
    return bool(cell) and (has_digit(cell) or bool(re.fullmatch(r"[A-Za-z]|\W+", cell)))
