"""Pages as pixels, and the parts of them that pieces cover."""

import ctypes
from dataclasses import dataclass, field, replace
from functools import lru_cache
from io import BytesIO
from math import ceil
from typing import Any, TypeVar

import numpy as np
import pypdfium2
from numpy.typing import NDArray
from PIL import Image
from pypdfium2 import raw

from cardgen.errors import InputError
from cardgen.model.base import Size
from cardgen.model.record import Place

FINE, COARSE = 7.0, 3.0  # pixels in a millimetre: for following lines, and for everything else
T = TypeVar("T", bound=np.generic)
Thumb = tuple[int, int]
POINTS = 72 / 25.4  # in a millimetre
_IN_GREY = "L", raw.FPDFBitmap_Gray, raw.FPDF_ANNOT
_IN_COLOUR = "RGBX", raw.FPDFBitmap_BGRx, raw.FPDF_ANNOT | raw.FPDF_REVERSE_BYTE_ORDER
_UPRIGHT = {
    90: Image.Transpose.ROTATE_90,
    180: Image.Transpose.ROTATE_180,
    270: Image.Transpose.ROTATE_270,
}


def open_pdf(data: bytes) -> Any:
    """Open a PDF with pdfium, or refuse an unreadable one."""
    try:
        return pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError:
        cause = "This is not a readable PDF."
        raise InputError(cause, fix="Give the PDF that cardgen wrote.") from None


def page_size(pdf: Any, index: int) -> tuple[float, float]:
    """Return a page's size in millimetres."""
    width, height = pdf.get_page_size(index)
    return width / POINTS, height / POINTS


def frame(place: Place, size: Size) -> tuple[complex, complex]:
    """Return where the top-left of an upright piece lies on its page, and the way its top edge
    runs.
    """
    width, height = size
    corner = {0: 0, 90: height, 180: complex(width, height), 270: 1j * width}[place.turn]
    return complex(place.x, place.y) + corner, 1j ** (place.turn // 90)


@dataclass(frozen=True)
class Raster:
    """One page of a PDF as pixels."""

    image: Image.Image | None  # with none, each part is drawn when the proof looks at it
    scale: complex  # pixels in a millimetre, across and down: whole pixels make them differ
    page: Any = None  # pdfium's, for a closer look while its document is open
    grey: bool = False  # enough for black ink, and quicker
    _parts: list[tuple[complex, Image.Image]] = field(default_factory=list)

    @classmethod
    def of(cls, page: Any, scale: float) -> "Raster":
        """Render a whole page in colour, with `scale` pixels in a millimetre."""
        image = page.render(scale / POINTS, rev_byteorder=True, prefer_bgrx=True).to_pil()
        width, height = (side / POINTS for side in page.get_size())
        return cls(image, complex(image.width / width, image.height / height), page)

    @classmethod
    def in_grey(cls, page: Any, scale: float) -> "Raster":
        """Return the whole page in grey, which is enough for black ink, and quicker."""
        blank = cls(None, complex(scale, scale), page, grey=True)
        width, height = (ceil(side / POINTS * scale) for side in page.get_size())
        return replace(blank, image=blank.afresh(0, 1 / scale, 1j / scale, (width, height)))

    def afresh(
        self, origin: complex, across: complex, down: complex, size: Thumb, grey: bool = False
    ) -> Image.Image:
        """Render part of the page again, given where its corner and one pixel's sides lie in mm."""
        area = (across.conjugate() * down).imag
        right, below = (complex(down.imag, -across.imag), complex(-down.real, across.real))
        shift = -(origin.real * right + origin.imag * below) / area
        steps = right / area / POINTS, below / area / POINTS, shift
        matrix = raw.FS_MATRIX(*(part for step in steps for part in (step.real, step.imag)))
        mode, kind, flags = _IN_GREY if grey or self.grey else _IN_COLOUR
        stride = len(mode) * size[0]
        pixels = bytearray(b"\xff") * (stride * size[1])
        memory = (ctypes.c_char * len(pixels)).from_buffer(pixels)
        bitmap = raw.FPDFBitmap_CreateEx(*size, kind, memory, stride)
        whole = raw.FS_RECTF(0, 0, *size)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self.page, matrix, whole, flags)
        raw.FPDFBitmap_Destroy(bitmap)
        return Image.frombuffer(mode, size, pixels, "raw", mode, 0, 1)

    def crop(self, left: int, top: int, right: int, bottom: int) -> Image.Image:
        """Return those pixels of the page, rendering them if need be."""
        if self.image:
            return self.image.crop((left, top, right, bottom))
        across, down = 1 / self.scale.real, 1j / self.scale.imag
        part = self.afresh(left * across + top * down, across, down, (right - left, bottom - top))
        self._parts.append((complex(left, top), part))
        return part

    def holding(self, low: complex, high: complex) -> tuple[complex, Image.Image] | None:
        """Return an image already drawn that has the pixels between those corners, and its own
        corner.
        """
        for corner, image in [(0j, self.image)] if self.image else self._parts:
            room = low - corner, corner + complex(*image.size) - high
            if all(side.real >= 0 and side.imag >= 0 for side in room):
                return corner, image
        return None

    def pixels(self, place: Place, size: tuple[float, float], points: Any) -> Any:
        """Return where points of an upright piece, in millimetres, fall in the image."""
        origin, along = frame(place, size)
        on_page = origin + points * along
        return on_page.real * self.scale.real + 1j * on_page.imag * self.scale.imag

    def look_at(
        self, place: Place, size: Size, box: tuple[float, ...], thumb: tuple[int, int]
    ) -> Image.Image:
        """Return a box (x, y, width, height) of a piece, upright and shrunk to so many pixels."""
        assert self.image
        corner = complex(*box[:2])
        ends = self.pixels(place, size, np.array([corner, corner + complex(*box[2:])]))
        left, right = np.clip(np.sort(ends.real), (0, 1), (self.image.width - 1, self.image.width))
        top, bottom = np.clip(
            np.sort(ends.imag), (0, 1), (self.image.height - 1, self.image.height)
        )
        turned = thumb[::-1] if place.turn % 180 else thumb
        image = self.image.resize(turned, Image.Resampling.BILINEAR, (left, top, right, bottom), 2)
        return (image.transpose(_UPRIGHT[place.turn]) if place.turn else image).convert("RGB")


def spread(values: NDArray[T], steps: int) -> NDArray[T]:
    """Give each pixel the largest value within so many pixels of it."""
    for _ in range(2):
        values = np.ascontiguousarray(values)  # whole rows are far quicker to compare
        wide = values.copy()
        for step in range(1, steps + 1):
            np.maximum(wide[step:], values[:-step], out=wide[step:])
            np.maximum(wide[:-step], values[step:], out=wide[:-step])
        values = wide.swapaxes(0, 1)
    return np.ascontiguousarray(values)


def to_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@lru_cache(maxsize=256)  # each page of a class set asks for the same few
def from_png(data: bytes) -> Image.Image:
    """Decode one of a record's small images, or refuse a damaged one."""
    try:
        image = Image.open(BytesIO(data), formats=["PNG"])
        if 8 <= min(image.size) <= max(image.size) <= 256:
            return image.convert("RGB")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        pass
    cause = "A reference image in the record is damaged."
    raise InputError(cause, fix="Use the record as it was written.")
