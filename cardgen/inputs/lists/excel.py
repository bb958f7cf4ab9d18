"""Read Excel's workbooks, new and old, as the text that their cells show."""

import datetime
import io
import re
import warnings
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise
from typing import Any

from xlfmt import format_value

from cardgen.inputs.lists.grid import MAX_COLUMNS, Grid, Row, clean, shifted, tidy

_LOCAL_DATES = ("mm-dd-yy", "m/d/yy")  # Excel shows these in each reader's own order
_POSITIONS = {1: "superscript", 2: "subscript"}
_Cell = tuple[str, str, bool, bool]  # its text, number format if it is a number, bold, struck out


def xlsx_grids(data: bytes, has_formulas: bool) -> list[Grid]:
    from openpyxl import load_workbook

    with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
        book = load_workbook(io.BytesIO(data), read_only=True, keep_links=False, rich_text=True)
        sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        sheets.sort(key=lambda sheet: sheet is not book.active)
        return [_xlsx_grid(book, sheet, has_formulas) for sheet in sheets]


def _xlsx_grid(book: Any, sheet: Any, has_formulas: bool) -> Grid:
    # openpyxl's quick mode drops hidden rows, and its full one makes a cell for every place in a
    # merged range, which may be a billion. The parser under both does neither.
    from openpyxl.cell.read_only import ReadOnlyCell
    from openpyxl.worksheet._reader import WorkSheetParser

    def parsed(values: bool) -> Any:
        return WorkSheetParser(sheet._get_source(), sheet._shared_strings, values, rich_text=True)

    formulas = {
        (cell["row"], cell["column"])
        for _, cells in (parsed(False).parse() if has_formulas else ())
        for cell in cells
        if cell["data_type"] == "f"
    }
    parser, styles = parsed(True), dict[int, tuple[str, bool, bool]]()

    def shown(cell: dict[str, Any]) -> _Cell:
        if cell["style_id"] not in styles:
            styled = ReadOnlyCell(sheet, **cell)
            styles[cell["style_id"]] = styled.number_format, styled.font.b, styled.font.strike
        style, *font = styles[cell["style_id"]]
        value = cell["value"]
        if value is None:
            unsaved = (cell["row"], cell["column"]) in formulas and cell["data_type"] != "str"
            value = "#FORMULA" if unsaved else ""
        elif isinstance(value, list):
            runs = [run for run in value if not getattr(getattr(run, "font", None), "strike", None)]
            font[1] = font[1] or not runs
            value = "".join(shifted(str(run), _position(run)) for run in runs or value)
        return _cell(value, style, book.epoch.year == 1904, *font)

    def rows() -> Iterator[Row]:
        for number, cells in parser.parse():
            found = {c["column"] - 1: shown(c) for c in cells if c["column"] <= MAX_COLUMNS}
            yield _row(number, found, _is_hidden(parser.row_dimensions.get(str(number), {})))

    tidied = tidy(rows())
    spans = (each for each in parser.column_dimensions.values() if _is_hidden(each))
    hidden = (c for s in spans for c in range(int(s["min"]) - 1, min(int(s["max"]), MAX_COLUMNS)))
    return Grid(tidied, clean(sheet.title), frozenset(hidden))


def _position(run: Any) -> str | None:
    return None if isinstance(run, str) else getattr(run.font, "vertAlign", None)


def _is_hidden(dimension: dict[str, str]) -> bool:
    return dimension.get("hidden") in ("1", "true")


def xls_grids(data: bytes) -> list[Grid]:
    import xlrd

    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=io.StringIO()
    )

    def shown(sheet: Any, y: int, x: int) -> _Cell:
        cell = sheet.cell(y, x)
        value, style = cell.value, book.xf_list[cell.xf_index]
        font = book.font_list[style.font_index]
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            value = bool(value)
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            value = xlrd.error_text_from_code[value]
        elif runs := sheet.rich_text_runlist_map.get((y, x)):
            value = "".join(
                shifted(value[start:end], _POSITIONS.get(book.font_list[index].escapement))
                for (start, index), (end, _) in pairwise([(0, style.font_index), *runs, (None, 0)])
                if not book.font_list[index].struck_out or font.struck_out
            )
        pattern = book.format_map[style.format_key].format_str or "General"
        return _cell(value, pattern, book.datemode == 1, font.bold, font.struck_out)

    def rows(sheet: Any) -> Iterator[Row]:
        for y in range(sheet.nrows):
            cells = {x: shown(sheet, y, x) for x in range(min(sheet.row_len(y), MAX_COLUMNS))}
            yield _row(y + 1, cells, y in sheet.rowinfo_map and sheet.rowinfo_map[y].hidden)

    def hidden(sheet: Any) -> frozenset[int]:
        return frozenset(x for x, column in sheet.colinfo_map.items() if column.hidden)

    sheets = sorted((s for s in book.sheets() if not s.visibility), key=lambda s: -s.sheet_visible)
    return [Grid(tidy(rows(sheet)), clean(sheet.name), hidden(sheet)) for sheet in sheets]


def _cell(value: object, style: str, from_1904: bool, bold: bool, struck: bool) -> _Cell:
    if isinstance(value, str):
        text = re.sub("_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), value)
        return text, "", bold, struck
    if style == "General" and type(value) in (int, float):
        # xlfmt would cut these to a narrow column. Excel shows a fraction in eleven characters.
        text = f"{Decimal(f'{value:.15g}'):f}"
        places = max(0, 10 - len(text.partition(".")[0]))
        return (
            text if len(text) < 12 else f"{Decimal(f'{value:.{places}f}').normalize():f}",
            "",
            bold,
            struck,
        )
    if style in _LOCAL_DATES or (style == "General" and isinstance(value, datetime.date)):
        style = "yyyy-mm-dd"
    return str(format_value(value, style, from_1904)), style, bold, struck


def _row(number: int, cells: dict[int, _Cell], hidden: bool) -> Row:
    filled = {column: cell for column, cell in cells.items() if cell[0]}
    texts = [""] * (max(filled, default=-1) + 1)
    flaws = {}
    for column, (text, style, _, _) in filled.items():
        texts[column] = text
        if style and _is_part_of_a_date(style):
            flaws[column] = (
                f"shows '{text}', a date, which is what a spreadsheet makes of 1/2. If you typed "
                "something else, format the column as Text and type it again"
            )
        elif re.search(r"\[\$-(?!0*[48]09\]|F)\w+\].*(mmm|ddd)", style):
            flaws[column] = "has a date in another language, which would be printed in English"
    worded = [cell for cell in filled.values() if re.search(r"[^\W\d]", cell[0])]
    struck = "struck out" if worded and worded[0][3] else ""
    bold = all(cell[2] for cell in filled.values())
    return Row(number, tuple(texts), "hidden" if hidden else struck, flaws, bold)


def _is_part_of_a_date(style: str) -> bool:
    codes = set(re.sub(r'"[^"]*"|\[[^]]*]|\\.', "", style).lower())
    return "m" in codes and len(codes & {"d", "y"}) == 1
