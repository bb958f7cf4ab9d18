"""Make the record's small images, from a PDF that has one side on each page."""

from collections.abc import Sequence
from contextlib import closing

from cardgen.model.record import Place
from cardgen.proof.pictures import side_pixels
from cardgen.proof.raster import COARSE, Raster, open_pdf, page_size, to_png


def references(pdf_data: bytes, keys: Sequence[tuple[int, str]]) -> dict[str, bytes]:
    """Return a PNG for each key, which is given after the index of its page."""
    images = {}
    with open_pdf(pdf_data) as pdf:
        for index, key in keys:
            size = page_size(pdf, index)
            with closing(pdf[index]) as page:
                raster = Raster.of(page, COARSE)
            images[key] = to_png(
                raster.look_at(Place(1, 0, 0, 0), size, (0, 0, *size), side_pixels(size))
            )
    return images
