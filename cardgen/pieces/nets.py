"""Flat nets that fold into solids: cut lines, fold lines and glue tabs, from a list of panels."""

from collections import Counter
from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node
from cardgen.pieces.handwork import Cut, Glue
from cardgen.pieces.parts import fold_line

Panel = Sequence[complex]  # corners, clockwise


def rectangle(x: float, y: float, width: float, height: float) -> Panel:
    """Return a rectangular panel's corners, clockwise from its top-left."""
    return [complex(x + a, y + b) for a, b in ((0, 0), (width, 0), (width, height), (0, height))]


def tab(panel: Panel, edge: int, depth: float, slope: float = 1) -> Panel:
    """Return a flap on the outside of the edge that starts at corner `edge`."""
    a, b = panel[edge], panel[(edge + 1) % len(panel)]
    along = (b - a) / abs(b - a)
    taper = min(depth * slope, 0.4 * abs(b - a))
    return [b, a, a + along * complex(taper, -depth), b + along * complex(-taper, -depth)]


def creases(panels: Sequence[Panel], look: Look) -> Group:
    """Draw a net's lines: an edge that two panels share is folded, and any other is cut."""
    edges: Counter[tuple[tuple[float, float], ...]] = Counter()
    for panel in panels:
        corners = [(round(corner.real, 3), round(corner.imag, 3)) for corner in panel]
        edges.update(
            tuple(sorted(edge)) for edge in zip(corners, corners[1:] + corners[:1], strict=True)
        )
    nodes: list[Node] = []
    for ends, count in edges.items():
        line = outlines.polyline(*(complex(*end) for end in ends))
        nodes.append(fold_line(line, look) if count > 1 else Cut(line, None, look.dark, 0.35))
    return Group(nodes)


def glue_mark(flap: Panel, look: Look) -> Group:
    """Draw a row of dots along a flap that takes glue."""
    start, end = (flap[0] + flap[3]) / 2, (flap[1] + flap[2]) / 2
    dots = outlines.polyline(start + 0.2 * (end - start), start + 0.81 * (end - start))
    return Group([Glue(dots, None, look.dark, 0.7, (0, 0.15 * abs(end - start)))])
