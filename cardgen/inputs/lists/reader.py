"""Read a list: propose readings, have them checked, and accept one or raise a doubt."""

import re
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from cardgen.errors import Fix, InputError, Note, suggest
from cardgen.inputs.lists.columns import Columns, parse_columns, parse_rows
from cardgen.inputs.lists.doubts import choices, open_faults
from cardgen.inputs.lists.files import ENCODINGS, open_list
from cardgen.inputs.lists.grid import MAX_ENTRIES, SAMPLE, Grid, Kind, check_count, used_columns
from cardgen.inputs.lists.headings import class_role, heading_row, pair_role
from cardgen.inputs.lists.level_words import with_levels
from cardgen.inputs.lists.proposals import Table, likely_separators, other_separators
from cardgen.inputs.lists.reading import UNSAID, Choice, Doubt, DoubtError, Reading, described
from cardgen.inputs.lists.spellings import read_spellings
from cardgen.inputs.lists.sums import with_answers
from cardgen.inputs.lists.take import take
from cardgen.inputs.lists.text import Text
from cardgen.settings import ListFile, Selection, TeachersList

_SPARE_ROWS = 500  # room for titles, headings and totals
_LONG = 200  # rows
_NONE = {
    "roster": "there are no names. Put one on each line.",
    "pairs": "no pairs stand out. Use two columns, or lines such as 'cat - gato'.",
}
# What another code page's letters look like as Western ones.
_GARBLED = re.compile(
    r"[^\W\d][¡-©«-´¶-¹¼-¿\ufffd]\w|\w[³¹¿]\b|\b[£¯][a-z]|[À-ÿ]{3}|[ðþý\ufffd]"
    r"|[a-z][À-ÞŠŽŒ–—†‡ˆ‰‹]\w?|[a-z][\u0370-\u06ff]"
)


@dataclass(frozen=True)
class ListedPupil:
    name: str
    level: str | None = None  # as typed, unless the user has said what it means
    topic: str = ""  # as typed


def pupils_in(
    roster: TeachersList, notes: list[Note], own_levels: Collection[str] = ()
) -> list[ListedPupil]:
    """Return the pupils of a class list. What there is to say of its file is added to `notes`."""
    if isinstance(roster, ListFile):
        notes += (reading := reading_of("roster", roster, own_levels)).notes
        roster = reading.whole_items
    return [ListedPupil(name, level or None, *topic) for name, level, *topic in roster]


def pairs_in(pairs: TeachersList, notes: list[Note]) -> tuple[tuple[str, str], ...]:
    """Return the questions and answers of a list. Notes on its file are added to `notes`."""
    if not isinstance(pairs, ListFile):
        return tuple((question, answer) for question, answer in pairs)
    notes += (reading := reading_of("pairs", pairs)).notes
    return reading.items


def words_in(words: TeachersList, notes: list[Note]) -> list[str]:
    """Return the words of a spelling list. Notes on its file are added to `notes`."""
    if isinstance(words, ListFile):
        notes += (reading := reading_of("words", words)).notes
        words = reading.items
    return [word for word, _ in words]


def reading_of(kind: Kind, file: ListFile, own_levels: Collection[str] = ()) -> Reading:
    """Read a list's file as its user says, and raise `DoubtError` if that leaves a doubt."""
    reading = read(kind, file.path, file.selection, own_levels)
    accepted = []
    while file.as_read and reading.doubts and reading.doubts[0].choices:
        accepted.append(reading.doubts[0].cause)
        reading = read(kind, file.path, reading.doubts[0].choices[0].selection, own_levels)
    if (reading := replace(reading, prefix=file.prefix, accepted=(*accepted,))).doubts:
        raise DoubtError(reading)
    return reading


def read(
    kind: Kind, path: Path, given: Selection = UNSAID, own_levels: Collection[str] = ()
) -> Reading:
    """Return the best reading of a list, with its doubts. `own_levels` are the user's, by name."""
    name = path.name or str(path)
    try:
        source, page = open_list(path, given.encoding)
        if isinstance(source, Text):
            reading, sheets = _of_text(kind, source, given), []
        else:
            sheets = [grid for grid in source if grid.rows]
            reading = _of_workbook(kind, sheets, given)
        check_count(len(reading.items))
    except InputError as error:
        raise error.within(name, error.option or kind) from None
    if page and (garbled := _garbled(reading)):
        reading = _asking_for_code_page(reading, path, given, garbled[0])
    elif kind == "roster":
        reading = with_levels(reading, own_levels)
    page = "" if "".join(map("".join, reading.items)).isascii() else page
    names = tuple(grid.name for grid in sheets if grid.name)
    return replace(reading, file=name, given=given, sheets=names, assumed_encoding=page)


def _of_text(kind: Kind, text: Text, given: Selection) -> Reading:
    """Read a text, at the user's separator or else at each likely one."""
    if given.sheet:
        raise InputError(
            "this is no workbook, so it has no sheets.", "sheet", Fix("Leave out {sheet}.")
        )

    def split(separator: str, keep_marks: bool = given.trim == "nothing") -> Grid:
        return _within_limit(text.grid(separator, kind == "roster", keep_marks), given)

    if kind == "words":
        return read_spellings(_within_limit(text.grid("tab", True), given), given)
    if kind == "pairs" and given.separator in ("", "none") and with_answers(lines := _lines(text)):
        return _judged(kind, [_within_limit(lines, given)], iter(()), given)

    def others() -> Iterator[Grid]:
        if kind == "pairs" and not given.trim:  # a dash may be a minus, and "1." a word
            yield from (split(each, True) for each in (separators[0], given.separator or "dash"))
        top, offered = heading_row(kind, likely[0].rows), other_separators(kind, text)
        if top and len(top.filled) > 1:  # the headings show which sign it is
            offered = [each for each in offered if each.endswith(f"-{separators[0]}")]
        for separator in () if given.separator else dict.fromkeys(offered):
            with suppress(InputError):
                yield split(separator)

    separators = [given.separator] if given.separator else likely_separators(kind, text)
    likely = [*map(split, separators)]
    if given.columns and not given.columns.lower().startswith("level="):
        # Only some of the grids may have those columns.
        likely = [max(likely, key=lambda grid: len(used_columns(grid.rows)))]
    return _judged(kind, likely, others(), given)


def _lines(text: Text) -> Grid:
    """Return a text's lines unsplit. If it has sums with no answers, no sign parts those."""
    with suppress(InputError):  # its quotes may only make sense in a table
        grid = text.grid("none", False)
        if not any(re.search(r"[,;\t|] ?\d+ *([,;\t|]|$)", row.line) for row in grid.rows[:SAMPLE]):
            return grid
    return Grid(())


def _of_workbook(kind: Kind, sheets: Sequence[Grid], given: Selection) -> Reading:
    """Read the sheet that the user names, or else the open one, unless another is a better list."""
    if given.separator:
        raise InputError("a workbook has no separator.", "separator", Fix("Leave out {separator}."))
    named = [grid for grid in sheets if grid.name.casefold() == given.sheet.casefold()]
    if given.sheet and not named:
        fix = suggest(given.sheet, (grid.name for grid in sheets))
        raise InputError(f"no sheet called '{given.sheet}' holds a list.", "sheet", fix)
    readings, errors = [], []
    for grid in named or sheets or [Grid(())]:
        try:
            own = replace(given, sheet=grid.name) if len(sheets) > 1 else given
            readings.append(_judged(kind, [_within_limit(grid, given)], iter(()), own))
        except InputError as error:
            errors.append(error)
        if readings and (readings[-1].headings or len(readings[-1].items) > 2):
            return readings[-1]
    if not readings:
        raise errors[0]
    return readings[0]


def _within_limit(grid: Grid, given: Selection) -> Grid:
    """Return the grid, without distant rows that are not chosen. Refuse one that is too long."""
    spans, most = parse_rows(given.rows), MAX_ENTRIES + _SPARE_ROWS
    if not grid.rows:
        raise InputError("the file is empty.", fix="Put one entry in each row.")
    if spans and not any(row.number in span for span in spans for row in grid.rows):
        raise InputError(f"there is nothing in rows {given.rows}.", "rows", "Choose others.")
    if spans and len(grid.rows) > most:
        chosen = (row for row in grid.rows[20:] if any(row.number in span for span in spans))
        grid = replace(grid, rows=(*grid.rows[:20], *chosen))
    check_count(len(grid.rows), most)
    return grid


def _readings(kind: Kind, grid: Grid, given: Selection, likely: bool) -> Iterator[Reading]:
    """Yield the grid as read with the user's columns, or else with each proposal."""
    table = Table(kind, grid)
    own = given.columns if not given.columns.lower().startswith("level=") else ""
    proposed = table.likely_columns() + ([] if likely else table.other_columns())
    for columns in dict.fromkeys([own] if own else proposed):
        levels = [f",{given.columns}" if given.columns and not own else ""]
        if kind == "roster" and "level=" not in given.columns.lower() and columns != "all":
            levels = table.level_columns(parse_columns(columns, grid.rows).used)
        for level in levels[:1] if own else levels:
            trim = "nothing" if grid.marks_kept else given.trim
            own_columns = replace(given, columns=columns + level, trim=trim)
            yield take(kind, grid, replace(own_columns, separator=grid.separator))


def _judged(kind: Kind, grids: Sequence[Grid], others: Iterator[Grid], given: Selection) -> Reading:
    """Accept the one likely reading that has no fault and no rival, or else raise a doubt."""
    if kind == "words":
        return read_spellings(grids[0], given)
    if kind == "pairs" and given.columns in ("", "all") and (worked := with_answers(grids[0])):
        grids, given = [worked], replace(given, columns="all")
    likely = [reading for grid in grids for reading in _readings(kind, grid, given, likely=True)]
    found = {each: open_faults(each, given) for each in likely}
    if sound := [each for each in likely if each.items and not found[each]]:
        best = sound[0]
        rivals = (e for e in likely if e.items and (e in sound or e.grid is best.grid))
        rival = next((e for e in rivals if e.items != best.items and not _splits_numbers(e)), None)
        if not rival:
            return best
        ways = f"as {described(best, 3)}, or as {described(rival, 3)}"
        cause = f"it can be read in more than one way: {ways}."
    else:
        fewest = min(filter(None, found.values()), key=len, default=None)
        cause = _empty_column(kind, grids[0]) or (fewest[0].cause if fewest else _NONE[kind])
    if len(grids[0].rows) > _LONG:  # each further proposal takes time
        is_nearly_right = any(0 < len(each) < _LONG / 10 for each in found.values())
        others = islice(others, 0 if is_nearly_right else 4)
    rest: list[Reading] = []
    for grid in (*grids, *others):
        with suppress(InputError):  # the user's columns may not be in this grid
            rest += _readings(kind, grid, given, likely=False)
    offered = choices(likely, rest, given)
    nothing = Reading(kind, grids[0], given, Columns(()), None, (), ())
    best = offered[0].reading if offered else next(iter(likely), nothing)
    return replace(best, doubts=(Doubt(cause, tuple(offered)),))


def _empty_column(kind: Kind, grid: Grid) -> str:
    """Return a sentence on a column that its heading promises and no row fills, or ""."""
    table, role = Table(kind, grid), class_role if kind == "roster" else pair_role
    headings = (table.heading(n) for n in used_columns(grid.rows) if n not in table.used)
    wanted = [each for each in headings if role(each) in ("name", "pupil", "question", "answer")]
    return f"column '{wanted[0]}' is empty. Fill it in." if wanted else ""


def _splits_numbers(reading: Reading) -> bool:
    """Whether each comma that it splits at lies between digits, as in 1,000 or 0,5."""
    ends = (a[-1].isdigit() and b[:1].isdigit() for a, b in reading.items)
    return reading.grid.separator == "comma" and all(ends)


def _garbled(reading: Reading) -> list[str]:
    """Return the cells whose letters look as if they were read in the wrong code page."""
    return [cell for row in reading.grid.rows for cell in row.cells if _GARBLED.search(cell)]


def _asking_for_code_page(reading: Reading, path: Path, given: Selection, example: str) -> Reading:
    """Return the reading with a doubt, whose choices are the code pages that can read the file."""
    offered = []
    for page in ENCODINGS:
        with suppress(InputError):
            selection = replace(given, encoding=page)
            offered.append(Choice(selection, read(reading.kind, path, selection)))
    offered.sort(key=lambda each: (len(_garbled(each.reading)), len(each.reading.doubts)))
    cause = f"it is not Unicode, and '{example}' looks as if it were in another code page."
    return replace(offered[0].reading if offered else reading, doubts=(Doubt(cause, (*offered,)),))
