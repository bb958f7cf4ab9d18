"""Read an OpenDocument spreadsheet, which stores the text that each cell shows."""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element, fromstring

from cardgen.errors import InputError
from cardgen.inputs.lists.grid import MAX_COLUMNS, MAX_ROWS, Grid, Row, clean, shifted, tidy

_Styles = dict[str, dict[str, str]]


def grids(content: bytes, settings: bytes) -> list[Grid]:
    root = fromstring(content)
    for element in root.iter():  # no two of the names that we use differ by namespace alone
        element.tag = element.tag.rpartition("}")[2]
        element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
    if root.find("body/spreadsheet") is None:
        cause = "this is an OpenDocument file, but no spreadsheet."
        raise InputError(cause, fix="Copy the list into a text file or XLSX.")
    styles = {
        style.get("name", ""): {key: value for part in style for key, value in part.items()}
        for style in root.iter("style")
    }
    active = re.search('"ActiveTable"[^>]*>([^<]*)', settings.decode(errors="replace"))
    tables = root.findall("body/spreadsheet/table")
    tables.sort(key=lambda table: not active or table.get("name") != active[1])
    return [
        Grid(tidy(_rows(table, styles)), clean(table.get("name", "")), _hidden_columns(table))
        for table in tables
        if _style(table, styles).get("display") != "false"
    ]


def _rows(table: Element, styles: _Styles) -> Iterator[Row]:
    number = 1
    for row in table.iter("table-row"):
        cells, looks = list[str](), []
        for cell in row:
            text = " ".join(_text(paragraph, styles) for paragraph in cell.findall("p"))
            if not cell.findall("p") and cell.get("formula") and not cell.get("value-type"):
                text = "#FORMULA"
            cells += [text] * min(_repeats(cell, "columns"), MAX_COLUMNS - len(cells))
            if re.search(r"[^\W\d]", text):
                looks.append(_style(cell, styles))
        struck = looks and looks[0].get("text-line-through-style", "none") != "none"
        aside = "hidden" if _is_hidden(row) else "struck out" if struck else ""
        bold = bool(looks) and all(look.get("font-weight") == "bold" for look in looks)
        while cells and not cells[-1]:
            cells.pop()
        for offset in range(min(_repeats(row, "rows"), MAX_ROWS + 1) if cells else 0):
            yield Row(number + offset, tuple(cells), aside, bold=bold)
        number += _repeats(row, "rows")


def _text(element: Element, styles: _Styles) -> str:
    if element.tag in ("s", "tab", "line-break"):
        return " "
    if _style(element, styles).get("text-line-through-style", "none") != "none":
        return ""  # struck out within its cell
    inner = "".join(_text(child, styles) + (child.tail or "") for child in element)
    height = _style(element, styles).get("text-position", "0")
    lowered = height.startswith(("sub", "-"))
    position = None if height.startswith("0") else "subscript" if lowered else "superscript"
    return shifted((element.text or "") + inner, position)


def _hidden_columns(table: Element) -> frozenset[int]:
    hidden: list[bool] = []
    for column in table.iter("table-column"):
        hidden += [_is_hidden(column)] * min(_repeats(column, "columns"), MAX_COLUMNS - len(hidden))
    return frozenset(index for index, is_hidden in enumerate(hidden) if is_hidden)


def _style(element: Element, styles: _Styles) -> dict[str, str]:
    return styles.get(element.get("style-name", ""), {})


def _repeats(element: Element, what: str) -> int:
    return int(element.get(f"number-{what}-repeated", 1))


def _is_hidden(element: Element) -> bool:
    return element.get("visibility", "visible") != "visible"
