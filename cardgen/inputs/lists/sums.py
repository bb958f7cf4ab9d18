"""Work out sums that are typed with no answers, such as "12 + 7 =" or "7 + __ = 10"."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import reduce
from operator import add, mul, sub, truediv

from cardgen.inputs.lists.grid import Grid, Row, share

_BLANK = r"(?:\?|_+|□|\.{2,}|…+)"
_NUMBER = r"\d{1,9}(?:[.,]\d{1,2}(?!\d))?"
_SIGN = r"[-−–+xX×*·⋅÷:/]"
_SIDE = rf"(?:{_NUMBER}|{_BLANK})(?: ?{_SIGN} ?(?:{_NUMBER}|{_BLANK}))*"
_ENDS_IN_EQUALS = rf"{_NUMBER}(?: ?{_SIGN} ?{_NUMBER})* ?=(?: ?{_BLANK}(?! ?{_SIGN}))?(?= |$)"
_UNANSWERED = re.compile(rf"{_ENDS_IN_EQUALS}|{_SIDE}(?: ?= ?{_SIDE})?")
_STEPS = {"+": add, **dict.fromkeys("-−–", sub), **dict.fromkeys("÷:/", truediv)}


def _worth(side: str) -> Fraction:
    """Return what a sum comes to, multiplying and dividing before adding and taking away."""

    def worked(parts: list[str], read: "type[Fraction]") -> Fraction:
        steps = zip(parts[1::2], parts[2::2], strict=True)
        return reduce(
            lambda n, step: _STEPS.get(step[0], mul)(n, read(step[1])), steps, read(parts[0])
        )

    def product(term: str) -> Fraction:
        return worked(re.split(r"([^\d.])", term), Fraction)

    return worked(re.split(r"([-−–+])", side.replace(" ", "").replace(",", ".")), product)  # type: ignore[arg-type]


def _solution(question: str) -> Fraction | None:
    """Return the number that belongs in a sum's blank, or after it; or None if it is no sum."""
    asked = re.sub(rf"= ?{_BLANK}?$", "", question).strip()
    # Alone, "3:30" is a time and "1/2" a fraction.
    is_sum = re.search(r"[-−–+xX×*·⋅÷]| [:/] ", asked) or (
        re.search(_SIGN, asked) and "=" in question
    )
    if not is_sum or not re.fullmatch(rf"{_SIDE}(?: ?= ?{_SIDE})?", asked):
        return None
    blanks = len(re.findall(_BLANK, asked))
    if blanks != asked.count("="):
        return None
    try:
        if not blanks:
            return _worth(asked)

        def gap(number: Fraction) -> Fraction:
            left, right = re.sub(_BLANK, str(number), asked).split("=")
            return _worth(left) - _worth(right)

        # A blank that divides is no straight line, so small whole numbers are tried too.
        one, two = gap(Fraction(1)), gap(Fraction(2))
        guesses = [1 - one / (two - one), *map(Fraction, range(1, 145))]
        return next((n for n in guesses if n >= 0 and n.denominator == 1 and not gap(n)), None)
    except ZeroDivisionError:
        return None


def answer_to(question: str) -> str:
    """Return a sum's answer as a child would write it, or "" if it has no plain one."""
    worth, point = _solution(question), re.search(r"\d([.,])\d", question)
    if worth is None or worth < 0 or (worth * (10_000 if point else 1)).denominator > 1:
        return ""
    written = f"{worth.numerator / worth.denominator:.4f}".rstrip("0").rstrip(".")
    return (
        str(worth) if worth.denominator == 1 else written.replace(".", point[1] if point else ".")
    )


def is_wrong(question: str, answer: str) -> bool:
    """Whether the question is a sum, and the answer a number that is not its own."""
    right = answer_to(question)
    if not (right and re.fullmatch(_NUMBER, answer)):
        return False
    return Fraction(right.replace(",", ".")) != Fraction(answer.replace(",", "."))


def with_answers(grid: Grid) -> Grid | None:
    """Return the grid with an answer after each sum, or None unless it is mostly such sums."""
    rows = [_answered(row) for row in grid.rows]
    answered = [new for old, new in zip(grid.rows, rows, strict=True) if new is not old]
    is_of_sums = share(re.search(rf"\d ?{_SIGN}|{_SIGN} ?\d", row.text) for row in grid.rows) >= 0.5
    # "3 x 4 - 12" is a sum and its answer, with a dash between.
    are_dashed = share("=" not in row.cells[0] and row.cells[1] == "0" for row in answered) > 0.5
    if are_dashed or not (
        answered and is_of_sums and (3 * len(answered) >= len(rows) or grid.typed)
    ):
        return None
    # The sums that do have answers are parted as people type them.
    parted = (
        replace(row, cells=tuple(map(str.strip, row.text.rsplit("=", 1))))
        if len(row.filled) == 1 and re.search(r"\d ?= ?\d[\d.,]*$", row.text)
        else row
        for row in rows
    )
    return replace(grid, rows=tuple(parted), typed=False)


def _answered(row: Row) -> Row:
    """Return a row of nothing but unanswered sums with their answers, or any other row as it is."""
    text = re.sub(r"(?<![\d])[,;]|[,;](?!\d)", " ", row.text)
    if len(row.filled) > 1 and not all(answer_to(row.cells[n]) for n in row.filled):
        return row
    sums = _UNANSWERED.findall(text)
    if _UNANSWERED.sub("", text).strip() or not sums or not all(map(answer_to, sums)):
        return row
    asked = [re.sub(rf"= ?{_BLANK}$", "=", each) for each in sums]
    return replace(
        row,
        cells=tuple(cell for each in asked for cell in (each, answer_to(each))),
        line=row.line or row.text,
    )
