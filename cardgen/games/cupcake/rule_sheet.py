"""The cupcake game's rule sheet, with a picture for each thing that can happen in a turn."""

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, put
from cardgen.games.cupcake.sketches import TABLE, Sketches
from cardgen.games.cupcake.wording import Wording
from cardgen.model.record import Plan
from cardgen.pieces.page import PAGE, Column, banner, largest_fitting, panel, tint
from cardgen.pieces.parts import arrow
from cardgen.pieces.piece import Face, Piece, Size

_GROUNDS = ("lemon", "mint", "blush", "sky")
_PAD, _GAP = 3.0, 3.0


def title(say: Wording, draw: Sketches, height: float) -> Group:
    look, (left, right) = say.look, draw.pictures[:2]
    ground = "backs" if "backs" in look.theme.colours else "blush"
    return banner(look.theme.title, say("subtitle"), left, right, look, ground, height)


def turn(say: Wording, column: Column) -> None:
    """What comes before the four steps."""
    column.heading(say("turn"), "icons/eye")
    alike = f" {say('look_closely')}" if say.plan.level in ("difficult", "expert") else ""
    column.paragraph(say("turn_order") + alike)
    column.y += 0.8


def step(
    say: Wording, number: int, picture: tuple[Group, Size], size: float, width: float, scale: float
) -> tuple[list[Node], float]:
    """A panel's contents from its top-left, and their height. Text goes beside, if it can."""
    look, (art, (across, down)) = say.look, picture
    across, down, top = across * scale, down * scale, 2.2 * size + 1.5
    badge = outlines.circle(_PAD + size * 0.8, top / 2 + 0.6, size * 0.85)
    name, base = look.pen(1.3 * size, "display"), top / 2 + 0.6 + 0.45 * size
    nodes: list[Node] = [
        look.outlined(badge, "white", 0.4),
        look.pen(1.3 * size, "display", "centre").line(str(number), _PAD + size * 0.8, base),
        name.line(say(f"step_{number}"), _PAD + 2.1 * size, base, width - 2 * _PAD - 2.1 * size),
    ]
    text, pen = say(f"turn_{number}"), look.pen(size)
    if number == 3 and say.plan.edition == "pocket":
        text += f" {say('pocket_again')}"
    room = width - across - 3 * _PAD
    if room < 20:
        words = pen.paragraph(text, _PAD, top + down + 3, width - 2 * _PAD)
        nodes += [put(art, width / 2, top + 1 + down / 2, scale), words]
        return nodes, top + down + pen.height(text, width - 2 * _PAD) + 5
    height = max(down, pen.height(text, room))
    words = pen.paragraph(
        text, across + 2 * _PAD, top + (height - pen.height(text, room)) / 2, room
    )
    return [*nodes, put(art, _PAD + across / 2, top + height / 2, scale), words], top + height + 2


def step_row(
    say: Wording,
    draw: Sketches,
    places: dict[int, tuple[float, float]],
    size: float,
    column: Column,
) -> None:
    """Panels side by side, of one height. `places` has each step's width and picture's scale."""
    pictures, x = draw.steps(), column.x
    drawn = {n: step(say, n, pictures[n - 1], size, *place) for n, place in places.items()}
    height = max(height for _, height in drawn.values())
    for number, (nodes, _) in drawn.items():
        width = places[number][0]
        ground = tint(0, 0, width, height, _GROUNDS[number - 1], say.look)
        column.nodes.append(put([ground, *nodes], x, column.y))
        x += width + _GAP
    column.y += height + _GAP


def ending(say: Wording, rule: str, column: Column) -> None:
    """Who wins, in a panel with the cup."""
    look, (x, top) = say.look, (column.x, column.y)
    words = Column(look, column.size, x + 17, top + 1.4, column.width - 17 - _PAD)
    words.subheading(say("winning"))
    words.paragraph(say(rule))
    height = max(14, words.y - top + 0.6)
    cup = look.art("icons/trophy", x + 9, top + height / 2, 11)
    column.nodes += [panel(x, top, column.width, height, "cream", look), cup, *words.nodes]
    column.y += height + 1.5


def notes(say: Wording, shown: list[tuple[str, str]], column: Column) -> None:
    """Short sections side by side, each as wide as its text is long."""
    lengths, x, bottom = [len(say(rule)) + 40 for _, rule in shown], column.x, column.y
    for (name, rule), length in zip(shown, lengths, strict=True):
        width = (column.width - 5 * (len(shown) - 1)) * length / sum(lengths)
        note = Column(say.look, column.size, x, column.y, width)
        note.subheading(say(name))
        note.paragraph(say(rule))
        column.nodes += note.nodes
        x, bottom = x + width + 5, max(bottom, note.y)
    column.y = bottom


def _quick_start(say: Wording) -> list[Node]:
    """The whole game in one line, about y = 0."""
    look, label = say.look, say.look.pen(4.4, "display")
    phrases = [say(key) for key in ("quick_draw", "quick_match", "quick_win")]
    x = label.width(say("quick")) + 4
    room = PAGE[0] - x - 5
    pen = look.pen(min(3.8, (room - 30) / sum(map(look.pen(1).width, phrases))))
    gap = (room - sum(map(pen.width, phrases))) / len(phrases)
    nodes: list[Node] = [look.outlined(outlines.box(0.25, -4, PAGE[0] - 0.5, 8, 4), "cream")]
    nodes.append(label.line(say("quick"), 4, 1.5))
    for phrase in phrases:
        nodes.append(arrow(x + gap / 2 - 2.2, x + gap / 2 + 2.2, 1.5, look))
        nodes.append(pen.line(phrase, x + gap, 0.35 * pen.size))
        x += gap + pen.width(phrase)
    return nodes


def rule_sheet(plan: Plan, look: Look) -> Piece:
    say = Wording(plan, look)
    draw = Sketches(say)
    head, table = title(say, draw, 27), draw.table()
    variants = [("team", "team_rule")] if say.has_team_game else []
    if say.has_house_rule:
        variants.append(("fair", "fair_rule"))

    def page(size: float) -> tuple[list[Node], float]:
        nodes: list[Node] = [head, put(_quick_start(say), 0, 33)]
        ready = Column(look, size, 0, 41, 106)
        ready.heading(say("ready"), "icons/hand")
        ready.paragraph(f"{say('contents')} {say('cutting')}")
        ready.y += 1.5
        for number, key in enumerate(("take_plate", "set_up", "who_starts"), 1):
            ready.step(number, say(key))
            ready.y += 1
        bottom = max(ready.y, 41 + TABLE[1])
        nodes.append(put(table, PAGE[0] - TABLE[0] / 2, (41 + bottom) / 2))
        rest = Column(look, size, 0, bottom + 2.5, PAGE[0])
        turn(say, rest)
        half = (PAGE[0] - _GAP) / 2
        step_row(say, draw, {1: (half, 0.98), 2: (half, 0.86)}, size, rest)
        step_row(say, draw, {3: (127, 0.98), 4: (PAGE[0] - 127 - _GAP, 0.96)}, size, rest)
        ending(say, "win", rest)
        if variants:
            top, more = rest.y + 1.5, Column(look, size, 4, rest.y + 3.5, PAGE[0] - 8)
            notes(say, variants, more)
            rest.nodes += [tint(0, top, PAGE[0], more.y + 1 - top, "grape", look), *more.nodes]
            rest.y = more.y + 1
        return [*nodes, *ready.nodes, *rest.nodes], rest.y

    face = Face(largest_fitting(page, 3.8))
    return Piece("rules", "rules", look.say("print.rules"), PAGE, face, stock="page")
