"""Any title as a logo: glossy letters that dance along an arch, on dripping chocolate."""

import unicodedata
from cmath import rect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, pairwise
from math import atan, degrees, radians
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.draw import fonts, outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import lightness
from cardgen.draw.scene import WHITE, Group, Lettering, Node, Outline, Run, Shape, put
from cardgen.draw.text import Pen

Points = NDArray[np.complex128]
EM = 10.0  # a logo is drawn at this size, and then scaled
_RIM, _DEPTH, _HALO = 0.85, 0.25 + 0.8j, 0.55
_SMALL, _TRACK = 0.9, 0.12  # the size of letters after a word's first, and the room between them
_BOUNCE, _TILT = (0.2, -0.3, 0.25, -0.15, 0.3, -0.25), (-3, 3, -2.5, 4, -3.5, 2, -1)
_DRIPS = ((0.29, 2.4), (0.68, 2.1), (0.86, 3.3))  # shares of the width, and lengths
# Half of a drip that hangs from the origin. The rest of its length is added below the neck.
_NECK, _BULB = (1.3 - 1.3j, 1.3 + 0.1j, 0.55 + 0.1j), (0.6 - 0.9j, 0.7 - 0.3j, 1.5 + 1.1j, 1.1j)
_T = np.linspace(0, 1, 4)[1:, None]
_CUBIC = np.hstack([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


class _Line(NamedTuple):
    """Centred on x = 0, with its baseline at y = 0."""

    letters: Group
    contours: list[Points]
    gloss: str | None  # the letters' colour, if they are plump enough for a gloss


@lru_cache(maxsize=32)
def logo(title: str, width: float, height: float, look: Look, drips: bool = True) -> Group:
    """Draw a title as a logo, as large as fits a box of that size round the origin."""
    pen = look.pen(EM, "display", "centre", "white")
    texts, drips = _broken(title, pen, width, height), drips and look.theme.is_sweet
    if not pen.outline:  # a school font's rules would vanish in the chocolate
        plaque = look.outlined(outlines.box(-width / 2, -height / 2, width, height, height / 5))
        return Group([plaque, pen.fitted(title, 0, 0, width - 4, height - 2)])
    widest, placed = max(map(pen.width, texts)), list[_Line]()
    for n, text in enumerate(texts):
        fill = look.colour("lemon" if (len(texts) - n) % 2 else "pink")
        fill = fill if lightness(fill) > 0.62 else WHITE
        line = _set_line(text, replace(pen, colour=fill), widest)
        line = _moved(line, min(1.15, max(1, 0.86 * widest / max(pen.width(text), 1))), 0)
        placed.append(_moved(line, 1, _below(placed[-1], line)) if placed else line)
    nodes: list[Node] = [*_chocolate(placed, look, drips, height <= 6)]
    nodes += (line.letters for line in placed)
    if look.ink == "colour" and height > 6:  # any smaller, a gloss would not show
        nodes += (node for line in placed if line.gloss for node in _gloss(line, line.gloss))
    points, edge = np.hstack([c for line in placed for c in line.contours]), _RIM + _HALO
    low = complex(points.real.min() - edge, points.imag.min() - edge)
    high = complex(points.real.max() + edge, points.imag.max() + edge) + _DEPTH + 3j * drips
    scale = min(width / (high - low).real, height / (high - low).imag, 1.6)
    corner = -scale * (low + high) / 2
    return Group([put(nodes, corner.real, corner.imag, scale)], shared=True)


def _broken(title: str, pen: Pen, width: float, height: float) -> list[str]:
    """Break a title into the lines that let it be largest."""
    words = [word for word in title.split(" ") if word] or [""]

    def size(lines: list[str]) -> float:
        return min(width / (max(map(pen.width, lines)) + 3), height / (0.85 * EM * len(lines) + 4))

    cuts = (cut for n in range(4) for cut in combinations(range(1, min(len(words), 14)), n))
    ways = ([" ".join(words[a:b]) for a, b in pairwise((0, *cut, None))] for cut in cuts)
    return max(ways, key=size)


def _set_line(text: str, pen: Pen, widest: float) -> _Line:
    """Set one line of a logo. Where its script allows, the letters bounce along an arch."""
    plain = pen.line(text, 0, 0)
    line = plain.shows
    assert isinstance(line, Lettering)
    runs = [run for _, run in line.runs]
    # Letters that join up or carry marks stay in line, as do those of a user's font.
    apart = all(unicodedata.category(c) in ("Lu", "Ll") or c < "\u0100" or c in "’–" for c in text)
    apart &= all(run.font.embeddable and len(run.glyphs) == len(run.text) for run in runs)
    if pen.font or not apart or not any(map(str.isalnum, text)):
        left, right = line.left + 0.2 * EM, line.left + line.width - 0.2 * EM
        bar = np.array([left - 6.5j, right - 6.5j, right, left])  # emoji have no contours
        return _Line(plain, [bar, *(c + x for x, run in line.runs for c in _contours(run))], None)
    letters = list(_letters(line))
    width = sum(advance for _, advance in letters)
    x, radius = -width / 2, max(widest, 30) ** 2 / 17
    placed, poses, nodes, contours = [], [], list[Node](), list[Points]()
    for n, (run, advance) in enumerate(letters):
        middle = x + advance / 2
        turn = round(degrees(atan(middle / radius)) + _TILT[n % len(_TILT)], 1)
        way = rect(1, radians(turn))
        drop = (middle**2 - width**2 / 8) / (2 * radius) + _BOUNCE[n % len(_BOUNCE)]
        drop += 0.4 * (run.size == EM)
        # Each turns about its own middle, so that it does not lean on its neighbour.
        at = complex(middle, drop - 2.6) - way * complex((advance - _TRACK) / 2, -2.6)
        placed.append((at.real, run))
        poses.append((at.imag, turn))
        nodes.append(put(run, at.real, at.imag, turn=turn))
        contours += (at + way * contour for contour in _contours(run))
        x += advance
    shows = Lettering(text, (*placed,), EM, -width / 2, width, pen.outline, (*poses,))
    plump = all(run.font is next(fonts.fonts_for("display")) for run in runs)
    return _Line(Group(nodes, shows=shows), contours, pen.colour if plump else None)


def _letters(line: Lettering) -> Iterator[tuple[Run, float]]:
    """Yield each letter of a line as a run of its own, with the room that it takes."""
    glyphs = [(x + glyph.x * EM, run, glyph) for x, run in line.runs for glyph in run.glyphs]
    ends = [x for x, _, _ in glyphs[1:]] + [line.left + line.width]
    for n, ((x, run, glyph), end) in enumerate(zip(glyphs, ends, strict=True)):
        initial = glyph.letter.isupper() and not (n and line.text[n - 1].isalpha())
        scale = 1 if initial or glyph.letter == "!" else _SMALL + 0.03 * (n % 3 - 1)
        alone = replace(run, text=glyph.letter, glyphs=(glyph._replace(x=0),), size=scale * EM)
        room = 0.9 if glyph.letter == " " else 1
        yield alone, (end - x) * scale * room + _TRACK + run.width


def _contours(run: Run) -> Iterator[Points]:
    """Yield a run's outlines as polygons, which are much quicker to stroke than curves."""
    points: list[complex] = []
    for step, given in run.font.outlines(run.glyphs):
        if step == "Z":
            yield run.size * np.array(points).conj()
            points = []
        else:
            points += [*_CUBIC @ (points[-1], *given)] if step == "C" else given


def _simplified(points: Points, play: float) -> list[complex]:
    """Drop the points that lie within `play` of a straight line between the others."""
    chord = points[-1] - points[0]
    off = abs(((points - points[0]) / np.sign(chord)).imag) if chord else abs(points - points[0])
    if off[worst := int(off.argmax())] <= play:
        return [points[0], points[-1]]
    return _simplified(points[: worst + 1], play)[:-1] + _simplified(points[worst:], play)


def _moved(line: _Line, scale: float, by: complex) -> _Line:
    """Return a line of the logo, scaled and shifted."""
    contours = [scale * contour + by for contour in line.contours]
    return _Line(put(line.letters, by.real, by.imag, scale), contours, line.gloss)


def _spaced(contour: Points, step: float) -> Points:
    """Return points that are `step` apart all round a contour."""
    closed = np.append(contour, contour[0])
    along = np.append(0, abs(np.diff(closed)).cumsum())
    return np.asarray(np.interp(np.arange(0, along[-1] + 1e-9, step), along, closed))


def _below(upper: _Line, lower: _Line) -> complex:
    """Return where a line nests under another, with a rim between.

    It steps aside to clear a tail.
    """
    above, below = (np.hstack([_spaced(c, 0.7) for c in line.contours]) for line in (upper, lower))
    apart = above[:, None] - below
    apart = apart[abs(apart.real) < 5]
    places = (
        complex(x, apart.imag[abs(apart.real - x) < 1.2].max(initial=0) + 1.8 * _RIM)
        for x in range(-3, 4)
    )
    return min(places, key=lambda at: at.imag + 0.3 * abs(at.real))


def _is_outer(contour: Points) -> bool:
    """Whether a contour is a letter's outside, and not a hole in it."""
    return bool((contour.conj() * np.roll(contour, -1)).imag.sum() > 0)


def _between(upper: _Line, lower: _Line) -> Outline:
    """Return a shape that joins two lines, so that no sliver of the ground shows between them."""
    rows = [sorted((c.mean() for c in line.contours), key=np.real) for line in (upper, lower)]
    left, right = max(row[0].real for row in rows) - 3, min(row[-1].real for row in rows) + 3
    corners = [at for at in rows[0] + rows[1][::-1] if left < at.real < right]
    return outlines.polygon(*corners) if corners else Outline("", ())


def _chocolate(lines: Sequence[_Line], look: Look, drips: bool, tiny: bool) -> Iterator[Node]:
    """Draw the letters' rim and depth, and in colour a white edge that
    lifts them off any ground.
    """

    play = 0.5 if tiny else 0.12

    def solid(play: float) -> Outline:
        # All run the same way round, so that holes are filled.
        turned = (c if _is_outer(c) else c[::-1] for line in lines for c in line.contours)
        return sum((outlines.polygon(*_simplified(c, play)) for c in turned), Outline("", ()))

    if look.ink != "colour":
        yield Shape(shape := solid(play / 2.5), None, WHITE, 2 * _RIM + 2 * _HALO)
        yield Shape(shape, look.dark, look.dark, 1.6 * _RIM)
        return
    shape, drops = solid(play), Outline("", ())
    points = np.hstack([_spaced(contour, 0.5) for contour in lines[-1].contours])
    for share, length in _DRIPS if drips else ():
        near = points[abs(points.real - points.real.min() - share * np.ptp(points.real)) < 0.9]
        if len(near):
            at = near[near.imag.argmax()] + _DEPTH + 0.6j * _RIM
            half = [*_NECK, *(point + 1j * (length - 1) for point in _BULB)]
            both = half + [-point.conjugate() for point in half[-2::-1]]
            drops += outlines.curve(*(at + point for point in both))
    x, y, thick = _DEPTH.real / 2, _DEPTH.imag / 2, 2 * _RIM + abs(_DEPTH)
    if not tiny:  # the edge would hardly show, and it is slow to draw on every card
        yield put(Shape(shape, None, WHITE, thick + 2 * _HALO), x, y)
    yield Shape(drops, None, WHITE, 2 * _HALO)
    yield from (Shape(_between(*pair), look.dark) for pair in pairwise(lines))
    yield put(Shape(shape, look.dark, look.dark, thick), x, y)
    yield Shape(drops, look.dark)


def _facing(contour: Points, way: complex, inset: float, trim: int) -> Iterator[Points]:
    """Yield a path just inside each stretch of a letter's edge that faces that way."""
    points = _spaced(contour, 0.14)
    outward = -1j * np.sign(np.roll(points, -2) - np.roll(points, 2))
    faces = (outward / way).real > 0.55
    first = int(faces.argmin())
    inside, faces = np.roll(points - inset * outward, -first), np.roll(faces, -first)
    for start, stop in np.flatnonzero(np.diff(faces, append=False)).reshape(-1, 2) + 1:
        if stop - start > 2 * trim + 2:
            yield inside[start + trim : stop - trim]


def _gloss(line: _Line, fill: str) -> Iterator[Node]:
    """Draw shade inside the edges that face down, and a glint where they face the light."""
    shades = glints = Outline("", ())
    for contour in line.contours:
        for edge in _facing(contour, 0.25 + 0.97j, 0.24, 2):
            shades += outlines.polyline(*_simplified(edge, 0.04))
        for edge in _facing(contour, -0.75 - 0.66j, 0.52, 4) if _is_outer(contour) else ():
            top = int(edge.imag.argmin())
            glints += outlines.polyline(*_simplified(edge[max(0, top - 15) : top + 5], 0.04))
    warmer = zip(bytes.fromhex(fill[1:]), (0.98, 0.83, 0.8), strict=True)
    yield Shape(shades, None, "#" + bytes(round(a * b) for a, b in warmer).hex(), 0.5)
    yield Shape(glints, None, WHITE, 0.4)
