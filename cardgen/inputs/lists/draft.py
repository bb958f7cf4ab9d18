"""A reading while it is worked out: the book-keeping that rosters and pairs share."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from cardgen.errors import InputError
from cardgen.inputs.lists.choices import Blocks, Choices, parse_rows, write_columns, write_rows
from cardgen.inputs.lists.grid import Grid, Row, letter, used_columns, values
from cardgen.inputs.lists.reading import (
    Answer,
    Column,
    Doubt,
    Kind,
    Line,
    ListedPupil,
    Reading,
    Role,
)
from cardgen.inputs.lists.words import words

HEADING = "the headings"
TITLE = "a title"


class Draft:
    """Every row stays in `rows` until it is left out for a reason. The user's choice wins."""

    def __init__(self, grid: Grid, choices: Choices) -> None:
        self.grid, self.choices = grid, choices
        self.headings: dict[int, str] = {}
        self.remarks: list[tuple[str, Answer | None]] = []
        self.items: dict[Row, list[tuple[str, str]]] = {}  # one for each list side by side
        self._spans = parse_rows(choices.rows)
        self._alone = {span[0] for span in self._spans if len(span) == 1}
        self._out: dict[Row, Line] = {}
        self._aside: set[Row] = set()
        self._doubts: list[Doubt] = []
        self._unsure: list[tuple[Row, str, bool]] = []
        for row in grid.rows:
            if row.aside:
                self.set_aside(row, row.aside)
            if self._spans and not any(row.number in span for span in self._spans):
                self.drop(row, "not among the rows chosen")
        if self._spans and not self.rows:
            last = grid.rows[-1].number
            fix = f"The list is in rows {grid.rows[0].number}-{last}."
            raise InputError(f"there is nothing in rows {choices.rows}.", "rows", fix)

    @property
    def rows(self) -> list[Row]:
        return [row for row in self.grid.rows if row not in self._out]

    def drop(self, row: Row, why: str, loss: bool = False) -> None:
        """Leave out a row that cannot be used, whatever was chosen."""
        self._out.setdefault(row, Line(row.number, row.cells, why, loss))

    def set_aside(self, row: Row, why: str) -> None:
        """Leave out a row on the file's own word, unless it was chosen by its very number."""
        self._aside.add(row)
        if row.number not in self._alone:
            self.drop(row, why)

    def leave(self, row: Row, why: str) -> None:
        """Leave out a row on our own judgement, unless the rows were chosen."""
        if not self._spans:
            self.drop(row, why)
        elif why == HEADING and row not in self._out:
            self.remarks.append((f"Row {row.number} looks like headings, but was chosen.", None))

    def doubt_row(self, row: Row, question: str, usable: bool = True) -> None:
        if not self._spans and row not in self._out:
            self._unsure.append((row, question, usable))
            self.drop(row, "in doubt")

    def mention(self, row: Row, taken: str, other: str) -> None:
        """Use a row that has too little against it to ask about, and say so."""
        if not self._spans:
            every = [each.number for each in self.grid.rows]
            rest = write_rows([each.number for each in self.rows if each is not row], every)
            cause = f"Took row {row.number}, '{', '.join(filter(None, row.cells))}', for {taken}."
            self.remarks.append((cause, Answer(f"if it is {other}", "rows", rest)))

    def doubt_columns(self, question: str, ways: Iterable[tuple[str, Blocks | str]]) -> None:
        answers = (
            Answer(label, "columns", way if isinstance(way, str) else write_columns(way))
            for label, way in ways
        )
        self._doubts.append(Doubt(question, tuple(answers)))

    def is_sound(self, row: Row, columns: Iterable[int], longest: int) -> bool:
        """Whether these cells can be printed. If not, the row is left out or put in doubt."""
        for column in columns:
            text, flaw = row.at(column), row.flaws.get(column, "")
            if lost := _lost(text):
                self.doubt_row(row, f"row {row.number} {lost}", usable=False)
                self.drop(row, "a damaged cell", loss=True)
            elif flaw:
                self.doubt_row(row, f"row {row.number} {flaw}")
            elif len(text) > longest:
                self.drop(row, f"longer than {longest} characters", loss=True)
        return row not in self._out

    def label(self, column: int) -> str:
        return f"'{self.headings[column]}'" if self.headings.get(column) else letter(column)

    def phrase(self, columns: Sequence[int]) -> str:
        *others, last = map(self.label, columns)
        return f"columns {', '.join(others)} and {last}" if others else f"column {last}"

    def reading(self, kind: Kind, roles: Mapping[int, Role]) -> Reading:
        width = max(used_columns(self.grid.rows)) + 1
        columns = [
            Column(letter(column), self.headings.get(column, ""), roles.get(column, ""))
            for column in range(width)
        ]
        source = self.phrase([column for column, role in roles.items() if role != "level"])
        is_typed = self.grid.separator == "\n" or any(row.mark for row in self.grid.rows)
        if is_typed and not self.headings:
            source = "the lines"
        items = [item for own in zip(*self.items.values(), strict=True) for item in own if item[0]]
        return Reading(
            kind,
            source,
            tuple(columns),
            tuple(map(self._line, self.grid.rows)),
            pupils=tuple(
                ListedPupil(name, level or None) for name, level in items if kind == "roster"
            ),
            pairs=tuple(items if kind == "pairs" else ()),
            doubts=(*self._doubts, *self._row_doubts()),
            remarks=(*self.remarks, *self._unused(roles)),
        )

    def _unused(self, roles: Mapping[int, Role]) -> list[tuple[str, None]]:
        """What else the rows in use hold, but for headed columns, line numbers and signs."""
        said = []
        for column in used_columns(self.items):
            cells = list(dict.fromkeys(values(self.items, column)))
            explained = self.headings.get(column) and not self.choices.columns
            counts = (
                column < max(roles)
                and not any(map(words, cells))
                and (column < min(roles) or len(cells) < 2)
            )
            if not (column in roles or column in self.grid.hidden or explained or counts):
                shown = ", ".join(f"'{cell}'" for cell in cells[:3]) + (
                    ", ..." if len(cells) > 3 else ""
                )
                is_typed = self.grid.separator == "\n"
                said.append(
                    f"{'what follows the names' if is_typed else self.phrase([column])} ({shown})"
                )
        more = f" and {len(said) - 4} more" if len(said) > 4 else ""
        return [(f"Did not use {'; '.join(said[:4])}{more}.", None)] if said else []

    def _line(self, row: Row) -> Line:
        items = tuple(item for item in self.items.get(row, ()) if item[0])
        line = self._out.get(row) or Line(row.number, row.cells, items=items)
        return replace(line, aside=True) if row in self._aside else line

    def _row_doubts(self) -> list[Doubt]:
        """One doubt for all such rows, since one choice of rows settles them all."""
        if not self._unsure:
            return []
        every = [row.number for row in self.grid.rows]
        sure = [row.number for row in self.rows]
        usable = [row.number for row, _, usable in self._unsure if usable]
        them = "them" if len(self._unsure) > 1 else "it"
        ways = [(f"to leave {them} out", sure), (f"to use {them}", usable and sure + usable)]
        answers = (Answer(label, "rows", write_rows(rows, every)) for label, rows in ways if rows)
        question = " Also, ".join(question for _, question, _ in self._unsure[:3])
        if more := [row.number for row, _, _ in self._unsure[3:]]:
            question += f" Also in doubt: rows {write_rows(more, every)}."
        return [Doubt(question, tuple(answers))]


def _lost(text: str) -> str:
    if re.fullmatch(r"#(N/A|NV|[¡¿]?[A-Z]{3,6}[!?]|¡?DIV/0!)", text):
        return f"holds the spreadsheet error {text}. Mend that cell."
    if text == "#FORMULA":
        return "holds a formula with no saved value. Open the file in a spreadsheet and save it."
    return f"lost a letter of '{text}' when it was saved. Retype it." if "\ufffd" in text else ""
