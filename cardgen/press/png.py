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
    """Return a size in millimetres as whole pixels."""
    return round(size[0] / PIXEL), round(size[1] / PIXEL)


def rasterise(scenes: Sequence[tuple[Node, Size]]) -> Iterator[Image.Image]:
    """Render each scene at 300 dpi, on white."""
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
    """Save an image as a PNG that states its resolution."""
    file = BytesIO()
    image.save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
    return file.getvalue()


def page_picture(pdf: bytes, number: int) -> tuple[PdfPage, int, int]:
    """Render a PDF's nearest page for a screen. Return it, its number, and the number of pages."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[(number := min(max(number, 1), len(document))) - 1]
        size = page.get_width() / POINTS, page.get_height() / POINTS
        picture = Bitmap(write_png(page.render(1.8).to_pil()), *size)
        return PdfPage(size, picture), number, len(document)
