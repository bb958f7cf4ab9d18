"""Choose what of a bitmap is printed: a photo is cropped round, and a drawing is kept whole."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from cardgen.draw import photos
from cardgen.errors import InputError
from cardgen.inputs.drawings import cut_out

# 250 dpi on a 20 mm disc. Less is enlarged here, as each PDF reader would do it differently.
LEAST_PIXELS = 200
_WORTH_MOVING = 0.3  # how much better than the middle of a photo another crop must score


class Crop(NamedTuple):
    """A circle on the upright photo."""

    x: float  # its centre, as shares of the width and the height
    y: float
    diameter: float  # as a share of the shorter side

    def inside(self, width: int, height: int) -> "Crop":
        """Return the nearest circle of this size that does not run off the photo."""
        radius = self.diameter * min(width, height) / 2
        x = min(max(self.x, radius / width), 1 - radius / width)
        return Crop(x, min(max(self.y, radius / height), 1 - radius / height), self.diameter)


Cropping = Crop | Literal["whole"] | None  # with None, the picture itself decides


@dataclass(frozen=True)
class Framed:
    """A bitmap that is cropped and sized for print."""

    kind: Literal["photo", "cutout"]
    data: bytes
    reach: float
    pixels: int  # across what was kept
    crop: Crop | None = None
    outlined: bool = False


def framed(image: Image.Image, crop: Cropping = None) -> Framed:
    """Return just what is printed of a bitmap: a drawing whole, or a photo's round crop."""
    if crop == "whole":
        return whole(cut_out(image) or image)
    if crop is None and (drawing := cut_out(image)):
        return whole(drawing)
    crop = (crop or _likely_crop(image)).inside(*image.size)
    x, y, radius = crop.x * image.width, crop.y * image.height, crop.diameter * min(image.size) / 2
    box = np.clip([x - radius, y - radius, x + radius, y + radius], 0, image.size * 2).tolist()
    side = min(max(round(2 * radius), LEAST_PIXELS), photos.PIXELS)
    square = photos.on_white(image.resize((side, side), Image.Resampling.LANCZOS, box))
    corners = Image.new("1", square.size, 1)
    ImageDraw.Draw(corners).circle((side / 2, side / 2), side / 2 + 4, 0)
    square.paste("white", mask=corners)
    return Framed("photo", photos.encode(square, "JPEG"), 0.5, max(1, round(2 * radius)), crop)


def whole(image: Image.Image) -> Framed:
    """Trim a drawing to its ink and resize it for print. One with a pale edge gets an outline."""
    box = image.getchannel("A").point(lambda alpha: alpha > 24).getbbox()
    if box is None:
        raise InputError("it is empty.", fix="Draw something in it, or leave it out.")
    pale = fades(image)
    image = image.crop(box)
    pixels = max(image.size)
    scale = min(max(pixels, LEAST_PIXELS), photos.PIXELS) / pixels
    size = max(1, round(scale * image.width)), max(1, round(scale * image.height))
    image = image.resize(size, Image.Resampling.LANCZOS)
    image = _outlined(image) if pale else image
    data = photos.encode(image, "PNG")
    return Framed("cutout", data, photos.reach_of(image), pixels, outlined=pale)


def fades(image: Image.Image) -> bool:
    """Whether much of its edge is white on a clear ground, and so would be lost on paper."""
    pixels = np.asarray(image.resize((200, 200), Image.Resampling.NEAREST))
    solid = pixels[..., 3] > 128
    wide = np.pad(solid, 1, mode="edge")
    edge = solid & ~(wide[2:, 1:-1] & wide[:-2, 1:-1] & wide[1:-1, 2:] & wide[1:-1, :-2])
    return bool(edge.any() and (pixels[edge][:, :3].min(-1) > 240).mean() > 0.4)


def _outlined(image: Image.Image) -> Image.Image:
    """Return the drawing with a dark line round it."""
    width = max(image.size) // 50
    image = image.crop((-2 * width, -2 * width, image.width + 2 * width, image.height + 2 * width))
    spread = image.getchannel("A").filter(ImageFilter.GaussianBlur(0.7 * width))
    line = Image.new("RGBA", image.size, "#333333")
    line.putalpha(spread.point(lambda alpha: min(255, max(0, 24 * (alpha - 14)))))
    return Image.alpha_composite(line, image)


def first_crop(image: Image.Image) -> Crop | None:
    """Return where a photo is cropped unless the user says otherwise, or None for a drawing."""
    return None if cut_out(image) else _likely_crop(image).inside(*image.size)


def _likely_crop(image: Image.Image) -> Crop:
    """Guess where a photo's subject is."""
    width, height = image.size
    if width < 1.1 * height or height < 32:  # a face is usually above the middle of these
        return Crop(0.5, (min(width, height) / 2 + max(0, height - width) / 4) / height, 1)
    from smartcrop import SmartCrop

    side = 128
    small = photos.on_white(image.resize((min(round(side * width / height), 8 * side), side)))
    # It is faces that matter, and in a circle they belong in the middle.
    finder = SmartCrop(rule_of_thirds=False, saturation_weight=0.05, detail_weight=0.05)
    found = finder.crop(small, side, side, prescale=False)
    best = found["top_crop"]
    middle = min(found["crops"], key=lambda crop: abs(2 * crop["x"] + side - small.width))
    if best["score"] - middle["score"] <= _WORTH_MOVING * abs(middle["score"]):
        return Crop(0.5, 0.5, 1)
    return Crop(round((best["x"] + side / 2) / small.width, 3), 0.5, 1)
