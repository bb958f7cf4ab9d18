"""The pictures of the rules, drawn with the deck's own cards. Each is centred on the origin."""

from cmath import pi, rect

from cardgen.draw import outlines
from cardgen.draw.look import mix
from cardgen.draw.scene import WHITE, Group, Node, Shape, decor, put
from cardgen.games.cupcake import cards
from cardgen.games.cupcake.wording import Wording
from cardgen.pieces.parts import arrow

TABLE = (72.0, 52.0)
_ROW, _STACK, _OFFER = (57.0, 23.0), (57.0, 29.0), (78.0, 41.0)
_CARD = outlines.box(-7, -9.5, 14, 19, 1.6)


class Sketches:
    def __init__(self, say: Wording) -> None:
        self.say, self.look = say, say.look
        pictures = self.look.theme.pictures
        # Look-alikes follow each other, and an example should not use both.
        self.pictures = pictures[::2] + pictures[1::2]

    def card(self, design: int, x: float, y: float, scale: float = 1, turn: float = 0) -> Group:
        art, _ = cards.design(self.pictures[design % len(self.pictures)], 0, 0, 12.4, self.look)
        return put(decor([self.look.outlined(_CARD, "white", 0.35), art]), x, y, scale, turn)

    def pile(self, x: float, y: float, scale: float = 1) -> Group:
        look = self.look
        colour = "backs" if "backs" in look.theme.colours else cards.BACK
        under = [put(look.outlined(_CARD, "white", 0.35), n * 0.6, n * 0.7) for n in (3, 2, 1)]
        rosette = look.outlined(outlines.scallop(0, 0, 5.8, 12), "pink", 0.3)
        top: list[Node] = [
            look.outlined(_CARD, colour, 0.35),
            rosette,
            look.art(look.theme.back, 0, 0, 8),
        ]
        if self.say.plan.edition == "pocket":  # its backs are blank
            top = [look.outlined(_CARD, "white", 0.35)]
        return put(decor([*under, *top]), x, y, scale)

    def plate(self, number: int, x: float, y: float, across: float, *stack: int) -> Group:
        """With these designs on it, the last on top."""
        scale, art = across / 29, self.look.art(f"plates/{number}", x, y, 0.96 * across)
        depths = zip(stack, range(len(stack) - 1, -1, -1), strict=True)
        held = (self.card(design, x - n * scale, y, scale, -13 * n) for design, n in depths)
        cloth = mix(WHITE, cards.frame_colour(self.look), 0.5)
        mat = outlines.box(x - across / 2, y - across / 2, across, across)
        return Group([self.look.outlined(mat, cloth, 0.3), art, *held])

    def table(self) -> Group:
        """As the game starts, with arrows for the way that turns go."""
        look, count = self.look, min(len(self.pictures), 12)  # more would be too small to see
        nodes: list[Node] = [look.outlined(outlines.box(-35.5, -25.5, 71, 51, 4), "biscuit")]
        seats = (-26.5 + 17j, 26.5 - 17j, -26.5 - 17j, 26.5 + 17j)
        for number, at in enumerate(seats[: self.say.plan.players], 1):
            nodes.append(self.plate(number, at.real, at.imag, 12.6))
        for start, end in ((-9 - 20j, 9 - 20j), (9 + 20j, -9 + 20j)):
            nodes.append(arrow(start, end, 2.2, look))
        nodes += [arrow(-28 + 6j, -28 - 6j, 2.2, look), self.pile(27.5, -0.7, 0.62)]
        rows = 1 + (count > 4)
        columns = -(-count // rows)
        scale = min(0.66, 41 / columns / 15)
        for n in range(count):
            row, column = divmod(n, columns)
            x = (column - (min(columns, count - row * columns) - 1) / 2) * 15 * scale
            y = (row - (rows - 1) / 2) * 20 * scale
            nodes.append(self.card(n, x, y, scale))
        return Group(nodes)

    def steps(self) -> list[tuple[Group, tuple[float, float]]]:
        """The four things that can happen to a drawn card, and each picture's size."""
        look = self.look
        plus = look.pen(6, "display", "centre").line("+", -14.6, 2)
        from_table: list[Node] = [self._wood(-12.5, 13.5), self.card(0, -22.5, 0, 0.78, -6), plus]
        from_table += [self.card(0, -5.7, 0, 0.78), arrow(1.8, 7.2, 2.2, look)]
        from_table.append(self.plate(1, 18, 0, 21, 0, 0))
        own: list[Node] = [self.card(1, -20, 0, 1, -6), arrow(-10.5, -2, 2.6, look)]
        own.append(self.plate(1, 13.5, 0, 27, 2, 0, 1))
        nowhere: list[Node] = [
            self.card(3, -20, 0, 1, -6),
            self._wood(-2, 30),
            arrow(-11, 7, 2.6, look),
        ]
        nowhere += [put(Shape(_CARD, None, look.dark, 0.35, (1, 1.1)), 6, 0, 0.88)]
        nowhere.append(self.card(4, 20, 0, 0.88, 4))
        pictures = (from_table, _ROW), (own, _STACK), (self._offer(), _OFFER), (nowhere, _ROW)
        return [(Group(nodes), size) for nodes, size in pictures]

    def _wood(self, x: float, width: float) -> Shape:
        return self.look.outlined(outlines.box(x, -11, width, 22, 2.5), "biscuit", 0.3)

    def _offer(self) -> list[Node]:
        look = self.look
        return [
            look.art("kitchen/offering", -24.5, 5, 30),
            look.art("kitchen/thanking", 24.5, 5, 30),
            self.plate(2, 3, 11.5, 16.5, 0, 2),
            self.card(2, -10, 2.6, 0.68, 8),
            arrow(-3.8 - 1.6j, -3.8 - 1.6j + rect(6.4, pi / 5), 1.7, look),
            self._bubble(str(self.say.blanks["ask"]), -19.5, -20),
            self._bubble(self.say("thanks"), 19.5, 20),
        ]

    def _bubble(self, text: str, x: float, mouth: float) -> Group:
        look, side = self.look, 1 if mouth < 0 else -1
        body = outlines.box(x - 17.5, -20.5, 35, 10, 4)
        tail = outlines.polygon(x + 4 * side - 11j, mouth + 4 * side - 6j, x + 9 * side - 11j)
        edges = [look.outlined(shape, None, 0.8) for shape in (body, tail)]
        pen = look.pen(3.4, "display", "centre")
        words = pen.fitted(text, x, -15.7, min(31, 0.66 * pen.width(text)), 9)
        return Group([*edges, Shape(body, WHITE), Shape(tail, WHITE), words])
