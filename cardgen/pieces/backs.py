"""Card backs: sprinkles that run off every edge, so that drift between the sides does not show."""

import random
from cmath import rect

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Outline, Shape, put
from cardgen.model.level import Level
from cardgen.model.theme import Picture
from cardgen.pieces.piece import Face, Size

_SPRINKLES = ("white", "pink", "white", "lemon", "blueberry", "white", "orange")


class Backs:
    """The backs of one game. They share a ground and a pattern, so they can share a sheet."""

    def __init__(self, look: Look, size: Size, ground: str) -> None:
        self.look, self.size, self.ground = look, size, look.ground(ground)
        self.pattern = self._sprinkles()

    def _sprinkles(self) -> Group:
        width, height = self.size
        columns, rows = round(width / 10.5), 2 * round(height / 18)
        across, down = width / columns, height / rows
        strokes: dict[str, Outline] = {}
        for row in range(-2, rows + 2):
            for column in range(-2, columns + 2):
                # The same sprinkle returns one card further on, so neighbours join up.
                rng = random.Random(f"{row % rows}/{column % columns}")
                at = complex((column + row % 2 / 2) * across, (row + 0.5) * down)
                at += rect(1.2 * rng.random(), 7 * rng.random())
                half = rect(1.2 if rng.random() < 0.75 else 0.02, 7 * rng.random())
                colour = "chocolate" if self.look.ink == "black" else rng.choice(_SPRINKLES)
                strokes[colour] = strokes.get(colour, Outline("", ())) + outlines.polyline(
                    at - half, at + half
                )
        thick = 0.55 if self.look.ink == "black" else 1.35
        shapes = [
            Shape(line, None, self.look.colour(name), thick) for name, line in strokes.items()
        ]
        return Group(shapes, shared=True)

    def _face(self, nodes: list[Node]) -> Face:
        """`nodes` are drawn about the centre of a poker card."""
        width, height = self.size
        art = put(nodes, width / 2, height / 2, min(width / 63.5, height / 88.9))
        return Face(Group([art], shared=True), self.ground, self.pattern)

    def _doily(self, y: float) -> Node:
        return self.look.outlined(outlines.scallop(0, y, 24.5, 22))

    def _label(self, text: str, y: float) -> list[Node]:
        pen = self.look.pen(4.6, "display", "centre")
        half = min(pen.width(text), 42) / 2 + 3.5
        pill = outlines.box(-half, y - 3.8, 2 * half, 7.6, 3.8)
        return [self.look.outlined(pill), pen.line(text, 0, y + 1.6, 42)]

    def _picture(self, picture: Picture, y: float) -> Node:
        return self.look.art(
            picture, 0, y, min(39, 21.5 / picture.reach * 1.2 ** (picture.kind == "svg"))
        )

    def of_level(self, level: Level) -> Face:
        look = self.look
        nodes = [self._doily(0), self._picture(look.theme.back, 0)]
        nodes += self._label(look.say.level(level.name), 30)
        radius = min(9.5, 24 / max(level.marks, 1))
        fill = (
            "chocolate"
            if look.ink == "black"
            else "cherry"
            if level.colour == "white"
            else level.colour
        )
        for n in range(level.marks):
            x = (n - (level.marks - 1) / 2) * 2.1 * radius
            shape = outlines.mark(level.mark, x, -29, radius)
            nodes += [
                Shape(shape, None, look.colour("white"), 2.6),
                look.outlined(shape, fill, 0.7),
            ]
        return self._face(nodes)

    def titled(self, picture: Picture | None = None) -> Face:
        """With the game's title in the middle, or below a picture."""
        look, title = self.look, self.look.theme.title
        if picture:
            return self._face(
                [self._doily(-2), self._picture(picture, -2), *self._label(title, 28)]
            )
        pen = look.pen(9.5, "display", "centre", "lemon")
        return self._face([self._doily(0), pen.fitted(title, 0, -0.5, 37, 27)])
