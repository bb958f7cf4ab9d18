"""Compare a whole page with the record's small image of it, so that no part of it can be lost."""

from collections.abc import Iterator
from io import BytesIO
from math import ceil

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cardgen.errors import InputError
from cardgen.model.base import Size
from cardgen.model.printed import IMAGE_CELL
from cardgen.proof.raster import Raster, spread

Darkness = NDArray[np.int16]  # of 255

GLANCE, CLOSE = 4, 16  # pixels of the page along one cell of the image
# Two renderers give a thin line very different weights. So ink counts as found if this share of it,
# and nearly all of the ground beneath it, lie within one cell.
_SHARE, _GROUND_SHARE, _SLACK = 0.3, 0.85, 6


def faults(raster: Raster, image: bytes, size: Size) -> Iterator[tuple[complex, str]]:
    """Yield a place where ink is missing, and one where there is ink that was never drawn."""
    drawn = _darkness(_decoded(image, (ceil(size[0] / IMAGE_CELL), ceil(size[1] / IMAGE_CELL))))
    # At a glance a hairline is a whole pixel wide, so only a close look fails a page.
    if any(_differences(raster, drawn, GLANCE)):
        yield from _differences(raster, drawn, CLOSE)


def _differences(raster: Raster, drawn: Darkness, finer: int) -> Iterator[tuple[complex, str]]:
    """Render the page with `finer` pixels to a cell, and yield where it differs from the image."""
    (rows, columns), pixel = drawn.shape, IMAGE_CELL / finer
    page = raster.afresh(0, pixel, 1j * pixel, (finer * columns, finer * rows), grey=True)
    seen = _darkness(page.reduce(finer))
    for lacking, cause in (
        (_lacking(seen, drawn), "part of the page is missing or cut off"),
        (_lacking(drawn, seen), "the page has ink that was not drawn on it"),
    ):
        if len(lacking):
            y, x = (lacking[len(lacking) // 2] + 0.5) * IMAGE_CELL
            yield complex(x, y), f"{cause}, at ({x:.0f}, {y:.0f}) mm"


def _darkness(image: Image.Image) -> Darkness:
    """Return a grey image as darkness, which is 0 for white."""
    return 255 - np.asarray(image, np.int16)


def _lacking(found: Darkness, wanted: Darkness) -> NDArray[np.intp]:
    """Return the row and column of each cell whose ink is not found."""
    ground = -spread(-wanted, 2)
    least = _GROUND_SHARE * ground + _SHARE * (wanted - ground) - _SLACK
    # No printer reaches the paper's very edge, and there a line may round to either side.
    return np.argwhere((spread(found, 1) < least)[1:-1, 1:-1]) + 1


def _decoded(data: bytes, cells: tuple[int, int]) -> Image.Image:
    """Decode the record's image of a page, or refuse a damaged one."""
    try:
        image = Image.open(BytesIO(data), formats=["PNG"])
        if image.size == cells:
            return image.convert("L")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        pass
    cause = "The image of a page in the record is damaged."
    raise InputError(cause, fix="Use the record as it was written.")
