"""Money: adding up a few coins."""

from collections.abc import Iterator, Mapping
from itertools import combinations_with_replacement
from random import Random
from typing import Any

from cardgen.questions.question import Question, Topic, numbers_near

MOST_COINS, WAYS = 4, 3  # in one picture; of making one amount
SIGNS = {"gbp": "p", "usd": "¢", "eur": "c"}


def purses(most: int, _: Mapping[str, str], rng: Random, style: str) -> Iterator[Question[Any]]:
    """Yield handfuls of a currency's coins. A likely mistake is to count the coins."""
    from cardgen.questions.money.coins import DIAMETERS, handful

    ways: dict[int, list[tuple[int, ...]]] = {}
    for count in range(1, MOST_COINS + 1):
        for coins in combinations_with_replacement(sorted(DIAMETERS[style], reverse=True), count):
            if sum(coins) <= most and (count > 1 or most <= 10):
                ways.setdefault(sum(coins), []).append(coins)
    for amount, each in ways.items():
        for coins in each[:WAYS]:
            slips = numbers_near(amount, len(coins), amount - coins[-1])
            wrong = tuple(slip + SIGNS[style] for slip in slips if slip != "0")
            hardness = amount / most + len(coins) / 4
            yield Question(
                handful(coins, style, SIGNS[style]), f"{amount}{SIGNS[style]}", wrong, hardness
            )


TOPICS = (Topic("money", purses, (5, 99), 20, "questions.money_task", (*SIGNS,), least_size=24),)
