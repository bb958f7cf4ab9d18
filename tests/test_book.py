"""A puzzle book, read as its owner would."""

import inspect
import re
from itertools import pairwise
from pathlib import Path
from statistics import correlation, mean

import numpy as np
import pypdfium2
import pytest
from support import Made, document, make, refused, run

from cardgen import pipeline
from cardgen.draw.scene import Lettering, pictures_in
from cardgen.products.book import journey, pages, prizes, readers, solutions
from cardgen.products.book.ladder import ladder, summit
from cardgen.resources import TEMPLATES
from cardgen.tangles.levels import files


@pytest.fixture(scope="module")
def book(shared):
    return shared("book", "book", "--name", "Zoë 🦄", "--seed", 1, "--pages", 16)


def puzzles_by_page(made):
    found = {}
    for piece in made.pieces("puzzle"):
        found.setdefault(piece["front"]["page"], []).append(piece)
    return list(found.values())


def test_a_book_has_its_parts_in_order_and_is_one_file(book):
    texts = [book.text(n + 1) for n in range(len(book.record["pages"]))]
    assert "This book belongs to Zoë" in texts[0]
    assert sorted(map(int, re.findall(r"\d+", texts[1]))) == [*range(1, 17)]
    assert re.search("Zoë .*finished all 16 puzzles", texts[19])
    solved = " ".join(texts[20:])
    assert re.findall(r"Puzzle (\d+)", solved) == [*map(str, range(1, 17))]
    assert "".join(re.findall(r"Letter: (\w)", solved)) == "YOUAREASUPERSTAR"
    assert len({tuple(size) for size in book.record["pages"]}) == 1
    assert not re.search(r"\bName\b|\bDate\b", " ".join(texts[:19]))
    assert len(texts) % 2 == 0
    assert len({sheet["kind"] for sheet in book.record["handout"]["sheets"]}) == 6
    assert not list(book.pdf.parent.glob("*-key.pdf"))
    Path("alone.pdf").write_bytes(book.pdf.read_bytes())
    assert run("verify", "alone.pdf").status == 0


def test_its_puzzles_rise_and_meet_one_twist_at_a_time(book):
    by_page = [page for page in puzzles_by_page(book) if len(page[0]["lines"]) > 1]  # tangles
    scores = [mean(piece["difficulty"] for piece in page) for page in by_page]
    assert correlation(range(9), scores) > 0.8
    twists = [
        {node["kind"] for node in page[0].get("nodes", ())} - {"tip"}
        | ({"cover"} if page[0].get("covers") else set())
        for page in by_page
    ]
    sums = twists.pop(-2)  # a page of questions is spared them
    assert (twists[0], sums, twists[-1]) == (set(), set(), {"fork", "cover"})
    assert all(a <= b and len(b - a) <= 1 for a, b in pairwise(twists))


@pytest.mark.parametrize("first", [level.name for level in files.built_in()])
@pytest.mark.parametrize("count", [2, 3, 6, 100])
def test_every_ladder_brings_its_twists_singly(first, count):
    levels = ladder(files.named(first), summit(files.named(first), count), count)
    assert (len(levels), levels[0].name) == (count, first)
    assert all(len(b.twists.keys() - a.twists.keys()) <= 1 for a, b in pairwise(levels))
    assert levels[-1].crossings >= levels[0].crossings


def read_folded(made, sides):
    """Stack the sheets as printed, fold them away from you, and turn the leaves."""
    count = len(sides) // 2
    with pypdfium2.PdfDocument(made.pdf) as pdf:

        def half(side, right):
            page = pdf[sides[side]]
            left = right * page.get_width() / 2
            box = left, 0, left + page.get_width() / 2, page.get_height()
            return " ".join(page.get_textpage().get_text_bounded(*box).split())

        # A flip on the short edge puts each right half behind a left one.
        outward = [(half(2 * n, True), half(2 * n + 1, False)) for n in range(count)]
        inward = [(half(2 * n + 1, True), half(2 * n, False)) for n in reversed(range(count))]
    return [text for leaf in outward + inward for text in leaf]


@pytest.mark.parametrize("sides", ["booklet", "booklet-manual"])
def test_a_booklet_folds_into_order(sides):
    made = make("book", "--sides", sides, "--pages", 3, "--level", 1, "--level", 3, "--seed", 2)
    assert "2 sheets of A4" in made.ran.out
    assert np.allclose(made.page(1, 1).size, (297, 210), atol=1)
    order = [0, 2, 1, 3] if sides == "booklet-manual" else range(4)
    wanted = (
        "belongs",
        "The Way",
        "Noodles",
        "Walkies",
        "Lights On",
        "Party",
        "Well Done",
        "Solutions",
    )
    for text, words in zip(read_folded(made, order), wanted, strict=True):
        assert words in text


def test_each_pupil_starts_at_their_own_level_and_the_teacher_has_the_solutions():
    Path("class.csv").write_text("Name,Level\nAda,toddler\nBen,easy\n")
    options = "--pages", 2, "--sides", "booklet-manual", "--level", 1, "--level", 4, "--seed", 1
    made = make("book", "--roster", "class.csv", *options, "--ink", "black")
    firsts = [(each["pupil"], each["level"]) for each in made.record["handout"]["sheets"][::2]]
    assert firsts == [("Ada", "toddler"), ("Ben", "easy")]
    assert "Ben" in read_folded(made, [2, 6, 3, 7])[0]
    assert "Solutions" not in made.text()
    assert "Ben" in Made(Path("made-key.pdf")).text()
    with pypdfium2.PdfDocument(made.pdf) as pdf:
        assert pdf.count_attachments() == 0
    again = make("reprint", "made-key.pdf", "--ids", "ben", to="ben.pdf")
    assert read_folded(again, [0, 2, 1, 3]) == read_folded(made, [2, 6, 3, 7])


def _turned_round(real):
    """Give the answers the wrong way up, so that the letter hangs at another line's end."""

    def turned(sheet, cards):
        (answers,) = real(sheet, cards)
        is_for_tags = inspect.stack()[1].function == "draw"
        return [[*answers[1:], answers[0]] if is_for_tags else answers]

    return turned


def _unfolded(real):
    return lambda leaves: real([*leaves[:2], leaves[3], leaves[2], *leaves[4:]])


@pytest.mark.parametrize(
    ("module", "name", "mistake", "said"),
    [
        (pipeline, "imposed", _unfolded, "ink proof"),
        (pages, "cover", lambda real: lambda p, t, _, n: real(p, t, "Ben", n), "its cover"),
        (pages, "certificate", lambda real: lambda p, _, n: real(p, "", n), "its certificate"),
        (
            journey,
            "journey_map",
            lambda real: lambda p, own: real(p, own[1:]),
            "a stop for each puzzle",
        ),
        (journey, "party", lambda real: lambda p, own: real(p, own[1:]), "a box for each letter"),
        (prizes, "earned", lambda real: lambda _, n: real("YOY", n), "not its message"),
        (solutions, "_routes", lambda _: lambda *_: (), "does not draw the route"),
        (prizes.StorySheet, "key_answers", _turned_round, "the star on puzzle"),
    ],
)
def test_a_makers_mistake_is_caught(monkeypatch, module, name, mistake, said):
    monkeypatch.setattr(module, name, mistake(getattr(module, name)))
    options = "--pages", 3, "--level", 1, "--level", 1, "--seed", 1, "--plain", "--ink", "black"
    ran = run("book", "--name", "Ada", *options, "--sides", "booklet")
    assert (ran.status, said in ran.err) == (1, True), ran.err


@pytest.mark.parametrize(
    ("names", "said"),
    [("4 4 1 1 1 1", "easier than its first"), ("1 1 two", "more than one new twist")],
)
def test_a_book_that_falls_or_rushes_is_rejected(monkeypatch, names, said):
    two = files.from_table({"like": "4", "forks": 2, "decoys": 1}, "two")
    levels = [two if name == "two" else files.named(name) for name in names.split()]
    monkeypatch.setattr(readers, "ladder", lambda *_: levels)
    monkeypatch.setattr(readers, "_kinds", lambda *_: ["track"] * len(levels))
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


@pytest.mark.parametrize("lang", ["en", "de", "es", "fr"])
def test_each_page_has_its_own_title_and_at_most_forty_words(lang):
    plan = document("book", lang=lang, seed=1)
    titles, scenes = set(), set()
    for sheet in plan.books[0]:
        titles.add(sheet.pupil.chapter.title)
        scenes.add(sheet.pupil.scene.name)
        words = re.findall(
            r"[^\W\d]{2,}|\b[AÀIayàóo]\b", " ".join(lines_in(sheet.kind.head.draw(sheet.pupil)))
        )
        assert 5 < len(words) <= 40, words
    assert (len(titles), len(scenes)) == (16, 8)


def lines_in(node):
    if isinstance(shown := getattr(node, "shows", None), Lettering):
        yield shown.text
    for child in getattr(node, "children", ()) if not shown else ():
        yield from lines_in(child)


def test_a_toddlers_book_opens_with_roads_and_has_no_numbers_or_letters_to_work_with():
    made = make("book", "--level", "toddler", "--pages", 5, "--seed", 1, "--ink", "black")
    sheets = made.record["handout"]["sheets"]
    assert [sheet["kind"] for sheet in sheets] == ["road"] * 3 + ["track", "road"]
    assert [page[0]["line_width"] for page in puzzles_by_page(made)[:3]] == [25, 20, 16]
    assert not any(sheet.get("prize") or sheet.get("quiz") for sheet in sheets)
    assert set(puzzles_by_page(made)[3][0]["labels"]) == {""}


def test_another_theme_keeps_none_of_our_scenes_or_sweets():
    plan = document("book", theme="space", pages=6, seed=1)
    pages = (draw().scene for draw in plan.draw(plan.grower.on_demand()).pages)
    shown = {picture.data for scene in pages for picture in pictures_in(scene)}
    ours = (TEMPLATES / "themes/sweets").rglob("*.svg")
    assert {file.parent.name for file in ours if file.read_bytes() in shown} == {"icons"}


def test_long_curves_and_wide_lines_pass_the_proof_of_a_whole_page():
    options = "--seed=24916 --paper=500x600 --pages=2 --topic=divide:3 --plain --sides=fronts"
    assert make("book", *options.split()).pieces("puzzle")


def test_long_answers_are_listed_under_their_solution():
    rows = (f"What is the word for {n} of them?\t{'Pentakaidekaphobia ' * n}{n}" for n in range(4))
    Path("long.tsv").write_text("\n".join(rows) + "\nWhy?\tBecause\nWho?\tYou\n")
    options = "--pairs=long.tsv --pages=4 --level=1 --level=1 --margin=20 --plain --ink=black"
    assert "Solutions" in make("book", *options.split(), "--seed", 1).text()


def test_neighbours_who_start_at_different_levels_still_get_different_answers():
    Path("class.csv").write_text(
        "Name,Level\n" + "".join(f"{a}a,{2 + n % 2}\n" for n, a in enumerate("BCDFGHJK"))
    )
    plan = document("book", roster="class.csv", topic="add:5", pages=2, seed=1)
    answers = [[right for _, right in book[1].deal.questions.pairs] for book in plan.books]
    assert all(a != b for one, other in pairwise(answers) for a, b in zip(one, other, strict=True))
