"""Read SVG art into flat shapes. Nothing in a file can make us open another file or address."""

import logging
import re
from base64 import b64decode, b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import Any

import numpy as np

from cardgen.draw import fonts
from cardgen.draw.scene import Outline, Shape
from cardgen.errors import InputError

MAX_ELEMENTS, MAX_DEPTH = 20_000, 60
_EMBEDDED = re.compile(r"#|data:image/(png|jpe?g);base64,")
_EFFECTS = re.compile(rb"<(?:\w+:)?(mask|filter|pattern)[\s>]")
_NOT_ART = {"metadata", "script", "foreignObject", "desc", "namedview"}


class NotFlatError(Exception):
    """The picture has more than plain fills and strokes, and must be printed as a bitmap."""


@dataclass(frozen=True)
class Vector:
    """Shapes centred on the origin, scaled so that the picture's longer side is 1."""

    shapes: tuple[Shape, ...]
    width: float
    height: float


def _parse(data: bytes) -> Any:
    from lxml import etree

    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data, parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"it is not readable SVG ({error.msg}).", fix="Export it again.") from None
    if root.tag.rpartition("}")[2] != "svg":
        raise InputError("it is not an SVG picture.", fix="Export it again.")
    named = {element.get("id"): element for element in root.iter(etree.Element)}
    budget = iter(range(MAX_ELEMENTS))

    def clean(element: Any, depth: int) -> None:
        if depth > MAX_DEPTH or next(budget, None) is None:
            raise InputError(
                f"it has over {MAX_ELEMENTS} parts or {MAX_DEPTH} levels of groups.",
                fix="Save it as PNG.",
            )
        for key, value in element.attrib.items():
            if key.endswith("href") and not _EMBEDDED.match(value):
                raise InputError(
                    f"it links to '{value[:60]}', and links are never opened. Embed that in the "
                    "SVG, or save the picture as PNG."
                )
            if key.endswith("href") and value[1:] in named:  # each copy counts
                clean(named[value[1:]], depth + 1)
            elif key.startswith("{") and "w3.org" not in key:  # editors note file paths here
                del element.attrib[key]
        for child in list(element):
            if not isinstance(child.tag, str) or child.tag.rpartition("}")[2] in _NOT_ART:
                element.remove(child)
            else:
                clean(child, depth + 1)

    for link in root.iter("{*}a"):  # a hyperlink draws like a group
        link.attrib.clear()
    clean(root, 0)
    return root


def cleaned(data: bytes) -> tuple[bytes, str]:
    """The picture without its metadata, and its title."""
    from lxml import etree

    from cardgen.draw import photos

    root = _parse(data)
    title = root.findtext("{*}title", "")
    etree.strip_elements(root, "{*}title", with_tail=False)
    for element in root.iter():
        for key, value in element.attrib.items():
            if key.endswith("href") and value.startswith("data:"):  # a photo, with its own metadata
                try:
                    image = photos.open_image(b64decode(value.partition(",")[2]))
                except ValueError:
                    raise InputError(
                        "a photo inside it is damaged.", fix="Export it again."
                    ) from None
                image.thumbnail((photos.PIXELS, photos.PIXELS))
                pixels = b64encode(photos.encode(image, "PNG")).decode()
                element.set(key, f"data:image/png;base64,{pixels}")
    return etree.tostring(root, encoding="utf-8"), title


def lost_effects(data: bytes) -> list[str]:
    """The kinds of effect in the picture that svglib leaves out."""
    return sorted({name.decode() + "s" for name in _EFFECTS.findall(data)})


def _drawing(data: bytes) -> Any:
    from svglib.svglib import SvgRenderer

    logging.getLogger("svglib").setLevel(logging.CRITICAL)
    root = _parse(data)
    for element in root.iter("{*}style"):  # a font's name could lead to a file
        element.text = re.sub(r"font(-family)?\s*:[^;}]*", "", element.text or "")
    for element in root.iter():
        element.attrib.pop("font-family", None)
        element.attrib.pop("font", None)
        if "font" in element.get("style", ""):
            element.set("style", re.sub(r"font(-family)?\s*:[^;]*", "", element.get("style")))
    try:
        drawing = SvgRenderer("").render(root)
        _outline_text(drawing)
        bounds = drawing.getBounds()
    except Exception as error:  # svglib has no error type of its own
        raise InputError(f"it could not be drawn ({error}).", fix="Save it as PNG.") from None
    if not bounds or not 0 < max(bounds[2] - bounds[0], bounds[3] - bounds[1]) < 1e9:
        raise InputError("it is empty.", fix="Take it out of the folder.")
    left, bottom, right, top = bounds
    across, page = max(right - left, top - bottom), (drawing.width, drawing.height)
    # Editors save a whole page, however small the drawing on it.
    if min(page) <= 0 or across < 0.5 * max(page):
        edge = 0.06 * across  # for strokes, which the bounds leave out
        drawing.width, drawing.height = right - left + 2 * edge, top - bottom + 2 * edge
        drawing.translate(edge - left, edge - bottom)
    return drawing


def _outline_text(group: Any) -> None:
    """Draw text as paths in our own fonts: svglib's would print most scripts as boxes."""
    from reportlab.graphics import shapes
    from reportlab.pdfbase.pdfmetrics import stringWidth

    for index, node in enumerate(group.contents):
        if isinstance(node, shapes.Group):
            _outline_text(node)
        elif isinstance(node, shapes.String):
            runs, size = fonts.shape(node.text, "body", None), node.fontSize
            ems = sum(run[3] for run in runs)
            # No wider than the text that svglib left room for.
            wide = min(size, stringWidth(node.text, node.fontName, size) / (ems or 1))
            x = node.x - wide * ems * {"middle": 0.5, "end": 1}.get(node.textAnchor, 0)
            path = shapes.Path(
                fillColor=node.fillColor, strokeColor=None, fillMode=shapes.FILL_NON_ZERO
            )
            for _, font, glyphs, width in runs:
                for step, points in font.outlines(glyphs):
                    path.operators.append("MLCZ".index(step))
                    path.points += [
                        n for p in points for n in (x + wide * p.real, node.y + size * p.imag)
                    ]
                x += wide * width
            group.contents[index] = path if path.points else shapes.Group()


def as_pdf(data: bytes) -> bytes:
    """For pictures that are not flat: a PDF to rasterise."""
    from reportlab.graphics import renderPDF
    from reportlab.lib.utils import ImageReader
    from reportlab.pdfgen.canvas import Canvas

    drawing, file = _drawing(data), BytesIO()
    canvas = Canvas(file, (drawing.width, drawing.height))
    # reportlab's inline images lose their transparency, and fail once ASCII85 is turned off.
    canvas.drawInlineImage = lambda image, *box: canvas.drawImage(ImageReader(image), *box, "auto")
    try:
        renderPDF.draw(drawing, canvas, 0, 0)
        canvas.save()
    except Exception as error:
        raise InputError(f"it could not be drawn ({error}).", fix="Save it as PNG.") from None
    return file.getvalue()


@lru_cache(maxsize=128)
def flatten(data: bytes) -> Vector:
    drawing = _drawing(data)
    scale = 1 / max(drawing.width, drawing.height)
    width, height = drawing.width * scale, drawing.height * scale
    matrix = np.array([[scale, 0, -width / 2], [0, -scale, height / 2], [0, 0, 1]])
    return Vector(tuple(_shapes(drawing, matrix)), width, height)


def _shapes(node: Any, matrix: np.ndarray) -> Iterator[Shape]:
    from reportlab.graphics import shapes

    if isinstance(node, shapes.Group) and type(node).__name__ in ("Group", "Drawing"):
        a, b, c, d, e, f = node.transform
        for child in node.contents:
            yield from _shapes(child, matrix @ [[a, c, e], [b, d, f], [0, 0, 1]])
        return
    if getattr(node, "isClipPath", False) or getattr(node, "strokeDashArray", None):
        raise NotFlatError
    outline = _outline(node)
    points = np.reshape(outline.numbers, (-1, 2)) @ matrix[:2, :2].T + matrix[:2, 2]
    scale = abs(matrix[0, 0] * matrix[1, 1] - matrix[0, 1] * matrix[1, 0]) ** 0.5
    if not np.isfinite(points).all() or abs(points).max(initial=0) > 1:
        raise NotFlatError  # it reaches far past its own edge, so it needs clipping
    fill, stroke = _colour(node, "fill"), _colour(node, "stroke") if node.strokeWidth else None
    if outline.steps and (fill or stroke):
        yield Shape(
            Outline(outline.steps, tuple(points.ravel().tolist())),
            fill,
            stroke,
            float(node.strokeWidth * scale),
            round_ends=node.strokeLineCap == 1,
            even_odd=getattr(node, "fillMode", 0) == shapes.FILL_EVEN_ODD,
        )


def _colour(node: Any, paint: str) -> str | None:
    colour = getattr(node, f"{paint}Color", None)
    opacity = getattr(node, f"{paint}Opacity", None)
    if colour is None or opacity == 0:
        return None
    if not hasattr(colour, "rgb") or min(colour.alpha, opacity or 1) < 1:
        raise NotFlatError
    return "#{:02x}{:02x}{:02x}".format(*(round(255 * part) for part in colour.rgb()))


def _outline(node: Any) -> Outline:
    from reportlab.graphics import shapes

    from cardgen.draw import outlines

    match node:
        case shapes.Path():
            return Outline("".join("MLCZ"[step] for step in node.operators), tuple(node.points))
        case shapes.Circle():
            return outlines.circle(node.cx, node.cy, node.r)
        case shapes.Ellipse():
            unit = outlines.circle(0, 0, 1)
            points = np.reshape(unit.numbers, (-1, 2)) * (node.rx, node.ry) + (node.cx, node.cy)
            return Outline(unit.steps, tuple(points.ravel()))
        case shapes.Rect():
            return outlines.box(node.x, node.y, node.width, node.height, node.rx)
        case shapes.Line():
            return Outline("ML", (node.x1, node.y1, node.x2, node.y2))
        case shapes.Polygon() | shapes.PolyLine():
            close = "Z" if isinstance(node, shapes.Polygon) else ""
            return Outline("M" + "L" * (len(node.points) // 2 - 1) + close, tuple(node.points))
    raise NotFlatError
