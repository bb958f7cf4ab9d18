"""Count a whole's parts in the ink, and those that are shaded."""

import re
from collections.abc import Mapping

from cardgen.proof.blobs import Mask, blobs, filled


def is_right(prompt: str, answer: str, phrases: Mapping[str, str]) -> bool:
    """Whether these are one value, as 2/4 and 1/2 are."""
    asked = re.fullmatch(r"(?:circle |bar )?(\d+)/(\d+)", prompt)
    given = re.fullmatch(r"(\d+)/([1-9]\d*)", answer)
    return bool(asked and given and int(asked[1]) * int(given[2]) == int(given[1]) * int(asked[2]))


def read(ink: Mask, name: str) -> str:
    """Return the name that a drawing should have. A shaded part has dots inside it."""
    parts = [part for part in blobs(filled(ink) & ~ink) if part.area > ink.size / 400]
    areas = [int(filled(part.pixels).sum()) for part in parts]
    if not areas or max(areas) > 1.15 * min(areas):
        return "a whole whose parts are not equal"
    shaded = sum(area > 1.03 * part.area for part, area in zip(parts, areas, strict=True))
    return f"{name.partition(' ')[0]} {shaded}/{len(parts)}"
