"""Write a scene as SVG. Letters become outlines, so the file needs no font."""

from base64 import b64encode
from functools import lru_cache
from xml.sax.saxutils import quoteattr

from cardgen.draw.fonts import Font
from cardgen.draw.scene import IDENTITY, Bitmap, Node, Outline, Run, Shape
from cardgen.pieces.piece import Size

_STEPS = str.maketrans({"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C" + "%.2f " * 6})


def write_svg(scene: Node, size: Size) -> str:
    width, height = size
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}" '
        f'stroke-linejoin="round">{_element(scene, [])}</svg>'
    )


def _path(outline: Outline) -> str:
    return outline.steps.translate(_STEPS) % outline.numbers


def _paint(fill: str | None, stroke: str | None, width: float) -> str:
    return f'fill="{fill or "none"}"' + (
        f' stroke="{stroke}" stroke-width="{width:.3f}"' if stroke else ""
    )


def _element(node: Node, clips: list[Outline]) -> str:
    if isinstance(node, Shape):
        style = _paint(node.fill, node.stroke, node.width)
        style += ' stroke-linecap="round"' * (node.round_ends and bool(node.stroke))
        style += ' fill-rule="evenodd"' * node.even_odd
        if node.dash:
            dashes = " ".join(f"{n:.3f}" for n in node.dash)
            style += f' stroke-dasharray="{dashes}" stroke-dashoffset="{node.dash_start:.3f}"'
        return f'<path d="{_path(node.outline)}" {style}/>'
    if isinstance(node, Run):
        em, scale = node.font.em, node.size / node.font.em
        glyphs = "".join(
            f'<path transform="translate({glyph.x * em:.0f} {glyph.y * em:.0f})" d="{path}"/>'
            for glyph in node.glyphs
            if (path := _glyph(node.font, glyph.id))
        )
        style = _paint(node.fill, node.stroke, node.width / scale)
        style += f' transform="scale({scale:.8f} {-scale:.8f})"'
        return f'<g role="img" aria-label={quoteattr(node.text)} {style}>{glyphs}</g>'
    if isinstance(node, Bitmap):
        kind = "png" if node.data.startswith(b"\x89PNG") else "jpeg"
        link = f"data:image/{kind};base64,{b64encode(node.data).decode()}"
        return f'<image width="{node.width:g}" height="{node.height:g}" xlink:href="{link}"/>'
    inside = "".join(_element(child, clips) for child in node.children)
    if node.clip:
        clips.append(node.clip)
        name = f"clip{len(clips)}"
        clip = f'<clipPath id="{name}"><path d="{_path(node.clip)}"/></clipPath>'
        inside = f'{clip}<g clip-path="url(#{name})">{inside}</g>'
    matrix = " ".join(f"{n:.6g}" for n in node.matrix)
    return inside if node.matrix == IDENTITY else f'<g transform="matrix({matrix})">{inside}</g>'


class _Pen:
    """Collects a glyph's outline, as HarfBuzz draws it, into SVG path data."""

    def __init__(self) -> None:
        self.data = ""

    def _step(self, step: str, *points: tuple[float, float]) -> None:
        self.data += step + " ".join(f"{x:g} {y:g}" for x, y in points)

    def moveTo(self, *points: tuple[float, float]) -> None:
        self._step("M", *points)

    def lineTo(self, *points: tuple[float, float]) -> None:
        self._step("L", *points)

    def qCurveTo(self, *points: tuple[float, float]) -> None:
        self._step("Q", *points)

    def curveTo(self, *points: tuple[float, float]) -> None:
        self._step("C", *points)

    def closePath(self) -> None:
        self._step("Z")


@lru_cache(maxsize=1024)
def _glyph(font: Font, glyph: int) -> str:
    pen = _Pen()
    font.shaper.draw_glyph_with_pen(glyph, pen)
    return pen.data
