"""Make a small grey image of a whole page, for the proof to compare with the PDF.

The page is written a second time, as a bare PDF with no forms and no fonts. That shares no code
with the PDF writer, so a fault in the writer cannot vouch for itself.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import accumulate
from math import ceil

import pypdfium2
from PIL import Image, ImageColor

from cardgen.draw.fonts import Font, Glyph
from cardgen.draw.scene import Bitmap, Group, Node, Outline, Run, Shape
from cardgen.model.base import Size
from cardgen.model.printed import IMAGE_CELL

_PIXELS = 4  # along one cell, while rendering
_PHOTO = 96  # pixels across a bitmap: enough for one that fills a page
_EM = 200  # units, so that a letter's points can be whole numbers
_STEPS = {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f " * 6 + "c ", "Z": "h "}
_FEWER_GREYS = [min(255, (grey + 4) // 8 * 8) for grey in range(256)]  # they pack smaller


def bare_pdf(scene: Node, size: Size) -> bytes:
    """Return a page as a bare PDF, whose unit is a millimetre. It is as large as whole cells."""
    width, height = (IMAGE_CELL * ceil(side / IMAGE_CELL) for side in size)
    bitmaps: list[bytes] = []
    drawing = f"1 0 0 -1 0 {height} cm 1 j {_drawn(scene, bitmaps)}"
    images = "".join(f"/I{n} {5 + 2 * n} 0 R " for n in range(len(bitmaps)))
    page = f"/MediaBox[0 0 {width} {height}]/Contents 4 0 R/Resources<</XObject<<{images}>>>>"
    objects = [
        b"<</Type/Catalog/Pages 2 0 R>>",
        b"<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R{page}>>".encode(),
        _stream("", drawing.encode()),
    ]
    for data in bitmaps:
        objects += _image_and_mask(data, len(objects) + 2)
    return _file(objects)


def page_image(bare: bytes) -> bytes:
    """Render a bare PDF as a PNG, with one pixel for each `IMAGE_CELL` millimetres."""
    with pypdfium2.PdfDocument(bare) as document:
        image = document[0].render(_PIXELS / IMAGE_CELL, grayscale=True).to_pil().reduce(_PIXELS)
    image.point(_FEWER_GREYS).save(file := BytesIO(), "PNG")
    return file.getvalue()


def _drawn(node: Node, bitmaps: list[bytes]) -> str:
    """Return the operators that draw any node. `bitmaps` gathers those that it places."""
    if isinstance(node, Shape):
        return _shape(node)
    if isinstance(node, Run):
        return _run(node)
    if isinstance(node, Bitmap):
        if node.data not in bitmaps:
            bitmaps.append(node.data)
        place = f"{node.width:f} 0 0 {-node.height:f} 0 {node.height:f} cm"
        return f"q {place} /I{bitmaps.index(node.data)} Do Q "
    return (node.shared and _without_bitmaps(node)) or _group(node, bitmaps)


def _group(group: Group, bitmaps: list[bytes]) -> str:
    """Return the operators that draw a group's children, inside its matrix and clip."""
    clip = f"{_path(group.clip)}W n " if group.clip else ""
    children = "".join([_drawn(child, bitmaps) for child in group.children])
    matrix = "{:f} {:f} {:f} {:f} {:f} {:f} cm ".format(*group.matrix)
    return f"q {matrix}{clip}{children}Q "


@lru_cache(maxsize=256)
def _without_bitmaps(group: Group) -> str | None:
    """Return a group's operators for use on any page, unless it has a bitmap to be numbered."""
    bitmaps: list[bytes] = []
    drawing = _group(group, bitmaps)
    return None if bitmaps else drawing


@lru_cache(maxsize=64)  # a rope is stroked several times, and a frame is on every page
def _path(outline: Outline) -> str:
    """Return the operators that trace an outline."""
    return "".join(map(_STEPS.__getitem__, outline.steps)) % outline.numbers


@lru_cache(maxsize=1024)
def _pen(fill: str | None, stroke: str | None, width: float) -> tuple[str, str]:
    """Return the operators that take up these colours as greys, and the one that uses them."""
    inside, edge = (ImageColor.getcolor(colour or "white", "L") for colour in (fill, stroke))
    assert isinstance(inside, int) and isinstance(edge, int)
    use = ("B" if stroke else "f") if fill else ("S" if stroke else "n")
    return f"{inside / 255:.3f} g {edge / 255:.3f} G {width:f} w ", use


def _shape(shape: Shape) -> str:
    """Return the operators that fill and stroke a shape."""
    pen, use = _pen(shape.fill, shape.stroke, shape.width)
    # pdfium gives a dash of no length a tenth of a unit, and so its dots would drift.
    dashes = " ".join([f"{max(length, 0.001):f}" for length in shape.dash])
    line = f"{shape.round_ends:d} J [{dashes}] {max(shape.dash_start, 0):f} d "
    rule = "*" if shape.fill and shape.even_odd else ""
    return f"{pen}{line}{_path(shape.outline)}{use}{rule} "


@lru_cache(maxsize=256)
def _run(run: Run) -> str:
    """Return the operators that draw a run of text as outlines."""
    unit = run.size / _EM
    pen, use = _pen(run.fill, run.stroke, run.width / unit)
    letters = [
        f"q 1 0 0 1 {glyph.x * _EM:.0f} {glyph.y * _EM:.0f} cm {path}{use} Q "
        for glyph in run.glyphs
        if (path := _letter(run.font, glyph.id))
    ]
    return f"q {unit:f} 0 0 {-unit:f} 0 0 cm [] 0 d {pen}{''.join(letters)}Q "


@lru_cache(maxsize=1024)
def _letter(font: Font, glyph: int) -> str:
    """Return the operators that trace one glyph."""
    return "".join(
        "".join(f"{p.real * _EM:.0f} {p.imag * _EM:.0f} " for p in points) + _STEPS[step][-2:]
        for step, points in font.outlines([Glyph(glyph, "", 0, 0)])
    )


def _image_and_mask(data: bytes, mask_number: int) -> Iterator[bytes]:
    """Yield a bitmap's two objects: its greys, and the mask that has that number."""
    greys, mask = _small(data)
    about = f"/Subtype/Image/Width {_PHOTO}/Height {_PHOTO}/ColorSpace/DeviceGray"
    yield _stream(f"{about}/BitsPerComponent 8/SMask {mask_number} 0 R", greys.tobytes())
    yield _stream(f"{about}/BitsPerComponent 8", mask.tobytes())


@lru_cache(maxsize=64)
def _small(data: bytes) -> Sequence[Image.Image]:
    """Return a bitmap's greys and its opacity, as small squares."""
    image = Image.open(BytesIO(data), formats=["JPEG", "PNG"]).convert("LA")
    return image.resize((_PHOTO, _PHOTO), Image.Resampling.BOX).split()


def _stream(about: str, data: bytes) -> bytes:
    """Return data as a stream object, with what its dictionary says about it."""
    return b"<<%s/Length %d>>\nstream\n%s\nendstream" % (about.encode(), len(data), data)


def _file(objects: Sequence[bytes]) -> bytes:
    """Return a PDF of these objects, numbered from 1. The first is its catalogue."""
    parts = [b"%PDF-1.4\n", *(b"%d 0 obj\n%s\nendobj\n" % each for each in enumerate(objects, 1))]
    *starts, end = accumulate(map(len, parts))
    table = "".join(f"{start:010} 00000 n \n" for start in starts)
    trailer = f"trailer\n<</Size {len(parts)}/Root 1 0 R>>\nstartxref\n{end}\n%%EOF"
    return b"".join(
        [*parts, f"xref\n0 {len(parts)}\n0000000000 65535 f \n{table}{trailer}".encode()]
    )
