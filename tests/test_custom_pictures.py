"""Decks from a parent's folder of photos and drawings."""

import json
import shutil
import sys
from base64 import b64decode
from pathlib import Path

import numpy as np
import pytest
from pictures import (
    BLUE,
    CASES,
    ONE_CARD,
    ONE_SHEET,
    RED,
    SECRET,
    WHITE,
    colour_at,
    exif,
    flag,
    load,
)  # fmt: skip
from PIL import Image, ImageDraw
from support import make, refused, run

from cardgen.draw import inking, photos
from cardgen.errors import InputError
from cardgen.inputs import pictures
from cardgen.inputs.captions import caption
from cardgen.inputs.look_alikes import judge
from cardgen.inputs.own_pictures import own_pictures
from cardgen.inputs.theme import build_theme
from cardgen.products.cookies import CookiesSettings


def blotches(seed, side=240):
    cells = np.random.default_rng(seed).integers(0, 256, (6, 6, 3), "uint8")
    return Image.fromarray(cells).resize((side, side), Image.Resampling.NEAREST)


def folder(images, names=None):
    Path("holiday").mkdir()
    for n, image in enumerate(images):
        image.save(f"holiday/{names[n] if names else f'IMG_{2041 + n}.JPG'}", exif=exif())
    return "--pictures", "holiday"


@pytest.mark.parametrize(
    ("name", "mode", "size"),
    [
        ("a.JPG", "CMYK", (400, 300)),
        ("a.PNG", "P", (300, 900)),
        ("a.webp", "RGB", (2000, 250)),
        ("a.avif", "RGB", (400, 300)),
        ("a.tif", "RGB", (400, 300)),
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
    assert colour_at(picture, 0.5, 0.1) == (40,) * 3
    assert colour_at(picture, 0.5, 0.9) == (200,) * 3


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
        data, size = inking.in_ink(picture.data, ink, picture.kind)
        printed = photos.open_image(data)
        assert (picture.kind, size) == ("cutout", (600, 300))
        assert printed.getpixel((500, 250))[3] == 0
    assert [printed.getpixel((300, y))[0] for y in (2, 55)] == [0, 255]  # outlined, and hollow


def test_heic_needs_its_extra(monkeypatch):
    Path("a.HEIC").write_bytes(b"\0\0\0\x18ftypheic" + bytes(40))
    monkeypatch.setitem(sys.modules, "pillow_heif", None)
    with pytest.raises(InputError, match=r"a\.HEIC .* Export it as JPEG.* pip install .*heic"):
        load("a.HEIC")


def test_heic_works_with_its_extra():
    pytest.importorskip("pillow_heif").from_pillow(flag((64, 64))).save("a.heic")
    assert colour_at(load("a.heic"), 0.5, 0.9) == BLUE


def test_only_names_that_a_person_gave_are_labels():
    cameras = "IMG_2041,DSC00012,_MG_1234,PXL_20240101_101010,20240101_101010,IMG-20240101-WA0001"
    cameras += ",0L1A2345,Screenshot 2024-01-01,FullSizeRender,image (2),Photo on 1-2-24 at 10"
    cameras += ",Copy of IMG_2044,Resized_20240612_101010,1F9A9,pexels-anna-12345,Untitled design"
    people = {"Grandma_Rose": "Grandma Rose", "Zoe\u0308": "Zoë", "Copy of Gran (2)": "Gran"}
    people |= {name: name for name in ("Sam", "Pip 2", "Zoë 🎂", "R2-D2", "Abba", "Christmas 2023")}
    labels = dict.fromkeys(cameras.split(","), "") | people
    assert {stem: caption(stem) for stem in labels} == labels


def test_a_drawing_on_white_keeps_its_head_and_foot():
    picture = load(CASES / "white-ground/Tall.jpg")
    head, foot = (colour_at(picture, 0.5, y).expected for y in (0.05, 0.95))
    assert (picture.kind, head[1] < 80, 130 < foot[1] < 200) == ("cutout", True, True)


def test_a_drawing_photographed_under_a_lamp_is_cut_out():
    paper = Image.new("RGB", (300, 500), "white")
    ImageDraw.Draw(paper).ellipse((100, 30, 200, 470), None, "black", 5)
    light = np.linspace(0.65, 0.9, 300)[:, None] * (1, 0.97, 0.9)
    Image.fromarray((np.asarray(paper) * light).astype("uint8")).save("a.png")
    picture = load("a.png")
    assert photos.open_image(picture.data).size == (103, 443)  # its line is made bolder
    assert colour_at(picture, 0.5, 0.5) == WHITE


@pytest.mark.parametrize("x", [0.2, 0.5, 0.8])
def test_the_first_crop_finds_a_face(x):
    image = Image.new("RGB", (600, 300), "#406080")
    ImageDraw.Draw(image).circle((600 * x, 140), 50, "#c79170")
    image.save("a.jpg")
    assert colour_at(load("a.jpg"), 0.5, 0.47) == (199, 145, 112)
    assert pictures.preview(Path("a.jpg")).crop.x == pytest.approx(x, abs=0.08)


def test_a_dark_photo_in_black_keeps_its_shades_and_says_so():
    blotches(1).resize((12, 12)).resize((240, 240)).point(lambda tone: tone // 3).save("a.jpg")
    picture = load("a.jpg")
    printed = np.asarray(photos.open_image(inking.in_ink(picture.data, "black", "photo")[0]), int)
    middle = printed[40:200, 40:200, :3]
    assert np.ptp(middle, -1).max() == 0
    assert len(np.unique(middle)) > 150 and middle.mean() > 140
    assert "shades of grey" in str(judge({"a.jpg": picture}, "black")[0])


def listed(*rows):
    Path("list.toml").write_text("".join(f"[[picture]]\n{row}\n" for row in rows), "utf-8")
    return Path("list.toml")


def test_a_list_orders_names_and_crops_and_only_the_crop_is_stored():
    folder([blotches(1), flag((1200, 900)), blotches(2, 300)], ["Al.png", "b.png", "Cy.png"])
    listed(
        'file = "holiday/b.png"\nname = "Gran"\ncrop = [0.3, 0.8, 0.3]',
        'file = "holiday/b.png"\nname = ""\ncrop = [0.7, 0.2, 0.3]',
        'file = "holiday/Cy.png"\ncrop = "whole"',
        'emoji = "🦖"\nname = "Rex"',
    )
    deck = make(*ONE_CARD, "--only", "cards", "--pictures", "list.toml")
    stored = deck.record["theme"]["pictures"]
    assert [picture["label"] for picture in stored] == ["Gran", "", "Cy", "Rex"]
    assert [picture["kind"] for picture in stored] == ["photo", "photo", "cutout", "svg"]
    gran = photos.open_image(b64decode(stored[0]["data"])).convert("RGB")
    assert gran.size == (270, 270)
    for at, colour in ((135, 5), BLUE), ((135, 265), BLUE), ((5, 5), WHITE):
        assert gran.getpixel(at) == pytest.approx(colour, abs=14)


def test_a_crop_is_of_the_upright_photo_and_is_said_to_move():
    flag((900, 600)).save("a.jpg", exif=exif(6))  # upright, its red half is on the right
    notes = []
    source = listed('file = "a.jpg"\ncrop = [1, 0.5, 0.4]')
    (picture,) = own_pictures(source, (), 1, notes).values()
    assert colour_at(picture, 0.5, 0.5) == RED
    assert "ran off its edge, so it is [0.8, 0.5, 0.4]" in str(notes[0])


@pytest.mark.parametrize(
    ("row", "said"),
    [
        ('name = "Gran"', "picture 1: it names no file"),
        ('file = "a.jpg"\ncrop = [70, 40, 50]', "three numbers from 0 to 1"),
        ('file = "a.jpg"\ncrop = [nan, 0.5, 0.5]', "three numbers from 0 to 1"),
        ('file = "a.jpg"\nnmae = "Gran"', "Did you mean 'name'"),
        ('emoji = "cat"', "not one emoji"),
        ('file = "a.jpg"', "a.jpg does not exist"),
    ],
)
def test_a_bad_list_is_refused(row, said):
    assert said in refused(*ONE_CARD, "--pictures", listed(*[row] * 6))


def test_no_picture_is_left_out_in_silence():
    folder(map(blotches, range(7)), [*(f"{name}.png" for name in "abcdef"), "Zoë 🎂.jpg"])
    Path("holiday/scan.pdf").write_bytes(b"%PDF")
    notes, source = [], Path("holiday")
    build_theme(
        CookiesSettings(pictures=source), "print.rules", 6, notes, monsters=5, own_monsters=source
    )
    said = " ".join(map(str, notes))
    assert "Left out: Zoë 🎂.jpg" in said
    assert "left out: f.png, Zoë 🎂.jpg. Each player has one: use --players 7" in said
    assert "as no picture file: scan.pdf" in said


def test_a_name_that_no_font_has_costs_only_the_caption():
    folder(map(blotches, range(4)), ["Zoë 🎂.jpg", "\ue123 x.jpg", "a.jpg", "b.jpg"])
    deck = make(*ONE_CARD, "--only", "cards", "--desserts", 4, "--pictures", "holiday")
    assert "Its picture has no caption" in deck.ran.err
    assert deck.record["theme"]["pictures"][2]["label"] == "Zoë 🎂"


def test_look_alikes_are_judged_in_the_ink_that_is_printed():
    ovals = "--desserts", 4, "--pictures", CASES / "colour-only"
    said = refused(*ONE_SHEET, *ovals)
    assert "blue.svg, green.svg, pink.svg and red.svg look the same in black ink" in said
    assert "--ink colour" in said
    deck = make(*ONE_CARD, "--only", "cards", *ovals)
    assert "Warning" not in deck.ran.err
    assert "blue, green, pink and red look the same" in refused(
        "reprint", deck.json, "--ink", "black"
    )


def test_twins_are_refused_and_near_twins_warned_of():
    marked = blotches(1)
    marked.paste("black", (110, 110, 130, 130))
    folder([blotches(1), blotches(1), marked], ["a.png", "b.jpg", "c.png"])
    a, b, c = map(load, sorted(Path("holiday").iterdir()))
    assert "a and c look alike" in str(judge({"a": a, "c": c}, "colour")[0])
    with pytest.raises(InputError, match=r"a and b look the same, .* Keep one"):
        judge({"a": a, "b": b}, "colour")


def test_a_new_theme_prints_as_it_is_and_with_changes():
    assert run("theme", "new", "pirates").status == 0
    assert run("theme", "new", "animals").status == 0
    notes = []
    build_theme(CookiesSettings(theme="animals"), "print.rules", 4, notes)
    assert "your folder of that name is not used" in str(notes[0])
    blotches(1).save("pirates/pictures/00 Moon.jpg")
    file = Path("pirates/theme.toml")
    keys = file.read_text("utf-8").replace("# [text", "[text").replace("# cookies.", "cookies.")
    file.write_text(keys, "utf-8")
    deck = make(*ONE_CARD, "--only", "cards", "--theme", "pirates")
    theme = deck.record["theme"]
    assert (theme["title"], theme["pictures"][0]["name"]) == ("Star Trails", "Moon")
    assert "Left out: 06 " in deck.ran.out
    assert "--force" in refused("theme", "new", "pirates")


def test_a_photo_deck_is_private_and_outlives_its_folder():
    options = folder(blotches(n) for n in range(8))
    for stray in ".DS_Store", "Thumbs.db", "._IMG_0001.JPG", "clip.MOV":
        Path("holiday", stray).write_bytes(b"stray")
    deck = make(*ONE_CARD, *options, "--title", "Zoë's Party", "--monsters", "holiday")
    assert "first 6 of 8 pictures by name: IMG_2041.JPG, IMG_2042.JPG" in deck.ran.out
    assert "alike" not in deck.ran.err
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
    one, other, *_ = deck.record["theme"]["pictures"]
    one["data"], other["data"] = other["data"], one["data"]
    deck.json.write_text(json.dumps(deck.record), "utf-8")
    ran = run("verify", deck.pdf)
    assert ran.status == 1
    assert "picture-1 shows picture-2" in ran.out + ran.err


@pytest.mark.parametrize(
    "command",
    [
        (*ONE_CARD, "--only", "cards,stickers", "--ink", "black"),
        ("cupcake", "--designs", 6, "--copies", 2, "--only", "cards", "--ink", "low"),
        ONE_SHEET,
    ],
    ids=lambda command: command[0],
)
def test_tiny_pictures_only_warn(command):
    images = [blotches(0), blotches(1), blotches(2, 12), blotches(3, 1), blotches(4), blotches(5)]
    said = make(*command, *folder(images, [f"{name}.png" for name in "abcdef"])).ran.err
    assert "c.png is only 12 pixels across" in said
    assert said.count("pixels across") == 2


def test_too_few_and_damaged_pictures_are_refused():
    options = folder(blotches(n) for n in range(5))
    assert "Found 5 pictures in holiday, and this needs 6" in refused(*ONE_CARD, *options)
    Path("holiday/cut.jpg").write_bytes(Path("holiday/IMG_2041.JPG").read_bytes()[:300])
    assert "cut.jpg cannot be used: it is damaged" in refused(*ONE_CARD, *options)


@pytest.mark.parametrize("name", ["ghost.svg", "ghost.png"])
@pytest.mark.parametrize(("colour", "outlined"), [("white", True), ("gold", False)])
def test_white_art_on_a_clear_ground_is_outlined(name, colour, outlined):
    disc = f'<circle cx="50" cy="50" r="40" fill="{colour}"/>'
    source = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{disc}</svg>'
    Path("ghost.svg").write_text(source, "utf-8")
    image = Image.new("RGBA", (300, 300))
    ImageDraw.Draw(image).circle((150, 150), 120, colour)
    image.save("ghost.png")
    notes = []
    picture = pictures.load(Path(name), notes)
    assert any("outline" in str(note) for note in notes) == outlined
    if outlined:
        printed = np.asarray(photos.on_white(photos.open_image(picture.data)).convert("L"))
        assert 0.03 < (printed < 100).mean() < 0.2


def test_a_theme_of_ones_own_is_judged_again_in_another_ink():
    assert run("theme", "new", "ovals").status == 0
    shutil.rmtree("ovals/pictures")
    shutil.copytree(CASES / "colour-only", "ovals/pictures")
    deck = make(*ONE_CARD, "--only", "cards", "--desserts", 4, "--theme", "ovals")
    assert "look the same in black" in refused("reprint", deck.json, "--ink", "black")
