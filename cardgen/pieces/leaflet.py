"""The type of a rule leaflet: ribbons, numbered steps, and text beside figures."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from math import floor
from typing import NamedTuple

from cardgen.draw import outlines
from cardgen.draw.directions import reads_right_to_left
from cardgen.draw.look import Look
from cardgen.draw.palette import lightness, mix
from cardgen.draw.scene import WHITE, Group, Shape, put
from cardgen.draw.text import LEADING, Align, Pen
from cardgen.pieces.page import PAGE, Column
from cardgen.pieces.parts import arrow
from cardgen.pieces.piece import Size

USUAL = 3.8  # the type size at which figures are as large as they were drawn
INSET, HEAD, FOOT = 6.5, 10.5, 7.0  # from the edges of a leaflet's paper to its text
_PAD = 3.2  # inside a panel
_GAP, _TALLEST = 6.0, 276.0
_MOST_AIR = 2.6  # what one share of the spare height may come to


class Illustration(NamedTuple):
    """A picture that is centred on the origin, and the room that it needs."""

    art: Group
    width: float
    height: float


def pen_on(ground: str, size: float, look: Look, align: Align = "centre") -> Pen:
    """Return a display pen that shows on that ground: white if the ground is dark."""
    pen = look.pen(size, "display", align)
    return replace(pen, colour=WHITE) if lightness(look.colour(ground)) < 0.6 else pen


def page_size(room: Size) -> Size:
    """Return a leaflet's size: as tall as the paper allows, for A4 is taller than Letter."""
    short, long = sorted(room)
    return PAGE[0], max(PAGE[1], min(_TALLEST, floor(long * max(1, PAGE[0] / short)) - 3))


def printing(sides: str, look: Look) -> str:
    """Return the sentence that says how this file is to be printed and cut."""
    return look.say(f"print.how_{sides.removesuffix('-edge')}")


class Leaflet(Column):
    """A column in a game's own colour. Its figures shrink with its type."""

    def __init__(
        self, look: Look, size: float, accent: str, x: float = 0, y: float = 0, width: float = 0
    ) -> None:
        super().__init__(look, size, x, y, width or PAGE[0])
        self.accent, self.scale = accent, min(1, size / USUAL)
        self._gaps: list[tuple[int, float]] = []  # how many nodes come before it, and its share
        self._air = self._pinned = self._shares_pinned = 0.0

    @classmethod
    def on_paper(cls, look: Look, size: float, accent: str, y: float = HEAD) -> "Leaflet":
        """Start a leaflet that is as wide as its page."""
        return cls(look, size, accent, INSET, y, PAGE[0] - 2 * INSET)

    def part(self, x: float, y: float, width: float, size: float = 0) -> "Leaflet":
        """Start a column in the same style, at that place."""
        return Leaflet(self.look, size or self.size, self.accent, x, y, width)

    def space(self, share: float) -> None:
        """Leave a gap, which takes that share of any height that the page has to spare."""
        self._gaps.append((len(self.nodes), share))
        self.y += 0.6 * share * self.scale

    def pin(self) -> None:
        """Mark this height, so that `pinned` can say where it ends up."""
        self._pinned, self._shares_pinned = self.y, sum(share for _, share in self._gaps)

    @property
    def pinned(self) -> float:
        return self._pinned + self._air * self._shares_pinned

    def spread(self, spare: float) -> None:
        """Share the page's spare height among its gaps."""
        self._air = min(_MOST_AIR, max(0, spare) / max(1, sum(share for _, share in self._gaps)))
        for start, share in reversed(self._gaps):
            self.nodes[start:] = [put(self.nodes[start:], 0, self._air * share)]

    def section(self, title: str, aside: str = "") -> None:
        """Add a heading on a ribbon, and after it a wavy line or a remark."""
        look, x, high = self.look, self.x + 0.25, 2.15 * self.size
        pen, middle = pen_on(self.accent, 1.42 * self.size, look, "left"), self.y + high / 2
        end = x + min(pen.width(title), 0.7 * self.width) + 10
        top, foot = complex(x, self.y), complex(x, self.y + high)
        tail = complex(end, top.imag), complex(end - 3, middle), complex(end, foot.imag)
        band = outlines.polygon(top, *tail, foot)
        self.nodes += [
            look.outlined(band, self.accent),
            pen.line(title, x + 3.5, middle + 0.34 * pen.size, end - x - 10),
        ]
        room = self.x + self.width - end - 3
        if aside:
            self.nodes.append(look.pen(self.size).fitted(aside, end + 3, middle, room, high + 1.5))
        else:
            self._wave(end + 3, middle, room - 0.5)
        self.y += high + 0.45 * self.size
        self.space(0.7)

    def _wave(self, x: float, y: float, length: float) -> None:
        """Add a wavy line."""
        count, points = max(1, round(length / 9)), [complex(x, y)]
        step = length / count
        for at in (complex(x + n * step, y) for n in range(count)):
            points += [at + 0.45 * step - 2.6j, at + 0.55 * step + 2.6j, at + step]
        colour = self.look.colour("biscuit") if self.look.ink == "colour" else self.look.dark
        thick = 0.9 if self.look.ink == "colour" else 0.3
        self.nodes.append(Shape(outlines.curve(*points), None, colour, thick))

    def divider(self, onward: str = "") -> None:
        """Add a dotted line. With `onward`, it starts with that word and an arrow downwards."""
        self.space(0.8)
        look, x, y = self.look, self.x + 0.4, self.y + 0.3
        if onward:
            pen, at = look.pen(self.size, "display"), complex(self.x + 0.8 * self.size, y)
            x = self.x + 2.2 * self.size
            self.nodes.append(arrow(at - 0.7j * self.size, at + 0.7j * self.size, 2, look))
            self.nodes.append(pen.line(onward, x, y + 0.35 * self.size, 30))
            x += min(30, pen.width(onward)) + 2.5
        line = outlines.polyline(complex(x, y), complex(self.x + self.width, y))
        colour = look.colour("caramel") if look.ink == "colour" else look.dark
        self.nodes.append(Shape(line, None, colour, 0.6, (0, 2)))
        self.y += 1.8 * self.scale
        self.space(0.8)

    def strong(self, size: float, align: Align = "left") -> Pen:
        """Return a display pen in the game's colour, if that is dark enough to read."""
        look = self.look
        pen, colour = look.pen(size, "display", align), look.colour(self.accent)
        colour = mix(colour, look.dark, 0.25) if lightness(colour) > 0.45 else colour
        return replace(pen, colour=colour) if lightness(colour) < 0.5 else pen

    def title(self, text: str, indent: float = 0) -> None:
        """Add a small heading."""
        pen = self.strong(1.3 * self.size)
        self.nodes.append(self.line(pen, text, indent, self.y + pen.size))
        self.y += 1.35 * pen.size

    def led(self, lead: str, text: str, indent: float = 0) -> None:
        """Add a paragraph that opens with a few bold words."""
        pen, bold = self.look.pen(self.size), self.strong(1.08 * self.size)
        room, base = self.width - indent, self.y + self.size
        if bold.width(lead) > 0.6 * room:  # it would have to shrink, so it gets a line of its own
            self.nodes.append(self.line(bold, lead, indent, base, room))
            self.y += LEADING * self.size
            self.paragraph(text, indent)
            return
        used = min(bold.width(lead), room / 2) + 0.4 * self.size
        first, *rest = pen.wrap(text, room - used)
        one_way = self.part(self.x, self.y, self.width)  # a phrase may not be translated yet
        one_way.is_right_to_left = reads_right_to_left(text)
        self.nodes += [
            one_way.line(bold, lead, indent, base, room / 2),
            one_way.line(pen, first, indent + used, base),
        ]
        self.y += LEADING * self.size
        if rest:
            self.paragraph(" ".join(rest), indent)
        else:
            self.y += 0.4 * self.size

    def number(self, number: int, drop: float = 0.68) -> None:
        """Add a step's number in a disc, without moving down."""
        look, at = self.look, complex(self.from_start(0.8 * self.size), self.y + drop * self.size)
        pen = pen_on(self.accent, 1.1 * self.size, look)
        self.nodes += [
            look.outlined(outlines.circle(at.real, at.imag, 0.74 * self.size), self.accent, 0.35),
            pen.line(str(number), at.real, at.imag + 0.35 * pen.size),
        ]

    def numbered(self, number: int, text: str, lead: str = "") -> None:
        """Add a numbered step."""
        self.number(number)
        if lead:
            self.led(lead, text, 2.2 * self.size)
        else:
            self.paragraph(text, 2.2 * self.size)
        self.space(0.4)

    def scale_of(self, figure: Illustration) -> float:
        """Return how far a figure shrinks: with the type, or further to fit the column."""
        return min(self.scale, self.width / figure.width)

    def show(self, figure: Illustration) -> None:
        """Add a figure, centred and shrunk to fit the column."""
        scale = self.scale_of(figure)
        middle = self.y + scale * figure.height / 2
        self.nodes.append(put(figure.art, self.x + self.width / 2, middle, scale))
        self.y += scale * figure.height + 0.3 * self.size

    @contextmanager
    def beside(
        self, figure: Illustration, left: bool = False, scale: float = 1
    ) -> Iterator["Leaflet"]:
        """Provide a column to write in, level with a figure on its right or its `left`."""
        scale *= self.scale
        across, down, gap = scale * figure.width, scale * figure.height, scale * _GAP
        words = self.part(self.x + left * (across + gap), 0, self.width - across - gap)
        yield words
        written = words.y - 0.4 * self.size
        height = max(down, written)
        x = self.x + (across / 2 if left else self.width - across / 2)
        self.nodes.append(put(figure.art, x, self.y + height / 2, scale))
        self.nodes.append(put(words.nodes, 0, self.y + (height - written) / 2))
        self.y += height + 0.4 * self.size

    @contextmanager
    def columns(
        self, count: int, size: float = 0, shares: Sequence[float] = ()
    ) -> Iterator[list["Leaflet"]]:
        """Provide columns to write in, all of one width unless they have `shares`."""
        shares, x, parts = shares or [1] * count, self.x, []
        for share in shares:
            pitch = (self.width + _GAP) * share / sum(shares)
            parts.append(self.part(x, self.y, pitch - _GAP, size))
            x += pitch
        yield parts
        self.nodes += (node for part in parts for node in part.nodes)
        self.y = max(part.y for part in parts)

    @contextmanager
    def panels(self, *colours: str, size: float = 0) -> Iterator[list["Leaflet"]]:
        """Provide a softly tinted box of each colour to write in, side by side and equally tall."""
        look, pad = self.look, _PAD * self.scale
        pitch = (self.width + pad) / len(colours)
        lefts = [self.x + n * pitch for n in range(len(colours))]
        parts = [
            self.part(x + 1.2 * pad, self.y + 0.8 * pad, pitch - 3.4 * pad, size) for x in lefts
        ]
        yield parts
        height = max(part.y for part in parts) + 0.4 * pad - self.y
        for x, colour, part in zip(lefts, colours, parts, strict=True):
            box = outlines.box(x, self.y, pitch - pad, height, 3.5)
            rim = mix(look.colour(colour), WHITE, 0.3) if look.ink == "colour" else look.dark
            self.nodes += [Shape(box, mix(look.ground(colour), WHITE, 0.3), rim, 0.35), *part.nodes]
        self.y += height + 0.6 * pad
        self.space(0.9)

    def gallery(self, items: Sequence[tuple[Illustration, str, str]]) -> None:
        """Add figures in a row, each above its name and a sentence."""
        name, pen = self.strong(1.15 * self.size, "centre"), self.look.pen(0.92 * self.size)
        pen = replace(pen, align="centre")
        with self.columns(len(items)) as parts:
            for part, (figure, label, text) in zip(parts, items, strict=True):
                middle, room = part.x + part.width / 2, part.width
                part.show(figure)
                part.nodes.append(name.line(label, middle, part.y + 0.85 * name.size, room))
                part.y += 1.1 * name.size
                if text:
                    part.nodes.append(pen.paragraph(text, middle, part.y, room))
                    part.y += pen.height(text, room)

    def variants(self, items: Sequence[tuple[str, str, Illustration]]) -> None:
        """Add other ways to play, side by side. Each has a name, a rule and a figure in a panel."""
        if len(items) < 2:
            ((name, rule, figure),) = items
            with self.panels("mint") as (panel,), panel.beside(figure) as words:
                words.title(name)
                words.paragraph(rule)
            return
        with self.panels("mint", "grape") as parts:
            for part, (name, rule, _) in zip(parts, items, strict=True):
                part.title(name)
                part.paragraph(rule)
            foot = max(part.y for part in parts)
            for part, (*_, figure) in zip(parts, items, strict=True):
                part.y = foot
                part.show(figure)

    def finale(self, title: str, text: str, cheering: Illustration | None = None) -> None:
        """Add how the game is won, on a golden band with the cup."""
        look, cup = self.look, 5 * self.size
        right = cheering.width * self.scale + 5 if cheering else 4
        words = self.part(self.x + cup + 5, self.y + 0.6 * self.size, self.width - cup - 5 - right)
        words.subheading(title)
        words.paragraph(text)
        height = max(cup + 2, words.y + 0.3 * self.size - self.y)
        band = outlines.box(self.x + 0.25, self.y, self.width - 0.5, height, 4)
        self.nodes += [
            Shape(band, look.ground("lemon"), look.dark, 0.45),
            look.art("icons/trophy", self.x + 2.5 + cup / 2, self.y + height / 2, 0.9 * cup),
            *words.nodes,
        ]
        if cheering:
            foot = self.y + height - 1 - cheering.height * self.scale / 2
            self.nodes.append(put(cheering.art, self.x + self.width - right / 2, foot, self.scale))
        self.y += height + 0.4 * self.size


def filled(write: Callable[[float], Leaflet], size: float, height: float) -> Leaflet:
    """Write the page in the largest type up to `size` that fits,
    with its spare height shared out.
    """
    page = write(size)
    while (used := page.y - 0.3 * size) > height and size > 1.5:
        size *= min(0.985, (height / used) ** 0.75)
        page = write(size)
    page.spread(height - used)
    return page
