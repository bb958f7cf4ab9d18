"""Prove that copies of a cupcake look the same, and that designs differ as their level says."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from cardgen.model.record import Entry, Record
from cardgen.model.theme import Theme
from cardgen.proof import matching_forms
from cardgen.proof.checks import Checks
from cardgen.proof.pictures import BLEMISH, DETAIL_PIXELS, WINDOW_PIXELS, Pixels, References, Seen
from cardgen.proof.pieces import odd_sizes
from cardgen.proof.raster import spread
from cardgen.proof.report import Problem

# The shares of a window's height in which only its top, its middle or its bottom part is drawn.
_BANDS = ((0, 0.225), (0.35, 0.65), (0.73, 1))
# The share of a window that must be covered by lines that only one of two designs has. A change
# of colour gives under half of this, on the smallest card too.
_LEAST_LINES = 0.0015
_FEATURES = {"starter": 3, "easy": 2, "": 2, "difficult": 1, "expert": 1}
_IN_WORDS = {1: "one feature", 2: "two features", 3: "three features"}
Lines = NDArray[np.bool_]


class Proof(Checks):
    cards, boards = ("cupcake",), ("recipe",)

    def counts(self, record: Record) -> dict[str, int]:
        wanted = {f"cupcake {picture.name}": record.plan.cards for picture in record.theme.pictures}
        boards, rules = (
            int(record.plan.edition == "full"),
            3 if record.plan.edition == "cards" else 1,
        )
        return wanted | {"plate": record.plan.players, "recipe": boards, "rules": rules}

    def faults(self, record: Record) -> Iterator[Problem]:
        yield from matching_forms.faults(record)
        yield from odd_sizes(record)
        for board in (entry for entry in record.pieces if entry.kind == "recipe"):
            if record.theme.forms and (cause := _board_fault(board, record.theme)):
                yield Problem(board.id, "deck", cause)

    def window_faults(self, record: Record, seen: Seen) -> Iterator[Problem]:
        yield from (Problem(id, "ink", cause) for id, cause in _copy_faults(record, seen))
        yield from _design_faults(record, seen)

    def checked(self, record: Record) -> list[str]:
        parts, level = [] if record.partial else ["counts"], record.plan.level
        if record.theme.forms:
            return [*parts, matching_forms.CHECKED]
        if level and len({entry.design for entry in record.pieces if entry.design}) > 1:
            parts.append(f"any two designs differ in {_promise(level)} or more, in grey")
        return parts


def _board_fault(board: Entry, theme: Theme) -> str | None:
    """Return a fault unless each form on the board stands in a row after its own value."""
    values = {picture.name for picture in theme.pictures}
    belongs = {(form.value, form.picture.name) for form in theme.forms}
    value = ""
    for window in sorted(board.windows, key=lambda window: (round(window.y), window.x)):
        if window.name in values:
            value = window.name
        elif (value, window.name) not in belongs:
            return f"the board shows {window.name} beside {value}"
    return None


def _design_faults(record: Record, seen: Seen) -> Iterator[Problem]:
    """Yield designs that differ less than their level promises, by their names or in the ink."""
    # Two of a user's pictures may look alike; that was a warning when the deck was made.
    if record.theme.own_pictures or not record.theme.composed:
        return
    level = record.plan.level
    names = [picture.name for picture in record.theme.pictures]
    yield from (Problem("deck", "deck", cause) for cause in _name_faults(names, level))
    first: dict[str, tuple[str, Image.Image]] = {}
    for index, entry in enumerate(record.pieces):
        if entry.design and (shown := seen.get((index, True))):
            first.setdefault(entry.design, (entry.id, shown[0]))
    for _, b, cause in too_alike(dict(first.values()), level):
        yield Problem(b, "ink", cause)


def _name_faults(names: Sequence[str], level: str) -> Iterator[str]:
    """Yield designs that differ less than their level promises, going by their parts' names."""
    least = _FEATURES.get(level, 2)
    differences = {
        (a, b): sum(x != y for x, y in zip(a.split("-"), b.split("-"), strict=False))
        for a, b in combinations(names, 2)
    }
    for (a, b), count in differences.items():
        if count < least:
            yield f"the cupcakes {a} and {b} differ in fewer than {_IN_WORDS[least]}"
    if least == 1 and 1 not in differences.values():
        yield f"no two designs are nearly alike, as some should be at the {level} level"


def too_alike(windows: Mapping[str, Image.Image], level: str) -> Iterator[tuple[str, str, str]]:
    """Yield pairs of designs whose dark lines differ less than the level promises, and how."""
    least, lines = _FEATURES.get(level, 2), {name: _lines(image) for name, image in windows.items()}
    shares = [(0, 1)] if level == "expert" else _BANDS
    bands = [slice(*(round(share * DETAIL_PIXELS[1]) for share in band)) for band in shares]
    for (a, (in_a, near_a)), (b, (in_b, near_b)) in combinations(lines.items(), 2):
        unmatched = ((in_a & ~near_b) | (in_b & ~near_a)).sum(axis=1) / in_a.size
        if sum(unmatched[band].sum() >= _LEAST_LINES for band in bands) < least:
            cause = f"in greyscale it looks like {a}, and they should differ in {_promise(level)}"
            yield a, b, cause


def _promise(level: str) -> str:
    """Return in words by how much any two designs differ at that level."""
    return "a detail" if level == "expert" else _IN_WORDS[_FEATURES.get(level, 2)]


def _lines(window: Image.Image) -> tuple[Lines, Lines]:
    """Return where a design surely has a dark line, and where one may be near.

    A line is darker than what lies on both sides of it, so the tone of a colour never counts.
    """
    grey = np.asarray(window.convert("L").resize(DETAIL_PIXELS, Image.Resampling.BILINEAR))
    around = ~spread(~spread(grey, 2), 2)
    tone = (grey.astype(np.float32) + 1) / (around.astype(np.float32) + 1)
    return tone < 0.72, spread(tone < 0.9, 1)


def _copy_faults(record: Record, seen: Seen) -> Iterator[tuple[str, str]]:
    """Yield, by piece ID, each card that is unlike its copies and any board that lacks a design."""
    theme, leeway = record.theme, References.of(record).leeway
    designs = [each.name for each in (*theme.pictures, *(form.picture for form in theme.forms))]
    first: dict[str | None, tuple[str, Pixels]] = {}
    for index, entry in enumerate(record.pieces):
        shown = sorted(window.name for window in entry.windows)
        if entry.kind == "recipe" and shown != sorted(designs):
            yield entry.id, "the board does not show exactly this deck's designs"
        if entry.kind == "cupcake" and shown != [entry.shows or entry.design]:
            yield entry.id, f"it has no picture of its design, {entry.design}"
        for whole in seen.get((index, True), ()) if entry.kind == "cupcake" else ():
            image = whole.resize(WINDOW_PIXELS, Image.Resampling.BILINEAR)
            grey = np.asarray(image.convert("L"), np.float32)
            copy, like = first.setdefault(entry.shows or entry.design, (entry.id, grey))
            if abs(grey - like).max() > 1.5 * leeway * BLEMISH:
                yield entry.id, f"it does not look the same as its copy {copy}"
