"""Make the record's small images, from a PDF that has one picture or side on each page."""

from collections.abc import Sequence
from contextlib import closing

from cardgen.model.record import Place
from cardgen.proof.pictures import DISC_PIXELS, WINDOW_PIXELS, side_pixels
from cardgen.proof.raster import COARSE, FINE, Raster, open_pdf, page_size, to_png


def references(pdf_data: bytes, keys: Sequence[tuple[int, str]]) -> dict[str, bytes]:
    """Each key follows the index of its page, and starts with disc/, design/ or side/."""
    images = {}
    with open_pdf(pdf_data) as pdf:
        for index, key in keys:
            size, family = page_size(pdf, index), key.partition("/")[0]
            pixels = {"disc": DISC_PIXELS, "design": WINDOW_PIXELS}.get(family) or side_pixels(size)
            with closing(pdf[index]) as page:
                raster = Raster.of(page, FINE if family == "disc" else COARSE)
            images[key] = to_png(raster.look_at(Place(1, 0, 0, 0), size, (0, 0, *size), pixels))
    return images
