"""Paint a small grey image of a whole page, for the proof to compare with the PDF.

Nothing here passes through the PDF writer, so a fault in that cannot vouch for itself. resvg draws
each picture and letter once, as a stamp, and Pillow draws the plain shapes between them. Giving
resvg the whole page would take five times as long.
"""

from collections.abc import Iterator
from functools import lru_cache, reduce
from io import BytesIO
from math import ceil, hypot

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageColor, ImageDraw

from cardgen.draw.fonts import Glyph
from cardgen.draw.scene import Bitmap, Group, Matrix, Node, Outline, Run, Shape
from cardgen.model.base import Size
from cardgen.model.printed import IMAGE_CELL
from cardgen.press.svg import write_svg

Points = NDArray[np.complex128]

_PIXELS = 4  # in a millimetre, while painting: Pillow's lines are whole pixels wide
_PICTURE_REACH, _LETTER_REACH = 64, 2.2  # from the origin: in a picture's units, and in ems
_WIDE, _CURVED = 4, 24  # the pixels across, and the points along, of a line that may be a rope
_T = np.linspace(0, 1, 7)[1:]
_BEZIER = np.array([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])
_FEWER_GREYS = [min(255, (grey + 4) // 8 * 8) for grey in range(256)]  # they pack smaller


def page_image(scene: Node, size: Size) -> bytes:
    """Return a PNG with one pixel for each `IMAGE_CELL` millimetres of the page."""
    step = round(IMAGE_CELL * _PIXELS)
    width, height = (step * ceil(side / IMAGE_CELL) for side in size)
    canvas = Image.new("L", (width, height), 255)
    _paint(canvas, scene, (_PIXELS, 0, 0, _PIXELS, 0, 0))
    canvas.reduce(step).point(_FEWER_GREYS).save(file := BytesIO(), "PNG")
    return file.getvalue()


def _within(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (
        a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j,
        a * k + c * m + e, b * k + d * m + f,
    )  # fmt: skip


def _paint(canvas: Image.Image, node: Node, matrix: Matrix) -> None:
    if isinstance(node, Shape):
        _paint_shape(canvas, node, matrix)
    elif isinstance(node, Run):
        for glyph in node.glyphs:
            alone = (Glyph(glyph.id, "", 0, 0),)
            letter = Run("", node.font, alone, node.size, node.fill, node.stroke, node.width)
            moved = _within(matrix, (1, 0, 0, 1, glyph.x * node.size, -glyph.y * node.size))
            _press(canvas, letter, _LETTER_REACH * node.size, moved)
    elif isinstance(node, Bitmap):
        _press(canvas, node, max(node.width, node.height), matrix)
    elif node.shared and node.shows:
        _press(canvas, node, _PICTURE_REACH, matrix)
    elif node.clip:
        _paint_clipped(canvas, node, node.clip, _within(matrix, node.matrix))
    else:
        inner = _within(matrix, node.matrix)
        for child in node.children:
            _paint(canvas, child, inner)


def _paint_clipped(canvas: Image.Image, group: Group, clip: Outline, matrix: Matrix) -> None:
    if not (contours := _contours(clip, matrix)):
        return
    mask, (left, top) = _inside(contours)
    part = canvas.crop((left, top, left + mask.width, top + mask.height))
    for child in group.children:
        _paint(part, child, _within((1, 0, 0, 1, -left, -top), matrix))
    canvas.paste(part, (left, top), mask)


def _press(canvas: Image.Image, node: Node, reach: float, matrix: Matrix) -> None:
    # Sizes that differ by less than half a pixel share a stamp.
    a, b, c, d = (round(2 * reach * number) / (2 * reach) for number in matrix[:4])
    greys, mask, left, top = _stamp(node, reach, (a, b, c, d))
    canvas.paste(greys, (left + round(matrix[4]), top + round(matrix[5])), mask)


@lru_cache(maxsize=2048)
def _stamp(
    node: Node, reach: float, turned: tuple[float, float, float, float]
) -> tuple[Image.Image, Image.Image, int, int]:
    """Return the node's greys, their mask, and where their top-left lies from its origin."""
    a, b, c, d = turned
    half = ceil(reach * max(abs(a) + abs(c), abs(b) + abs(d))) + 1
    svg = write_svg(Group([node], (a, b, c, d, half, half)), (2 * half, 2 * half))
    png = resvg_py.svg_to_bytes(svg, width=2 * half, dpi=96, skip_system_fonts=True)
    image = Image.open(BytesIO(png)).convert("LA")
    box = image.getbbox() or (0, 0, 1, 1)
    greys, mask = image.crop(box).split()
    return greys, mask, box[0] - half, box[1] - half


@lru_cache(maxsize=256)
def _grey(colour: str) -> int:
    grey = ImageColor.getcolor(colour, "L")
    assert isinstance(grey, int)
    return grey


def _paint_shape(canvas: Image.Image, shape: Shape, matrix: Matrix) -> None:
    pen, scale = ImageDraw.Draw(canvas), hypot(*matrix[:2])
    contours = _contours(shape.outline, matrix)
    if shape.fill and len(contours) == 1:
        pen.polygon(_flat(contours[0]), _grey(shape.fill))
    elif shape.fill and contours:
        mask, corner = _inside(contours)
        canvas.paste(_grey(shape.fill), corner, mask)
    for contour in contours if shape.stroke else ():
        for line in _dashes(contour, shape, scale) if sum(shape.dash) else [contour]:
            _stroke(pen, line, shape.width * scale, _grey(shape.stroke), shape.round_ends)


def _stroke(
    pen: ImageDraw.ImageDraw, line: Points, width: float, grey: int, round_ends: bool
) -> None:
    if width < _WIDE or len(line) < _CURVED:
        pen.line(_flat(line), grey, max(1, round(width)))
    else:  # Pillow's own wide curves are too rough to leave a rope its thin outline
        heading = np.exp(1j * np.angle(np.gradient(line)))
        side = 1j * heading * (width - 1) / 2
        pen.polygon(_flat(np.concatenate([line + side, (line - side)[::-1]])), grey)
    if round_ends and width > 1.5:
        for end in line[0], line[-1]:
            pen.circle((end.real, end.imag), width / 2 - 0.5, grey)


def _inside(contours: list[Points]) -> tuple[Image.Image, tuple[int, int]]:
    """Return a mask of what the contours enclose, with its holes, and its top-left corner."""
    edge = np.concatenate(contours)
    left, top = int(edge.real.min()), int(edge.imag.min())
    size = ceil(edge.real.max()) + 1 - left, ceil(edge.imag.max()) + 1 - top
    masks = [Image.new("1", size) for _ in contours]
    for mask, contour in zip(masks, contours, strict=True):
        ImageDraw.Draw(mask).polygon(_flat(contour - complex(left, top)), 1)
    return reduce(ImageChops.logical_xor, masks), (left, top)


def _flat(points: Points) -> list[float]:
    return points.view(float).tolist()  # type: ignore[no-any-return]


def _contours(outline: Outline, matrix: Matrix) -> list[Points]:
    a, b, c, d, e, f = matrix
    across, down, origin = complex(a, b), complex(c, d), complex(e, f)
    return [own.real * across + own.imag * down + origin for own in _straightened(outline)]


@lru_cache(maxsize=256)  # a rope is stroked several times, and a frame is on every page
def _straightened(outline: Outline) -> list[Points]:
    """Return each contour as points that are close enough to join with straight lines."""
    points, at = np.array(outline.numbers, float).view(complex), 0
    contours = []
    for steps in outline.steps.split("M")[1:]:
        curved = np.array([step == "C" for step in steps if step != "Z"], bool)
        ends = at + np.cumsum(1 + 2 * curved)
        # A straight step is a curve whose four points all lie on its end.
        handles = points[ends[:, None] + curved[:, None] * np.arange(-3, 1)]
        along, start = (handles @ _BEZIER)[curved[:, None] | (_T == 1)], points[at : at + 1]
        contours.append(np.concatenate([start, along, start[: "Z" in steps]]))
        at = (ends[-1] if len(ends) else at) + 1
    return [contour for contour in contours if len(contour) > 1]


def _dashes(contour: Points, shape: Shape, scale: float) -> Iterator[Points]:
    along = np.append(0, abs(np.diff(contour)).cumsum()) / scale
    pattern = shape.dash * 2  # so that a pattern of odd length takes turns
    repeats = ceil((along[-1] + shape.dash_start) / sum(pattern)) + 1
    edges = np.append(0, np.tile(pattern, repeats).cumsum())[:-1] - shape.dash_start
    spans = edges.reshape(-1, 2)
    spans = spans[(spans[:, 1] >= 0) & (spans[:, 0] <= along[-1])]
    yield from np.interp(np.linspace(spans[:, 0], spans[:, 1], 4, axis=1), along, contour)
