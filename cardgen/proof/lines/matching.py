"""Which desserts a card's recorded curves really join."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import dist

from cardgen.model.card import Card

ON_DISC = (-1.5, 0.1)  # how far inside or outside its rim a line may end


def pairs_drawn(card: Card) -> list[tuple[str | None, ...]]:
    """The desserts on which each line really ends, whatever the record calls its ends."""

    def dessert_at(point: tuple[float, float]) -> str | None:
        reached = (
            d for d in card.desserts if ON_DISC[0] <= dist(point, (d.x, d.y)) - d.r <= ON_DISC[1]
        )
        return next((disc.name for disc in reached), None)

    return [(dessert_at(line.curve[0]), dessert_at(line.curve[-1])) for line in card.lines]


def matching_faults(card: Card, names: Sequence[str] | None) -> Iterator[str]:
    """`names` are the desserts that it must show, if the deck says."""
    shown, drawn = Counter(disc.name for disc in card.desserts), pairs_drawn(card)
    if shown != Counter(shown.keys() if names is None else names):
        yield f"it shows {', '.join(shown.elements())}, not each dessert once"
    elif Counter(end for pair in drawn for end in pair) != shown:
        yield "its lines do not join the desserts in pairs"
    for line, (start, end) in zip(card.lines, drawn, strict=True):
        if line.ends != (start, end):
            yield (
                f"the record joins {line.ends[0]} to {line.ends[1]}, but that line runs from "
                f"{start or 'nowhere'} to {end or 'nowhere'}"
            )
