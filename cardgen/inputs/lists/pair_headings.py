"""Tell a row of headings from a pair, though "front, back" and "word, palabra" could be either."""

import re
from collections.abc import Sequence

from cardgen.inputs.lists.draft import HEADING, TITLE, Draft
from cardgen.inputs.lists.grid import Row, share, values
from cardgen.inputs.lists.words import has, has_digit, only, words

_SIDES = ("question", "answer", "language")


def sides(row: Row) -> dict[int, str]:
    """Which side of a pair each cell would name."""
    letters = {"Q": "question", "A": "answer"} if {"Q", "A"} <= set(row.cells) else {}
    found = {column: letters.get(row.at(column)) or _side(row.at(column)) for column in row.filled}
    return {column: side for column, side in found.items() if side}


def _side(cell: str) -> str:
    if cell.isupper() and only(cell, "pairs", "codes"):
        return "language"
    cell = re.sub(r"(?i)\(.*| - max .*|(?<=question) ?1$|(?<=answer) ?1$", "", cell)
    if has_digit(cell) or not only(cell, "pairs", *_SIDES, "filler"):
        return ""
    return next((side for side in reversed(_SIDES) if has(cell, "pairs", side)), "")


def find_heading(rows: Sequence[Row]) -> Row | None:
    """The row that names both sides. Below a pair, "question, answer" is a pair like any other."""
    pairs_above = 0
    for index, row in enumerate(rows[:20]):
        kinds = list(sides(row).values())
        below = rows[index + 1 : index + 20]
        named = len(set(kinds)) > 1 or kinds.count("language") > 1
        if "language" in kinds and share("language" in sides(r).values() for r in below) > 0.5:
            return None  # a list of languages
        if named and row.mark and row.text.islower() and set(kinds) != {"language"}:
            return None  # "front - back", typed among opposites
        if named and (
            not pairs_above or (pairs_above < 3 and _stands_out(row, rows[:index], below))
        ):
            return row
        is_caption = ":" in row.text or has(row.text, "row", "title", "caption")
        pairs_above += bool(len(row.filled) > 1) and not is_caption
    return None


def _stands_out(row: Row, above: Sequence[Row], below: Sequence[Row]) -> bool:
    over_numbers = share(has_digit(other.text) for other in below) == 1
    wider = len(row.filled) > max(len(other.filled) for other in above)
    apart = row.number > above[-1].number + 1 and bool(below) and below[0].number == row.number + 1
    plainest = {"question", "answer"} <= set(words(row.text)) and not row.text.islower()
    return over_numbers or wider or apart or row.bold or plainest


def judge_first_row(draft: Draft, left: int, right: int) -> None:
    """With no known headings, the first row may still differ from all the rest."""
    rows = [row for row in draft.rows if row.at(left) and row.at(right)]
    if len(rows) < 3:
        return
    first, *rest = rows
    cells = first.at(left), first.at(right)
    if first.mark and first.mark not in {row.mark for row in rest} and first.text[0].isupper():
        if first.number + 1 < rest[0].number or has(first.text, "pairs", "language"):
            draft.leave(first, TITLE)
        elif first.mark == "colon" or has_digit(rest[0].text) != has_digit(first.text):
            draft.doubt_row(first, f"row {first.number}, '{first.text}', may be a title or a pair.")
        return
    weight = _weight_as_heading(first, rest, (left, right))
    if weight > 2:
        draft.leave(first, HEADING)
        draft.headings = {} if first in draft.rows else dict(enumerate(first.cells))
    elif weight == 2:
        question = f"row {first.number}, '{', '.join(cells)}', may be headings or a pair."
        draft.doubt_row(first, question)
    elif weight == 1:
        draft.mention(first, "a pair", "headings")


def _weight_as_heading(first: Row, rest: Sequence[Row], columns: Sequence[int]) -> int:
    """One sign is worth a word, two make a doubt, and three a heading."""
    cells = [first.at(column) for column in columns]
    if (first.bold and not any(row.bold for row in rest)) or _are_numbered(cells):
        return 3
    if first.filled[0] < min(columns) and only(first.at(first.filled[0]), "pairs", "extra"):
        return 3  # "No." over the line numbers
    if "?" in first.text or has_digit(" ".join(cells)):
        return 0
    kinds = sum(_is_other_kind(first.at(c), values(rest, c)) for c in columns)
    capitals = all(cell[0].isupper() for cell in cells)
    cases = sum(capitals and all(cell[0].islower() for cell in values(rest, c)) for c in columns)
    known = sum(bool(_side(cell)) or only(cell, "pairs", "common", "extra") for cell in cells)
    short_titles = capitals and (known or (kinds and not any(" " in cell for cell in cells)))
    if len(rest) < 3 and not known:
        return 0
    if not kinds and not cases:
        # Shaped like the rest, "Left, Right" is one of the opposites.
        return 1 + any(map(_side, cells)) if known and capitals else 0
    return 2 * min(kinds, 1) + cases + (known if capitals or kinds else 0) + bool(short_titles)


def _is_other_kind(cell: str, below: Sequence[str]) -> bool:
    """A word over numbers, symbols or single letters."""
    unworded = (has_digit(other) or len(other) == 1 or not words(other) for other in below)
    return len(cell) > 2 and bool(words(cell)) and all(unworded)


def _are_numbered(cells: Sequence[str]) -> bool:
    """As in "Side 1, Side 2" or "Column A, Column B"."""
    return bool(re.fullmatch(r"(\D{4,})(1\t\1 ?2|A\t\1B)", "\t".join(cells)))
