"""Count what is drawn, in the ink."""

import re
from collections.abc import Mapping

from cardgen.proof.blobs import Mask, blobs, filled, shrunk

_NAME = r"(ten-frame|dice|doughnuts|biscuits) (\d+)"


def is_right(prompt: str, answer: str, phrases: Mapping[str, str]) -> bool:
    """Whether this is a drawing of so many things. Its name is held to the ink by `read`."""
    return bool((found := re.fullmatch(_NAME, prompt)) and found[2] == answer)


def read(ink: Mask, name: str) -> str:
    """Return the name that a drawing should have, by what can be counted in it."""
    kind = name.partition(" ")[0]
    if kind in ("ten-frame", "dice"):  # the dots are what is too thick to be a line
        return f"{kind} {len(blobs(shrunk(ink, round(len(ink) / 55))))}"
    things = blobs(filled(ink))
    is_round = (0.7 < thing.area / (thing.width * thing.height) < 0.85 for thing in things)
    return f"{kind} {len(things)}" if all(is_round) else f"{kind} that overlap"
