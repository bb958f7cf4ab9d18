"""The parts of the worked examples, which are drawn with each sheet's own pictures."""

import re
from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape
from cardgen.pieces.parts import arrow
from cardgen.worksheets import word_or_picture
from cardgen.worksheets.area import around

SIZE = (64.0, 26.0)
TYPE = 6.4  # 18 pt, so that large print needs no drawing of its own
HIGH, MIDDLE, LOW = 6.5, 13.0, 19.5
END = complex(57, MIDDLE)
# No user's word or picture has a name with a line break in it.
_SHAPES = {
    f"shape\n{mark}": (mark, colour)
    for mark, colour in zip(
        ("star", "heart", "diamond", "flower"), ("lemon", "cherry", "sky", "grape"), strict=True
    )
}
SHAPES = tuple(_SHAPES)
_LETTERS = "WXYZLMNOPQRSTUVGHJABCDEFIK1234"


def stand_ins(look: Look) -> Sequence[str]:
    """Return four things for an example to show. None is on the sheet, so it answers nothing."""
    if all(word_or_picture.is_drawn(name, look) for name in look.pictures):
        return SHAPES
    taken = {word_or_picture.words_of(name, look).upper() for name in look.pictures}
    return [letter for letter in _LETTERS if letter not in taken][:4]


def thing(look: Look, name: str, x: float, y: float, side: float = 9) -> Node:
    """Draw a stand-in shape, a picture or a word, centred on (x, y)."""
    if name in SHAPES:
        mark, colour = _SHAPES[name]
        return look.outlined(outlines.mark(mark, x, y, 0.42 * side), colour, 0.55)
    wide = side if word_or_picture.is_drawn(name, look) else 20
    return word_or_picture.in_box(look, name, around(x, y, wide, side), TYPE)


def pencil(look: Look, outline: Outline) -> Shape:
    """Draw a line as a pupil's pencil would."""
    return Shape(outline, None, look.dark, 0.8)


def ring(look: Look, x: float, y: float, radius: float) -> Shape:
    """Draw a circle that overshoots, as one drawn by hand does."""
    turns = (0.5 - 0.85j, -0.5 - 1.35j, -1.45 - 0.25j, -0.85 + 0.6j, -0.3 + 1.4j, 1.15 + 1j)
    points = (*turns, 1.05 - 0.1j, 1 - 0.7j, 0.5 - 1.15j, -0.1 - 1.2j)
    return pencil(look, outlines.curve(*(complex(x, y) + radius * p for p in points)))


def cross(
    look: Look, names: Sequence[str], left: float, right: float, radius: float = 5.6
) -> Group:
    """Draw two ropes, with the one from the first name to the last pencilled in."""
    nodes: list[Node] = []
    for start, end in ((LOW, HIGH), (HIGH, LOW)):
        bend = 0.75 * (right - left)
        stops = (left, start), (left + bend, start), (right - bend, end), (right, end)
        rope = outlines.curve(*(complex(*stop) for stop in stops))
        nodes += [Shape(rope, None, look.dark, 2.9), Shape(rope, None, WHITE, 2.1)]
    nodes.append(pencil(look, rope))
    corners = (left, HIGH), (left, LOW), (right, HIGH), (right, LOW)
    for name, (x, y) in zip(names, corners, strict=True):
        words = (
            ""
            if name in SHAPES or word_or_picture.is_drawn(name, look)
            else word_or_picture.words_of(name, look)
        )
        wide = max(radius, min(11, look.pen(TYPE, "reader").width(words) / 2 + 1.2))
        plate = outlines.box(x - wide, y - radius, 2 * wide, 2 * radius, radius)
        nodes += [look.outlined(plate), *([thing(look, name, x, y, 1.7 * radius)] if name else [])]
    return Group(nodes)


def choice(look: Look, start: str, options: tuple[str, str], x: float) -> list[Node]:
    """Draw a question and two options, of which the second is circled."""
    return [
        thing(look, start, x, MIDDLE),
        arrow(complex(x + 5, MIDDLE), complex(x + 9.5, MIDDLE), 1.4, look),
        thing(look, options[0], x + 15.5, HIGH),
        thing(look, options[1], x + 15.5, LOW),
        ring(look, x + 15.5, LOW, 5.9),
    ]


def row(look: Look, start: str, options: tuple[str, str], x: float) -> list[Node]:
    """Draw a question as a sheet has it: in a row with its options. The second is circled."""
    return [
        look.outlined(outlines.circle(x, MIDDLE, 5.2)),
        thing(look, start, x, MIDDLE, 8.5),
        arrow(complex(x + 6.2, MIDDLE), complex(x + 10.5, MIDDLE), 1.4, look),
        thing(look, options[0], x + 15.5, MIDDLE),
        thing(look, options[1], x + 27.5, MIDDLE),
        ring(look, x + 27.5, MIDDLE, 5.9),
    ]


def written(look: Look, question: str, answer: str, x: float) -> list[Node]:
    """Draw a question, and its answer written on a line below it."""
    rule = outlines.polyline(complex(x - 7, 23.5), complex(x + 7, 23.5))
    asked, given = thing(look, question, x, HIGH), thing(look, answer, x, 19)
    return [asked, given, look.outlined(rule, None, 0.32)]


def crossed_out(look: Look, at: complex, reach: float, width: float = 0.5) -> Shape:
    """Draw a pencilled cross."""
    down, up = (outlines.polyline(at - reach * way, at + reach * way) for way in (1 + 1j, 1 - 1j))
    return Shape(down + up, None, look.dark, width)


def struck_out(look: Look, at: complex, reach: float) -> Shape:
    """Draw a pencilled cross without its middle, so that what is crossed out can be read."""
    ways = (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)
    arms = (outlines.polyline(at + 0.42 * reach * way, at + reach * way) for way in ways)
    return pencil(look, sum(arms, Outline("", ())))


def answered(look: Look, question: str, answer: str, end: str, y: float = MIDDLE) -> list[Node]:
    """Draw a question, its answer in a ring, and its line to a disc at `END`."""
    start, last = complex(28, y), complex(END.real, y)
    rope = outlines.curve(start, start + 17 - 15j, last - 17 + 15j, last)
    is_drawn = word_or_picture.is_drawn(question, look)
    is_sum = re.fullmatch(r"\d+\+\d+|\d+ \W \d+", question)
    asked = f"{question.replace(' ', '')} =" if is_sum else question
    return [
        Shape(rope, None, look.dark, 2.9),
        Shape(rope, None, WHITE, 2.1),
        word_or_picture.in_box(look, asked, around(10, y, 21, 21 if is_drawn else 9), TYPE),
        word_or_picture.on_disc(look, answer, start.real, y, 6.6),
        word_or_picture.on_disc(look, end, last.real, y, 6.6),
    ]
