"""What it takes to cut a game out, by hand or by machine."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from support import Made, make, needs, run

from cardgen.record.find import find
from cardgen.settings import local_paper


def test_nine_cards_take_twelve_cuts(cupcake_game):
    nine = ",".join(f"cupcake-{n}" for n in range(1, 10))
    made = make("reprint", cupcake_game.pdf, "--ids", nine)
    assert "Work:    12 cuts, 0 folds, no glue" in made.ran.out


def test_folding_is_counted_and_a_cheaper_layout_is_named(small_game):
    made = make("reprint", small_game.pdf, "--sides", "fold")
    folded = sum(bool(p["back"]) for p in made.record["pieces"] if p["kind"] != "rules")
    assert f"{folded + 7} glued joints" in made.ran.out  # the die has seven tabs
    sheets = re.search(r"takes (\d+ sheets).*--sides manual", made.ran.out)[1]
    by_hand = make("reprint", small_game.pdf, "--sides", "manual", to="manual.pdf")
    assert f"Paper:   {sheets} of A4" in by_hand.ran.out
    assert "--edition pocket" not in made.ran.out  # a reprint cannot change the edition


def test_the_summary_names_the_paper_of_the_labels(small_game):
    made = make("reprint", small_game.pdf, "--ids", "sticker", "--labels", "ol1025")
    assert "1 sheet of Letter" in made.ran.out


@pytest.mark.parametrize(
    ("place", "width"),
    [("es_MX.UTF-8", 215.9), ("Spanish_Mexico.1252", 215.9), ("fil-PH", 215.9), ("ca_ES", 210)],
)
def test_each_country_gets_its_paper(monkeypatch, place, width):
    monkeypatch.setenv("LC_ALL", place)
    assert local_paper()[0] == width


@needs("rsvg-convert")
def test_outlines_for_a_machine_lie_on_the_printed_pieces(small_game):
    part = make("reprint", small_game.pdf, "--ids", "easy-01,easy-02,easy-03,die")
    ran = run("export", part.pdf, "--to", "cut", "-o", "cut")
    assert "No machine has been tried" in ran.out
    assert run("verify", "cut/sheets.pdf").status == 0
    sheet = np.asarray(Made(Path("cut/sheets.pdf")).page(1, 10).convert("L"))
    assert sheet[102:148, 102:148].max() < 20  # the square
    assert sheet[100, 1810:1990].max() < 60
    assert sheet[152:168, 100:168].min() == sheet[100:168, 152:168].min() == 255
    draw = "rsvg-convert -d 254 -p 254 -b white -o lines.png cut/sheet-01.svg"
    subprocess.run(draw.split(), check=True)
    lines = np.asarray(Image.open("lines.png").convert("RGB"), int)
    assert np.allclose(lines.shape[:2], sheet.shape, atol=1)
    knife, score = lines[..., 0] - lines[..., 2] > 60, lines[..., 2] - lines[..., 0] > 60
    for entry in find(Path("cut/sheets.pdf")).record.pieces:
        width, height = entry.size[:: -1 if entry.front.turn else 1]
        box = entry.front.x, entry.front.y, entry.front.x + width, entry.front.y + height
        left, top, right, bottom = (round(10 * edge) for edge in box)
        own = np.s_[top - 10 : bottom + 10, left - 10 : right + 10]
        rows, columns = np.nonzero(knife[own])
        if entry.kind == "die":
            assert np.median(sheet[own][knife[own]]) < 120  # on its printed outline
            assert score[own].any()
        else:
            assert np.allclose([np.ptp(columns), np.ptp(rows)], [10 * width, 10 * height], atol=2)
            assert not knife[top - 2 : top + 5, left - 2 : left + 5].any()  # a round corner


def test_a_script_with_no_main_guard_is_told_so():
    Path("script.py").write_text(
        "import multiprocessing, cardgen\n"
        "multiprocessing.set_start_method('spawn', force=True)\n"
        "cardgen.cookies(cards=2, jobs=2)\n"
    )
    ran = subprocess.run([sys.executable, "script.py"], capture_output=True, text=True, timeout=120)
    assert 'if __name__ == "__main__":' in ran.stderr.splitlines()[-1]


def test_the_pocket_edition_is_not_offered_for_a_game_that_it_cannot_hold():
    assert "pocket" not in make("cupcake", "--players", 6, "--designs", 2).ran.out


@pytest.mark.parametrize(("game", "paper"), [("cookies", "a4"), ("cupcake", "letter")])
def test_a_pocket_edition_fits_inside_a_cutters_marks(game, paper):
    deck = make(game, "--edition", "pocket", "--paper", paper, "--seed", 1)
    ran = run("export", deck.pdf, "--to", "cut", "-o", "cut")
    assert (ran.status, "it takes" in ran.out) == (0, True)


def test_a_title_that_is_on_no_card_or_only_tiny_is_mentioned():
    few = "--edition", "pocket", "--only", "cards", "--title"
    assert "left off" in make("cupcake", *few, "Zoë's 6th Birthday Party").ran.out
    assert "left off" not in make("cupcake", *few, "Zoë", to="short.pdf").ran.out
    long = "L'anniversaire d'Éloïse et de ses amis de l'école"
    assert "hard to read" in make("cookies", "--cards", 1, *few, long, to="tiny.pdf").ran.err
