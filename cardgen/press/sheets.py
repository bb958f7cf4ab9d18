"""Lay pieces on sheets of paper."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil, prod
from typing import Literal

from cardgen.errors import Fix, InputError
from cardgen.model.setup import LabelSheet, Setup
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.press.packing import Batch, Box, Placing, fits, pack
from cardgen.resources import template
from cardgen.values import size_name

RULER_BAND = 3.8  # kept free along one edge
SMALLEST_PAGE = 0.66  # of the size drawn: the rules are then in 6.5 pt
MARKS_CLEAR = 32.0  # from the top and the foot: a cutting machine reads its marks in the corners
NET_GAP = 2.0  # between pieces that are cut along their own outlines
Edge = Literal["bottom", "left"]
Side = Literal["front", "back"]
_Cell = tuple[Piece, tuple[Side, ...]]  # the sides of a piece that lie next to each other


@dataclass(frozen=True)
class Slot:
    """One side of a piece on a page."""

    piece: Piece
    side: Side
    box: Box
    turn: Literal[0, 90, 180, 270]
    folded: bool = False  # joined to its other side: a front along its right edge

    @property
    def face(self) -> Face:
        return self.piece.back if self.side == "back" and self.piece.back else self.piece.front


@dataclass(frozen=True)
class Sheet:
    size: Size
    slots: tuple[Slot, ...]
    ruler: Edge = "bottom"

    @property
    def set(self) -> int | None:
        """The set that all its pieces belong to, if they do."""
        sets = {slot.piece.set for slot in self.slots}
        return sets.pop() if len(sets) == 1 else None


def _areas(setup: Setup) -> dict[Edge, Size]:
    """Return the room for pieces on a sheet, for each edge that its ruler may take."""
    width, height = (side - 2 * setup.margin for side in setup.paper)
    if setup.machine_cut:
        height = setup.paper[1] - 2 * MARKS_CLEAR
    return {"bottom": (width, height - RULER_BAND), "left": (width - RULER_BAND, height)}


def room(setup: Setup) -> Size:
    """Return the size to which a page-filling piece may grow."""
    return _areas(setup)["bottom"]


def fit_page(piece: Piece, setup: Setup) -> Piece:
    """Shrink a piece that has a sheet to itself until it fits.

    So are rules, for a cutter's marks.
    """
    if piece.stock != "page" and not (setup.machine_cut and piece.id == "rules"):
        return piece
    scale = min(a / b for a, b in zip(sorted(room(setup)), sorted(piece.size), strict=True))
    return piece.scaled(max(SMALLEST_PAGE, min(1, scale - 1e-4)))


def lay_out(pieces: Sequence[Piece], setup: Setup) -> list[Sheet]:
    """Lay the pieces' fronts on sheets. Sets stay collated, unless that wastes most of a sheet."""
    runs: dict[tuple[int, object, bool], list[_Cell]] = {}  # the cells of a run may share sheets
    for number, piece in enumerate(pieces):
        for cell in _cells(piece, setup) if not (piece.stock == "sticker" and setup.labels) else ():
            alone = piece.stock == "page" and (number, cell[1])
            runs.setdefault((piece.set, alone, piece.stock == "sticker"), []).append(cell)
    for (number, own_sheet, sticky), run in list(runs.items()) if setup.sets > 1 else ():
        if not own_sheet and sum(prod(_size(cell)) for cell in run) < 0.4 * prod(room(setup)):
            runs.setdefault((0, False, sticky), []).extend(runs.pop((number, own_sheet, sticky)))
    if not all(_edges(run, setup) for run in runs.values()):
        raise _too_big([cell for run in runs.values() for cell in run], setup)
    sheets = [sheet for run in runs.values() for sheet in _packed(run, setup)]
    if setup.labels:
        stickers = [piece for piece in pieces if piece.stock == "sticker"]
        sheets += _label_sheets(stickers, setup.labels, setup.first_label)
    return sheets


def _size(cell: _Cell) -> Size:
    """Return the size of a piece with those of its sides that lie next to each other."""
    piece, sides = cell
    return piece.size[0] * len(sides), piece.size[1]


def _edges(cells: Sequence[_Cell], setup: Setup) -> list[Edge]:
    """Return the edges where the ruler can go and leave room for each of the cells."""
    sizes = set(map(_size, cells))
    return [edge for edge, area in _areas(setup).items() if all(fits(s, area) for s in sizes)]


def _cells(piece: Piece, setup: Setup) -> list[_Cell]:
    """Return what a piece puts on the fronts of sheets: its front, and its back if it is not
    behind.
    """
    if piece.back and setup.sides == "fold" and piece.stock != "page":
        return [(piece, ("front", "back"))]
    if piece.back_needed and setup.sides in ("fold", "fronts"):
        return [(piece, ("front",)), (piece, ("back",))]
    return [(piece, ("front",))]


def _packed(cells: Sequence[_Cell], setup: Setup) -> list[Sheet]:
    """Pack cells on as few sheets as can hold them, with alike ones sharing their cuts."""
    gutter = max(2 * setup.bleed, 4)

    def likeness(cell: _Cell) -> object:
        """Neighbours may share a cut only if a slip of the scissors would not show."""
        piece, sides = cell
        faces = (piece.front, piece.back if setup.sides != "fronts" else None)
        grounds = [face and (face.ground, face.pattern) for face in faces]
        return piece.size, piece.stock, len(sides), grounds

    groups = [list(group) for _, group in groupby(cells, likeness)]
    batches = []
    for group in groups:
        piece, sides = group[0]
        apart = 0 if piece.stock == "card" else NET_GAP
        if setup.machine_cut:  # a blade that passes twice along one line tears it
            apart = gutter
        batches.append(
            Batch(_size(group[0]), len(group), (gutter if len(sides) > 1 else apart, apart))
        )
    packings = {edge: pack(batches, _areas(setup)[edge], gutter) for edge in _edges(cells, setup)}
    edge = min(packings, key=lambda edge: (len(packings[edge]), -len(packings[edge][0])))
    return [
        Sheet(setup.paper, _slots(spots, groups, setup, edge), edge) for spots in packings[edge]
    ]


def _slots(
    spots: Sequence[Placing], groups: Sequence[Sequence[_Cell]], setup: Setup, ruler: Edge
) -> tuple[Slot, ...]:
    """Turn packed spots into slots, centred on the paper and clear of the
    ruler if there is room.
    """
    width = max(spot.box.x + spot.box.width for spot in spots)
    height = max(spot.box.y + spot.box.height for spot in spots)

    def inset(spare: float, ruled: bool) -> float:
        clear = min(setup.margin + RULER_BAND + setup.bleed, spare - setup.margin)
        return max(spare / 2, clear * ruled)

    left = inset(setup.paper[0] - width, ruler == "left")
    top = setup.paper[1] - height - inset(setup.paper[1] - height, ruler == "bottom")
    if groups[0][0][0].stock == "sticker":  # sticky paper is dear: leave the rest in one piece
        top = min(top, MARKS_CLEAR if setup.machine_cut else setup.margin + 6)
    slots = []
    for spot in spots:
        piece, sides = groups[spot.batch][spot.item]
        for place, side in enumerate(sides):
            x, y, along = left + spot.box.x, top + spot.box.y, place * piece.size[0]
            upright, turned = Box(x + along, y, *piece.size), Box(x, y + along, *piece.size[::-1])
            box = turned if spot.turned else upright
            slots.append(Slot(piece, side, box, 90 if spot.turned else 0, len(sides) > 1))
    return tuple(slots)


def _too_big(cells: Sequence[_Cell], setup: Setup) -> InputError:
    """Return the error that names the piece that sticks out most,
    and a paper that takes them all.
    """

    def excess(cell: _Cell) -> float:
        return max(a - b for a, b in zip(sorted(_size(cell)), sorted(room(setup)), strict=True))

    short, long = (max(side(_size(cell)) for cell in cells) for side in (min, max))
    needed = ceil(short + 2 * setup.margin), ceil(long + 2 * setup.margin + RULER_BAND)
    papers = sorted(
        template("sizes.toml")["papers"].items(), key=lambda paper: paper[1][0] * paper[1][1]
    )
    named = next((f" ({name} would do)" for name, size in papers if fits(needed, size)), "")
    piece, sides = worst = max(cells, key=excess)
    width, height = _size(worst)
    size = f"{width:.0f} x {height:.0f} mm{' unfolded' if len(sides) > 1 else ''}"
    return InputError(
        f"The {piece.kind} piece is {size}, too big for {size_name('papers', setup.paper)} paper "
        f"with a {setup.margin:g} mm margin.",
        "paper",
        Fix(f"Use {{paper}} or larger{named}.", paper=f"{needed[0]}x{needed[1]}"),
    )


def _label_sheets(pieces: Sequence[Piece], labels: LabelSheet, first: int) -> list[Sheet]:
    """Lay stickers on sheets of ready-cut labels, from the `first` label on."""
    sheets: dict[int, list[Slot]] = {}
    for number, piece in enumerate(pieces, first - 1):
        sheet, place = divmod(number, labels.columns * labels.rows)
        row, column = divmod(place, labels.columns)
        inset = (labels.diameter - piece.size[0]) / 2
        x = labels.origin[0] + column * labels.pitch[0] + inset
        y = labels.origin[1] + row * labels.pitch[1] + inset
        sheets.setdefault(sheet, []).append(Slot(piece, "front", Box(x, y, *piece.size), 0))
    return [Sheet(labels.paper, tuple(slots)) for slots in sheets.values()]
