"""How a list was read, as values that each front end shows in its own way."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, replace

from cardgen.errors import Fix, InputError, Note, counted, listed, one_line, quoted, warning
from cardgen.inputs.lists.columns import Columns, write_rows
from cardgen.inputs.lists.grid import Grid, Kind, Row, letter, values
from cardgen.inputs.lists.headings import LEVELS, class_role
from cardgen.inputs.lists.words import only
from cardgen.settings import Selection

Item = tuple[str, str]  # a name and its level, or a question and its answer
UNSAID = Selection()  # of a list that its user has said nothing about
NOUNS = {"roster": "pupil", "pairs": "pair", "words": "word"}
_SHOWN = 40  # a whole class


@dataclass(frozen=True)
class Line:
    """One row of a list, and what was made of it."""

    row: Row
    items: tuple[Item, ...] = ()
    why: str = ""  # it, or a part of it, is left out
    loss: bool = False  # what is left out may have been meant as an entry
    aside: bool = False  # a range of rows passes over it

    def __str__(self) -> str:
        return f"{self.row} ({self.why})"


@dataclass(frozen=True)
class Choice:
    """One answer to a doubt: what to say of the list, and the reading that this gives."""

    selection: Selection
    reading: "Reading"


@dataclass(frozen=True)
class Doubt:
    """Why a list cannot be read without asking, and the likeliest answer first."""

    cause: str
    choices: tuple[Choice, ...]


@dataclass(frozen=True, eq=False)
class Reading:
    """The pupils or pairs that one selection takes from a list."""

    kind: Kind
    grid: Grid
    selection: Selection  # with its separator and columns filled in
    columns: Columns
    headings: Row | None
    lines: tuple[Line, ...]  # every row that holds anything
    items: tuple[Item, ...]
    doubts: tuple[Doubt, ...] = ()
    accepted: tuple[str, ...] = ()  # the causes of doubts whose first choice was taken unasked
    file: str = ""
    given: Selection = UNSAID  # what the user said
    sheets: tuple[str, ...] = ()
    assumed_encoding: str = ""  # a legacy code page, if it gave letters beyond ASCII
    prefix: str = ""  # that an option's value needs, when there are two lists

    @property
    def entries(self) -> list[str]:
        """Each name, or each pair with an arrow in it."""
        return [" → ".join(item) if self.kind == "pairs" else item[0] for item in self.items]

    @property
    def topic_column(self) -> int | None:
        """The column of a class list that gives each pupil their own topic, if it has one."""
        headed = self.headings.filled if self.headings and self.kind == "roster" else ()
        found = (n for n in headed if only(self.heading(n), "heading.topic"))
        return next(found, None) if len(self.columns.lists) == 1 else None

    def topic_of(self, row: Row) -> str:
        return "" if self.topic_column is None else row.at(self.topic_column)

    @property
    def whole_items(self) -> tuple[tuple[str, ...], ...]:
        """The entries, each followed by its topic if the list has any."""
        if self.topic_column is None:
            return self.items
        return tuple((*item, self.topic_of(line.row)) for line in self.lines for item in line.items)

    @property
    def left_out(self) -> list[Line]:
        return [line for line in self.lines if line.why]

    @property
    def roles(self) -> dict[int, str]:
        """What each column that is used gives."""
        roles = ("question", "answer") if self.kind == "pairs" else ("name",) * 99
        parts = (pair for own in self.columns.lists for pair in zip(own, roles, strict=False))
        found = {column: role for part, role in parts for column in part}
        return found if self.columns.level is None else found | {self.columns.level: "level"}

    def with_each(self, change: Callable[[Item], Item]) -> "Reading":
        """Return the reading with every entry changed, in its rows as well as in its list."""
        lines = (replace(line, items=tuple(map(change, line.items))) for line in self.lines)
        return replace(self, lines=tuple(lines), items=tuple(map(change, self.items)))

    def heading(self, column: int) -> str:
        return self.headings.at(column) if self.headings else ""

    def called(self, columns: Sequence[int]) -> str:
        """Return "column 'Name'", or "columns A and B"."""
        names = (f"'{self.heading(n)}'" if self.heading(n) else letter(n) for n in columns)
        return f"column{'s' * (len(columns) > 1)} {' and '.join(names)}"

    @property
    def summary(self) -> str:
        used = [column for column, role in self.roles.items() if role != "level"]
        is_table = used and (self.headings or not self.grid.typed)
        sheet = f" of sheet '{self.grid.name}'" if len(self.sheets) > 1 else ""
        return f"Read {self.count} from {self.called(used) if is_table else 'the lines'}{sheet}."

    @property
    def count(self) -> str:
        return counted(len(self.items), NOUNS[self.kind])

    @property
    def notes(self) -> list[Note]:
        """All that a summary says of the list."""
        notes = [Note(f"{self.summary[:-1]}: {listed(self.entries, _SHOWN)}.", self.kind)]
        if usual := [str(line) for line in self.left_out if not line.loss]:
            notes.append(Note(f"Left out {listed(usual, 12)}.", self.kind))
        return notes + self.cautions

    @property
    def cautions(self) -> list[Note]:
        """The notes that a table of the entries and the rows left out does not replace."""
        notes = [Note(remark, self.kind) for remark in self.remarks]
        times = Counter(name for name, _ in self.items if self.kind == "roster")
        if twice := [name for name, count in times.items() if count > 1]:
            notes.append(
                Note(f"Taken as different pupils with one name: {listed(twice, 8)}.", "roster")
            )
        notes += (
            warning(f"{self.file}: {cause} The first choice was taken.", self.kind)
            for cause in self.accepted
        )
        if lost := [str(line) for line in self.left_out if line.loss]:
            notes.append(warning(f"{self.file}: left out {listed(lost, 12)}.", self.kind))
        if others := [name for name in self.sheets if name != self.grid.name]:
            cause = (
                f"Read sheet '{self.grid.name}' and passed over {listed([*map(repr, others)], 12)}."
            )
            fix = Fix("Give {sheet} to read another.", sheet=self.prefix + others[0])
            notes.append(Note(cause, self.kind, fix))
        if page := self.assumed_encoding:
            odd = listed([each for each in self.entries if not each.replace("→", "").isascii()], 8)
            cause = f"{self.file} is not Unicode, and was read as {page}: {odd}."
            advice = "If that is wrong, save it as UTF-8 or name its code page, as in {encoding}."
            notes.append(warning(cause, self.kind, Fix(advice, encoding=self.prefix + "cp1250")))
        return notes

    @property
    def remarks(self) -> list[str]:
        """A sentence on each column that is not used, and may have been meant to be."""
        rows, roles = [line.row for line in self.lines if line.items], self.roles
        unused = sorted({n for row in rows for n in row.filled} - {*roles, *self.columns.options})
        return [
            f"Did not use {self.called([n])} ({listed(values(rows, n), 3)})."
            for n in (unused[:6] if roles else ())
            if self.kind == "pairs" or not self.heading(n) or class_role(self.heading(n)) in LEVELS
        ]

    def options(self, choice: Choice) -> list[str]:
        """Return the words to add to a command, in place of any like them, to make a choice."""
        before, words = asdict(self.given), []
        for name, value in asdict(choice.selection).items():
            if value != before[name]:
                words += ["--" + name.replace("_", "-"), self.prefix + value]
        return words

    def toggled(self, number: int) -> str:
        """Return the choice of rows that uses this one if it is left out, or else drops it."""
        used = {line.row.number for line in self.lines if line.items} ^ {number}
        alone = sorted(used & {line.row.number for line in self.lines if line.aside})
        ranges = write_rows(used.difference(alone), (line.row.number for line in self.lines))
        return ",".join(filter(None, [ranges, *map(str, alone)])) or "0"


class DoubtError(InputError):
    """A list cannot be read without asking. Its text gives each choice, and the way out."""

    def __init__(self, reading: Reading) -> None:
        super().__init__(f"{reading.file}: {reading.doubts[0].cause}", reading.kind)
        self.reading = reading
        command = f"cardgen read {reading.kind} {quoted(reading.file)} -o copy.csv"
        self.way_out = f"To correct a copy by hand, write one with: {command}"

    def __str__(self) -> str:
        reading, lines = self.reading, []
        for doubt in reading.doubts:
            lines.append(f"{reading.file}: {doubt.cause}")
            for choice in doubt.choices:
                options = " ".join(map(quoted, reading.options(choice)))
                lines.append(f"  Give {options} for {described(choice.reading)}")
        if reading.doubts[0].choices:
            lines.append(f"--as-read takes the first choice. {self.way_out}")
        return "\n".join(map(one_line, lines))


def described(reading: Reading, most: int = 6) -> str:
    """Return how many entries a reading has, with the first and last of them."""
    entries = reading.entries
    if reading.kind == "roster":
        entries = [f"{name} ({level})" if level else name for name, level in reading.items]
    shown = entries if len(entries) <= most else [*entries[: most - 2], "...", entries[-1]]
    return f"{reading.count}: {' | '.join(shown)}"
