"""Find the pairs that may be split in the wrong place, or may be no question and answer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.inputs.lists.fault import Entries, Fault, fault_in
from cardgen.inputs.lists.grid import counts_up
from cardgen.inputs.lists.headings import pair_role
from cardgen.inputs.lists.reading import Reading
from cardgen.inputs.lists.sums import is_wrong
from cardgen.inputs.lists.take import LABEL, REMARK, are_counted
from cardgen.inputs.lists.text import MARK
from cardgen.inputs.lists.words import has, has_digit, only, words

_MARKUP = re.compile(
    r"\{\{|\\[(\[]|\$\$|</?[a-z]+[^<>]*>|&#?\w+;|\[sound:|\*\*|^([*_])[^\W_].*\1$"
    r"|\S\[(\d{1,3}|[a-z]|note \d+)\]$"  # a footnote
)
_SEPARATOR = re.compile(
    r"=|->|<-|[→←]|\s//|(?<!\d)\s[-–—]\s|\s[-–—]\s(?!\d)|^[,;:?–—-](\s|$)|^,|[,;]$"
)
_BLANK_IN_A_SUM = re.compile(r"[-+×] ?[_?]|[_?] ?[-+×]|\dx$|(^|[-+] ?)\d*x ?[-+]|[-+] ?x$")
_BETWEEN_ANYTHING = "comma", "semicolon", "brackets", "last-any"  # their sides may hold a sign


def pair_faults(reading: Reading, entries: Entries) -> Iterator[Fault]:
    """Yield the pairs that still hold a separator or markup, and what is odd in the whole list."""
    for row, question, answer in entries:
        if any(map(_MARKUP.search, (question, answer))) or re.search(f".{REMARK}", answer):
            yield fault_in(row, "holds markup or a remark")
        elif re.search(r"Ã[\x80-¿]|â€", question + answer):
            yield fault_in(row, "has garbled letters. Save the file again as UTF-8")
        elif re.fullmatch(r"""(?i)["“”〃]|''|ditto|idem""", answer):
            yield fault_in(row, "has a ditto mark for its answer")
        elif re.fullmatch(r"(?i)\?\?+|__+|tb[cd]|todo", answer):
            yield fault_in(row, "has a blank for its answer")
        elif reading.grid.typed and (
            cause := _typed_fault(question, answer, reading.grid.separator)
        ):
            yield fault_in(row, cause)
    # One wrong answer is a slip, which gets a warning. Many are a list that was split wrongly.
    wrong = [row for row, *pair in entries if reading.grid.typed and is_wrong(*pair)]
    for row in wrong if 3 * len(wrong) > len(entries) else ():
        yield fault_in(row, "is a sum that does not come out")
    dated = [row for row, _, answer in entries if re.match(r"\d{4}-\d\d-\d\d", answer)]
    for row in dated if len(dated) < len(entries) else ():
        yield fault_in(row, "has a date, which a spreadsheet may have made of a fraction")
    yield from (Fault(cause) for cause in _list_faults(reading, entries))
    yield from _block_faults(entries)
    if reading.grid.typed and len(entries) > 2:
        yield from _long_answer_faults(entries)
    if not reading.headings and len(entries) > 1:
        yield from _edge_faults(entries, reading.grid.separator)
    elif reading.grid.typed and reading.headings and words(reading.headings.text)[0] == "front":
        yield fault_in(reading.headings, "may be headings or a pair")


def _typed_fault(question: str, answer: str, separator: str) -> str:
    """Return why a typed line may have been split in the wrong place, or ""."""
    sides = question, answer
    if re.fullmatch(r"[?_.…]+", answer):
        return "has a blank for its answer"
    if any(map(_SEPARATOR.search, sides)) and separator not in _BETWEEN_ANYTHING:
        return "still holds a separator"
    if re.search(r"\s/\s.*\s/\s|(^|\s)\*[^\W\d]", answer):
        return "may have several answers to choose from"
    if re.search(r"[a-z] [^\W\d]+\.? ?\d+\)?$", answer) and not has_digit(question):
        return "ends with a number that may be a remark"
    if separator == "equals" and _BLANK_IN_A_SUM.search(question):
        return "is a sum with a blank, so it needs an answer of its own"
    if any(re.fullmatch(r'".*"|\(.*\)', side) for side in sides):
        return "has quotes or brackets round a whole side"
    if any(side.count(a) != side.count(b) for side in sides for a, b in ("()", "[]")):
        return "is split inside its brackets"
    if any(re.match(LABEL, side) for side in sides):
        return "has a label before its question or answer"
    if re.search(r"\w\? \S|[^\W\d] \? \w", question):
        return "has more after its question mark"
    if separator == "colon" and question.istitle() and only(question, "row.caption"):
        return "may be a caption, and not a pair"
    return ""


def _list_faults(reading: Reading, entries: Entries) -> Iterator[str]:
    """Yield the signs, in every row alike, that the sides are not questions and their answers."""
    rows, questions, answers = zip(*entries, strict=True)
    rights = Counter(question for question, _ in dict.fromkeys(reading.items))
    ((commonest, times),) = rights.most_common(1)
    least = 2 if re.match(LABEL, f"{commonest}: ") else 3  # a real question may have two answers
    if len(rights) <= rights.total() / 2 or times >= max(least, rights.total() / 2):
        yield f"'{commonest}' is asked again and again, with several answers."
    is_asked = has(reading.heading(min(reading.roles, default=0)), "pairs.surely")
    is_counting = counts_up(questions) or all(map(MARK.fullmatch, questions))
    if is_counting and not (is_asked or has_digit(answers[0]) or has(answers[0], "pairs.counting")):
        yield "its first column may only number the rows, which would leave them with no answers."
    for side in (questions, answers) if len(rows) > 1 else ():
        is_stamped = reading.grid.typed and _share_a_label(side)
        if is_stamped or all(re.match(LABEL, each) or MARK.match(each) for each in side):
            yield f"a label or a count starts every question or answer, as in {rows[0]}."
    if len(rows) == 1 and reading.grid.typed and answers[0].count(", ") > 1:
        yield "its one line may hold several pairs."
    if all(map(_SEPARATOR.search, questions + answers)):
        yield "each side looks like a pair of its own."
    unused = {*rows[0].filled} - {*reading.roles, *reading.columns.options, *reading.grid.hidden}
    options = [n for n in unused if not has(reading.heading(n), "pairs.extra")]
    is_quiz = len(options) > 1 and reading.selection.columns != "all"
    if is_quiz and all(re.fullmatch(r"\d|[A-Fa-f]", answer) for answer in answers):
        yield "its answers may only say which of the other columns is right."
    if reading.grid.typed:
        yield from _typed_number_faults(questions, answers, reading.grid.separator)


def _share_a_label(texts: Sequence[str]) -> bool:
    """Whether all start alike up to a colon or a bracket, but for their numbers, as messages do."""
    starts = {re.sub(r"(?<=[\]:]) .*", "\n", re.sub(r"\d+", "0", text)) for text in texts}
    return len(starts) == 1 and starts.pop().endswith("\n")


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


def _long_answer_faults(entries: Entries) -> Iterator[Fault]:
    """Yield the pair whose answer has far more words than any other answer, or its question."""
    *rest, (row, question, answer) = sorted(entries, key=lambda entry: len(entry[2].split()))
    usual = max(len(question.split()), len(rest[-1][2].split()))
    if usual <= 2 and len(answer.split()) > 2 * usual + 1:  # definitions vary far more
        yield fault_in(row, "has a far longer answer than the others, which may hold a remark")


def _block_faults(entries: Entries) -> Iterator[Fault]:
    """Yield the pairs that follow blank rows, if they alone have a look that a heading has."""
    numbers = {row.number for row, _, _ in entries}
    firsts = [entry for entry in entries if entry[0].number - 1 not in numbers]
    rest = [entry for entry in entries if entry[0].number - 1 in numbers]
    for looks in (has_digit, str.isupper, str.istitle) if 1 < len(firsts) < len(rest) else ():
        if all(looks(q) for _, q, _ in firsts[1:]) and not any(looks(q) for _, q, _ in rest):
            odd = (row for row, question, _ in firsts if looks(question))
            yield from (fault_in(row, "may head the pairs below it") for row in odd)
            return


def _edge_faults(entries: Entries, separator: str) -> Iterator[Fault]:
    """Yield a first or last pair that may be headings, a title or a sign-off."""
    for (row, question, answer), *rest in (entries, entries[::-1]):
        rest = rest[:-1] if len(rest) > 3 else rest  # the other end may be odd too
        _, questions, answers = zip(*rest, strict=True)
        is_capital = question[0].isupper() and all(each[0].islower() for each in questions)
        has_number = any(
            has_digit(own) and not any(map(has_digit, others))
            for own, others in ((question, questions), (answer, answers))
        )
        is_apart = abs(row.number - rest[0][0].number) > 1 and len(rest) > 1
        is_long = len(words(row.text)) > 4 and all(len(words(each[0].text)) < 5 for each in rest)
        stands_out = is_capital or has_number or is_apart
        is_titled = has(row.text, "row.title", "row.caption", "row.greeting")
        is_caption = only(question, "row.caption") and question.istitle() and answer.istitle()
        names_a_side = is_caption or any(
            pair_role(side) == "language" or (pair_role(side) and side[0].isupper())
            for side in (question, answer)
        )
        is_field = separator == "colon" and (answer[0].isupper() or " " not in question)
        among_sums = separator == "equals" and len(rest) > 2 and all(e[2].isdigit() for e in rest)
        is_wordy = among_sums and bool(words(answer))
        is_unlike = question[-1] not in "?!" and (
            is_wordy or (is_capital and (is_long or is_field or has_number))
        )
        if row is entries[0][0] and (names_a_side or (is_capital and answer[0].isupper())):
            yield fault_in(row, "may be headings or a pair")
        elif is_unlike or (is_titled and stands_out):
            yield fault_in(row, "may be a title or a message, and not a pair")
