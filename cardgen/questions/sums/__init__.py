"""The four kinds of sum, and number bonds."""

from collections.abc import Iterator, Mapping
from random import Random

from cardgen.questions.question import Question, Topic, numbers_near

MOST = 300  # sums of one topic: of more, a sample is taken
TABLE = range(1, 13)

Sums = Iterator[Question[str]]


def _sum(prompt: str, answer: int, *likely_mistakes: int) -> Question[str]:
    """Return a sum as a question, with its likely mistakes and slips in counting."""
    return Question(prompt, str(answer), numbers_near(answer, *likely_mistakes))


def _parts(most: int, rng: Random) -> list[tuple[int, int]]:
    """Return pairs of numbers that add up to at most so many."""
    if most * (most - 1) / 2 <= MOST:
        return [(a, b) for a in range(1, most) for b in range(1, most - a + 1)]
    totals = (rng.randint(most // 5, most) for _ in range(MOST))
    return [(a := rng.randint(1, total - 1), total - a) for total in totals]


def additions(most: int, _: Mapping[str, str], rng: Random) -> Sums:
    """Yield sums with totals up to `most`. A likely mistake is to drop the carry."""
    for a, b in _parts(most, rng):
        carries = a + b > 20 and a % 10 + b % 10 > 9
        yield _sum(f"{a} + {b}", a + b, *([a + b - 10] if carries else []))


def subtractions(most: int, _: Mapping[str, str], rng: Random) -> Sums:
    """Yield sums that take away from numbers up to `most`."""
    for a, b in _parts(most, rng):
        yield _sum(f"{a + b} − {b}", a)


def bonds(total: int, _: Mapping[str, str], rng: Random) -> Sums:
    """Yield sums that lack the number which makes up the total."""
    for a in rng.sample(range(total + 1), min(total + 1, MOST)):
        yield _sum(f"{a} + ? = {total}", total - a)


def times_table(n: int, _: Mapping[str, str], rng: Random) -> Sums:
    """Yield one table. Likely mistakes are a step along it, or the next table."""
    for a in TABLE:
        yield _sum(f"{a} × {n}", a * n, (a + 1) * n, a * (n + 1), max(a - 1, 1) * n, a + n)


def divisions(n: int, _: Mapping[str, str], rng: Random) -> Sums:
    """Yield one table, turned round."""
    for a in TABLE:
        yield _sum(f"{a * n} ÷ {n}", a)


TOPICS = (
    Topic("add", additions, numbers=(5, 1000), usual_number=20),
    Topic("subtract", subtractions, numbers=(5, 1000), usual_number=20),
    Topic("bonds", bonds, numbers=(5, 1000), usual_number=10),
    Topic("times", times_table, numbers=(1, 100), usual_number=7),
    Topic("divide", divisions, numbers=(1, 100), usual_number=7),
)
