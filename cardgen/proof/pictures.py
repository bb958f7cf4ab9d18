"""The ink proof for pictures: each disc, window and side shows what the record says it does."""

from collections.abc import Iterator, Mapping
from functools import cache
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

from cardgen.model.base import Size
from cardgen.model.record import Entry, Place
from cardgen.proof.raster import COARSE, Raster, Thumb, frame, from_png

Pixels = NDArray[np.float32]
Seen = dict[tuple[int, bool], list[Image.Image]]  # in windows, by a piece's index and if in front
DISC_PIXELS, WINDOW_PIXELS, SIDE_PIXELS = (32, 32), (30, 39), 64
DETAIL_PIXELS = (120, 156)  # of a window: enough to tell one candle from two
# Differences, of 255
UNLIKE = 42  # root mean square: not that picture at all
BLEMISH = 30  # at the worst spot of a side


def side_pixels(size: tuple[float, float]) -> tuple[int, int]:
    # Any finer, and a small piece's place within a pixel of the page would look like damage.
    scale = min(1.2, SIDE_PIXELS / max(size))
    width, height = (max(8, round(scale * side)) for side in size)
    return width, height


def _pixels(image: Image.Image) -> Pixels:
    return np.asarray(image, np.float32)


@cache
def _inside_disc(size: tuple[int, int]) -> NDArray[np.intp]:
    x, y = np.meshgrid(*(np.linspace(-1, 1, side) for side in size))
    return np.flatnonzero(np.repeat(np.hypot(x, y) < 0.88, 3))


def _compared(image: Image.Image, family: str) -> Pixels:
    """The values that count. The corners round a disc show lines and ground."""
    values = _pixels(image).ravel()
    return values[_inside_disc(image.size)] if family == "disc" else values


class References:
    """The record's small images, decoded as they are needed.

    Users' pictures are `foreign`. The rasteriser moves bitmaps and rectangles to whole pixels, so
    two renderings of one differ more than those of our own art do.
    """

    def __init__(self, images: Mapping[str, bytes], foreign: bool = False, listed: bool = False):
        self._images = images
        self.listed = listed  # the record lists its pictures, and they are held to their files
        self.leeway = 1.8 if foreign else 1
        self._stacks: dict[tuple[object, ...], Pixels] = {}

    def __contains__(self, key: str) -> bool:
        return key in self._images

    def __getitem__(self, key: str) -> Image.Image:
        return from_png(self._images[key])

    def names_in(self, family: str) -> list[str]:
        prefix = f"{family}/"
        return [key.removeprefix(prefix) for key in self._images if key.startswith(prefix)]

    def mistake(self, seen: Image.Image, family: str, name: str, among: list[str]) -> str | None:
        """What `seen` shows in place of the named picture. Look-alikes pass for each other."""
        if self.listed:
            return None
        known = [other for other in sorted(among) if f"{family}/{other}" in self]
        if name not in known:
            return "a picture that the record has no image of"
        key = family, seen.size, *known
        if key not in self._stacks:
            images = (self[f"{family}/{other}"].resize(seen.size) for other in known)
            self._stacks[key] = np.array([_compared(image, family) for image in images])
        errors = self._stacks[key] - _compared(seen, family)
        distances = np.sqrt(np.einsum("ij,ij->i", errors, errors) / errors.shape[1])
        distance = distances[known.index(name)]
        if distance > self.leeway * (1.3 * distances.min() + 2) and distances.min() < UNLIKE:
            return known[int(distances.argmin())]
        return "something else" if distance > self.leeway**0.5 * UNLIKE else None


def disc_faults(raster: Raster, entry: Entry, references: References) -> Iterator[str]:
    names = [disc.name for disc in entry.desserts]
    for disc in () if references.listed else entry.desserts:
        box = disc.x - disc.r, disc.y - disc.r, 2 * disc.r, 2 * disc.r
        seen = raster.look_at(entry.front, entry.size, box, DISC_PIXELS)
        if shown := references.mistake(seen, "disc", disc.name, names):
            yield f"the disc of {disc.name} shows {shown}"


def side_faults(
    raster: Raster, entry: Entry, place: Place, references: References
) -> Iterator[str]:
    side = "front" if place is entry.front else "back"
    if place.reference is None or place.reference not in references:
        if side == "back" or not entry.lines:
            yield f"the record has no image of its {side}"
        return
    expected = references[place.reference]
    soft = ImageFilter.BoxBlur(1)
    # Cut marks and neighbours touch the very edge.
    edge = 1 + int(np.ceil(expected.width / entry.size[0]))
    for seen in _views(raster, place, entry.size, expected.size):
        difference = abs(_pixels(seen.filter(soft)) - _pixels(expected.filter(soft)))
        if difference[edge:-edge, edge:-edge].max(initial=0) <= references.leeway * BLEMISH:
            return
    yield f"its {side} on page {place.page} is shifted, damaged or not its own"


def _views(raster: Raster, place: Place, size: Size, thumb: Thumb) -> Iterator[Image.Image]:
    yield raster.look_at(place, size, (0, 0, *size), thumb)
    # Letters and thin lines move to whole pixels, so draw it on the very pixels of its reference.
    origin, along = frame(place, size)
    width, height = (ceil(side * COARSE) for side in size)
    across, down = along * size[0] / width, 1j * along * size[1] / height
    image = raster.afresh(origin, across, down, (width, height))
    yield image.resize(thumb, Image.Resampling.BILINEAR).convert("RGB")


def windows_seen(raster: Raster, entry: Entry, place: Place) -> list[Image.Image]:
    boxes = ((w.x, w.y, w.width, w.height) for w in entry.windows)
    return [raster.look_at(place, entry.size, box, DETAIL_PIXELS) for box in boxes]
