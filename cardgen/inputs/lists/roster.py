"""Read a grid as a class: which rows are pupils, and their names and levels."""

import re
from collections.abc import Callable, Sequence
from itertools import takewhile

from cardgen.errors import Fix, InputError
from cardgen.inputs.lists import columns, strangers
from cardgen.inputs.lists.choices import Blocks, Choices, parse_columns
from cardgen.inputs.lists.draft import HEADING, TITLE, Draft
from cardgen.inputs.lists.grid import (
    MAX_ROWS,
    SAMPLE,
    Grid,
    Row,
    check_count,
    share,
    used_columns,
    values,
)
from cardgen.inputs.lists.headings import Header, find_header, role
from cardgen.inputs.lists.levels import level_column, level_meant
from cardgen.inputs.lists.name_lines import arranged
from cardgen.inputs.lists.names import (
    ADDRESS,
    DATE,
    NOTE,
    STAFF,
    TOTAL,
    is_adult,
    is_namelike,
    is_wordy,
    unnumbered,
    whole_name,
    why_not_a_pupil,
)
from cardgen.inputs.lists.reading import Reading, Role
from cardgen.inputs.lists.strangers import ask, is_numbered
from cardgen.inputs.lists.words import given_names, has, has_digit, is_given, only, starts, words

MAX_NAME = 120


def read_roster(grid: Grid, choices: Choices) -> Reading:
    draft = Draft(grid := arranged(grid), choices)
    groups = columns.by_groups(draft)
    header = None if groups else find_header([row for row in grid.rows if not row.aside])
    if header:
        _leave_header(draft, header)
    level = None
    if choices.columns:
        blocks, level = _chosen(draft, header)
    else:
        blocks = groups or (
            columns.by_heading(draft, header) if header else columns.by_content(draft)
        )
    names = [column for block in blocks for column in block]
    check_count(sum(len(values(draft.rows, block[0])) for block in blocks), MAX_ROWS)
    _leave_by_role(draft, header, names)
    _leave_staff_sections(draft)
    if len(blocks) > 1:
        _leave_lone_titles(draft)
    else:
        strangers.leave_sign_off(draft)
        _leave_by_words(draft, names)
        _judge_ends(draft, names)
        if texts := {row: text for row in draft.rows if (text := _text(row, names))}:
            strangers.judge(draft, texts)
    if header and grid.separator.startswith(",") and not choices.columns:
        _doubt_commas(draft, header)
    if level is None and len(blocks) < 2:
        level = level_column(draft, header.roles if header else {}, blocks)
    _take_pupils(draft, blocks, level, header)
    roles: dict[int, Role] = dict.fromkeys(names, "name")
    if level is not None:
        roles[level] = "level"
        draft.remarks.append((f"Took each pupil's level from {draft.phrase([level])}.", None))
    return draft.reading("roster", roles)


def _leave_header(draft: Draft, header: Header) -> None:
    draft.headings = header.texts
    own = {row.cells for row in header.rows}
    for row in draft.rows:
        if row.cells in own:
            draft.leave(row, HEADING)
        elif row.number < header.rows[-1].number:
            if len(header.texts) == 1 and is_given(row.text) and not why_not_a_pupil(row.text):
                ask(draft, row, row.text, TITLE)
            draft.leave(row, "above the headings")


def _chosen(draft: Draft, header: Header | None) -> tuple[Blocks, int | None]:
    blocks, level = parse_columns(draft.choices.columns, draft.grid.rows)
    if not blocks:
        raise InputError("no column of names is given.", "columns", "Name it too, as in A,level=C.")
    last = blocks[0][-1]
    headed = header and last in header.find("difficulty", "level", "level_or_year", "ability")
    if len(blocks[0]) > 1 and (headed or share(map(level_meant, values(draft.rows, last))) > 0.5):
        level = blocks[0].pop()
    if not header:
        columns.leave_unknown_header(draft)
    return blocks, level


def _leave_by_role(draft: Draft, header: Header | None, names: Sequence[int]) -> None:
    """A column may say who is staff or family, or who has left."""
    rows = draft.rows
    for column in used_columns(rows):
        if column in names or (header and header.roles.get(column, "") not in ("role", "")):
            continue
        cells = {row: cell for row in rows if (cell := row.at(column))}
        headed = bool(header and header.roles.get(column))
        remarks = not draft.headings.get(column) and 2 * len(cells) <= len(rows) + 1
        of_roles = any(only(cell, "heading", "pupil") for cell in values(rows[:SAMPLE], column))
        for row, cell in cells.items() if headed or remarks or of_roles else ():
            is_staff = (has if of_roles else only)(cell, "row", "staff")
            if (is_staff and not has(cell, "heading", "pupil")) or only(cell, "row", "gone"):
                draft.set_aside(row, f"marked '{cell}'")


def _leave_staff_sections(draft: Draft) -> None:
    """A short run of rows under "Staff" or "Teachers", as far as the next empty row."""
    rows = draft.grid.rows
    for index, label in enumerate(rows):
        is_plural = label.text.lower().rstrip(":").endswith(("s", "staff"))
        if is_plural and len(label.filled) < 2 and only(label.text, "row", "staff"):
            after = enumerate(rows[index + 1 : index + 30], label.number + 1)
            section = [row for number, row in after if row.number == number]
            for row in section if 2 * len(section) < len(rows) else ():
                draft.leave(row, f"under '{label.text}'")


def _leave_lone_titles(draft: Draft) -> None:
    """A cell alone above lists that stand side by side belongs to none of them."""
    for row in takewhile(lambda row: len(row.filled) < 2, draft.rows[:3]):
        if not is_given(row.text):
            draft.leave(row, TITLE)


def _text(row: Row, names: Sequence[int]) -> str:
    return unnumbered(" ".join(filter(None, map(row.at, names))))


def _leave_by_words(draft: Draft, names: Sequence[int]) -> None:
    rows = draft.rows
    of_adults = share(is_adult(_text(row, names)) for row in rows) >= 0.5
    numbered = share(row.at(names[0])[:1].isdigit() for row in rows) > 0.5
    for row in rows:
        text = _text(row, names)
        why = _why_by_words(row, names, numbered)
        if why == NOTE and is_given(text) and not has(text, "row", "title", "caption"):
            ask(draft, row, text, "a note")
        elif why:
            draft.leave(row, why)
        elif is_adult(text) and not of_adults:
            draft.leave(row, STAFF)
        elif all(role(row.at(column)) in ("name", "full", "first", "last") for column in names):
            draft.leave(row, HEADING)


def _why_by_words(row: Row, names: Sequence[int], numbered: bool) -> str:
    text, start = _text(row, names), row.at(row.filled[0])
    # A surname may be any word, so a name in several cells is judged only as a whole.
    if len([column for column in names if row.at(column)]) > 1 and is_wordy(text):
        if start.endswith(":"):
            return why_not_a_pupil(start)
        return "" if is_given(text) and ":" not in text else why_not_a_pupil(text)
    rest = " ".join(row.at(column) for column in row.filled[1:])
    is_count = re.fullmatch(r"\d+ \w+", start) and why_not_a_pupil(start) == TOTAL  # "24 pupils"
    why = why_not_a_pupil(unnumbered(start) if numbered and not is_count else start, rest)
    if row.filled[0] in names or not text or start.endswith(":"):
        return why
    # What stands before the name is usually the pupil's class or teacher.
    return (
        why
        if why == TOTAL and not is_namelike(text)
        else why_not_a_pupil(text, rest.removeprefix(text))
    )


def _judge_ends(draft: Draft, names: Sequence[int]) -> None:
    """A title or a footnote may be in any words, but it is not shaped like the rows between."""
    for what, end in (("a footnote", -1), (TITLE, 0))[: 1 if draft.headings else 2]:
        while len(rows := [row for row in draft.rows if words(_text(row, names))]) > 2:
            row = rows.pop(end)
            text = _text(row, names)
            if is_namelike(text) and given_names().intersection(words(text)):
                break
            signs = _oddities(draft, row, rows, names, is_top=what == TITLE)
            if len(signs) > 1 or (what == TITLE and signs & {"number", "digits", "title"}):
                draft.leave(row, what)
            elif signs and not is_given(text) and (what == TITLE or "case" in signs):
                ask(draft, row, text, what)
            if row in draft.rows or len(rows) < len(draft.grid.rows) - 20:
                break


def _oddities(
    draft: Draft, row: Row, rows: Sequence[Row], names: Sequence[int], is_top: bool
) -> set[str]:
    """The ways in which a row differs from nearly all of the others."""
    text, texts = _text(row, names), [_text(other, names) for other in rows[:50]]
    numbers = {other.number for other in draft.grid.rows}
    spaced = share(other.number - 1 not in numbers for other in rows[1:]) > 0.4
    narrow = len(row.filled) < 2 and share(other.filled[1:] for other in rows) > 0.7

    def others(test: Callable[[str], object]) -> bool:
        return share(map(test, texts)) > 0.9

    signs = {
        "gap": not spaced and row.number + (1 if is_top else -1) not in numbers,
        "number": not is_numbered(row) and share(map(is_numbered, rows)) > 0.7,
        "width": narrow,
        "digits": has_digit(text) and others(lambda other: not has_digit(other)),
        "case": not has_digit(text) and not is_namelike(text) and others(is_namelike),
        "capitals": text.isupper() and len(text) > 3 and others(lambda other: not other.isupper()),
        "comma": "," not in text and len(texts) > 2 and others(lambda other: "," in other),
        "word": " " not in text
        and not narrow
        and len(texts) > 4
        and others(lambda other: " " in other),
        "title": (starts(text, "row", "article") and " " in text)
        or (row.bold and not rows[0].bold),
    }
    if is_top and not any(signs.values()) and len(texts) > 4 and " " not in text:
        is_sorted = texts == sorted(texts) and text > texts[1]
        signs["order"] = is_sorted or (text.endswith("s") and others(is_given))
    return {sign for sign, shows in signs.items() if shows}


def _doubt_commas(draft: Draft, header: Header) -> None:
    width = max(len(row.cells) for row in header.rows)
    for row in draft.rows:
        if row.filled[-1] >= width > 1:
            question = (
                f"row {row.number} has more columns than the header. Put quotes around any text "
                "that holds a comma, or add a heading."
            )
            draft.doubt_row(row, question)


def _take_pupils(draft: Draft, blocks: Blocks, level: int | None, header: Header | None) -> None:
    # Only some pupils have a preferred name. The others go by their first.
    called, first = (header.find("called"), header.find("first")) if header else ([], [])
    spare = {column: first[0] for column in called if first and first[0] not in blocks[0]}
    for row in draft.rows:
        own = ([c if row.at(c) else spare.get(c, c) for c in block] for block in blocks)
        names = [whole_name(_text(row, block)) for block in own]
        if len(blocks) > 1:
            names = [_unless_other(draft, name) for name in names]
        if not any(names):
            draft.drop(row, "no name", loss=len(row.filled) > 1 and len(blocks) < 2)
        elif re.fullmatch(r"[ -@[-`]+", "".join(names)):  # digits and signs alone
            draft.leave(row, "no name")
        elif any(re.search(f"{ADDRESS}|{DATE}", name) for name in names):
            question = f"row {row.number} has an e-mail address or a date where the name should be."
            draft.doubt_row(row, question)
        if max(map(len, names)) > MAX_NAME and row in draft.rows:
            cause = f"the name in row {row.number} is longer than {MAX_NAME} characters."
            raise InputError(cause, fix=Fix("Shorten it, or leave that row out with {rows}."))
        if draft.is_sound(row, [column for block in blocks for column in block], MAX_NAME):
            draft.items[row] = [(name, "" if level is None else row.at(level)) for name in names]


def _unless_other(draft: Draft, name: str) -> str:
    """Where lists stand side by side, a cell is left out rather than its row."""
    other = STAFF if is_adult(name) else HEADING if role(name) in ("name", "full") else ""
    if name and (why := why_not_a_pupil(name) or other):
        draft.remarks.append((f"Left out '{name}' ({why}).", None))
        return ""
    return name
