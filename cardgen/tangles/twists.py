"""Draw what a card has besides ropes: bitten tips, portals and covers."""

from cmath import pi, rect

from cardgen.draw import outlines
from cardgen.draw.palette import lightness, mix
from cardgen.draw.scene import BLACK, Node, Shape
from cardgen.model import card
from cardgen.tangles.styles import RopeStyle

# Two tooth marks across the end of a rope that is one wide and ends at the origin, heading right.
_TEETH = (-0.5j, -0.5 - 0.5j, -0.62 - 0.1j, -0.26, -0.62 + 0.1j, -0.5 + 0.5j, 0.5j)
_MARKS = {"star": 0.62, "heart": 0.58, "moon": 0.58}  # in radii of the portal


def bite(at: complex, outward: complex, edge: float, rope: RopeStyle, ground: str) -> list[Node]:
    """Draw the bite at a tip.

    `outward` is one line width long, and `edge` is the outline's thickness.
    """
    inset = edge / abs(outward)
    teeth = [complex(p.real - inset / 2, p.imag * (1 - inset)) for p in _TEETH]
    # A straight side is a curve whose handles lie on its end.
    beyond = [0.1 + side.imag * 1j for side in (teeth[-1], teeth[0]) for _ in range(3)]
    line, gone = (outlines.curve(*(at + outward * p for p in ps)) for ps in (teeth, teeth + beyond))
    return [Shape(gone, ground), Shape(line, None, rope.edge, edge)]


def portal(node: card.Node, rope: RopeStyle, ground: str) -> list[Node]:
    """Draw a portal: a dark hole with its pair's mark."""
    x, y, radius = node.x, node.y, node.r or 0
    if node.mark in _MARKS:
        mark = outlines.mark(node.mark, x, y, _MARKS[node.mark] * radius)
    else:
        half = 0.43 * radius
        mark = outlines.box(x - half, y - half, 2 * half, 2 * half, 0.06 * radius)
    fill = ground if rope.biscuit == rope.edge else rope.biscuit
    hole = outlines.circle(x, y, radius)
    # Its far wall catches the light, or it would look like a button.
    wall = Shape(outlines.circle(x, y, 0.9 * radius), mix(rope.edge, fill, 0.3))
    depth = Shape(outlines.circle(x, y + 0.13 * radius, 0.83 * radius), rope.edge)
    inside = [wall, depth] if rope.edge not in (BLACK, rope.biscuit) else []
    return [Shape(hole, rope.edge), *inside, Shape(mark, fill)]


def cover(biscuit: card.Cover, rope: RopeStyle, ground: str) -> list[Node]:
    """Draw a cover: a biscuit whose pricks lie in a ring, so that they show no way across."""
    dark, at, radius = (
        min(rope.edge, ground, key=lightness),
        complex(biscuit.x, biscuit.y),
        biscuit.r,
    )
    rim = outlines.scallop(at.real, at.imag, 0.955 * radius, 20)
    pricks = (at + rect(0.5 * radius, 2 * pi * n / 11) for n in range(11))
    dots = (Shape(outlines.circle(p.real, p.imag, 0.055 * radius), dark) for p in pricks)
    return [Shape(rim, rope.biscuit, dark, 0.085 * radius), *dots]
