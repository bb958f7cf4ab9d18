"""A theme in one kind of ink: the colours, pens, words and pictures that pieces are drawn with."""

from functools import cache

from cardgen.draw import fonts, outlines
from cardgen.draw.palette import Palette, lightness, mix
from cardgen.draw.phrases import Phrases
from cardgen.draw.printed_art import UNITS, Drawn, drawn
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape, put
from cardgen.draw.text import CLOSE_LEADING, Align, Pen
from cardgen.errors import InputError
from cardgen.model import emoji
from cardgen.model.theme import Picture, Theme
from cardgen.resources import TEMPLATES
from cardgen.settings import Ink

_WORD_ROOM = 0.88  # of a disc's radius


@cache
def built_in_art(name: str) -> Picture:
    """Load an icon, plate or other picture of ours, such as `icons/eye`."""
    return Picture(name, "", "svg", (TEMPLATES / "themes/sweets" / f"{name}.svg").read_bytes())


@cache
def emoji_art(text: str) -> Picture:
    """Load an emoji's drawing, with the margin that it has in a line of text."""
    file = emoji.file_of(text)
    if file is None:
        raise InputError(f"'{text}' is not one emoji.", fix="Give a single one.")
    return Picture(emoji.name_of(text), "", "svg", file.read_bytes(), emoji=text)


def _shows_emoji(node: Node) -> bool:
    """Whether the scene has an emoji anywhere in it."""
    if not isinstance(node, Group):
        return False
    return node.emoji or any(_shows_emoji(n) for n in node.children if isinstance(n, Group))


class Look:
    """A theme in one ink: all that is needed to draw its words and pictures."""

    def __init__(self, theme: Theme, ink: Ink) -> None:
        self.theme, self.ink = theme, ink
        self.say = Phrases.of(theme)
        self.pictures = {picture.name: picture for picture in theme.pictures}
        self.forms = self.pictures | {form.picture.name: form.picture for form in theme.forms}
        self._font = fonts.own_font(theme.font) if theme.font else None
        self._palette = Palette(ink, tuple(theme.colours.items()))
        self.dark = self._palette.dark
        self._art: dict[Picture, Drawn] = {}  # kept here too, however many there are

    def colour(self, name: str) -> str:
        """Return a palette name or #rrggbb, as this ink prints it."""
        return self._palette.colour(name)

    def ground(self, name: str) -> str:
        """Return a colour made pale enough to lie behind lines and text.

        It is white unless in colour.
        """
        if self.ink != "colour":
            return WHITE
        full = self.colour(name)
        return mix(WHITE, full, min(1, 0.115 / max(1 - lightness(full), 0.01)))

    def pen(
        self,
        size: float,
        role: fonts.Role = "body",
        align: Align = "left",
        fill: str | None = None,
    ) -> Pen:
        """Return a pen of dark letters or, with `fill`, of that colour inside a dark outline."""
        if self._font and self._font.ruled:  # outlined, its rules would hide its letters
            fill = None
        colour, outline = (self.colour(fill), self.dark) if fill else (self.dark, None)
        return Pen(size, colour, role, align, self._font, outline, emoji=self._emoji)

    def _emoji(self, text: str, x: float, y: float, side: float) -> Group:
        """Draw an emoji centred on (x, y)."""
        return self.art(emoji_art(text), x, y, side)

    def credit(self, *scenes: Node) -> str:
        """Return the credit that a page with these scenes owes.

        It is empty if they show no emoji.
        """
        return self.say("emoji.credit") if any(map(_shows_emoji, scenes)) else ""

    def credited(self, page: Group, size: tuple[float, float], margin: float) -> Group:
        """Return the page, with any credit that it owes at the top of its bottom margin."""
        if not (credit := self.credit(page)):
            return page
        baseline = size[1] - max(margin - 2.8, 3)
        return Group([page, self.pen(2.2, align="right").line(credit, size[0] - margin, baseline)])

    def outlined(self, outline: Outline, fill: str | None = "white", width: float = 0.45) -> Shape:
        """Draw an outline in the dark line colour, filled with a colour of the palette."""
        return Shape(outline, fill and self.colour(fill), self.dark, width)

    def name(self, name: str) -> str:
        """Return a picture's printed name, which is empty for a photo without one."""
        return self.pictures[name].label

    def picture(self, name: str) -> Picture:
        """Return the theme's art of that name, such as `plates/1`, or else ours."""
        return next((art for art in self.theme.art if art.name == name), None) or built_in_art(name)

    def art(
        self, picture: Picture | str, x: float, y: float, width: float, height: float = 0
    ) -> Group:
        """Draw a picture centred on (x, y), as big as fits the box and never squashed."""
        picture = self.picture(picture) if isinstance(picture, str) else picture
        height = height or width
        if picture.kind == "word":
            return Group([self._word(picture.label, x, y, min(width, height) / 2)], shows=picture)
        if picture not in self._art:
            self._art[picture] = drawn(picture, self._palette)
        art, across, down = self._art[picture]
        return put(art, x, y, min(width / across, height / down) / UNITS)

    def disc(self, picture: Picture | str, x: float, y: float, radius: float) -> Group:
        """Draw one of the deck's pictures, on its small white plate."""
        picture = self.forms[picture] if isinstance(picture, str) else picture
        rim = max(0.35, 0.045 * radius)
        if picture.is_round:  # it is its own plate
            return self.art(picture, x, y, 2 * radius)
        plate = outlines.circle(x, y, radius - rim / 2)
        if picture.kind == "word":
            # The rim of a tiny disc, as in a key, is thick for its size.
            art = self.art(picture, x, y, 2 * min(_WORD_ROOM * radius, radius - 1.5 * rim))
        else:
            inner = radius - rim if picture.kind == "photo" else 0.89 * radius
            art = self.art(picture, x, y, inner / picture.reach)
        return Group([Shape(plate, WHITE), art, Shape(plate, None, self.dark, rim)])

    def _set_in_circle(self, text: str, radius: float) -> tuple[Pen, list[str]]:
        """Return the pen and the lines with which a word fits a circle."""
        # In the usual letters, a capital I is a small l.
        labels = [picture.label for picture in self.theme.pictures if picture.kind == "word"]
        confusing = len({label.replace("I", "l") for label in labels}) < len(labels)
        role: fonts.Role = "reader" if confusing or self.theme.forms else "body"
        return self.pen(1.2 * radius, role, "centre").in_circle(text, radius)

    def type_on_disc(self, text: str, radius: float) -> float:
        """Return the size of the type in which a word stands on a disc."""
        return self._set_in_circle(text, _WORD_ROOM * radius)[0].size

    def _word(self, text: str, x: float, y: float, radius: float) -> Group:
        """Draw a word for a picture.

        It is underlined, so that no child reads 6 as 9 across the table.
        """
        if emoji.split(text) == [(text, True)]:
            return self._emoji(text, x, y, 1.8 * radius)
        pen, lines = self._set_in_circle(text, radius)
        step = CLOSE_LEADING * pen.size
        last = y + (len(lines) - 1) * step / 2 + 0.22 * pen.size
        nodes: list[Node] = [
            pen.line(line, x, last - n * step) for n, line in enumerate(lines[::-1])
        ]
        half, under = 0.42 * pen.width(lines[-1]), last + 0.32 * pen.size
        rule = outlines.polyline(complex(x - half, under), complex(x + half, under))
        nodes = [*nodes[::-1], self.outlined(rule, None, 0.05 * pen.size)]
        return self.kept_in(nodes, x, y, radius / _WORD_ROOM)

    def kept_in(self, words: list[Node], x: float, y: float, radius: float) -> Group:
        """Clip words to a circle, which the long loops or writing lines of a user's font might
        leave.
        """
        return Group(words, clip=outlines.circle(x, y, radius) if self._font else None)
