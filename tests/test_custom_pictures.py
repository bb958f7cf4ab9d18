"""Decks from a parent's folder of photos and drawings."""

import shutil
import sys
from base64 import b64decode, b64encode
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import make, refused, run

from cardgen.draw import photos
from cardgen.errors import InputError
from cardgen.inputs import pictures

ONE_CARD = "cookies", "--seed", 1, "--cards", 1, "--level", "starter"
RED, BLUE, WHITE = (220, 30, 30), (30, 30, 220), (255, 255, 255)
SECRET = "SecretCam"


def flag(size=(400, 300)):
    """Red above, blue below."""
    image = Image.new("RGB", size, BLUE)
    image.paste(RED, (0, 0, size[0], size[1] // 2))
    return image


def blotches(seed, side=240):
    cells = np.random.default_rng(seed).integers(0, 256, (6, 6, 3), "uint8")
    return Image.fromarray(cells).resize((side, side), Image.Resampling.NEAREST)


def exif(orientation=1):
    tags = Image.Exif()
    tags[0x0112], tags[0x010F] = orientation, SECRET
    tags[0x8825] = {1: "N", 2: (51.0, 30.0, 0.0)}
    return tags


def folder(images, names=None):
    Path("holiday").mkdir()
    for n, image in enumerate(images):
        image.save(f"holiday/{names[n] if names else f'IMG_{2041 + n}.JPG'}", exif=exif())
    return "--pictures", "holiday"


def load(name):
    return pictures.load(Path(name), [])


def colour_at(picture, x, y):
    vector = picture.kind == "svg"
    image = pictures._rasterised(picture.data) if vector else photos.open_image(picture.data)
    seen = photos.on_white(image).getpixel((int(x * image.width), int(y * image.height)))
    return pytest.approx(seen, abs=14)


def drawing(body, size='viewBox="0 0 100 100"', name="art.svg"):
    Path(name).write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>', "utf-8")
    return name


@pytest.mark.parametrize(
    ("name", "mode", "size"),
    [
        ("a.JPG", "CMYK", (400, 300)),
        ("a.PNG", "P", (300, 900)),
        ("a.webp", "RGB", (2000, 250)),
        ("a.png", "RGBA", (300, 300)),
    ],
)
def test_any_photo_becomes_a_square_in_its_own_colours(name, mode, size):
    (flag(size).quantize() if mode == "P" else flag(size).convert(mode)).save(name)
    picture = load(name)
    assert (picture.kind, photos.open_image(picture.data).size) == ("photo", (min(size),) * 2)
    assert colour_at(picture, 0.5, 0.02) == RED


def test_a_sideways_48_megapixel_photo_is_upright_and_print_sized():
    image = Image.new("L", (8000, 6000), 200)
    image.paste(40, (0, 0, 4000, 6000))
    image.save("a.jpg", exif=exif(6))
    picture = load("a.jpg")
    assert photos.open_image(picture.data).size == (660, 660)
    assert colour_at(picture, 0.9, 0.1) == (40,) * 3
    assert colour_at(picture, 0.1, 0.9) == (200,) * 3


def test_16_bit_grey_keeps_its_tone():
    Image.fromarray(np.full((250, 250), 100 * 257, "uint16")).save("a.png")
    assert colour_at(load("a.png"), 0.5, 0.5) == (100,) * 3


def test_a_cut_out_stays_whole_and_clear_in_every_ink():
    image = Image.new("RGBA", (900, 900))
    for box in (100, 100, 700, 200), (100, 100, 200, 400):
        image.paste("#ffee88", box)
    image.save("a.png")
    picture = load("a.png")
    for ink in "colour", "low", "black":
        data, size = photos.in_ink(picture.data, ink)
        printed = photos.open_image(data)
        assert (picture.kind, size) == ("cutout", (600, 300))
        assert printed.getpixel((500, 250))[3] == 0
    assert [printed.getpixel((300, y))[0] for y in (2, 55)] == [0, 255]  # outlined, and hollow


def test_heic_needs_its_extra(monkeypatch):
    Path("a.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(InputError, match=r"a\.HEIC .* pip install .*heic"):
        load("a.HEIC")


def test_heic_works_with_its_extra():
    pytest.importorskip("pillow_heif").from_pillow(flag((64, 64))).save("a.heic")
    assert colour_at(load("a.heic"), 0.5, 0.9) == BLUE


def test_only_names_that_a_person_gave_are_labels():
    cameras = "IMG_2041,DSC00012,_MG_1234,PXL_20240101_101010,20240101_101010,IMG-20240101-WA0001"
    cameras += ",0L1A2345,Screenshot 2024-01-01,FullSizeRender,image (2),Photo on 1-2-24 at 10"
    people = {"Grandma_Rose": "Grandma Rose", "Zoe\u0308": "Zoë", "Sam": "Sam", "Pip 2": "Pip 2"}
    for stem, label in (dict.fromkeys(cameras.split(","), "") | people).items():
        flag((8, 8)).save(f"{stem}.png")
        assert load(f"{stem}.png").label == label


def test_a_photo_deck_is_private_and_outlives_its_folder():
    options = folder(blotches(n) for n in range(8))
    for stray in ".DS_Store", "Thumbs.db", "._IMG_0001.JPG", "clip.MOV":
        Path("holiday", stray).write_bytes(b"stray")
    deck = make(*ONE_CARD, *options, "--title", "Zoë's Party", "--monsters", "holiday")
    assert "first 6 of 8 pictures by name: IMG_2041.JPG, IMG_2042.JPG" in deck.ran.out
    assert "Warning" not in deck.ran.err
    assert "Zoë's Party" in deck.text()
    assert "IMG" not in deck.text()
    (card,) = deck.pieces("licorice")
    assert min(disc["r"] for disc in card["desserts"]) > 10
    stored = b"".join(b64decode(picture["data"]) for picture in deck.record["theme"]["pictures"])
    for private in SECRET.encode(), b"Exif\0", b"holiday", b"IMG_":
        assert private not in stored + deck.pdf.read_bytes() + deck.json.read_bytes()
    shutil.rmtree("holiday")
    assert run("verify", deck.pdf).status == 0
    again = make("reprint", deck.json, "--ids", "starter-01,sticker", "--ink", "black", to="b.pdf")
    assert again.pieces("licorice")[0]["desserts"] == card["desserts"]


def test_the_proof_still_sees_swapped_photos():
    deck = make(*ONE_CARD, *folder(blotches(n) for n in range(6)), "--only", "cards")
    text = deck.json.read_text("utf-8").replace("disc/picture-1", "disc/was-1")
    text = text.replace("disc/picture-2", "disc/picture-1").replace("disc/was-1", "disc/picture-2")
    deck.json.write_text(text, "utf-8")
    ran = run("verify", deck.pdf)
    assert ran.status == 1
    assert "the disc of picture-1 shows picture-2" in ran.out + ran.err


@pytest.mark.parametrize(
    "command",
    [
        (*ONE_CARD, "--only", "cards,stickers", "--ink", "black"),
        ("cupcake", "--designs", 6, "--copies", 2, "--only", "cards", "--ink", "low"),
        ("handout", "trace", "--versions", 1, "--level", "starter", "--seed", 1),
    ],
    ids=lambda command: command[0],
)
def test_twins_and_tiny_pictures_only_warn(command):
    images = [blotches(1), blotches(1), blotches(2, 12), blotches(3, 1), blotches(4), blotches(5)]
    said = make(*command, *folder(images, [f"{name}.png" for name in "abcdef"])).ran.err
    assert "a.png and b.png look alike" in said
    assert "c.png is only 12 pixels across" in said
    assert said.count("Warning") == 3


def test_too_few_and_damaged_pictures_are_refused():
    options = folder(blotches(n) for n in range(5))
    assert "Found 5 pictures in holiday, and this needs 6" in refused(*ONE_CARD, *options)
    Path("holiday/cut.jpg").write_bytes(Path("holiday/IMG_2041.JPG").read_bytes()[:300])
    assert "cut.jpg cannot be used: it is damaged" in refused(*ONE_CARD, *options)


SQUARE = '<rect id="r" width="100" height="100" fill="#dc1e1e"/>'
DISC = '<circle cx="50" cy="50" r="50" fill="#dc1e1e"/>'
GRADIENT = (
    '<linearGradient id="g"><stop stop-color="#1e1edc"/><stop offset=".4" stop-color="#dc1e1e"/>'
    "</linearGradient>"
)


@pytest.mark.parametrize(
    ("body", "size"),
    [
        (GRADIENT + DISC.replace("#dc1e1e", "url(#g)"), 'viewBox="0 0 100 100"'),
        (f'<clipPath id="c">{DISC}</clipPath><g clip-path="url(#c)">{SQUARE}</g>', ""),
        ("<style>circle{fill:#dc1e1e}</style>" + DISC.replace("fill", "id"), ""),
        (f'<defs><g id="d">{DISC}</g></defs><use href="#d"/>', 'width="100" height="100"'),
        (DISC, 'width="210mm" height="297mm" viewBox="0 0 2100 2970"'),
    ],
    ids=["gradient", "clip", "css", "use", "small on its page"],
)
def test_a_foreign_svg_is_drawn_whole(body, size):
    picture = load(drawing(body, size))
    assert [colour_at(picture, *at) for at in ((0.5, 0.1), (0.9, 0.5), (0.5, 0.9))] == [RED] * 3
    assert [colour_at(picture, *at) for at in ((0.9, 0.1), (0.9, 0.9))] == [WHITE] * 2
    assert pictures.snug(picture).reach < 0.52


def test_text_in_an_svg_is_letters_and_not_boxes():
    picture = load(drawing('<text font-size="40" fill="#dc1e1e">О</text>', ""))
    assert [colour_at(picture, 0.5, y) for y in (0.09, 0.5)] == [RED, WHITE]


def test_what_an_svg_loses_is_said():
    notes = []
    pictures.load(Path(drawing(f'<mask id="m">{DISC}</mask>{SQUARE}')), notes)
    assert [*map(str, notes)] == [
        "Warning: art.svg prints without its masks. Save it as PNG to keep them."
    ]


def test_a_photo_inside_an_svg_loses_its_metadata():
    file = BytesIO()
    flag().save(file, "JPEG", exif=exif())
    inside = b64encode(file.getvalue()).decode()
    image = f'<image width="100" height="75" href="data:image/jpeg;base64,{inside}"/>'
    assert colour_at(load(drawing(image)), 0.5, 0.9) == BLUE
    assert inside[:80].encode() not in load(drawing(f"<defs>{image}</defs>{DISC}")).data


def test_an_svg_opens_no_other_file():
    flag().save("other.png")
    drawing(SQUARE, name="other.svg")
    for body in '<image href="other.png"/>', '<use href="other.svg#r"/>':
        with pytest.raises(InputError, match="links are never opened"):
            load(drawing(body))
    Path("other.txt").write_text(SECRET)
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{Path("other.txt").absolute().as_uri()}">]>'
    Path("art.svg").write_text(entity + Path(drawing("<text>&e;</text>")).read_text())
    with pytest.raises(InputError, match="not readable SVG"):
        load("art.svg")
