"""Find the columns that hold a class's names: by their headings, or else by their content."""

import re
from collections.abc import Sequence

from cardgen.errors import Fix, InputError
from cardgen.inputs.lists.choices import Blocks, write_columns
from cardgen.inputs.lists.draft import HEADING, Draft
from cardgen.inputs.lists.grid import SAMPLE, Row, letter, share, used_columns, values
from cardgen.inputs.lists.headings import Header, is_name, role
from cardgen.inputs.lists.levels import level_meant
from cardgen.inputs.lists.names import is_adult, is_namelike, is_wordy, unnumbered, why_not_a_pupil
from cardgen.inputs.lists.reading import Answer
from cardgen.inputs.lists.words import has, has_digit, is_given, only, words


def by_heading(draft: Draft, header: Header) -> Blocks:
    def find(*roles: str) -> list[int]:
        return [column for column in header.find(*roles) if column not in draft.grid.hidden]

    def holds(whole: list[int], part: list[int]) -> bool:
        """Whether one column has the other in it, with more beside it."""
        cells = (
            [(row.at(whole[0]), row.at(part[0])) for row in draft.rows] if whole and part else []
        )
        return share(b and set(words(b)) < set(words(a)) for a, b in cells) > 0.5

    calling = [
        column for column in find("first") if has(header.texts[column], "heading", "calling")
    ]
    first = (calling or find("first", "called"))[:1]
    last, plain = _surnames(header, find("last")), find("name")
    if not find("first") and plain and not holds(plain, last) and (last or not first):
        first = plain[:1] if last else []  # beside a surname, "Name" is the first name
    last = last or ([] if plain else find("second")[:1] if first else [])
    if first and last:
        names = [*first, *find("infix")[:1], *last]
    elif find("full"):
        names = find("full")[:1]
    elif find("first") and plain and not holds(plain, first):
        names = [*first, *find("infix")[:1], plain[0]]  # beside a first name, it is the surname
    elif whole := plain or find("pupil", "perhaps"):
        names = whole[:1] if plain or not first or holds(whole, first) else first
        names += [] if not last or holds(names, last) else last
    else:
        names = first + last
    if not names:
        return by_content(draft)
    for column in find("called", "pupil", "perhaps")[:2]:
        if column not in names:
            other = write_columns([[column, *(names[1:] if column in find("called") else ())]])
            cause = f"Did not use {draft.phrase([column])}."
            draft.remarks.append((cause, Answer("to use it", "columns", other)))
    return _side_by_side(draft, header, names)


def _surnames(header: Header, columns: list[int]) -> list[int]:
    """Spanish has two. Elsewhere a second is another form of the first, such as a legal one."""
    two = [c for c in columns if {"apellido", "apelido"} & set(words(header.texts[c]))]
    is_repeat = len({header.texts[column] for column in two}) < len(two[:2])
    return two[:2] if two and not is_repeat else columns[:1]


def _side_by_side(draft: Draft, header: Header, names: list[int]) -> Blocks:
    """The same headings again, further right, head more pupils or else their parents."""
    texts, blocks = header.texts, [names]
    for start in (c for c in texts if c > names[0] and texts[c] == texts[names[0]]):
        block = [column + start - names[0] for column in names]
        same = [texts.get(column) for column in block] == [texts[column] for column in names]
        if same and header.roles[start] != "other":
            blocks.append(block)
    if len(blocks) > 1:
        ways = [("for all of them", blocks), ("for the first only", blocks[:1])]
        draft.doubt_columns(f"more than one column is headed '{texts[names[0]]}'.", ways)
    return blocks


def by_groups(draft: Draft) -> Blocks:
    """Classes or tables side by side, each under its own heading: "Class 3A, Class 3B"."""
    rows = draft.rows[:SAMPLE]
    top = next((index for index, row in enumerate(rows[:5]) if len(row.filled) > 1), 0)
    if not rows[top + 1 :] or len(rows[top].filled) < 2:
        return []
    for column in rows[top].filled:
        cells = values(rows[top + 1 :], column)
        are_names = share(map(is_namelike, cells)) > 0.7 and _is_varied(cells)
        if not are_names or not _is_group(rows[top].at(column)):
            return []
    draft.headings = dict(enumerate(rows[top].cells))
    for row in rows[: top + 1]:
        draft.leave(row, HEADING)
    return [[column] for column in rows[top].filled]


def _is_group(cell: str) -> bool:
    if re.fullmatch(r"\d{1,2}\W{0,2}[A-Za-zº]{1,2}|[A-Z]{1,2}\d[A-Za-z]?", cell):
        return True
    is_plural = cell.lower().endswith("s") or only(cell, "row", "counted")
    is_one = has_digit(cell) or " " in cell or is_plural
    return (
        is_one
        and has(cell, "heading", "group")
        and not is_name(cell)
        and not has(cell, "heading", "name")
    )


def _is_varied(cells: Sequence[str]) -> bool:
    """Names mostly differ, unlike a class or a gender."""
    return 2 * len(set(cells)) > len(cells)


def by_content(draft: Draft) -> Blocks:
    leave_unknown_header(draft)
    rows = _body(draft)
    if share(len(row.filled) > 1 and not row.mark for row in rows) > 0.5:
        rows = [row for row in rows if len(row.filled) > 1]
    used = [column for column in used_columns(rows) if column not in draft.grid.hidden]
    marked = share(row.mark for row in rows)
    if marked and (marked < 1 or share(is_given(row.text) for row in rows) > 0.5):
        used = used[:1]  # the rest are remarks that were typed after the names
    cells = {column: [unnumbered(cell) for cell in values(rows, column)] for column in used}
    wordy = [column for column in used if _may_be_names(cells[column], alone=len(used) < 2)]
    wordy = [column for column in wordy if role(draft.headings.get(column, "")) != "other"]
    if not wordy:
        fix = Fix("Head one 'Name', or name it, as in {columns}.", columns="A")
        raise InputError("no column seems to hold names.", fix=fix)
    varied = [c for c in wordy if _is_varied(cells[c]) and not _is_infix(rows, c)] or wordy
    people = [c for c in varied if share(map(is_namelike, cells[c])) > 0.6] or varied
    people = [c for c in people if not _is_logins(cells[c], people, cells)]
    given = {column: share(map(is_given, cells[column])) for column in used}
    full = [c for c in people if 2 * len(cells[c]) >= len(rows) or given[c] >= 0.5] or people
    names = _one_name(rows, full, cells, given)
    rivals = [c for c in full if c not in names and _is_rival(cells[full[0]], cells[c])]
    if rivals:
        return _doubt_rivals(draft, rows, sorted({*names, *rivals, *full}))
    return [names]


def _one_name(
    rows: Sequence[Row], people: list[int], cells: dict[int, list[str]], given: dict[int, float]
) -> list[int]:
    """The first column of names, with its neighbours if they hold other parts of the same name."""
    first, *others = people
    initials = cells.get(first + 1, [])
    are_initials = all(re.fullmatch(r"[A-Z]\.?", cell) for cell in initials)
    if are_initials and len(set(initials)) > 2 and len(set(cells[first])) < len(cells[first]):
        return [first, first + 1]  # as namesakes need: "Amy, L" and "Amy, T"
    if not others or others[0] > first + 1 + _is_infix(rows, first + 1):
        return [first]
    second, third = others[0], others[0] + 1
    names = list(range(first, second + 1))
    if given[second] > given[first] + 0.3 and share(" " in cell for cell in cells[second]) < 0.6:
        return names[::-1]
    is_lower = [all(map(str.islower, cells[column])) for column in (first, second)]
    if share(" " in cell for cell in cells[first]) >= 0.5 or is_lower == [False, True]:
        return [first]
    if given[first] >= 0.5 and given[second] >= 0.7 and len(rows) > 1:
        return [first]
    if all(map(str.isupper, cells[first])) and not any(map(str.isupper, cells[second])):
        return names[::-1]  # "DUPONT, Léa"
    if third in others and given[third] > max(given[first], given[second]) + 0.3:
        return [third, *names]  # two surnames, then the first name
    return names


def _is_rival(names: Sequence[str], cells: Sequence[str]) -> bool:
    """Whether another column holds people's names just as well."""
    if any(map(is_adult, cells)):
        return False
    both_whole = all(share(" " in cell for cell in each) > 0.5 for each in (names, cells))
    return share(map(is_given, cells)) >= 0.5 or (both_whole and not any(map(str.islower, cells)))


def _may_be_names(cells: Sequence[str], alone: bool) -> bool:
    def is_label(cell: str) -> bool:
        kinds = only(cell, "heading", "pupil", "group") or only(cell, "row", "staff")
        return bool(level_meant(cell)) or is_adult(cell) or (kinds and not is_given(cell))

    if alone:
        return share("@" in cell for cell in cells) <= 0.5
    return share(map(is_wordy, cells)) > 0.5 and share(map(is_label, cells)) <= 0.5


def _is_logins(own: Sequence[str], columns: Sequence[int], cells: dict[int, list[str]]) -> bool:
    """Such as "alee" or "LeeAnn", beside names that are written as names."""

    def are_plain(texts: Sequence[str]) -> bool:
        return share(re.match(r"[a-z._]+$|[A-Z][a-z]+[A-Z][a-z]+$", text) for text in texts) > 0.8

    return are_plain(own) and not all(are_plain(cells[column]) for column in columns)


def _is_infix(rows: Sequence[Row], column: int) -> bool:
    cells = values(rows, column)
    return bool(cells) and all(only(cell, "row", "particle") for cell in cells)


def _doubt_rivals(draft: Draft, rows: Sequence[Row], columns: list[int]) -> Blocks:
    blocks = [[column] for column in columns]
    example = ", ".join(f"'{cell}'" for column in columns[:4] if (cell := rows[0].at(column)))
    ways = [
        ("if all are pupils", blocks),
        (f"for column {letter(columns[0])} only", blocks[:1]),
        ("if each row is one name", [columns]),
    ]
    draft.doubt_columns(f"{draft.phrase(columns)} each hold names ({example}).", ways)
    return blocks


def _body(draft: Draft) -> list[Row]:
    """The rows that are not plainly titles or totals."""
    rows = draft.rows[:SAMPLE]
    return [row for row in rows if not why_not_a_pupil(unnumbered(row.at(row.filled[0])))] or rows


def leave_unknown_header(draft: Draft) -> None:
    if not draft.headings and _is_unknown_header(rows := _body(draft)):
        draft.headings = dict(enumerate(rows[0].cells))
        draft.leave(rows[0], HEADING)


def _is_unknown_header(rows: Sequence[Row]) -> bool:
    """Headings in words that we lack still stand over numbers, dates or addresses, or are bold."""
    if len(rows) < 2 or any(is_given(cell) for cell in rows[0].cells):
        return False
    first, *rest = rows

    def heads(column: int) -> bool:
        below = values(rest, column)
        coded = bool(below) and all(has_digit(cell) or "@" in cell for cell in below)
        return coded and not re.search(r"[\d@]", first.at(column)) and len(first.at(column)) > 1

    later = (first.at(column) for column in first.filled[1:])
    known = any(role(cell) and not only(cell, "heading", "also_surname") for cell in later)
    bold = first.bold and not any(row.bold for row in rest)
    return (
        bold or known or (len(rest) > 1 and len(first.filled) > 1 and any(map(heads, first.filled)))
    )
