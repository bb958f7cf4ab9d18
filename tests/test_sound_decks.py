"""Decks with nothing wrong, on which a proof could trip."""

import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from support import ROOT, make, needs, run

from cardgen.draw.fonts import fonts_for
from cardgen.draw.look import Look
from cardgen.draw.thicken import Thickener
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.proof.raster import Raster, open_pdf
from cardgen.proof.shown import Shown, Spot
from cardgen.record.files import load

SAMPLES = ROOT / "tests/samples"


@pytest.mark.parametrize(
    "options",
    [
        "--card-size mini --sets 2 --paper letter --only monster",
        "--card-size 40x40 --desserts 4 --only monster",
        "--card-size 45x70 --bleed 5 --only monster",
        "--card-size 45x70 --title Zoë's_5th_🎂 --sets 2 --ink black --only licorice",
        "--names سلام,שלום,♥,🦖,Ελένη,½ --title 🎂(Zoë) --only die --ink black",
        "--colours chocolate=#102040,pink=#00ff00 --only die --ink low",
    ],
)
def test_it_is_made(options):
    made = make("cookies", "--level", "starter", "--cards", 1, "--seed", 1, *options.split())
    assert "of text whole in the ink" in made.ran.out


@pytest.mark.parametrize(
    "options",
    [
        "--seed 38283 --level 6 --theme animals --pupils 2",
        "--seed 46612 --level portals --large-print --names Ελένη,Mum,ice,Bo,1.5,Alexander",
        "--seed 10 --level 6 --theme animals --ink low --pupils 2 --paper a4",
    ],
    ids=["a hairline between two pixels", "a long word on a key's tiny disc", "pale patterns"],
)
def test_a_matching_sheet_is_made(options):
    made = make("handout", "match", "--paper", "letter", *options.split())
    assert "pictures in their places" in made.ran.out


def test_a_wide_line_that_arrives_aslant_reaches_its_disc():
    made = make("cookies", "--level", "toddler", "--seed", 18, "--only", "licorice")
    again = run("reprint", made.pdf, "--ink", "black", "-o", "black.pdf")
    assert again.status == 0, again.err


def test_a_tiny_emoji_in_black_is_no_blot(small_game):
    cake = Look(load(small_game.json).theme, "black").pen(1.3).line("🎂", 1, 2)
    with open_pdf(write_pdf([PdfPage((4, 4), Thickener()(cake))])) as pdf:
        dark = np.asarray(Raster.of(pdf[0], 50).image.convert("L")) < 128
    assert 0.1 < dark[dark.any(1)][:, dark.any(0)].mean() < 0.6


@needs("pdftocairo")
def test_a_handout_saved_again_by_pdftocairo():
    for name in "handout.pdf", "handout-key.pdf":
        subprocess.run(["pdftocairo", "-pdf", SAMPLES / name, name], check=True)
    shutil.copy(SAMPLES / "handout.json", Path())
    assert run("verify", "handout.pdf").status == 0


def test_the_benchmark_of_combinations_runs():
    command = [sys.executable, ROOT / "benchmarks/combinations.py", "--count", "1", "--jobs", "1"]
    assert subprocess.check_output(command, text=True).startswith("0 of 1 failed")


@pytest.mark.parametrize(
    ("printed", "words", "reads", "says"),
    [
        ("3 + 4", "3+4", True, True),
        ("3 - 4", "3 + 4", False, False),
        ("1.5", "15", False, False),
        ("1.5", "5", False, False),
        ("12", "2", False, False),
        ("Name: Zoë.", "Zoë", False, True),
        ("Anna", "Ann", False, False),
    ],
)
def test_symbols_and_whole_words_count(printed, words, reads, says):
    shown = Shown(lines=[Spot(printed, 0, 0, 3)])
    assert (shown.reads(words), shown.says(words)) == (reads, says)


def test_the_keys_dashes_are_found_along_a_long_leap_between_portals():
    page = "--paper", "legal", "--margin", 0, "--large-print", "--lang", "de", "--title", "Party"
    tangle = "--level", "fiendish", "--lines", 7, "--pupils", 2, "--seed", 50111
    assert len(make("handout", "track", *page, *tangle).pieces("puzzle")) == 2


def test_large_letters_whose_strokes_overlap():
    Path("font.ttf").write_bytes(next(fonts_for("reader")).data)
    make("handout", "lesson", "--font", "font.ttf", "--names", "cat,Tom & Mia,Alexander,Grandma")


def test_a_large_copy_in_the_key_with_few_bends():
    Path("class.csv").write_text("Name,Level\nAmy,easy\nBen,starter\nCy,starter\nSam,4\nSam,\n")
    page = "--paper", "a5", "--margin", 0, "--large-print", "--roster", "class.csv"
    asked = "--topic", "subtract:100,sounds", "--level", 5, "--seed", 78851
    assert len(make("handout", "secret", *page, *asked).pieces("puzzle")) == 5
