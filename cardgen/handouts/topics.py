"""Questions that need no file, each with the mistakes that a child is likely to make."""

from collections.abc import Iterator
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from cardgen.draw.words import Words

MOST = 300  # sums of one topic: of more, a sample is taken
TABLE = range(1, 13)
# Letters that are taken for each other: by their shape, and by their sound.
_SHAPES = ("bdpq", "nuhm", "mwv", "iljt", "gqyj", "aoec", "ftr", "szx", "khx", "vuy")
_SOUNDS = ("bpd", "dt", "mn", "fvw", "gk", "szx", "lr", "aeo", "iey", "uo", "hj", "cg")


class Question(NamedTuple):
    asked: str
    right: str
    wrong: tuple[str, ...] = ()  # likely, and best first


def near(right: int, *likely: int) -> tuple[str, ...]:
    """The likely mistakes, then slips in counting."""
    slips = (right + step for step in (1, -1, 2, -2, *((10, -10) if right > 12 else ()), 3, -3))
    return tuple(str(n) for n in dict.fromkeys((*likely, *slips)) if n >= 0 and n != right)


def _sum(asked: str, right: int, *likely: int) -> Question:
    return Question(asked, str(right), near(right, *likely))


def _parts(most: int, rng: Random) -> list[tuple[int, int]]:
    """Two numbers that add up to at most so many."""
    if most * (most - 1) / 2 <= MOST:
        return [(a, b) for a in range(1, most) for b in range(1, most - a + 1)]
    totals = (rng.randint(most // 5, most) for _ in range(MOST))
    return [(a := rng.randint(1, total - 1), total - a) for total in totals]


def _arithmetic(name: str, n: int, rng: Random) -> Iterator[Question]:
    if name == "add":  # the carry is dropped
        for a, b in _parts(n, rng):
            carries = a + b > 20 and a % 10 + b % 10 > 9
            yield _sum(f"{a} + {b}", a + b, *([a + b - 10] if carries else []))
    elif name == "subtract":
        for a, b in _parts(n, rng):
            yield _sum(f"{a + b} − {b}", a)
    elif name == "bonds":
        for a in rng.sample(range(n + 1), min(n + 1, MOST)):
            yield _sum(f"{a} + ? = {n}", n - a)
    elif name == "times":  # one step along the table, or the next table
        for a in TABLE:
            yield _sum(f"{a} × {n}", a * n, (a + 1) * n, a * (n + 1), max(a - 1, 1) * n, a + n)
    else:
        for a in TABLE:
            yield _sum(f"{a * n} ÷ {n}", a)


def _like(letter: str, families: tuple[str, ...]) -> tuple[str, ...]:
    alike = (other for family in families if letter in family for other in family)
    return tuple(other for other in dict.fromkeys(alike) if other != letter)


def questions(topic: str, say: Words, seed: int) -> list[Question]:
    name, _, number = topic.partition(":")
    if name == "letters":
        letters = ascii_uppercase + say("handouts.more_letters").strip("-")
        return [Question(big, big.lower(), _like(big.lower(), _SHAPES)) for big in letters]
    if name == "sounds":
        named = (entry.split() for entry in say("handouts.sounds").split(","))
        firsts = ((entry[0], entry[-1][0].lower()) for entry in named if entry)
        return [Question(picture, first, _like(first, _SOUNDS)) for picture, first in firsts]
    return list(_arithmetic(name, int(number), Random(f"{seed}/{topic}")))
