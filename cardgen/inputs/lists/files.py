"""Open a list, and tell its format by its content, since file names often mislead."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from cardgen.errors import InputError
from cardgen.inputs.lists.table import Table
from cardgen.inputs.lists.text import read_text
from cardgen.inputs.lists.workbook import read_workbook

MAX_BYTES = 5_000_000

_FOREIGN = {
    rb"\xd0\xcf\x11\xe0": "an old Excel (.xls) or Word file, or one with a password",
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "a rich text (.rtf) document",
    rb"\x89PNG|\xff\xd8\xff": "a picture",
    rb"(?i)(\xef\xbb\xbf)?\s*<(\?xml|!doctype|html|table)": "a web page or an XML file",
    rb'\s*(\[\s*)?(\{\s*"|\[\s*")': "a JSON file",
}


@contextmanager
def opened(path: Path, option: str) -> Iterator[list[Table]]:
    """The file's tables, likeliest first. An error raised inside gains the file's name."""
    try:
        tables = [table for table in _read(path) if table.rows]
        if not tables:
            raise InputError("the file is empty.", fix="Put one entry in each row.")
        yield tables
    except InputError as error:
        raise error.within(str(path.name or path), option) from None


def _read(path: Path) -> list[Table]:
    try:
        if path.is_dir():
            raise InputError("this is a folder. Name a CSV or XLSX file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(
            f"cannot open the file ({error.strerror}).", fix="Check its path."
        ) from None
    for start, kind in _FOREIGN.items():
        if re.match(start, data[:1000]):
            raise InputError(f"this is {kind}.", fix="Save the list as CSV or XLSX.")
    if len(data) > MAX_BYTES:
        raise InputError("the file is larger than 5 MB. Copy only the list into a new file.")
    return read_workbook(data) if data.startswith(b"PK\x03\x04") else [read_text(data)]
