"""Draw a whole in equal parts. Shaded parts are dotted too, so that they show in black ink."""

from cmath import pi, rect
from collections.abc import Iterable

from cardgen.model.theme import Picture
from cardgen.questions import sketch

_RADIUS, _PITCH, _CLEAR = 48.6, 5.4, 3.4  # the last is between a dot's middle and a line's
_BAR = 88 + 38j


def _dots(places: Iterable[complex]) -> str:
    return sketch.path("".join(f"M{sketch.at(place)}h.01" for place in places), width=2.3)


def _spread(low: float, high: float) -> list[float]:
    """Return evenly spaced places between two lines, clear of both."""
    room = high - low - 2 * _CLEAR
    count = int(room / _PITCH) + 1 if room > -0.5 else 0
    return [(low + high) / 2 + (n - (count - 1) / 2) * _PITCH for n in range(count)]


def circle(top: int, parts: int) -> Picture:
    """Draw a circle in slices, shaded clockwise from the top."""
    shapes, slice_ = [], 2 * pi / parts
    for part in range(parts):
        start = part * slice_ - pi / 2
        first, last = (sketch.at(rect(_RADIUS, angle)) for angle in (start, start + slice_))
        steps = f"M0 0L{first}A{_RADIUS} {_RADIUS} 0 0 1 {last}Z"
        shapes.append(sketch.path(steps, "orange" if part < top else "white", 1.8))
        rings = _spread(2, _RADIUS) if part < top else []
        dots = [rect(r, start + along / r) for r in rings for along in _spread(0, r * slice_)]
        shapes += [_dots(dots)] if dots else []
    return sketch.picture(f"circle {top}/{parts}", "fractions", shapes, is_round=True)


def bar(top: int, parts: int) -> Picture:
    """Draw a bar in blocks, shaded from the left. Many blocks lie in two rows if they can."""
    rows = 2 if parts > 6 and parts % 2 == 0 else 1
    size, shapes = complex(_BAR.real * rows / parts, _BAR.imag / rows), []
    for part in range(parts):
        corner = complex(part // rows * size.real, part % rows * size.imag) - _BAR / 2
        shapes.append(sketch.box(corner, size, "mint" if part < top else "white", 1.8))
        dots = (
            corner + complex(x, y) for x in _spread(0, size.real) for y in _spread(0, size.imag)
        )
        shapes += [_dots(dots)] if part < top else []
    return sketch.picture(f"bar {top}/{parts}", "fractions", shapes)
