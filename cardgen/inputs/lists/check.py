"""Find the faults of a reading. The checker sees only the cells and the reading, and no layout.

Nothing may be lost, and every entry must have the shape of the others.
"""

import operator
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from statistics import mode
from typing import NamedTuple

from cardgen.inputs.lists import names
from cardgen.inputs.lists.grid import Row, counts_up, share, values
from cardgen.inputs.lists.headings import class_role, is_copy, known_headings, pair_role
from cardgen.inputs.lists.reading import Reading
from cardgen.inputs.lists.take import LABEL, REMARK, TOO_LONG, are_counted
from cardgen.inputs.lists.text import MARK, without_mark
from cardgen.inputs.lists.words import has, has_digit, only, starts, words

Entries = list[tuple[Row, str, str]]  # each with its name and level, or its question and answer

_ERROR = re.compile(r"#(REF!|N/A|NAME\?|VALUE!|DIV/0!|NUM!|NULL!|FORMULA)")
_MARKUP = re.compile(
    r"\{\{|\\[(\[]|\$\$|</?[a-z]+[^<>]*>|&#?\w+;|\[sound:|\*\*|^([*_])[^\W_].*\1$|Ã[\x80-¿]"
)
_SEPARATOR = re.compile(r"=|->|→|(?<!\d)\s[-–—]\s|\s[-–—]\s(?!\d)|^[,;:?–—-](\s|$)|^,|[,;]$")
_SUM = re.compile(r"(\d+(?:\.\d+)?) ?([-+x×*÷]) ?(\d+(?:\.\d+)?)")
_BLANK_IN_A_SUM = re.compile(r"[-+×] ?[_?]|[_?] ?[-+×]|\dx$|(^|[-+] ?)\d*x ?[-+]|[-+] ?x$")
_BETWEEN_ANYTHING = "comma", "semicolon", "brackets", "last-any"  # their sides may hold a sign
_NO_PUPILS = "heading.other", "heading.family", "heading.group", "row.staff"
_SIGNS = {"+": operator.add, "-": operator.sub, "÷": operator.truediv}


class Fault(NamedTuple):
    cause: str
    row: int = 0  # if it lies in one
    option: str = "rows"  # that settles it, once the user has given it. With "", none does.


@lru_cache(maxsize=4)
def faults(reading: Reading) -> list[Fault]:
    """Return what is doubtful in a reading, whatever the user has said of the list."""
    entries = [(line.row, *item) for line in reading.lines for item in line.items]
    found = [*_damage(reading, entries), *_losses(reading)]
    if entries and not (reading.headings and is_copy(reading.kind, reading.headings)):
        own = _name_faults if reading.kind == "roster" else _pair_faults
        found += [*own(reading, entries), *_odd_rows(reading, entries)]
    return found


def _of(row: Row, cause: str, option: str = "rows") -> Fault:
    return Fault(f"{row}, {cause}.", row.number, option)


def _damage(reading: Reading, entries: Entries) -> Iterator[Fault]:
    """Yield the entries that lost what was typed, or that cannot be printed."""
    for row, *texts in entries:
        texts += map(row.at, reading.columns.used)  # which trimming does not mend
        if error := next(filter(None, map(_ERROR.search, texts)), None):
            unsaved = "holds a formula with no saved value. Open the workbook and save it again"
            said = unsaved if error[1] == "FORMULA" else f"holds the spreadsheet error {error[0]}"
            yield _of(row, said, "")
        elif "\ufffd" in "".join(texts):
            yield _of(row, "has lost a letter. Type it again", "")
        elif len(texts[0]) > names.LONGEST:
            yield _of(row, f"is longer than {names.LONGEST} characters", "")
        yield from (_of(row, flaw) for n, flaw in row.flaws.items() if n in reading.columns.used)


def _losses(reading: Reading) -> Iterator[Fault]:
    """Yield the rows that are left out but may be entries, and the cells that no heading covers."""
    is_trimmed = reading.selection.trim == "remarks"  # so a cell with no name in it is a remark
    lost = [line for line in reading.lines if line.loss and not (is_trimmed and line.items)]
    if 2 * len(lost) < len(reading.items):  # no other reading could print these few
        lost = [line for line in lost if line.why != TOO_LONG]
    for line in lost:
        if reading.kind == "pairs" and reading.grid.typed and len(line.row.cells) == 1:
            yield _of(line.row, "lacks the sign that parts the other questions from their answers")
        else:
            yield _of(line.row, f"{'is' if line.why == TOO_LONG else 'has'} {line.why}")
    rows, columns = [line.row for line in reading.lines if line.items], reading.columns
    used = {*reading.roles, *columns.options, *reading.grid.hidden}
    used |= {0} if counts_up([row.at(0) for row in rows]) else set()
    filled = Counter(column for row in rows for column in row.filled)
    varied = {n for n in filled if 2 * len({row.at(n) for row in rows}) > len(rows)}
    for row in rows if columns.lists else ():
        for column in set(row.filled) - used:
            pieces = re.split(r" ?[:()/&+] ?| - ", without_mark(row.at(column)))
            is_rare = 2 * filled[column] <= max(len(rows), 2)
            is_stray = bool(is_rare or reading.grid.typed or reading.headings)
            if reading.kind == "roster":
                is_stray = (is_stray or column in varied) and not all(map(names.name_fault, pieces))
            if is_stray and not reading.heading(column):
                yield _of(row, f"has a cell too many: '{row.at(column)}'", "columns")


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
        yield _of(rows[0], "lies above the headings")
    for cause, is_odd in tests.items():
        if len(odd := [row for row in rows if is_odd(row)]) <= len(rows) / 2:
            yield from (_of(row, cause) for row in odd)
    if len(rows) > 2 and not reading.headings:
        top, rest = rows[0], rows[1:]
        wordless = [n for n in top.filled if all(_is_no_word(row.at(n)) for row in rest)]
        has_words = "?" not in top.text and not all(_is_no_word(top.at(n)) for n in wordless)
        is_known = reading.kind == "roster" and known_headings(top) > known_headings(rest[0])
        if has_words or (is_known and len(top.filled) > 1):
            yield _of(top, "may be headings: it is unlike the rows below it")


def _is_no_word(cell: str) -> bool:
    """Whether a cell holds a number, a single Latin letter or only signs."""
    return bool(cell) and (has_digit(cell) or bool(re.fullmatch(r"[A-Za-z]|\W+", cell)))


def _name_faults(reading: Reading, entries: Entries) -> Iterator[Fault]:
    """Yield the names that are more than a name, or are unlike the others."""
    stems = Counter(names.TAG.sub("", name) for name in {name for _, name, _ in entries})
    listed = [
        (row, stem if stems[stem := names.TAG.sub("", name)] > 1 else name)
        for row, name, _ in entries
    ]
    yield from (_of(row, fault) for row, name in listed if (fault := _name_fault(name, stems)))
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
            yield from (_of(row, cause) for row in odd)
    endings = {name.rpartition(" ")[2] for _, name in listed}
    if len(listed) > 3 and len(endings) < 3 and all(len(each) == 1 for each in endings):
        yield _of(listed[0][0], "ends with a code, as every name does")
    yield from _unused_name_faults(reading, [row for row, _ in listed])
    if (top := reading.headings) and known_headings(top) == 1:
        across = [cell for cell in top.cells if not names.name_fault(cell)]
        if len(across) > max(len(listed), 2):
            yield Fault(f"the names may run along {top}.")
    elif not top and len(listed) > 3:
        yield from _title_faults(
            [row for row, _ in listed], [name.casefold() for _, name in listed]
        )


def _unused_name_faults(reading: Reading, rows: Sequence[Row]) -> Iterator[Fault]:
    """Yield the signs, in columns that are not used, of more pupils or of pupils who have left."""
    headed = reading.headings.filled if reading.headings else []
    for column in set(headed) - set(reading.roles):
        cells, heading = values(rows, column), reading.heading(column)
        is_known = len(headed) > 3 or class_role(heading) or has(heading, *_NO_PUPILS)
        are_names = all(cell.istitle() and not names.name_fault(cell) for cell in cells)
        if not is_known and are_names and len({*cells}) >= max(len(rows) - 1, 3):
            yield Fault(f"column '{heading}' may hold pupils too.", option="columns")
        for row in rows:
            if starts(row.at(column), "row.gone") and has_digit(row.at(column)):
                yield _of(row, f"may have left: '{row.at(column)}'")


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
        yield _of(rows[0], "is set apart, and may be a title")
    elif len(listed) > 5 and listed[0] > listed[2] and list(listed[1:]) == sorted(listed[1:]):
        yield _of(rows[0], "is out of order, and may be a title")


def _pair_faults(reading: Reading, entries: Entries) -> Iterator[Fault]:
    """Yield the pairs that still hold a separator or markup, and what is odd in the whole list."""
    for row, question, answer in entries:
        if any(map(_MARKUP.search, (question, answer))) or re.search(f".{REMARK}", answer):
            yield _of(row, "holds markup or a remark")
        elif re.fullmatch(r"""(?i)["“”〃]|''|ditto|idem""", answer):
            yield _of(row, "has a ditto mark for its answer")
        elif reading.grid.typed and (
            cause := _typed_fault(question, answer, reading.grid.separator)
        ):
            yield _of(row, cause)
    numbered = [(row, answer) for row, _, answer in entries if has_digit(row.text)]
    for row, answer in numbered if 4 * len(numbered) < len(entries) and reading.grid.typed else ():
        if re.search(r"[a-z] \S+ ?\d+\)?$", answer) and len(words(answer)) > 1:
            yield _of(row, "ends with a number that may be a remark")
    yield from (Fault(cause) for cause in _list_faults(reading, entries))
    if not reading.headings and len(entries) > 1:
        yield from _edge_faults(entries, reading.grid.separator)
    elif reading.grid.typed and reading.headings and words(reading.headings.text)[0] == "front":
        yield _of(reading.headings, "may be headings or a pair")


def _typed_fault(question: str, answer: str, separator: str) -> str:
    """Return why a typed line may have been split in the wrong place, or ""."""
    sides = question, answer
    if re.fullmatch(r"[?_.…]+", answer):
        return "has a blank for its answer"
    if any(map(_SEPARATOR.search, sides)) and separator not in _BETWEEN_ANYTHING:
        return "still holds a separator"
    if re.search(r"\s/\s.*\s/\s|(^|\s)\*[^\W\d]", answer):
        return "may have several answers to choose from"
    if separator == "equals" and _BLANK_IN_A_SUM.search(question):
        return "is a sum with a blank, so it needs an answer of its own"
    if any(re.fullmatch(r'".*"|\(.*\)', side) for side in sides):
        return "has quotes or brackets round a whole side"
    if any(side.count(a) != side.count(b) for side in sides for a, b in ("()", "[]")):
        return "is split inside its brackets"
    if any(re.match(LABEL, side) for side in sides):
        return "has a label before its question or answer"
    if re.search(r"\w\? \S", question):
        return "has more after its question mark"
    if separator == "colon" and question.istitle() and only(question, "row.caption"):
        return "may be a caption, and not a pair"
    return "is a sum that does not come out" if _is_wrong_sum(question, answer) else ""


def _is_wrong_sum(question: str, answer: str) -> bool:
    """Whether the question is a sum of two numbers, and the answer is another's."""
    found = _SUM.fullmatch(question)
    if not (found and re.fullmatch(r"-?\d+(\.\d+)?", answer)) or not Fraction(found[3]):
        return False
    result = _SIGNS.get(found[2], operator.mul)(Fraction(found[1]), Fraction(found[3]))
    return bool(abs(result - Fraction(answer)) > 0.01)


def _list_faults(reading: Reading, entries: Entries) -> Iterator[str]:
    """Yield the signs, in every row alike, that the sides are not questions and their answers."""
    rows, questions, answers = zip(*entries, strict=True)
    rights = Counter(question for question, _ in {*zip(questions, answers, strict=True)})
    if len(rights) <= rights.total() / 2:
        yield f"'{questions[0]}' and other questions have several answers each."
    is_asked = has(reading.heading(min(reading.roles, default=0)), "pairs.surely")
    is_counting = counts_up(questions) or all(map(MARK.fullmatch, questions))
    if is_counting and not (is_asked or has_digit(answers[0]) or has(answers[0], "pairs.counting")):
        yield "its first column may only number the rows, which would leave them with no answers."
    for side in (questions, answers) if len(rows) > 1 else ():
        if all(re.match(LABEL, each) or MARK.match(each) for each in side):
            yield f"a label or a count starts every question or answer, as in '{rows[0].text}'."
    if all(map(_SEPARATOR.search, questions + answers)):
        yield "each side looks like a pair of its own."
    unused = {*rows[0].filled} - {*reading.roles, *reading.columns.options, *reading.grid.hidden}
    options = [n for n in unused if not has(reading.heading(n), "pairs.extra")]
    if len(options) > 1 and all(re.fullmatch(r"\d|[A-Fa-f]", answer) for answer in answers):
        yield "its answers may only say which of the other columns is right."
    if reading.grid.typed:
        yield from _typed_number_faults(questions, answers, reading.grid.separator)


def _typed_number_faults(
    questions: Sequence[str], answers: Sequence[str], separator: str
) -> Iterator[str]:
    """Yield the signs that a typed list's numbers belong elsewhere than they were put."""
    if are_counted(questions):
        yield "each question starts with the number of its row."
    are_numbers = all(re.fullmatch(r"[\d.]+", each) for each in questions)
    may_be_a_sign = separator in ("dash", "colon", "slash", "hyphen")
    if may_be_a_sign and are_numbers and all(answer[0].isdigit() for answer in answers):
        yield "between two numbers, that sign may be part of a sum."


def _edge_faults(entries: Entries, separator: str) -> Iterator[Fault]:
    """Yield a first or last pair that may be headings, a title or a sign-off."""
    for (row, question, answer), *rest in (entries, entries[::-1]):
        is_capital = question[0].isupper() and all(each[1][0].islower() for each in rest)
        has_number = has_digit(question) and not any(has_digit(each[1]) for each in rest)
        is_apart = abs(row.number - rest[0][0].number) > 1 and len(rest) > 1
        is_long = len(words(row.text)) > 4 and all(len(words(each[0].text)) < 5 for each in rest)
        stands_out = is_capital or has_number or is_apart
        is_titled = has(row.text, "row.title", "row.caption", "row.greeting")
        names_a_side = any(pair_role(side) and side[0].isupper() for side in (question, answer))
        is_unlike = is_capital and (is_long or (answer[0].isupper() and separator == "colon"))
        if row is entries[0][0] and (names_a_side or (is_capital and answer[0].isupper())):
            yield _of(row, "may be headings or a pair")
        elif is_unlike or (is_titled and stands_out):
            yield _of(row, "may be a title or a message, and not a pair")
