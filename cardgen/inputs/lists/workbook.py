"""Tell XLSX, XLS and ODS apart, and refuse what would unpack to more than a list needs."""

import io
import re
import zipfile

from cardgen.errors import InputError
from cardgen.inputs.lists.grid import Grid

ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

_MAX_UNPACKED = 20_000_000
_MAX_COST = 250_000  # in tags of a sheet, of which openpyxl reads about so many in a second
_FOREIGN = {
    "Index/Document.iwa": "a Numbers file",
    "word/document.xml": "a Word document",
    "xl/workbook.bin": "a binary Excel (.xlsb) file",
    "collection.anki2": "an Anki package",
}


def workbook_grids(data: bytes) -> list[Grid]:
    """A grid for each visible sheet, starting with the one that was open when it was saved."""
    from cardgen.inputs.lists import excel, ods

    try:
        if data.startswith(OLD_OFFICE):
            return excel.xls_grids(data)
        parts = _unpacked(zipfile.ZipFile(io.BytesIO(data)))
        if "content.xml" in parts:
            return ods.grids(parts["content.xml"], parts.get("settings.xml", b""))
        if b"purl.oclc.org/ooxml" in parts.get("xl/workbook.xml", b""):
            cause = "this is a Strict Open XML spreadsheet."
            raise InputError(cause, fix="Save it again as an ordinary Excel Workbook, or as CSV.")
        return excel.xlsx_grids(data, any(b"</f>" in xml for xml in parts.values()))
    except InputError:
        raise
    except Exception as error:  # damaged files raise almost anything from inside the libraries
        cause = "this is a damaged workbook, one with a password, or another kind of file."
        raise InputError(cause, fix="Save it again as XLSX or CSV.") from error


def _unpacked(archive: zipfile.ZipFile) -> dict[str, bytes]:
    for member, kind in _FOREIGN.items():
        if member in archive.namelist():
            raise InputError(f"this is {kind}.", fix="Copy the list into a text file or XLSX.")
    too_big = InputError("the workbook is too big.", fix="Copy only the list into a new one.")
    parts = archive.infolist()
    if len(parts) > 500 or sum(part.file_size for part in parts) > _MAX_UNPACKED:
        raise too_big
    cost, found = 0, {}
    for part in parts:
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile  # other methods unpack without bound
        if not re.match("xl/media/|xl/theme/|docProps/thumb|Pictures/|Thumbnails/", part.filename):
            with archive.open(part) as file:
                xml = file.read(part.file_size)  # and no more, should the stated size be false
            # openpyxl builds a slow object from each tag outside the cells, as in the styles.
            weight = 1 if re.search("worksheets/|sharedStrings|content.xml", part.filename) else 5
            cost += weight * (xml.count(b"<") - xml.count(b"</")) + 3 * xml.count(b"<row")
            if cost > _MAX_COST or b"<!ENTITY" in xml:
                raise too_big
            found[part.filename] = xml
    return found
