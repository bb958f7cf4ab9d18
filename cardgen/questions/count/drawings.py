"""Draw things to count. None touches another."""

from cmath import pi, rect
from random import Random

from cardgen.model.theme import Picture
from cardgen.questions import sketch

_PIPS = (1 - 1j, 1 + 1j, 1)  # each has a twin across the middle


def ten_frames(count: int) -> Picture:
    """Draw one frame, or for more than ten two, filled along the top row first."""
    frames, shapes = 1 + (count > 10), []
    cell = 17.2 if frames == 1 else 14.4
    for frame in range(frames):
        corner = complex(-2.5 * cell, (2 * cell + 5) * (frame - (frames - 1) / 2) - cell)
        shapes.append(sketch.box(corner, complex(5 * cell, 2 * cell), "lemon", 2))
        walls = [(corner + n * cell, 2j * cell) for n in range(1, 5)] + [
            (corner + 1j * cell, 5 * cell)
        ]
        shapes.append(
            sketch.path("".join(sketch.through(a, a + way) for a, way in walls), width=1.3)
        )
        for n in range(min(10, count - 10 * frame)):
            middle = corner + cell * complex(n % 5 + 0.5, n // 5 + 0.5)
            shapes.append(sketch.circle(middle, 0.31 * cell, "chocolate", 0))
    return sketch.picture(f"ten-frame {count}", "count", shapes)


def dice(count: int) -> Picture:
    """Draw one die, or for more than six two."""
    first = count if count <= 6 else 5 + (count > 10)
    faces = [first, count - first] if count > first else [first]
    side, shapes = (64, 40)[len(faces) - 1], []
    for place, pips in enumerate(faces):
        middle = (side + 3.5) * (place - (len(faces) - 1) / 2)
        shapes.append(
            sketch.box(middle - side * (0.5 + 0.5j), side * (1 + 1j), "blush", 2, side / 7)
        )
        spots = [way * pip for pip in _PIPS[: pips // 2] for way in (1, -1)] + [0] * (pips % 2)
        shapes += [
            sketch.circle(middle + 0.27 * side * s, 0.1 * side, "chocolate", 0) for s in spots
        ]
    return sketch.picture(f"dice {count}", "count", shapes)


def scattered(count: int, kind: int, rng: Random) -> Picture:
    """Draw so many doughnuts, or with a `kind` of 1 biscuits, at loose places."""
    if count <= 7:
        radius, places = 13.5, [0, *(rect(33.5, n * pi / 3) for n in range(6))]
    else:
        inner = [rect(14, n * 2 * pi / 3 + 0.35) for n in range(3)]
        radius, places = 9.3, [*inner, *(rect(38.5, n * 2 * pi / 9) for n in range(9))]
    turn, shapes = rect(1, rng.uniform(0, 2 * pi)), []
    for place in rng.sample(places, count):
        middle = place * turn + rect(0.8, rng.uniform(0, 2 * pi))
        shapes += _biscuit(middle, radius) if kind else _doughnut(middle, radius)
    return sketch.picture(f"{('doughnuts', 'biscuits')[kind]} {count}", "count", shapes)


def _doughnut(middle: complex, radius: float) -> list[str]:
    icing = sketch.circle(middle, 0.78 * radius, "pink", 0)
    return [
        sketch.circle(middle, radius, "biscuit"),
        icing,
        sketch.circle(middle, 0.3 * radius, "white"),
    ]


def _biscuit(middle: complex, radius: float) -> list[str]:
    """Draw a biscuit with a heart of jam. Chocolate chips would be counted too."""
    heart = (0.5j, -0.95 - 0.15j, -0.35 - 0.8j, -0.25j, 0.35 - 0.8j, 0.95 - 0.15j, 0.5j)
    start, *rest = (sketch.at(middle + radius * point) for point in heart)
    jam = sketch.path(f"M{start}C{' '.join(rest)}Z", "cherry", 1.3)
    return [sketch.circle(middle, radius, "caramel"), jam]
