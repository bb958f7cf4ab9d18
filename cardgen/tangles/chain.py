"""Follow a dessert along a row of cards. A card maps each dessert to its partner."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from cardgen.errors import InputError

K = TypeVar("K")


def partners(pairs: Iterable[tuple[K, K]]) -> dict[K, K]:
    """Return the card that joins these pairs. A line works in both directions."""
    return {start: end for a, b in pairs for start, end in ((a, b), (b, a))}


def follow(roll: K, row: Iterable[Mapping[K, K]]) -> list[K]:
    """Return the desserts visited: the roll, then one for each card. The last is the answer."""
    path = [roll]
    for place, card in enumerate(row, 1):
        if path[-1] not in card:
            shown = ", ".join(map(str, card))
            raise InputError(
                f"Card {place} of the row has no '{path[-1]}'.", "roll", f"It shows: {shown}."
            )
        path.append(card[path[-1]])
    return path


def double_scoop(roll: K, row: Sequence[Mapping[K, K]], last: Iterable[Mapping[K, K]]) -> list[K]:
    """Return the answer on each card of the `last` place, which follows `row`.

    They may be the same.
    """
    return [follow(roll, (*row, card))[-1] for card in last]
