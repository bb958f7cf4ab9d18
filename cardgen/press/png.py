"""Draw scenes as pixels."""

from collections.abc import Iterator, Sequence
from io import BytesIO

import pypdfium2
from PIL import Image

from cardgen.draw.scene import Bitmap, Node
from cardgen.pieces.piece import Size
from cardgen.press.pdf import POINTS, PdfPage, write_pdf

DPI = 300
PIXEL = 25.4 / DPI  # in millimetres


def pixels(size: Size) -> tuple[int, int]:
    return round(size[0] / PIXEL), round(size[1] / PIXEL)


def rasterise(scenes: Sequence[tuple[Node, Size]]) -> Iterator[Image.Image]:
    """Each at 300 dpi, on white."""
    counts = [pixels(size) for _, size in scenes]
    pdf = write_pdf(
        PdfPage((width * PIXEL, height * PIXEL), scene)
        for (scene, _), (width, height) in zip(scenes, counts, strict=True)
    )
    for index in range(len(scenes)):
        # Opened afresh, because pdfium keeps all that it has drawn until a document is closed.
        with pypdfium2.PdfDocument(pdf) as document:
            # pdfium rounds the size up, and then fills it exactly.
            image = document[index].render(0.99999 / PIXEL / POINTS).to_pil().convert("RGB")
        yield image


def write_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
    return file.getvalue()


def page_picture(pdf: bytes, number: int) -> tuple[PdfPage, int, int]:
    """The nearest page of a finished PDF as a picture for a screen, its number, and the count."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[(number := min(max(number, 1), len(document))) - 1]
        size = page.get_width() / POINTS, page.get_height() / POINTS
        picture = Bitmap(write_png(page.render(1.8).to_pil()), *size)
        return PdfPage(size, picture), number, len(document)
