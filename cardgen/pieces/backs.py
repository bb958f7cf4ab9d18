"""Card backs: a pattern that runs off every edge, so that drift between the sides does not show."""

from cmath import pi, rect
from dataclasses import replace
from functools import cache

from cardgen.draw import outlines
from cardgen.draw.look import Look, lightness, mix
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape, decor, put
from cardgen.draw.text import CAP_HEIGHT, Pen
from cardgen.model.level import Level
from cardgen.model.theme import Picture
from cardgen.pieces.parts import haloed, ribbon
from cardgen.pieces.piece import Face, Size
from cardgen.pieces.wallpaper import hearted, motifs, wallpaper
from cardgen.resources import TEMPLATES

DRAWN = (66.0, 94.0)  # the middle is drawn for this card, about its centre, and then scaled
TITLE_BOX, TITLE_FOOT = (50.0, 19.0), -22.0
ROSETTE_Y, ROSETTE = 7.0, 27.0
RIBBON_Y, _BUMPS = 35.0, 14


def _scale(size: Size) -> float:
    return min(size[0] / DRAWN[0], size[1] / DRAWN[1])


def _title_pen(look: Look) -> Pen:
    pen = look.pen(9.5, "display", "centre").shrunk(
        look.theme.title, TITLE_BOX[0], 1.25 * TITLE_BOX[1]
    )
    return replace(pen, colour=look.colour("lemon")) if look.ink == "colour" else pen


@cache
def _our_backs() -> set[bytes]:
    files = (file for name in ("eaten", "back") for file in TEMPLATES.glob(f"themes/*/{name}.svg"))
    return {file.read_bytes() for file in files}


def hero(level: Level, look: Look) -> Picture | None:
    """The monster on a level's backs; none if the user chose the picture there."""
    monsters = look.theme.monsters
    if not monsters or look.theme.back.data not in _our_backs():
        return None
    return monsters[2 * level.marks % len(monsters)]


def level_colour(level: Level) -> str:
    return level.back or (level.ground if level.colour == "white" else level.colour)


def game_ground(look: Look) -> str:
    """The licorice game's colour. Released config files set it by giving mint a new value."""
    given = look.theme.colours
    return "mint" if "mint" in given and "backs" not in given else "backs"


def level_ground(level: Level, look: Look) -> str:
    """The level's own colour, unless the theme has one for all its backs."""
    if game_ground(look) in look.theme.colours or look.ink != "colour":
        return game_ground(look)
    colour = look.colour(level_colour(level))
    light = lightness(colour)
    if light > 0.95:
        return "backs"
    if light > 0.8:  # a pale colour is deepened, so that the white pattern shows on it
        return "#" + bytes(max(0, 2 * n - 255) for n in bytes.fromhex(colour[1:])).hex()
    return mix(colour, WHITE, 0.12)


class Backs:
    """Backs that share a ground and a pattern, so that they can share a sheet."""

    def __init__(self, look: Look, size: Size, ground: str, hearts: bool = False) -> None:
        """With `hearts`, they replace the theme's pattern unless it has a ground of its own."""
        self.hearts = hearts and "backs" not in look.theme.colours and look.ink == "colour"
        ground = "backs" if "backs" in look.theme.colours else ground
        self.look, self.size = look, size
        self.ground = look.colour(ground) if look.ink == "colour" else WHITE
        paper = hearted if self.hearts else wallpaper
        self.pattern = paper(look, size, _scale(size), self.ground)

    def _face(self, nodes: list[Node], bare: bool = False) -> Face:
        (width, height), scale = self.size, _scale(self.size)
        bare = bare or self.hearts
        strewn = Group([]) if bare else motifs(self.look, (width / scale, height / scale))
        art = put([strewn, *nodes, *self._title()], width / 2, height / 2, scale)
        return Face(Group([art], shared=True), self.ground, self.pattern)

    def _title(self) -> list[Node]:
        """On a splash of chocolate that follows the length of each line; white, to save ink."""
        look, pen = self.look, _title_pen(self.look)
        lines = pen.wrap(look.theme.title, TITLE_BOX[0])
        step, pad = 1.0 * pen.size, max(2.2, 0.27 * pen.size)
        splash, letters = Outline("", ()), list[Node]()
        for n, line in enumerate(lines):
            half, rise = min(pen.width(line), TITLE_BOX[0]) / 2 + pad + 1, 0.38 * pen.size + pad
            y = TITLE_FOOT - rise - (len(lines) - 1 - n) * step
            splash += outlines.box(-half, y - rise, 2 * half, 2 * rise, min(half, 0.95 * rise))
            ink = pen if n or not lines[1:] or look.ink != "colour" else replace(pen, colour=WHITE)
            letters.append(ink.line(line, 0, y + (CAP_HEIGHT / 2 - 0.03) * pen.size, TITLE_BOX[0]))
        if look.ink != "colour":
            return [look.outlined(splash, None, 0.9), Shape(splash, WHITE), *letters]
        return [Shape(splash, None, WHITE, 2), Shape(splash, look.dark), *letters]

    def _rosette(self, colour: str, mark: str | None, y: float) -> list[Node]:
        """A plate, whose rim carries the level's mark all round, if it has one."""
        look, rim = self.look, outlines.scallop(0, y, ROSETTE, _BUMPS)
        nodes: list[Node] = [Shape(rim, None, WHITE, 3), look.outlined(rim, colour, 0.55)]
        for n in range(_BUMPS):
            at = y * 1j + rect(ROSETTE - 3.3, (2 * n + 1) * pi / _BUMPS)
            if mark:
                shape = outlines.mark(mark, at.real, at.imag, 2)
                nodes.append(Shape(shape, look.dark if look.ink != "colour" else WHITE))
        plate = outlines.circle(0, y, ROSETTE - 6)
        nodes.append(Shape(plate, look.colour("cream")))
        corners = (rect(ROSETTE - 6.1, n * pi / _BUMPS) for n in range(2 * _BUMPS))
        for corner in list(corners)[::2]:
            ray = (y * 1j + corner * rect(1, n * pi / _BUMPS / 3) for n in range(4))
            nodes.append(Shape(outlines.polygon(y * 1j, *ray), look.colour("white")))
        return nodes if look.ink == "colour" else [*nodes, look.outlined(plate, None, 0.5)]

    def _served(self, picture: Picture, y: float) -> Group:
        across = min(42, 17.6 / picture.reach * 1.35 ** (picture.kind == "svg"))
        return self.look.art(picture, 0, y, across)

    def _feast(self, level: Level) -> list[Node]:
        """The level's own monster, or else the picture that the user chose."""
        if not (monster := hero(level, self.look)):
            return [self._served(self.look.theme.back, ROSETTE_Y)]
        return [decor(haloed(self.look.art(monster, 0, ROSETTE_Y - 1.5, 46), 0.5))]

    def _point(self, x: float, y: float) -> list[Node]:
        """The bitten dessert, which stands for the point that the card is worth."""
        plate = self.look.outlined(outlines.circle(x, y, 6.6), "white", 0.5)
        return [plate, self.look.art(self.look.theme.back, x - 0.3, y, 10)]

    def of_level(self, level: Level) -> Face:
        look, colour, y = self.look, level_colour(level), RIBBON_Y
        name, pen = level.title or look.say.level(level.name), look.pen(6, "display")
        pitch = min(7.6, 20 / max(level.marks, 1))
        marks, point = level.marks * pitch, 8 * bool(hero(level, look))
        room = 44 - marks - point
        pen = pen.shrunk(name, room, 8.4)
        words = max(map(pen.width, pen.wrap(name, room)))
        left, across = -(marks + words + point) / 2, max(30, marks + words + point + 6)
        nodes = self._rosette(colour, level.mark if marks else None, ROSETTE_Y)
        nodes += self._feast(level)
        nodes.append(ribbon(0, y, across, 10, look, colour))
        nodes += self._point(across / 2 - 2.6, y) if point else []
        nodes.append(pen.fitted(name, left + marks, y - 0.2, room, 8.4))
        fill = (
            "chocolate" if look.ink == "black" or lightness(look.colour(colour)) > 0.95 else colour
        )
        for n in range(level.marks):
            shape = outlines.mark(level.mark, left + (n + 0.42) * pitch, y, 0.44 * pitch)
            nodes.append(look.outlined(shape, fill, 0.4))
        return self._face(nodes)

    def titled(self, picture: Picture | None = None) -> Face:
        """The title over a picture, or over one of the game's characters."""
        nodes = self._rosette("pink" if picture else "lemon", None, 0)
        if picture:
            nodes.append(self._served(picture, 0))
        else:
            last = self.look.theme.monsters[-1:]
            nodes += [decor(haloed(self.look.art(monster, 0, 0, 45), 0.6)) for monster in last]
        return self._face([put(nodes, 0, 10, 1.08)])

    def of_players(self, label: str) -> Face:
        """A group portrait on a yellow board, so that it is never taken for a level."""
        look, cast = self.look, self.look.theme.monsters
        nodes: list[Node] = [look.outlined(outlines.box(-29, -44, 58, 88, 6), "lemon", 0.55)]
        places = ((-14, -8, 25), (14.5, -8, 25), (-15, 22, 23), (15, 22, 23), (0, 8, 26))
        nodes.append(
            decor(look.art(cast[n], *at) for n, at in zip((1, 3, 2, 4, 0), places, strict=True))
        )
        nodes.append(look.pen(6, "display", "centre").line(label, 0, RIBBON_Y + 5, 44))
        return self._face(nodes, bare=True)
