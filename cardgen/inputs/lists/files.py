"""Open a list, and tell its format by its content, since file names often mislead."""

import re
from pathlib import Path

from cardgen.errors import Fix, InputError
from cardgen.inputs.lists.choices import code_page
from cardgen.inputs.lists.grid import Grid
from cardgen.inputs.lists.reading import Kind
from cardgen.inputs.lists.text import text_grid
from cardgen.inputs.lists.workbook import OLD_OFFICE, ZIP, workbook_grids
from cardgen.resources import decode

MAX_BYTES = 5_000_000

_FOREIGN = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "a rich text (.rtf) document",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a picture",
    rb'\s*(\[\s*)?(\{\s*"|\[\s*")': "a JSON file",
}


def open_grids(path: Path, kind: Kind, encoding: str) -> tuple[list[Grid], str]:
    """A grid for each sheet, the open one first; and the code page, if a legacy one was assumed."""
    data, page = _bytes(path), code_page(encoding)
    if data.startswith((ZIP, OLD_OFFICE)):
        return workbook_grids(data), ""
    try:
        text, used = decode(data, "this", page)
    except InputError as error:
        advice = (
            "Save the list as 'CSV UTF-8' or XLSX, or name its code page, as in {encoding} "
            "for a Mac (cp1250 for Central Europe, cp1251 for Cyrillic)."
        )
        raise InputError(error.args[0], fix=Fix(advice, encoding="mac-roman")) from None
    if text.rstrip("\0").count("\0") > len(text) / 50:
        raise InputError("this is not text.", fix="Save the list as CSV or XLSX.")
    assumed = "" if page or used.startswith("utf") else used
    if re.match(r"(?i)\s*<(\?xml|!doctype|html|table|meta|head|body|style)", text):
        from cardgen.inputs.lists.markup import table_grids

        return table_grids(text), assumed
    return [text_grid(text, kind)], assumed


def _bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise InputError("this is a folder.", fix="Name a CSV or XLSX file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        cause = f"cannot open the file ({error.strerror})."
        raise InputError(cause, fix="Check its path.") from None
    for start, kind in _FOREIGN.items():
        if re.match(start, data[:1000]):
            raise InputError(f"this is {kind}.", fix="Copy the list into a text file or XLSX.")
    if len(data) > MAX_BYTES:
        raise InputError("the file is larger than 5 MB.", fix="Copy only the list into a new file.")
    return data
