"""Users' SVG prints as a browser draws it, and opens no other file."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from pictures import BLUE, CASES, RED, SECRET, WHITE, colour_at, exif, flag, load
from PIL import Image, ImageFilter
from support import make

from cardgen.draw import flat, photos, svg
from cardgen.draw.look import Look
from cardgen.errors import InputError
from cardgen.inputs import pictures
from cardgen.model.theme import Theme
from cardgen.press.png import PIXEL, rasterise
from cardgen.resources import TEMPLATES


def drawing(body, size='viewBox="0 0 100 100"', name="art.svg"):
    Path(name).write_text(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{body}</svg>', "utf-8")
    return name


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
        (GRADIENT + DISC, 'width="210mm" height="297mm"'),
    ],
    ids=["gradient", "clip", "css", "use", "small on its page", "and without a viewBox"],
)
def test_a_foreign_svg_is_drawn_whole(body, size):
    picture = load(drawing(body, size))
    assert [colour_at(picture, *at) for at in ((0.5, 0.1), (0.9, 0.5), (0.5, 0.9))] == [RED] * 3
    assert [colour_at(picture, *at) for at in ((0.9, 0.1), (0.9, 0.9))] == [WHITE] * 2
    assert pictures.snug(picture).reach < 0.52


def test_text_in_an_svg_is_letters_and_not_boxes():
    picture = load(drawing('<text y="40" font-size="40" fill="#dc1e1e">О</text>'))
    assert [colour_at(picture, 0.5, y) for y in (0.09, 0.5)] == [RED, WHITE]


def test_a_mask_hides_what_it_should():
    mask = f'<mask id="m">{DISC.replace("#dc1e1e", "white")}</mask>'
    picture = load(drawing(f'{mask}<g mask="url(#m)">{SQUARE}</g>'))
    assert [colour_at(picture, at, at) for at in (0.05, 0.5)] == [WHITE, RED]


def test_gradients_highlights_and_untyped_images_print_as_in_a_browser():
    make("cupcake", "--pictures", CASES / "svg", "--designs", 3, "--only", "cards", "--copies", 2)
    embedded, gradient, highlight = map(load, sorted((CASES / "svg").iterdir()))
    assert colour_at(embedded, 0.5, 0.5) == (255, 99, 71)
    left, right = (colour_at(gradient, x, 0.5).expected for x in (0.1, 0.9))
    assert left[1] < 70 < 170 < right[1] and colour_at(gradient, 0.05, 0.05) == WHITE
    assert colour_at(highlight, 0.9, 0.5).expected[0] < 60


@pytest.mark.parametrize(
    "body",
    [
        '<path d="M10 90A40 30 20 1 1 90 90q-20-40-40 0t-40 0z" fill="teal"/>',
        '<path d="M5 5H95V95H5ZM30 30h40v40H30z" style="fill: rgb(0,90,0); fill-rule: evenodd"/>',
        '<g transform="rotate(30 50 50)"><rect x="15" y="30" width="70" height="40" rx="12"/></g>',
        '<polyline points="10,90 50,20 90,90" fill="none" stroke="red" stroke-width="14"/>',
        '<ellipse cx="50" cy="50" rx="45" ry="30" fill="#00f8"/>' + DISC.replace('r="50', 'r="9'),
        '<circle cx="25" cy="50" r="18" transform="scale(2 1)" stroke="red" stroke-width="9"/>',
    ],
    ids=["arcs", "hole", "turned", "mitre", "see-through", "stretched"],
)
def test_what_is_printed_is_what_resvg_draws(body):
    corners = '<path d="M0 0h3v3H0zM97 97h3v3h-3z"/>'  # so that neither is cropped
    picture, side = load(drawing(body + corners)), 200 * PIXEL
    art = Look(Theme("", "en", (), picture), "colour").art(picture, side / 2, side / 2, side)
    (printed,) = rasterise([(art, (side, side))])
    drawn = photos.on_white(svg.render(Path("art.svg").read_text("utf-8"), 200))
    wrong = abs(np.asarray(printed.convert("RGB"), int) - np.asarray(drawn)).max(-1) > 100
    assert not Image.fromarray(wrong).convert("L").filter(ImageFilter.MinFilter(3)).getbbox()


def test_our_own_art_is_all_flat_and_so_is_quick_and_follows_the_palette():
    for file in (TEMPLATES / "themes").rglob("*.svg"):
        assert flat.flatten(file.read_bytes()).shapes, file


@pytest.mark.parametrize(
    ("body", "size", "said"),
    [
        ("", 'viewBox="0 0 9 9"', "empty"),
        (DISC, 'width="0" height="0"', "could not be drawn"),
        ('<g id="a"><use href="#a"/></g>', "", "levels of groups"),
        ('<text y="20">\ue123</text>', "", "no font has"),
    ],
)
def test_an_svg_that_shows_nothing_is_refused(body, size, said):
    with pytest.raises(InputError, match=said):
        load(drawing(body, size))


def test_a_photo_inside_an_svg_loses_its_metadata():
    file = BytesIO()
    flag().save(file, "JPEG", exif=exif())
    inside = b64encode(file.getvalue()).decode()
    image = f'<image width="100" height="75" href="data:image/jpeg;base64,{inside}"/>'
    for page in 100, 900:
        assert colour_at(load(drawing(image, f'viewBox="0 0 {page} {page}"')), 0.5, 0.9) == BLUE
    assert inside[:80].encode() not in load(drawing(f"<defs>{image}</defs>{DISC}")).data


def test_an_svg_opens_no_other_file():
    flag().save("other.png")
    drawing(SQUARE, name="other.svg")
    image = f'<image width="9" height="9" href="{Path("other.png").absolute()}"/>'
    inner = b64encode(Path(drawing(image)).read_bytes()).decode()
    for body in (
        image,
        '<use href="other.svg#r"/>',
        '<filter id="f"><feImage href="other.png"/></filter>',
        f'<image href="data:image/svg+xml;base64,{inner}"/>',
    ):
        with pytest.raises(InputError, match="links are never opened"):
            load(drawing(body))
    Path("other.txt").write_text(SECRET)
    entity = f'<!DOCTYPE svg [<!ENTITY e SYSTEM "{Path("other.txt").absolute().as_uri()}">]>'
    Path("art.svg").write_text(entity + Path(drawing("<text>&e;</text>")).read_text())
    with pytest.raises(InputError, match="not readable SVG"):
        load("art.svg")
