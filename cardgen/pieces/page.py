"""The parts of a designed page: a banner, and columns of headings, paragraphs and steps."""

from collections.abc import Callable
from dataclasses import replace

from cardgen.draw import outlines
from cardgen.draw.directions import reads_right_to_left
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Outline, Shape, put
from cardgen.draw.text import Pen
from cardgen.model.theme import Picture
from cardgen.pieces.logo import logo
from cardgen.pieces.wallpaper import loops

PAGE = (190.0, 260.0)  # pages are drawn at this size, then scaled to the paper
BANNER = 38.0
GUTTER = 8.0
HALF = (PAGE[0] - GUTTER) / 2


def banner(
    title: str,
    subtitle: str,
    left: Picture,
    right: Picture,
    look: Look,
    ground: str,
    height: float = BANNER,
) -> Group:
    """Draw a page's title and subtitle on a tinted panel, between two pictures."""
    width, scale = PAGE[0], height / BANNER
    room = width - 82 * scale
    frame = panel(0, 0, width, height, ground, look)
    name = logo(title, room - 6, 0.66 * height, look, drips=False)
    return Group(
        [
            frame,
            Group([loops((width, height), 0.7, look.ground(ground))], clip=frame.outline),
            look.outlined(frame.outline, None),
            look.art(left, 4 + 16 * scale, height / 2, 32 * scale, 0.88 * height),
            look.art(right, width - 4 - 16 * scale, height / 2, 32 * scale, 0.88 * height),
            put(name, width / 2, 0.39 * height),
            look.pen(4.2 * scale**0.4, align="centre").line(
                subtitle, width / 2, 0.89 * height, room
            ),
        ]
    )


def panel(x: float, y: float, width: float, height: float, ground: str, look: Look) -> Shape:
    """Draw a rounded panel with a pale ground."""
    shape: Outline = outlines.box(x + 0.25, y + 0.25, width - 0.5, height - 0.5, 5)
    return Shape(shape, look.ground(ground), look.dark, 0.45)


class Column:
    """Writes downwards from `y`, which always says how far it has come."""

    def __init__(self, look: Look, size: float, x: float, y: float, width: float = HALF) -> None:
        self.look, self.size, self.x, self.y, self.width = look, size, x, y, width
        self.nodes: list[Node] = []
        self.is_right_to_left = any(map(reads_right_to_left, look.theme.translation.values()))

    def line(self, pen: Pen, text: str, indent: float, y: float, room: float = 0) -> Group:
        """Draw a line of text, so far in from the side at which its language starts."""
        room = room or self.width - indent
        if self.is_right_to_left:
            return replace(pen, align="right").line(text, self.from_start(indent), y, room)
        return pen.line(text, self.x + indent, y, room)

    def from_start(self, indent: float) -> float:
        """Return the x that is so far in from the side at which lines start."""
        return self.x + (self.width - indent if self.is_right_to_left else indent)

    def heading(self, text: str, icon: str | None = None) -> None:
        """Add a heading, with an icon before it if one is named."""
        size = 1.6 * self.size
        indent = 1.65 * size if icon else 0
        if icon:
            self.nodes.append(
                self.look.art(icon, self.x + 0.7 * size, self.y + 0.85 * size, 1.4 * size)
            )
        pen = self.look.pen(size, "display")
        self.nodes.append(pen.line(text, self.x + indent, self.y + 1.2 * size, self.width - indent))
        self.y += 1.65 * size

    def subheading(self, text: str) -> None:
        """Add a smaller heading."""
        pen = self.look.pen(1.3 * self.size, "display")
        self.nodes.append(self.line(pen, text, 0, self.y + 1.1 * pen.size))
        self.y += 1.4 * pen.size

    def paragraph(self, text: str, indent: float = 0, least: float = 0) -> None:
        """Add a paragraph, which takes at least the height `least`."""
        pen, room = self.look.pen(self.size), self.width - indent
        height, left = pen.height(text, room), self.x + indent * (not self.is_right_to_left)
        self.nodes.append(pen.paragraph(text, left, self.y + max(0, least - height) / 2, room))
        self.y += max(height, least) + 0.4 * self.size

    def bullet(self, text: str) -> None:
        """Add a paragraph with a dot before it."""
        dot = outlines.circle(
            self.from_start(0.4 * self.size), self.y + 0.7 * self.size, 0.24 * self.size
        )
        self.nodes.append(self.look.outlined(dot, "pink", 0.3))
        self.paragraph(text, 1.2 * self.size)

    def step(self, number: int, text: str) -> None:
        """Add a paragraph with its number before it."""
        x, y = self.from_start(0.72 * self.size), self.y + 0.7 * self.size
        self.nodes.append(
            self.look.outlined(outlines.circle(x, y, 0.68 * self.size), "lemon", 0.35)
        )
        self.nodes.append(
            self.look.pen(self.size, "display", "centre").line(str(number), x, y + 0.35 * self.size)
        )
        self.paragraph(text, 2 * self.size, 1.4 * self.size)


def largest_fitting(
    draw: Callable[[float], tuple[list[Node], float]], size: float = 4.2, room: float = PAGE[1]
) -> Group:
    """Draw a page in the largest type that fits.

    `draw` takes a size, and returns nodes and a height.
    """
    nodes, height = draw(size)
    while height > room and size > 1.5:
        size *= min(0.98, (room / height) ** 0.8)
        nodes, height = draw(size)
    return Group(nodes)
