"""The pictures of the rules, drawn with the deck's own cards. Each is centred on the origin."""

from cmath import pi, rect

from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node, Shape, decor, put
from cardgen.pieces.leaflet import Illustration
from cardgen.pieces.ornaments import bubble, mat
from cardgen.pieces.parts import arrow, roll_again
from cardgen.products.cupcake import cards
from cardgen.products.cupcake.wording import Wording, forms_of

_CARD = outlines.box(-7, -9.5, 14, 19, 1.6)


class Sketches:
    """Draws the cupcake game's pieces in miniature, for its rules."""

    def __init__(self, say: Wording) -> None:
        self.say, self.look = say, say.look
        pictures = self.look.theme.pictures
        # Look-alikes follow each other, and an example should not use both.
        self.pictures = pictures[::2] + pictures[1::2]

    def card(
        self, design: int, x: float, y: float, scale: float = 1, turn: float = 0, asks: bool = False
    ) -> Group:
        """Draw a small card face up. One that `asks` shows a question, if the design has one."""
        forms = forms_of(self.pictures[design % len(self.pictures)], self.look.theme)
        art, _ = cards.design(forms[asks % len(forms)], 0, 0, 12.4, self.look)
        return put(decor([self.look.outlined(_CARD, "white", 0.35), art]), x, y, scale, turn)

    def pile(self, x: float, y: float, scale: float = 1) -> Group:
        """Draw the face-down pile."""
        look = self.look
        colour = "backs" if "backs" in look.theme.colours else cards.BACK
        under = [put(look.outlined(_CARD, "white", 0.35), n * 0.6, n * 0.7) for n in (3, 2, 1)]
        top: list[Node] = [
            look.outlined(_CARD, colour, 0.35),
            Group([Shape(outlines.box(-8, 4, 16, 7), look.colour("blush"))], clip=_CARD),
            look.outlined(_CARD, None, 0.35),
            look.art(look.theme.back, 0, 0.4, 12),
        ]
        if self.say.plan.edition == "pocket":  # its backs are blank
            top = [look.outlined(_CARD, "white", 0.35)]
        return put(decor([*under, *top]), x, y, scale)

    def plate(self, number: int, x: float, y: float, across: float, *stack: int) -> Group:
        """Draw a plate on its cloth, with a stack of these designs, the last on top."""
        look, scale = self.look, across / 29
        square = outlines.box(x - across / 2, y - across / 2, across, across)
        cloth = Shape(square, cards.frame_colour(look), look.dark, 0.35)
        art = look.art(f"plates/{number}", x, y, 0.95 * across)
        depths = zip(stack, range(len(stack) - 1, -1, -1), strict=True)
        held = (self.card(design, x - n * scale, y, scale, -13 * n) for design, n in depths)
        return Group([cloth, art, *held])

    def _holding(self, child: str, design: int, side: int) -> Group:
        """Draw a child who holds a card, in a round frame."""
        look, frame = self.look, outlines.circle(-0.5 * side, 0, 18)
        portrait = Group([look.art(f"kitchen/{child}", -0.5 * side, 2.5, 35)], clip=frame)
        ground, rim = Shape(frame, look.ground("sky")), look.outlined(frame, None, 0.6)
        return Group([ground, portrait, rim, self.card(design, 12.5 * side, 13, 0.8, 9 * side)])

    def children(self) -> tuple[Group, Group]:
        """Draw the two children for the head of the leaflet."""
        return self._holding("offering", 0, 1), self._holding("thanking", 1, -1)

    def contents(self) -> list[Illustration]:
        """Draw the game's contents: the cards, the plates and the recipe."""
        look = self.look
        fan = [self.pile(-19, 0), *(self.card(n + 2, 13 * n - 3, 0, 1, 8 * n - 4) for n in (0, 1))]
        plates = [self.plate(n, 24 * n - 60, 0, 22, n + 3) for n in (2, 3)]
        sheet = look.outlined(outlines.box(-9, -11, 18, 22, 1), "cream", 0.35)
        lines = [outlines.polyline(-6 + y * 1j, 6 + y * 1j) for y in (3, 5.5, 8)]
        page: list[Node] = [sheet, look.art("kitchen/bowl", 0, -4.5, 11)]
        page += [look.outlined(line, None, 0.35) for line in lines]
        recipe = [put(page, -7, 0, 1, -5), look.art("kitchen/whisk", 12, 0, 18)]
        shown = put(fan, 4, 0), Group(plates), Group(recipe)
        return [Illustration(art, 54, 24) for art in shown]

    def table(self) -> Illustration:
        """Draw the table as the game starts, with arrows for the way that turns go."""
        look, count = self.look, min(len(self.pictures), 12)  # more would be too small to see
        nodes: list[Node] = [mat(-52, -32, 104, 64, look)]
        seats = (-40.7 + 20j, 40.7 - 20j, -40.7 - 20j, 40.7 + 20j)
        for number, at in enumerate(seats[: self.say.plan.players], 1):
            nodes.append(self.plate(number, at.real, at.imag, 18))
        for start, end in ((-12 - 24j, 12 - 24j), (12 + 24j, -12 + 24j), (-41 + 8j, -41 - 8j)):
            nodes.append(arrow(start, end, 2.6, look))
        nodes.append(self.pile(39.5, -0.8, 0.85))
        rows = 1 + (count > 4)
        columns = -(-count // rows)
        scale = min(0.9, 62 / columns / 15)
        for n in range(count):
            row, column = divmod(n, columns)
            x = (column - (min(columns, count - row * columns) - 1) / 2) * 15 * scale
            y = (row - (rows - 1) / 2) * 20 * scale
            nodes.append(self.card(n, x, y, scale))
        return Illustration(Group(nodes), 104, 64)

    def in_short(self) -> list[Illustration]:
        """Draw the game in four pictures: taking a card, finding its twin, giving, and winning."""
        look = self.look
        drawn = [self.pile(-16, -1), arrow(-5.5, 3.5, 2.6, look), self.card(0, 14, 0, 1.1, 7, True)]
        same = look.pen(8, "display", "centre").line("=", 0, 2.6)
        twins = [self.card(0, -13, 0, 1.1, -5, True), same, self.card(0, 13, 0, 1.1, 5)]
        given = [
            self.card(2, -16, 0, 1, -6, True),
            arrow(-7, 1, 2.6, look),
            self.plate(2, 14, 0, 23, 2),
        ]
        won = [self.plate(1, -10, 0, 23, 3, 0), look.art("icons/trophy", 14, 0, 20)]
        return [
            Illustration(put(nodes, 0, 0, 0.76), 41, 21) for nodes in (drawn, twins, given, won)
        ]

    def steps(self) -> list[Illustration]:
        """Draw the four things that can happen to a drawn card."""
        look = self.look
        plus = look.pen(7, "display", "centre").line("+", -18.2, 2.3)
        from_table: list[Node] = [self._middle(-15, 21), self.card(0, -29, 0, 1, -6, True), plus]
        from_table += [self.card(0, -4.5, 0, 0.95), arrow(6.6, 13.4, 2.6, look)]
        from_table.append(self.plate(1, 26.5, 0, 25, 0, 0))
        own: list[Node] = [self.card(1, -29, 0, 1, -6, True), arrow(-17, 10, 2.6, look)]
        own.append(self.plate(1, 26.5, 0, 25, 2, 1))
        nowhere: list[Node] = [self.card(3, -29, 0, 1, -6), self._middle(-2, 41)]
        nowhere += [put(Shape(_CARD, None, look.dark, 0.35, (1, 1.1)), 10, 0, 0.95)]
        nowhere += [arrow(-17, 10, 2.6, look), self.card(4, 27, 0, 0.95, 4)]
        pictures = (from_table, 25), (own, 25), (self._offer(), 41), (nowhere, 25)
        return [Illustration(Group(nodes), 78, height) for nodes, height in pictures]

    def filling(self) -> Illustration:
        """Draw the middle of the table, with one place for each card that it takes to lose."""
        look, count = self.look, self.say.full
        pitch, nodes = min(10, 80 / count), list[Node]()
        for n in range(count):
            last = n == count - 1
            spot = look.outlined(_CARD, "pink" if last else "white", 0.55)
            digits = look.pen(9, "display", "centre").line(str(n + 1), 0, 3, 11)
            x = (n - (count - 1) / 2) * pitch
            nodes.append(put(decor([spot, digits]), x, 0, pitch / 16))
        return self._example([mat(-45, -10, 90, 20, look), *nodes], "team")

    def again(self) -> Illustration:
        """Draw the house rule: a gift, and then another card from the pile."""
        look = self.look
        nodes: list[Node] = [self.card(2, -34, 0, 0.85, -6), arrow(-26, -18, 2.2, look)]
        nodes += [self.plate(2, -7.5, 0, 19, 2), look.pen(7, "display", "centre").line("+", 7, 2.3)]
        return self._example([*nodes, self.pile(19, -1, 0.85), roll_again(34, 0, 8, look)], "fair")

    def _example(self, nodes: list[Node], key: str) -> Illustration:
        """Make a figure of these nodes, with its caption."""
        caption = self.look.pen(3.5, "display", "centre").line(
            self.say(f"{key}_example"), 0, 14.5, 90
        )
        return Illustration(put([*nodes, caption], 0, -2.5), 90, 25)

    def _middle(self, x: float, width: float) -> Shape:
        """Draw the mat that stands for the middle of the table."""
        return mat(x, -12.5, width, 25, self.look)

    def _offer(self) -> list[Node]:
        """Draw one child offering a card, and the other saying thank you."""
        look, ask = self.look, str(self.say.blanks["ask"])
        return [
            look.art("kitchen/offering", -24.5, 5, 30),
            look.art("kitchen/thanking", 24.5, 5, 30),
            self.plate(2, 3, 11.5, 16.5, 2),
            self.card(2, -10, 2.6, 0.68, 8, True),
            arrow(-3.8 - 1.6j, -3.8 - 1.6j + rect(6.4, pi / 5), 1.7, look),
            bubble(ask, -19.5 - 15.3j, (37, 10), -16 - 6j, look, 3.4),
            bubble(self.say("thanks"), 21.5 - 15.3j, (27, 10), 14 - 6j, look, 3.4),
        ]
