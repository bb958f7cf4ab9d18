"""A puzzle book, read as its owner would."""

import re
from itertools import pairwise
from pathlib import Path
from statistics import correlation, mean

import numpy as np
import pypdfium2
import pytest
from support import Made, make, refused, run

from cardgen import pipeline
from cardgen.products.book import contents, pages
from cardgen.products.book.ladder import ladder, summit
from cardgen.tangles.levels import files


@pytest.fixture(scope="module")
def book(shared):
    return shared("book", "book", "--name", "Zoë 🦄", "--seed", 1, "--pages", 9)


def puzzles_by_page(made):
    found = {}
    for piece in made.pieces("puzzle"):
        found.setdefault(piece["front"]["page"], []).append(piece)
    return list(found.values())


def test_a_book_has_its_parts_in_order_and_is_one_file(book):
    texts = [book.text(n + 1) for n in range(len(book.record["pages"]))]
    assert "This book belongs to Zoë" in texts[0]
    assert sorted(re.findall(r"\d", texts[1])) == [*"123456789"]
    assert re.search("Zoë .*finished all 9 puzzles", texts[11])
    assert re.findall(r"Puzzle (\d)", " ".join(texts[12:])) == [*"123456789"]
    assert len(texts) % 2 == 0
    assert len({sheet["kind"] for sheet in book.record["handout"]["sheets"]}) >= 4
    assert not list(book.pdf.parent.glob("*-key.pdf"))
    Path("alone.pdf").write_bytes(book.pdf.read_bytes())
    assert run("verify", "alone.pdf").status == 0


def test_its_puzzles_rise_and_meet_one_twist_at_a_time(book):
    by_page = puzzles_by_page(book)
    scores = [mean(piece["difficulty"] for piece in page) for page in by_page]
    assert correlation(range(9), scores) > 0.9
    twists = [
        {node["kind"] for node in page[0].get("nodes", ())} - {"tip"}
        | ({"cover"} if page[0].get("covers") else set())
        for page in by_page
    ]
    assert (twists[0], twists[-1]) == (set(), {"fork", "cover", "portal"})
    assert all(a <= b and len(b - a) <= 1 for a, b in pairwise(twists))


@pytest.mark.parametrize("first", [level.name for level in files.built_in()])
@pytest.mark.parametrize("count", [2, 3, 6, 100])
def test_every_ladder_brings_its_twists_singly(first, count):
    levels = ladder(files.named(first), summit(files.named(first), count), count)
    assert (len(levels), levels[0].name) == (count, first)
    assert all(len(b.twists.keys() - a.twists.keys()) <= 1 for a, b in pairwise(levels))
    assert levels[-1].crossings >= levels[0].crossings


def read_folded(made, first, count):
    """Stack the sheets as printed, fold them away from you, and turn the leaves."""
    with pypdfium2.PdfDocument(made.pdf) as pdf:

        def half(side, right):
            page = pdf[first + side]
            left = right * page.get_width() / 2
            box = left, 0, left + page.get_width() / 2, page.get_height()
            return " ".join(page.get_textpage().get_text_bounded(*box).split())

        # A flip on the short edge puts each right half behind a left one.
        outward = [(half(2 * n, True), half(2 * n + 1, False)) for n in range(count)]
        inward = [(half(2 * n + 1, True), half(2 * n, False)) for n in reversed(range(count))]
    return [text for leaf in outward + inward for text in leaf]


def test_a_booklet_folds_into_order():
    made = make("book", "--sides", "booklet", "--pages", 3, "--level", 1, "--level", 3, "--seed", 2)
    assert "2 sheets of A4" in made.ran.out
    assert np.allclose(made.page(1, 1).size, (297, 210), atol=1)
    cover, chart, *puzzles, certificate, solutions, _ = read_folded(made, 0, 2)
    assert [re.search(r"Date (\d)", text)[1] for text in puzzles] == [*"123"]
    for text, words in (cover, "belongs"), (chart, "How Far"), (certificate, "Well Done"):
        assert words in text
    assert "Solutions" in solutions


def test_each_pupil_starts_at_their_own_level_and_the_teacher_has_the_solutions():
    Path("class.csv").write_text("Name,Level\nAda,toddler\nBen,easy\n")
    options = "--pages", 2, "--sides", "booklet", "--level", 1, "--level", 4, "--seed", 1
    made = make("book", "--roster", "class.csv", *options, "--ink", "black")
    firsts = [(page[0]["pupil"], page[0]["level"]) for page in puzzles_by_page(made)[::2]]
    assert firsts == [("Ada", "toddler"), ("Ben", "easy")]
    assert "Ben" in read_folded(made, 4, 2)[0]
    assert "Solutions" not in made.text()
    assert "Ben" in Made(Path("made-key.pdf")).text()
    with pypdfium2.PdfDocument(made.pdf) as pdf:
        assert pdf.count_attachments() == 0
    again = make("reprint", "made-key.pdf", "--ids", "ben", to="ben.pdf")
    assert read_folded(again, 0, 2) == read_folded(made, 4, 2)


def _unfolded(real):
    return lambda leaves: real([*leaves[:2], leaves[3], leaves[2], *leaves[4:]])


@pytest.mark.parametrize(
    ("module", "name", "mistake", "said"),
    [
        (pipeline, "imposed", _unfolded, "ink proof"),
        (pages, "cover", lambda real: lambda p, t, _, n: real(p, t, "Ben", n), "its cover"),
        (pages, "certificate", lambda real: lambda p, _, n: real(p, "", n), "its certificate"),
        (pages, "chart", lambda real: lambda p, n: real(p, n + 1), "a stop for each puzzle"),
    ],
)
def test_a_makers_mistake_is_caught(monkeypatch, module, name, mistake, said):
    monkeypatch.setattr(module, name, mistake(getattr(module, name)))
    level = "--level", "toddler"
    ran = run("book", "--name", "Ada", "--pages", 2, *level, *level, "--sides", "booklet")
    assert (ran.status, said in ran.err) == (1, True), ran.err


@pytest.mark.parametrize(
    ("names", "said"),
    [("4 4 1 1 1 1", "easier than its first"), ("1 1 two", "more than one new twist")],
)
def test_a_book_that_falls_or_rushes_is_rejected(monkeypatch, names, said):
    two = files.from_table({"like": "4", "forks": 2, "decoys": 1}, "two")
    levels = [two if name == "two" else files.named(name) for name in names.split()]
    monkeypatch.setattr(contents, "ladder", lambda *_: levels)
    ran = run("book", "--pages", len(levels), "--seed", 1, "--ink", "black")
    assert (ran.status, said in ran.err) == (1, True), ran.err


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("book --level expert --level easy", "easier one first"),
        ("book --level 1 --level 2 --level 3", "at most twice"),
        ("book --sides fold", "--sides booklet"),
        ("book --sides booklet --margin 0", "into the fold"),
        ("book --pages 101", "1 to 100"),
        ("cookies --sides booklet", "Only a book"),
    ],
)
def test_what_cannot_be_a_book_is_refused(line, said):
    assert said in refused(*line.split())


def test_a_pupil_above_the_books_end_stays_at_their_own_level():
    Path("class.csv").write_text("Name,Level\nAmy,difficult\n")
    levels = "--level", "starter", "--level", "easy"
    made = make("book", "--roster", "class.csv", *levels, "--pages", 2, "--jobs", 1)
    assert {level["name"] for level in made.record["levels"]} == {"difficult"}
