"""Choose what of a bitmap is printed: a photo is cropped round, and a drawing is kept whole."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from cardgen.draw import photos
from cardgen.errors import InputError

_PAPER, _GRAIN = 200, 22  # the darkest tone that is still paper, and how much paper may vary


class Crop(NamedTuple):
    """A circle on the upright photo."""

    x: float  # its centre, as shares of the width and the height
    y: float
    diameter: float  # as a share of the shorter side

    def inside(self, width: int, height: int) -> "Crop":
        """The nearest circle of this size that does not run off the photo."""
        radius = self.diameter * min(width, height) / 2
        x = min(max(self.x, radius / width), 1 - radius / width)
        return Crop(x, min(max(self.y, radius / height), 1 - radius / height), self.diameter)


@dataclass(frozen=True)
class Framed:
    kind: Literal["photo", "cutout"]
    data: bytes
    reach: float
    pixels: int  # across what was kept
    crop: Crop | None = None


def framed(image: Image.Image, crop: Crop | None = None) -> Framed:
    """Only what will be printed. Without a crop, the picture itself decides."""
    if crop is None and (drawing := _cut_out(image)):
        return whole(drawing)
    crop = (crop or _first_crop(image)).inside(*image.size)
    x, y, radius = crop.x * image.width, crop.y * image.height, crop.diameter * min(image.size) / 2
    box = np.clip([x - radius, y - radius, x + radius, y + radius], 0, image.size * 2).tolist()
    side = max(1, min(round(2 * radius), photos.PIXELS))
    square = photos.on_white(image.resize((side, side), Image.Resampling.LANCZOS, box))
    corners = Image.new("1", square.size, 1)
    ImageDraw.Draw(corners).circle((side / 2, side / 2), side / 2 + 4, 0)
    square.paste("white", mask=corners)
    return Framed("photo", photos.encode(square, "JPEG"), 0.5, side, crop)


def whole(image: Image.Image) -> Framed:
    box = image.getchannel("A").point(lambda alpha: alpha > 24).getbbox()
    if box is None:
        raise InputError("it is empty.", fix="Draw something in it, or leave it out.")
    image = image.crop(box)
    image.thumbnail((photos.PIXELS, photos.PIXELS), Image.Resampling.LANCZOS)
    return Framed("cutout", photos.encode(image, "PNG"), photos.reach_of(image), max(image.size))


def first_crop(image: Image.Image) -> Crop | None:
    """Where a photo is cropped unless the user says otherwise. None for a picture kept whole."""
    return None if _cut_out(image) else _first_crop(image).inside(*image.size)


def _first_crop(image: Image.Image) -> Crop:
    width, height = image.size
    if width < 1.1 * height or height < 32:  # a face is usually above the middle of these
        return Crop(0.5, (min(width, height) / 2 + max(0, height - width) / 4) / height, 1)
    from smartcrop import SmartCrop

    side = 128
    small = photos.on_white(image.resize((min(round(side * width / height), 8 * side), side)))
    found = SmartCrop().crop(small, side, side, prescale=False)["top_crop"]
    return Crop(round((found["x"] + side / 2) / small.width, 3), 0.5, 1)


def _cut_out(image: Image.Image) -> Image.Image | None:
    """The picture with nothing round it, if it has a clear ground or was drawn on white."""
    if (np.asarray(image.getchannel("A")) > 24).mean() <= 0.99:
        return image
    image = photos.on_white(image)
    image.thumbnail((2 * photos.PIXELS, 2 * photos.PIXELS))
    pixels = np.asarray(image)
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]).astype(int)
    ground = np.median(border, 0)
    if ground.min() < _PAPER or (abs(border - ground).max(-1) < _GRAIN).mean() < 0.8:
        return None
    whitened = image.point([min(255, round(255 * n / tone)) for tone in ground for n in range(256)])
    outside = _joined_to_the_edge(np.asarray(whitened).min(-1) > 255 - _GRAIN)
    if outside.all():
        return None
    whitened.putalpha(Image.fromarray(~outside).convert("L"))
    return whitened


def _joined_to_the_edge(paper: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """A flood fill along whole rows, then whole columns, round as many bends as drawings have."""
    paper = np.pad(paper, 1, constant_values=True)
    reached = np.zeros_like(paper)
    reached[0, 0] = True
    for _ in range(6):
        runs = np.cumsum(~paper).reshape(paper.shape)
        wet = np.zeros(runs[-1, -1] + 1, bool)
        wet[runs[reached]] = True
        reached, paper = (wet[runs] & paper).T, paper.T
    return reached[1:-1, 1:-1]
