"""A theme's pattern. It repeats with the piece's size, so that neighbours on a sheet join up."""

import random
from cmath import pi, rect
from collections.abc import Iterator
from itertools import cycle, product

from cardgen.draw import outlines
from cardgen.draw.look import Look, mix
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape, decor, put
from cardgen.pieces.piece import Size

_DOTS = ("white", "lemon", "white", "pink")
_MOTIF, _BLEED = 8.2, 12.0
# From the middle of a back: the gaps that its title, plate and ribbon leave.
_GAPS = (-27.5 - 42j, 27.5 - 14j, -27.5 + 28j, 27.5 - 42j, -27.5 - 14j)
_GAPS_IF_LARGER = (
    -12 - 50j,
    14 - 51j,
    -11 + 51j,
    13 + 50.5j,
    -38 + 8j,
    38 + 12j,
    -39 - 28j,
    39 - 27j,
)


def wallpaper(look: Look, size: Size, scale: float, ground: str) -> Group:
    """Faint loops of line, and dots."""
    rng, dots = random.Random(2), dict[str, Outline]()
    for point in _scatter(size, round(70 * min(3, size[0] * size[1] / scale**2 / 6200))):
        colour = "chocolate" if look.ink == "black" else rng.choice(_DOTS)
        for at in _copies(point, size):
            dots[colour] = dots.get(colour, Outline("", ())) + outlines.polyline(at, at + 0.02)
    thick = 0.6 if look.ink == "black" else 1.4 * scale
    nodes: list[Node] = [loops(size, scale, ground)]
    nodes += [Shape(line, None, look.colour(name), thick) for name, line in dots.items()]
    return Group(nodes, shared=True)


def hearted(look: Look, size: Size, scale: float, ground: str) -> Group:
    """Pale hearts in offset rows, with sprinkles between them."""
    columns, rows = max(1, round(size[0] / scale / 13)), 2 * max(1, round(size[1] / scale / 22))
    rng, hearts, sprinkles = random.Random(3), Outline("", ()), dict[str, Outline]()
    for row, column in product(range(rows), range(columns)):
        point = complex((column + row % 2 / 2) * size[0] / columns, row * size[1] / rows)
        colour, arm = rng.choice(_DOTS), rect(scale, rng.uniform(0, pi))
        for at in _copies(point, size):
            hearts += outlines.mark("heart", at.real, at.imag, 2.8 * scale)
            beside = at + size[0] / columns / 2
            line = outlines.polyline(beside - arm, beside + arm)
            sprinkles[colour] = sprinkles.get(colour, Outline("", ())) + line
    strewn = [Shape(line, None, look.colour(name), scale) for name, line in sprinkles.items()]
    return Group([Shape(hearts, mix(ground, WHITE, 0.3)), *strewn], shared=True)


def motifs(look: Look, size: Size) -> Group:
    """The theme's small pictures, wherever they show whole on a back centred on the origin."""
    rng, (across, down) = random.Random(2), ((side - _MOTIF) / 2 for side in size)
    gaps = (p for p in _GAPS + _GAPS_IF_LARGER if abs(p.real) < across and abs(p.imag) < down)
    return decor(
        put(look.art(picture, 0, 0, _MOTIF), at.real, at.imag, turn=rng.uniform(-40, 40))
        for at, picture in zip(gaps, cycle(look.theme.pattern))
    )


def loops(size: Size, scale: float, ground: str) -> Group:
    """Rows of curls like piped icing, a little paler than the ground."""
    if ground == WHITE:
        return Group([])
    curls, rows = max(1, round(size[0] / scale / 22)), 2 * max(1, round(size[1] / scale / 46))
    pitch, line = size[0] / curls, Outline("", ())
    for row in range(-1, rows + 1):
        points: list[complex] = []
        for quarter in range(-6, 4 * curls + 7):
            arm = rect(0.34 * pitch, quarter * pi / 2)
            at = complex((quarter / 4 + row % 2 / 2) * pitch, (row + 0.5) * size[1] / rows) + arm
            handle = pitch / 12 + 0.55j * arm
            points += [at - handle, at, at + handle]
        line += outlines.curve(*points[1:-1])
    return Group([Shape(line, None, mix(ground, WHITE, 0.3), 2.2 * scale)])


def _scatter(size: Size, count: int) -> Iterator[complex]:
    """Points spread evenly by two irrational steps, and nudged so that they lie in no rows."""
    rng = random.Random(5)
    for n in range(count):
        x, y = ((n * step + rng.uniform(0, 0.06)) % 1 for step in (0.75488, 0.56984))
        yield complex(x * size[0], y * size[1])


def _copies(point: complex, size: Size) -> Iterator[complex]:
    for at in (point + complex(a * size[0], b * size[1]) for a in (-1, 0, 1) for b in (-1, 0, 1)):
        if -_BLEED < at.real < size[0] + _BLEED and -_BLEED < at.imag < size[1] + _BLEED:
            yield at
