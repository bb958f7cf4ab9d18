"""Grounds that repeat with the piece's size, so that neighbours on a sheet join up."""

from cmath import pi, rect
from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import mix
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape, put
from cardgen.pieces.piece import Size

_BLEED, _RAYS = 12.0, 16
# Short in the middle, where the logo is.
_DRIPS = (11.5, 6.8, 5.5, 4.9, 5.3, 6.4, 9.5)
_SPRINKLES = ("pink", "sky_shade", "lemon", "mint_shade", "white", "grape")
# Shares of the width, and depths in the cream: clear of a level's name.
_STREWN = ((0.08, 3), (0.12, 8), (0.08, 12), (0.17, 14), (0.92, 7), (0.87, 10.5), (0.91, 14))
FLOOR = 19.0  # from a back's foot up to the cream that its characters stand in


def dripping(xs: Sequence[float], top: float, tips: Sequence[float]) -> list[complex]:
    """Return a chain of curves along the edge of icing. A drip hangs between each two of `xs`."""
    points = [complex(xs[0], top)]
    for left, right, tip in zip(xs, xs[1:], tips, strict=False):
        middle, half = (left + right) / 2, (right - left) / 2
        neck = 0.4 * half
        bulb = min(neck, (tip - top) / 2)
        a, b = complex(middle - neck, tip - bulb), complex(middle + neck, tip - bulb)
        rise, lean = 1j * (tip - bulb - top), 0.3 * half * max(0, 1 - (tip - top) / half)
        points += [complex(left + 0.7 * half, top), a - 0.75 * rise - lean, a]
        points += [a + 1.33j * bulb + lean, b + 1.33j * bulb - lean, b]
        points += [b - 0.75 * rise + lean, complex(right - 0.7 * half, top), complex(right, top)]
    return points


def closed(points: Sequence[complex], y: float) -> Outline:
    """Return the area between a chain of curves and the height y."""
    return outlines.curve(*points) + Outline("LLZ", (points[-1].real, y, points[0].real, y))


def _rays(middle: complex, top: float, foot: float) -> Outline:
    """Return a sunburst's rays.

    They stop at the card's sides, and where the cream hides them.
    """
    rays, step = Outline("", ()), pi / _RAYS
    for n in range(_RAYS):
        ways = [rect(1, (2 * n + side) * step - pi / 2) for side in (-0.5, 0.5)]
        a, b = (
            way
            * min(
                middle.real / abs(way.real),
                abs(((top if way.imag < 0 else foot) - middle.imag) / way.imag),
            )
            for way in ways
        )
        corner = complex(max(a.real, b.real, key=abs), max(a.imag, b.imag, key=abs))
        rays += outlines.polygon(middle, middle + a, middle + corner, middle + b)
    return rays


def _heaps(width: float, count: int, y: float, rise: float, shift: float = 0) -> list[complex]:
    """Return a chain of curves over whipped cream, which is `rise` higher at the sides."""
    points, puff = list[complex](), width / count
    for n in range(-2, count + 2):
        at = complex(puff * (n + shift), y - rise * (2 * ((n + shift) % count) / count - 1) ** 2)
        points += [at - puff * (0.12 + 0.42j), at, at + puff * (0.12 - 0.42j)]
    return points[1:-1]


def wallpaper(look: Look, size: Size, scale: float, ground: str, icing: str) -> Group:
    """Draw a sunburst over whipped cream. The cream at one card's foot drips down the next."""
    (width, height), floor = size, size[1] - FLOOR * scale
    count, puffs = (max(2, round(width / scale / pitch)) for pitch in (9.4, 13))
    xs = [width * n / count for n in range(-2, count + 3)]
    tips = [scale * _DRIPS[n % count * len(_DRIPS) // count] for n in range(-2, count + 2)]
    if not look.theme.is_sweet:  # a plain wavy edge, and no drips
        tips = [4.4 * scale] * len(tips)
    if look.ink != "colour":  # as bare lines, long drips would tangle with the logo
        tips = [min(tip, 4.6 * scale) for tip in tips]
    drips, heaps = dripping(xs, 3.3 * scale, tips), _heaps(width, puffs, floor, 4 * scale)
    if look.ink != "colour":
        edges = outlines.curve(*drips) + outlines.curve(*heaps)
        return Group([look.outlined(edges, None, 0.4)], shared=True)
    red, _, blue = bytes.fromhex(ground[1:])
    # White would turn a warm colour chalky.
    light = mix(look.colour("lemon"), WHITE, 0.25) if red > blue + 80 else WHITE
    middle = complex(width / 2, floor - 20 * scale)
    rays = Shape(_rays(middle, 3 * scale, floor - 2 * scale), mix(ground, light, 0.22))
    nodes: list[Node] = [rays, put(rays, -width, 0), put(rays, width, 0)]
    nodes += (
        Shape(outlines.scallop(middle.real, middle.imag, radius * scale, 16), mix(ground, light, n))
        for radius, n in ((28, 0.45), (22.5, 0.75))
    )
    cream, top = look.colour(icing), closed(drips, -_BLEED)
    behind = _heaps(width, puffs, floor - 2 * scale, 8 * scale, 0.5)
    nodes += [
        put(
            Shape(closed(drips, 2.3 * scale), mix(ground, look.dark, 0.2)), 0.3 * scale, 0.8 * scale
        ),
        Shape(top, cream),
        Shape(closed(behind, floor + scale), look.colour(f"{icing}_shade")),
        Shape(closed(heaps, height), cream),
        put(Shape(closed(drips, -1), cream), 0, height),
    ]
    for n, (share, depth) in enumerate(_STREWN if look.theme.is_sweet else ()):
        at, arm = complex(share * width, floor + depth * scale), rect(0.8 * scale, 2.1 * n + 0.6)
        colour = look.colour(_SPRINKLES[n % len(_SPRINKLES)])
        nodes.append(Shape(outlines.polyline(at - arm, at + arm), None, colour, 0.95 * scale))
    return Group(nodes, shared=True)


def loops(size: Size, scale: float, ground: str) -> Group:
    """Draw rows of curls like piped icing, a little paler than the ground."""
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
