"""Find the names of a class list that are more than a name, or are unlike the others."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from statistics import mode

from cardgen.inputs.lists import names
from cardgen.inputs.lists.fault import Entries, Fault, fault_in
from cardgen.inputs.lists.grid import Row, share, values
from cardgen.inputs.lists.headings import class_role, known_headings
from cardgen.inputs.lists.reading import Reading
from cardgen.inputs.lists.words import has, has_digit, only, starts, words

_LARGE_CLASS = 60  # in a longer list, namesakes are to be expected
_NO_PUPILS = "heading.other", "heading.family", "heading.group", "row.staff"


def name_faults(reading: Reading, entries: Entries) -> Iterator[Fault]:
    """Yield the names that are more than a name, or are unlike the others."""
    stems = Counter(names.TAG.sub("", name) for name in {name for _, name, _ in entries})
    listed = [
        (row, stem if stems[stem := names.TAG.sub("", name)] > 1 else name)
        for row, name, _ in entries
    ]
    yield from (fault_in(row, fault) for row, name in listed if (fault := _name_fault(name, stems)))
    usual = mode(len(name.split()) for _, name in listed)
    longer = {name for _, name in listed[:2] + listed[-1:] if len(name.split()) > usual}
    times = Counter(name for _, name in listed)
    shortest = 1 if share(name.isupper() for name in times) > 0.4 else 3  # one "AJ" is a name
    tests: dict[str, Callable[[str], object]] = {
        "is in capitals, unlike the others": lambda name: name.isupper() and len(name) > shortest,
        "comes again and again": lambda name: times[name] > max(2, len(listed) / 4),
        "has a word that may be a remark": _has_a_small_word,
        "may be a title": lambda name: has(name, "row.caption") and name in longer,
    }
    for cause, is_odd in tests.items():
        odd = [row for row, name in listed if is_odd(name)]
        if (
            len(odd) <= len(listed) / 2
            and len(times) > 2
            and not all(name.isupper() for _, name in listed)
        ):
            yield from (fault_in(row, cause) for row in odd)
    for (above, _), (row, name) in pairwise(listed if usual > 1 else ()):
        if row.number > above.number + 1 and " " not in name and row is not listed[-1][0]:
            yield fault_in(row, "is set apart, and may head the names below it")
    yield from _repeat_faults(reading, listed)
    for row, name in listed if len(listed) > 1 and not reading.headings else ():
        if len(name.split()) > max(3, len(listed)):  # a class has more pupils than a name has words
            yield fault_in(row, "may be several names")
    endings = {name.rpartition(" ")[2] for _, name in listed}
    if len(listed) > 3 and len(endings) < 3 and all(len(each) == 1 for each in endings):
        yield fault_in(listed[0][0], "ends with a code, as every name does")
    yield from _unused_name_faults(reading, [row for row, _ in listed])
    if (top := reading.headings) and known_headings(top) == 1:
        across = [cell for cell in top.cells if not names.name_fault(cell)]
        if len(across) > max(len(listed), 2):
            yield Fault(f"the names may run along {top}.")
    elif not top and len(listed) > 3:
        yield from _title_faults(
            [row for row, _ in listed], [name.casefold() for _, name in listed]
        )


def _repeat_faults(reading: Reading, listed: Sequence[tuple[Row, str]]) -> Iterator[Fault]:
    """Yield the signs that a name which comes twice is one pupil's, and not two namesakes'."""
    times = Counter(name for _, name in listed)
    twice = [name for name, count in times.items() if count > 1 and " " in name]
    if not twice:
        return
    if len(twice) > 1 and len(listed) <= _LARGE_CLASS:
        yield Fault(f"'{twice[0]}' and '{twice[1]}' are each listed more than once.")
    elif reading.headings and has(reading.headings.text, "heading.family"):
        yield Fault(f"'{twice[0]}' is listed more than once, perhaps once for each parent.")
    for column in {*listed[0][0].filled} - {*reading.roles} if len(times) > 2 else ():
        # Namesakes differ in what else is each pupil's own, such as a number or an address.
        cells = {(name, row.at(column)) for row, name in listed}
        if len(cells) == len({cell for _, cell in cells}) == len(times):
            yield Fault(f"'{twice[0]}' is listed more than once, with the same details.")


def _unused_name_faults(reading: Reading, rows: Sequence[Row]) -> Iterator[Fault]:
    """Yield the signs, in columns that are not used, of more pupils or of pupils who have left."""
    headed = reading.headings.filled if reading.headings else []
    for column in set(headed) - set(reading.roles):
        cells, heading = values(rows, column), reading.heading(column)
        is_export = len(headed) > 3 and not heading.endswith("?")  # unlike a form
        is_known = is_export or class_role(heading) or has(heading, *_NO_PUPILS)
        are_names = all(cell.istitle() and not names.name_fault(cell) for cell in cells)
        if not is_known and are_names and len({*cells}) >= max(len(rows) - 1, 3):
            yield Fault(f"column '{heading}' may hold pupils too.", option="columns")
        if cells and all(only(cell, "row.particle") and cell[1:].islower() for cell in cells):
            yield Fault(f"column '{heading}' may be a part of the names.", option="columns")
        for row in rows:
            is_remark = has_digit(row.at(column)) or len(words(row.at(column))) > 2
            is_gone = (is_remark or has(heading, "heading.role")) and starts(
                row.at(column), "row.gone"
            )
            if is_gone or (has(heading, "heading.on_roll") and only(row.at(column), "row.no")):
                yield fault_in(row, f"may have left: '{row.at(column)}'")


def _name_fault(name: str, stems: Counter[str]) -> str:
    """Return a name's own fault. Pupils may be numbered, as in "Pupil 7"."""
    return "" if stems[name] > 1 and class_role(name) == "pupil" else names.name_fault(name)


def _has_a_small_word(name: str) -> bool:
    """Whether a word after the first is in small letters, and is not such as "van"."""
    later = (word for word in name.split()[1:] if word.islower())
    return not name.islower() and any(not only(word, "row.particle") for word in later)


def _title_faults(rows: Sequence[Row], listed: Sequence[str]) -> Iterator[Fault]:
    """Yield the first row if it is set apart, or is the only one out of alphabetical order."""
    gaps = [below.number - above.number > 1 for above, below in pairwise(rows)]
    if gaps[0] and not any(gaps[1:]) and not rows[0].marked:
        yield fault_in(rows[0], "is set apart, and may be a title")
    elif len(listed) > 5 and listed[0] > listed[2] and list(listed[1:]) == sorted(listed[1:]):
        yield fault_in(rows[0], "is out of order, and may be a title")
