"""One tangle's pixels, upright, and how much each differs from the ground."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil, copysign, floor

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from cardgen.model.base import Size
from cardgen.model.card import Disc
from cardgen.model.record import Place
from cardgen.proof.lines.curves import Points
from cardgen.proof.raster import Raster, frame

Levels = NDArray[np.uint8]
MARGIN = 2.43  # mm: between the cut marks and the lines
CLOSE = 10.0  # pixels in a millimetre, for a second reading
FAINTEST = 150  # greys from the ground. Paler outlines do not count as full ink.
_GREY = np.array([0.299, 0.587, 0.114])


@dataclass(frozen=True)
class Scan:
    """One tangle's pixels, upright."""

    image: Image.Image
    grey: Image.Image  # with the desserts left out
    ink: Levels  # 0 is the ground, and 255 the ropes' outline, whichever of them is darker
    ground: NDArray[np.float64]  # red, green and blue
    origin: complex  # the pixel of the card's top-left corner
    scale: complex  # pixels in a millimetre, across and down

    @classmethod
    def of(cls, raster: Raster, place: Place, size: Size, desserts: Sequence[Disc]) -> "Scan":
        """Cut one tangle out of a page's pixels, turn it upright, and blank its desserts."""
        ends = raster.pixels(place, size, np.array([0, complex(*size)]))
        left, right = floor(ends.real.min()), ceil(ends.real.max())
        top, bottom = floor(ends.imag.min()), ceil(ends.imag.max())
        image = raster.crop(left, top, right, bottom)
        corners = (
            complex(left, top),
            complex(right, top),
            complex(right, bottom),
            complex(left, bottom),
        )
        turn = place.turn // 90
        origin = complex((ends[0] - corners[turn]) / 1j**turn)
        scale = complex(raster.scale.imag, raster.scale.real) if turn % 2 else raster.scale
        if turn:
            image = image.rotate(place.turn, expand=True)
        grey = image.convert("L")
        # No line enters the margin, so that shows the ground.
        inset = round(MARGIN * scale.real)
        margin = image.crop((inset, inset, inset + 1, image.height - inset))
        ground = np.sort(np.asarray(margin.convert("RGB"), float)[:, 0], 0)[margin.height // 2]
        plain, pen = round(ground @ _GREY), ImageDraw.Draw(grey)
        for disc in desserts:  # or their pictures would pass for ropes
            x, y = origin.real + disc.x * scale.real, origin.imag + disc.y * scale.imag
            pen.circle((x - 0.5, y - 0.5), (disc.r + 0.3) * scale.real, plain)
        ink = np.asarray(grey.point(_inkiness(grey, plain)))
        return cls(image, grey, ink, ground, origin, scale)

    @classmethod
    def closer(cls, raster: Raster, place: Place, size: Size, desserts: Sequence[Disc]) -> "Scan":
        """Render one tangle again from the PDF, in finer pixels."""
        origin, along = frame(place, size)
        pixels = ceil(size[0] * CLOSE), ceil(size[1] * CLOSE)
        image = raster.afresh(origin, along / CLOSE, 1j * along / CLOSE, pixels)
        return cls.of(Raster(image, complex(CLOSE, CLOSE)), Place(1, 0, 0, 0), size, desserts)

    @cached_property
    def pixels_in_colour(self) -> Levels:
        return np.asarray(self.image.convert("RGB"))

    def pixels(self, points: Points) -> Points:
        """Convert points on the card from millimetres to pixels."""
        return np.asarray(
            self.origin + points.real * self.scale.real + 1j * points.imag * self.scale.imag
        )

    def millimetres(self, pixels: Points) -> Points:
        """Convert pixels to millimetres on the card."""
        moved = pixels - self.origin
        return np.asarray(moved.real / self.scale.real + 1j * moved.imag / self.scale.imag)

    def ink_at(self, points: Points) -> Levels:
        """Return how much ink lies at these points, which are in millimetres."""
        return levels_at(self.ink, self.pixels(points))


def levels_at(levels: Levels, pixels: Points) -> Levels:
    """Return an image's values at these pixels."""
    index = pixels.imag.astype(np.int32) * levels.shape[1] + pixels.real.astype(np.int32)
    return np.asarray(levels.ravel().take(index, mode="clip"))


def _inkiness(grey: Image.Image, ground: int) -> list[int]:
    """Return how much ink each grey means. Full ink is the commonest extreme, dark or light."""
    some = grey.resize((grey.width // 3 + 1, grey.height // 3 + 1), Image.Resampling.NEAREST)
    counts = np.cumsum(some.histogram())
    extremes = np.searchsorted(counts, counts[-1] * np.array([0.002, 0.998])) - ground
    outline = max(extremes.tolist(), key=abs)
    share = (np.arange(256) - ground) / copysign(max(abs(outline), FAINTEST), outline)
    return [*(255 * share.clip(0, 1)).astype(int).tolist()]
