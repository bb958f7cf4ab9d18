"""The PDF is all that a user must keep, and pieces are asked for by what is printed on them."""

import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
from support import Made, make, needs, refused, run

import cardgen


@pytest.fixture
def alone(small_game):
    return shutil.copy(small_game.pdf, "alone.pdf")


def chosen(made):
    return [(piece["id"], piece.get("set", 1)) for piece in made.record["pieces"]]


def test_every_command_works_from_the_pdf_alone(alone, small_game):
    assert run("verify", alone).status == 0
    row = "--roll", "cake", "easy-1", "Easy 02"
    assert run("solve", alone, *row).out == run("solve", small_game.json, *row).out != ""
    again = make("reprint", alone, "--ids", "easy-01")
    assert again.record["pieces"][0]["lines"] == small_game.record["pieces"][0]["lines"]
    assert run("export", again.pdf, "--to", "svg", "-o", "faces").status == 0


@needs("pdfdetach")
def test_the_default_game_carries_the_same_record_in_under_a_megabyte(game):
    subprocess.run(["pdfdetach", "-save", "1", "-o", "inside.json", game.pdf], check=True)
    with open("inside.json", "rb") as inside:  # noqa: PTH123
        assert json.load(inside) == game.record
    assert game.pdf.stat().st_size < 1_000_000


@needs("qpdf")
def test_the_record_survives_qpdf(alone):
    subprocess.run(["qpdf", "--linearize", alone, "saved again.PDF"], check=True)
    assert chosen(make("reprint", "saved again.PDF", "--ids", "die")) == [("die", 1)]


def test_verify_finds_that_the_record_beside_the_pdf_is_anothers(alone, cupcake_game):
    shutil.copy(cupcake_game.json, "alone.json")
    ran = run("verify", alone)
    assert ran.status == 1 and "is not the record inside it" in ran.err


@needs("pdftocairo")
def test_a_pdf_that_has_lost_its_record_says_which_page_to_print(small_game):
    subprocess.run(["pdftocairo", "-pdf", small_game.pdf, "printed.pdf"], check=True)
    page = next(p for p in small_game.record["pieces"] if p["id"] == "difficult-02")["front"][
        "page"
    ]
    said = refused("reprint", "printed.pdf", "--ids", "difficult-2")
    assert f"'difficult-2' is on page {page}." in said
    assert "print that page again" in said
    assert "print that page again" in refused("verify", "printed.pdf")


@pytest.mark.parametrize("typed", ["easy-3", "Easy 03", "easy-03 · 3"])
def test_a_card_is_found_as_it_is_printed_or_typed(small_game, typed):
    assert chosen(make("reprint", small_game.pdf, "--ids", typed)) == [("easy-03", 1)]


def test_a_cupcake_as_printed_is_one_card(cupcake_game):
    made = make("reprint", cupcake_game.pdf, "--ids", "cupcake-03")
    assert chosen(made) == [("cupcake-03-1", 1)]


def test_a_monster_is_found_by_its_name(small_game):
    name = small_game.record["theme"]["monsters"][1]["label"]
    assert chosen(make("reprint", small_game.pdf, "--ids", name)) == [("monster-2", 1)]


def test_one_card_of_one_set_keeps_that_sets_mark(small_game):
    sets = make("reprint", small_game.pdf, "--ids", "easy-01,easy-02", "--sets", 3, to="sets.pdf")
    assert "1 sheet" in sets.ran.out
    one = make("reprint", sets.pdf, "--ids", "easy-2@2")
    assert chosen(one) == [("easy-02", 2)]
    card = np.asarray(one.side(one.record["pieces"][0], pixels_per_mm=8), float)[-45:-12, -95:-20]
    apart = [
        np.abs(card - np.asarray(sets.side(piece, pixels_per_mm=8))[-45:-12, -95:-20]).mean()
        for piece in sets.record["pieces"][1::2]
    ]
    assert np.argmin(apart) == 1
    assert chosen(make("reprint", one.pdf, to="again.pdf")) == [("easy-02", 2)]
    assert "no set 4" in refused("reprint", sets.pdf, "--ids", "easy-2@4")


def test_a_reprint_of_a_reprint_offers_the_whole_game(small_game):
    one = make("reprint", small_game.pdf, "--ids", "easy-01", to="one.pdf")
    said = make("reprint", one.pdf).ran.out
    assert "only 1 piece" in said
    assert "--ids all" in said
    whole = make("reprint", one.pdf, "--ids", "all", to="whole.pdf")
    assert whole.pdf.read_bytes() == small_game.pdf.read_bytes()


def test_sets_share_their_sheets_of_stickers(small_game):
    made = make("reprint", small_game.pdf, "--ids", "sticker", "--sets", 8)
    assert len(made.pieces("sticker")) == 96
    assert len(made.record["pages"]) <= 2


def test_a_released_record_is_told_that_its_style_has_changed(request):
    old = Made(request.config.rootpath / "tests/samples/cookies.pdf")
    card = old.pieces("licorice")[0]
    made = make("reprint", old.pdf, "--ids", card["id"])
    assert "the style is newer" in made.ran.err
    assert made.record["pieces"][0]["lines"] == card["lines"]


def test_the_api_takes_numpy_numbers_and_a_row_as_a_list(small_game):
    made = cardgen.reprint(small_game.pdf, sets=np.int64(2), ids="die", bleed=np.float32(2))
    assert (made.sheets, made.cuts, made.folds, made.joints) == (1, 56, 24, 14)
    row = ["easy-01", "easy-02"]
    assert cardgen.solve(small_game.pdf, "cake", row) == cardgen.solve(small_game.pdf, "cake", *row)


def test_a_sheet_printed_again_warns_of_each_print_option_that_it_cannot_use(request):
    sheet = request.config.rootpath / "tests/samples/format-2/handout.pdf"
    said = make("reprint", sheet, "--bleed", 1, "--back-offset", "1,1", "--ink", "low").ran.err
    assert all(f"To change {flag}" in said for flag in ("--bleed", "--back-offset", "--ink"))


def test_a_key_outlives_its_sheets_being_replaced():
    make("handout", "--pupils", 1, to="h.pdf")
    make("handout", "lesson", "--force", to="h.pdf")
    assert run("verify", "h-key.pdf").status == 0


def test_solve_takes_what_a_player_has_in_hand():
    deck = make("cookies", "--edition", "pocket", "--lang", "fr", "--cards", 3, "--seed", 1)
    third = deck.record["theme"]["pictures"][2]
    said = {
        run("solve", deck.pdf, "--roll", roll, card).out
        for roll, card in [(third["name"], "easy-01"), (3, "easy-01@2"), (third["label"], "easy-1")]
    }
    assert len(said) == 1
    assert third["name"] in said.pop()


def test_a_reprint_tells_namesakes_apart_however_an_apostrophe_is_typed():
    Path("class.txt").write_text("Sam D'Arcy\nSam D'Arcy\n")
    make("handout", "--roster", "class.txt", to="h.pdf")
    again = make("reprint", "h-key.pdf", "--ids", "Sam D’Arcy")
    assert "This is for Sam D'Arcy, Sam D'Arcy (2)." in again.ran.out
