"""Find what is joined to what in a black and white image."""

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
_MOST_TURNS = 12  # a flood goes along rows and then columns, so many times each


def flooded(area: Mask, start: Mask) -> Mask:
    """Return the part of an area that a flood from these pixels reaches."""
    area, reached = np.pad(area, 1), np.pad(start & area, 1)
    for _ in range(_MOST_TURNS):
        before = np.count_nonzero(reached)
        for _ in ("rows", "columns"):
            runs = np.cumsum(~area).reshape(area.shape)
            wet = np.zeros(runs[-1, -1] + 1, bool)
            wet[runs[reached]] = True
            reached, area = (wet[runs] & area).T, area.T
        if np.count_nonzero(reached) == before:
            break
    return reached[1:-1, 1:-1]


def joined_to_the_edge(area: Mask) -> Mask:
    """Return the part of an area that a flood from the image's edge reaches."""
    return flooded(area, np.pad(np.zeros_like(area[1:-1, 1:-1]), 1, constant_values=True))
