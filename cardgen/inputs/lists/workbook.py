"""Read the visible sheets of an XLSX workbook as the text that their cells show."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from cardgen.errors import InputError
from cardgen.inputs.lists.table import MAX_COLUMNS, Table, clean, tidy

# Stands for a cell that the spreadsheet took for a date; what was typed is lost.
DAY_AND_MONTH = "#DATE"

_MAX_UNPACKED = 20_000_000
_MAX_COST = 250_000  # in tags of a sheet, of which openpyxl reads about so many in a second
_LAST_ROW = 1_048_576

_FOREIGN = {
    "content.xml": "an OpenDocument (.ods) file",
    "Index/Document.iwa": "a Numbers file",
    "word/document.xml": "a Word document",
    "xl/workbook.bin": "a binary Excel (.xlsb) file",
}


def read_workbook(data: bytes) -> list[Table]:
    """A table for each visible sheet, starting with the one that was open when it was saved."""
    try:
        _inspect(zipfile.ZipFile(io.BytesIO(data)))
        from openpyxl import load_workbook

        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
            sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            sheets.sort(key=lambda sheet: sheet is not book.active)
            return [
                Table(tidy(_lines(sheet)), clean(sheet.title) if len(sheets) > 1 else "")
                for sheet in sheets
            ]
    except InputError:
        raise
    except Exception as error:  # damaged files raise almost anything from inside openpyxl
        raise InputError(
            "this is a damaged workbook, or another kind of zip file.",
            fix="Save it again as XLSX or CSV.",
        ) from error


def _inspect(archive: zipfile.ZipFile) -> None:
    """Refuse other formats, and anything that would unpack to more than a class list needs."""
    for member, kind in _FOREIGN.items():
        if member in archive.namelist():
            raise InputError(f"this is {kind}.", fix="Save the list as CSV or XLSX.")
    too_big = InputError("the workbook is too big. Copy only the list into a new one, or use CSV.")
    parts = archive.infolist()
    if len(parts) > 500 or sum(part.file_size for part in parts) > _MAX_UNPACKED:
        raise too_big
    cost = 0
    for part in parts:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile  # other methods unpack without bound
        if not part.filename.startswith(("xl/media/", "xl/theme/", "docProps/thumbnail")):
            with archive.open(part) as file:
                xml = file.read(part.file_size)  # and no more, should the stated size be false
            # openpyxl builds a slow object from each tag outside the cells, as in the styles.
            weight = 1 if re.search("worksheets/|sharedStrings", part.filename) else 5
            cost += weight * (xml.count(b"<") - xml.count(b"</")) + 3 * xml.count(b"<row")
            if cost > _MAX_COST or b"<!ENTITY" in xml:
                raise too_big


def _lines(sheet: Any) -> Iterator[tuple[int, list[str]]]:
    previous = None
    rows = sheet.iter_rows(max_row=_LAST_ROW, max_col=MAX_COLUMNS)  # the stated size may be wrong
    for number, cells in enumerate(rows, 1):
        if cells is not previous:  # one tuple stands for all the empty rows of a gap
            yield number, ["" if cell.value is None else _shown(cell) for cell in cells]
        previous = cells


def _shown(cell: Any) -> str:
    """Undo what a spreadsheet does to typing: 7 becomes 7.0, 50% 0.5, and 1/2 a date."""
    value = cell.value
    if isinstance(value, str):
        return re.sub("_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), value)
    if isinstance(value, bool):
        return str(value).upper()
    style = re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", cell.number_format).split(";")[0].lower()
    if isinstance(value, datetime.datetime):
        return str(value).removesuffix(" 00:00:00") if {*"dy"} <= {*style} else DAY_AND_MONTH
    if isinstance(value, datetime.time):
        return f"{value.hour}:{value:%M:%S}" if "s" in style else f"{value.hour}:{value:%M}"
    if not isinstance(value, int | float):
        return str(value)
    if "?/" in style:
        whole, part = divmod(abs(Fraction(value).limit_denominator(1000)), 1)
        return ("-" if value < 0 else "") + (" ".join(str(n) for n in (whole, part) if n) or "0")
    number, unit = (value * 100, "%") if "%" in style else (value, "")
    if places := re.search(r"\.(0{1,15})", style):
        return f"{number:.{len(places[1])}f}{unit}"
    return f"{number:.15g}{unit}"
