"""The one loader for pictures, built-in or the user's."""

import re
from itertools import combinations
from math import hypot
from pathlib import Path

import numpy as np
from msgspec.structs import replace
from PIL import Image

from cardgen import values
from cardgen.draw import photos, svg
from cardgen.errors import InputError, Note, warning
from cardgen.model.theme import Picture
from cardgen.resources import read_bytes

MAX_PICTURE_BYTES, MAX_SVG_BYTES = 60_000_000, 2_000_000
LEAST_PIXELS = 200  # 250 dpi on a 20 mm disc
_SUFFIXES = {".png", ".jpg", ".jpeg", ".jfif", ".webp", ".svg", ".heic", ".heif"}
_CAMERA = re.compile(
    r"(img|image|dsc[fn]?|pxl|mvimg|dji|gopr|pict?|photo|foto|scan|sam|p|_?mg|_dsc|[ci]?imgp?|win|"
    r"fb_img|received|signal|snapchat|burst)[ _-]?e?\d{3}|(screen ?shot|whatsapp image|capture d|"
    r"captura de|bildschirmfoto|untitled)|\d{4}[-_.]?\d\d[-_.]?\d\d|[0-9a-f]{8}-?[0-9a-f]{4}|"
    r"\d{3}_\d{4}|\d{5}|(?-i:[A-Z\d_]{4}\d{4})|photo (on )?\d|fullsizerender|"
    r"(images?|photo|img|unnamed|download)[ _(-]*\d*\)?$",
    re.IGNORECASE,
)


def in_folder(folder: Path) -> list[Path]:
    """The picture files, in the order of their names, with 2 before 10."""
    try:
        found = [p for p in folder.iterdir() if p.suffix.lower() in _SUFFIXES and p.name[0] != "."]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}.", fix="Give a folder of pictures.") from None

    def order(path: Path) -> tuple[str, str]:
        return re.sub(
            r"\d+", lambda n: n[0].zfill(20), values.text(path.stem, 255).lower()
        ), path.name

    return sorted(filter(Path.is_file, found), key=order)


def load(path: Path, notes: list[Note]) -> Picture:
    """One picture, named after its file. A warning about it is added to `notes`."""
    is_svg = path.suffix.lower() == ".svg"
    data = read_bytes(
        path, *((MAX_SVG_BYTES, "an SVG") if is_svg else (MAX_PICTURE_BYTES, "a picture"))
    )
    stem = values.text(path.stem, 255)
    label = "" if _CAMERA.match(stem) else values.text(stem.replace("_", " "), 255)[:40]
    try:
        if is_svg:
            data, title = svg.cleaned(data)
            label = values.text(title[:40]) if stem.isdigit() and title else label
            if lost := svg.lost_effects(data):
                cause = f"{path.name} prints without its {' and '.join(lost)}."
                notes.append(warning(cause, fix="Save it as PNG to keep them."))
            try:
                vector = svg.flatten(data)
            except svg.NotFlatError:
                kind, data, reach, _ = photos.prepare(_rasterised(data), whole=True)
                return Picture(label, label, kind, data, reach)
            reach = round(hypot(vector.width, vector.height) / 2, 3)
            return Picture(label, label, "svg", data, reach)
        kind, data, reach, pixels = photos.prepared(data)
    except InputError as error:
        raise error.within(f"{path.name} cannot be used") from None
    if pixels < LEAST_PIXELS:
        cause = f"{path.name} is only {pixels} pixels across, so it will print blurred."
        notes.append(warning(cause, fix=f"Use one of {LEAST_PIXELS} or more."))
    return Picture(label, label, kind, data, reach)


def _rasterised(data: bytes, pixels: int = photos.PIXELS) -> Image.Image:
    import pypdfium2

    with pypdfium2.PdfDocument(svg.as_pdf(data)) as pdf:
        bitmap = pdf[0].render(pixels / max(pdf[0].get_size()), fill_color=(255, 255, 255, 0))
        image: Image.Image = bitmap.to_pil().convert("RGBA")
    return image


def snug(picture: Picture) -> Picture:
    """A drawing seldom reaches the corners of its box, and may then be larger on a disc."""
    if picture.kind != "svg":
        return picture
    return replace(picture, reach=photos.reach_of(_rasterised(picture.data, 200)))


def uniquely_named(pictures: list[Picture]) -> tuple[Picture, ...]:
    """Give each a name of its own for commands and records; the printed label stays as it is."""
    named: dict[str, Picture] = {}
    for place, picture in enumerate(pictures, 1):
        name = picture.name or f"picture-{place}"
        while name.casefold() in named:
            name += f"-{place}"
        named[name.casefold()] = replace(picture, name=name)
    return tuple(named.values())


def look_alikes(pictures: dict[str, Picture]) -> list[Note]:
    """Warnings about pictures, given by file name, that a child could mix up."""

    def glance(picture: Picture) -> np.ndarray:
        vector = picture.kind == "svg"
        image = _rasterised(picture.data, 200) if vector else photos.open_image(picture.data)
        return np.asarray(photos.on_white(image).resize((16, 16)), float)

    def alike(one: np.ndarray, other: np.ndarray) -> bool:
        inked = np.minimum(one, other).min(-1) < 245  # any two drawings share their white paper
        return not inked.any() or bool(np.sqrt(((one - other)[inked] ** 2).mean()) < 16)

    glances = {file: glance(picture) for file, picture in pictures.items()}
    fix = "Replace one of them."
    twins = {b: a for a, b in [*combinations(glances, 2)][::-1] if alike(glances[a], glances[b])}
    return [
        warning(f"{twins[b]} and {b} look alike, so children may mix them up.", "pictures", fix)
        for b in glances
        if b in twins
    ]
