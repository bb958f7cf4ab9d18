"""The worked example on each sheet. It uses plain shapes, so it gives no answer away."""

from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape
from cardgen.pieces.parts import arrow

SIZE = (64.0, 28.0)
TYPE = 6.4  # 18 pt, so that large print needs no drawing of its own
HIGH, LOW = 7.5, 20.5
_FILLS = {"star": "lemon", "heart": "pink", "moon": "sky", "diamond": "mint"}
_WRITTEN = {
    "pairs": ("1+1", "2+3", "5", "2"),
    "pairs_letters": ("1", "2", "A", "B"),
    "trace_words": ("star", "heart", "diamond", "moon"),
}


def _thing(name: str, x: float, y: float, radius: float, look: Look) -> Node:
    if name in _FILLS:
        return look.outlined(outlines.mark(name, x, y, radius), _FILLS[name])
    return look.pen(TYPE, align="centre").line(name, x, y + 0.35 * TYPE)


def _pencil(outline: Outline, look: Look) -> Shape:
    return Shape(outline, None, look.dark, 0.9)


def _ring(x: float, y: float, radius: float, look: Look) -> Shape:
    """A circle that overshoots, as one drawn by hand does."""
    turns = (0.5 - 0.85j, -0.5 - 1.35j, -1.45 - 0.25j, -0.85 + 0.6j, -0.3 + 1.4j, 1.15 + 1j)
    points = (*turns, 1.05 - 0.1j, 1 - 0.7j, 0.5 - 1.15j, -0.1 - 1.2j)
    return _pencil(outlines.curve(*(complex(x, y) + radius * p for p in points)), look)


def _cross(names: Sequence[str], left: float, right: float, radius: float, look: Look) -> Group:
    """Two ropes, with the one from the first name to the last pencilled in."""
    nodes: list[Node] = []
    for start, end in ((LOW, HIGH), (HIGH, LOW)):
        bend = 0.75 * (right - left)
        stops = (left, start), (left + bend, start), (right - bend, end), (right, end)
        rope = outlines.curve(*(complex(*stop) for stop in stops))
        nodes += [Shape(rope, None, look.dark, 2.9), Shape(rope, None, WHITE, 2.1)]
    nodes.append(_pencil(rope, look))
    corners = (left, HIGH), (left, LOW), (right, HIGH), (right, LOW)
    for name, (x, y) in zip(names, corners, strict=True):
        wide = max(radius, look.pen(TYPE).width(name) / 2 + 1.2) if name not in _FILLS else radius
        plate = outlines.box(x - wide, y - radius, 2 * wide, 2 * radius, radius)
        nodes += [look.outlined(plate), _thing(name, x, y, 0.64 * radius, look)]
    return Group(nodes)


def _choice(start: str, options: tuple[str, str], x: float, look: Look) -> list[Node]:
    """The second option is circled."""
    return [
        _thing(start, x, 14, 3.3, look),
        arrow(complex(x + 4.2, 14), complex(x + 9, 14), 1.4, look),
        _thing(options[0], x + 14.5, HIGH, 3.1, look),
        _thing(options[1], x + 14.5, LOW - 0.5, 3.1, look),
        _ring(x + 14.5, LOW - 0.5, 5, look),
    ]


def example(task: str, look: Look) -> Group:
    """`task` is the key of the instruction."""
    nodes: list[Node]
    if task == "trace":
        nodes = [_cross(("star", "heart", "diamond", "moon"), 7, 29, 4.8, look)]
        nodes += _choice("star", ("heart", "moon"), 41.5, look)
    elif names := _WRITTEN.get(task):
        nodes = [_cross(names, 9, 33, 4.8, look)]
        nodes += [_thing(names[0], 51.5, HIGH, 3.3, look), _thing(names[3], 51.5, 19, 3.3, look)]
        nodes.append(look.outlined(outlines.polyline(44 + 23j, 59 + 23j), None, 0.32))
    elif task.startswith("match"):
        stars = (7 + 8j, 17 + 21j, 29 + 8j)
        nodes = [_pencil(outlines.polyline(*stars), look)]
        nodes += [_thing("star", at.real, at.imag, 4.2, look) for at in stars]
        nodes += [_thing("heart", 6, 21, 3.5, look), _thing("moon", 18, 7, 3.5, look)]
        nodes += [_thing("diamond", 29, 21, 3.5, look), *_choice("star", ("2", "3"), 41.5, look)]
    else:  # two cards in a row: the shape that ends one starts the next
        nodes = [
            _cross(("star", "heart", "diamond", "moon"), 6, 22.5, 3.8, look),
            arrow(27 + 18j, 34.5 + 10j, 1.4, look),
            _cross(("moon", "diamond", "star", "heart"), 39, 55.5, 3.8, look),
            _ring(55.5, LOW, 5.4, look),
        ]
    return Group(nodes)
