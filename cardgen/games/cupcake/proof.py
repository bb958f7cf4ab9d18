"""Prove that copies of a cupcake look the same, and that different designs do not."""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from PIL import Image

from cardgen.model.record import Record
from cardgen.proof.pictures import BLEMISH, WINDOW_PIXELS, Pixels, References, Seen
from cardgen.proof.report import Problem

CARDS, BOARDS = ("cupcake",), ("recipe",)
TOO_ALIKE = 0.03  # the share of two cupcakes' pixels that must differ clearly in grey


def counts(record: Record) -> dict[str, int]:
    wanted = {f"cupcake {picture.name}": record.plan.cards for picture in record.theme.pictures}
    return wanted | {"plate": record.plan.players, "recipe": 1, "rules": 1}


def checked(record: Record) -> list[str]:
    return [] if record.partial else ["counts"]


def faults(record: Record, seen: Seen, images: References) -> Iterator[Problem]:
    names = [] if record.theme.own_pictures else [p.name for p in record.theme.pictures]
    for a, b in combinations(names, 2):
        if sum(x != y for x, y in zip(a.split("-"), b.split("-"), strict=False)) < 2:
            yield Problem(
                "deck", "deck", f"the cupcakes {a} and {b} differ in fewer than two features"
            )
    yield from (Problem(id, "ink", cause) for id, cause in _ink_faults(record, seen, images))


def _ink_faults(record: Record, seen: Seen, references: References) -> Iterator[tuple[str, str]]:
    """By piece ID. A cupcake's window is on its front, and the recipe board's are on its back."""
    designs = [picture.name for picture in record.theme.pictures]
    first: dict[str, tuple[str, Pixels]] = {}
    for index, entry in enumerate(record.pieces):
        shown = sorted(window.name for window in entry.windows)
        if entry.kind == "recipe" and shown != sorted(designs):
            yield entry.id, "the board does not show exactly this deck's designs"
        if entry.kind == "cupcake" and shown != [entry.design]:
            yield entry.id, f"it has no picture of its design, {entry.design}"
        images = seen.get((index, entry.kind != "recipe"), ())
        for window, whole in zip(entry.windows, images, strict=False):
            image = whole.resize(WINDOW_PIXELS, Image.Resampling.BILINEAR)
            if other := references.mistake(image, "design", window.name, designs):
                yield entry.id, f"the picture of {window.name} shows {other}"
            if entry.kind == "cupcake":
                grey = np.asarray(image.convert("L"), np.float32)
                copy, like = first.setdefault(window.name, (entry.id, grey))
                if abs(grey - like).max() > 1.5 * references.leeway * BLEMISH:
                    yield entry.id, f"it does not look the same as its copy {copy}"
    # Two of a user's photos may look alike; that was a warning when the deck was made.
    if record.theme.own_pictures:
        return
    for (a, one), (b, other_one) in combinations(first.values(), 2):
        if (abs(one - other_one) > 40).mean() < TOO_ALIKE:
            yield b, f"in greyscale it looks like {a}, which is another design"
