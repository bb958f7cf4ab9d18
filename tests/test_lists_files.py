import datetime
import io
import os
import zipfile
from contextlib import suppress

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.errors import InputError
from cardgen.inputs.lists import reading_of
from cardgen.settings import ListFile

SHEET = "xl/worksheets/sheet1.xml"


def read_roster(path):
    return reading_of("roster", ListFile(path))


def read_pairs(path):
    return reading_of("pairs", ListFile(path)).items


@pytest.fixture(scope="module")
def save(tmp_path_factory):
    path = tmp_path_factory.mktemp("lists") / "list.dat"

    def save(data):
        path.write_bytes(data)
        return path

    return save


def xlsx(*sheets, style=None):
    book = openpyxl.Workbook()
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Page {index + 1}") if index else book.active
        for row in rows:
            sheet.append(row)
    if style:
        book.active["B1"].number_format = style
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(parts):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return file.getvalue()


BOOK = zipfile.ZipFile(io.BytesIO(xlsx([["Name", "Level"], ["Ann", 7.0]])))
PARTS = {name: BOOK.read(name) for name in BOOK.namelist()}


def with_rows(xml):
    return zipped({**PARTS, SHEET: PARTS[SHEET].replace(b"</sheetData>", xml + b"</sheetData>")})


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(save, encoding, newline):
    data = newline.join(["Name;Level", "Zoë O’Neil;easy", "Miloš;"]).encode(encoding)
    assert read_roster(save(data)).items == (
        ("Zoë O’Neil", "easy"),
        ("Miloš", ""),
    )


def test_the_sheet_with_a_header_is_read(save):
    data = xlsx([["Read me first"]], [[], [None, "Name", "Level"], [None, "Ann", 7.0]])
    reading = read_roster(save(data))
    assert reading.items == (("Ann", "7"),)
    assert reading.summary == "Read 1 pupil from column 'Name' of sheet 'Page 2'."


def test_rows_beyond_the_stated_size_are_read(save):
    data = with_rows(b'<row r="1048576"><c t="inlineStr"><is><t>Ben_x000D_</t></is></c></row>')
    assert read_roster(save(data)).items == (("Ann", "7"), ("Ben", ""))


@pytest.mark.parametrize(
    ("value", "style", "shown"),
    [
        (7.0, None, "7"),
        (0, None, "0"),
        (0.1 + 0.2, None, "0.3"),
        (2.5, "0.00", "2.50"),
        (0.07, "0%", "7%"),
        (0.5, "# ?/?", "1/2"),
        (-1.75, "# ?/?", "-1 3/4"),
        (True, None, "TRUE"),
        (datetime.time(3, 30), "h:mm", "3:30"),
        (datetime.date(1969, 7, 20), "dd/mm/yyyy", "20/07/1969"),
        (datetime.date(1969, 7, 20), "mm-dd-yy", "1969-07-20"),
        (datetime.timedelta(hours=26), "[h]:mm", "26:00"),
        (123456789012, None, "123456789012"),
        (1500, "#,##0", "1,500"),
        (7, "000", "007"),
    ],
)
def test_cells_read_as_they_are_shown(save, value, style, shown):
    assert read_pairs(save(xlsx([["x", value]], style=style))) == (("x", shown),)


def test_a_fraction_that_became_a_date_is_refused(save):
    with pytest.raises(InputError, match=r"row 1, .*2-Jan.*a date"):
        read_pairs(save(xlsx([["half", datetime.date(2026, 1, 2)]], style="d-mmm")))


REFUSED = {
    "empty": lambda: b" \n,,\n",
    "one with a password": lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1",
    "a PDF": lambda: b"%PDF-1.7",
    "web page": lambda: b"<html><table>",
    "no spreadsheet": lambda: zipped({"content.xml": "<text/>"}),
    "Numbers": lambda: zipped({"Index/Document.iwa": ""}),
    "damaged workbook": lambda: zipped(PARTS)[:-40],
    "not Unicode(?s:.*)--encoding cp1250": lambda: "Ťažký".encode("cp1250"),
    "row 2 opens a quote": lambda: b'Ann\n"Ben\nCy',
    "larger than 5 MB": lambda: b"x" * 5_000_001,
    "more than 2,000": lambda: b"Ann,x\n" * 800_000,
    "a million lines": lambda: b"\n" * 2_000_000,
    "line is longer": lambda: b"," * 4_000_000,
    "too big": lambda: with_rows(b" " * 21_000_000),
    "workbook is too big": lambda: with_rows(b"<row><c><v>1</v></c></row>" * 100_000),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_bad_files_are_refused(save, cause):
    path = save(REFUSED[cause]())
    with pytest.raises(InputError, match=cause):
        read_roster(path)


def test_a_missing_file_and_a_folder_are_refused(tmp_path):
    with pytest.raises(InputError, match="cannot open"):
        read_roster(tmp_path / "none.csv")
    with pytest.raises(InputError, match="is a folder"):
        read_pairs(tmp_path)


WORDS = ["Name", "Last", "Level", "Question", "Answer", "Class 2", "Total", "Ann", "easy", "Jr."]
TEXTS = st.lists(st.sampled_from([*WORDS, *',,,;\t|"\n\n\n\r 12.']) | st.text(max_size=3))


@st.composite
def damaged_workbooks(draw):
    name = draw(st.sampled_from([SHEET, "xl/styles.xml", "xl/workbook.xml"]))
    at = draw(st.integers(0, len(PARTS[name])))
    patch = draw(st.binary(max_size=3))
    return zipped({**PARTS, name: PARTS[name][:at] + patch + PARTS[name][at + len(patch) :]})


@settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("CARDGEN_FUZZ_EXAMPLES", 50)),
)
@given(st.binary() | TEXTS.map(lambda words: "".join(words).encode()) | damaged_workbooks())
def test_any_file_gives_printable_text_or_our_own_error(save, data):
    path = save(data)
    with suppress(InputError):
        assert all(0 < len(name) <= 120 for name, _ in read_roster(path).items)
    with suppress(InputError):
        assert all(0 < len(text) <= 60 for pair in read_pairs(path) for text in pair)
