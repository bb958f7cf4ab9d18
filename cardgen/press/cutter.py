"""For a cutting machine: the marks by which it finds a sheet, and the outlines that it cuts.

The marks are a Silhouette's, with the sizes that the inkscape-silhouette driver gives them.
"""

from dataclasses import replace

from cardgen.draw import outlines
from cardgen.draw.scene import BLACK, Group, Node, Shape, put
from cardgen.pieces.handwork import Cut, Fold, only
from cardgen.pieces.piece import Size
from cardgen.press.dxf import write_dxf
from cardgen.press.effort import unfolded
from cardgen.press.sheets import Sheet

INSET, SQUARE, ARM, THICKNESS = 10.0, 5.0, 20.0, 0.3
MARGIN, BLEED = 19.0, 2.0  # the margin is at the sides: the top and the foot have more
CORNER = 3.0
_KNIFE, _SCORE = "#ff0000", "#0000ff"


def marks(paper: Size) -> Group:
    """Draw the three marks by which a cutting machine finds the sheet."""
    right, bottom = complex(paper[0] - INSET, INSET), complex(INSET, paper[1] - INSET)
    brackets = outlines.polyline(right - ARM, right, right + ARM * 1j)
    brackets += outlines.polyline(bottom - ARM * 1j, bottom, bottom + ARM)
    square = Shape(outlines.box(INSET, INSET, SQUARE, SQUARE), BLACK)
    return Group([square, Shape(brackets, None, BLACK, THICKNESS, round_ends=False)])


def cut_lines(sheet: Sheet) -> Group:
    """Draw a sheet's outlines for the machine: red to cut, and blue to score."""
    nodes: list[Node] = []
    for slot in (slot for slot in sheet.slots if slot.side == "front"):
        x, y, width, height = box = unfolded(slot)
        if slot.piece.stock in ("card", "sticker"):
            round_one = outlines.circle(x + width / 2, y + height / 2, width / 2)
            edge = outlines.box(*box, CORNER) if slot.piece.stock == "card" else round_one
            nodes.append(Shape(edge, None, _KNIFE, 0.1))
        own: list[Node] = []
        for kind, colour in ((Cut, _KNIFE), (Fold, _SCORE)):
            own += (_redrawn(line, colour) for line in only(slot.face.art, kind))
        if slot.folded:
            across, down = slot.piece.size
            own.append(Shape(outlines.polyline(across, complex(across, down)), None, _SCORE, 0.1))
        nodes.append(put(own, x + slot.box.width * bool(slot.turn), y, turn=slot.turn))
    return Group([node for node in nodes if not isinstance(node, Group) or node.children])


def as_dxf(lines: Group, paper: Size) -> bytes:
    """Write the lines to cut and to score in layers, with the marks to line them up by."""
    layers = {("CUT", 1): _in_colour(lines, _KNIFE), ("SCORE", 5): _in_colour(lines, _SCORE)}
    return write_dxf({**layers, ("MARKS", 3): marks(paper)}, paper[1])


def _in_colour(group: Group, colour: str) -> Group:
    """Return a group with only its lines of that colour."""
    kept = (
        _in_colour(node, colour) if isinstance(node, Group) else node
        for node in group.children
        if isinstance(node, Group) or (isinstance(node, Shape) and node.stroke == colour)
    )
    return replace(group, children=[*kept])


def _redrawn(node: Node, colour: str) -> Node:
    """Return the same shapes as hairlines of that colour."""
    if isinstance(node, Group):
        return replace(node, children=[_redrawn(child, colour) for child in node.children])
    assert isinstance(node, Shape)
    return Shape(node.outline, None, colour, 0.1)
