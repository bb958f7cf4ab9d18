"""A page for a level's designer: sample cards, their measures, and their place on the dial."""

from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, put
from cardgen.licorice import fronts
from cardgen.licorice.fitting import Frame, difficulty_band, spec_for
from cardgen.licorice.levels import dial
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.page import PAGE
from cardgen.pieces.piece import Face, Piece

SHOWN = 6
_PLOT = (14.0, 168.0, 174.0, 78.0)  # x, y, width, height


def _sample(card: Card, facts: Sequence[str], level: Level, look: Look, seed: int) -> list[Node]:
    scale = min(40 / card.size[0], 58 / card.size[1])
    nodes: list[Node] = [put(fronts.small(card, level, look, seed, scale), 0, 0, scale)]
    nodes.append(look.pen(7, "display").line(f"{card.difficulty:g}", 42, 8))
    nodes += [look.pen(2.8).line(fact, 42, 12.5 + 5 * n, 20) for n, fact in enumerate(facts)]
    return nodes


def _plot(cards: Sequence[Card], level: Level, look: Look) -> list[Node]:
    """Each step of the dial is a bar over its band of scores, and the samples are dots."""
    left, top, width, height = _PLOT
    rows = sorted([*map(dial.at, dial.STEPS)], key=difficulty_band)
    most = 10 * (int(max(difficulty_band(rows[-1])[1], *(c.difficulty for c in cards))) // 10 + 1)
    crossings = 10 * (max(rows[-1].crossings[1], level.crossings[1]) // 10 + 1)

    def at(score: float, count: float) -> complex:
        return complex(left + width * score / most, top + height * (1 - count / crossings))

    pen, faint = look.pen(3, align="centre"), look.colour("biscuit")
    nodes: list[Node] = []
    for score in range(0, most + 1, 10):
        nodes.append(Shape(outlines.polyline(at(score, 0), at(score, crossings)), None, faint, 0.2))
        nodes.append(pen.line(str(score), at(score, 0).real, top + height + 4.5))
    for count in range(0, crossings + 1, 10):
        nodes.append(Shape(outlines.polyline(at(0, count), at(most, count)), None, faint, 0.2))
        nodes.append(pen.line(str(count), left - 4, at(0, count).imag + 1))
    for row in rows:
        (low, high), (fewest, most_crossed) = difficulty_band(row), spec_for(row, Frame()).crossings
        a, b = at(low, most_crossed + 0.5), at(high, fewest - 0.5)
        named = row in dial.built_in().values()
        box = outlines.box(a.real, a.imag, (b - a).real, (b - a).imag, 1)
        nodes.append(look.outlined(box, "sky" if named else None, 0.35 if named else 0.15))
        name = look.say.level(row.name) if named else row.name.removeprefix("level")
        nodes.append(look.pen(3.4, "display", "right").line(name, a.real + 2, a.imag - 1.2))
    for card in cards:
        dot = at(card.difficulty, len(card.crossings))
        nodes.append(look.outlined(outlines.circle(dot.real, dot.imag, 1.1), "cherry", 0.3))
    caption = "Difficulty score: a point for each crossing and for each centimetre of line"
    nodes.append(pen.line(caption, left + width / 2, top + height + 10))
    nodes.append(put(pen.line("Crossings", 0, 0), left - 9, top + height / 2, turn=-90))
    return nodes


def preview_page(
    cards: Sequence[Card], facts: Sequence[Sequence[str]], level: Level, look: Look, seed: int
) -> Piece:
    nodes: list[Node] = [
        look.pen(10, "display").line(look.say.level(level.name), 0, 9, PAGE[0]),
        look.pen(4).line(level.about, 0, 16, PAGE[0]),
        look.pen(6, "display").line("Where they fall on the dial", 0, 156),
        look.pen(3.4).line("Boxes are the built-in levels, and dots are these cards.", 0, 162),
        *_plot(cards, level, look),
    ]
    for n, (card, lines) in enumerate(zip(cards[:SHOWN], facts, strict=False)):
        nodes.append(put(_sample(card, lines, level, look, seed), n % 3 * 64, 22 + n // 3 * 63))
    return Piece("preview", "preview", "Preview", PAGE, Face(Group(nodes)), stock="page")
