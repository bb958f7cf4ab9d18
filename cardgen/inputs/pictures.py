"""The one loader for pictures: ours, the user's, and emoji."""

import re
from collections.abc import Iterable
from functools import lru_cache
from hashlib import sha256
from math import dist, hypot
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from cardgen import values
from cardgen.draw import flat, photos
from cardgen.draw.look import emoji_art
from cardgen.errors import InputError, Note, listed, warning
from cardgen.inputs import framing
from cardgen.inputs.captions import LONGEST, caption
from cardgen.inputs.framing import LEAST_PIXELS, Crop, Cropping, Framed
from cardgen.model.theme import Picture
from cardgen.resources import TEMPLATES, read_bytes

MAX_PICTURE_BYTES, MAX_SVG_BYTES = 60_000_000, 2_000_000
SUFFIXES = {
    ".png", ".jpg", ".jpeg", ".jfif", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff", ".svg",
    ".heic", ".heif",
}  # fmt: skip
_NOT_MEANT = {".db", ".ini", ".aae", ".xmp", ".json", ".toml", ".txt"}  # what lies beside pictures
_FRAMED: dict[tuple[bytes, Cropping], Framed] = {}


class Uncropped(NamedTuple):
    """A small copy of a whole picture, and where it would be cropped."""

    thumbnail: bytes  # a JPEG of the whole picture, upright
    crop: Crop | None  # None for a picture that is fitted whole
    name: str  # the caption that its file's name gives


def in_folder(folder: Path, notes: list[Note] | None = None) -> list[Path]:
    """Return a folder's pictures by name, with 2 before 10. Its other files get a note."""
    try:
        every = sorted(path for path in folder.iterdir() if path.name[0] != ".")
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}.", fix="Give a folder of pictures.") from None
    found = {path for path in every if path.suffix.lower() in SUFFIXES and path.is_file()}
    others = [p.name for p in every if p not in found and p.suffix.lower() not in _NOT_MEANT]
    if others and notes is not None:
        cause = f"Left out of {folder.name or folder}, as no picture file: {listed(others)}."
        notes.append(Note(cause, fix="To use one, save it in that folder as JPEG or PNG."))

    def order(path: Path) -> tuple[str, str]:
        name = values.text(path.stem, 255).lower()
        return re.sub(r"\d+", lambda number: number[0].zfill(20), name), path.name

    return sorted(found, key=order)


@lru_cache(maxsize=256)
def of_emoji(text: str) -> Picture:
    """Load an emoji without its margin, so that it fills a disc."""
    from cardgen.draw import svg

    picture, scale = emoji_art(text), 4
    image = svg.render(picture.data.decode(), 72 * scale)  # OpenMoji draws on a square of 72
    left, top, right, bottom = box = image.getbbox() or (0, 0, *image.size)
    view = " ".join(f"{n / scale:g}" for n in (left, top, right - left, bottom - top))
    data = re.sub(rb'viewBox="[^"]*"', f'viewBox="{view}"'.encode(), picture.data, count=1)
    return replace(picture, data=data, reach=photos.reach_of(image.crop(box)))


def _is_svg(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def _read(path: Path) -> bytes:
    """Read a picture file, within the limit for its type."""
    if _is_svg(path):
        return read_bytes(path, MAX_SVG_BYTES, "an SVG")
    return read_bytes(path, MAX_PICTURE_BYTES, "a picture")


def load(path: Path, notes: list[Note], crop: Cropping = None) -> Picture:
    """Load one picture, named after its file. A warning about it is added to `notes`."""
    data, label = _read(path), caption(path.stem)
    circle = crop if isinstance(crop, Crop) else None
    try:
        if _is_svg(path):
            picture, outlined = _drawing(data, circle, ours=path.is_relative_to(TEMPLATES))
            notes += [_outline_note(path)] if outlined else []
            label = picture.label if path.stem.isdigit() else label
            return replace(picture, name=label, label=label)
        found = _framed(data, crop)
    except InputError as error:
        raise error.within(f"{path.name} cannot be used") from None
    if found.outlined:
        notes.append(_outline_note(path))
    if found.pixels < LEAST_PIXELS:
        cause = f"{path.name} is only {found.pixels} pixels across, so it will print blurred."
        fix = "Use a larger crop or photo." if circle else f"Use one of {LEAST_PIXELS} or more."
        notes.append(warning(cause, fix=fix))
    if circle and found.crop and dist(circle, found.crop) > 0.02:
        moved = "[{:.2g}, {:.2g}, {:.2g}]".format(*found.crop)
        notes.append(Note(f"The crop of {path.name} ran off its edge, so it is {moved}."))
    return Picture(label, label, found.kind, found.data, found.reach)


def _outline_note(path: Path) -> Note:
    """Return the note that a pale picture was given an outline."""
    return Note(f"{path.name} is white at its edge, so it has an outline to show on paper.")


def _drawing(data: bytes, crop: Crop | None, ours: bool) -> tuple[Picture, bool]:
    """Load an SVG, as shapes if it is flat art. Also return whether it was given an outline."""
    title, pale = "", False
    if not ours:
        from cardgen.draw import svg

        data, title = svg.cleaned(data)
        pale = framing.fades(svg.rasterised(data, 200))
    try:
        vector = flat.flatten(data)
    except flat.NotFlatError:
        vector = None
    if (
        vector and not (crop or pale) and (ours or vector.exact or b"#4a2a1b" in data)
    ):  # or in our style
        label = values.text((title or vector.title)[:LONGEST])
        return Picture(
            "", label, "svg", data, round(hypot(vector.width, vector.height) / 2, 3)
        ), False
    from cardgen.draw import svg

    image = svg.rasterised(data, 2 * photos.PIXELS if crop else photos.PIXELS)
    found = framing.framed(image, crop) if crop else framing.whole(image)
    label = values.text(title[:LONGEST])
    return Picture("", label, found.kind, found.data, found.reach), found.outlined


def _framed(data: bytes, crop: Cropping) -> Framed:
    """Decode and crop a bitmap. It is remembered, for the studio loads a photo at every change."""
    key = sha256(data).digest(), crop
    if key not in _FRAMED:
        if len(_FRAMED) >= 64:
            _FRAMED.clear()
        pixels = round(photos.PIXELS / crop.diameter) if isinstance(crop, Crop) else photos.PIXELS
        _FRAMED[key] = framing.framed(photos.open_image(data, pixels), crop)
    return _FRAMED[key]


def preview(path: Path, pixels: int = 480) -> Uncropped:
    """Return what a page needs to show a picture, and to let someone move its crop."""
    from cardgen.draw import svg

    data = _read(path)
    try:
        image = svg.rasterised(data) if _is_svg(path) else photos.open_image(data)
    except InputError as error:
        raise error.within(f"{path.name} cannot be used") from None
    crop = None if _is_svg(path) else framing.first_crop(image)
    image.thumbnail((pixels, pixels))
    return Uncropped(photos.encode(photos.on_white(image), "JPEG"), crop, caption(path.stem))


def snug(picture: Picture) -> Picture:
    """Measure how far an SVG's ink really reaches, so that it can be larger on a disc."""
    if picture.kind != "svg":
        return picture
    from cardgen.draw import svg

    return replace(picture, reach=photos.reach_of(svg.rasterised(picture.data, 200)))


def uniquely_named(pictures: Iterable[Picture]) -> tuple[Picture, ...]:
    """Give each a name of its own for commands and records; the printed label stays as it is."""
    named: dict[str, Picture] = {}
    for place, picture in enumerate(pictures, 1):
        name = picture.name or f"picture-{place}"
        while name.casefold() in named:
            name += f"-{place}"
        named[name.casefold()] = replace(picture, name=name)
    return tuple(named.values())
