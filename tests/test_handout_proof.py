"""Each check on a class set, with a sheet, key or record that it must reject."""

import json
import shutil
from copy import deepcopy
from pathlib import Path

import pypdf
import pytest
from support import ROOT, make, refused, run

from cardgen.draw import outlines
from cardgen.draw.scene import BLACK, WHITE, Shape
from cardgen.press.pdf import PdfPage, write_pdf
from cardgen.proof import worksheets
from cardgen.proof.report import Problem
from cardgen.proof.worksheets import SheetProof
from cardgen.record.files import parse

FILES = ("set.pdf", "set-key.pdf", "set.json")


@pytest.fixture(scope="module")
def copy_of(tmp_path_factory):
    """Puts a small set of that kind in the current folder, and returns its record."""
    folders = {}

    def copy(kind, seed=7):
        if (kind, seed) not in folders:
            folder = folders[kind, seed] = tmp_path_factory.mktemp(kind)
            (folder / "c.txt").write_text("Ada\n" if kind in ("chain", "maths") else "Ada\nBo\n")
            (folder / "p.csv").write_text(f"Which{'o' * 30}?;{'Y' * 30}\nWho?;Me\n")
            more = {"pairs": ["--pairs", folder / "p.csv"], "fibs": ["--fibs", 1]}.get(kind, [])
            options = "--seed", seed, "--paper", "a5", "--level", "starter", *more
            name = "pairs" if more else kind
            make("handout", name, "--roster", folder / "c.txt", *options, to=folder / "set.pdf")
        for name in FILES:
            shutil.copy(folders[kind, seed] / name, name)
        return json.loads(Path("set.json").read_bytes())

    return copy


def faults(record=None, name="set.pdf"):
    if record:
        Path("set.json").write_text(json.dumps(record))
    ran = run("verify", name)
    assert ran.status == 1, ran
    return ran.err


def paint(name, shape, page=1):
    writer = pypdf.PdfWriter(clone_from=name)
    size = tuple(float(side) * 25.4 / 72 for side in writer.pages[page - 1].mediabox[2:])
    Path("over.pdf").write_bytes(write_pdf([PdfPage(size, shape)]))
    writer.pages[page - 1].merge_page(pypdf.PdfReader("over.pdf").pages[0])
    writer.write(name)


def blot(x, y, radius, colour=WHITE):
    return Shape(outlines.circle(x, y, radius), colour)


def first(record):
    return record["handout"]["sheets"][0]


def test_either_name_proves_both_files(copy_of):
    copy_of("trace")
    paint("set-key.pdf", blot(1, 1, 0.1))  # saved again by another program
    for name in FILES[:2]:
        assert "every answer in the key" in run("verify", name).out
    Path("set-key.pdf").unlink()
    assert "this handout's key" in refused("verify", "set.pdf")


@pytest.mark.parametrize("name", FILES[:2])
def test_the_key_of_another_seed_fails(copy_of, name):
    copy_of("trace", 8)
    other = Path("set-key.pdf").read_bytes()
    copy_of("trace")
    Path("set-key.pdf").write_bytes(other)
    found = faults(name=name)
    assert "page 1 of the key" in found and "7-01" in found
    assert "does not draw the route" in found


def test_a_key_with_an_extra_page_fails(copy_of):
    copy_of("match")
    writer = pypdf.PdfWriter(clone_from="set-key.pdf")
    writer.add_blank_page()
    writer.write("set-key.pdf")
    assert "the key has 2 pages and should have 1" in faults()


def test_swapped_pages_fail(copy_of):
    copy_of("match")
    writer = pypdf.PdfWriter()
    writer.append("set.pdf", pages=[1, 0])
    writer.write("set.pdf")
    found = faults()
    assert "Ada" in found and "7-01" in found
    record = copy_of("match")
    record["printed"]["pages"].reverse()
    found = faults(record)
    assert "page 1 does not have the name Ada" in found
    assert "page 1 does not have its version code" in found
    assert "7-01: sheet-01-1 should show" in found


def test_damage_to_the_key_fails(copy_of):
    record = copy_of("trace")
    sheets = record["handout"]["sheets"]

    def in_key(number, x, y):
        figure = sheets[number]["figures"][0]
        return figure["x"] + figure["scale"] * x, figure["y"] + figure["scale"] * y

    curve = record["pieces"][0]["lines"][0]["curve"]
    disc = record["pieces"][1]["desserts"][0]
    paint("set-key.pdf", blot(*in_key(0, *curve[len(curve) // 6 * 3]), 1.6))
    paint("set-key.pdf", blot(*in_key(1, disc["x"], disc["y"]), 3, BLACK))
    middle = (side / 2 for side in record["pieces"][1]["size"])
    paint("set-key.pdf", blot(*in_key(1, *middle), 2, BLACK))
    paint("set-key.pdf", Shape(outlines.box(*sheets[0]["answers"][1]["box"]), WHITE))
    found = faults()
    assert "sheet-01-1: its key does not draw the route" in found
    assert "copy of sheet-02-1 has ink that belongs to no route" in found
    assert disc["name"] in found and "page 1 of the key" in found


def test_damage_to_a_sheet_fails(copy_of):
    record = copy_of("trace")
    prompt, puzzle = first(record)["prompts"][0], record["pieces"][1]
    x, y = puzzle["lines"][0]["curve"][len(puzzle["lines"][0]["curve"]) // 6 * 3]
    paint("set.pdf", blot(prompt["x"], prompt["y"], prompt["r"]))
    paint("set.pdf", blot(puzzle["front"]["x"] + x, puzzle["front"]["y"] + y, 6), page=2)
    found = faults()
    assert "page 1" in found and prompt["name"] in found
    assert "sheet-02-1: the line from" in found


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("trace", "but the lines go"),
        ("chain", "but the lines go"),
        ("maths", "but the lines go"),
        ("pairs", "but the lines go"),
        ("track", "but the lines go"),
        ("match", "counts are not those of the cupcakes"),
    ],
)
def test_a_wrong_answer_fails_on_paper_and_in_the_record(copy_of, kind, cause):
    record = copy_of(kind)
    route = first(record)["answers"][0]["routes"][0]
    route[-1] = "9" if kind == "match" else route[0]
    found = faults(record)
    assert cause in found and "its key says" in found


def test_wrong_labels_fail(copy_of):
    record = copy_of("pairs")
    labels = record["pieces"][0]["labels"]
    a, b = labels.index("A"), labels.index("B")
    labels[a], labels[b] = "B", "A"
    found = faults(record)
    assert "shows 'A', not 'B'" in found and "its list does not explain" in found


def swap(items, key):
    items[0][key], items[1][key] = items[1][key], items[0][key]


def in_order(sheet, entries):
    """The first answer gets the word's first letter, and so on, whatever the lines do."""
    letters = dict(zip((a["right"] for a in sheet["answers"]), sheet["quiz"]["word"], strict=True))
    for cell in sheet["listings"]:
        cell["label"] = letters.get(cell["name"], cell["label"])


def strip_in_order(sheet, entries):
    for cell, letter in zip(right_cells(sheet, True), sheet["quiz"]["word"], strict=True):
        cell["label"] = letter


def right_cells(sheet, right):
    answers = dict(sheet["quiz"]["pairs"]).values()
    return [cell for cell in sheet["listings"] if (cell["name"] in answers) == right]


def first_pair(sheet, place, value):
    sheet["quiz"]["pairs"][0][place] = value


@pytest.mark.parametrize(
    ("kind", "spoil", "cause"),
    [
        ("trace", lambda s, _: swap(s["answers"], "question"), "does not ask about"),
        ("trace", lambda s, _: swap(s["answers"], "cell"), "the marking grid does not give"),
        ("trace", lambda s, _: s.update(grid_heading=[1, 1, 1, 1]), "its row of the marking grid"),
        ("trace", lambda s, _: s.update(key_heading=[1, 1, 1, 1]), "its key does not have"),
        ("trace", lambda _, e: swap(e[0]["desserts"], "name"), "the key's disc of"),
        ("match", lambda s, _: swap(s["answers"], "question"), "does not ask about"),
        ("match", lambda _, e: e[1].update(design=e[0]["design"]), "lies next to its twin"),
        ("maths", lambda s, _: swap(s["listings"], "box"), "its list does not give A"),
        ("track", lambda s, _: swap(s["answers"], "question"), "not beside the end of its line"),
        ("track", lambda _, e: e[0]["labels"].__setitem__(0, "2"), "a number of their own"),
        ("pairs", lambda s, _: s["listings"].pop(), "does not explain each number"),
        ("fibs", lambda s, _: s["quiz"].update(fibs=2), "1 of its lines lead to a wrong answer"),
        ("fibs", lambda s, _: first_pair(s, 1, "99"), "99 is not the answer to"),
        ("fibs", lambda s, _: first_pair(s, 0, "0 + 0"), "does not answer the questions"),
        ("fibs", lambda s, _: first_pair(s, 1, s["quiz"]["pairs"][1][1]), "have one answer"),
        ("secret", lambda s, _: s["quiz"].update(word="ZZZZ"), "not ZZZZ"),
        ("secret", lambda s, _: swap(s["answers"], "question"), "not beside the start"),
        ("secret", lambda s, _: swap(s["listings"], "box"), "its list does not give"),
        ("secret", in_order, "spell the word without the lines"),
        ("secret", strip_in_order, "its code strip spells the word"),
        (
            "secret",
            lambda s, _: right_cells(s, False)[0].update(label=s["quiz"]["word"][0]),
            "has a letter of the word",
        ),
    ],
)
def test_each_kinds_own_checks(copy_of, kind, spoil, cause):
    """The ink is as it was, so only the record's logic is asked."""
    record = copy_of(kind)
    spoil(first(record), record["pieces"])
    spoiled = parse(json.dumps(record).encode(), "set.json")
    assert cause in " ".join(map(str, SheetProof().faults(spoiled)))


@pytest.mark.parametrize(
    ("kind", "key"), [("secret", "quiz"), ("fibs", "quiz"), ("track", "answers")]
)
def test_neighbours_with_one_word_or_one_set_of_answers_fail(copy_of, kind, key):
    record = copy_of(kind)
    one, two = record["handout"]["sheets"]
    two.update({key: one[key], "answers": one["answers"]})
    assert "7-02: it has the same answers as 7-01" in faults(record)


def test_a_released_set_is_still_held_to_its_ink():
    for name in FILES:
        shutil.copy(ROOT / "tests/samples" / name.replace("set", "handout"), name)
    sheet = first(json.loads(Path("set.json").read_bytes()))
    prompt = sheet["prompts"][0]
    paint("set.pdf", blot(prompt["x"], prompt["y"], prompt["r"]))
    paint("set-key.pdf", Shape(outlines.box(*sheet["answers"][1]["box"]), WHITE))
    found = faults()
    assert f"the prompt picture of {prompt['name']} shows" in found and "its key says ''" in found


def test_a_chain_in_the_wrong_order_fails(copy_of):
    record = copy_of("chain")
    record["pieces"][0]["place"], record["pieces"][1]["place"] = 2, 1
    first(record)["prompts"].reverse()
    first(record)["figures"][0]["x"] = 900
    found = faults(record)
    assert "not in the order" in found and "does not answer the questions" in found
    assert "runs off the page" in found


def test_equal_neighbours_and_unequal_sheets_fail(copy_of):
    record = copy_of("match")
    one, two = record["handout"]["sheets"]
    two["answers"] = deepcopy(one["answers"])
    del record["pieces"][:2]
    found = faults(record)
    assert "7-02: it has the same answers as 7-01" in found
    assert "7-02: it is over 15% harder than 7-01" in found


def test_a_harder_tangle_fails(copy_of):
    record = copy_of("trace")
    record["pieces"][0]["crossings"] *= 4
    assert "7-01: it is over 15% harder than 7-02" in faults(record)


def test_sheets_that_do_not_fit_their_pieces_fail(copy_of):
    record = copy_of("trace")
    one, two = record["handout"]["sheets"]
    one.update(page=2, key_page=9, figures=[], code=two["code"])
    record["pieces"][1]["pupil"] = "Cy"
    found = faults(record)
    for cause in ("same pupils", "one version code", "own pages", "does not have", "not cover"):
        assert cause in found


def test_a_tangle_that_fails_is_grown_again_and_only_its_page_is_proved_again(monkeypatch):
    real, seen = worksheets.prove_tangles, []

    def doubting(raster, entries, *rest):
        if not entries:  # a page of the key
            return []
        seen.append(entries[0])
        doubt = [Problem(entries[0].id, "ink", "lost")] * (len(seen) == 1)
        return real(raster, entries, *rest) + doubt

    monkeypatch.setattr(worksheets, "prove_tangles", doubting)
    make("handout", "--versions", 2, "--seed", 7, "--paper", "a5", to="set.pdf")
    assert len(seen) == 3 and seen[2].id == seen[0].id and seen[2].lines != seen[0].lines
    assert run("verify", "set.pdf").status == 0
