"""The four kinds of sum, and number bonds."""

from collections.abc import Iterator, Mapping
from random import Random

from cardgen.questions.question import Question, Topic, numbers_near

MOST = 300  # sums of one topic: of more, a sample is taken
TABLE = range(1, 13)
CARRYING = ("mixed", "carry", "no-carry")
_EASY_STEPS = {1: 0, 2: 1, 10: 2, 5: 3, 11: 4}  # of a table: the rest are as hard as they are large

Sums = Iterator[Question[str]]
Phrases = Mapping[str, str]


def _carries(a: int, b: int) -> bool:
    """Whether some column of their sum comes to ten or more."""
    return any(a % place + b % place >= place for place in (10, 100, 1000))


def _parts(most: int, rng: Random, style: str) -> Iterator[tuple[int, int, float]]:
    """Yield pairs of numbers that add up to at most so many, and how hard each sum is."""
    if most * (most - 1) / 2 <= 3 * MOST:
        pairs = [(a, b) for a in range(1, most) for b in range(1, most - a + 1)]
    else:
        totals = (rng.randint(most // 5, most) for _ in range(3 * MOST))
        pairs = list(dict.fromkeys((a := rng.randint(1, n - 1), n - a) for n in totals))
    wanted = [pair for pair in pairs if style == "mixed" or _carries(*pair) == (style == "carry")]
    for a, b in rng.sample(wanted, min(len(wanted), MOST)):
        yield a, b, (a + b + min(a, b)) / most + 0.2 * _carries(a, b)


def additions(most: int, _: Phrases, rng: Random, style: str) -> Sums:
    """Yield sums with totals up to `most`. A likely mistake is to drop the carry."""
    for a, b, hardness in _parts(most, rng, style):
        dropped = [a + b - 10] if a + b > 20 and a % 10 + b % 10 > 9 else []
        yield Question(
            f"{a} + {b}", str(a + b), numbers_near(a + b, *dropped), hardness, 1 in (a, b)
        )


def subtractions(most: int, _: Phrases, rng: Random, style: str) -> Sums:
    """Yield sums that take away from numbers up to `most`. To carry is here to borrow."""
    for a, b, hardness in _parts(most, rng, style):
        yield Question(f"{a + b} − {b}", str(a), numbers_near(a), hardness, b == 1)


def bonds(total: int, _: Phrases, rng: Random) -> Sums:
    """Yield sums that lack the number which makes up the total."""
    for a in rng.sample(range(total + 1), min(total + 1, MOST)):
        b, hardness = total - a, (total - a) / total + (total > 20 and a % 5 > 0)
        is_trivial, turned = min(a, b) <= 1, f"? + {a} = {total}"
        yield Question(
            f"{a} + ? = {total}",
            str(b),
            numbers_near(b),
            hardness,
            is_trivial,
            other_forms=(turned,),
        )


def times_table(n: int, phrases: Phrases, rng: Random) -> Sums:
    """Yield one table. Likely mistakes are a step along it, or the next table."""
    sign = phrases["questions.times"]
    for a in TABLE:
        wrong = numbers_near(a * n, (a + 1) * n, a * (n + 1), max(a - 1, 1) * n, a + n)
        hardness, turned = _EASY_STEPS.get(a, a + 2), (f"{n} {sign} {a}",) * (a != n)
        yield Question(f"{a} {sign} {n}", str(a * n), wrong, hardness, a == 1, other_forms=turned)


def divisions(n: int, phrases: Phrases, rng: Random) -> Sums:
    """Yield one table, turned round."""
    for a in TABLE:
        prompt = f"{a * n} {phrases['questions.divided']} {n}"
        yield Question(prompt, str(a), numbers_near(a), _EASY_STEPS.get(a, a + 2), a == 1)


TOPICS = (
    Topic("add", additions, numbers=(5, 1000), usual_number=20, styles=CARRYING),
    Topic("subtract", subtractions, numbers=(5, 1000), usual_number=20, styles=CARRYING),
    Topic("bonds", bonds, numbers=(5, 1000), usual_number=10),
    Topic("times", times_table, numbers=(1, 100), usual_number=7),
    Topic("divide", divisions, numbers=(1, 100), usual_number=7),
)
