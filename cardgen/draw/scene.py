"""A scene is a tree of flat shapes, text and bitmaps. Millimetres, y down, angles clockwise."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import cos, radians, sin

from cardgen.draw.fonts import Font, Glyph
from cardgen.model.theme import Picture

Matrix = tuple[float, float, float, float, float, float]
IDENTITY: Matrix = (1, 0, 0, 1, 0, 0)
WHITE, BLACK = "#ffffff", "#000000"


@dataclass(frozen=True)
class Outline:
    """Steps are M, L, C and Z, as in SVG; `numbers` holds all their coordinates in order."""

    steps: str
    numbers: tuple[float, ...]

    def __add__(self, other: "Outline") -> "Outline":
        return Outline(self.steps + other.steps, self.numbers + other.numbers)


@dataclass(frozen=True)
class Shape:
    """An outline that is filled, stroked or both."""

    outline: Outline
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.3
    dash: tuple[float, ...] = ()
    dash_start: float = 0
    round_ends: bool = True
    even_odd: bool = False


@dataclass(frozen=True)
class Run:
    """Text in one font and direction, with its baseline starting at the origin."""

    text: str
    font: Font
    glyphs: tuple[Glyph, ...]
    size: float
    fill: str
    stroke: str | None = None
    width: float = 0


@dataclass(frozen=True)
class Bitmap:
    """A PNG or JPEG with its top-left at the origin."""

    data: bytes
    width: float
    height: float


@dataclass(frozen=True)
class Lettering:
    """A line of text as it was typed, and its runs, each with how far along the line it starts."""

    text: str
    runs: tuple[tuple[float, Run], ...]
    size: float
    left: float
    width: float
    outline: str | None = None
    # For letters that dance: how far each run starts below the baseline, and its turn there.
    poses: tuple[tuple[float, float], ...] = ()


@dataclass(frozen=True, eq=False)
class Group:
    """Nodes that are moved, and perhaps clipped, together."""

    children: Sequence["Node"]
    matrix: Matrix = IDENTITY
    clip: Outline | None = None
    shared: bool = False  # drawn often, so a file should store it once
    emoji: bool = False  # a page that shows it owes a credit
    shows: Lettering | Picture | None = None  # what the proof is to look for here
    decor: bool = False  # it may be hidden, cut off or tiny, so the proof looks for nothing in it


Node = Shape | Run | Bitmap | Group


def put(
    nodes: Node | Iterable[Node], x: float, y: float, scale: float = 1, turn: float = 0
) -> Group:
    """Scale and turn nodes about the origin, then move the origin to (x, y)."""
    children = (nodes,) if isinstance(nodes, Node) else tuple(nodes)
    c, s = scale * round(cos(radians(turn)), 9), scale * round(sin(radians(turn)), 9)
    return Group(children, (c, s, -s, c, x, y))


def decor(nodes: Node | Iterable[Node]) -> Group:
    """Mark nodes as decoration, whose words and pictures the proof does not look for."""
    return Group((nodes,) if isinstance(nodes, Node) else tuple(nodes), decor=True)


def pictures_in(node: Node) -> Iterator[Picture]:
    """Yield each picture that a scene shows, as decoration too."""
    if isinstance(node, Group):
        if isinstance(node.shows, Picture):
            yield node.shows
        else:
            for child in node.children:
                yield from pictures_in(child)
