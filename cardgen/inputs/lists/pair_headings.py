"""Tell a row of headings from a pair, though "front, back" and "word, palabra" could be either."""

from collections.abc import Sequence

from cardgen.inputs.lists.draft import HEADING, TITLE, Draft
from cardgen.inputs.lists.grid import Row, share
from cardgen.inputs.lists.words import has, has_digit, only, words

_SIDES = ("question", "answer", "language")


def sides(row: Row) -> dict[int, str]:
    """Which side of a pair each cell would name."""
    letters = {"Q": "question", "A": "answer"} if {"Q", "A"} <= set(row.cells) else {}
    found = {column: letters.get(row.at(column)) or _side(row.at(column)) for column in row.filled}
    return {column: side for column, side in found.items() if side}


def _side(cell: str) -> str:
    cell = cell.partition("(")[0]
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
        pairs_above += bool(row.filled[1:]) and not is_caption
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
    if first.mark == "colon" and not any(row.mark == "colon" for row in rest):
        if first.number + 1 < rest[0].number or has(first.text, "pairs", "language"):
            draft.leave(first, TITLE)
        elif first.text[0].isupper() and len({row.mark for row in rest}) == 1:
            draft.doubt_row(first, f"row {first.number}, '{': '.join(cells)}', may be a title.")
        return
    if "?" in first.text or (has_digit(first.text) and not first.bold and not _numbered(cells)):
        return

    def differs(column: int) -> bool:
        lower = share(row.at(column)[0].islower() for row in rest)
        return first.at(column)[0].isupper() and lower == 1

    known = sum(bool(_side(cell)) or only(cell, "pairs", "common", "extra") for cell in cells)
    capitals = all(cell[0].isupper() for cell in cells)
    over_numbers = [all(has_digit(row.at(c)) for row in rest) for c in (left, right)]
    over_symbols = any(
        not any(words(row.at(c)[:9]) for row in rest) and words(first.at(c)) for c in (left, right)
    )
    over_letters = any(
        all(len(row.at(c)) == 1 for row in rest) and first.at(c)[2:] for c in (left, right)
    )
    other_kind = any(over_numbers) or over_symbols or over_letters
    other_case = capitals and (differs(left) or differs(right))
    bold = first.bold and not any(row.bold for row in rest)
    numbered = len(first.filled) > 2 and only(first.at(first.filled[0]), "pairs", "extra")
    one_word_each = capitals and not any(" " in cell for cell in cells)
    if (
        bold
        or numbered
        or _numbered(cells)
        or (known and (other_kind or other_case))
        or (other_kind and one_word_each)
    ):
        draft.leave(first, HEADING)
        draft.headings = {} if first in draft.rows else dict(enumerate(first.cells))
    elif (
        (known and capitals)
        or (
            len(rest) > 2
            and (all(over_numbers) or (over_numbers[1] and not _is_worded(rest, left)))
        )
        or (len(rest) > 2 and capitals and differs(left) and differs(right))
    ):
        draft.doubt_row(
            first, f"row {first.number}, '{', '.join(cells)}', may be headings or a pair."
        )


def _numbered(cells: Sequence[str]) -> bool:
    """As in "Side 1, Side 2" or "Column A, Column B"."""
    stems = {cell[:-1].strip().lower() for cell in cells}
    return (
        len(stems) == 1
        and [cell[-1] for cell in cells] in (["1", "2"], ["A", "B"])
        and len(stems.pop()) > 3
    )


def _is_worded(rows: Sequence[Row], column: int) -> bool:
    return share(has_digit(row.at(column)) for row in rows) < 0.5
