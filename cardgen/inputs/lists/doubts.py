"""Turn a reading's faults into a question, with the other readings to choose from."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from math import inf

from cardgen.inputs.lists.check import faults
from cardgen.inputs.lists.columns import write_rows
from cardgen.inputs.lists.fault import Fault
from cardgen.inputs.lists.reading import Choice, Reading
from cardgen.inputs.lists.take import take
from cardgen.settings import Selection

MOST_CHOICES = 9
_UNLIKELY = 0.3  # an unlikely proposal ranks as if so much of its list were at fault
# Some separators fit almost any text, and "list" is the usual one for several names on a line.
_FAR_FETCHED = {"first": 0.3, "last": 0.3, "lines": 0.6, "space": 0.3, "list": -0.25}


def open_faults(reading: Reading, given: Selection) -> list[Fault]:
    """Return the faults that the user has not settled by saying which rows or columns to take."""
    return [each for each in faults(reading) if not (each.option and getattr(given, each.option))]


def choices(likely: Iterable[Reading], others: Iterable[Reading], given: Selection) -> list[Choice]:
    """Return different readings, mended where that helps, with those that lose least first."""
    proposed: dict[object, tuple[Reading, float]] = {}
    for readings, handicap in ((likely, 0.0), (others, _UNLIKELY)):
        for reading in readings:
            proposed.setdefault(reading.selection, (reading, handicap))
    ranked = [
        (cost + handicap, mended)
        for reading, handicap in proposed.values()
        for mended in _mended(reading, given)
        if (cost := _cost(reading, mended)) < inf
    ]
    best: dict[object, Reading] = {}
    for _, reading in sorted(ranked, key=lambda each: each[0]):
        best.setdefault(reading.items, reading)
    return [Choice(_settling(each), each) for each in list(best.values())[:MOST_CHOICES]]


def _cost(reading: Reading, mended: Reading) -> float:
    """Return about what share of a list a choice loses or may get wrong."""
    found = _own_faults(mended)
    rows = {line.row for line in reading.lines if line.items or line.loss}
    used = {line.row.number for line in mended.lines if line.items}
    if not used or not all(fault.option for fault in found):
        return inf
    at_fault = used if any(not fault.row for fault in found) else {f.row for f in found} & used
    cost = abs(len(rows) - len(used) + 1.1 * len(at_fault)) / max(len(rows), 1)
    cost += _UNLIKELY * (found != faults(mended))
    if reading.grid.separator and not reading.headings:  # one line may hold many entries
        sound = (line for line in mended.lines if line.row.number not in at_fault)
        kept = _word_count(" ".join(item) for line in sound for item in line.items)
        cost += 0.7 * abs(1 - kept / max(_word_count(row.text for row in rows), 1))
    return cost + _FAR_FETCHED.get(reading.grid.separator.partition("-")[0], 0)


def _own_faults(reading: Reading) -> list[Fault]:
    """Return the faults of single rows. If most rows have a cell too many, it is the table's."""
    found = faults(reading)
    too_wide = {fault.row for fault in found if fault.option == "columns"}
    is_usual = 2 * len(too_wide) > len(reading.items)
    return [fault for fault in found if not (is_usual and fault.option == "columns")]


def _word_count(texts: Iterable[str]) -> int:
    return len(re.findall(r"\w+", " ".join(texts)))


def _mended(reading: Reading, given: Selection) -> Iterator[Reading]:
    """Yield the reading as it is, without its remarks, and without the rows that are at fault."""
    kind, grid, versions = reading.kind, reading.grid, [reading]
    if faults(reading) and not given.trim:
        versions.append(take(kind, grid, replace(reading.selection, trim="remarks")))
    for version in versions:
        at_fault = {fault.row for fault in _own_faults(version)} - {0}
        numbers = [line.row.number for line in version.lines if line.items or line.loss]
        runs = [list(run) for bad, run in groupby(numbers, at_fault.__contains__) if not bad]
        sound = [number for run in runs for number in run]
        for kept in (sound, max(runs, key=len)) if at_fault and runs and not given.rows else ():
            yield take(kind, grid, replace(version.selection, rows=_rows(version, kept)))
        yield version
        firsts = {line.items: line.row.number for line in version.lines[::-1] if line.items}
        if len(firsts) < len(numbers) and not given.rows and faults(version):  # each entry once
            yield take(
                kind, grid, replace(version.selection, rows=_rows(version, [*firsts.values()]))
            )
    if (top := reading.headings) and not given.rows:  # the headings may be entries too
        if kind == "roster" and not reading.columns.lists:
            yield take(kind, grid, replace(reading.selection, rows=str(top.number), trim="remarks"))
        if any(fault.row == top.number for fault in faults(reading)):
            used = [top.number, *(line.row.number for line in reading.lines if line.items)]
            yield take(kind, grid, replace(reading.selection, rows=_rows(reading, used)))


def _rows(reading: Reading, numbers: Sequence[int]) -> str:
    return write_rows(numbers, (line.row.number for line in reading.lines if not line.aside))


def _settling(reading: Reading) -> Selection:
    """Return what the user must say to get this reading with no more questions."""
    selection = reading.selection
    if not selection.rows and any(fault.option == "rows" for fault in faults(reading)):
        used = [line.row.number for line in reading.lines if line.items]
        selection = replace(selection, rows=_rows(reading, used))
    return selection
