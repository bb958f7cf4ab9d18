"""Prepare photos and cut-outs for print: upright, sRGB, print-sized and without metadata."""

import warnings
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from io import BytesIO
from typing import Literal

import numpy as np
from PIL import Image, ImageCms, ImageFilter, ImageOps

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
            f"it has over {MAX_PIXELS // 10**6} megapixels ({MAX_PIXELS // 2 // 10**6} if not a "
            "JPEG). Save a smaller copy."
        ) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise InputError(
            "it is damaged, or is not a PNG, JPEG, WebP or SVG picture. Save it again, or take it "
            "out of the folder."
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


def prepare(image: Image.Image) -> Prepared:
    """The kind, data and reach of a `Picture`, and how many pixels wide it is."""
    solid = np.asarray(image.getchannel("A")) > 24
    if not solid.any():
        raise InputError("it is empty. Take it out of the folder.")
    if solid.mean() > 0.99:
        side = min(*image.size, PIXELS)
        # Faces are usually above the middle of an upright photo.
        square = ImageOps.fit(image, (side, side), Image.Resampling.LANCZOS, centering=(0.5, 0.35))
        return "photo", encode(on_white(square), "JPEG"), 0.5, side
    image = image.crop(Image.fromarray(solid).getbbox())
    image.thumbnail((PIXELS, PIXELS), Image.Resampling.LANCZOS)
    y, x = np.nonzero(np.asarray(image.getchannel("A")) > 24)
    reach = np.hypot(x + 0.5 - image.width / 2, y + 0.5 - image.height / 2).max(initial=0)
    longer = max(image.size)
    return "cutout", encode(image, "PNG"), round(max(0.5, float(reach) / longer), 3), longer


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
        # Ink wherever it is darker than its surroundings: a sketch that keeps faces.
        grey = ImageOps.autocontrast(on_white(image).convert("L"), cutoff=1)
        fine, broad = (
            np.asarray(grey.filter(ImageFilter.GaussianBlur(max(image.size) / part)), float)
            for part in (300, 30)
        )
        data = encode(Image.fromarray((fine > broad - 9) & (fine > 45)), "PNG")
    return data, image.size
