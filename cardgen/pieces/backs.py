"""Card backs: a pattern that runs off every edge, so that drift between the sides does not show."""

from cmath import pi, rect

from cardgen.draw import outlines
from cardgen.draw.look import Look, lightness
from cardgen.draw.scene import WHITE, Group, Node, Shape, decor, put
from cardgen.draw.text import CAP_HEIGHT, Pen
from cardgen.model.level import Level
from cardgen.model.theme import Picture
from cardgen.pieces.parts import haloed, ribbon
from cardgen.pieces.piece import Face, Size
from cardgen.pieces.wallpaper import motifs, wallpaper

DRAWN = (66.0, 94.0)  # the middle is drawn for this card, about its centre, and then scaled
TITLE_BOX, TITLE_FOOT = (50.0, 20.5), -18.0
ROSETTE_Y, ROSETTE = 4.5, 27.0
RIBBON_Y, _BUMPS = 32.0, 14


def _scale(size: Size) -> float:
    return min(size[0] / DRAWN[0], size[1] / DRAWN[1])


def _title_pen(look: Look) -> Pen:
    """A long title is in plain letters, because an outline would clog small ones."""
    title = look.theme.title
    pen = look.pen(9, "display", "centre", "lemon").shrunk(title, TITLE_BOX[0], 1.15 * TITLE_BOX[1])
    if pen.size >= 5.5:
        return pen
    return look.pen(5.5, "display", "centre").shrunk(title, *TITLE_BOX)


def level_colour(level: Level) -> str:
    return level.back or (level.ground if level.colour == "white" else level.colour)


class Backs:
    """The backs of one game. They share a ground and a pattern, so they can share a sheet."""

    def __init__(self, look: Look, size: Size, ground: str) -> None:
        ground = "backs" if "backs" in look.theme.colours else ground
        self.look, self.size = look, size
        self.ground = look.colour(ground) if look.ink == "colour" else WHITE
        self.pattern = wallpaper(look, size, _scale(size), self.ground)

    def _face(self, nodes: list[Node]) -> Face:
        (width, height), scale = self.size, _scale(self.size)
        strewn = motifs(self.look, (width / scale, height / scale))
        art = put([strewn, *nodes, *self._title()], width / 2, height / 2, scale)
        return Face(Group([art], shared=True), self.ground, self.pattern)

    def _title(self) -> list[Node]:
        """On a white cloud that follows the length of each line."""
        look, pen = self.look, _title_pen(self.look)
        lines = pen.wrap(look.theme.title, TITLE_BOX[0])
        step, pad = 1.02 * pen.size, max(2.2, 0.3 * pen.size)
        edges: list[Node] = []
        clouds: list[Node] = []
        letters: list[Node] = []
        for n, line in enumerate(lines):
            half, rise = min(pen.width(line), TITLE_BOX[0]) / 2 + pad, 0.38 * pen.size + pad
            y = TITLE_FOOT - rise - (len(lines) - 1 - n) * step
            cloud = outlines.box(-half, y - rise, 2 * half, 2 * rise, min(half, 0.8 * rise))
            edges.append(look.outlined(cloud, None, 0.9))
            clouds.append(Shape(cloud, look.colour("white")))
            letters.append(pen.line(line, 0, y + CAP_HEIGHT / 2 * pen.size, TITLE_BOX[0]))
        return [*edges, *clouds, *letters]

    def _rosette(self, colour: str, mark: str | None, y: float) -> list[Node]:
        """A plate, whose rim is dotted or carries the level's mark all round."""
        look, rim = self.look, outlines.scallop(0, y, ROSETTE, _BUMPS)
        nodes: list[Node] = [Shape(rim, None, WHITE, 3), look.outlined(rim, colour, 0.55)]
        for n in range(_BUMPS):
            at = y * 1j + rect(ROSETTE - 4.1, (2 * n + 1) * pi / _BUMPS)
            if at.imag - y < 7 - ROSETTE or at.imag > RIBBON_Y - 8:
                continue  # it would be half hidden
            if mark:
                shape = outlines.mark(mark, at.real, at.imag, 2.6)
            else:
                shape = outlines.circle(at.real, at.imag, 1.4)
            solid = mark and look.ink == "black"
            nodes.append(look.outlined(shape, "chocolate" if solid else "white", 0.3))
        plate = outlines.circle(0, y, ROSETTE - 7.8)
        nodes.append(Shape(plate, look.colour("cream")))
        corners = (rect(ROSETTE - 7.9, n * pi / _BUMPS) for n in range(2 * _BUMPS))
        for corner in list(corners)[::2]:
            ray = (y * 1j + corner * rect(1, n * pi / _BUMPS / 3) for n in range(4))
            nodes.append(Shape(outlines.polygon(y * 1j, *ray), look.ground(colour)))
        return [*nodes, look.outlined(plate, None, 0.5)]

    def _served(self, picture: Picture, y: float) -> Group:
        across = min(35, 17.6 / picture.reach * 1.2 ** (picture.kind == "svg"))
        return self.look.art(picture, 0, y, across)

    def of_level(self, level: Level) -> Face:
        look, colour, y = self.look, level_colour(level), RIBBON_Y
        name, pen = level.title or look.say.level(level.name), look.pen(6, "display")
        pitch = min(7.6, 20 / max(level.marks, 1))
        marks = level.marks * pitch
        pen = pen.shrunk(name, 44 - marks, 8.4)
        words = max(map(pen.width, pen.wrap(name, 44 - marks)))
        left = -(marks + words) / 2
        nodes = self._rosette(colour, level.mark if marks else None, ROSETTE_Y)
        nodes.append(self._served(look.theme.back, ROSETTE_Y))
        friends = zip(look.theme.monsters[::3], (-21.5, 21.5), strict=False)
        nodes += [decor(haloed(look.art(monster, x, 19.5, 19), 0.6)) for monster, x in friends]
        nodes.append(ribbon(0, y, max(34, marks + words + 6), 10, look, colour))
        nodes.append(pen.fitted(name, left + marks, y - 0.2, 44 - marks, 8.4))
        fill = (
            "chocolate" if look.ink == "black" or lightness(look.colour(colour)) > 0.95 else colour
        )
        for n in range(level.marks):
            shape = outlines.mark(level.mark, left + (n + 0.42) * pitch, y, 0.44 * pitch)
            nodes.append(look.outlined(shape, fill, 0.4))
        return self._face(nodes)

    def titled(self, picture: Picture | None = None) -> Face:
        """The title over a picture, or over three of the game's characters."""
        nodes = self._rosette("pink" if picture else "lemon", None, 0)
        if picture:
            nodes.append(self._served(picture, 0))
        else:
            places = ((-13, -3, 25), (13, -3, 25), (0, 11.5, 28))
            for monster, (x, y, across) in zip(
                self.look.theme.monsters[2::-1], places, strict=False
            ):
                nodes.append(decor(haloed(self.look.art(monster, x, y, across), 0.6)))
        return self._face([put(nodes, 0, 7.5, 1.06)])
