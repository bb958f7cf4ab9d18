"""The deck proof for pages: pieces lie apart, and each shows the pictures that its entry names."""

from collections.abc import Container, Iterator, Sequence
from itertools import combinations

from cardgen.model.record import Entry, Place
from cardgen.proof.shown import Shown

Edges = tuple[float, float, float, float]  # left, top, right and bottom
TOUCH = 0.05  # mm by which pieces that share a cut may overlap, from rounding


def edges_of(entry: Entry, place: Place) -> Edges:
    """Return the left, top, right and bottom of a piece's side on its page."""
    width, height = entry.size[:: -1 if place.turn % 180 else 1]
    return place.x, place.y, place.x + width, place.y + height


def crowding_faults(
    sides: Sequence[tuple[Entry, Place]], paper: tuple[float, float]
) -> Iterator[tuple[str, str]]:
    """Yield, by piece ID, the sides on one page that overlap or run off it."""
    boxes = [(entry.id, place.page, edges_of(entry, place)) for entry, place in sides]
    for id, page, (left, top, right, bottom) in boxes:
        if min(left, top, paper[0] - right, paper[1] - bottom) < -TOUCH:
            yield id, f"it runs off page {page}"
    for (one, page, a), (other, _, b) in combinations(boxes, 2):
        if min(a[2] - b[0], b[2] - a[0], a[3] - b[1], b[3] - a[1]) > TOUCH:
            yield other, f"it lies over {one} on page {page}"


def _listed(shown: Shown) -> str:
    """Say in words what is shown, for a message."""
    return " and ".join(shown.names) or (f"'{shown.text}'" if shown.text else "nothing")


def disc_faults(entry: Entry, front: Shown) -> Iterator[str]:
    """Yield each disc that does not show its own picture or label."""
    labels = entry.labels or [None] * len(entry.discs)
    for disc, label in zip(entry.discs, labels, strict=True):
        there = front.around(disc.x, disc.y, disc.r)
        if label is None:
            if there.names != [disc.shows or disc.name]:
                yield f"the disc of {disc.name} shows {_listed(there)}"
        elif there.names != [label] and not there.reads(label):
            yield f"the disc of {disc.name} shows {_listed(there)}, not '{label}'"


def window_faults(entry: Entry, sides: Sequence[Shown], cards: Container[str]) -> Iterator[str]:
    """Yield each window that shows the wrong picture.

    Those on cards are left to their game's proof.
    """
    windows = [window for window in entry.windows if window.name not in cards]
    found = [
        [
            f"the picture of {window.name} shows {_listed(there)}"
            for window in windows
            if (there := side.within((window.x, window.y, window.width, window.height))).names
            != [window.name]
        ]
        for side in sides
    ]
    yield from min(found, key=len)
