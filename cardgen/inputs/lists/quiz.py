"""A sheet of multiple choice: one column says which of the others holds the answer."""

import re
from dataclasses import replace

from cardgen.inputs.lists.draft import HEADING
from cardgen.inputs.lists.grid import Grid, Row, share
from cardgen.inputs.lists.words import has, only


def answered(grid: Grid) -> Grid:
    """The grid with the right choice's text in place of its number, and the choices hidden."""
    for top in grid.rows[:20]:
        choices = [column for column in top.filled if _is_choice(top.at(column))]
        keys = [c for c in top.filled if c not in choices and _is_key(top.at(c))]
        if len(choices) > 1 and keys:
            break
    else:
        return grid
    key, below = keys[0], [row for row in grid.rows if row.number > top.number]
    keyed = [row for row in below if row.at(key)]
    by_place = share(_picked(row, key, choices) for row in keyed)
    by_text = share(row.at(key) in map(row.at, choices) for row in keyed)

    def resolved(row: Row) -> Row:
        text, flaws = "Answer" if row is top else row.at(key), dict(row.flaws)
        if row.number > top.number and text and by_place >= max(by_text, 0.5):
            picked = _picked(row, key, choices)
            if not picked or (by_place == by_text and picked != text):
                flaws[key] = f"gives '{text}', which may be the answer or the place of a choice."
            text = picked or text
        cells = (*row.cells[:key], text, *row.cells[key + 1 :])
        return replace(row, cells=cells, flaws=flaws) if row.at(key) else row

    return replace(grid, rows=tuple(map(resolved, grid.rows)), hidden=grid.hidden.union(choices))


def ticked(grid: Grid) -> Grid:
    """Under "True" and "False", a tick in each row makes that heading its answer."""
    top, *below = grid.rows
    ticks = [[c for c in row.filled[1:] if row.at(c) in ("x", "X", "✓", "✔")] for row in below]
    one_each = all(
        len(own) == 1 and own == row.filled[1:] for own, row in zip(ticks, below, strict=True)
    )
    if (
        not one_each
        or len({own[0] for own in ticks}) < 2
        or not all(top.at(own[0]) for own in ticks)
    ):
        return grid
    rows = (replace(row, cells=(row.at(row.filled[0]), top.at(row.filled[1]))) for row in below)
    return replace(grid, rows=(replace(top, aside=HEADING), *rows))


def _is_choice(heading: str) -> bool:
    found = re.fullmatch(r"(\D*?) ?\b[1-6A-F]\b(?: ?[-(].*)?", heading)
    return bool(found and (not found[1] or only(found[1], "pairs", "choice")))


def _is_key(heading: str) -> bool:
    return has(heading, "pairs", "right") or only(heading, "pairs", "answer")


def _picked(row: Row, key: int, choices: list[int]) -> str:
    """The text of the choices that "2", "B" or "1,3" stands for."""
    places = dict(zip("123456", choices, strict=False)) | dict(zip("ABCDEF", choices, strict=False))
    marks = re.split(r"[,; ]+", row.at(key).upper())
    texts = [row.at(places[mark]) if mark in places else "" for mark in marks]
    return " / ".join(texts) if all(texts) else ""
