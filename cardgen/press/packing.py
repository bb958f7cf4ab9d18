"""Fit rectangles on sheets, in blocks that straight cuts can part."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.pieces.piece import Size

_SLACK = 1e-3  # 3 × 88.9 must fit 266.7


class Box(NamedTuple):
    """A rectangle on a sheet."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Batch:
    """Alike rectangles, and the gaps that they need between them when upright."""

    size: Size
    count: int
    gaps: Size = (0, 0)


class Placing(NamedTuple):
    """Where one item of a batch lies on its sheet."""

    batch: int
    item: int
    box: Box
    turned: bool


def fits(size: Size, area: Size) -> bool:
    """Whether a rectangle fits the area, either way up."""
    return all(a <= b + _SLACK for a, b in zip(sorted(size), sorted(area), strict=True))


def _block(
    batch: Batch, count: int, free: Box, turned: bool, gutter: float
) -> tuple[list[Box], list[Box]]:
    """Place up to `count` boxes in rows from the top-left of `free`, and the room that is left."""
    (width, height), (across, down) = (
        pair[::-1] if turned else pair for pair in (batch.size, batch.gaps)
    )
    columns = int((free.width + across + _SLACK) / (width + across))
    count = min(count, columns * int((free.height + down + _SLACK) / (height + down)))
    if not count:
        return [], [free]
    cells = (divmod(n, columns) for n in range(count))
    corners = ((free.x + c * (width + across), free.y + r * (height + down)) for r, c in cells)
    boxes = [Box(x, y, width, height) for x, y in corners]
    last, right, bottom = boxes[-1], free.x + free.width, free.y + free.height
    beside = boxes[min(count, columns) - 1].x + width + gutter
    after, below = last.x + width + gutter, last.y + height + gutter
    if count > columns and count % columns:  # the last row is short
        rest = [
            Box(beside, free.y, right - beside, last.y - free.y),
            Box(after, last.y + gutter, right - after, height - gutter),
            Box(free.x, below, free.width, bottom - below),
        ]
    else:
        rest = [
            Box(beside, free.y, right - beside, free.height),
            Box(free.x, below, beside - gutter - free.x, bottom - below),
        ]
        strips = [
            Box(beside, free.y, right - beside, below - gutter - free.y),
            Box(free.x, below, free.width, bottom - below),
        ]
        rest = max(rest, strips, key=lambda boxes: max(box.width * box.height for box in boxes))
    return boxes, [box for box in rest if min(box.width, box.height) > 5]


def _fill(
    batch: Batch, count: int, free: Box, gutter: float
) -> tuple[list[tuple[Box, bool]], list[Box]]:
    """Place as many boxes as fit in `free`, each with whether it is turned.

    Also return the room left.
    """
    best: tuple[list[tuple[Box, bool]], list[Box]] = [], [free]
    for turned in (False, True):
        boxes, rest = _block(batch, count, free, turned, gutter)
        if boxes:
            more, left = _fill_rooms(batch, count - len(boxes), rest, gutter)
            if len(boxes) + len(more) > len(best[0]):
                best = [(box, turned) for box in boxes] + more, left
    return best


def _fill_rooms(
    batch: Batch, count: int, rooms: Sequence[Box], gutter: float
) -> tuple[list[tuple[Box, bool]], list[Box]]:
    """Place up to `count` boxes in these rooms in turn. Also return the room that is left."""
    placed: list[tuple[Box, bool]] = []
    left = []
    for room in rooms:
        more, spare = _fill(batch, count - len(placed), room, gutter)
        placed += more
        left += spare
    return placed, left


def pack(batches: Sequence[Batch], area: Size, gutter: float) -> list[list[Placing]]:
    """Place batches of rectangles on as many sheets as they need.

    Each first fills room left by others.
    """
    sheets: list[list[Placing]] = []
    rooms: list[list[Box]] = []
    for number, batch in enumerate(batches):
        # Alike pieces stay together if any one sheet has room for them all.
        roomy = (
            sheet
            for sheet in reversed(range(len(sheets)))
            if len(_fill_rooms(batch, batch.count, rooms[sheet], gutter)[0]) == batch.count
        )
        done, sheet = 0, next(roomy, 0)
        while done < batch.count:
            if sheet == len(sheets):
                sheets.append([])
                rooms.append([Box(0, 0, *area)])
            placed, rooms[sheet] = _fill_rooms(batch, batch.count - done, rooms[sheet], gutter)
            sheets[sheet] += [Placing(number, done + n, *spot) for n, spot in enumerate(placed)]
            assert sheets[sheet], "a batch is bigger than the area"
            done += len(placed)
            sheet += 1
    return sheets
