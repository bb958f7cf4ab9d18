"""The ink proof of a key's routes, and of the sheets and keys of format 1.

A record of format 1 lists no words or pictures, so its own are read from the PDF's text.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any

import numpy as np
from PIL import ImageDraw

from cardgen.model.card import Card, Disc
from cardgen.model.handout import Box, Figure, Worksheet
from cardgen.model.record import Entry, Place
from cardgen.model.theme import Picture
from cardgen.proof.handout import Paper, Pieces, proof_of
from cardgen.proof.pictures import DISC_PIXELS, WINDOW_PIXELS, References
from cardgen.proof.raster import POINTS, Raster
from cardgen.proof.report import Problem

LONGEST_GAP = 1.4  # mm of a route without a dash
DARK = 150  # of 255
_PAGE = Place(1, 0, 0, 0)


def _plain(text: str) -> str:
    """Letters and digits, of the scripts that a PDF gives back as they were typed."""
    return "".join(c for c in unicodedata.normalize("NFKD", text) if c.isalnum() and c < "\u0530")


def _alike(found: str, wanted: str, whole: bool) -> bool:
    # Shaping can leave a glyph without a character, and right-to-left text comes back reordered.
    if re.search("[\ue000-\uf8ff\u0590-\u08ff\ufb1d-\ufefc]", found + wanted):
        return True
    return _plain(wanted) == _plain(found) if whole else _plain(wanted) in _plain(found)


class Reader:
    """One page's pixels and text."""

    def __init__(self, page: Any, raster: Raster) -> None:
        self.raster = raster
        self._page, self._height = page, page.get_height()

    @cached_property
    def _text(self) -> Any:
        return self._page.get_textpage()

    def text(self, box: Box | None = None) -> str:
        """Only if there is ink there too: text can be covered up."""
        if not box:
            return str(self._text.get_text_range())
        x, y, width, height = (n * POINTS for n in box)
        seen = self.raster.look_at(_PAGE, box[2:], box, (int(2 * box[2]) + 1, int(2 * box[3]) + 1))
        if np.asarray(seen.convert("L")).min() > 225:
            return ""
        top = self._height - y
        return str(self._text.get_text_bounded(x, top - height, x + width, top))

    def shows(
        self, discs: Sequence[Disc], family: str, images: References, among: list[str]
    ) -> Iterator[str]:
        for disc in discs:
            box = disc.x - disc.r, disc.y - disc.r, 2 * disc.r, 2 * disc.r
            seen = self.raster.look_at(_PAGE, (1, 1), box, DISC_PIXELS)
            others = [f"{family}/{name}" for name in among]
            if shown := images.mistake(seen, "disc", f"{family}/{disc.name}", others):
                shown = shown.removeprefix(f"{family}/")
                yield f"the {family} picture of {disc.name} shows {shown}"


def _named_faults(text: str, sheet: Worksheet, where: str) -> Iterator[str]:
    if not re.search(rf"(?<!\d){re.escape(sheet.code)}(?!\d)", text):
        yield f"{where} does not have its version code"
    if not _alike(text, sheet.name, whole=False):
        yield f"{where} does not have the name {sheet.name}"


def sheet_faults(
    reader: Reader, sheet: Worksheet, entries: Sequence[Entry], images: References
) -> Iterator[Problem]:
    """For a pupil's first page, and the entries on it."""
    names = [disc.name for entry in entries[:1] for disc in entry.desserts]
    faults = [
        *_named_faults(reader.text(), sheet, f"page {sheet.page}"),
        *reader.shows(sheet.prompts, "prompt", images, names),
    ]
    for entry in entries:
        if entry.design:
            family = f"design/{entry.size[0]}"
            seen = reader.raster.look_at(
                entry.front, entry.size, (0, 0, *entry.size), WINDOW_PIXELS
            )
            if shown := images.mistake(seen, family, entry.design, images.names_in(family)):
                faults.append(f"{entry.id} should show {entry.design}, and shows {shown}")
        for disc, label in zip(entry.desserts, entry.labels, strict=False):
            x, y, r = entry.front.x + disc.x, entry.front.y + disc.y, disc.r
            if not _alike(reader.text((x - 0.8 * r, y - 0.5 * r, 1.6 * r, r)), label, whole=True):
                faults.append(f"the disc of {disc.name} does not say {label}")
            if label != disc.name and not _alike(reader.text(), label + disc.name, whole=False):
                faults.append(f"its list does not give {label} as {disc.name}")
    return (Problem(sheet.code, "ink", fault) for fault in faults)


def key_faults(
    raster: Raster,
    sheets: Sequence[tuple[Worksheet, Pieces]],
    kind: str,
    pictures: Sequence[Picture],
    references: References,
) -> Iterator[Problem]:
    """For one page of a key, and the sheets that it answers."""
    labels, reader = {p.name: p.label for p in pictures}, Reader(raster.page, raster)
    # Words are too small in the key's discs to be told apart as images.
    pictured = all(picture.kind != "word" for picture in pictures)
    for sheet, pieces in sheets:
        if old := not sheet.kind:
            faults = [*_word_faults(reader, kind, Paper(sheet, pieces, labels))]
            yield from (Problem(sheet.code, "ink", fault) for fault in faults[:3])
        for figure in sheet.figures:
            if (entry := pieces.get(figure.card)) and (card := entry.card):
                discs = _discs(card, figure)
                faults = [*_figure_faults(raster, card, figure, discs)]
                if old and pictured and proof_of(kind).pictures_in_key:
                    faults += reader.shows(discs, "key", references, list(labels))
                yield from (Problem(card.id, "ink", fault) for fault in faults[:2])


def _word_faults(reader: Reader, kind: str, paper: Paper) -> Iterator[str]:
    proof = proof_of(kind)
    yield from _named_faults(reader.text(paper.sheet.key_heading), paper.sheet, "its key")
    for answer in paper.sheet.answers:
        x, y, width, height = answer.box  # accents may reach in from the next line
        said = reader.text((x, y + 0.4, width, max(height - 0.8, 0.1)))
        if not _alike(proof.read(said), wanted := proof.key_words(answer, paper), True):
            yield f"its key says '{' '.join(said.split())}', not '{wanted}'"


def _along(curve: Sequence[tuple[float, float]], each: int) -> Any:
    """Points close together on a chain of Béziers."""
    points, t = np.array([complex(*point) for point in curve]), np.linspace(0, 1, each)[None]
    a, b, c, d = (points[start::3, None][: len(points) // 3] for start in range(4))
    return (a * (1 - t) ** 3 + 3 * t * (1 - t) * (b * (1 - t) + c * t) + d * t**3).ravel()


def _discs(card: Card, figure: Figure) -> list[Disc]:
    return [
        Disc(d.name, figure.x + figure.scale * d.x, figure.y + figure.scale * d.y, figure.radius)
        for d in card.desserts
    ]


def _figure_faults(raster: Raster, card: Card, figure: Figure, discs: list[Disc]) -> Iterator[str]:
    """Dashes run along every route, and nowhere else."""
    # The leap between two portals is one long curve, and sparse points would miss its dashes.
    routes = [_along(line.curve, 400 if card.nodes else 80) for line in card.lines]
    if not routes or not discs:
        return  # the geometry proof says so
    owner = np.repeat(range(len(routes)), [len(route) for route in routes])
    points = complex(figure.x, figure.y) + figure.scale * np.concatenate(routes)
    centres = np.array([complex(disc.x, disc.y) for disc in discs])
    scale, at = raster.scale.real, raster.pixels(_PAGE, (1, 1), points)
    corner = complex(int(at.real.min()), int(at.imag.min()))
    box = int(corner.real), int(corner.imag), int(at.real.max()) + 1, int(at.imag.max()) + 1
    width, height = (side / POINTS for side in raster.page.get_size())
    if min(box) < 0 or points.real.max() >= width or points.imag.max() >= height:
        yield f"the key's copy of {card.id} runs off the page"
        return
    image, at = raster.crop(*box).convert("L"), at - corner
    inked = np.asarray(image)[at.imag.astype(int), at.real.astype(int)] < DARK
    inked |= abs(points - centres[:, None]).min(0) < figure.radius + 0.2
    pen, rings = ImageDraw.Draw(image), raster.pixels(_PAGE, (1, 1), centres) - corner
    for index, line in enumerate(card.lines):
        own = owner == index
        along = np.append(0, abs(np.diff(points[own])).cumsum())
        if np.diff([0, *along[inked[own]], along[-1]]).max() > LONGEST_GAP:
            yield f"its key does not draw the route from {line.ends[0]} to {line.ends[1]}"
        route = at[own]
        first, last = (rings[abs(rings - end).argmin()] for end in route[[0, -1]])
        path = np.hstack([first, route[::8], route[-1], last]).view(float).tolist()
        pen.line(path, 255, round(1.5 * scale) | 1)  # an even width would leave pinholes
    for ring in rings:
        pen.circle((ring.real, ring.imag), (figure.radius + 0.4) * scale, 255)
    if np.count_nonzero(np.asarray(image) < DARK) > 12:
        yield f"the key's copy of {card.id} has ink that belongs to no route"
