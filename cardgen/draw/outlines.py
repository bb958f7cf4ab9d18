"""Common outlines. Points are complex numbers."""

from cmath import pi, rect
from collections.abc import Iterable

from cardgen.draw.scene import Outline

_ARC = 0.5523  # the handle length that makes a Bézier a quarter circle
_CIRCLE = *(turn * p for turn in (1, 1j, -1, -1j) for p in (1, 1 + 1j * _ARC, _ARC + 1j)), 1


def _numbers(points: Iterable[complex]) -> tuple[float, ...]:
    """Return points as a flat run of x and y."""
    return tuple([part for point in points for part in (point.real, point.imag)])


def polyline(*points: complex) -> Outline:
    """Return straight lines through the points."""
    return Outline("M" + "L" * (len(points) - 1), _numbers(points))


def polygon(*points: complex) -> Outline:
    """Return straight lines through the points and back to the first."""
    return polyline(*points) + Outline("Z", ())


def curve(*points: complex) -> Outline:
    """Return a chain of cubic Béziers through 3n + 1 points."""
    return Outline("M" + "C" * (len(points) // 3), _numbers(points))


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> Outline:
    """Return a rectangle with its top-left at (x, y), and corners rounded to `radius`."""
    corners = [complex(x + a, y + b) for a, b in ((width, 0), (width, height), (0, height), (0, 0))]
    if not radius:
        return polygon(*corners)
    points = []
    for corner, along in zip(corners, (1, 1j, -1, -1j), strict=True):
        before, after = -along * radius, along * 1j * radius
        points += [corner + p for p in (before, before * (1 - _ARC), after * (1 - _ARC), after)]
    return Outline("MCLCLCLCZ", _numbers(points))


def circle(x: float, y: float, radius: float) -> Outline:
    centre = complex(x, y)
    return Outline("MCCCCZ", _numbers([centre + radius * p for p in _CIRCLE]))


def scallop(x: float, y: float, radius: float, bumps: int) -> Outline:
    """Return a doily: a circle with a bumpy edge."""
    step = 2 * pi / bumps
    inner, outer = radius * (1 - 0.3 * step), radius * (1 + 0.1 * step)
    bump = ((inner, 0), (outer, 0.12), (outer, 0.88))
    points = [rect(r, (n + part) * step) for n in range(bumps) for r, part in bump]
    return curve(*(complex(x, y) + p for p in (*points, points[0]))) + Outline("Z", ())


def mark(name: str, x: float, y: float, radius: float) -> Outline:
    """Return one of a level's marks: a plump star, heart, moon and so on."""
    if name == "ring":  # the hole is drawn the other way round, so that it is not filled
        hole = circle(0, 0, 0.42 * radius).numbers
        turned = (complex(x + a, y - b) for a, b in zip(hole[::2], hole[1::2], strict=True))
        return circle(x, y, 0.92 * radius) + curve(*turned) + Outline("Z", ())
    corners = {
        "star": [rect(0.54 if n % 2 else 1.05, (n / 5 - 0.5) * pi) + 0.08j for n in range(10)],
        "diamond": [-1j, 0.78, 1j, -0.78],
        "crown": [-1 - 0.55j, -0.45, -0.85j, 0.45, 1 - 0.55j, 0.8 + 0.75j, -0.8 + 0.75j],
        "sun": [rect(0.68 if n % 2 else 1.05, n / 10 * pi) for n in range(20)],
        "fork": [
            *(-0.24 + 0.95j, -0.24 + 0.15j, -0.92 - 0.62j, -0.55 - 0.95j, -0.3j),
            *(0.55 - 0.95j, 0.92 - 0.62j, 0.24 + 0.15j, 0.24 + 0.95j),
        ],
        "bolt": [0.45 - 1.05j, -0.72 + 0.2j, -0.1 + 0.25j, -0.45 + 1.05j, 0.72 - 0.2j, 0.1 - 0.25j],
    }
    petal = ((0.5, 0), (1.45, 0.02), (1.45, 0.98))
    flower = [rect(r, ((n + part) / 2.5 - 0.7) * pi) for n in range(6) for r, part in petal]
    curves = {
        "flower": flower[:16],
        "cloud": [
            *(-0.55 + 0.6j, -1.15 + 0.6j, -1.15 - 0.2j, -0.58 - 0.15j, -0.6 - 0.9j, 0.5 - 0.95j),
            *(0.5 - 0.2j, 1.2 - 0.3j, 1.2 + 0.6j, 0.55 + 0.6j, 0.6j, 0.6j, -0.55 + 0.6j),
        ],
        "heart": [0.9j, -1.7 - 0.25j, -0.6 - 1.4j, -0.5j, 0.6 - 1.4j, 1.7 - 0.25j, 0.9j],
        "moon": [
            *(0.2 - 0.95j, -1.2 - 0.9j, -1.2 + 0.95j, 0.1 + 0.95j, 0.5 + 0.95j, 0.8 + 0.7j),
            *(0.92 + 0.4j, -0.1 + 0.65j, -0.45 - 0.35j, 0.2 - 0.95j),
        ],
    }
    points = [complex(x, y) + radius * point for point in (corners | curves)[name]]
    return polygon(*points) if name in corners else curve(*points) + Outline("Z", ())
