"""Read each drawn question from the ink, with its topic's own checker."""

from cmath import rect
from math import radians

import numpy as np

from cardgen.catalogue import answer_checkers
from cardgen.model.printed import Art
from cardgen.model.theme import Picture
from cardgen.proof.blobs import Mask, blobs
from cardgen.proof.raster import Raster

PIXELS = 180
_MARGIN = 1.04
_SMALLEST = 15.0  # millimetres. Smaller ones are only reminders, as in a key.


def fault(raster: Raster, art: Art, picture: Picture) -> str | None:
    """Return what is wrong if a drawing does not show what its name says."""
    checker = answer_checkers().get(picture.topic)
    if not hasattr(checker, "read") or art.size < _SMALLEST:
        return None
    read = checker.read(_ink(raster, art, picture.is_round), picture.name)  # type: ignore[union-attr]
    return None if read == picture.name else f"the drawing of {picture.name} reads as {read}"


def _ink(raster: Raster, art: Art, is_round: bool) -> Mask:
    """Return where a drawing is dark, upright, and without the neighbours that reach into it."""
    across = rect(_MARGIN * art.size / PIXELS, radians(art.turn))
    corner = complex(art.x, art.y) - across * (1 + 1j) * PIXELS / 2
    image = raster.afresh(corner, across, 1j * across, (PIXELS, PIXELS))
    # Every fill is light in one channel at least, and the outlines are dark in all.
    pixels = np.asarray(image.convert("RGB"))
    ink = np.maximum(np.maximum(pixels[..., 0], pixels[..., 1]), pixels[..., 2]) < 165
    if is_round:  # it fills its disc, so a line may touch its rim
        down, along = np.ogrid[:PIXELS, :PIXELS]
        ink &= np.hypot(down - PIXELS / 2, along - PIXELS / 2) < PIXELS / 2 / _MARGIN
    edge = ink.copy()
    edge[1:-1, 1:-1] = False
    for mark in blobs(ink) if edge.any() else ():
        box = np.s_[mark.top : mark.top + mark.height, mark.left : mark.left + mark.width]
        if (edge[box] & mark.pixels).any():
            ink[box] &= ~mark.pixels
    return np.asarray(ink)
