"""The ink proof for a piece's sides: each is like the small image that the record has of it."""

from collections.abc import Iterator, Mapping
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from cardgen.model.base import Size
from cardgen.model.record import Entry, Place, Record
from cardgen.proof.raster import COARSE, Raster, Thumb, frame, from_png

Pixels = NDArray[np.float32]
Seen = dict[tuple[int, bool], list[Image.Image]]  # in windows, by a piece's index and if in front
WINDOW_PIXELS, SIDE_PIXELS = (30, 39), 64
DETAIL_PIXELS = (120, 156)  # of a window: enough to tell one candle from two
BLEMISH = 30  # of 255: the difference that is allowed at the worst spot of a side


def side_pixels(size: tuple[float, float]) -> tuple[int, int]:
    """Return the size in pixels of the record's small image of a side."""
    # Any finer, and a small piece's place within a pixel of the page would look like damage.
    scale = min(1.2, SIDE_PIXELS / max(size))
    width, height = (max(8, round(scale * side)) for side in size)
    return width, height


def _pixels(image: Image.Image) -> Pixels:
    return np.asarray(image, np.float32)


class References(NamedTuple):
    """The record's small images of its pieces' sides."""

    images: Mapping[str, bytes]
    leeway: float  # times the usual difference that is allowed

    @classmethod
    def of(cls, record: Record) -> "References":
        """Take a record's small images.

        Users' pictures get more leeway, for bitmaps shift a pixel.
        """
        return cls(record.references, 1.8 if record.theme.foreign else 1)


def side_faults(
    raster: Raster, entry: Entry, place: Place, references: References
) -> Iterator[str]:
    """Yield a fault if a piece's side is unlike the record's small image of it."""
    side = "front" if place is entry.front else "back"
    if place.reference is None or place.reference not in references.images:
        if side == "back" or not entry.lines:
            yield f"the record has no image of its {side}"
        return
    expected = from_png(references.images[place.reference])
    soft = ImageFilter.BoxBlur(1)
    # Cut marks and neighbours touch the very edge.
    edge = 1 + int(np.ceil(expected.width / entry.size[0]))
    for seen in _views(raster, place, entry.size, expected.size):
        difference = abs(_pixels(seen.filter(soft)) - _pixels(expected.filter(soft)))
        if difference[edge:-edge, edge:-edge].max(initial=0) <= references.leeway * BLEMISH:
            return
    yield f"its {side} on page {place.page} is shifted, damaged or not its own"


def _views(raster: Raster, place: Place, size: Size, thumb: Thumb) -> Iterator[Image.Image]:
    """Yield a side shrunk from the page's pixels, and then, for a second chance,
    rendered afresh.
    """
    yield raster.look_at(place, size, (0, 0, *size), thumb)
    # Letters and thin lines move to whole pixels, so draw it on the very pixels of its reference.
    origin, along = frame(place, size)
    width, height = (ceil(side * COARSE) for side in size)
    across, down = along * size[0] / width, 1j * along * size[1] / height
    image = raster.afresh(origin, across, down, (width, height))
    yield image.resize(thumb, Image.Resampling.BILINEAR).convert("RGB")


def windows_seen(raster: Raster, entry: Entry, place: Place) -> list[Image.Image]:
    """Return a small image of each of a piece's windows."""
    boxes = ((w.x, w.y, w.width, w.height) for w in entry.windows)
    return [raster.look_at(place, entry.size, box, DETAIL_PIXELS) for box in boxes]
