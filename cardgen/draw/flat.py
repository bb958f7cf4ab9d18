"""Read flat SVG art, which has only plain fills and strokes, into shapes."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import hypot, isfinite, radians
from xml.etree import ElementTree

from fontTools.misc.transform import Identity, Transform
from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path

from cardgen.draw import outlines
from cardgen.draw.scene import Outline, Shape

MAX_ELEMENTS, MAX_DEPTH = 20_000, 60
_INHERITED = {
    "fill": "#000000", "fill-rule": "nonzero", "stroke": "none", "stroke-width": "1",
    "stroke-linecap": "butt", "stroke-linejoin": "miter",
}  # fmt: skip
_GEOMETRY = "d points x y x1 y1 x2 y2 cx cy r rx ry width height transform viewBox display"
_HARMLESS = "id class version style clip-rule stroke-miterlimit stroke-dashoffset color"
_KNOWN = {*_INHERITED, *_GEOMETRY.split(), *_HARMLESS.split()}
_NO_EFFECT = {
    ("opacity", "1"), ("fill-opacity", "1"), ("stroke-opacity", "1"), ("stroke-dasharray", "none"),
}  # fmt: skip
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
Point = tuple[float, float]


class NotFlatError(Exception):
    """The picture has more than plain fills and strokes, and must be printed as a bitmap."""


@dataclass(frozen=True)
class Vector:
    """Shapes centred on the origin, scaled so that the picture's longer side is 1."""

    shapes: tuple[Shape, ...]
    width: float
    height: float
    title: str
    exact: bool  # False if a browser would give it mitred corners or uneven strokes


@lru_cache(maxsize=256)
def flatten(data: bytes) -> Vector:
    """Read an SVG into shapes, or raise `NotFlatError` if it needs more than fills and strokes."""
    try:
        root = ElementTree.fromstring(data)
        if sum(1 for _ in root.iter()) > MAX_ELEMENTS or b"<!DOCTYPE" in data:
            raise NotFlatError
        page = root.get("viewBox") or f"0 0 {_length(root, 'width')} {_length(root, 'height')}"
        x, y, width, height = _numbers(page)
        drawn = list(_shapes(root, _INHERITED, Identity, 0))
        numbers = [n for shape, _ in drawn for n in shape.outline.numbers]
        left, right = min(numbers[::2]), max(numbers[::2])
        top, bottom = min(numbers[1::2]), max(numbers[1::2])
    except (ElementTree.ParseError, ValueError, LookupError, TypeError, ArithmeticError):
        raise NotFlatError from None
    across, side = max(right - left, bottom - top), max(width, height)
    spill = max(x - left, y - top, right - x - width, bottom - y - height)
    if not isfinite(sum(numbers) + side) or min(across, width, height) <= 0 or spill > side / 2:
        raise NotFlatError
    if across < side / 2:  # editors save a whole page, however small the drawing on it
        edge = 0.06 * across  # for strokes
        x, y, width, height = left - edge, top - edge, right - left, bottom - top
        width, height, side = width + 2 * edge, height + 2 * edge, across + 2 * edge
    centred = Identity.scale(1 / side).translate(-x - width / 2, -y - height / 2)
    shapes = tuple(_moved(shape, centred) for shape, _ in drawn)
    title, exact = root.findtext("{*}title", ""), all(exact for _, exact in drawn)
    return Vector(shapes, width / side, height / side, title, exact)


def _shapes(
    element: ElementTree.Element, inherited: Mapping[str, str], matrix: Transform, depth: int
) -> Iterator[tuple[Shape, bool]]:
    """Yield each shape in an element, and whether a browser would draw it the same."""
    tag = element.tag.rpartition("}")[2]
    own = element.attrib | dict(
        re.findall(r"([\w-]+)\s*:\s*([^;]*[^;\s])", element.get("style", ""))
    )
    if tag == "title" or own.get("display") == "none" or (tag == "defs" and not len(element)):
        return
    effects = [key for key in own.keys() - _KNOWN if (key, own[key]) not in _NO_EFFECT]
    if depth > MAX_DEPTH or any(not key.startswith(("{", "data-")) for key in effects):
        raise NotFlatError
    style = {key: own.get(key, value) for key, value in inherited.items()}
    matrix = _transformed(matrix, own.get("transform", ""))
    if tag == ("g" if depth else "svg"):
        for child in element:
            yield from _shapes(child, style, matrix, depth + 1)
        return
    outline = _outline(tag, element)
    width = float(style["stroke-width"].removesuffix("px"))
    fill, stroke = _colour(style["fill"]), _colour(style["stroke"]) if width > 0 else None
    if not isfinite(width):
        raise NotFlatError
    if len(outline.steps) > 1 and (fill or stroke):
        cap, even_odd = style["stroke-linecap"], style["fill-rule"] == "evenodd"
        shape = Shape(outline, fill, stroke, width, round_ends=cap == "round", even_odd=even_odd)
        smooth = style["stroke-linejoin"] == "round" or tag in ("circle", "ellipse", "line")
        even = abs(hypot(*matrix[:2]) - hypot(*matrix[2:4])) < 0.1 * hypot(*matrix[:2])
        yield _moved(shape, matrix), not stroke or (smooth and even and cap != "square")


def _moved(shape: Shape, matrix: Transform) -> Shape:
    """Return the shape with the matrix applied to its points and its stroke."""
    if matrix == Identity:
        return shape
    a, b, c, d, e, f = matrix
    numbers = list(shape.outline.numbers)
    points = list(zip(numbers[::2], numbers[1::2], strict=True))
    numbers[::2] = [a * x + c * y + e for x, y in points]
    numbers[1::2] = [b * x + d * y + f for x, y in points]
    outline, width = Outline(shape.outline.steps, tuple(numbers)), shape.width
    width *= abs(a * d - b * c) ** 0.5
    return Shape(outline, shape.fill, shape.stroke, width, (), 0, shape.round_ends, shape.even_odd)


def _transformed(matrix: Transform, steps: str) -> Transform:
    """Return the matrix after the steps of an SVG `transform` attribute."""
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", steps):
        match name, _numbers(arguments):
            case "matrix", numbers:
                matrix = matrix.transform(numbers)
            case "translate", numbers:
                matrix = matrix.translate(*numbers)
            case "scale", numbers:
                matrix = matrix.scale(*numbers)
            case "rotate", [angle]:
                matrix = matrix.rotate(radians(angle))
            case "rotate", [angle, x, y]:
                matrix = matrix.translate(x, y).rotate(radians(angle)).translate(-x, -y)
            case _:
                raise NotFlatError
    return matrix


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _length(element: ElementTree.Element, key: str) -> float:
    """Return an element's attribute as a number of pixels."""
    return float(element.get(key, "0").removesuffix("px"))


@lru_cache(maxsize=256)
def _colour(paint: str) -> str | None:
    """Return an SVG paint as #rrggbb, or None for no paint."""
    from PIL import ImageColor

    if paint == "none":
        return None
    parts = ImageColor.getrgb(paint)
    if len(parts) > 3:  # it has an opacity
        raise NotFlatError
    return f"#{bytes(parts).hex()}"


def _outline(tag: str, element: ElementTree.Element) -> Outline:
    """Return the outline of a path, circle, rectangle or other SVG shape."""

    def lengths(keys: str) -> list[float]:
        return [_length(element, key) for key in keys.split()]

    match tag:
        case "path":
            return _path(element.get("d", ""))
        case "circle":
            return outlines.circle(*lengths("cx cy r"))
        case "ellipse":
            x, y, across, down = lengths("cx cy rx ry")
            unit = Shape(outlines.circle(0, 0, 1))
            return _moved(unit, Transform(across, 0, 0, down, x, y)).outline
        case "rect" if len(radii := set(lengths("rx ry")) - {0}) < 2:
            x, y, width, height = lengths("x y width height")
            radius = min(max(radii, default=0), width / 2, height / 2)
            return outlines.box(x, y, width, height, radius)
        case "line":
            return Outline("ML", tuple(lengths("x1 y1 x2 y2")))
        case "polygon" | "polyline":
            numbers = _numbers(element.get("points", ""))
            points = map(complex, numbers[::2], numbers[1::2])
            return (outlines.polygon if tag == "polygon" else outlines.polyline)(*points)
    raise NotFlatError


@lru_cache(maxsize=16)  # shaded art draws a path twice: its fill, and later its outline
def _path(steps: str) -> Outline:
    """Return the outline that an SVG path's `d` describes."""
    pen = _Pen()
    parse_path(steps, pen)
    return Outline(pen.steps, tuple(pen.numbers))


class _Pen(BasePen):  # type: ignore[misc]
    """Collects a path, with its arcs and quadratic curves already turned to cubic ones."""

    def __init__(self) -> None:
        super().__init__()
        self.steps, self.numbers = "", list[float]()

    def _moveTo(self, point: Point) -> None:
        self.steps += "M"
        self.numbers += point

    def _lineTo(self, point: Point) -> None:
        self.steps += "L"
        self.numbers += point

    def _curveToOne(self, first: Point, second: Point, end: Point) -> None:
        self.steps += "C"
        self.numbers += (*first, *second, *end)

    def _closePath(self) -> None:
        self.steps += "Z"
