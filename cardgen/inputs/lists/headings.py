"""Find a list's row of headings, and what each heading says of its column."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cardgen.inputs.lists.grid import Kind, Row, counts_up
from cardgen.inputs.lists.words import has, has_digit, only, vocabulary, words

# The first that a heading has a word of is its role.
_NAME_PARTS = ("infix", "calling", "called", "last", "middle", "first", "second", "full", "pupil")
_NAME_WORDS = tuple(f"heading.{part}" for part in (*_NAME_PARTS, "name", "filler"))
NAMING = {"calling", "called", "last", "first", "full", "pupil", "name"}
LEVELS = ("difficulty", "level", "level_or_year", "ability")  # the surest first
AS_PRINTED = {
    "roster": ("Name as printed",),
    "pairs": ("Question as printed", "Answer as printed"),
    "words": ("Words to spell",),
}
_SEARCHED = 20  # rows


def is_copy(kind: Kind, row: Row) -> bool:
    """Whether these are the headings of a copy that is to be taken letter for letter."""
    return all(row.at(n).lower() == each.lower() for n, each in enumerate(AS_PRINTED[kind]))


def heading_row(kind: Kind, rows: Sequence[Row]) -> Row | None:
    """Return the row of headings, if one of the first rows is one."""
    rows = [row for row in rows[:_SEARCHED] if not row.aside]
    are_headings = _heads_a_class if kind == "roster" else _heads_pairs
    for place, row in enumerate(rows):
        below = rows[place + 1 : place + 2]
        if is_copy(kind, row) or _heads_a_count(row, rows[place + 1 : place + 4]):
            return row
        if kind == "pairs" and _heads_numbers(row, rows[place + 1 :]):
            return row
        if not are_headings(row) or (place and (not below or _is_like(row, rows[place - 1]))):
            continue
        if not (below and are_headings(below[0])):
            return row
        if kind == "roster" and known_headings(row) > known_headings(below[0]):
            return row  # the row below only has a role, such as "Student"
        if kind == "pairs" and not has(below[0].text, "pairs.surely"):
            return None  # a list of such words, such as the names of languages
    only_bold = len(rows) > 2 and rows[0].bold and not any(row.bold for row in rows[1:])
    return rows[0] if only_bold and len(rows[0].filled) >= len(rows[1].filled) else None


def _is_like(row: Row, above: Row) -> bool:
    """Whether a row goes on with the entries above it: both have bullets, or only small letters."""
    are_small = row.text.islower() and above.text.islower() and len(row.filled) > 1
    return len(row.filled) == len(above.filled) and (are_small or (row.marked and above.marked))


def _heads_a_count(row: Row, below: Sequence[Row]) -> bool:
    """Whether a full row of words lies above rows 1, 2 and 3, as headings do in any language."""
    is_counted = len(below) == 3 and counts_up([each.at(0) for each in below])
    is_full = is_counted and {*row.filled} >= {*below[0].filled} and len(below[0].filled) > 2
    return is_full and not has_digit(row.text)


def _heads_numbers(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row names the questions, and has a word at the top of a column of numbers."""
    is_named = len(row.filled) == 2 and pair_role(row.at(0)) == "question" and row.at(0).istitle()
    are_numbers = len(below) > 2 and all(each.at(1).isdigit() for each in below)
    return is_named and are_numbers and row.at(1).isalpha() and row.at(1).istitle()


@lru_cache(maxsize=1024)
def class_role(heading: str) -> str:
    """Return what a heading of a class list names: a part of the pupil's name, a level, or ""."""
    if only(heading, *_NAME_WORDS) and not only(heading, "heading.filler"):
        parts = [part for part in _NAME_PARTS if has(heading, f"heading.{part}")]
        joined = has(heading, "heading.name") and has(heading, "heading.joint")
        if ("last" in parts or "first" in parts) and ({"last", "first"} <= {*parts} or joined):
            return "full"  # such as "Apellidos y nombre"
        if words(heading)[:2] in (("nom", "prenom"), ("name", "vorname")):
            return "full"
        return next(iter(parts), "name")
    for role in LEVELS:
        allowed = f"heading.{role}", "heading.of_puzzle", "heading.filler", "heading.level"
        if has(heading, f"heading.{role}"):
            return role if only(heading, *allowed) else "ability"
    return ""


def known_headings(row: Row) -> int:
    """Count the cells that could head a column of a class list."""
    known = [c for c in row.cells if class_role(c) or has(c, "heading.other", "heading.role")]
    return 0 if len(known) == 1 and only(known[0], "heading.also_a_name") else len(known)


def is_group(heading: str) -> bool:
    """Whether it heads one of several groups of names, such as "Class 3B" or "Girls"."""
    own = [word for word in words(heading) if len(word) > 1]
    return bool(own) and vocabulary("heading.group").issuperset(own)


def _heads_a_class(row: Row) -> bool:
    """Whether the row heads a class list. "Nino" or "Child" alone may well be a name."""
    cells = [row.at(column) for column in row.filled]
    if len(cells) == 1 and re.fullmatch(r"\d+ \w+|\w+ \d+", cells[0]):  # "24 pupils", "Pupil 7"
        return False
    naming = [cell for cell in cells if class_role(cell) in NAMING]
    sure = [cell for cell in naming if not only(cell, "heading.also_a_name")]
    others = [c for c in cells if c not in naming and (has(c, "heading.other") or class_role(c))]
    are_groups = len(cells) > 1 and all(map(is_group, cells))
    is_likely = len(naming) + bool(others) > 1 and not any(c[0].isdigit() for c in cells)
    return bool(sure) or is_likely or are_groups


@lru_cache(maxsize=1024)
def pair_role(heading: str) -> str:
    """Return what a heading of a list of pairs names: "question", "answer", "language" or ""."""
    known = (f"pairs.{key}" for key in ("question", "answer", "language", "filler", "right"))
    own = [word for word in words(heading) if len(word) > 1]
    if heading.isupper() and only(heading, "pairs.codes"):
        return "language"
    if not own or "?" in heading or not vocabulary(*known).issuperset(own):
        return ""
    roles = ("right", "answer", "language", "question")
    return next((role for role in roles if has(heading, f"pairs.{role}")), "")


def _heads_pairs(row: Row) -> bool:
    """Whether the row names a question and an answer, or two sides of which one is a language."""
    roles = [role for cell in row.cells if (role := pair_role(cell))]
    return len(roles) > 1 and ("language" in roles or len(set(roles)) > 1)
