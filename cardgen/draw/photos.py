"""Prepare photos and cut-outs for print: upright, sRGB, print-sized and without metadata."""

import warnings
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import Literal

import numpy as np
from PIL import Image, ImageCms, ImageFilter, ImageOps, ImageStat

from cardgen.errors import InputError

PIXELS = 660  # 300 dpi at the largest size at which a picture is printed on a poker card
MAX_PIXELS = 120_000_000  # for JPEG, which can be read small; other formats are held to half
_FORMATS = ["JPEG", "PNG", "WEBP"]

Prepared = tuple[Literal["photo", "cutout"], bytes, float, int]
_PREPARED: dict[bytes, Prepared] = {}


def open_image(data: bytes) -> Image.Image:
    """The picture, upright, as RGBA, and no bigger than need be."""
    formats = _FORMATS + _heif(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(data), formats=formats)
            limit = MAX_PIXELS if image.format in ("JPEG", "MPO") else MAX_PIXELS // 2
            if image.width * image.height > limit:
                raise Image.DecompressionBombError
            image.draft(None, (PIXELS, PIXELS))
            profile = image.info.get("icc_profile")
            if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
                image = image.point(lambda value: value / 257).convert("L")
            if image.mode not in ("RGB", "RGBA", "L", "CMYK") or "transparency" in image.info:
                image = image.convert("RGBA")
            image = ImageOps.exif_transpose(image.reduce(max(1, min(image.size) // (2 * PIXELS))))
            if profile and image.mode != "L":
                with suppress(ImageCms.PyCMSError):  # a broken profile only costs true colour
                    mode = "RGBA" if image.mode == "RGBA" else "RGB"
                    srgb = ImageCms.createProfile("sRGB")
                    image = (
                        ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode)
                        or image
                    )
            return image.convert("RGBA")
    except Image.DecompressionBombError:
        raise InputError(
            f"it has over {MAX_PIXELS // 10**6} megapixels ({MAX_PIXELS // 2 // 10**6} if "
            "not a JPEG).",
            fix="Save a smaller copy.",
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError(
            "it is damaged, or is not a PNG, JPEG, WebP or SVG picture.",
            fix="Save it again, or take it out of the folder.",
        ) from None


def _heif(data: bytes) -> list[str]:
    if data[4:8] != b"ftyp":
        return []
    try:
        import pillow_heif
    except ImportError:
        raise InputError(
            'HEIC photos need an extra: pip install ".[heic]". Or export them as JPEG.'
        ) from None
    pillow_heif.register_heif_opener()
    return ["HEIF"]


def prepared(data: bytes) -> Prepared:
    """Remembered by digest, since the studio loads the same large photos at every change."""
    digest = sha256(data).digest()
    if digest not in _PREPARED:
        if len(_PREPARED) >= 64:
            _PREPARED.clear()
        _PREPARED[digest] = prepare(open_image(data))
    return _PREPARED[digest]


def prepare(image: Image.Image, *, whole: bool = False) -> Prepared:
    """The kind, data and reach of a `Picture`, and how many pixels wide it is.

    An opaque picture is a photo, to be cropped round, unless it must stay `whole`.
    """
    solid = np.asarray(image.getchannel("A")) > 24
    if not solid.any():
        raise InputError("it is empty.", fix="Take it out of the folder.")
    if solid.mean() > 0.99 and not whole:
        side = min(*image.size, PIXELS)
        # Faces are usually above the middle of an upright photo.
        square = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.25))
        return "photo", encode(on_white(square), "JPEG"), 0.5, side
    image = image.crop(Image.fromarray(solid).getbbox())
    image.thumbnail((PIXELS, PIXELS), Image.Resampling.LANCZOS)
    return "cutout", encode(image, "PNG"), reach_of(image), max(image.size)


def reach_of(image: Image.Image) -> float:
    """How far its ink lies from its centre, as a share of its longer side."""
    y, x = np.nonzero(np.asarray(image.getchannel("A")) > 24)
    reach = np.hypot(x + 0.5 - image.width / 2, y + 0.5 - image.height / 2).max(initial=0)
    return round(max(0.5, float(reach) / max(image.size)), 3)


def on_white(image: Image.Image) -> Image.Image:
    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")


def encode(image: Image.Image, kind: Literal["JPEG", "PNG"]) -> bytes:
    """Pixels alone: a copy carries none of the original's location, date or profile."""
    file = BytesIO()
    Image.frombytes(image.mode, image.size, image.tobytes()).save(file, kind, quality=88)
    return file.getvalue()


@lru_cache(maxsize=64)
def in_ink(data: bytes, ink: str) -> tuple[bytes, tuple[int, int]]:
    """A prepared picture as it prints in that ink, and its size in pixels."""
    image = open_image(data)
    kind: Literal["JPEG", "PNG"] = "PNG" if data.startswith(b"\x89PNG") else "JPEG"
    if ink == "low":
        pale = image.point([(value + 330) * 255 // 585 for value in range(256)] * 3 + [*range(256)])
        data = encode(pale if kind == "PNG" else pale.convert("RGB"), kind)
    elif ink == "black":
        # Enlarged, or a small picture's lines would be blocks.
        width, height = (round(side * PIXELS / max(image.size)) or 1 for side in image.size)
        large = image.resize((width, height))
        data = encode(_sketch(large) if kind == "JPEG" else _outlined(large), "PNG")
    return data, image.size


def _blurred(image: Image.Image, part: float) -> np.ndarray:
    return np.asarray(image.filter(ImageFilter.GaussianBlur(max(image.size) / part)), float)


def _sketch(image: Image.Image) -> Image.Image:
    """Ink wherever it is darker than its surroundings, which keeps faces in pure black."""
    grey = ImageOps.autocontrast(on_white(image).convert("L"), cutoff=1)
    fine = _blurred(grey, 330)
    edges = fine - 0.7 * _blurred(grey, 90) - 0.3 * _blurred(grey, 15)
    return Image.fromarray((edges > -7) & (fine > 32))


def _outlined(image: Image.Image) -> Image.Image:
    """A cut-out's sketch, with a line inside its edge, and clear all round as before."""
    # Filled with its own middle tone, so that the edge does not decide the contrast.
    alpha, grey = image.getchannel("A").point(lambda a: 255 * (a > 24)), image.convert("L")
    tone = ImageStat.Stat(grey, alpha).median[0]
    filled = Image.new("L", image.size, tone)
    filled.paste(grey, mask=alpha)
    border = max(image.size) // 30 + 1
    deep = _blurred(ImageOps.expand(alpha, border), 70)[border:-border, border:-border] > 225
    ink = Image.fromarray(np.asarray(_sketch(filled)) & deep).convert("L")
    return Image.merge("LA", (ink, alpha)).convert("RGBA")
