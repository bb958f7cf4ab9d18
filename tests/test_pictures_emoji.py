"""Emoji in text and as pictures, and their credit."""

from pathlib import Path

import numpy as np
import pytest
from pictures import ONE_CARD, ONE_SHEET
from support import Made, make, refused, run

from cardgen.inputs import pictures
from cardgen.inputs.look_alikes import judge
from cardgen.model import emoji

SIX = "🦖,🚀,🐙,🌈,⚽,🦄"
CREDIT = "OpenMoji.org, CC BY-SA 4.0"


@pytest.mark.parametrize("one", ["🦄", "⚽", "❤️", "👍🏽", "👩🏿‍🚀", "👨‍👩‍👧", "🇫🇷", "1️⃣", "🏳️‍🌈"])
def test_an_emoji_is_one_picture_however_it_is_spelt(one):
    assert emoji.split(f"Al{one}{one}2") == [("Al", False), (one, True), (one, True), ("2", False)]
    assert pictures.of_emoji(one).emoji == one


def test_symbols_stay_letters_and_an_unknown_sequence_shows_its_members():
    assert emoji.without("© 3 ♥ ★ #1") == "© 3 ♥ ★ #1"
    assert [part for part, drawn in emoji.split("🦖\u200d🚀") if drawn] == ["🦖", "🚀"]


def test_emoji_are_a_whole_deck_with_a_credit():
    deck = make(*ONE_CARD, "--only", "cards", "--names", SIX)
    (card,) = deck.pieces("licorice")
    assert CREDIT in deck.text(card["front"]["page"])
    rocket = next(line["ends"] for line in card["lines"] if "🚀" in line["ends"])
    answer = run("solve", deck.json, "--roll", "🚀", card["id"]).out.split()[-1]
    assert {answer, "🚀"} == set(rocket)
    assert run("export", deck.json, "--to", "svg", "-o", "files").status == 0
    assert CREDIT in Path("files/credit.txt").read_text("utf-8")


def test_in_black_they_are_line_art_credited_on_the_sheet_and_the_key():
    sheet = make(*ONE_SHEET, "--names", SIX)
    assert CREDIT in sheet.text(1)
    assert CREDIT in Made(Path("made-key.pdf")).text(1)
    page = np.asarray(sheet.page(1, 8), int)
    assert np.ptp(page, -1).max() == 0
    card = next(piece for piece in sheet.record["pieces"] if piece.get("desserts"))
    side = sheet.side(card, pixels_per_mm=8).convert("L")
    for disc in card["desserts"]:
        x, y, r = (8 * disc[key] for key in "xyr")
        inside = np.asarray(side.crop((x - 0.6 * r, y - 0.6 * r, x + 0.6 * r, y + 0.6 * r)))
        assert 0.05 < (inside < 128).mean() < 0.5, disc["name"]


def test_only_a_page_with_an_emoji_has_the_credit():
    deck = make(*ONE_CARD, "--only", "cards", "--title", "Zoë 🦄")
    assert CREDIT in deck.text(1)
    assert CREDIT not in make(*ONE_CARD, "--only", "cards", to="plain.pdf").text()


def test_emoji_that_differ_in_a_detail_are_warned_of():
    faces = {face: pictures.of_emoji(face) for face in "😀😄🐶🐱"}
    for ink in "colour", "black":
        (note,) = judge(faces, ink)
        assert note.cause.startswith("😀 and 😄 look alike")


@pytest.mark.parametrize("names", ["🔴,🔵,🦖,🚀", "🔴,🔵,cat,dog", "Team 🔴,Team 🔵,cat,dog"])
def test_emoji_that_differ_only_in_colour_are_refused_in_black(names):
    one, other, *_ = names.split(",")
    assert f"{one} and {other} look the same in black" in refused(*ONE_SHEET, "--names", names)
