"""The limits that hold at every level, and how a breach of any limit is worded."""

from collections.abc import Iterator

CROSSING_TO_DISC = 1.7  # widths
LINE_TO_DISC, LINE_TO_EDGE = 1.3, 3.5  # mm
LENGTH_RATIO = 1.35
BORDER, FOOT = 3.0, 5.9  # mm of a card that hold no line, but cut marks, a pattern and its title


def at_least(what: str, value: float, limit: float, unit: str = "") -> Iterator[str]:
    """Yield a message if the value is under its limit."""
    if not value >= limit:
        yield f"{what} is {value:.3g}{unit}, under the limit of {limit:g}"


def at_most(what: str, value: float, limit: float, unit: str = "") -> Iterator[str]:
    """Yield a message if the value is over its limit."""
    if not value <= limit:
        yield f"{what} is {value:.3g}{unit}, over the limit of {limit:g}"


def where(at: complex) -> str:
    """Return a place as a message gives it."""
    return f"({at.real:.0f}, {at.imag:.0f}) mm"
