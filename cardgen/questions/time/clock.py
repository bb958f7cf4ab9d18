"""Draw a clock's face."""

from cmath import pi, rect
from functools import cache

from cardgen.model.theme import Picture
from cardgen.questions import sketch


def _towards(turns: float, length: float) -> complex:
    """Return the point so far from the middle, and so much of a turn on from twelve."""
    return rect(length, 2 * pi * turns - pi / 2)


@cache
def _dial() -> list[str]:
    """Draw the face without its hands."""
    ticks = (sketch.through(_towards(n / 12, 45.4), _towards(n / 12, 48)) for n in range(12))
    numerals = (sketch.letters(str(n), _towards(n / 12, 36.8), 13) for n in range(1, 13))
    return [sketch.circle(0, 48.8, "white", 2.2), sketch.path("".join(ticks)), *numerals]


def clock(hour: int, minute: int) -> Picture:
    """Draw a time. The hour hand moves on between the hours, as a real one does."""
    short = sketch.path(sketch.through(0, _towards((hour + minute / 60) / 12, 17.5)), width=5.4)
    long = sketch.path(sketch.through(0, _towards(minute / 60, 28.6)), width=2.4)
    shapes = [*_dial(), short, long, sketch.circle(0, 3.6, "chocolate", 0)]
    return sketch.picture(f"clock {hour}:{minute:02}", "time", shapes, is_round=True)
