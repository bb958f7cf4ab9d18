"""Count the work of turning printed sheets into a game."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.errors import counted
from cardgen.pieces.handwork import Cut, Fold, Glue, only
from cardgen.pieces.piece import Face
from cardgen.press.packing import Box
from cardgen.press.sheets import Slot
from cardgen.press.sides import SheetSide

Span = tuple[float, float]
_HAIR = 0.01


class Effort(NamedTuple):
    """Stickers are optional, so their sheets count but their cutting does not."""

    sheets: int
    cuts: int = 0
    folds: int = 0
    joints: int = 0  # to glue

    @property
    def handwork(self) -> str:
        """The cuts, folds and glued joints in words, or "" if nothing is cut."""
        glue = counted(self.joints, "glued joint") if self.joints else "no glue"
        counts = f"{counted(self.cuts, 'cut')}, {counted(self.folds, 'fold')}, {glue}"
        return counts if self.cuts else ""


def effort(pages: Sequence[SheetSide]) -> Effort:
    """Count the sheets, cuts, folds and glued joints that these pages take."""
    sheets = [page.sheet for page in pages if page.number and not page.is_back]
    faces: Counter[Face] = Counter()
    cuts = doubled = 0
    for sheet in sheets:
        fronts = [s for s in sheet.slots if s.side == "front" and s.piece.stock in ("card", "net")]
        faces.update(slot.face for slot in fronts)
        doubled += sum(slot.folded for slot in fronts)
        boxes = [unfolded(slot) for slot in fronts if slot.piece.stock == "card"]
        spans = [((b.x, b.x + b.width), (b.y, b.y + b.height)) for b in boxes]
        cuts += _straight_cuts(spans, ((0, sheet.size[0]), (0, sheet.size[1])))
    edges, folds, joints = (
        sum(count * len([*only(face.art, kind)]) for face, count in faces.items())
        for kind in (Cut, Fold, Glue)
    )
    return Effort(len(sheets), cuts + edges, folds + doubled, joints + doubled)


def unfolded(front: Slot) -> Box:
    """Return the box round a front, and round its back too if that lies beside it."""
    if not front.folded:
        return front.box
    box = front.box
    return box._replace(height=2 * box.height) if front.turn else box._replace(width=2 * box.width)


def _straight_cuts(pieces: Sequence[tuple[Span, Span]], paper: tuple[Span, Span]) -> int:
    """Count the cuts that part these pieces. Each goes right across the paper in hand."""
    edges = Counter(
        (axis, round(at, 2))
        for piece in pieces
        for axis in (0, 1)
        for at in piece[axis]
        if paper[axis][0] + _HAIR < at < paper[axis][1] - _HAIR
    )

    def parts_pieces(edge: tuple[int, float]) -> bool:
        return len({piece[edge[0]][0] < edge[1] - _HAIR for piece in pieces}) > 1

    for axis, at in sorted(edges, key=lambda edge: (parts_pieces(edge), -edges[edge])):
        before = [piece for piece in pieces if piece[axis][1] < at + _HAIR]
        after = [piece for piece in pieces if piece[axis][0] > at - _HAIR]
        if len(before) + len(after) == len(pieces):
            total = 1
            for part, span in ((before, (paper[axis][0], at)), (after, (at, paper[axis][1]))):
                total += _straight_cuts(part, (paper[0], span) if axis else (span, paper[1]))
            return total
    return len(edges)
