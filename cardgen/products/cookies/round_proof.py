"""Prove the round that is worked on the rule sheet, by following its small cards in the ink."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from cardgen.model.record import Entry, Place, Record
from cardgen.proof.lines.small import solve_small
from cardgen.proof.raster import frame, open_pdf
from cardgen.proof.report import Problem
from cardgen.proof.shown import Shown, on_piece

_UNDO: dict[int, Any] = {0: 0, 90: 270, 180: 180, 270: 90}


def faults(pdf: bytes, record: Record) -> Iterator[Problem]:
    """Yield what is wrong with the worked round. One set's rules stand for those of every set."""
    sheet = next((entry for entry in record.pieces if entry.kind == "rules"), None)
    if not sheet or not (shown := on_piece(record, sheet)):
        return
    if not sheet.windows or any(window.name not in record.cards for window in sheet.windows):
        yield Problem(sheet.id, "deck", "its worked round is not of this deck's cards")
        return
    path = _path(shown, sheet)
    if len(path) != len(sheet.windows) + 1:
        yield Problem(sheet.id, "deck", "its worked round lacks a picture between its cards")
        return
    with open_pdf(pdf) as document:
        page = document[sheet.front.page - 1]
        yield from _followed(page, sheet, path, record)


def _path(shown: Shown, sheet: Entry) -> list[str]:
    """Return the worked round's pictures from left to right, from the roll to the token."""
    first = sheet.windows[0]
    band = shown.within((0, first.y, sheet.size[0], first.height)).pictures
    beside = (s for s in band if not any(w.x < s.x < w.x + w.width for w in sheet.windows))
    return [spot.name for spot in sorted(beside, key=lambda spot: spot.x)]


def _followed(page: Any, sheet: Entry, path: list[str], record: Record) -> Iterator[Problem]:
    """Follow each small card of the worked round in the ink, and yield what is wrong."""
    upright = Place(1, 0, 0, _UNDO[sheet.front.turn])
    page.set_rotation(upright.turn)
    origin, along = frame(sheet.front, sheet.size)
    turned, by = frame(upright, record.pages[sheet.front.page - 1])
    for window, (start, end) in zip(sheet.windows, pairwise(path), strict=True):
        card = record.cards[window.name]
        at = turned + by * (origin + along * complex(window.x, window.y))
        solved = solve_small(page, card, at.real, at.imag, window.width / card.size[0])
        if card.partners.get(start) != end:
            cause = f"its worked round goes from {start} to {end}, and {card.id} does not"
            yield Problem(sheet.id, "deck", cause)
        elif solved.partners.get(start) != end:
            # The card is named, so that a tangle that reads badly when small is grown again.
            yield Problem(card.id, "ink", f"on the rule sheet, {start} does not lead to {end}")
        elif solved.lit != {start, end}:
            yield Problem(card.id, "ink", f"on the rule sheet, the line from {start} is not lit")
