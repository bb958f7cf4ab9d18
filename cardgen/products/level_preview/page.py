"""A page for a level's designer: sample cards, their measures, and their place among the levels."""

from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, put
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.page import PAGE
from cardgen.pieces.piece import Face, Piece
from cardgen.tangles import fronts, score
from cardgen.tangles.levels import dial, files

_PLOT = (30.0, 170.0, 156.0, 76.0)  # x, y, width, height


def _sample(card: Card, facts: Sequence[str], level: Level, look: Look, seed: int) -> list[Node]:
    """Draw one sample card small, with its score and measures beside it."""
    scale = min(40 / card.size[0], 58 / card.size[1])
    nodes: list[Node] = [put(fronts.small(card, level, look, seed, scale), 0, 0, scale)]
    nodes.append(look.pen(7, "display").line(f"{card.difficulty:g}", 42, 8))
    nodes += [look.pen(2.8).line(fact, 42, 12.5 + 5 * n, 20) for n, fact in enumerate(facts)]
    return nodes


def _plot(cards: Sequence[Card], look: Look) -> list[Node]:
    """Draw a bar for each built-in level, in order of score.

    The samples are dots in their own row.
    """
    left, top, width, height = _PLOT
    scores = [card.difficulty for card in cards]
    rows: list[tuple[float, Level | None]] = [(score.typical(lv), lv) for lv in files.built_in()]
    rows = sorted([*rows, (sum(scores) / len(scores), None)], key=lambda row: row[0])
    most, pitch = 10 * (int(max(rows[-1][0], *scores)) // 10 + 1), height / len(rows)
    pen, nodes = look.pen(3, align="centre"), list[Node]()
    for tick in range(0, most + 1, 10):
        x = left + width * tick / most
        rule = outlines.polyline(complex(x, top), complex(x, top + height))
        nodes += [
            Shape(rule, None, look.colour("biscuit"), 0.2),
            pen.line(str(tick), x, top + height + 4),
        ]
    for n, (usual, row) in enumerate(rows):
        y, size = top + (n + 0.5) * pitch, min(3.4, 0.8 * pitch)
        name = (row.title or look.say.level(row.name)) if row else "These cards"
        nodes.append(
            look.pen(size, "body" if row else "display", "right").line(
                name, left - 2, y + 0.35 * size, left - 3
            )
        )
        if row:
            bar = outlines.box(
                left, y - 0.3 * pitch, width * usual / most, 0.6 * pitch, 0.2 * pitch
            )
            on_dial = row in map(dial.at, dial.STEPS)
            nodes.append(look.outlined(bar, "sky" if on_dial else "lemon", 0.3))
        for each in () if row else scores:
            dot = outlines.circle(left + width * each / most, y, 0.36 * pitch)
            nodes.append(look.outlined(dot, "cherry", 0.3))
    nodes.append(pen.line("Difficulty of one question", left + width / 2, top + height + 9))
    return nodes


def preview_page(
    cards: Sequence[Card], facts: Sequence[Sequence[str]], level: Level, look: Look, seed: int
) -> Piece:
    """Draw the page of samples and scores."""
    nodes: list[Node] = [
        look.pen(10, "display").line(level.title or look.say.level(level.name), 0, 9, PAGE[0]),
        look.pen(4).line(level.about, 0, 16, PAGE[0]),
        look.pen(6, "display").line("Where they fall among the built-in levels", 0, 156),
        look.pen(3.2).fitted(score.MEANING, 0, 163, PAGE[0], 9),
        *_plot(cards, look),
    ]
    for n, (card, lines) in enumerate(zip(cards, facts, strict=False)):
        nodes.append(put(_sample(card, lines, level, look, seed), n % 3 * 64, 22 + n // 3 * 63))
    return Piece("preview", "preview", "Preview", PAGE, Face(Group(nodes)), stock="page")
