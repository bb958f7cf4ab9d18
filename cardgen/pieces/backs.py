"""Card backs: a scene that runs off every edge, so that drift between the sides does not show."""

from cmath import pi, rect
from collections.abc import Sequence
from functools import cache

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import lightness, mix
from cardgen.draw.scene import WHITE, Group, Node, Shape, decor, put
from cardgen.model.level import Level
from cardgen.model.theme import Picture
from cardgen.pieces.badge import badge
from cardgen.pieces.logo import logo
from cardgen.pieces.parts import haloed
from cardgen.pieces.piece import Face, Size
from cardgen.pieces.wallpaper import FLOOR, wallpaper
from cardgen.resources import TEMPLATES

DRAWN = (66.0, 94.0)  # the scene is drawn for this card, and then scaled
_LOGO, _MARGIN = 30.5, 4.5  # its height, and the room round it
_NAME_Y = 9.4  # from where the characters stand
# From there too: places and turns for the theme's small pictures, by a monster or a lone picture.
_BESIDE = ((26, -37, 20), (24.5, -27.5, -25))
_AROUND = ((26, -37, 20), (-26, -35, -25), (27, -19, -12), (-27, -17, 14))
_HEROES = {"heart": 3, "crown": 1, "diamond": 4}  # so that neighbouring levels have other monsters


def _scale(size: Size) -> float:
    """Return how much larger a card is than the size at which backs are drawn."""
    return min(size[0] / DRAWN[0], size[1] / DRAWN[1])


@cache
def _our_backs() -> set[bytes]:
    """Return the built-in themes' back pictures, to tell them from a user's."""
    files = (file for name in ("eaten", "back") for file in TEMPLATES.glob(f"themes/*/{name}.svg"))
    return {file.read_bytes() for file in files}


def hero(level: Level, look: Look) -> Picture | None:
    """Return the monster on a level's backs, or None if the user chose the picture there."""
    monsters = look.theme.monsters
    if not monsters or look.theme.back.data not in _our_backs():
        return None
    place = _HEROES.get(level.mark, 2) + level.marks - 1 if level.marks else 0
    return monsters[place % (look.theme.heroes or len(monsters))]


def level_colour(level: Level) -> str:
    """Return the colour by which a level is known."""
    return level.back or (level.ground if level.colour == "white" else level.colour)


def level_ground(level: Level, look: Look) -> str:
    """Return the ground of a level's backs: its own colour, unless the theme has one for all."""
    if "backs" in look.theme.colours or look.ink != "colour":
        return "backs"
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
        """Draw the patterned ground.

        `hearts` replace the theme's pattern, unless it sets `backs`.
        """
        self.hearts = hearts and "backs" not in look.theme.colours
        ground = "backs" if "backs" in look.theme.colours else ground
        self.look, self.size = look, size
        self.ground = look.colour(ground) if look.ink == "colour" else WHITE
        icing = "blush" if self.hearts else "cream"
        self.pattern = wallpaper(look, size, _scale(size), self.ground, icing)

    def _face(self, nodes: list[Node]) -> Face:
        """Make a back of these nodes, under the title. Their origin is the middle of the floor."""
        (width, height), scale, look = self.size, _scale(self.size), self.look
        floor = height - FLOOR * scale
        title = logo(look.theme.title, width / scale - 2 * _MARGIN, _LOGO, look)
        top = (floor + (FLOOR - DRAWN[1]) * scale) / 2 + (_MARGIN + 0.5 + _LOGO / 2) * scale
        art = [put(nodes, width / 2, floor, scale), put(title, width / 2, top, scale)]
        return Face(Group(art, shared=True), self.ground, self.pattern)

    def _tossed(
        self, places: Sequence[tuple[float, float, float]], level: Level | None = None
    ) -> Group:
        """Scatter a level's marks, which tell it apart with no colour, or else the theme's
        pictures.
        """
        look = self.look
        small: list[Node] = [look.art(picture, 0, 0, 7.5) for picture in look.theme.pattern]
        if level and level.marks:
            fill = "chocolate" if look.ink == "black" else "lemon"
            small = [look.outlined(outlines.mark(level.mark, 0, 0, 3.9), fill, 0.5)]
        elif self.hearts or not small:
            small = [look.outlined(outlines.mark("heart", 0, 0, 2.8), "pink", 0.4)]
        return decor(
            put(small[n % len(small)], x, y, turn=turn) for n, (x, y, turn) in enumerate(places)
        )

    def _shadow(self, x: float, y: float, half: float) -> Group:
        """Draw a shadow on the floor, in colour only."""
        colour = self.look.colour("blush_shade" if self.hearts else "cream_shade")
        shadow = [Shape(outlines.circle(0, 0, half), colour)] if self.look.ink == "colour" else []
        return Group(shadow, (1, 0, 0, 0.12, x, y))

    def _standing(self, picture: Picture, x: float, across: float, foot: float = 3) -> Group:
        """Draw a picture standing on the floor, with its shadow."""
        art = self.look.art(picture, x, foot - across / 2, across)
        art = haloed(art, 0.7) if self.look.ink == "black" else art
        return Group([self._shadow(x, foot - 1.2, 0.4 * across), art])

    def _served(self, picture: Picture, low: bool = False) -> Group:
        """Draw the back's main picture: our own art stands in the cream, and a user's is on a
        plate.

        A `low` picture also takes the room of a name.
        """
        if picture.kind == "svg" and not self.look.theme.own_pictures:
            return self._standing(picture, 0, *((53, 11.5) if low else (45, 3)))
        y, radius = (-14.5, 25) if low else (-19.5, 22)
        doily = self.look.outlined(outlines.scallop(0, y, radius, 20), "white", 0.5)
        return Group([doily, self.look.disc(picture, 0, y, radius - 3)])

    def _named(self, name: str, colour: str, marks: int = 0, mark: str = "star") -> Group:
        """Draw a name on a sash, near the foot."""
        return put(badge(name, colour, 56, self.look, marks, mark), 0, _NAME_Y)

    def of_level(self, level: Level) -> Face:
        """Draw a level's back.

        Its monster has bitten a dessert: the point that the card is worth.
        """
        look, back = self.look, self.look.theme.back
        nodes: list[Node] = [self._tossed(_AROUND, level), self._served(back)]
        if monster := hero(level, look):
            nodes = [
                self._tossed(_BESIDE, level),
                decor(self._standing(monster, -5.5, 47)),
                self._standing(back, 19, 21.5, 5),
            ]
        name = level.title or look.say.level(level.name)
        sash = level_ground(level, look) if look.ink == "colour" else level_colour(level)
        return self._face([*nodes, self._named(name, sash, level.marks, level.mark)])

    def titled(self, picture: Picture | None = None, level: str = "", stars: int = 0) -> Face:
        """Draw a back with the title over a picture, or over one of the game's characters."""
        nodes: list[Node] = [self._tossed(_AROUND)]
        if picture:
            nodes.append(self._served(picture, low=not level))
        else:
            cast = self.look.theme.monsters
            star = cast[:1] if self.look.theme.heroes else cast[-1:]
            nodes += (decor(self._standing(monster, 0, 51, 9)) for monster in star)
        if level:
            nodes.append(self._named(level, "pink_shade", stars))
        return self._face(nodes)

    def labelled(self, label: str) -> Face:
        """Draw the back of cards that are drawn unseen: a question mark, over their name."""
        mark = self.look.pen(46, "display", "centre", "white").line("?", 0, -4)
        return self._face([self._tossed(_AROUND), decor(mark), self._named(label, "orange")])

    def of_players(self, label: str) -> Face:
        """Draw the back of the players' cards: three friends in a sun, unlike any level's back."""
        look, cast = self.look, self.look.theme.monsters
        nodes: list[Node] = [self._tossed(_AROUND[:2])]
        if look.ink == "colour":  # the edges keep the ground of the backs that share its sheet
            rays = (rect(26 if n % 2 else 30.5, n * pi / 20) - 18j for n in range(40))
            nodes = [Shape(outlines.polygon(*rays), look.colour("lemon"))]
        if look.theme.heroes:
            friends = (self._standing(cast[n], x, 17) for n, x in ((4, -21), (1, 21)))
            hero = self._standing(cast[0], 0, 42)
            return self._face([decor([*friends, hero]), self._named(label, "leaf")])
        leaping = look.art(cast[3], -2, -28.5, 22)
        # The cook stands on the right, where his pan points away from the others.
        pair = self._standing(cast[4], -15, 26), self._standing(cast[1], 15, 26)
        return self._face([*nodes, decor([leaping, *pair]), self._named(label, "leaf")])
