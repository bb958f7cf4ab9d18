"""A picture as its own file has it, drawn by none of the code that prints it."""

import re
from functools import lru_cache
from io import BytesIO
from typing import NamedTuple
from xml.etree import ElementTree

import resvg_py
from PIL import Image, ImageDraw

from cardgen.errors import InputError
from cardgen.model.theme import Picture

PIXELS = 128
MARGIN = 1.08  # the side of the square that is compared, over the picture's longer side
Recolouring = tuple[tuple[str, str], ...]


class Original(NamedTuple):
    """RGBA, in the middle of a square. A drawing is placed by the box round its ink."""

    picture: Picture
    pixels: bytes

    @property
    def image(self) -> Image.Image:
        return Image.frombytes("RGBA", (PIXELS, PIXELS), self.pixels)


@lru_cache(maxsize=128)
def original(picture: Picture, colours: Recolouring = ()) -> Original:
    """Draw a picture from its own file, in the middle of a small square."""
    try:
        image = _svg(picture.data, colours) if picture.kind == "svg" else _bitmap(picture)
    except (OSError, ValueError, LookupError, SyntaxError, Image.DecompressionBombError):
        cause = f"The picture '{picture.name}' in the record is damaged."
        raise InputError(cause, fix="Use the record as it was written.") from None
    side = MARGIN * max(image.size)
    pad = int(side - min(image.size)) // 2 + 2
    left, top = pad + (image.width - side) / 2, pad + (image.height - side) / 2
    padded = image.crop((-pad, -pad, image.width + pad, image.height + pad))
    box = left, top, left + side, top + side
    square = padded.resize((PIXELS, PIXELS), Image.Resampling.BILINEAR, box)
    return Original(picture, square.tobytes())


def _bitmap(picture: Picture) -> Image.Image:
    """Decode a photo or cut-out. A photo is cut round, as it prints."""
    image = Image.open(BytesIO(picture.data), formats=["JPEG", "PNG"])
    if max(image.size) > 4000:
        raise ValueError
    whole = image.convert("RGBA")
    if picture.kind == "photo":  # printed round, under a rim
        inside = Image.new("L", image.size)
        ImageDraw.Draw(inside).circle((image.width / 2, image.height / 2), 0.46 * image.width, 255)
        whole.putalpha(inside)
    return whole


def _svg(data: bytes, colours: Recolouring) -> Image.Image:
    """Render an SVG with resvg, with these colours swapped, and crop it to its ink."""
    root = ElementTree.fromstring(data)
    for element in root.iter():  # resvg would open the files that a picture names
        for key, value in element.items():
            is_image = element.tag.rpartition("}")[2] in ("image", "feImage")
            if key.endswith("href") and is_image and not value.startswith("data:image/png"):
                del element.attrib[key]
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    source, new = ElementTree.tostring(root, "unicode"), dict(colours)
    source = re.sub(r"#[0-9a-fA-F]{6}\b", lambda old: new.get(old[0].lower(), old[0]), source)
    pixels = 150
    while True:  # a small drawing on a whole page is drawn again, larger
        png = resvg_py.svg_to_bytes(
            source, width=pixels, height=pixels, dpi=96, skip_system_fonts=True
        )
        image = Image.open(BytesIO(png)).convert("RGBA")
        image = image.crop(image.getbbox())
        if max(image.size) >= 100 or pixels >= 4000:
            return image
        pixels = min(4000, pixels * 150 // max(image.size))
