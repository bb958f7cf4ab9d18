"""HTML: the tables that school systems save as ".xls", and the fields of flash cards."""

import re
from html import unescape

from cardgen.errors import InputError
from cardgen.inputs.lists.grid import MAX_COLUMNS, MAX_ROWS, Grid, Row, check_count, shifted, tidy


def plain(html: str) -> str:
    """The text that a browser would show; failing that, the name of the picture."""
    text = re.sub(r"(?i)<sup>([^<]*)</sup>", lambda m: shifted(m[1], "superscript"), html)
    text = re.sub(r"(?i)<sub>([^<]*)</sub>", lambda m: shifted(m[1], "subscript"), text)
    text = re.sub(r"(?i)</?(br|div|p|li)\b[^<>]*>", " ", text)
    text = unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", text))
    picture = re.search(r"""(?i)<img\b[^<>]*?src=["']([^"'<>]+)""", html)
    return picture[1] if picture and not text.strip() else text


def table_grids(page: str) -> list[Grid]:
    """The rows of all its tables as one grid. Excel's XML of 2003 differs only in its tags."""
    lines = re.split(r"(?i)<(?:tr|row)\b[^<>]*>", page)[1:]
    if not lines:
        cause = "this is a web page or an XML file with no table."
        raise InputError(cause, fix="Save the list as CSV or XLSX.")
    check_count(len(lines), 2 * MAX_ROWS)
    return [Grid(tidy(_row(number, line) for number, line in enumerate(lines, 1)))]


def _row(number: int, line: str) -> Row:
    line = re.split(r"(?i)</(?:tr|row|table)>", line, maxsplit=1)[0]
    parts = re.split(r"(?i)<(?:td|th|cell)\b([^<>]*)>", line, maxsplit=MAX_COLUMNS)
    cells: list[str] = []
    for attributes, html in zip(parts[1::2], parts[2::2], strict=True):
        if index := re.search(r'Index="(\d{1,2})"', attributes):
            cells += [""] * (int(index[1]) - 1 - len(cells))
        cells.append(plain(re.sub(r"(?i)<img\b[^<>]*>", "", html[:5000])))
        if span := re.search(r"""(?i)colspan=["']?(\d{1,2})""", attributes):
            cells += [""] * (int(span[1]) - 1)
    return Row(number, tuple(cells))
