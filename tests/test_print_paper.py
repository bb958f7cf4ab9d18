"""Paper, packing, sets, labels, config files and reprints."""

import runpy
from collections import Counter
from dataclasses import replace
from itertools import combinations, product
from pathlib import Path

import numpy as np
import pypdfium2
import pytest
from support import POINTS, ROOT, make, refused, run

from cardgen.draw.scene import Group
from cardgen.inputs.setup import setup_for
from cardgen.pieces.piece import Face, Piece
from cardgen.press.sheets import lay_out
from cardgen.products.cookies import CookiesSettings
from cardgen.resources import user_config

PAPERS = {
    "a4": (210, 297), "letter": (215.9, 279.4), "legal": (215.9, 355.6), "a3": (297, 420),
    "a5": (148, 210),
}  # fmt: skip
CARDS = [(63.5, 88.9), (57.15, 88.9), (44.45, 63.5), (69.85, 120.65), (88.9, 127)]
LABELS = {  # paper, diameter, columns, first top-left, pitch
    "ol1025": ("letter", 25.4, 7, (9.525, 12.7), 28.575),
    "avery-8293": ("letter", 38.1, 4, (12.7, 19.05), 50.8),
    "30mm": ("a4", 30, 6, (8.75, 19.75), 32.5),
    "40mm": ("a4", 40, 4, (16, 13.5), 46),
}


def page_sizes(made):
    with pypdfium2.PdfDocument(made.pdf) as pdf:
        return {tuple(round(side / POINTS, 1) for side in page.get_size()) for page in pdf}


@pytest.fixture
def one_card(small_game):
    return "reprint", small_game.json, "--ids", "monster-1"


@pytest.mark.parametrize(("paper", "size"), [*PAPERS.items(), ("6x9in", (152.4, 228.6))])
def test_the_page_is_the_size_asked_for(one_card, paper, size):
    assert page_sizes(make(*one_card, "--paper", paper.upper())) == {size}


def test_an_unknown_paper_is_an_error():
    assert "Did you mean 'letter'?" in refused("cupcake", "--paper", "leter")


@pytest.mark.parametrize(
    ("place", "paper"), [("en_US.UTF-8", "Letter"), ("fr_CA", "Letter"), ("en_GB.UTF-8", "A4")]
)
def test_the_default_paper_follows_the_locale(monkeypatch, place, paper):
    monkeypatch.setenv("LC_ALL", place)
    made = make("cupcake", "--only", "plate", "--players", 2)
    assert page_sizes(made) == {PAPERS[paper.lower()]}
    assert f"of {paper}\n" in made.ran.out


@pytest.mark.parametrize(("paper", "card"), list(product(PAPERS.values(), CARDS)))
def test_as_many_fit_as_in_the_best_grid_and_none_overlap(paper, card):
    piece = Piece("card", "card", "", card, Face(Group([])))
    sheets = lay_out(
        [replace(piece, id=str(n)) for n in range(60)], setup_for(CookiesSettings(paper=paper))
    )
    width, height = (side - 12.7 + 1e-6 for side in paper)
    boxes = [slot.box for slot in sheets[0].slots]
    assert len(boxes) >= max(width // a * (height // b) for a, b in (card, card[::-1]))
    assert sum(len(sheet.slots) for sheet in sheets) == 60
    for x, y, across, down in boxes:
        assert min(x, y, paper[0] - x - across, paper[1] - y - down) > 6.349
    for a, b in combinations(boxes, 2):
        assert (
            max(
                a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height
            )
            > -1e-6
        )


def test_letter_takes_three_by_three_and_the_usual_game_wastes_no_sheet(game):
    letter = make("reprint", game.json, "--paper", "letter")
    first = [piece["front"] for piece in letter.record["pieces"] if piece["front"]["page"] == 1]
    assert [(at["x"], at["y"]) for at in first] == [
        (x, y) for y in (6.35, 95.25, 184.15) for x in (13.15, 76.65, 140.15)
    ]
    for made in (game, letter):
        covered = Counter()
        for piece in made.record["pieces"]:
            if piece["kind"] != "sticker":  # they have a sheet of their own, for sticky paper
                covered[piece["front"]["page"]] += np.prod(piece["size"])
        assert len(covered) == 6
        assert min(covered.values()) > 0.65 * np.prod(made.record["pages"][0])


def test_what_cannot_fit_is_refused_with_a_paper_that_takes_everything(small_game):
    message = refused("reprint", small_game.json, "--paper", "100x100", "--sides", "fold")
    assert "Use --paper 139x189 or larger (a5 would do)" in message
    make("reprint", small_game.json, "--paper", "139x189", "--sides", "fold")


def test_a_card_is_its_exact_size_and_the_ruler_is_100_mm(one_card):
    made = make(*one_card, "--bleed", 0)
    page = np.asarray(made.page(2, 10))
    rows, columns = np.nonzero((page[:2800] < 250).any(-1))
    assert (np.ptp(columns) / 10, np.ptp(rows) / 10) == pytest.approx((63.5, 88.9), abs=0.15)
    assert "100 mm at actual size" in made.text(1)
    ruler = np.nonzero(np.asarray(made.page(1, 10).convert("L"))[2905] < 128)[0]
    assert np.ptp(ruler[ruler < 1115]) / 10 == pytest.approx(100, abs=0.4)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cut_that_slips_shows_no_white_and_no_other_ground(small_game, paper):
    made = make("reprint", small_game.json, "--ids", "licorice,monster", "--paper", paper)
    pages = [np.asarray(made.page(n + 1), int) for n in range(len(made.record["pages"]))]
    for piece, side in product(made.record["pieces"], ("front", "back")):
        at = piece[side]
        width, height = piece["size"][:: -1 if at["turn"] % 180 else 1]
        x, y = (np.round(4 * (at[axis] + np.array([-1.6, 1, span - 1, span + 1.6]))).astype(int)
                for axis, span in (("x", width), ("y", height)))  # fmt: skip
        page, across, down = pages[at["page"] - 1], slice(x[1], x[2]), slice(y[1], y[2])
        edges = [page[row, across] for row in y] + [page[down, column] for column in x]
        # A border is 2 mm wide and striped, so each edge is known by its darker colour.
        grounds = np.array([np.percentile(edge, 25, axis=0) for edge in edges])
        # A back has cream at its top and foot, and its own colour at the sides.
        alike = grounds.reshape(2 if side == "back" else 1, -1, 3)
        assert np.ptp(alike, axis=1).max() < 25, (piece["id"], side)
        assert grounds.min(axis=1).max() < 245, (piece["id"], side)


def test_sets_are_collated_and_marked_on_the_fronts_alone(cupcake_game):
    five = ",".join(f"cupcake-{n}" for n in range(1, 6))  # fewer would share their sheets
    made = make("reprint", cupcake_game.json, "--ids", five, "--sets", 6)
    pieces = [piece for piece in made.record["pieces"] if piece["id"] < "cupcake-03"]
    assert [(piece.get("set", 1), piece["front"]["page"]) for piece in pieces] == [
        (n, 2 * n - 1) for n in range(1, 7) for _ in range(2)
    ]
    marks = [np.asarray(made.side(piece), float)[-24:-4, -48:-8] for piece in pieces]
    for (a, one), (b, other) in combinations(enumerate(marks), 2):
        assert (abs(one - other).mean() > 6) == (a // 2 != b // 2)
    assert len({made.side(piece, "back").tobytes() for piece in pieces[::2]}) == 1


@pytest.mark.parametrize("name", LABELS)
def test_stickers_lie_on_the_labels_from_any_first_one(small_game, name):
    paper, diameter, columns, origin, pitch = LABELS[name]
    last_row = {"ol1025": 56, "avery-8293": 16, "30mm": 42, "40mm": 20}[name]
    stickers = "--ids", "sticker", "--labels", name, "--first-label", last_row + 2
    made = make("reprint", small_game.json, *stickers)
    assert page_sizes(made) == {PAPERS[paper]}
    for number, piece in enumerate(made.record["pieces"], last_row + 1):
        sheet, place = divmod(number, last_row + columns)
        middle = np.add(origin, np.multiply(divmod(place, columns)[::-1], pitch)) + diameter / 2
        assert piece["front"]["page"] == sheet + 1
        corner = piece["front"]["x"], piece["front"]["y"]
        assert np.add(corner, piece["size"][0] / 2) == pytest.approx(middle, abs=0.001)
    # The first is where its ink is, and the used labels before it are left bare.
    page = np.asarray(made.page(1, 8))[:-76]
    rows, across = np.nonzero((page < 250).any(-1))
    top_left = np.add(origin, (pitch, last_row / columns * pitch)) - 1
    assert (across.min() / 8, rows.min() / 8) == pytest.approx(top_left, abs=0.3)


def test_a_label_sheet_of_ones_own(small_game):
    sheet = 'paper = "a5"\ndiameter = "1in"\ncolumns = 4\nrows = 6\norigin = [10, 12]\npitch = 30\n'
    Path("mine.toml").write_text(sheet)
    stickers = "reprint", small_game.json, "--ids", "sticker", "--labels"
    piece = make(*stickers, "mine.toml").record["pieces"][5]
    assert (piece["size"], piece["front"]["x"], piece["front"]["y"]) == ([25.4, 25.4], 40, 42)
    assert "has 24 labels" in refused(*stickers, "mine.toml", "--first-label", 25)
    Path("mine.toml").write_text(sheet.replace("rows = 6", "rows = 9"))
    assert "run off the paper" in refused(*stickers, "mine.toml")
    assert "Did you mean 'ol1025'?" in refused(*stickers, "ol1026")


def test_flags_beat_config_which_beats_the_users_file(one_card, monkeypatch, tmp_path):
    monkeypatch.setattr("cardgen.options.resolve.user_config", lambda: tmp_path / "user.toml")
    assert user_config().name == "config.toml"
    Path("user.toml").write_text('back_offset = "1.5,-2"\npaper = "a5"\nbleed = 1')
    Path("class.toml").write_text('[print]\npaper = "legal"\nbleed = "2mm"')
    setup = make(*one_card, "--config", "class.toml", "--bleed", 4).record["setup"]
    assert (setup["back_offset"], setup["paper"], setup["bleed"]) == ([1.5, -2], [215.9, 355.6], 4)


def test_a_reprint_is_the_same_file_and_a_lost_card_the_same_card(small_game):
    assert make("reprint", small_game.json).pdf.read_bytes() == small_game.pdf.read_bytes()
    lost = make("reprint", small_game.json, "--ids", "EASY-03", "--paper", "a5", to="lost.pdf")
    (card,), original = lost.record["pieces"], small_game.pieces("licorice")[2]
    assert (card["id"], card["lines"]) == ("easy-03", original["lines"])
    seen = [
        np.asarray(image.reduce(4), float) for image in (lost.side(card), small_game.side(original))
    ]
    assert abs(seen[0] - seen[1]).mean() < 4
    assert lost.record["partial"] and run("verify", lost.pdf).status == 0


def test_a_reprint_refuses_to_change_the_cards(small_game):
    for option in (("--cards", 5), ("--card-size", "mini"), ("--level", "easy"), ("--seed", 1)):
        assert "would change the cards" in refused("reprint", small_game.json, *option)
    assert "no 'easy-09'" in refused("reprint", small_game.json, "--ids", "easy-09")


def test_the_count_asked_for_is_printed_or_refused():
    made = make("cupcake", "--designs", 3, "--copies", 7, "--only", "cupcake", "--seed", 1)
    assert made.text().count("card-") == len(made.pieces("cupcake")) == 21
    assert "plates for 6" in refused("cupcake", "--players", 7)


@pytest.mark.parametrize("row", range(5))
def test_a_sample_of_the_whole_table(row):
    """Every paper, card size, way of backing and ink is met once."""
    game_name = ("cupcake", "cookies")[row % 2]
    table = runpy.run_path(ROOT / "benchmarks/print_table.py")
    record = table["small_deck"](game_name, table["CARDS"][row], Path())
    paper, sides = table["PAPERS"][2 * row % 5], table["SIDES"][(row + 1) % 5]
    ink = table["INKS"][row % 3]
    assert table["outcome"](record, paper=paper, sides=sides, ink=ink) == ("proved", "")
