"""Take the entries that a selection names out of a grid. Nothing here guesses or judges."""

import re
from collections.abc import Iterator, Sequence

from cardgen.errors import Fix, InputError
from cardgen.inputs.lists import names
from cardgen.inputs.lists.columns import Columns, Part, parse_columns, parse_rows
from cardgen.inputs.lists.grid import Grid, Kind, Row, counts_up
from cardgen.inputs.lists.headings import heading_row, is_copy
from cardgen.inputs.lists.markup import plain
from cardgen.inputs.lists.reading import Item, Line, Reading
from cardgen.inputs.lists.spare_rows import set_aside, spare_rows
from cardgen.inputs.lists.text import without_mark
from cardgen.settings import Selection

LONGEST_SIDE = 60
TOO_LONG = f"longer than {LONGEST_SIDE} characters"
LABEL = (  # that starts a question or an answer
    r"(?:[QARF]\s?\d*[:.)]|Ans\b[:.]?"
    r"|(?:Question|Answer|Respuesta|Solución|Réponse|Antwort|Lösung|Antwoord)\s?\d*[:.)])\s"
)
REMARK = r"\s*(?:[✓✔✅☑👍]\ufe0f?|(?<=.)[(\[]\d+ [^\W\d]+\.?[)\]]| \[\d+])$"  # "(1 mark)"
_COUNT = re.compile(r"^(\d+)(?:\s(?!x\s?\d)(?=\w)|\.(?=\d+\s?[-+x×]))")


def take(kind: Kind, grid: Grid, selection: Selection) -> Reading:
    """Read the grid as the selection says. Its `columns` must be filled in."""
    columns, headings = parse_columns(selection.columns, grid.rows), heading_row(kind, grid.rows)
    if kind == "pairs" and any(len(parts) != 2 for parts in columns.lists):
        fix = Fix("Name the question's and then the answer's, as in {columns}.", columns="A,B")
        raise InputError("a pair takes two columns.", "columns", fix)
    trim = "nothing" if headings and is_copy(kind, headings) else selection.trim
    aside = set_aside(grid, headings if kind == "roster" and trim != "nothing" else None)
    spare, spans, lines = spare_rows(kind, grid, headings), parse_rows(selection.rows), []
    top = headings or grid.rows[0]
    placed: list[tuple[int, Item]] = []
    for row in grid.rows:
        why = aside.get(row.number) or spare.get(row.number, "")
        if spans:  # a row that is set aside must be named alone
            named = [span for span in spans if row.number in span]
            is_chosen = any(len(span) == 1 or row.number not in aside for span in named)
            why = "" if is_chosen else why or "not among the rows chosen"
        if why:
            lines.append(Line(row, why=why, aside=row.number in aside))
            continue
        cells = _cells(kind, row, columns, grid)
        found = [(n, _item(kind, parts, row, columns, trim, top)) for n, parts in cells]
        whole = [(n, item) for n, item in found if not _lack(kind, item)]
        lack = next(filter(None, (_lack(kind, item) for _, item in found)), "")
        lack = lack if found else _lack(kind, ("", ""))
        placed += whole
        lines.append(Line(row, tuple(item for _, item in whole), lack, bool(lack)))
    items = tuple(item for _, item in sorted(placed, key=lambda each: each[0]))
    reading = Reading(kind, grid, selection, columns, headings, tuple(lines), items)
    if trim == "remarks" and are_counted([first for first, _ in items]):
        return reading.with_each(lambda item: (_COUNT.sub("", item[0]), item[1]))
    return reading


def are_counted(questions: Sequence[str]) -> bool:
    """Whether they start with 1, 2, 3 and so on, unlike "1 x 5" or "1 ten" and "2 tens"."""
    counts = [found[1] if (found := _COUNT.match(each)) else "" for each in questions]
    stems = {_COUNT.sub("", each).rstrip("s") for each in questions}
    return counts_up(counts) and len(stems) == len(questions)


def _cells(kind: Kind, row: Row, columns: Columns, grid: Grid) -> Iterator[tuple[int, list[str]]]:
    """Yield the cells of each entry in a row, with the number of the list that it belongs to."""

    def cell(part: Part) -> str:
        return next(filter(None, map(row.at, part)), "")

    if not columns.lists:
        cells, step = [row.at(n) for n in row.filled if n not in grid.hidden], 1 + (kind == "pairs")
        yield from ((0, cells[start : start + step]) for start in range(0, len(cells), step))
    for number, parts in enumerate(columns.lists):
        if any(cells := [cell(part) for part in parts]):
            yield number, cells


def _item(kind: Kind, cells: list[str], row: Row, columns: Columns, trim: str, top: Row) -> Item:
    """Make one entry of its cells. `top` has the answers that a quiz's ticks stand for."""
    if trim == "nothing":
        cells = [re.sub(r"^'(?=[=+@-])", "", cell) for cell in cells]  # as a copy guards them
    if kind == "pairs":
        question, answer = (*cells, "")[:2]
        if columns.options and len(columns.used) == 1:
            ticked = [top.at(n) for n in columns.options if row.at(n)]
            answer = ticked[0] if len(ticked) == 1 else ""
        elif columns.options:
            answer = _option(answer, row, columns)
        return (_bare(question), _bare(answer)) if trim == "remarks" else (question, answer)
    name = " ".join(filter(None, cells))
    level = "" if columns.level is None else row.at(columns.level)
    if trim == "remarks":
        name, said = names.without_remarks(name)
        is_name = not names.name_fault(names.TAG.sub("", names.turned(name)))
        name, level = name if is_name else "", level or said
    return name if trim == "nothing" or len(cells) > 1 else names.turned(name), level


def _option(key: str, row: Row, columns: Columns) -> str:
    """Return the option of a quiz that a key such as "C" or "3" stands for, or ""."""
    if not re.fullmatch(r"\d|[A-Za-z]", key):
        return ""
    place = int(key) - columns.first_option if key.isdigit() else ord(key.lower()) - ord("a")
    return row.at(columns.options[place]) if 0 <= place < len(columns.options) else ""


def _bare(side: str) -> str:
    """Return a question or an answer without its bullet, label, markup or closing remark."""
    side = re.sub(rf"^{LABEL}|^\?\s|{REMARK}|[,;]$", "", without_mark(plain(side))).strip()
    wrapped = re.fullmatch(r'\*+([^*]+)\*+|_([^_]+)_|"([^"]+)"|\(([^()]+)\)', side)
    return wrapped[wrapped.lastindex or 0] if wrapped else side


def _lack(kind: Kind, item: Item) -> str:
    """Return what keeps an entry from being printed, or ""."""
    if kind == "roster":
        return "" if item[0] else "no name"
    if not all(item):
        return "no answer" if item[0] else "no question"
    return TOO_LONG if max(map(len, item)) > LONGEST_SIDE else ""
