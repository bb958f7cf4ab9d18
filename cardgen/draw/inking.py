"""Bitmaps in each ink. In black a drawing becomes line art, and a photo stays grey."""

from functools import lru_cache
from typing import Literal

import numpy as np
from PIL import Image, ImageChops, ImageFilter, ImageOps

from cardgen.draw import photos

_LINE, _SPREAD = 7, 2  # pixels: spread both ways, a line is 0.3 mm on a picture 18 mm across
_EDGE = 48  # of 255: a smaller step between two colours is shading, and gets no line
_DARK = 70  # anything darker is filled in


@lru_cache(maxsize=64)
def in_ink(data: bytes, ink: str, kind: str) -> tuple[bytes, tuple[int, int]]:
    """Return a `Picture`'s data as it prints in that ink, and its size in pixels."""
    if kind == "svg":
        from cardgen.draw import svg

        data = photos.encode(svg.rasterised(data), "PNG")
    image = photos.open_image(data)
    file: Literal["JPEG", "PNG"] = "JPEG" if kind == "photo" else "PNG"
    if ink == "colour":
        return data, image.size
    if ink == "low":
        inked = image.point(
            [(value + 330) * 255 // 585 for value in range(256)] * 3 + [*range(256)]
        )
    elif stays_grey(image, kind):
        inked = _in_grey(image)
    else:
        inked = _line_art(image)
    return photos.encode(inked if file == "PNG" else inked.convert("RGB"), file), image.size


def stays_grey(image: Image.Image, kind: str) -> bool:
    """Whether it prints grey in black ink, as photos do.

    Drawings have even colour and sharp edges.
    """
    if kind != "cutout":
        return kind == "photo"
    small = ImageOps.contain(image, (160, 160), Image.Resampling.NEAREST)
    tones = np.asarray(small.convert("L"), int)
    solid = np.asarray(small.getchannel("A")) > 250
    steps = abs(np.diff(tones))[solid[:, 1:] & solid[:, :-1]]
    return bool(steps.size and ((steps > 2) & (steps < 30)).mean() > 0.3)


def _in_grey(image: Image.Image) -> Image.Image:
    """Return a photo in grey, made lighter and crisper because printers darken the middle tones."""
    alpha = image.getchannel("A")
    grey = photos.on_white(image).convert("L", (0.45, 0.45, 0.1, 0))  # a red filter flatters skin
    subject = grey.point(lambda tone: 255 * (tone < 250))
    grey = ImageOps.autocontrast(grey, cutoff=1, mask=subject)
    middle = np.median(np.asarray(grey)[np.asarray(subject) > 0]) if subject.getbbox() else 255
    gamma = np.clip(np.log(0.68) / np.log(np.clip(middle / 255, 0.05, 0.95)), 0.5, 1)
    grey = grey.point([round(255 * (tone / 255) ** gamma) for tone in range(256)])
    grey = grey.filter(ImageFilter.UnsharpMask(max(image.size) / 70, 110, 0))
    return Image.merge("LA", (grey, alpha)).convert("RGBA")


def _line_art(image: Image.Image) -> Image.Image:
    """Trace a drawing, with a line on the darker side of each edge so that none is drawn twice."""
    # Enlarged, or a small picture's lines would be blocks.
    width, height = (round(side * photos.PIXELS / max(image.size)) or 1 for side in image.size)
    image = image.resize((width, height))
    paper, alpha = photos.on_white(image), image.getchannel("A")
    clear = alpha.point(lambda solid: 255 * (solid < 128))
    tones = np.dstack([np.asarray(paper), np.asarray(clear)])
    lightest = np.pad(tones, ((_LINE, _LINE), (_LINE, _LINE), (0, 0)), constant_values=255)
    for axis in (0, 1):
        for step in (1, 2, 4):  # together, _LINE
            shifted = np.maximum(np.roll(lightest, step, axis), np.roll(lightest, -step, axis))
            lightest = np.maximum(lightest, shifted)
    darker = (lightest[_LINE:-_LINE, _LINE:-_LINE] - tones).max(-1) > _EDGE
    ink = darker | (np.asarray(paper.convert("L")) < _DARK)
    # Spread, or a pencil line would be too fine to photocopy.
    lines = Image.fromarray(~ink).convert("L").filter(ImageFilter.MinFilter(2 * _SPREAD + 1))
    solid = ImageChops.lighter(
        alpha.point(lambda value: 255 * (value > 24)), ImageOps.invert(lines)
    )
    return Image.merge("LA", (lines, solid)).convert("RGBA")
