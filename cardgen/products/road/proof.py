"""A road is hollow, has both its sides, and crosses itself only if it is one of the narrowest."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Entry, Place
from cardgen.model.worksheet import Answer, Worksheet
from cardgen.proof.raster import Raster
from cardgen.proof.report import Problem
from cardgen.proof.worksheets import Pieces, RecordedSheet, SheetProof

NARROWEST, WIDEST, WIDEST_WITH_LOOPS = 5, 25, 7
_SCALE, _DARK = 6.0, 140  # pixels in a millimetre; of 255
_SIGNS = 10.0  # mm from a disc, within which an arrow or a tag may lie on the road


def _road_faults(raster: Raster, place: Place, card: Card) -> Iterator[str]:
    """Yield what is wrong with one road's shape, and with its ink."""
    width, points = card.line_width, np.array([complex(*p) for p in card.lines[0].curve[::3]])
    along, apart = np.append(0, abs(np.diff(points)).cumsum()), abs(points[:, None] - points)
    if not NARROWEST <= width <= WIDEST:
        yield f"it is {width:g} mm wide"
    is_far_along = abs(along[:, None] - along) > 4 * width
    if width > WIDEST_WITH_LOOPS and (apart[is_far_along] < width).any():
        yield "it runs into itself, and is too wide for loops"
    size = int(card.size[0] * _SCALE), int(card.size[1] * _SCALE)
    image = raster.afresh(complex(place.x, place.y), 1 / _SCALE, 1j / _SCALE, size, grey=True)
    pixels = np.asarray(image.convert("L"))

    def is_dark(at: np.ndarray) -> np.ndarray:
        rows, columns = ((part * _SCALE).astype(int) for part in (at.imag, at.real))
        return np.asarray(pixels[rows.clip(0, size[1] - 1), columns.clip(0, size[0] - 1)] < _DARK)

    is_open = np.all([abs(points - complex(d.x, d.y)) > d.r + _SIGNS for d in card.discs], 0)
    sideways = 1j * np.sign(np.gradient(points)) * np.array([[1], [-1]])
    if is_dark(points + 0.2 * width * sideways)[:, is_open].any() or is_dark(points[is_open]).any():
        yield "it is not hollow"
    sides = (points + (width / 2 - 0.4) * sideways)[:, is_open].ravel()
    # Inside a corner, or where it crosses itself, one stretch covers another's side.
    sides = sides[abs(sides[:, None] - points).min(1) > width / 2 - 0.55]
    if np.count_nonzero(~is_dark(sides)) > 2:
        yield "one of its sides is broken"


class Proof(SheetProof):
    lines_proved = "road", "hollow and whole in the ink"

    def line_problems(
        self, raster: Raster, entries: Sequence[Entry], levels: Sequence[Level]
    ) -> Iterator[Problem]:
        for entry in entries:
            causes = _road_faults(raster, entry.front, entry.card) if entry.card else ()
            yield from (Problem(entry.id, "ink", f"the road is wrong: {c}") for c in causes)

    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        """Yield a fault unless the key gives the two ends of each road."""
        roads = [line.ends for entry in pieces.values() for line in entry.lines]
        if roads != [answer.routes[0] for answer in sheet.answers]:
            yield "the key does not give the end of each road"

    def copied(self, sheet: Worksheet) -> object:
        return None  # there is nothing to copy

    def marking(self, answer: Answer, recorded: RecordedSheet) -> tuple[None, str]:
        return None, answer.routes[0][-1]

    def key_words(self, answer: Answer, recorded: RecordedSheet) -> str:
        return recorded.called(answer.routes[0][-1])
