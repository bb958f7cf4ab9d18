"""A reprint is of the PDF that was named, and comes out as that was printed."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader, PdfWriter
from support import make, refused, run


@pytest.fixture
def deck(small_game):
    shutil.copy(small_game.pdf, "deck.pdf")
    return small_game


def saved_again(source, pages=None):
    """As by printing to a PDF, which drops what is attached."""
    reader, writer = PdfReader(source), PdfWriter()
    for page in pages or range(len(reader.pages)):
        writer.add_page(reader.pages[page])
    writer.write(source)


@pytest.mark.parametrize("state", ["belongs to another PDF", "is damaged"])
def test_the_pdfs_own_record_wins(deck, game, state):
    other = game.json.read_bytes() if "another" in state else deck.json.read_bytes()[:999]
    Path("deck.json").write_bytes(other)
    again = make("reprint", "deck.pdf", "--ids", "easy-3")
    assert again.pieces("licorice")[0]["lines"] == deck.pieces("licorice")[2]["lines"]
    assert f"deck.json {state}, so the PDF's own record is used" in again.ran.out
    assert run("solve", "deck.pdf", "--roll", "cake", "easy-1").status == 0


def test_a_pdf_with_no_record_of_its_own_takes_no_strangers(deck, game):
    saved_again("deck.pdf")
    shutil.copy(game.json, "deck.json")
    assert ".json belongs to another PDF" in refused("reprint", "deck.pdf")
    shutil.copy(deck.json, "deck.json")
    assert make("reprint", "deck.pdf", "--ids", "die").record["seed"] == 3


def test_the_seed_on_a_card_must_be_this_decks(deck):
    assert "from deck 82724, and this is deck 3" in refused(
        "reprint", "deck.pdf", "--ids", "easy-03 · 82724"
    )
    assert make("reprint", "deck.pdf", "--ids", "easy-03 · 3").pieces("licorice")


def test_a_sheet_comes_from_the_keys_copy_and_is_found_without_its_accents():
    Path("class.txt").write_text("Amy\nMichał\n", "utf-8")
    make("handout", "track", "--roster", "class.txt", "--level", "starter", to="set.pdf")
    saved_again("set.pdf", pages=[1, 0])
    for source in ("set-key.pdf", "set.pdf", "set.json"):
        again = make("reprint", source, "--ids", "Michal", "--force")
        assert "Michał" in again.text() and "Amy" not in again.text()


def test_a_booklet_keeps_its_duplex_language_and_title():
    Path("class.txt").write_text("Amy\nBen\n")
    book = "--roster", "class.txt", "--pages", 1, "--sides", "booklet", "--lang", "fr"
    first = PdfReader(make("book", *book, to="books.pdf").pdf)
    again = PdfReader(make("reprint", "books-key.pdf", "--ids", "Amy").pdf)
    assert again.viewer_preferences["/Duplex"] == "/DuplexFlipShortEdge"
    assert (again.root_object["/Lang"], again.metadata.title) == ("fr", first.metadata.title)
    assert not again.outline
