"""Read each coin's value in the ink, and add them up."""

import re
from collections.abc import Mapping
from itertools import pairwise

from cardgen.proof.blobs import Blob, Mask, blobs, filled

# The coins under 100 that each currency has, from the smallest to the largest in size.
_BY_SIZE = {"p": (5, 1, 20, 10, 2, 50), "¢": (10, 1, 5, 25), "c": (1, 2, 10, 5, 20, 50)}


def is_right(prompt: str, answer: str, phrases: Mapping[str, str]) -> bool:
    """Whether these are real coins of one currency, which add up to the answer."""
    if not (found := re.fullmatch(r"coins((?: \d+([p¢c]))+)", prompt)):
        return False
    coins, sign = [*map(int, re.findall(rf"(\d+){found[2]}", found[1]))], found[2]
    are_real = len(coins) == found[1].count(" ") and set(coins) <= set(_BY_SIZE[sign])
    return are_real and answer == f"{sum(coins)}{sign}"


def _digit(mark: Blob) -> str:
    """Tell apart the four digits that coins have."""
    own, (rows, columns) = mark.pixels, mark.pixels.shape
    if filled(own).sum() > 1.2 * mark.area:
        return "0"
    if own[rows // 3 : -rows // 5].any(0).mean() < 0.6:
        return "1"
    # Below its top, a 5 comes down on the left and a 2 on the right.
    band = own[round(0.22 * rows) : round(0.34 * rows)]
    return "5" if band[:, : columns // 2].sum() > band[:, columns // 2 :].sum() else "2"


def read(ink: Mask, name: str) -> str:
    """Return the name that a handful should have, by the numerals on its coins."""
    marks, found, sign = blobs(ink), list[tuple[int, int]](), name[-1]
    for coin in blobs(filled(ink)):
        inside = (m for m in marks if abs(m.middle - coin.middle) < 0.4 * coin.width)
        digits = [
            m
            for m in inside
            if 0.27 < m.height / coin.width < 0.5 and m.top < coin.middle.imag - 0.15 * coin.width
        ]
        value = "".join(_digit(mark) for mark in sorted(digits, key=lambda mark: mark.left))
        found.append((int(value or 0), coin.width))
    order = _BY_SIZE.get(sign, ())
    sizes = sorted((order.index(value), width) for value, width in found if value in order)
    if any(a < b and wide > 1.02 * wider for (a, wide), (b, wider) in pairwise(sizes)):
        return "coins that are not in their real order of size"
    return "coins " + " ".join(f"{value}{sign}" for value, _ in sorted(found, reverse=True))
