"""Open photos and cut-outs for print: upright, sRGB, print-sized and without metadata."""

import warnings
from contextlib import suppress
from io import BytesIO
from typing import Literal

import numpy as np
from PIL import Image, ImageCms, ImageOps

from cardgen.errors import Extra, InputError

PIXELS = 660  # 300 dpi at the largest size at which a picture is printed on a poker card
MAX_PIXELS = 120_000_000  # for JPEG, which can be read small; other formats are held to half
_FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF"]


def open_image(data: bytes, pixels: int = PIXELS) -> Image.Image:
    """Decode a picture: upright, as RGBA, and with its shorter side no more than `pixels` needs."""
    formats = _FORMATS + _phone_format(data)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(BytesIO(data), formats=formats)
            limit = MAX_PIXELS if image.format in ("JPEG", "MPO") else MAX_PIXELS // 2
            if image.width * image.height > limit:
                raise Image.DecompressionBombError
            image.draft(None, (pixels, pixels))
            profile = image.info.get("icc_profile")
            if image.mode.startswith("I"):  # 16-bit grey, which convert() would clip to white
                info, tones = image.info, np.asarray(image) // 257
                image = Image.fromarray(tones.clip(0, 255).astype(np.uint8))
                image.info = info
            if image.mode not in ("RGB", "RGBA", "L", "CMYK") or "transparency" in image.info:
                image = image.convert("RGBA")
            image = ImageOps.exif_transpose(image.reduce(max(1, min(image.size) // (2 * pixels))))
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
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError):
        raise InputError(
            "it is damaged, or is not the kind of picture that its name says.",
            fix="Save it again as JPEG or PNG, or take it out of the folder.",
        ) from None


def _phone_format(data: bytes) -> list[str]:
    """Return Pillow's name for the data's format, in a list, if it is AVIF or HEIC."""
    if data[4:8] != b"ftyp":
        return []
    brands = data[8 : int.from_bytes(data[:4])]
    if b"avif" in brands or b"avis" in brands:
        return ["AVIF"]
    try:
        import pillow_heif
    except ImportError:
        fix = Extra("heic", "Export it as JPEG: in Apple's Photos, choose File, then Export.")
        raise InputError("it is a HEIC photo.", fix=fix) from None
    pillow_heif.register_heif_opener()
    return ["HEIF"]


def reach_of(image: Image.Image) -> float:
    """Return how far a picture's ink lies from its centre, as a share of its longer side."""
    y, x = np.nonzero(np.asarray(image.getchannel("A")) > 24)
    reach = np.hypot(x + 0.5 - image.width / 2, y + 0.5 - image.height / 2).max(initial=0)
    return round(max(0.5, float(reach) / max(image.size)), 3)


def on_white(image: Image.Image) -> Image.Image:
    """Return the image laid on white paper."""
    paper = Image.new("RGBA", image.size, "white")
    return Image.alpha_composite(paper, image.convert("RGBA")).convert("RGB")


def encode(image: Image.Image, kind: Literal["JPEG", "PNG"]) -> bytes:
    """Save only an image's pixels, with none of the original's location, date or profile."""
    file = BytesIO()
    Image.frombytes(image.mode, image.size, image.tobytes()).save(file, kind, quality=88)
    return file.getvalue()
