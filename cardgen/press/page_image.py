"""Paint a small grey image of a whole page, for the proof to compare with the PDF.

Nothing here passes through the PDF writer, so a fault in that cannot vouch for itself. resvg draws
each picture once, as a stamp, and Pillow draws the letters and plain shapes between them. Giving
resvg the whole page would take many times as long.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from math import ceil, floor, hypot, log2
from typing import NamedTuple

import numpy as np
import resvg_py
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageColor, ImageDraw

from cardgen.draw.fonts import Font, Glyph
from cardgen.draw.scene import Bitmap, Group, Matrix, Node, Outline, Run, Shape
from cardgen.model.base import Size
from cardgen.model.printed import IMAGE_CELL
from cardgen.press.svg import write_svg

Points = NDArray[np.complex128]
Turn = tuple[float, float, float, float]  # a matrix without its shift

_PIXELS = 4  # in a millimetre, while painting: Pillow's lines are whole pixels wide
_PICTURE_REACH, _LETTER_REACH = 64, 2.2  # from the origin: in a picture's units, and in ems
_USUAL_HALF, _LARGEST_HALF = 32, 128  # pixels from the middle of resvg's drawing to its edge
_LARGE_EM = 32  # pixels: in a smaller letter, no hole is large enough to matter
_FINER = 4  # times, for painting a small letter
_BILINEAR = Image.Resampling.BILINEAR
_WIDE, _CURVED = 4, 24  # the pixels across, and the points along, of a line that may be a rope
_SMALL = 90 * _PIXELS  # across: a line in a small copy of a page
_LONG_CURVE = 160  # pixels from its start to its end: a longer one is cut into more straight steps
_FEWER_GREYS = [min(255, (grey + 4) // 8 * 8) for grey in range(256)]  # they pack smaller


class _Stamp(NamedTuple):
    """A letter or a picture, ready to paste. `left` and `top` are from its origin."""

    greys: Image.Image
    mask: Image.Image
    left: int
    top: int


def page_image(scene: Node, size: Size) -> bytes:
    """Return a PNG with one pixel for each `IMAGE_CELL` millimetres of the page."""
    step = round(IMAGE_CELL * _PIXELS)
    width, height = (step * ceil(side / IMAGE_CELL) for side in size)
    canvas = Image.new("L", (width, height), 255)
    _paint(canvas, scene, (_PIXELS, 0, 0, _PIXELS, 0, 0))
    canvas.reduce(step).point(_FEWER_GREYS).save(file := BytesIO(), "PNG")
    return file.getvalue()


def _within(outer: Matrix, inner: Matrix) -> Matrix:
    """Return the matrix that applies `inner`, and then `outer`."""
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (
        a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j,
        a * k + c * m + e, b * k + d * m + f,
    )  # fmt: skip


def _paint(canvas: Image.Image, node: Node, matrix: Matrix) -> None:
    """Paint any node on the canvas."""
    if isinstance(node, Shape):
        _paint_shape(canvas, node, matrix)
    elif isinstance(node, Run):
        _paint_run(canvas, node, matrix)
    elif isinstance(node, Bitmap) or (node.shared and node.shows):
        reach = max(node.width, node.height) if isinstance(node, Bitmap) else _PICTURE_REACH
        _press(canvas, _picture(node, reach, _turn(matrix, reach)), *matrix[4:])
    elif node.clip:
        _paint_clipped(canvas, node, node.clip, _within(matrix, node.matrix))
    else:
        inner = _within(matrix, node.matrix)
        for child in node.children:
            _paint(canvas, child, inner)


def _paint_clipped(canvas: Image.Image, group: Group, clip: Outline, matrix: Matrix) -> None:
    """Paint a group only inside its clipping outline."""
    if not (contours := _contours(clip, matrix)):
        return
    mask, (left, top) = _inside(contours)
    part = canvas.crop((left, top, left + mask.width, top + mask.height))
    for child in group.children:
        _paint(part, child, _within((1, 0, 0, 1, -left, -top), matrix))
    canvas.paste(part, (left, top), mask)


def _press(canvas: Image.Image, stamp: _Stamp, x: float, y: float) -> None:
    """Paste a stamp with its origin at (x, y)."""
    canvas.paste(stamp.greys, (stamp.left + round(x), stamp.top + round(y)), stamp.mask)


def _turn(matrix: Matrix, reach: float) -> Turn:
    """Return the matrix's turn and scale, so rounded that like sizes share a stamp."""
    a, b, c, d = (round(2 * reach * number) / (2 * reach) for number in matrix[:4])
    return a, b, c, d


def _paint_run(canvas: Image.Image, run: Run, matrix: Matrix) -> None:
    """Paint a run of text, a letter at a time."""
    a, b, c, d, e, f = matrix = _within(matrix, (run.size, 0, 0, run.size, 0, 0))
    turn, width = _turn(matrix, _LETTER_REACH), round(run.width / run.size, 3)
    for glyph in run.glyphs:
        # Pillow cannot outline tight corners, and leaves a hole where a letter's strokes overlap.
        if run.stroke or hypot(a, b) > _LARGE_EM:
            alone = Run("", run.font, (Glyph(glyph.id, "", 0, 0),), 1, run.fill, run.stroke, width)
            stamp: _Stamp | None = _picture(alone, _LETTER_REACH, turn)
        else:
            stamp = _plain_letter(run.font, glyph.id, run.fill, turn)
        if stamp:
            _press(canvas, stamp, a * glyph.x - c * glyph.y + e, b * glyph.x - d * glyph.y + f)


@lru_cache(maxsize=2048)
def _plain_letter(font: Font, glyph: int, fill: str, turn: Turn) -> _Stamp | None:
    """Return a small letter's stamp. It is painted larger and reduced, which smooths its edges."""
    steps = list(font.outlines([Glyph(glyph, "", 0, 0)]))
    numbers = (part for _, points in steps for p in points for part in (p.real, -p.imag))
    outline = Outline("".join(step for step, _ in steps), tuple(numbers))
    a, b, c, d = (_FINER * number for number in turn)
    if not (contours := _contours(outline, (a, b, c, d, 0, 0))):
        return None
    inside, (left, top) = _inside(contours)
    mask = inside.convert("L").reduce(_FINER)
    greys = Image.new("L", mask.size, _grey(fill))
    return _Stamp(greys, mask, round(left / _FINER), round(top / _FINER))


@lru_cache(maxsize=512)
def _picture(node: Node, reach: float, turn: Turn) -> _Stamp:
    """Return a picture's stamp. All its turns and near sizes are made from one drawing."""
    a, b, c, d = turn
    wanted = max(reach * hypot(a, b), reach * hypot(c, d), 8)
    half = min(2 ** floor(log2(wanted)), _LARGEST_HALF)
    drawing = _drawing(node, reach, half)
    left, top, right, bottom = (edge - half for edge in drawing.getbbox() or (0, 0, 1, 1))
    corners = np.array([complex(x, y) for x in (left, right) for y in (top, bottom)]) * reach / half
    corners = corners.real * complex(a, b) + corners.imag * complex(c, d)
    x, y = floor(corners.real.min()) - 1, floor(corners.imag.min()) - 1
    size = ceil(corners.real.max()) + 1 - x, ceil(corners.imag.max()) + 1 - y
    area = (a * d - b * c) * reach / half or 1  # with none, it is too small to see
    p, q, r, s = d / area, -c / area, -b / area, a / area
    back = p, q, half + p * x + q * y, r, s, half + r * x + s * y
    greys, mask = drawing.transform(size, Image.Transform.AFFINE, back, _BILINEAR).split()
    return _Stamp(greys, mask, x, y)


@lru_cache(maxsize=1024)
def _drawing(node: Node, reach: float, half: int) -> Image.Image:
    """Return resvg's drawing of all that lies within `reach` of the node's origin."""
    if half < _USUAL_HALF:
        return _drawing(node, reach, _USUAL_HALF).reduce(_USUAL_HALF // half)
    scale = half / reach
    svg = write_svg(Group([node], (scale, 0, 0, scale, half, half)), (2 * half, 2 * half))
    png = resvg_py.svg_to_bytes(svg, width=2 * half, dpi=96, skip_system_fonts=True)
    return Image.open(BytesIO(png), formats=["PNG"]).convert("LA")


@lru_cache(maxsize=256)
def _grey(colour: str) -> int:
    """Return a colour's grey, from 0 to 255."""
    grey = ImageColor.getcolor(colour, "L")
    assert isinstance(grey, int)
    return grey


def _paint_shape(canvas: Image.Image, shape: Shape, matrix: Matrix) -> None:
    """Fill and stroke a shape."""
    pen, scale = ImageDraw.Draw(canvas), hypot(*matrix[:2])
    contours = _contours(shape.outline, matrix)
    if shape.fill and len(contours) == 1:
        pen.polygon(_flat(contours[0]), _grey(shape.fill))
    elif shape.fill and contours:
        mask, corner = _inside(contours)
        canvas.paste(_grey(shape.fill), corner, mask)
    for contour in contours if shape.stroke else ():
        for line in _dashes(contour, shape, scale) if sum(shape.dash) else [contour]:
            width, grey = shape.width * scale, _grey(shape.stroke)
            if width >= _WIDE and max(np.ptp(line.real), np.ptp(line.imag)) < _SMALL:
                _stroke_finely(canvas, line, width, grey, shape.round_ends)
            else:
                _stroke(pen, line, width, grey, shape.round_ends)


def _stroke_finely(
    canvas: Image.Image, line: Points, width: float, grey: int, round_ends: bool
) -> None:
    """Paint a line at twice the size. In whole pixels, a small road would lose its thin sides."""
    left, top = floor(line.real.min() - width), floor(line.imag.min() - width)
    size = ceil(line.real.max() + width) - left, ceil(line.imag.max() + width) - top
    mask = Image.new("L", (2 * size[0], 2 * size[1]))
    _stroke(ImageDraw.Draw(mask), 2 * (line - complex(left, top)), 2 * width, 255, round_ends)
    canvas.paste(grey, (left, top), mask.reduce(2))


def _stroke(
    pen: ImageDraw.ImageDraw, line: Points, width: float, grey: int, round_ends: bool
) -> None:
    """Paint a line of that width along the points."""
    if width < _WIDE:
        # Going one way, Pillow makes a line of two pixels only one wide in places.
        there_and_back = np.append(line, line[::-1]) if 2 < width < 2.5 else line
        pen.line(_flat(there_and_back), grey, max(1, round(width)))
    elif len(line) < _CURVED or _has_a_corner(line):
        pen.line(_flat(line), grey, round(width))
        is_inside = abs(line[:, None] - line[[0, -1]]).min(1) > width / 2  # or it rounds an end
        for joint in line[1:-1] if round_ends or line[0] == line[-1] else line[is_inside]:
            pen.circle((joint.real, joint.imag), width / 2 - 0.5, grey)
    else:  # Pillow's own wide curves are too rough to leave a rope its thin outline
        heading = np.exp(1j * np.angle(np.gradient(line)))
        side = 1j * heading * (width - 1) / 2
        left, right, step = line + side, line - side, max(6, len(line) // 6)
        for start in range(0, len(line) - 1, step):  # whole, it would have a hole where it loops
            part = slice(start, start + step + 1)
            pen.polygon(_flat(np.concatenate([left[part], right[part][::-1]])), grey)
    if round_ends and width > 1.5:
        for end in line[0], line[-1]:
            pen.circle((end.real, end.imag), width / 2 - 0.5, grey)


def _has_a_corner(line: Points) -> bool:
    """Whether a line turns sharply anywhere, as a letter's outline does and a rope never."""
    steps = np.diff(line)
    steps = steps[abs(steps) > 0.01]
    return bool((abs(np.angle(steps[1:] / steps[:-1])) > 1).any())


def _inside(contours: list[Points]) -> tuple[Image.Image, tuple[int, int]]:
    """Return a mask of what the contours enclose, with its holes, and its top-left corner."""
    edge = np.concatenate(contours)
    left, top = floor(edge.real.min()), floor(edge.imag.min())
    size = ceil(edge.real.max()) + 1 - left, ceil(edge.imag.max()) + 1 - top
    inside = Image.new("1", size)
    for contour in (contour - complex(left, top) for contour in contours):
        x, y = floor(contour.real.min()), floor(contour.imag.min())
        own = Image.new("1", (ceil(contour.real.max()) + 1 - x, ceil(contour.imag.max()) + 1 - y))
        ImageDraw.Draw(own).polygon(_flat(contour - complex(x, y)), 1)
        beneath = inside.crop((x, y, x + own.width, y + own.height))
        inside.paste(ImageChops.logical_xor(beneath, own), (x, y))
    return inside, (left, top)


def _flat(points: Points) -> list[float]:
    """Return points as the flat list of x and y that Pillow takes."""
    return points.view(float).tolist()  # type: ignore[no-any-return]


def _contours(outline: Outline, matrix: Matrix) -> list[Points]:
    """Return each contour of an outline as points on the canvas."""
    a, b, c, d, e, f = matrix
    across, down, origin = complex(a, b), complex(c, d), complex(e, f)
    contours, longest = _straightened(outline, 6)
    if longest * abs(across) > _LONG_CURVE:
        contours, _ = _straightened(outline, 24)
    return [own.real * across + own.imag * down + origin for own in contours]


@cache
def _bezier(steps: int) -> NDArray[np.float64]:
    """Return the weights of a curve's four points, at the end of each of so many steps."""
    t = np.linspace(0, 1, steps + 1)[1:]
    return np.array([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])


@lru_cache(maxsize=256)  # a rope is stroked several times, and a frame is on every page
def _straightened(outline: Outline, each: int) -> tuple[list[Points], float]:
    """Return each contour with so many straight steps for each curve, and the longest curve."""
    points, at = np.array(outline.numbers, float).view(complex), 0
    contours, longest, is_last = [], 0.0, np.arange(each) == each - 1
    for steps in outline.steps.split("M")[1:]:
        curved = np.array([step == "C" for step in steps if step != "Z"], bool)
        ends = at + np.cumsum(1 + 2 * curved)
        # A straight step is a curve whose four points all lie on its end.
        handles = points[ends[:, None] + curved[:, None] * np.arange(-3, 1)]
        along, start = (handles @ _bezier(each))[curved[:, None] | is_last], points[at : at + 1]
        longest = max(longest, abs(handles[:, 3] - handles[:, 0]).max(initial=0))
        contours.append(np.concatenate([start, along, start[: "Z" in steps]]))
        at = (ends[-1] if len(ends) else at) + 1
    return [contour for contour in contours if len(contour) > 1], longest


def _dashes(contour: Points, shape: Shape, scale: float) -> Iterator[Points]:
    """Yield the points of each dash along a contour."""
    along = np.append(0, abs(np.diff(contour)).cumsum()) / scale
    pattern = shape.dash * 2  # so that a pattern of odd length takes turns
    repeats = ceil((along[-1] + shape.dash_start) / sum(pattern)) + 1
    edges = np.append(0, np.tile(pattern, repeats).cumsum())[:-1] - shape.dash_start
    spans = edges.reshape(-1, 2)
    spans = spans[(spans[:, 1] >= 0) & (spans[:, 0] <= along[-1])]
    yield from np.interp(np.linspace(spans[:, 0], spans[:, 1], 4, axis=1), along, contour)
