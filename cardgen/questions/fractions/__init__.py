"""Fractions: circles and bars in equal parts, of which some are shaded."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from random import Random
from typing import Any

from cardgen.questions.question import Question, Topic

MOST_PARTS = 12
_FAMILIAR = {2: 0, 4: 1, 3: 2}  # the rest are as hard as they have parts


def fractions(most: int, _: Mapping[str, str], rng: Random) -> Iterator[Question[Any]]:
    """Yield each fraction of up to so many parts. A likely mistake is to count the plain ones."""
    from cardgen.questions.fractions.shapes import bar, circle

    every = [(top, parts) for parts in range(2, MOST_PARTS + 2) for top in range(1, parts)]
    for top, parts in (each for each in every if each[1] <= most):
        value = Fraction(top, parts)
        same = frozenset(f"{a}/{b}" for a, b in every if Fraction(a, b) == value)
        slips = [(parts - top, parts), (top, parts - top), (top + 1, parts), (top - 1, parts)]
        slips += (top, parts + 1), (top, parts - 1), (top, parts + 2)
        wrong = tuple(dict.fromkeys(f"{a}/{b}" for a, b in slips if 0 < a < b and a != value * b))
        hardness, answer = _FAMILIAR.get(parts, parts) + (top > 1) / 2, f"{top}/{parts}"
        for shape in (circle, bar):
            drawn = shape(top, parts)
            yield Question(drawn, answer, wrong, hardness, False, same - {answer}, str(value))


TOPICS = (
    Topic("fractions", fractions, (3, MOST_PARTS), 8, "questions.fractions_task", least_size=21),
)
