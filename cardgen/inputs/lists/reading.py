"""How a list was read, as values that each front end shows in its own way."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from cardgen.errors import Fix, InputError, Note, counted, warning
from cardgen.inputs.lists.choices import write_rows

Kind = Literal["roster", "pairs"]
Role = Literal["name", "level", "question", "answer", ""]

_SHOWN = 40  # a whole class


@dataclass(frozen=True)
class ListedPupil:
    name: str
    level: str | None = None  # as typed: not checked against the known levels


@dataclass(frozen=True)
class Column:
    letter: str
    heading: str
    role: Role


@dataclass(frozen=True)
class Line:
    number: int
    cells: tuple[str, ...]
    why: str = ""  # it is left out
    loss: bool = False  # it was meant as an entry, unlike a heading or a total
    aside: bool = False  # a range of rows passes over it
    items: tuple[tuple[str, str], ...] = ()  # it gave: name and level, or question and answer

    def __str__(self) -> str:
        text = ", ".join(filter(None, self.cells))
        return f"row {self.number}, '{text if len(text) < 40 else text[:36] + '...'}' ({self.why})"


@dataclass(frozen=True)
class Answer:
    label: str
    option: str
    value: str


@dataclass(frozen=True)
class Doubt:
    question: str
    answers: tuple[Answer, ...]  # the likeliest first


@dataclass(frozen=True)
class Reading:
    kind: Kind
    source: str  # completes "Read 24 pupils from ...", as in "column 'Name'"
    columns: tuple[Column, ...]
    lines: tuple[Line, ...]  # every row that holds anything
    pupils: tuple[ListedPupil, ...] = ()
    pairs: tuple[tuple[str, str], ...] = ()
    doubts: tuple[Doubt, ...] = ()
    remarks: tuple[tuple[str, Answer | None], ...] = ()  # what was decided, and another way
    file: str = ""
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    encoding: str = ""  # a legacy code page, if it gave letters beyond ASCII
    prefix: str = ""  # that an option's value needs, when there are two lists

    @property
    def entries(self) -> list[str]:
        return [pupil.name for pupil in self.pupils] + [" → ".join(pair) for pair in self.pairs]

    @property
    def left_out(self) -> tuple[Line, ...]:
        return tuple(line for line in self.lines if line.why)

    @property
    def summary(self) -> str:
        count = counted(len(self.entries), "pupil" if self.kind == "roster" else "pair")
        sheet = f" of sheet '{self.sheet}'" if len(self.sheets) > 1 else ""
        return f"Read {count} from {self.source}{sheet}."

    @property
    def notes(self) -> list[Note]:
        notes = [Note(f"{self.summary[:-1]}: {_some(self.entries, _SHOWN)}.", self.kind)]
        if usual := [str(line) for line in self.left_out if not line.loss]:
            notes.append(Note(f"Left out {_some(usual, 12)}.", self.kind))
        return notes + self.cautions

    @property
    def cautions(self) -> list[Note]:
        """The notes that a table of the entries and the rows left out does not replace."""
        notes = [
            Note(cause, self.kind, self._fix([other]) if other else "")
            for cause, other in self.remarks
        ]
        if lost := [str(line) for line in self.left_out if line.loss]:
            notes.append(warning(f"{self.file}: left out {_some(lost, 12)}.", self.kind))
        if others := [name for name in self.sheets if name != self.sheet]:
            passed = _some([f"'{name}'" for name in others], 12)
            fix = self._fix([Answer("to read another", "sheet", others[0])])
            notes.append(
                Note(f"Read sheet '{self.sheet}' and passed over {passed}.", self.kind, fix)
            )
        if self.encoding:
            odd = _some(
                [entry for entry in self.entries if not entry.replace("→", "").isascii()], 8
            )
            cause = f"{self.file} is not Unicode, and was read as {self.encoding}: {odd}."
            advice = (
                "If that is wrong, save it as UTF-8 or name its code page, as in {encoding} "
                "(cp1250 for Central Europe, cp1251 for Cyrillic)."
            )
            notes.append(warning(cause, self.kind, Fix(advice, encoding=self.prefix + "mac-roman")))
        return notes

    def settled(self) -> "Reading":
        for doubt in self.doubts:
            raise InputError(f"{self.file}: {doubt.question}", self.kind, self._fix(doubt.answers))
        return self

    def toggled(self, number: int) -> str:
        """The choice of rows that uses this one if it is left out, and else leaves it out."""
        used = {line.number for line in self.lines if not line.why} ^ {number}
        alone = sorted(used & {line.number for line in self.lines if line.aside})
        ranges = write_rows(used.difference(alone), (line.number for line in self.lines))
        return ",".join(filter(None, [ranges, *map(str, alone)])) or "0"

    def _fix(self, answers: Sequence[Answer]) -> Fix | str:
        if not answers:
            return ""
        # A Fix holds one value for each option, so the rest follow it as plain alternatives.
        first, *rest = answers
        ways = [f"{{{first.option}}} {first.label}"]
        ways += [f"{self.prefix}{answer.value} {answer.label}" for answer in rest]
        value = self.prefix + first.value
        return Fix(
            f"Give {', or '.join(ways)}.", **{first.option: f'"{value}"' if " " in value else value}
        )


def _some(items: Sequence[str], most: int) -> str:
    joint = "; " if any("," in item for item in items[:most]) else ", "
    more = f" and {len(items) - most:,} more" if len(items) > most else ""
    return joint.join(items[:most]) + more
