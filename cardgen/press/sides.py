"""Turn sheets into pages, with each back exactly behind its front."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cardgen.errors import Fix, InputError
from cardgen.model.setup import Setup
from cardgen.pieces.piece import Size
from cardgen.press.packing import Box
from cardgen.press.sheets import Sheet, Slot

_TURNS: tuple[Literal[0, 90, 180, 270], ...] = (0, 90, 180, 270)


@dataclass(frozen=True)
class SheetSide:
    """The front or the back of a sheet of paper: one page of the PDF."""

    sheet: Sheet
    number: int  # of the sheet; 0 for the page of instructions
    is_back: bool = False


def flips_sideways(paper: Size, sides: str) -> bool:
    """Whether the sheet turns over like the page of a book, and not like a calendar."""
    return (paper[0] <= paper[1]) != (sides == "short-edge")


def reverse(sheet: Sheet, setup: Setup) -> Sheet:
    """Return the back of a sheet, with each piece's back behind its front."""
    sideways = flips_sideways(sheet.size, setup.sides)
    slots = []
    for slot in sheet.slots:
        if slot.piece.back:
            x, y, width, height = slot.box
            x, y = (sheet.size[0] - x - width, y) if sideways else (x, sheet.size[1] - y - height)
            box = Box(x + setup.back_offset[0], y + setup.back_offset[1], width, height)
            spare = sheet.size[0] - box.x - width, sheet.size[1] - box.y - height
            if min(box.x, box.y, *spare) < -0.01:
                margin = f"{max(map(abs, setup.back_offset)):g}"
                fix = Fix("Use a smaller {back_offset}, or add {margin}.", margin=margin)
                raise InputError("The offset moves some backs off the paper.", "back_offset", fix)
            turn = (0 if sideways else 180) - slot.turn
            slots.append(Slot(slot.piece, "back", box, _TURNS[turn // 90 % 4]))
    return Sheet(sheet.size, tuple(slots), sheet.ruler)


def paginate(sheets: Sequence[Sheet], setup: Setup) -> list[SheetSide]:
    """Return the sheets' sides in the order of the PDF's pages."""

    def two_sided(sheet: Sheet) -> bool:
        return any(slot.piece.back for slot in sheet.slots)

    if setup.sides == "manual":  # the sheets that go through again come first, in one stack
        sheets = sorted(sheets, key=two_sided, reverse=True)
    fronts = [SheetSide(sheet, number) for number, sheet in enumerate(sheets, 1)]
    if setup.sides in ("fold", "fronts") or not any(map(two_sided, sheets)):
        return fronts
    backs = [SheetSide(reverse(page.sheet, setup), page.number, is_back=True) for page in fronts]
    if setup.sides == "manual":
        return [SheetSide(Sheet(setup.paper, ()), 0), *fronts, *(p for p in backs if p.sheet.slots)]
    # A blank back keeps the later pairs in step.
    return [page for pair in zip(fronts, backs, strict=True) for page in pair]
