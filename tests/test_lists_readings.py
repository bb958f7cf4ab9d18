"""Lists as people bring them, through `cardgen read`."""

import json
import re
import tomllib
from pathlib import Path

import openpyxl
import pytest
from openpyxl.styles import Font
from support import refused, run

from cardgen.errors import InputError
from cardgen.inputs.lists import read, reading_of
from cardgen.inputs.lists.levels import level_meant
from cardgen.options.resolve import resolve
from cardgen.settings import Selection

LISTS = Path(__file__).parent / "lists"
FILES = tomllib.loads((LISTS / "readings.toml").read_text("utf-8"))
TYPED = tomllib.loads((LISTS / "typed.toml").read_text("utf-8"))


def answer(*arguments):
    ran = run("read", *arguments, "--json")
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def saved(text, name="list.txt"):
    Path(name).write_bytes(text.encode())
    return Path(name)


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save("book.xlsx")
    return book


def settled(kind, path, rows, asks):
    """What `read --json` gives, after any doubt is answered with the choice that has these rows."""
    ran = run("read", kind, path, "--json")
    assert ran.status == (2 if asks else 0), ran
    if not asks:
        return json.loads(ran.out)
    offered = json.loads(ran.out)["doubts"][0]["choices"]
    options = [choice["options"] for choice in offered if choice["rows"] == rows]
    assert options, offered
    return answer(kind, path, *options[0])


@pytest.mark.parametrize("name", FILES)
def test_each_file_reads_right(name):
    case = FILES[name]
    kind, rows = ("roster", case["pupils"]) if "pupils" in case else ("pairs", case["pairs"])
    assert settled(kind, LISTS / name, rows, "asks" in case)["rows"] == rows


@pytest.mark.parametrize(
    ("kind", "case"),
    [pytest.param(kind, case, id=case["text"][:30]) for kind in TYPED for case in TYPED[kind]],
)
def test_typed_lists_read_right_or_offer_the_right_reading(kind, case):
    rows = [row if kind == "roster" else row.split(" > ") for row in case["is"].split(" | ")]
    found = settled(kind, saved(case["text"]), rows, "asks" in case)
    assert found["rows"] == rows
    levels = " | ".join(level or "" for level in found.get("levels", [None] * len(rows)))
    assert levels == case.get("levels", levels)


@pytest.mark.parametrize(
    ("kind", "name", "rows"),
    [
        ("roster", "filtered.xlsx", {1: "the headings", 3: "hidden", 5: "hidden"}),
        ("roster", "roles.csv", {1: "the headings", 4: "marked 'teacher'", 5: "marked 'guardian'"}),
        ("pairs", "one-long.txt", {4: "longer than 60 characters"}),
        ("pairs", "shown.ods", {1: "the headings", 4: "hidden"}),
    ],
)
def test_rows_left_out_are_listed_with_the_reason(kind, name, rows):
    assert {line["row"]: line["why"] for line in answer(kind, LISTS / name)["left_out"]} == rows
    out = run("read", kind, LISTS / name).out
    assert all(re.search(f"row {number}, .*{why}", out) for number, why in rows.items())


def test_the_sheet_read_and_those_passed_over_are_named():
    workbook(Owls=[["Name"], ["Amy"]], Wrens=[["Name"], ["Ben"]])
    assert "passed over 'Wrens'" in run("read", "roster", "book.xlsx").out
    assert answer("roster", "book.xlsx", "--sheet", "wrens")["rows"] == ["Ben"]
    assert "Owls, Wrens" in refused("read", "roster", "book.xlsx", "--sheet", "3B")


def test_a_formula_with_no_saved_value_is_a_doubt():
    workbook(Owls=[["Name"], ["Amy"], ["=Z1"], ["Cy"]])
    assert "holds a formula" in run("read", "roster", "book.xlsx").err
    assert answer("roster", "book.xlsx", "--rows", "2,4")["rows"] == ["Amy", "Cy"]


def test_bold_struck_and_hidden_cells_count_as_they_look():
    book = workbook(Owls=[["x", "Nimi"], ["Old", "Aino"], ["Was", "Eino"], ["Gone", "Onni"]])
    book.active["A1"].font = book.active["B1"].font = Font(bold=True)
    book.active["A3"].font = book.active["B3"].font = Font(strike=True)
    book.active.column_dimensions["A"].hidden = True
    book.save("book.xlsx")
    assert answer("roster", "book.xlsx")["rows"] == ["Aino", "Onni"]


def test_a_column_that_is_not_taken_for_the_level_is_mentioned():
    out = run("read", "roster", saved("Name,Reading level\nAmy,3\nBen,7")).out
    assert "'Reading level'" in out
    assert answer("roster", "list.txt", "--columns", "A,level=B")["levels"] == ["3", "7"]
    assert [level_meant(word) for word in ("Hard", "moyen", "Amy")] == ["difficult", "5", None]


def test_columns_are_chosen_by_letter_number_or_heading():
    path = saved("English,French,Spanish\ncat,chat,gato\ndog,chien,perro")
    for columns in ("C,A", "3,1", "spanish, English"):
        assert answer("pairs", path, "--columns", columns)["rows"][0] == ["gato", "cat"]


@pytest.mark.parametrize(
    ("option", "value", "cause"),
    [
        ("--rows", "9-2", "not a row or a range"),
        ("--rows", "50-60", "nothing in rows"),
        ("--columns", "Z", "Choose from: A"),
        ("--encoding", "zip", "not a known code page"),
        ("--sheet", "3B", "no workbook"),
        ("--rows", "pairs:1-2", "a list that is not given"),
    ],
)
def test_a_bad_choice_is_refused(option, value, cause):
    assert cause in refused("read", "roster", saved("Amy\nBen"), option, value)


def test_two_lists_are_settled_separately():
    files = {
        "roster": saved("Amy,Dev\nBen,Eli\nCy,Fay", "class.csv"),
        "pairs": saved("go;went;gone\nsee;saw;seen", "verbs.csv"),
    }
    with pytest.raises(InputError, match="--columns pairs:A,B"):
        reading_of("pairs", resolve("handout", files).settings.pairs)
    with pytest.raises(InputError, match="either of the two lists"):
        resolve("handout", files | {"columns": "A,B"})
    options = resolve("handout", files | {"columns": ["roster:B", "pairs:A,C"]}).settings
    assert reading_of("roster", options.roster).entries == ["Dev", "Eli", "Fay"]
    assert reading_of("pairs", options.pairs).items == (("go", "gone"), ("see", "seen"))


@pytest.mark.parametrize("name", ["filtered.xlsx", "roles.csv", "gradebook.csv"])
def test_any_row_with_a_name_can_be_switched_in_or_out(name):
    reading = read("roster", LISTS / name)
    used = {line.row.number for line in reading.lines if line.items}
    for line in reading.lines[2:]:
        again = read("roster", LISTS / name, Selection(rows=reading.toggled(line.row.number)))
        assert {line.row.number for line in again.lines if line.items} == used ^ {line.row.number}


def test_with_rows_and_columns_given_nothing_is_judged():
    odd = ["Name", "Total", "Class 3B", "Mrs Hill", "Ben - away", "a@b.example", "7"]
    workbook(List=[["Name", "Level"], *([name, "2"] for name in odd)])
    assert answer("roster", "book.xlsx", "--columns", "A,level=B", "--rows", "2-")["rows"] == odd
    pairs = [["Question", "Answer"], ["1. a", "b - c"], ["2. b", "d - e"], ["Total", "7"]]
    workbook(List=[["Question", "Answer"], *pairs])
    assert answer("pairs", "book.xlsx", "--columns", "A,B", "--rows", "2-")["rows"] == pairs


def test_a_column_that_is_not_used_is_mentioned():
    ran = run("read", "roster", saved("Amy,Ben,Cy\nDev,Eli,Fay"), "--columns", "A+B")
    assert "column C (Cy, Fay)" in ran.out
    assert (
        "column 'Unit' (cm)" in run("read", "pairs", saved("Question,Answer,Unit\nHalf,50,cm")).out
    )


def test_a_pupil_with_no_preferred_name_keeps_the_first():
    path = saved("Legal Surname,Legal Forename,Preferred Forename\nLee,Alexander,Alex\nKhan,Aisha,")
    assert answer("roster", path, "--columns", "C/B,A")["rows"] == ["Alex Lee", "Aisha Khan"]


def test_a_file_that_the_code_page_cannot_read_is_pointed_to_the_macs():
    Path("mac.csv").write_bytes("Nom;Prénom\nLefèvre;Anaïs".encode("mac-roman"))
    assert "--encoding mac-roman" in run("read", "roster", "mac.csv").err.splitlines()[1]


def test_a_unit_after_a_number_is_no_unknown():
    Path("sums.txt").write_text("£1.50 + 50p = £2\n3m + 2m = 5m\n", "utf-8")
    rows = json.loads(run("read", "pairs", "sums.txt", "--json").out)["rows"]
    assert rows == [["£1.50 + 50p", "£2"], ["3m + 2m", "5m"]]
