"""Read a spelling list: words, with no answers."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cardgen.inputs.lists.columns import Columns, parse_columns, parse_rows, write_rows
from cardgen.inputs.lists.grid import Grid, Row, counts_up
from cardgen.inputs.lists.reading import Choice, Doubt, Line, Reading
from cardgen.inputs.lists.text import without_mark
from cardgen.inputs.lists.words import has, only
from cardgen.settings import Selection

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f]|\[[^\W\d_]+])+"
_WORD = re.compile(rf"{_LETTERS}(?:['’-]{_LETTERS})*['’]?")
_LONGEST = 24
_TITLES = "row.spelling", "row.title", "row.caption"


def read_spellings(grid: Grid, given: Selection) -> Reading:
    """Return the words, with a doubt if some row holds anything else."""
    reading = _taken(grid, given)
    odd = [line for line in reading.lines if line.loss]
    phrases = [line for line in reading.lines if any(" " in word for word, _ in line.items)]
    if not odd and (not phrases or given.rows or given.trim):
        return reading
    others = [replace(given, trim="remarks"), replace(given, separator="space")]
    for lines in ([*odd, *phrases], odd):
        numbers = [line.row.number for line in reading.lines if line.items and line not in lines]
        others.insert(
            0, replace(given, rows=write_rows(numbers, (row.number for row in grid.rows)))
        )
    readings = {own.items: own for each in others if (own := _taken(grid, each)).items}
    choices = [
        Choice(r.selection, r) for r in readings.values() if not any(n.loss for n in r.lines)
    ]
    first = (odd or phrases)[0]
    doubt = Doubt(f"{first.row} is not one word to spell.", tuple(choices))
    return replace(choices[0].reading if choices else reading, doubts=(doubt,))


def _taken(grid: Grid, given: Selection) -> Reading:
    """Take every word of the chosen rows and columns."""
    columns = parse_columns(given.columns, grid.rows) if given.columns else Columns(())
    spans, lines = parse_rows(given.rows), list[Line]()
    is_counted = counts_up([row.at(0) for row in grid.rows if row.at(0)[:1].isdigit()])
    for row in grid.rows:
        used = [n for n in sorted(columns.used) or row.filled if n not in grid.hidden]
        words = _words([row.at(n) for n in used if n or not is_counted or len(used) == 1], given)
        if spans and not any(row.number in span for span in spans):
            lines.append(Line(row, why="not among the rows chosen"))
        elif not spans and (why := row.aside or _title(row, lines)):
            lines.append(Line(row, why=why))
        elif all(_WORD.fullmatch(w.replace(" ", "-")) and 1 < len(w) <= _LONGEST for w in words):
            lines.append(Line(row, tuple((word, "") for word in words)))
        else:
            lines.append(Line(row, why="not a word of 2 to 24 letters", loss=True))
    items = tuple(item for line in lines for item in line.items)
    return Reading("words", grid, given, columns, None, tuple(lines), items)


def _words(cells: Sequence[str], given: Selection) -> list[str]:
    """Split a row's cells into their words."""
    if given.trim == "remarks":
        first = _WORD.match(without_mark(next(filter(None, cells), "")))
        return [first[0]] if first else [""]
    between = r"[,;|/\s]+" if given.separator == "space" else r"\s*[,;|]\s*"
    parts = (part for cell in cells for part in re.split(between, cell.removesuffix(".")))
    return [part for part in map(without_mark, parts) if part]


def _title(row: Row, above: Sequence[Line]) -> str:
    """Return "a title" for a row that is plainly one, and lies above all the words."""
    if any(line.items for line in above) or row.marked:
        return ""
    is_one_word = bool(_WORD.fullmatch(row.text))
    is_heading = only(row.text, "row.spelling") and (row.text[0].isupper() or not is_one_word)
    is_title = not is_one_word and has(row.text, *_TITLES) and "," not in row.text
    return "a title" if is_heading or is_title or row.text.endswith(":") else ""
