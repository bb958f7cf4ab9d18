"""Say where each piece of a game lies, as its record lists it."""

from collections.abc import Sequence

from msgspec.structs import asdict

from cardgen.model.record import Entry, Place
from cardgen.pieces.piece import Piece
from cardgen.press.pdf import PdfPage
from cardgen.press.sheets import Slot
from cardgen.press.sides import SheetSide


def entries_of(
    sides: Sequence[SheetSide], pieces: Sequence[Piece]
) -> tuple[tuple[Entry, ...], dict[str, PdfPage]]:
    """Return an entry for each piece, and each different face alone under its reference."""
    order = {piece.id: index for index, piece in enumerate(pieces)}
    references: dict[object, str] = {}
    alone: dict[str, PdfPage] = {}
    places: dict[tuple[int, int], tuple[Piece, dict[str, Place]]] = {}
    for number, side in enumerate(sides, 1):
        for slot in side.sheet.slots:
            piece, look = slot.piece, _look_of(slot)
            if look and look not in references:
                references[look] = f"side/{len(references) + 1}"
                alone[references[look]] = PdfPage(piece.size, slot.face.whole(piece.size))
            x, y = round(slot.box.x, 3), round(slot.box.y, 3)
            own = places.setdefault((piece.set, order[piece.id]), (piece, {}))[1]
            own[slot.side] = Place(number, x, y, slot.turn, references.get(look))
    entries = (
        Entry(
            **({"id": piece.id, "size": piece.size} if piece.card is None else asdict(piece.card)),
            kind=piece.kind, front=at["front"], back=at.get("back"), set=piece.set,
            design=piece.design, shows=piece.shows, windows=piece.windows,
        )
        for piece, at in map(places.__getitem__, sorted(places))
    )  # fmt: skip
    return tuple(entries), alone


def _look_of(slot: Slot) -> object:
    """Return what faces that share a small image have in common, or None if this needs none."""
    if slot.side == "front" and slot.piece.card:
        return None  # a tangle is proved by following its lines
    if slot.side == "front" and slot.piece.design:
        return (
            slot.piece.design,
            slot.piece.shows,
            slot.piece.set,
        )  # only the small print of its copies differs
    return slot.face
