import csv
import json
import re
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import ezdxf
import numpy as np
import pypdf
import pypdfium2
import pytest
from PIL import Image
from support import POINTS, Made, make, refused, run

from cardgen.draw.scene import Group
from cardgen.pieces.piece import Face, Piece
from cardgen.press.tabletop import write_tabletop


@pytest.fixture(scope="module")
def few(small_game, tmp_path_factory):
    to = tmp_path_factory.mktemp("few") / "few.pdf"
    return make("reprint", small_game.json, "--ids", "easy-01,easy-02,monster-1,die", to=to)


def export(record, to, *options):
    ran = run("export", record, "--to", to, "-o", to, *options)
    assert ran.status == 0, ran.err
    return Path(to)


def quantities(folder):
    return list(csv.reader((folder / "quantities.csv").read_text().splitlines()))[1:]


def difference(one, other):
    small = [np.asarray(image.convert("RGB").resize((20, 28)), float) for image in (one, other)]
    return abs(small[0] - small[1])[1:-1, 1:-1].max()


def test_bare_it_writes_a_png_of_each_face_under_output(few):
    assert run("export", few.json).status == 0
    folder = Path("output/cookies-3-png")
    assert len(list(folder.glob("*.png"))) == 7
    for piece in few.record["pieces"]:
        for side in filter(piece.get, ("front", "back")):
            image = Image.open(folder / f"{piece['id']}-{side}.png")
            assert difference(image, few.side(piece, side, 8)) < 25
    image = Image.open(folder / "easy-01-front.png")
    assert (image.size, round(image.info["dpi"][0])) == ((750, 1050), 300)


def test_bleed_and_ink_are_honoured_and_files_are_replaced_only_by_force(few):
    black = "--bleed", "0.125in", "--ink", "black"
    image = Image.open(export(few.json, "png", *black) / "easy-01-back.png")
    assert (image.size, np.ptp(np.asarray(image), axis=-1).max()) == ((825, 1125), 0)
    assert "--force" in refused("export", few.json, "-o", "png")


def test_svg_needs_no_font(few):
    files = list(export(few.json, "svg").glob("*.svg"))
    assert len(files) == 7
    assert not any(re.search("<text|font", file.read_text()) for file in files)
    if not shutil.which("rsvg-convert"):
        pytest.skip("install rsvg-convert (librsvg2-bin) to draw the SVG")
    size = "-w", "635", "-h", "889"  # left to itself, it rounds up to a spare row of pixels
    subprocess.run(["rsvg-convert", *size, "svg/monster-1-back.svg", "-o", "back.png"], check=True)
    assert difference(Image.open("back.png"), few.side(few.pieces("monster")[0], "back", 8)) < 25


@pytest.mark.parametrize(
    ("shop", "card", "size", "bleed"),
    [
        ("game-crafter", "poker", (825, 1125), 37.5),
        ("game-crafter", "bridge", (750, 1125), 37.5),
        ("game-crafter", "mini", (600, 825), 37.5),
        ("game-crafter", "tarot", (900, 1500), 37.5),
        ("mpc", "poker", (822, 1122), 36),
        ("mpc", "tarot", (897, 1497), 36),
    ],
)
def test_shops_get_their_size_with_bleed_and_a_clear_safe_zone(shop, card, size, bleed):
    deck = "--seed", 1, "--level", "starter", "--cards", 1, "--card-size", card
    made = make("cookies", *deck, "--only", "licorice")
    if card == "poker":  # the monster's frame is the art that comes nearest the cut
        made = make("reprint", made.json, "--ids", "monster-2", to="monster.pdf")
    files = list(export(made.json, shop).glob("*.png"))
    assert len(files) == 2
    for file in files:
        image = Image.open(file)
        assert image.size == size
        grey = np.asarray(image.convert("L"))
        rows, columns = np.nonzero(grey < 90)  # lines and text are darker than any border
        nearest = min(rows.min(), columns.min(), size[1] - rows.max(), size[0] - columns.max())
        assert nearest >= bleed + 37.5, file.name
        assert max(map(np.median, (grey[0], grey[-1], grey[:, 0], grey[:, -1]))) < 250


def test_shops_get_each_different_face_once():
    made = make("cupcake", "--seed", 1, "--designs", 2, "--copies", 3, "--players", 2)
    folder = export(made.json, "mpc")
    assert quantities(folder)[:6] == [
        [f"cupcake-0{n}-{copy}-front.png", "cupcake-01-1-back.png", "1"]
        for n in (1, 2)
        for copy in (1, 2, 3)
    ]
    # A shop prints only cards, so the plates and the rules come as cards too.
    fronts = [row[0].removesuffix("-front.png") for row in quantities(folder)[6:]]
    assert fronts == ["plate-1", "plate-2", "rules-1", "rules-2", "rules-3"]
    assert len(list(folder.glob("*.png"))) == 7 + 2 + 6


def test_a_size_without_a_source_is_refused():
    made = make("cupcake", "--designs", 2, "--card-size", "bridge", "--only", "plate")
    assert "only for poker, tarot" in refused("export", made.json, "--to", "mpc")
    assert "has no cards" in refused("export", made.json, "--to", "tts")


def test_pdf_has_one_side_on_each_page_with_trim_and_bleed_boxes(few):
    pages = pypdf.PdfReader(export(few.json, "pdf") / "cards.pdf").pages
    assert len(pages) == 6
    for page in pages:
        assert [n / POINTS for n in page.trimbox] == pytest.approx([3, 3, 66.5, 91.9], abs=0.01)
        assert [n / POINTS for n in page.bleedbox] == pytest.approx([0, 0, 69.5, 94.9], abs=0.01)
    assert "easy-02" in pages[2].extract_text()


def test_tabletop_simulator_finds_each_card_in_its_slot(few):
    deck, monster = json.loads((export(few.json, "tts") / "deck.json").read_text())["ObjectStates"]
    assert (deck["Name"], deck["DeckIDs"], monster["Name"]) == ("DeckCustom", [100, 101], "Card")
    cards = [(card, deck) for card in deck["ContainedObjects"]] + [(monster, monster)]
    for (card, pile), piece in zip(cards, few.record["pieces"], strict=False):
        key, slot = divmod(card["CardID"], 100)
        sheet = pile["CustomDeck"][str(key)]
        faces, back = (
            Image.open(url2pathname(urlparse(sheet[url]).path)) for url in ("FaceURL", "BackURL")
        )
        width, height = faces.width // sheet["NumWidth"], faces.height // sheet["NumHeight"]
        y, x = np.multiply(divmod(slot, sheet["NumWidth"]), (height, width))
        assert difference(faces.crop((x, y, x + width, y + height)), few.side(piece)) < 25
        assert difference(back, few.side(piece, "back", 8)) < 25


def test_a_big_pile_is_split_into_sheets_that_tabletop_simulator_takes(tmp_path):
    back = Face(Group([]))
    cards = [Piece(str(n), "card", "", (36, 10), Face(Group([])), back) for n in range(71)]
    files = write_tabletop(cards, tmp_path)
    (deck,) = json.loads(files["deck.json"])["ObjectStates"]
    assert deck["DeckIDs"] == [*range(100, 170), 200]
    grids = [(sheet["NumWidth"], sheet["NumHeight"]) for sheet in deck["CustomDeck"].values()]
    assert grids == [(10, 7), (2, 2)]
    Path("sheet.png").write_bytes(files["sheet-1.png"])
    assert 4000 < max(Image.open("sheet.png").size) <= 4096


def test_file_names_are_safe_and_different_whatever_the_ids(few):
    text = few.json.read_text().replace("easy-01", "../../Żaba:*?").replace("easy-02", "=ZABA")
    Path("odd.json").write_text(text, "utf-8")
    fronts = [row[0] for row in quantities(export("odd.json", "svg"))]
    assert sorted(fronts)[2:] == ["zaba-2-front.svg", "zaba-front.svg"]
    assert {path.name for path in Path().iterdir()} == {"odd.json", "svg"}


def test_a_record_whose_cards_fail_the_proof_is_not_exported(few):
    record = json.loads(few.json.read_bytes())
    first, second, _ = record["pieces"][0]["lines"]
    first["ends"][1], second["ends"][1] = second["ends"][1], first["ends"][1]
    Path("wrong.json").write_text(json.dumps(record))
    ran = run("export", "wrong.json")
    assert (ran.status, Path("output").exists()) == (1, False)
    assert "easy-01" in ran.err


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cutter_has_clear_corners_and_the_same_outlines_as_dxf(small_game, paper):
    ids = "easy-01,easy-02,easy-03,token,sticker,die"
    made = make("reprint", small_game.json, "--ids", ids, "--paper", paper)
    folder = export(made.json, "cut")
    sheets = Made(folder / "sheets.pdf")
    for svg in sorted(folder.glob("*.svg")):
        lines = ezdxf.readfile(svg.with_suffix(".dxf")).modelspace()
        assert len(lines.query("POLYLINE[layer=='MARKS']")) == 3
        assert len(lines.query("POLYLINE[layer=='CUT']")) >= svg.read_text().count("#ff0000") > 0
    (card, *_) = ezdxf.readfile(folder / "sheet-01.dxf").modelspace()
    size = np.ptp([point.vec2 for point in card.points()], 0)
    assert card.is_closed and sorted(size) == pytest.approx([63.5, 88.9], abs=0.01)
    with pypdfium2.PdfDocument(sheets.pdf) as pdf:
        fronts = range(1, len(pdf) + 1, 2)
    for ink in (np.asarray(sheets.page(n, 4).convert("L")) < 245 for n in fronts):
        top_left, *brackets = (corner[43:120, 43:120] for corner in (ink, ink[:, ::-1], ink[::-1]))
        top_left[:19, :19] = False  # its square
        assert not any(corner.any() for corner in (top_left, *brackets))


def test_a_small_piece_is_clear_outside_its_edge_and_its_size_is_listed(small_game):
    made = make("reprint", small_game.json, "--ids", "sticker-1,die,token-1")
    folder = export(made.json, "png")
    for name, solid in ("sticker-1", 0.785), ("die", 0.6), ("token-1", 0.996):
        alpha = np.asarray(Image.open(folder / f"{name}-front.png"))[..., 3] > 0
        assert not alpha[0, 0] and alpha.mean() == pytest.approx(
            solid, rel=0.2 * (name == "die") + 0.01
        )
    assert "sticker-1,28.0,28.0,1.10,1.10" in (folder / "sizes.csv").read_text()
