"""Ink, letters and pictures on the page, and the manners of the PDF."""

import re
import runpy
import subprocess
from itertools import combinations
from pathlib import Path

import numpy as np
import pypdf
import pytest
from PIL import Image, ImageFilter
from support import ROOT, make, needs, refused

from cardgen.proof.lines.tangles import prove_tangle
from cardgen.proof.raster import FINE, Raster
from cardgen.record.files import load

ink = runpy.run_path(ROOT / "benchmarks/ink_coverage.py")["ink"]


def objects(made):
    reader = pypdf.PdfReader(made.pdf)
    found = map(reader.get_object, range(1, reader.trailer["/Size"]))
    return [each for each in found if isinstance(each, dict)]


def is_file(stream):
    """A font, or the record."""
    return "/Length1" in stream or stream.get("/Type") == "/EmbeddedFile"


@pytest.fixture(scope="module")
def black_game(small_game, tmp_path_factory):
    to = tmp_path_factory.mktemp("black") / "black.pdf"
    return make("reprint", small_game.json, "--ink", "black", to=to)


@pytest.mark.parametrize("name", ["small_game", "cupcake_game"])
def test_low_takes_at_most_half_the_ink(name, request):
    colour = request.getfixturevalue(name)
    low = make("reprint", colour.json, "--ink", "low")
    assert max(ink(low.pdf, dpi=60) / ink(colour.pdf, dpi=60)) <= 0.5


def test_black_has_no_grey_and_no_colour(black_game, cupcake_game):
    every = "--ids", "cupcake-01-1,plate-1,recipe,rules,box", "--sides", "manual", "--sets", 2
    for made in (black_game, make("reprint", cupcake_game.json, "--ink", "black", *every)):
        streams = [each for each in objects(made) if hasattr(each, "get_data")]
        assert not any(stream.get("/Subtype") == "/Image" for stream in streams)
        drawing = b" ".join(s.get_data() for s in streams if not is_file(s))
        inks = set(re.findall(rb"((?:[\d.]+ )+)(?:rg|RG|g|G|k|K|sc|SC)\b", drawing))
        assert inks == {b"0 0 0 ", b"1 1 1 "}


def test_black_lines_can_be_followed_after_a_photocopy(black_game):
    record, page = load(black_game.json), black_game.page(1, 300 / 25.4).convert("L")
    small = page.resize([round(0.94 * side) for side in page.size], Image.Resampling.LANCZOS)
    copy = small.filter(ImageFilter.GaussianBlur(1.2)).point(lambda grey: 255 * (grey > 127))
    copy = copy.resize((round(210 * FINE), round(297 * FINE)), Image.Resampling.BOX)  # scanned
    raster = Raster(copy.convert("RGB"), complex(copy.width / 210, copy.height / 297))
    cards = [entry for entry in record.pieces if entry.card and entry.front.page == 1]
    assert len(cards) == 6
    levels = {level.name: level for level in record.levels}
    for entry in cards:
        assert [*prove_tangle(raster, entry.front, entry.card, levels[entry.card.level])] == []


def test_desserts_differ_in_black_alone(black_game):
    stickers = black_game.pieces("sticker")[:6]
    shapes = [np.asarray(black_game.side(piece).convert("L")) < 128 for piece in stickers]
    assert min((a != b).mean() for a, b in combinations(shapes, 2)) > 0.1


def test_letters_come_from_a_fallback_font_or_are_named():
    title = "cupcake", "--only", "rules", "--title"
    assert "Żółć Łąka Ωμέγα" in make(*title, "Żółć Łąka Ωμέγα").text()
    assert "U+13000" in refused(*title, "A \U00013000")


def test_a_wide_picture_keeps_its_shape():
    picture = Image.new("RGBA", (900, 300))
    picture.paste((255, 0, 255, 255), (0, 0, 900, 150))
    picture.paste((255, 0, 255, 255), (0, 150, 300, 300))
    picture.save("wide.png")
    made = make("cupcake", "--back", "wide.png", "--designs", 2, "--only", "cupcake")
    back = np.asarray(made.side(made.record["pieces"][0], "back", 8), int)
    rows, columns = np.nonzero(abs(back - (255, 0, 255)).max(-1) < 40)
    assert np.ptp(columns) / np.ptp(rows) == pytest.approx(3, rel=0.05)


def test_title_language_bookmarks_and_size(game):
    reader = pypdf.PdfReader(game.pdf)
    assert (reader.metadata.title, reader.root_object["/Lang"]) == ("Licorice Monsters", "en")
    pages = {mark.title: reader.get_destination_page_number(mark) + 1 for mark in reader.outline}
    for title, kind in {"Cards: Easy": "licorice", "Monsters": "monster", "Rules": "rules"}.items():
        assert pages[title] == game.pieces(kind)[0]["front"]["page"]
    assert game.pdf.stat().st_size < 1_500_000


@pytest.mark.parametrize(
    ("sides", "duplex"),
    [
        ("long-edge", "/DuplexFlipLongEdge"),
        ("short-edge", "/DuplexFlipShortEdge"),
        ("manual", "/Simplex"),
    ],
)
def test_the_print_dialog_is_told_not_to_scale_and_how_to_flip(small_game, sides, duplex):
    made = make("reprint", small_game.json, "--ids", "monster-1", "--sides", sides)
    preferences = pypdf.PdfReader(made.pdf).root_object["/ViewerPreferences"]
    assert (preferences["/PrintScaling"], preferences["/Duplex"]) == ("/None", duplex)


def test_repeated_art_is_stored_once(cupcake_game):
    sizes = [
        make("reprint", cupcake_game.json, "--ids", ids, to=f"{n}.pdf").pdf.stat().st_size
        for n, ids in enumerate(["cupcake-01-1", ",".join(f"cupcake-01-{n}" for n in "1234")])
    ]
    assert sizes[1] - sizes[0] < 2000  # three more IDs, in the pages and in the record


@pytest.mark.parametrize("name", ["game", "cupcake_game"])
def test_every_font_is_embedded(name, request):
    fonts = [each for each in objects(request.getfixturevalue(name)) if "/BaseFont" in each]
    assert len(fonts) >= 2
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)


@needs("qpdf")
def test_qpdf_finds_nothing_wrong(game, cupcake_game):
    for made in (game, cupcake_game):
        checked = subprocess.run(["qpdf", "--check", made.pdf], capture_output=True, text=True)
        assert (checked.returncode, checked.stderr) == (0, "")


@needs("pdftoppm")
@pytest.mark.parametrize("name", ["small_game", "cupcake_game"])
def test_poppler_shows_the_same_pages(name, request):
    made = request.getfixturevalue(name)
    subprocess.run(["pdftoppm", "-r", "76.2", made.pdf, "page"], check=True)
    # The two differ on lines thinner than a pixel, such as those of the rules' small cards.
    sides = (piece[side] for piece in made.pieces("rules") for side in ("front", "back"))
    rules = [side["page"] for side in sides if side]
    finer = "-r", "228.6", "-f", str(min(rules)), "-l", str(max(rules))
    subprocess.run(["pdftoppm", *finer, made.pdf, "page"], check=True)
    pages = sorted(Path().glob("page-*"))
    assert len(pages) == len(made.record["pages"])
    for number, path in enumerate(pages, 1):
        both = Image.open(path), made.page(number, 9 if number in rules else 3)
        theirs, ours = (np.asarray(image.resize((35, 50)), float) for image in both)
        assert abs(theirs - ours).max() < 30, number
