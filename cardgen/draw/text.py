"""Set lines and paragraphs. Text is never parsed as markup, so it prints exactly as typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import hypot
from typing import Literal

from cardgen.draw import fonts
from cardgen.draw.directions import reads_right_to_left
from cardgen.draw.scene import Group, Lettering, Node, Outline, Run, Shape, put

POINT = 25.4 / 72
LEADING, CLOSE_LEADING = 1.3, 1.1
CAP_HEIGHT = 0.7
LEAST_SIZE = 2.4  # the smallest type for a word that a child must read: about 7 pt
Align = Literal["left", "centre", "right"]
_ANCHOR = {"left": 0.0, "centre": 0.5, "right": 1.0}


def _printable(run: Run) -> Node:
    """Return the run, or its outlines if it is in a font that a PDF cannot embed."""
    if run.font.embeddable:
        return run
    steps = list(run.font.outlines(run.glyphs))
    numbers = (n * run.size for _, points in steps for p in points for n in (p.real, -p.imag))
    outline = Outline("".join(step for step, _ in steps), tuple(numbers))
    return Shape(outline, run.fill, run.stroke, run.width)


@dataclass(frozen=True)
class Pen:
    """A way of writing. `size` is the em, in millimetres."""

    size: float
    colour: str
    role: fonts.Role = "body"
    align: Align = "left"
    font: fonts.Font | None = None
    outline: str | None = None  # the colour of a thick line round the letters
    # Draws an emoji, given its centre and size, in the ink of the look that made this pen.
    emoji: Callable[[str, float, float, float], Group] = field(kw_only=True, compare=False)

    def width(self, text: str) -> float:
        """Return the text's width on one line, in millimetres."""
        return self.size * sum(run[3] for run in self._runs(text))

    def rise(self, text: str) -> float:
        """Return how far the tallest letter stands above the baseline."""
        runs = self._runs(text)
        heights = (font.top(glyph) for _, font, glyphs, _ in runs if font for glyph in glyphs)
        return self.size * max(heights, default=0)

    def _runs(self, text: str) -> list[fonts.Shaped]:
        """Shape the text in this pen's fonts."""
        # An outline would close up the spaces between words.
        return fonts.shape(text, self.role, self.font, 0.12 if self.outline else 0)

    def line(self, text: str, x: float, y: float, room: float = 1e9) -> Group:
        """Draw one line on the baseline y, made smaller if it is wider than `room`."""
        behind: list[Node] = []
        nodes: list[Node] = []
        runs, width = [], self.width(text)
        at = left = -width * _ANCHOR[self.align]
        preferred = next(fonts.fonts_for(self.role, self.font))
        for part, font, glyphs, ems in self._runs(text):
            if font is None:
                side = ems * self.size
                nodes.append(self.emoji(part, at + side / 2, -self.size * CAP_HEIGHT / 2, side))
                at += side
                continue
            # A stroke stands in for the bold and regular weights that fallback fonts lack.
            bold = 0.05 * (self.role == "display" and font is not preferred)
            bold += 0.035 * (font.weight < 300)
            stroke = self.colour if bold else None
            run = Run(part, font, glyphs, self.size, self.colour, stroke, bold * self.size)
            if self.outline:
                thick = run.width + max(0.6, 0.17 * self.size)
                behind.append(
                    put(_printable(replace(run, stroke=self.outline, width=thick)), at, 0)
                )
            nodes.append(put(_printable(run), at, 0))
            runs.append((at, run))
            at += ems * self.size
        scale = min(1, room / max(width, 1e-9))
        line = put(behind + nodes, x, y - (1 - scale) * self.size * CAP_HEIGHT / 2, scale)
        return replace(line, shows=Lettering(text, (*runs,), self.size, left, width, self.outline))

    def wrap(self, text: str, room: float) -> list[str]:
        """Break a text into lines that are at most `room` wide."""
        lines: list[str] = []
        used, space = 0.0, self.width(" ")
        for word in text.split(" "):
            used += space + self.width(word)
            if lines and used <= room:
                lines[-1] += f" {word}"
            else:
                lines.append(word)
                used = self.width(word)
        return lines

    def height(self, text: str, room: float) -> float:
        """Return the height of a text that is wrapped to `room`."""
        return len(self.wrap(text, room)) * self.size * LEADING

    def paragraph(self, text: str, x: float, top: float, room: float) -> Group:
        """Draw wrapped lines below `top`; x is their left, centre or right, as the pen aligns."""
        if self.align == "left" and reads_right_to_left(text):
            return replace(self, align="right").paragraph(text, x + room, top, room)
        lines = enumerate(self._evened(self.wrap(text, room), room))
        return Group(
            [self.line(line, x, top + self.size * (1 + n * LEADING), room) for n, line in lines]
        )

    def _evened(self, lines: list[str], room: float) -> list[str]:
        """Return the lines with one more word on the last, if it had only one and there is room."""
        if len(lines) < 2 or " " in lines[-1] or lines[-2].count(" ") < 3:
            return lines
        before, _, word = lines[-2].rpartition(" ")
        last = f"{word} {lines[-1]}"
        return [*lines[:-2], before, last] if self.width(last) <= room else lines

    def shrunk(self, text: str, room: float, height: float) -> "Pen":
        """Return this pen, or a smaller one, with which the text fills at most that box."""
        pen = self
        while pen.size > 0.5 and (
            pen.height(text, room) > height or max(map(pen.width, pen.wrap(text, room))) > room
        ):
            pen = replace(pen, size=pen.size * 0.95)
        return pen

    def in_circle(self, text: str, radius: float) -> tuple["Pen", list[str]]:
        """Return the largest pen up to this one, and the lines,
        that keep the text inside a circle.
        """
        if len(text) <= 16 and re.search(r"\d", text) and not re.search(r"[^\W\dx_]", text):
            corner = hypot(self.width(text) / 2, 0.45 * self.size)  # a sum stays on one line
            return replace(self, size=self.size * min(1, radius / corner)), [text]
        # Lines break at spaces and hyphens, or every few letters in Chinese and Japanese.
        parts = re.findall(r"[\u3040-\u9fff]{1,4} ?|[^ -]*-+ ?|[^ -]+ ?| ", text)

        def broken(room: float) -> list[str]:
            lines = parts[:1]
            for part in parts[1:]:
                fits = self.width((lines[-1] + part).strip()) <= room
                lines[-1:] = [lines[-1] + part] if fits else [lines[-1], part]
            return [line.strip() for line in lines]

        def reach(lines: list[str]) -> float:
            rows = (abs(n - (len(lines) - 1) / 2) * CLOSE_LEADING + 0.55 for n in range(len(lines)))
            corners = zip(lines, rows, strict=True)
            return max(hypot(self.width(line) / 2, row * self.size) for line, row in corners)

        rooms = (self.width(text) * tenths / 10 for tenths in range(11, 1, -1))
        lines = min(map(broken, rooms), key=reach)
        return replace(self, size=self.size * min(1, radius / reach(lines))), lines

    def fitted(self, text: str, x: float, middle: float, room: float, height: float) -> Group:
        """Draw a paragraph shrunk into a box, and centred on the height `middle`."""
        pen = self.shrunk(text, room, height)
        return pen.paragraph(text, x, middle - pen.height(text, room) / 2, room)
