"""The game's pieces in miniature, for the rules. Real ones would be blots at this size."""

from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, decor, put
from cardgen.model.level import Level
from cardgen.pieces.backs import hero, level_ground
from cardgen.pieces.parts import DESSERT_COLOURS, arrow, pips
from cardgen.products.cookies import monsters

# Three lines, which keep away from the pictures that they do not join.
_LINES = (
    (-4.7 - 7.2j, 3 - 5j, -3 + 5j, 4.7 + 7.2j),
    (4.7 - 7.2j, -1 - 7j, 4 + 1j, -4.9 + 0j),
    (4.9 + 0j, 4 + 5j, 0 + 1j, -4.7 + 7.2j),
)
# The way through a card of an example, and a line that crosses it.
_WAY = (-3.4 - 5.9j, 13 - 4j, -13 + 4j, 3.4 + 5.9j)
_ASTRAY = (4.8 - 7.2j, -4 + 0j, 4 + 0j, -4.8 + 7.2j)


class Sketches:
    """Each is centred on (x, y). A card is 15 by 20 mm."""

    def __init__(self, look: Look, level: Level, edition: str = "full") -> None:
        self.look, self.level, self.edition = look, level, edition
        self.pocket = edition == "pocket"

    def _blank(self, ground: str, x: float = 0, y: float = 0) -> Shape:
        """Draw an empty small card."""
        shape = outlines.box(x - 7.5, y - 10, 15, 20, 1.6)
        return Shape(shape, self.look.ground(ground), self.look.dark, 0.35)

    def _rope(self, points: Sequence[complex], colour: str) -> list[Node]:
        """Draw a thin rope along a curve."""
        look, line = self.look, outlines.curve(*points)
        solid = colour == "orange" and look.ink == "black"
        core = look.dark if solid else look.colour(colour)
        return [look.outlined(line, None, 1.3), Shape(line, None, core, 0.75)]

    def _dot(self, at: complex, colour: str, radius: float) -> Shape:
        """Draw a dot that stands for a picture."""
        return self.look.outlined(outlines.circle(at.real, at.imag, radius), colour, 0.3)

    def card(self, x: float, y: float, n: int) -> Group:
        """Draw a small card face up, with up to six pictures. `n` varies it."""
        look, nodes = self.look, list[Node]([self._blank(self.level.ground)])
        lines = [[-p.conjugate() if n % 2 else p for p in line] for line in _LINES]
        lines = lines[: len(look.pictures) // 2]
        for line in lines:
            nodes += self._rope(line, self.level.colour)
        for index, end in enumerate(line[at] for line in lines for at in (0, -1)):
            index = (index + n) % len(look.pictures)
            if (picture := look.theme.pictures[index]).kind == "word" or look.ink == "black":
                nodes.append(self._dot(end, DESSERT_COLOURS[index], 2))  # or it would be a blot
            else:
                nodes.append(decor([look.disc(picture, end.real, end.imag, 2.3)]))
        return put(nodes, x, y)

    def way(self, x: float, y: float, start: int, end: int, rising: bool = False) -> Group:
        """Draw a card of an example: only the two pictures that matter, and their line lit."""
        look = self.look
        way, astray = ([p.conjugate() if rising else p for p in line] for line in (_WAY, _ASTRAY))
        nodes: list[Node] = [self._blank(self.level.ground), *self._rope(astray, "white")]
        nodes += [*(self._dot(astray[at], "white", 1.4) for at in (0, -1))]
        nodes += self._rope(way, "orange")
        for index, at in ((start, way[0]), (end, way[-1])):
            nodes.append(decor([look.disc(look.theme.pictures[index], at.real, at.imag, 3.5)]))
        return put(nodes, x, y)

    def figure(self, index: int, x: float, y: float, size: float) -> Group:
        """Draw a monster, out of its card."""
        cast = self.look.theme.monsters
        return decor([self.look.art(cast[index % len(cast)], x, y, size)])

    def back(self, x: float, y: float, turn: float = 0, level: Level | None = None) -> Group:
        """Draw a small card face down."""
        look, level = self.look, level or self.level
        if self.pocket:  # its backs are blank
            return put(self._blank("white"), x, y, turn=turn)
        edge = outlines.box(-7.5, -10, 15, 20, 1.6)
        nodes: list[Node] = [
            look.outlined(edge, level_ground(level, look), 0.35),
            Group([Shape(outlines.box(-8, 4, 16, 7), look.colour("cream"))], clip=edge),
            look.outlined(edge, None, 0.35),
            decor([look.art(hero(level, look) or look.theme.back, 0, 0.6, 12.8)]),
        ]
        return put(nodes, x, y, turn=turn)

    def pile(self, x: float, y: float) -> Group:
        """Draw the face-down pile."""
        under = (self._blank("white", x - 0.7 * n, y + 0.7 * n) for n in (2, 1))
        return Group([*under, self.back(x, y)])

    def gap(self, x: float, y: float) -> Shape:
        """Draw the dashed outline of a missing card."""
        shape = outlines.box(x - 7.5, y - 10, 15, 20, 1.6)
        return Shape(shape, None, self.look.dark, 0.3, (1, 1.1))

    def monster(self, index: int, x: float, y: float, turn: float = 0) -> Group:
        """Draw a small monster's card."""
        look = self.look
        art = put(monsters.portrait(index, (15, 20), 17.5, look, 0.35), -7.5, -10)
        if look.ink == "black":  # scenery would make it a blot
            art = Group([self._blank("white"), look.art(look.theme.monsters[index], 0, 0, 13, 17)])
        return decor([put(art, x, y, turn=turn)])

    def token(self, index: int, x: float, y: float, side: float = 10) -> Group:
        """Draw a token as a flat square."""
        look = self.look
        square = outlines.box(x - side / 2, y - side / 2, side, side, 0.15 * side)
        picture = look.disc(look.theme.pictures[index], x, y, 0.42 * side)
        nodes: list[Node] = [look.outlined(square, DESSERT_COLOURS[index], 0.35), picture]
        if self.pocket and side <= 15 and not look.theme.forms:  # its die has numbers
            at = complex(x - 0.33 * side, y + 0.33 * side)
            nodes.append(
                look.outlined(outlines.circle(at.real, at.imag, 0.16 * side), "white", 0.3)
            )
            pen = look.pen(0.3 * side, "display", "centre")
            nodes.append(pen.line(str(index + 1), at.real, at.imag + 0.09 * side))
        return Group(nodes) if side > 15 else decor(nodes)

    def tent(self, index: int, x: float, y: float) -> Group:
        """Draw a folded token, seen from one end."""
        look = self.look
        inside = outlines.polygon(4 - 6j, 9.5 + 4j, 1 + 4j)
        side = outlines.polygon(-6 - 6j, 4.6 - 6j, 3 + 6j, -8.4 + 6j)
        picture = decor([look.disc(look.theme.pictures[index], -1.7, 0, 4.3)])
        faces = look.outlined(inside, "cream_shade"), look.outlined(side, DESSERT_COLOURS[index])
        return put([*faces, picture], x, y)

    def die(self, index: int, x: float, y: float, side: float = 10) -> Group:
        """Draw a cube whose front shows that picture, or pips if it is an ordinary one.

        In the edition of cards, it is a start card.
        """
        if self.edition == "cards":
            start: list[Node] = [
                self._blank("white"),
                self.look.disc(self.look.theme.pictures[index], 0, 2, 5.6),
            ]
            return put([*start, arrow(-8.6j, -4.2j, 1.8, self.look, "leaf")], x, y, side / 14)
        look, half, deep = self.look, side / 2, 0.3 * side * (1 - 0.85j)
        a, b, c = -half - half * 1j, half - half * 1j, half + half * 1j
        colour = "white" if self.pocket else DESSERT_COLOURS[index]
        nodes: list[Node] = [
            look.outlined(outlines.polygon(a, a + deep, b + deep, b), "cream", 0.35),
            look.outlined(outlines.polygon(b, b + deep, c + deep, c), "cream_shade", 0.35),
            look.outlined(outlines.box(-half, -half, side, side), colour, 0.35),
        ]
        if self.pocket:
            nodes += pips(index % 6 + 1, 0, side, look)
        else:
            nodes.append(look.disc(look.theme.pictures[index], 0, 0, 0.43 * side))
        return put(nodes, x - deep.real / 2, y - deep.imag / 2)

    def verdict(self, right: bool, x: float, y: float) -> Group:
        """Draw a tick or a cross."""
        look = self.look
        tick = outlines.polyline(-1.9 + 0.1j, -0.6 + 1.5j, 1.9 - 1.5j)
        cross = outlines.polyline(-1.5 - 1.5j, 1.5 + 1.5j) + outlines.polyline(
            1.5 - 1.5j, -1.5 + 1.5j
        )
        disc = look.outlined(outlines.circle(0, 0, 3.6), "mint" if right else "pink", 0.35)
        return put([disc, look.outlined(tick if right else cross, None, 0.9)], x, y)

    def label(self, text: str, x: float, y: float, room: float = 17) -> Group:
        """Draw a caption, centred on x."""
        return self.look.pen(3.4, "display", "centre").line(text, x, y, room)
