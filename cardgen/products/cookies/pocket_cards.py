"""The sizes of the pocket edition's cards, which fit both A4 and Letter inside the usual margin."""

from collections.abc import Sequence

from cardgen.model.base import Size
from cardgen.model.level import Level
from cardgen.tangles import fitting

CARD = (65.0, 65.0)  # twelve on a sheet
LARGE_CARD = (87.0, 98.0)  # six on a sheet, and as roomy as a tarot card
JUMBO = fitting.named_card("jumbo")
FEWER_CARDS = {fitting.POKER: 9, JUMBO: 8}  # one sheet, and two
ON_POKER = 8.6  # the radius of the largest discs that leave a poker card room for its lines


def card_for(levels: Sequence[Level], radius: float) -> Size:
    """Return the pocket edition's card size for these levels, and for discs of that radius."""
    own = fitting.card_for(levels)
    if own == JUMBO or radius > fitting.PHOTO_RADIUS + 1:
        return JUMBO
    if radius > ON_POKER or own != fitting.POKER:
        return LARGE_CARD
    return own if radius or any(level.twists for level in levels) else CARD
