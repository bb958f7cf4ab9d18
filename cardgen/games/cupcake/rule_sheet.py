"""The cupcake game's rule sheet, with a picture for each thing that can happen in a turn."""

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, decor, put
from cardgen.games.cupcake import cards as cupcake
from cardgen.model.record import Plan
from cardgen.pieces.page import BANNER, GUTTER, HALF, PAGE, Column, banner, largest_fitting, panel
from cardgen.pieces.parts import arrow
from cardgen.pieces.piece import Face, Piece

_SCENE = 28.0  # the height of each turn's picture


def _card(design: int, x: float, look: Look, turn: float = 0) -> Group:
    pictures = look.theme.pictures
    art, _ = cupcake.design(pictures[design % len(pictures)], 0, 0, 11, look)
    return put(
        [look.outlined(outlines.box(-6.5, -9, 13, 18, 1.5), "white", 0.35), art], x, 0, turn=turn
    )


def _scenes(look: Look) -> list[list[Node]]:
    """The drawn card on the left, and where it ends up on the right."""

    def goes(design: int) -> list[Node]:
        return [_card(design, 8, look, -6), arrow(33, 42, 2.6, look)]

    def plate(number: int) -> Node:
        return look.art(f"plates/{number}", 58, 0, _SCENE - 2.5)

    pair = [decor(_card(0, 55.5, look, -8)), _card(0, 60.5, look, 6)]
    ask = look.pen(3, align="centre").fitted(look.say("cupcake.ask"), 29.5, -6.5, 23, 8)
    bubble = look.outlined(outlines.box(16.5, -11.5, 26, 10, 3), "lemon", 0.35)
    return [
        [*goes(0), _card(0, 23, look), plate(1), *pair],
        [_card(1, 8, look, -6), arrow(19, 42, 2.6, look), plate(1), _card(1, 58, look)],
        [
            _card(2, 8, look, -6),
            bubble,
            ask,
            arrow(19 + 4j, 42 + 4j, 2.6, look),
            plate(2),
            _card(2, 58, look),
        ],
        [
            _card(3, 8, look, -6),
            arrow(19, 33, 2.6, look),
            _card(4, 63.5, look, 4),
            _card(3, 47, look),
        ],
    ]


def rule_sheet(plan: Plan, look: Look) -> Piece:
    say, pictures = look.say, look.theme.pictures
    designs, copies = len(pictures), plan.cards
    counts = {
        "cards": designs * copies,
        "designs": designs,
        "copies": copies,
        "pile": designs * (copies - 1),
        "players": plan.players,
    }
    subtitle = say("cupcake.subtitle", **counts)
    head = banner(look.theme.title, subtitle, pictures[0], pictures[1], look, "blush")
    scenes = _scenes(look)

    def draw(size: float) -> tuple[list[Node], float]:
        left = Column(look, size, 0, BANNER + 4)
        left.heading(say("cupcake.ready"), "icons/scissors")
        for key in ("contents", "set_up"):
            left.paragraph(say(f"cupcake.{key}", **counts))
        quick = Column(look, size, HALF + GUTTER + 4, BANNER + 5, HALF - 8)
        quick.heading(say("cupcake.quick"))
        for key in ("quick_draw", "quick_match", "quick_win"):
            quick.bullet(say(f"cupcake.{key}"))
        nodes: list[Node] = [
            head,
            panel(HALF + GUTTER, BANNER + 4, HALF, quick.y - BANNER - 2, "cream", look),
        ]
        turn = Column(look, size, 0, max(left.y, quick.y) + 2, PAGE[0])
        turn.heading(say("cupcake.turn"), "icons/hand")
        turn.x, turn.width = 78, PAGE[0] - 78
        for number, scene in enumerate(scenes, 1):
            top = turn.y
            nodes.append(put(scene, 0, top + _SCENE / 2))
            text = say(f"cupcake.turn_{number}")
            turn.y += max(0, _SCENE - look.pen(size).height(text, turn.width - 2 * size)) / 2
            turn.step(number, text)
            turn.y = max(turn.y, top + _SCENE + 0.5)
        win, fair = (Column(look, size, x, turn.y + 1) for x in (0, HALF + GUTTER))
        win.heading(say("cupcake.winning"), "icons/trophy")
        win.paragraph(say("cupcake.win"))
        # The house rule evens the seats only when there are enough cupcakes to pass round.
        if copies >= 4 and designs >= 8:
            fair.heading(say("cupcake.fair"))
            fair.paragraph(say("cupcake.fair_rule"))
        columns = (left, quick, turn, win, fair)
        return nodes + [node for column in columns for node in column.nodes], max(win.y, fair.y)

    return Piece(
        "rules", "rules", say("print.rules"), PAGE, Face(largest_fitting(draw)), stock="page"
    )
