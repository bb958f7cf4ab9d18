"""List the words and pictures on each page as it is drawn, for the proof to look for."""

import unicodedata
from cmath import phase
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import zip_longest
from math import degrees
from typing import NamedTuple

import numpy as np
import uharfbuzz
from msgspec.structs import replace
from numpy.typing import NDArray

from cardgen.draw.fonts import Font
from cardgen.draw.scene import Bitmap, Group, Lettering, Node, Shape
from cardgen.model.printed import Art, Listing, Printed, Stretch, Words
from cardgen.model.theme import Picture, Theme
from cardgen.press.page_image import bare_pdf, page_image
from cardgen.press.pdf import PdfPage
from cardgen.workers import Workers

AwaitImage = Callable[[], bytes]
_MOST_WAITING = 64  # pages that wait for their image: each holds a bare PDF in memory
_T = np.linspace(0, 1, 9)
_BEZIER = np.array([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3]).T


class _Frame(NamedTuple):
    """Where a group's origin and its two unit steps lie on the page."""

    origin: complex = 0
    across: complex = 1
    down: complex = 1j

    def at(self, point: complex) -> complex:
        """Return where a point of the group lies on the page."""
        return self.origin + self.across * point.real + self.down * point.imag

    def inside(self, group: Group) -> "_Frame":
        """Return the frame of a group that lies in this one."""
        a, b, c, d, e, f = group.matrix
        origin, across, down = self
        return _Frame(origin + across * e + down * f, across * a + down * b, across * c + down * d)

    def placed(self, point: complex, size: float) -> tuple[float, float, float, float]:
        at, turn = self.at(point), round(degrees(phase(self.across)), 2) % 360
        return round(at.real, 2), round(at.imag, 2), round(size * abs(self.across), 4), turn


class Lister:
    """Lists pages as they pass. With `whole_pages`, the workers make a small image of each."""

    def __init__(self, theme: Theme, whole_pages: bool, workers: Workers) -> None:
        self._theme, self._whole_pages, self._workers = theme, whole_pages, workers
        self._sources = list(Printed(()).sources(theme))
        self._own = len(self._sources)
        self._pages: list[tuple[Listing, AwaitImage | None]] = []
        self._key_pages: list[tuple[Listing, AwaitImage | None]] = []
        self._letters: dict[Font, set[str]] = {}
        self._boxes: dict[Group, tuple[complex, float]] = {}

    def watch(self, pages: Iterable[PdfPage], key: bool = False) -> Iterator[PdfPage]:
        """Yield the same pages, each listed as it passes. With `key`, they are the key's."""
        listed = self._key_pages if key else self._pages
        for page in pages:
            self._workers.still_working()
            if len(listed) >= _MOST_WAITING and (earlier_image := listed[-_MOST_WAITING][1]):
                earlier_image()
            words, art, image = list[Words](), list[Art](), None
            if self._whole_pages:
                image = self._workers.start_one(page_image, bare_pdf(page.scene, page.size))
            self._walk([page.scene], _Frame(), words, art)
            listed.append((Listing((*words,), (*art,)), image))
            yield page

    def printed(self) -> Printed:
        """Return all that has been listed, once the images are made."""
        fonts = tuple(_cut_down(font, "".join(own)) for font, own in self._letters.items())
        pages, key_pages = (
            tuple(replace(listing, image=image()) if image else listing for listing, image in own)
            for own in (self._pages, self._key_pages)
        )
        return Printed(pages, key_pages, fonts, tuple(self._sources[self._own :]))

    def _walk(
        self, nodes: Iterable[Node], outer: _Frame, words: list[Words], art: list[Art]
    ) -> None:
        """Add the words and pictures among these nodes to the lists, but no decoration."""
        for node in nodes:
            if not isinstance(node, Group) or node.decor:
                continue
            frame, shown = outer.inside(node), node.shows
            if shown is None:
                self._walk(node.children, frame, words, art)
            elif isinstance(shown, Lettering):
                if shown.text.strip():
                    words.append(self._words(shown, node, frame))
            elif shown.kind == "word":
                art.append(self._word(shown, node, frame, words))
            elif not self._is_scenery(shown):
                art.append(self._art(shown, node, frame))

    def _is_scenery(self, picture: Picture) -> bool:
        """Whether it is an icon, a plate or a pattern, which the proof does not look for."""
        is_in_folder = "/" in picture.name and not picture.topic  # as "icons/eye" is
        return picture not in self._sources and (is_in_folder or picture in self._theme.pattern)

    def _source(self, picture: Picture) -> int:
        """Return the picture's index among the record's pictures, adding it if it is new."""
        if picture not in self._sources:
            self._sources.append(picture)
        return self._sources.index(picture)

    def _art(self, picture: Picture, node: Group, frame: _Frame) -> Art:
        """List a picture: which it is, and its place, size and turn on the page."""
        if node not in self._boxes:
            corners = np.array(list(_corners(node, _Frame(), picture.kind == "svg")) or [0j])
            low, high = (complex(end(corners.real), end(corners.imag)) for end in (min, max))
            self._boxes[node] = (low + high) / 2, max((high - low).real, (high - low).imag)
        mirrored = (frame.down / frame.across).imag < 0
        return Art(self._source(picture), *frame.placed(*self._boxes[node]), mirrored)

    def _words(self, line: Lettering, node: Group, frame: _Frame) -> Words:
        """List a line of text: its place, size and colour, and its stretches of each font."""
        stretches, emoji = [], list[Art]()
        self._walk(node.children, frame, [], emoji)
        for (x, run), pose in zip_longest(line.runs, line.poses):
            self._letters.setdefault(run.font, set()).update(run.text)
            start, font = (x - line.left) / line.size, list(self._letters).index(run.font)
            first, last = (round(start + glyph.x, 3) for glyph in (run.glyphs[0], run.glyphs[-1]))
            posed = pose and (
                round(pose[0] / line.size, 3),
                round(run.size / line.size, 3),
                pose[1],
            )
            bold = round(run.width / run.size, 3)
            stretches.append(Stretch(run.text, font, first, last, bold, posed))
        grey = _grey(line.runs[0][1].fill) if line.runs else 0
        outline = _grey(line.outline) if line.outline else None
        place, width = frame.placed(line.left, line.size), round(line.width / line.size, 3)
        return Words(line.text, *place, width, grey, (*stretches,), outline, (*emoji,))

    def _word(self, picture: Picture, node: Group, frame: _Frame, words: list[Words]) -> Art:
        """List a word that stands for a picture, as a circle that holds the
        middles of its lines.
        """
        lines, emoji = list[Words](), list[Art]()
        self._walk(node.children, frame, lines, emoji)
        for one in emoji:
            text = self._sources[one.source].emoji
            lines.append(Words(text, one.x, one.y, one.size, one.turn, 0, 0, (), None, (one,)))
        words += lines
        middles = [line.middle for line in lines] or [frame.origin]
        centre = sum(middles) / len(middles)
        size = 2 * max(abs(middle - centre) for middle in middles) + 0.2
        return Art(self._source(picture), *_Frame().placed(centre, size))


@cache
def _grey(colour: str) -> int:
    """Return a colour's grey, from 0 to 255."""
    red, green, blue = bytes.fromhex(colour[1:])
    return round(0.299 * red + 0.587 * green + 0.114 * blue)


def _corners(group: Group, frame: _Frame, trim: bool) -> Iterator[complex]:
    """Yield the corners of boxes round a group's ink. `trim` leaves out a bitmap's clear margin."""
    for node in group.children:
        if isinstance(node, Group):
            yield from _corners(node, frame.inside(node), trim)
        elif isinstance(node, Bitmap):
            yield from map(frame.at, _bitmap_corners(node, trim))
    shapes = [n for n in group.children if isinstance(n, Shape) and len(n.outline.steps) > 1]
    if trim and shapes:
        low, high = _boxes(shapes)
        if group.clip:
            edge = _boxes([Shape(group.clip)])
            low, high = np.maximum(low, edge[0]), np.minimum(high, edge[1])
        if (seen := (low <= high).all(1)).any():
            yield from (frame.at(complex(*at)) for at in (low[seen].min(0), high[seen].max(0)))


def _boxes(shapes: Sequence[Shape]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Return the least and the most that each shape's ink reaches, as [shape, x or y]."""
    points = np.concatenate([shape.outline.numbers for shape in shapes]).reshape(-1, 2)
    steps = [shape.outline.steps.replace("Z", "") for shape in shapes]
    curved = np.array([step == "C" for step in "".join(steps)])
    ends = np.cumsum(1 + 2 * curved) - 1
    along = _BEZIER @ points[ends + curved * np.arange(-3, 1)[:, None]].reshape(4, -1)
    along = along.reshape(len(_T), -1, 2)
    starts = np.cumsum([0, *map(len, steps[:-1])])
    rims = np.array([[shape.width / 2 * bool(shape.stroke)] for shape in shapes])
    low, high = np.minimum.reduceat(along.min(0), starts), np.maximum.reduceat(along.max(0), starts)
    return low - rims, high + rims


def _bitmap_corners(bitmap: Bitmap, trim: bool) -> tuple[complex, complex]:
    """Return a bitmap's top-left and bottom-right, or with `trim` those of its ink."""
    if not trim:
        return 0, complex(bitmap.width, bitmap.height)
    from cardgen.draw.photos import open_image

    image = open_image(bitmap.data)
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    scale = bitmap.width / image.width
    return scale * complex(left, top), scale * complex(right, bottom)


@lru_cache(maxsize=16)
def _cut_down(font: Font, text: str) -> bytes:
    """Return the font with only these letters, and the forms that may stand for them."""
    wanted = uharfbuzz.SubsetInput()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING
    if uharfbuzz.Face(font.data).reference_table("kern").data:  # older fonts' spacing, by glyph
        wanted.flags |= uharfbuzz.SubsetFlags.RETAIN_GIDS
        wanted.drop_table_tag_set.discard(int.from_bytes(b"kern"))
        wanted.no_subset_table_tag_set.add(int.from_bytes(b"kern"))
    wanted.unicode_set.update(map(ord, f"{text} \u25cc{unicodedata.normalize('NFD', text)}"))
    data: bytes = uharfbuzz.subset(uharfbuzz.Face(font.data), wanted).blob.data
    return data
