"""Find a class list's row of headings, and what each of them means."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from cardgen.inputs.lists.grid import Row, share, values
from cardgen.inputs.lists.names import is_wordy, why_not_a_pupil
from cardgen.inputs.lists.words import (
    given_names,
    has,
    has_digit,
    is_given,
    only,
    vocabulary,
    words,
)

_TITLE_ROWS = 30
_PARTS = ("name", "full", "first", "called", "middle", "second", "infix", "last")
NAMING = (*_PARTS, "pupil", "perhaps")


@dataclass(frozen=True)
class Header:
    rows: tuple[Row, ...]  # one, or two where a heading spans others
    texts: dict[int, str]
    roles: dict[int, str]

    def find(self, *roles: str) -> list[int]:
        """Of two columns in one role, that which says it is the pupil's comes first."""
        order = sorted(self.roles, key=lambda c: not has(self.texts[c], "heading", "pupil"))
        return [column for role in roles for column in order if self.roles[column] == role]


@lru_cache(maxsize=20_000)
def role(heading: str) -> str:
    """A key of [heading] in words.toml, "perhaps" for a name with strange words by it, or ""."""

    def says(*keys: str) -> bool:
        return has(heading, "heading", *keys)

    def says_only(*keys: str) -> bool:
        return only(heading, "heading", *keys, "pupil", "filler")

    if is_name(heading) and not says("name"):
        return ""
    if says("difficulty", "level", "level_or_year", "ability") and len(words(heading)) < 7:
        if not says_only("difficulty", "level", "level_or_year", "of_puzzle"):
            return "ability"
        if says("difficulty", "of_puzzle"):
            return "difficulty"
        return "level" if says("level") else "level_or_year"
    if says(*_PARTS) and says_only(*_PARTS):
        return _part(heading)
    if says("pupil") and says_only():
        return "" if has_digit(heading) else "pupil"
    if says("role") and not says("name") and len(words(heading)) < 4:
        return "other" if has(heading, "row", "staff") or says("family") else "role"
    if (bare := re.sub(r"[(\[].*", "", heading)) != heading and role(bare) in NAMING:
        return "other" if says("not_pupil") else role(bare)
    if says("name", "first", "last") and not says("not_pupil") and not has_digit(heading):
        is_naming = says("name") or has(heading, "heading", "pupil")
        return "perhaps" if is_naming and not is_given(heading) else ""
    plain = len(words(heading)) <= 4 and not re.search(r"[\d@]", heading) and not is_given(heading)
    return "other" if plain and says("other", "not_pupil") else ""


def is_name(text: str) -> bool:
    """Nino is a name, though "Niño" and "Ninos" are headings."""
    return (
        len(words(text)) < 3 and "ñ" not in text.lower() and bool(given_names() & set(words(text)))
    )


def _part(heading: str) -> str:
    said = {key for key in _PARTS if has(heading, "heading", key)}
    generic = vocabulary("heading", "name").intersection(words(heading))
    # "Nom et prénom" and "Nombre y apellidos" name both parts, unlike "first name".
    compound = {"prenom", "prenoms", "apellido", "apellidos", "vorname", "cognome", "voornaam"}
    if "full" in said or {"first", "last"} <= said or (generic and compound & set(words(heading))):
        return "full"
    if "last" in said:
        return "last"
    if "first" in said and re.search("[23]", heading):
        return "middle"
    return next(
        key for key in ("middle", "second", "infix", "called", "first", "name") if key in said
    )


def find_header(rows: Sequence[Row]) -> Header | None:
    """The best row of headings near the top: a title such as "Pupils" yields to real ones."""
    best, best_score = None, 0
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        header = _header(row, rows[index - 1] if index else None, rows[index + 1 : index + 60])
        score = _score(header, rows[:index])
        if score and score >= best_score and not (best and row.cells == best.rows[-1].cells):
            best, best_score = header, score
        elif best and (best_score > 2 or row.number > best.rows[-1].number + 5 or _is_child(row)):
            break
    return best


def _is_child(row: Row) -> bool:
    return any(is_given(row.at(column)) for column in row.filled[:3])


def _score(header: Header, above: Sequence[Row]) -> int:
    """0 for no header; more for each cell that is a known heading."""
    row = header.rows[-1]
    if not any(header.roles[column] in NAMING for column in row.filled):
        return 0
    known = [role(row.at(column)) for column in row.filled if role(row.at(column))]
    if len(known) > 1:
        return 1 + len(known) if sum(map(_is_child, above)) < 4 else 0
    # One word is weak evidence: below a pupil, "Child" or "Last" is someone's name.
    is_plain = known[0] in ("name", "full") or row.text.lower().endswith("s")
    if len(row.filled) < 2:
        unexplained = [other for other in above if not why_not_a_pupil(other.text)]
        if len(unexplained) > (1 if is_plain else 0):
            return 0
        return 1 if known == ["perhaps"] else 2
    if row.at(row.filled[0]).endswith(":") or _is_child(row) or sum(map(_is_child, above)) > 1:
        return 0  # "Name:, Mrs Day" is a label
    start = next(cell for cell in row.cells if words(cell))
    leads = role(start) or not has(row.text, "heading", "also_surname")
    is_widest = all(len(other.filled) < len(row.filled) for other in above)
    return 2 if is_plain or (is_widest and leads) else 0


def _header(row: Row, above: Row | None, below: Sequence[Row]) -> Header:
    texts = {column: row.at(column) for column in row.filled}
    roles = {column: role(text) for column, text in texts.items()}
    rows: tuple[Row, ...] = (row,)
    if above and _spans(above, row):
        rows, over = (above, row), ""
        for column in range(max(len(row.cells), len(above.cells))):
            over = above.at(column) or over
            if column not in texts and above.at(column):
                texts[column], roles[column] = over, role(over)
            elif len(above.filled) > 1 and column in texts and _is_about_others(over):
                roles[column] = "other"
    for column in (c for c, found in roles.items() if found in NAMING and len(roles) > 1):
        cells = values(below, column)
        # "Student" may head numbers. Few Dutch names have a "van", but the column must stay.
        lettered = share(is_wordy(cell) or cell.isalpha() for cell in cells)
        if below and lettered < 0.4 and roles[column] != "infix":
            roles[column] = "other"
    return Header(rows, texts, dict(sorted(roles.items())))


def _spans(above: Row, row: Row) -> bool:
    """Whether it is the upper of two rows of headings, as "Name" is over "First" and "Last"."""
    is_next = above.number == row.number - 1
    return is_next and ":" not in above.text and any(map(role, above.cells))


def _is_about_others(heading: str) -> bool:
    if has(heading, "row", "staff"):
        return True
    return has(heading, "heading", "not_pupil") and not has(
        heading, "heading", "pupil", "other", "group"
    )
