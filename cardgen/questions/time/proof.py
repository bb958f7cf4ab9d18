"""Read both hands of a clock in the ink, and a time in words."""

import re
from collections.abc import Mapping

import numpy as np

from cardgen.proof.blobs import Mask, blobs, shrunk

LEAST_SIZE = 25.0  # millimetres across, where a child must read it
_SLACK = 6.0  # degrees by which the hour hand may seem to be off
_MINUTES = {"oclock": 0, "quarter_past": 15, "half_past": 30, "quarter_to": 45}


def is_right(prompt: str, answer: str, phrases: Mapping[str, str]) -> bool:
    """Whether this is a clock, or a time in words, with the same time in digits."""
    if prompt.startswith("clock "):
        return prompt == f"clock {answer}"
    if prompt == phrases["questions.one_oclock"]:
        return answer == "1:00"
    for key, minutes in _MINUTES.items():
        before, which, after = re.split(r"\{(\w+)\}", phrases[f"questions.{key}"])
        for number, word in enumerate(phrases["questions.hours"].split(", "), 1):
            if prompt == before + word + after:
                return answer == f"{number - (which == 'next') or 12}:{minutes:02}"
    return False


def _bearing(mask: Mask, centre: complex, inner: float, outer: float) -> float | None:
    """Return the degrees from twelve at which a ring of the mask has ink, if that is one place."""
    rows, columns = np.nonzero(mask)
    points = (columns + 0.5 + 1j * (rows + 0.5) - centre) * 1j
    ways = (ring := points[(abs(points) > inner) & (abs(points) < outer)]) / abs(ring)
    if not len(ways) or abs(ways.mean()) < 0.97:
        return None
    return float(np.angle(ways.mean(), deg=True) % 360)


def read(ink: Mask, name: str) -> str:
    """Return the name that a clock should have, by where its hands point."""
    if not (marks := blobs(ink)):
        return "no clock"
    rim = max(marks, key=lambda mark: mark.width)
    centre, radius = rim.middle, rim.width / 2
    long = _bearing(ink, centre, 0.46 * radius, 0.55 * radius)
    # Only the hour hand is thick enough to outlast this.
    short = _bearing(shrunk(ink, round(0.036 * radius)), centre, 0.22 * radius, 0.4 * radius)
    if long is None or short is None:
        return "a clock that lacks a hand, or has one too many"
    minute = round(long / 30) * 5 % 60
    hour = round((short - minute / 2) / 30)
    if abs(short - minute / 2 - 30 * hour) > _SLACK or abs((long + 15) % 30 - 15) > _SLACK:
        return "a clock whose hands disagree"
    return f"clock {hour % 12 or 12}:{minute:02}"
