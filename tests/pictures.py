"""Make pictures as a parent might bring them, and look at how they are stored."""

from pathlib import Path

import pytest
from PIL import Image

from cardgen.draw import photos, svg
from cardgen.inputs import pictures

CASES = Path(__file__).parent / "cases/pictures"
ONE_CARD = "cookies", "--seed", 1, "--cards", 1, "--level", "starter"
ONE_SHEET = "handout", "trace", "--versions", 1, "--level", "starter", "--seed", 1
RED, BLUE, WHITE = (220, 30, 30), (30, 30, 220), (255, 255, 255)
SECRET = "SecretCam"


def flag(size=(400, 300)):
    """Red above, blue below."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def exif(orientation=1):
    tags = Image.Exif()
    tags[0x0112], tags[0x010F] = orientation, SECRET
    tags[0x8825] = {1: "N", 2: (51.0, 30.0, 0.0)}
    return tags


def load(name):
    return pictures.load(Path(name), [])


def colour_at(picture, x, y):
    vector = picture.kind == "svg"
    image = svg.rasterised(picture.data) if vector else photos.open_image(picture.data)
    seen = photos.on_white(image).getpixel((int(x * image.width), int(y * image.height)))
    return pytest.approx(seen, abs=14)
