"""Class sets, made by the real command line and read back from their pages."""

import ctypes
import json
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from math import hypot
from pathlib import Path

import numpy as np
import openpyxl
import pypdfium2
import pytest
from PIL import Image
from support import ROOT, Made, document, make, refused, run

import cardgen
from cardgen.catalogue import SHEET_KINDS
from cardgen.pipeline import preview, proved
from cardgen.press.pdf import write_pdf
from cardgen.resources import phrases, template
from cardgen.tangles.levels import dial
from cardgen.workers import Workers
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.sheet_grower import SheetGrower
from cardgen.worksheets.sheet_set import theme_of

LONG = "Maximiliana Wolfeschlegelsteinhausen-Bergerdorff de la Santísima Trinidad"
NAMES = ["<b>Al & Jo</b>", "Sam", "Sam", LONG, "Zoë"]
LEVELS = ["Easy", "easy.", "ｓｔａｒｔｅｒ", "", "Difícil"]
DESSERTS = ["cookie", "icecream", "cupcake", "doughnut", "cake", "lollipop"]


def handout(*arguments, to="made.pdf"):
    return make("handout", *arguments, "--seed", 7, to=to)


def key_of(made):
    return Made(made.pdf.with_stem(f"{made.pdf.stem}-key"))


def sheets(made):
    return made.record["handout"]["sheets"]


def routes(sheet):
    return [route for answer in sheet["answers"] for route in answer["routes"]]


def partners(puzzle):
    return {a: b for line in puzzle["lines"] for a, b in (line["ends"], line["ends"][::-1])}


def assert_neighbours_differ(made):
    for one, other in pairwise(sheets(made)):
        assert all(a[-1] != b[-1] for a, b in zip(routes(one), routes(other), strict=False))


def smallest_type(made):
    sizes, matrix = [], pypdfium2.raw.FS_MATRIX()
    with pypdfium2.PdfDocument(made.pdf) as pdf:
        for text in (page.get_textpage() for page in pdf):
            for index in range(text.count_chars()):
                if text.get_text_range(index, 1).strip():
                    pypdfium2.raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                    size = pypdfium2.raw.FPDFText_GetFontSize(text, index)
                    sizes.append(size * hypot(matrix.a, matrix.b))
    return min(sizes)


def write(name, text):
    Path(name).write_text(text, "utf-8")
    return name


@pytest.fixture(scope="module")
def class_set(tmp_path_factory):
    folder, book = tmp_path_factory.mktemp("class"), openpyxl.Workbook()
    for row in [["Year 2"], [], ["Name", "E-mail", "Birthday", "Level"]]:
        book.active.append(row)
    for name, level in zip(NAMES, LEVELS, strict=True):
        book.active.append([name, "secret@example.org", "2019-04-05", level])
    book.save(folder / "class.xlsx")
    return handout("--roster", folder / "class.xlsx", "--rows", "4-", to=folder / "set.pdf")


def test_each_pupil_has_a_page_with_name_date_code_and_nothing_else(class_set):
    assert "Read 5 pupils from column 'Name'" in class_set.ran.out
    steps = re.split(r"(?<=\.) ", phrases("en")["handouts.trace"])
    task = " ".join(f"{number} {step}" for number, step in enumerate(steps, 1))
    for number, name in enumerate(NAMES, 1):
        words = class_set.text(number).replace("Tangled Lines", "").split()
        assert " ".join(words) == f"Name {name} Date No. 7-0{number} Following lines by eye {task}"


def test_other_columns_reach_no_file(class_set):
    for text in (class_set.json.read_text("utf-8"), class_set.text(), key_of(class_set).text()):
        assert not re.search("secret|2019-04|Year 2", text)


def test_levels_are_read_as_typed_and_share_one_style(class_set):
    levels = [sheet["level"] for sheet in sheets(class_set)]
    assert levels == ["easy", "easy", "starter", "easy", "difficult"]
    puzzles = class_set.pieces("puzzle")
    ((width, _),) = {(p["line_width"], d["r"]) for p in puzzles for d in p["desserts"]}
    assert width > 2.7
    assert [len(puzzle["crossings"]) > 12 for puzzle in puzzles] == [False] * 8 + [True] * 2
    assert list(Counter(puzzle["pupil"] for puzzle in puzzles))[1:3] == ["Sam", "Sam (2)"]


def test_the_key_gives_the_ends_of_the_lines_in_roster_order(class_set):
    text, puzzles, at = key_of(class_set).text(1), class_set.pieces("puzzle"), 0
    for number, sheet in enumerate(sheets(class_set)):
        asked = [(puzzles[2 * number + n // 3], p["name"]) for n, p in enumerate(sheet["prompts"])]
        words = " ".join(f"{start} {partners(puzzle)[start]}" for puzzle, start in asked)
        at = text.index(f"{sheet['code']} {words.replace('icecream', 'ice cream')}", at)
        assert len(asked) == 6
    assert_neighbours_differ(class_set)


def test_each_route_in_the_key_has_its_own_dashes(class_set):
    pixels = np.asarray(key_of(class_set).page(1, 12).convert("L")) < 128
    for answers in (sheets(class_set)[0]["answers"][:3], sheets(class_set)[4]["answers"][3:]):
        boxes = (answer["box"] for answer in answers)
        samples = (
            pixels[int(12 * (y + height / 2)), int(12 * (x - 9)) : int(12 * (x - 1))]
            for x, y, _, height in boxes
        )
        solid, dashed, dotted = ((np.diff(sample.astype(int)) == 1).sum() for sample in samples)
        assert (solid, dashed) == (1, 3) and dotted >= 6


def test_pages_are_black_and_white_unless_asked(class_set):
    def colourful(made):
        return np.ptp(np.asarray(made.page(1)), axis=2).max() > 0

    assert not colourful(class_set) and not colourful(key_of(class_set))
    assert colourful(handout("--versions", 1, "--ink", "colour", "--paper", "a5"))


def test_bare_it_makes_four_masters():
    ran = run("handout")
    seed = re.search(r"Seed: +(\d+)", ran.out)[1]
    files = {path.name for path in Path("output").iterdir()}
    assert files == {f"handout-{seed}{end}" for end in (".pdf", "-key.pdf", ".json")}
    made = Made(Path(f"output/handout-{seed}.pdf"))
    assert [made.text(n).split()[:4] for n in (1, 4)] == [
        ["Name", "Date", "No.", f"{seed}-0{n}"] for n in (1, 4)
    ]


def test_a_chain_is_followed_as_in_the_game():
    made = handout("chain", "--pupils", 2, "--paper", "letter")
    row = made.pieces("puzzle")[:3]
    first = routes(sheets(made)[0])[0]
    assert [(card["roll"], card["place"]) for card in row] == [(first[0], n) for n in (1, 2, 3)]
    assert first[1:] == [partners(card)[stop] for card, stop in zip(row, first, strict=False)]
    assert cardgen.solve(made.json, first[0], *(card["id"] for card in row)) == first[-1]
    assert made.record["pages"] == [[279.4, 215.9]] * 2
    assert_neighbours_differ(made)


def test_match_counts_what_is_on_the_page():
    made = handout("match", "--pupils", 4, "--level", "starter,expert")
    for sheet, total in zip(sheets(made), (9, 20, 9, 20), strict=True):
        counts = Counter(
            c["design"] for c in made.pieces("cupcake") if c["pupil"] == sheet["pupil"]
        )
        assert counts == {design: int(count) for design, count in routes(sheet)}
        assert counts.total() == total
    assert_neighbours_differ(made)


def test_photos_take_the_place_of_cupcakes_and_desserts():
    Path("photos").mkdir()
    for number in range(6):
        blocks = np.random.default_rng(number).integers(0, 256, (5, 5, 3), np.uint8)
        Image.fromarray(blocks).resize((300, 300), 0).save(f"photos/pet{number}.png")
    for kind in ("match", "trace"):
        made = handout(kind, "--pictures", "photos", "--versions", 1, to=f"{kind}.pdf")
        assert all(route[0].startswith("pet") for route in routes(sheets(made)[0]))


def test_maths_answers_are_computed():
    made = handout("math", "--versions", 1)
    one, two = map(partners, made.pieces("puzzle"))

    def letters(follow):
        return " ".join("ABCDEF"[DESSERTS.index(follow(start))] for start in DESSERTS)

    forth, back = letters(lambda d: two[one[d]]), letters(lambda d: one[two[d]])
    text = key_of(made).text()
    assert f"1 then 2 {forth} 2 then 1 {back} 1 then 1 A B C D E F" in text
    assert forth != back and "There are 15." in text
    assert "15" not in made.text() and len(made.record["pages"]) == 1


@pytest.mark.parametrize(("lang", "paper"), [("en", "letter"), ("de", "a5")])
def test_the_lesson_is_one_page_and_its_wall_pictures(lang, paper):
    made = handout("lesson", "--lang", lang, "--paper", paper)
    for section in ("aims", "materials", "together", "easier", "harder"):
        assert phrases(lang)[f"handouts.{section}"] in made.text(1)
    walls = [made.text(number) for number in range(2, len(made.record["pages"]) + 1)]
    assert walls == [phrases(lang)[f"names.{name}"] for name in DESSERTS]
    assert "cardgen" not in made.text(1) and not key_of(made).pdf.exists()


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("1+1;2\n2+2;4\n", 2),
        ("1+3;4\n2+2;4\n2+2;4\n5+1;6\ntaxi;taxi\n", 3),
        ((ROOT / "examples/capitals.csv").read_text("utf-8").replace(",", ";"), 6),
    ],
    ids=["short", "repeats", "long"],
)
def test_lines_join_questions_to_their_answers(text, lines):
    made = handout("--pairs", write("list.csv", text), "--versions", 2, "--fibs", 0)
    listed = dict(line.split(";") for line in text.splitlines())
    for number, sheet in enumerate(sheets(made), 1):
        found = [(question, answer.strip()) for question, answer in routes(sheet)]
        assert len({answer for _, answer in found}) == len(found) == lines
        assert all(listed[q] == a and q in made.text(number) for q, a in found)
    assert_neighbours_differ(made)


def test_long_texts_are_listed_and_keep_their_size():
    text = "Which planet is closest to the Sun?;Mercury\nThe capital of Burkina Faso;Ouagadougou\n"
    made = handout("pairs", "--pairs", write("l.csv", text), "--versions", 1, "--large-print")
    assert sorted(made.pieces("puzzle")[0]["labels"]) == ["1", "2", "A", "B"]
    letter = re.search("([AB]) Mercury", made.text())[1]
    assert f"Sun? {letter}) Mercury" in key_of(made).text()
    assert smallest_type(made) >= 18


@pytest.mark.parametrize("kind", SHEET_KINDS)
def test_large_print_is_18_point(kind, class_set):
    made = handout(kind, "--large-print", "--lang", "de", "--roster", write("c.txt", LONG))
    assert smallest_type(made) >= 18 > smallest_type(class_set)
    assert phrases("de")[f"handouts.{kind}_title"] in made.text(1)
    if kind == "maths":
        assert len(made.record["pages"]) == 2
    if kind == "trace":
        assert made.pieces("puzzle")[0]["line_width"] > 4.3


def test_words_take_the_place_of_pictures():
    made = handout("--names", "red,blue,green,pink", "--versions", 1)
    assert "Write the word" in made.text()
    assert {stop for route in routes(sheets(made)[0]) for stop in route} == {
        "red", "blue", "green", "pink"
    }  # fmt: skip


@pytest.mark.parametrize("lang", ["es", "fr", "de"])
def test_every_phrase_is_translated_with_its_blanks(lang):
    def blanks(code):
        table = template(f"text/{code}/handouts.toml")
        return {key: sorted(re.findall(r"{\w+}", phrase)) for key, phrase in table.items()}

    assert blanks(lang) == blanks("en")


def test_the_preview_is_any_page_and_jobs_change_nothing():
    options = {"seed": 7, "versions": 2, "paper": "a5"}
    result = cardgen.handout(output="one.pdf", **options)
    two = handout("--versions", 2, "--paper", "a5", "--jobs", 2)
    for path, other in zip((result.pdf, result.key), (two.pdf, key_of(two).pdf), strict=True):
        assert path.read_bytes() == other.read_bytes()
    assert json.loads(result.record.read_bytes()) == two.record
    shown, drawn = preview(document("handout", "trace", **options), 9), Made(Path("preview.pdf"))
    drawn.pdf.write_bytes(write_pdf([shown.page, shown.answers]))
    assert (shown.number, shown.pages) == (2, 2) and drawn.page(1) == two.page(2)
    assert "7-02" in drawn.text(2) and "7-01" not in drawn.text(2)


@pytest.mark.parametrize(
    ("arguments", "file", "message"),
    [
        (["trase"], "", "Did you mean 'trace'?"),
        (["--pupils", 3, "--versions", 2], "", "Give one of them"),
        (["maths", "--desserts", 8], "", "6 pictures, not 8"),
        (["match", "--names", "a,b"], "", "at least 3 words"),
        (["chain", "--paper", "a5", "--large-print"], "", "Use a larger --paper"),
        (["--paper", "90x90", "--margin", 40], "", "Use a larger --paper"),
        (["--roster", "f.csv"], "Name,Level\nAda,CE1\nBo,easy\n", "'CE1' is not a known level"),
        (["--roster", "f.csv"], "Name,Level\nAda,0.1\n", "'0.1' is not a known level"),
        (["--roster", "f.csv"], "Name,Level\nAda,mine.toml\n", "'mine.toml' is not a known level"),
        (["--roster", "f.csv"], "Name,Level\nAda,mine\n", "'mine' is not a known level"),
        (["--roster", "f.csv"], "Name\nAda\n\U00013080\n", "U+13080"),
        (["--pairs", "f.csv"], "1+3;4\n2+2;4\n", "at least two pairs"),
        (["--pairs", "f.csv"], "cat.png;cat\ndog;chien\n", "cat.png, which is not there"),
        (["--pairs", "f.csv", "--fibs", 3], "1+3;4\n2+3;5\n", "there are only 2"),
        (["--fibs", 4, "--lines", 3], "", "4 fibs do not fit on 3 lines"),
        (["--topic", "times"], "", "like this: times:7"),
        (["--topic", "tims:7"], "", "Did you mean 'times:7'?"),
        (["--secret", "no way"], "", "no spaces or signs"),
        (["--secret", "aaa"], "", "different letters"),
        (["--secret", "cat", "--lines", 5], "", "has 3 letters"),
        (["--secret", "monster", "--topic", "add:5"], "", "takes 7 questions"),
        (["track", "--lines", 11], "", "from 3 to 10"),
    ],
)
def test_bad_input_is_refused_before_any_growing(arguments, file, message, monkeypatch):
    monkeypatch.delattr("cardgen.worksheets.class_set.SheetGrower")
    write("f.csv", file)
    write("mine.toml", 'like = "easy"')
    assert message in refused("handout", *arguments)


def test_a_roster_may_name_a_level_that_was_given():
    write("Year 3.toml", 'like = "starter"')
    roster = write("c.csv", "Name,Level\nAda,year 3\nBo,3.0\n")
    made = handout("match", "--roster", roster, "--level", "Year 3.toml")
    assert [sheet["level"] for sheet in sheets(made)] == ["year-3", "easy"]


def test_levels_that_cannot_share_a_width_get_a_warning():
    made = handout("chain", "--level", "starter,difficult", "--paper", "a5", "--versions", 2)
    assert "pupils may notice" in made.ran.err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--level", "1,2,3", "--pupils", 1], "No sheet has the level"),
        (["--level", "easy,expert", "--roster", "c.txt"], "No pupil has the level expert"),
        (["--fibs", 1, "--pupils", 1], "used only by 'pairs'"),
    ],
)
def test_what_is_not_used_is_named(arguments, message):
    write("c.txt", "Ada\n")
    assert message in handout("match", *arguments).ran.err


def test_the_lesson_does_not_read_a_roster():
    made = handout("lesson", "--roster", write("c.csv", "Name,Level\nAda,CE1\n"), "--paper", "a5")
    assert "not used by 'lesson'. Leave out --roster" in made.ran.err


def test_the_key_opens_with_a_class_of_thirty_on_one_page():
    made = handout("match", "--pupils", 30, "--level", "starter", "--names", "a,b,c")
    assert {(sheet["grid_page"], sheet["key_page"] > 1) for sheet in sheets(made)} == {(1, True)}
    assert key_of(made).text(1).count("/ 3") == 30
    assert_neighbours_differ(made)


def test_match_has_the_theme_and_only_hard_sheets_have_look_alikes():
    made = handout("match", "--theme", "animals", "--level", "easy,expert", "--pupils", 2)
    names = [picture["name"] for picture in made.record["theme"]["pictures"]]
    pairs = [{names.index(design) // 2 for design, _ in routes(s)} for s in sheets(made)]
    assert list(map(len, pairs)) == [4, 4] and list(map(len, map(routes, sheets(made)))) == [4, 6]
    assert "cupcake" not in made.text()


@pytest.mark.parametrize("lines", [3, 10])
def test_a_track_runs_from_numbers_on_the_left_to_treats_on_the_right(lines):
    made = handout("track", "--lines", lines, "--versions", 1)
    (puzzle,), text = made.pieces("puzzle"), key_of(made).text()
    across = {disc["name"]: disc["x"] / puzzle["size"][0] for disc in puzzle["desserts"]}
    assert len(across) == 2 * lines and puzzle["size"][1] > 170
    for number, disc in enumerate(puzzle["desserts"][:lines], 1):
        treat = partners(puzzle)[disc["name"]]
        assert across[disc["name"]] < 0.15 < 0.85 < across[treat]
        assert f"{number} {treat.replace('icecream', 'ice cream')}" in text


def test_a_sheet_explains_its_twists_and_no_others():
    level = write("forked.toml", 'like = "easy"\nforks = 1')
    made = handout("track", "--lines", 3, "--level", level, "--level", "easy", "--versions", 2)
    said = phrases("en")["twists.forks"]
    assert said in made.text(1) and said not in made.text(2)
    assert phrases("en")["twists.portals"] not in made.text()


def test_kinds_and_levels_can_share_one_pdf():
    sheets = []
    for number, (name, level) in enumerate([("match", 1), ("secret", 3), ("trace", 3)], 1):
        own = document("handout", name, paper="a5", pupils=1, seed=7)
        pupil = Pupil(number, "Ada", "Ada", f"p. {number}", dial.at(level))
        sheets += own.sheets[0].kind.deal_to([pupil])
    mixed = replace(
        own, sheets=sheets, theme=theme_of(sheets), grower=SheetGrower(sheets, Workers())
    )
    printout, report = proved(mixed, Workers())
    record = printout.record
    assert report.ok, report.problems
    assert [(s.kind, s.page) for s in record.worksheets.sheets] == [
        ("match", 1), ("secret", 2), ("trace", 3)
    ]  # fmt: skip
