"""A name on a sash, in letters like the logo's: a level's on its backs, a monster's on its card."""

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import lightness, mix
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape

_RISE, _TAIL = 4.4, 5.0  # half of its height, and how far each tail shows


def badge(
    name: str, colour: str, width: float, look: Look, marks: int = 0, mark: str = "star"
) -> Group:
    """Draw a name on a sash, centred on the origin and at most that wide, with marks before it."""
    pitch = min(6.4, 16 / max(marks, 1))
    room = width - 2 * _TAIL - 6 - marks * pitch
    pen = look.pen(6.4, "display").shrunk(name, room, 8.4)
    if look.ink == "colour" and pen.size > 4:  # an outline would clog smaller letters
        pen = look.pen(pen.size, "display", fill="white").shrunk(name, room, 8.4)
    left = -(marks * pitch + max(map(pen.width, pen.wrap(name, room)))) / 2
    fill = look.colour(colour)
    if not pen.outline and lightness(fill) < 0.6:
        fill = mix(fill, WHITE, 0.6)
    nodes = _sash(max(11, 3.2 - left), fill, look)
    nodes.append(pen.fitted(name, left + marks * pitch, -0.15, room, 8.4))
    for n in range(marks):
        shape = outlines.mark(mark, left + (n + 0.4) * pitch, 0, 0.43 * pitch)
        nodes.append(look.outlined(shape, "chocolate" if look.ink == "black" else "lemon", 0.45))
    return Group(nodes)


def _sash(half: float, fill: str, look: Look) -> list[Node]:
    """Draw a band that swells in the middle, with forked tails behind it."""
    tail = (-1 - 2.2j, _TAIL - 3j, _TAIL - 2.2 + 1.1j, _TAIL + 4.6j, -1 + 5.2j)
    right = [half + point for point in tail]
    tails = outlines.polygon(*right) + outlines.polygon(*(-point.conjugate() for point in right))
    end, swell = complex(half, 0.5 - _RISE), complex(0.4 * half, -0.5 - _RISE)
    top = [-end.conjugate(), -swell.conjugate(), swell, end]
    side = [end + 1.1 + 0.3j, (end + 1.1 + 0.3j).conjugate()]
    halfway = [*top, *side]
    band = outlines.curve(*halfway, *(-point for point in halfway), top[0]) + Outline("Z", ())
    if look.ink != "colour":
        return [Shape(part, fill, look.dark, 0.45) for part in (tails, band)]
    glint = outlines.polyline(complex(0.8 - half, -0.6), complex(1 - half, -2.6))
    return [
        Shape(tails, mix(fill, look.dark, 0.22), look.dark, 0.5),
        Shape(band, fill, look.dark, 0.5),
        Shape(glint, None, mix(fill, WHITE, 0.65), 0.6),
    ]
