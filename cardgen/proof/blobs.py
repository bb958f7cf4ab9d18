"""Find the separate marks in a small black and white image."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.proof.raster import spread

Mask = NDArray[np.bool_]


class Blob(NamedTuple):
    """Pixels that touch each other, in the box round them."""

    left: int
    top: int
    pixels: Mask

    @property
    def width(self) -> int:
        return int(self.pixels.shape[1])

    @property
    def height(self) -> int:
        return len(self.pixels)

    @property
    def area(self) -> int:
        return int(self.pixels.sum())

    @property
    def middle(self) -> complex:
        return complex(self.left + self.width / 2, self.top + self.height / 2)


def labelled(mask: Mask) -> NDArray[np.intp]:
    """Number the mask's pixels, so that those that touch have one number and the rest have 0."""
    starts = mask.copy()
    starts[:, 1:] &= ~mask[:, :-1]
    runs = np.cumsum(starts).reshape(mask.shape) * mask  # along the rows
    meet = mask[1:] & mask[:-1] & (starts[1:] | starts[:-1])
    above, below, names = runs[:-1][meet], runs[1:][meet], np.arange(runs.max(initial=0) + 1)
    while (names[above] != names[below]).any():
        one, other = names[above], names[below]
        np.minimum.at(names, np.maximum(one, other), np.minimum(one, other))
        while (names[names] != names).any():
            names = names[names]
    return names[runs]


def blobs(mask: Mask) -> list[Blob]:
    """Return the mask's separate marks."""
    labels, found = labelled(mask), []
    for label in np.flatnonzero(np.bincount(labels[mask])):
        own = labels == label
        rows, columns = np.flatnonzero(own.any(1)), np.flatnonzero(own.any(0))
        box = own[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
        found.append(Blob(int(columns[0]), int(rows[0]), box))
    return found


def filled(mask: Mask) -> Mask:
    """Return the mask with all that it encloses."""
    paper = labelled(np.pad(~mask, 1, constant_values=True))
    return np.asarray(paper != paper[0, 0])[1:-1, 1:-1]


def shrunk(mask: Mask, pixels: int) -> Mask:
    """Return the mask with so many pixels taken off every edge, which removes thin lines."""
    return ~spread(~mask, pixels)
