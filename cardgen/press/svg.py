"""Write a scene as SVG. Letters become outlines, so the file needs no font."""

from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from html import escape
from types import SimpleNamespace

from cardgen.draw.fonts import Font
from cardgen.draw.scene import IDENTITY, Bitmap, Node, Outline, Run, Shape
from cardgen.pieces.piece import Size

_STEPS = str.maketrans({"M": "M%.2f %.2f", "L": "L%.2f %.2f", "C": "C" + "%.2f " * 6})


def write_svg(scene: Node, size: Size) -> str:
    """Return a scene as an SVG document of that size in millimetres."""
    width, height = size
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{width:g}mm" height="{height:g}mm" viewBox="0 0 {width:g} {height:g}" '
        f'stroke-linejoin="round">{_element(scene, [])}</svg>'
    )


def _path(outline: Outline) -> str:
    """Return an outline as the `d` of an SVG path."""
    return outline.steps.translate(_STEPS) % outline.numbers


def _paint(fill: str | None, stroke: str | None, width: float) -> str:
    """Return the SVG attributes of a fill and a stroke."""
    return f'fill="{fill or "none"}"' + (
        f' stroke="{stroke}" stroke-width="{width:.3f}"' if stroke else ""
    )


def _element(node: Node, clips: list[Outline]) -> str:
    """Return any node as SVG. `clips` gathers the clipping outlines, to number them."""
    if isinstance(node, Shape):
        style = _paint(node.fill, node.stroke, node.width)
        style += ' stroke-linecap="round"' if node.round_ends and node.stroke else ""
        style += ' fill-rule="evenodd"' if node.even_odd else ""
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
        return f'<g role="img" aria-label="{escape(node.text)}" {style}>{glyphs}</g>'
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


@lru_cache(maxsize=1024)
def _glyph(font: Font, glyph: int) -> str:
    """Return one glyph as the `d` of an SVG path, in the font's units."""
    steps: list[str] = []

    def step(letter: str) -> Callable[..., None]:
        return lambda *points: steps.append(letter + " ".join(f"{x:g} {y:g}" for x, y in points))

    names = ("moveTo", "lineTo", "qCurveTo", "curveTo", "closePath")
    pen = SimpleNamespace(**dict(zip(names, map(step, "MLQCZ"), strict=True)))
    font.shaper.draw_glyph_with_pen(glyph, pen)
    return "".join(steps)
