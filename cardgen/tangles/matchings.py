"""The ways to join a card's desserts in pairs, and balanced decks of them."""

import random
from collections.abc import Iterator, Sequence
from functools import cache

from cardgen.errors import InputError

Matching = tuple[tuple[int, int], ...]


@cache
def all_matchings(n: int) -> tuple[Matching, ...]:
    """Return every way to pair the numbers 0 to n - 1, in sorted order."""
    if n not in (4, 6, 8):
        raise InputError(f"A card cannot hold {n} desserts.", "desserts", "Choose 4, 6 or 8.")
    return tuple(_pairings(tuple(range(n))))


def _pairings(free: tuple[int, ...]) -> Iterator[Matching]:
    """Yield every way to pair these numbers."""
    if not free:
        yield ()
    for other in free[1:]:
        for rest in _pairings(tuple(one for one in free[1:] if one != other)):
            yield (free[0], other), *rest


def deal(n: int, count: int, rng: random.Random) -> list[Matching]:
    """Return a shuffled deck in which any two pairs are joined equally often, give or take one
    card.
    """
    if count < 1:
        raise InputError(f"A deck cannot have {count} cards.", "cards", "Ask for 1 or more.")
    every = all_matchings(n)
    sets, rest = divmod(count, len(every))
    # What a balanced part leaves of a whole set is balanced too. Seeking the smaller of the two
    # keeps so many matchings free that the search hardly ever backs up.
    size = min(rest, len(every) - rest)
    pool = rng.sample(every, len(every))
    part = _balanced(pool, pool, size, n - 1, ())
    assert part is not None, "a balanced part exists at every size"
    deck = [*every * sets, *(m for m in every if (m in part) == (size == rest))]
    rng.shuffle(deck)
    return deck


def _balanced(
    pool: Sequence[Matching],
    free: Sequence[Matching],
    size: int,
    lap: int,
    chosen: tuple[Matching, ...],
) -> tuple[Matching, ...] | None:
    """Extend `chosen` to `size` matchings, in laps that each join every pair once,
    or return None.
    """
    if len(chosen) == size:
        return chosen
    if len(chosen) % lap == 0:
        free = [m for m in pool if m not in chosen]
    for i, matching in enumerate(free):
        pairs = set(matching)
        apart = [m for m in free[i + 1 :] if pairs.isdisjoint(m)]
        if found := _balanced(pool, apart, size, lap, (*chosen, matching)):
            return found
    return None
