"""Open a list, and tell its format by its content, since file names often mislead."""

import codecs
import re
from pathlib import Path

from cardgen.errors import Fix, InputError
from cardgen.inputs.lists.grid import Grid
from cardgen.inputs.lists.text import Text
from cardgen.inputs.lists.workbook import OLD_OFFICE, ZIP, workbook_grids
from cardgen.resources import decode, template

MAX_BYTES = 5_000_000
ENCODINGS: dict[str, str] = template("lists/words.toml")["encodings"]

_FOREIGN = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "a rich text (.rtf) document",
    rb"\x89PNG|\xff\xd8\xff|GIF8": "a picture",
    rb'\s*(\[\s*)?(\{\s*"|\[\s*")': "a JSON file",
}


def open_list(path: Path, encoding: str) -> tuple[list[Grid] | Text, str]:
    """Return a workbook's sheets or a file's text, and the code page if one had to be assumed."""
    data, page = _bytes(path), _code_page(encoding)
    if data.startswith((ZIP, OLD_OFFICE)):
        return workbook_grids(data), ""
    try:
        text, used = decode(data, "this", page)
    except InputError as error:
        if page:
            raise InputError(error.args[0], "encoding", Fix("Try another {encoding}.")) from None
        text, used = data.decode("cp1252", "replace"), "cp1252"  # to show in the doubt
    if text.rstrip("\0").count("\0") > len(text) / 50:
        raise InputError("this is not text.", fix="Save the list as CSV or XLSX.")
    assumed = "" if page or used.startswith("utf") else used
    if re.match(r"(?i)\s*<(\?xml|!doctype|html|table|meta|head|body|style)", text):
        from cardgen.inputs.lists.markup import table_grids

        return table_grids(text), assumed
    return Text(text, is_table=path.suffix.lower() in (".csv", ".tsv")), assumed


def _code_page(typed: str) -> str:
    """Return Python's name for a code page, or refuse an unknown one."""
    try:
        b"a".decode(typed or "ascii", "ignore")  # refuses codecs that give no text, such as zip
        return typed and codecs.lookup(typed).name
    except (LookupError, ValueError):
        fix = f"Try one of: {', '.join(ENCODINGS)}."
        raise InputError(f"'{typed}' is not a known code page.", "encoding", fix) from None


def _bytes(path: Path) -> bytes:
    """Read the file, and refuse one that is too large or is plainly no list."""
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
