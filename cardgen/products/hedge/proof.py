"""In the ink, a pencil can go from the start to the key's picture, and to no other."""

from collections.abc import Iterator, Sequence

import numpy as np

from cardgen.model.level import Level
from cardgen.model.record import Entry, Record
from cardgen.model.worksheet import Worksheet
from cardgen.products.road import proof as road
from cardgen.proof.blobs import labelled, shrunk
from cardgen.proof.raster import Raster
from cardgen.proof.report import Problem
from cardgen.proof.shown import Shown, on_piece
from cardgen.proof.worksheets import RecordedSheet

PENCIL = 4  # mm: a narrower gap is no passage
_SCALE, _DARK = 3, 170  # pixels in a millimetre; of 255
_SIGNS = 11.0  # mm from a disc, within which an arrow may lie on the way


def _maze_faults(raster: Raster, entry: Entry) -> Iterator[str]:
    """Flood the paper from the start, and yield what is wrong with where that reaches."""
    size, place = (int(entry.size[0] * _SCALE), int(entry.size[1] * _SCALE)), entry.front
    (first, *goals), (way,) = (*entry.discs, *entry.out_of_reach), entry.lines
    image = raster.afresh(complex(place.x, place.y), 1 / _SCALE, 1j / _SCALE, size, grey=True)
    paper = np.asarray(image.convert("L")) > _DARK
    y, x = (each / _SCALE for each in np.ogrid[: size[1], : size[0]])
    points = np.array([complex(*point) for point in way.curve[::3]])
    for disc in (first, *goals):
        paper |= (x - disc.x) ** 2 + (y - disc.y) ** 2 < (disc.r + 0.6) ** 2
    start = complex(first.x, first.y)
    points = points[abs(points - start) > first.r + _SIGNS]
    parts = labelled(shrunk(paper, PENCIL * _SCALE // 2))
    on_the_way = parts[(points.imag * _SCALE).astype(int), (points.real * _SCALE).astype(int)]
    if not on_the_way[0] or (on_the_way != on_the_way[0]).any():
        yield "a hedge lies across its way"
    for disc in goals:
        is_reached = parts[int(disc.y * _SCALE), int(disc.x * _SCALE)] == on_the_way[0]
        if is_reached != (disc.name in way.ends):
            yield f"{disc.name} can{'' if is_reached else 'not'} be reached"
    # The arrow is too large for a pencil to pass, but a line of one pixel gets round it.
    loosely = labelled(paper)
    ends = (loosely[int(at.imag * _SCALE), int(at.real * _SCALE)] for at in (start, points[0]))
    if len({*ends}) > 1:
        yield "its start has no way out"


class Proof(road.Proof):
    """Its key is like a road's: it gives the two ends of the way."""

    lines_proved = "maze", "open in the ink only to the right picture"

    def line_problems(
        self, raster: Raster, entries: Sequence[Entry], levels: Sequence[Level]
    ) -> Iterator[Problem]:
        for entry in entries:
            causes = _maze_faults(raster, entry)
            yield from (Problem(entry.id, "ink", f"the maze is wrong: {c}") for c in causes)

    def page_faults(self, recorded: RecordedSheet, record: Record) -> Iterator[str]:
        """Yield a fault unless each room that is out of reach has a picture of its own."""
        for entry in recorded.pieces.values():
            shown = on_piece(record, entry) or Shown()
            for disc in entry.out_of_reach:
                is_shown = recorded.holds(shown.around(disc.x, disc.y, disc.r), disc.name)
                if not is_shown or disc.name in entry.labels:
                    yield "one of its rooms has the wrong picture"

    def copied(self, sheet: Worksheet) -> object:
        return sheet.answers[0].right
