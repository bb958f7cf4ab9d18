"""Work a sum out again from its printed form."""

import operator
import re
from collections.abc import Mapping

_SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul}


def is_right(prompt: str, answer: str, phrases: Mapping[str, str]) -> bool:
    """Whether this is a sum with its true answer."""
    equation = prompt.replace("?", answer) if "?" in prompt else f"{prompt} = {answer}"
    if not (found := re.fullmatch(r"(\d+) ([+−×÷]) (\d+) = (\d+)", equation)):
        return False
    a, sign, b, result = int(found[1]), found[2], int(found[3]), int(found[4])
    return bool(a == b * result if sign == "÷" else _SIGNS[sign](a, b) == result)
