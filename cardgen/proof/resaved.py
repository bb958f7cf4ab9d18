"""Undo what saving a PDF again with pdftocairo does to it."""

from contextlib import closing
from io import BytesIO
from math import ceil

import pypdfium2

from cardgen.proof.raster import open_pdf


def at_true_size(data: bytes) -> bytes | None:
    """Undo the slight shrinking of a PDF that cairo has saved. Return None for any other PDF."""
    with open_pdf(data) as pdf:
        if not pdf.get_metadata_value("Producer").startswith("cairo"):
            return None
        for index in range(len(pdf)):
            with closing(pdf[index]) as page:
                width, height = page.get_size()
                scale = min(width / ceil(width), height / ceil(height))
                left, top = ((side - scale * ceil(side)) / 2 for side in (width, height))
                below = height * (1 - scale) - top
                matrix = 1 / scale, 0, 0, 1 / scale, -left / scale, -below / scale
                pypdfium2.raw.FPDFPage_TransFormWithClip(
                    page, pypdfium2.raw.FS_MATRIX(*matrix), None
                )
        pdf.save(file := BytesIO())
    return file.getvalue()
