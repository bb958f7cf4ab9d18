"""Work a sum out again from its printed form."""

import re
from collections.abc import Mapping
from fractions import Fraction

_NUMBER = r"\d+(?:[.,]\d+)?"
_SPELLINGS = str.maketrans("−–xX*·⋅:/", "--×××××÷÷", " ")


def _worth(side: str) -> Fraction | None:
    """Return what one side of an equation comes to, or None if it is no sum."""
    if not re.fullmatch(rf"{_NUMBER}(?:[-+×÷]{_NUMBER})*", side):
        return None
    total = Fraction(0)
    for sign, term in re.findall(r"([-+]?)([^-+]+)", side):
        product = Fraction(-1 if sign == "-" else 1)
        for step, digits in re.findall(rf"([×÷]?)({_NUMBER})", term):
            number = Fraction(digits.replace(",", "."))
            if step == "÷" and not number:
                return None
            product = product / number if step == "÷" else product * number
        total += product
    return total


def is_right(prompt: str, answer: str, phrases: Mapping[str, str]) -> bool:
    """Whether this is a sum with its true answer."""
    asked = prompt.translate(_SPELLINGS)
    is_sum = re.search(r"[-+×]| [:/] |÷|=", prompt.replace("−", "-")) or re.search("[-+×]", asked)
    if not is_sum or not re.fullmatch(_NUMBER, answer):
        return False
    equation, blanks = re.subn(r"[?□]|_+|\.{2,}|…+", answer, asked, count=1)
    equation = equation if blanks else f"{asked.removesuffix('=')}={answer}"
    sides = [*map(_worth, equation.split("="))]
    return len(sides) == 2 and sides[0] is not None and sides[0] == sides[1]
