"""The ink proof for words: in a line's place, the ink is those letters as their font draws them."""

import re
import unicodedata
from cmath import rect
from collections.abc import Sequence
from functools import lru_cache
from math import radians
from typing import Any

import numpy as np
import uharfbuzz
from numpy.typing import NDArray

from cardgen.model.printed import Stretch, Words
from cardgen.proof.raster import Raster, spread

Coverage = NDArray[np.floating]  # from 0 to 1
Stretches = tuple[Stretch, ...]
CONTRAST = 60  # greys of 255, between letters and their ground
# Pixels in an em. A glance may pass a line; only a close look fails one.
LEGIBLE, GLANCE, CLOSE = 12, 16, 20
# The most by which the softened ink may be off anywhere, as a share of a softened stroke's.
AT_A_GLANCE, UP_CLOSE = 0.33, 0.35
ROUGHLY = 0.55  # for stroked or ruled letters, which no two renderers draw alike
_OUTLINE = 0.11  # ems of an outline that are sure to be there, on both sides together


def _is_right_to_left(text: str) -> bool:
    """Whether the text has letters of a right-to-left script."""
    return not text.isascii() and any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)


def _visible(text: str) -> list[str]:
    """Return the characters of a text that leave ink."""
    letters = re.sub("[\\s\ufe00-\ufe0f]", "", text)
    return [letter for letter in letters if unicodedata.category(letter) != "Cf"]


def set_as_typed(line: Words, emoji: Sequence[str]) -> bool:
    """Whether its stretches and emoji hold all its text and nothing else."""
    typed, drawn = line.text, "".join(stretch.text for stretch in line.stretches)
    if typed == drawn and not emoji:
        return True
    if _is_right_to_left(typed):  # stretches change places, and brackets turn round
        both = (_visible(text) for text in (typed, drawn + "".join(emoji)))
        one, other = (sorted("(" if unicodedata.mirrored(c) else c for c in t) for t in both)
        return one == other
    for one_emoji in emoji:
        if one_emoji not in typed:
            return False
        typed = typed.replace(one_emoji, "", 1)
    return _visible(typed) == _visible(drawn)


@lru_cache(maxsize=64)
def _font(data: bytes, bold: float = 0) -> Any:
    """Load a font at 1000 units to the em, made bolder by so many ems."""
    font = uharfbuzz.Font(uharfbuzz.Face(data))
    font.scale, font.synthetic_bold = (1000, 1000), (bold, bold, True)
    return font


@lru_cache(maxsize=4096)
def _glyphs(data: bytes, stretch: Stretch) -> list[tuple[int, complex]]:
    """Shape a stretch of text. Return each glyph, and where it stands in ems."""
    buffer, backwards = uharfbuzz.Buffer(), _is_right_to_left(stretch.text)
    buffer.add_codepoints([ord(letter) for letter in stretch.text or " "])
    buffer.direction, buffer.language = "rtl" if backwards else "ltr", "und"
    buffer.guess_segment_properties()
    uharfbuzz.shape(_font(data), buffer, {"liga": backwards})
    placed, pen, spaces = [], 0, 0
    for glyph, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        placed.append((glyph.codepoint, complex(pen + at.x_offset, -at.y_offset) / 1000, spaces))
        pen += at.x_advance
        spaces += stretch.text[glyph.cluster : glyph.cluster + 1] == " "
    if not placed:
        return []
    start, (_, end, spaces) = placed[0][1].real, placed[-1]
    spare, length = stretch.last - stretch.first - (end.real - start), (end.real - start) or 1
    # Rounding in the font's advances is shared among the letters.
    each, stretchy = (spare / spaces, 0) if spaces and spare > 0.05 else (0, spare / length)
    stretchy = min(max(stretchy, -0.005), 0.005)
    return [
        (id, stretch.first + at - start + before * each + stretchy * (at.real - start))
        for id, at, before in placed
    ]


@lru_cache(maxsize=64)  # every card or sheet has the same few lines
def _drawn(
    stretches: Stretches, fonts: Sequence[bytes], origin: complex, em: complex,
    shape: tuple[int, ...], bolder: float = 0,
) -> Coverage:  # fmt: skip
    """Draw a line's ink as its fonts give it, from its start and one em along it in pixels."""
    ink = _rastered(stretches, fonts, origin, em, shape, bolder, 1)
    if bolder or any(stretch.bold for stretch in stretches):
        # Bolding thins a contour that runs the wrong way round, as some do in school fonts.
        ink = np.maximum(ink, _rastered(stretches, fonts, origin, em, shape, bolder, -1))
    return ink


def _rastered(
    stretches: Stretches, fonts: Sequence[bytes], origin: complex, em: complex,
    shape: tuple[int, ...], bolder: float, way: int,
) -> Coverage:  # fmt: skip
    """Draw a line's ink once, thickening its contours in one direction."""
    pen = uharfbuzz.RasterDraw()
    pen.extents = uharfbuzz.RasterExtents(0, 0, shape[1], shape[0], shape[1])
    for stretch in stretches:
        font = _font(fonts[stretch.font], way * (stretch.bold + bolder))
        drop, scale, turn = stretch.pose or (0, 1, 0)
        start, its_em = origin + em * complex(stretch.first, drop), em * rect(scale, radians(turn))
        unit = its_em / 1000
        for glyph, place in _glyphs(fonts[stretch.font], stretch):
            at = start + its_em * (place - stretch.first)
            pen.transform = unit.real, unit.imag, unit.imag, -unit.real, at.real, at.imag
            pen.draw_glyph(font, glyph)
    image = pen.render()
    ink = np.frombuffer(image.buffer, np.uint8).reshape(shape[0], -1)[:, : shape[1]]
    return ink.astype(np.float32) / 255


def _blurred(ink: Coverage) -> Coverage:
    """Return the ink blurred over its neighbouring pixels."""
    ink = ink[:-2] + 2 * ink[1:-1] + ink[2:]
    return ink[:, :-2] + 2 * ink[:, 1:-1] + ink[:, 2:]


class Letters:
    """Reads the lines of one page. With `cursive`, their loops may reach into each other."""

    def __init__(
        self, raster: Raster, fonts: Sequence[bytes], lines: Sequence[Words], cursive: bool
    ) -> None:
        self._raster, self._lines, self._cursive = raster, lines, cursive
        self._fonts = tuple(fonts)

    def are_inked(self, line: Words) -> bool:
        """Whether the ink in a line's place is its letters. A doubtful line gets a closer look."""
        if not any(stretch.text.strip() for stretch in line.stretches):
            return True
        if line.size < 0.05 or not 0 <= line.width < 1000:
            return False
        if self._glance(line) < AT_A_GLANCE:
            return True
        rough = any(part.bold or _is_ruled(self._fonts[part.font]) for part in line.stretches)
        others = [other for other in self._lines if self._is_next_to(line, other)]
        # So large that the renderer no longer moves letters to whole pixels.
        error = self._look(line, CLOSE, 3, others)
        return error < (ROUGHLY if rough or line.outline is not None else UP_CLOSE)

    def _glance(self, line: Words) -> float:
        """Return a line's error, measured on the page's own pixels if they will do."""
        scale, page = self._raster.scale, self._raster.image
        if not page or line.turn % 90 or line.size * scale.real < LEGIBLE:
            return self._look(line, GLANCE, 2, ())
        way = 1j ** round(line.turn / 90)
        em = way * line.size * (scale.imag if way.imag else scale.real)
        origin = complex(line.x * scale.real, line.y * scale.imag)
        a, b = origin + em * (-0.2 - 1.05j), origin + em * (line.width + 0.2 + 0.4j)
        left, right = sorted((round(a.real), round(b.real)))
        top, bottom = sorted((round(a.imag), round(b.imag)))
        if min(left, top) < 0 or right > page.width or bottom > page.height:
            return 1
        shrink = max(1, int(abs(em) / 18))
        seen = page.crop((left, top, right, bottom)).convert("L").reduce(shrink)
        origin = (origin - complex(left, top)) / shrink
        return self._error(line, np.asarray(seen, np.float32), origin, em / shrink, ())

    def _look(self, line: Words, em: int, finer: int, others: Sequence[Words]) -> float:
        """Return a line's error, measured on a fresh upright rendering at `em` pixels to the em."""
        pixel, origin = _em(line) / em, complex(0.2, 1.05) * em
        size = finer * round((line.width + 0.4) * em), finer * round(1.45 * em)
        corner, step = complex(line.x, line.y) - origin * pixel, pixel / finer
        seen = self._raster.afresh(corner, step, 1j * step, size, grey=True).reduce(finer)
        placed = [(o, (complex(o.x, o.y) - corner) / pixel, _em(o) / pixel) for o in others]
        return self._error(line, np.asarray(seen, np.float32), origin, em, placed)

    def _is_next_to(self, line: Words, other: Words) -> bool:
        """Whether it is a line above or below, whose tails and accents may reach into this one."""
        apart = (other.middle - line.middle) / _em(line)
        reach = (line.width / 2 + 1.5) + (other.width / 2 + 1.5) * other.size / line.size
        return abs(apart.imag) > (0.5 if self._cursive else 0.95) and abs(apart) < reach

    def _error(
        self, line: Words, seen: Coverage, origin: complex, em: complex,
        others: Sequence[tuple[Words, complex, complex]],
    ) -> float:  # fmt: skip
        """Return how far the seen ink is from the line's letters, at its worst spot."""
        wanted = _drawn(line.stretches, self._fonts, origin, em, seen.shape)
        clear = np.ones(seen.shape, bool)
        for other, start, its_em in others:
            edge = 1 + round(abs(its_em) * (0.03 if other.outline is None else 0.13))
            theirs = _drawn(other.stretches, self._fonts, start, its_em, seen.shape)
            clear &= ~spread(theirs > 0, edge)
        if line.outline is not None and abs(line.outline - line.grey) >= CONTRAST:
            rim = _drawn(line.stretches, self._fonts, origin, em, seen.shape, _OUTLINE) > 0.9
            inked = np.where(clear, _inked(seen, line.outline, line.grey), wanted)
            return _outlined_error(inked, wanted, rim & clear, em)
        counts = _band(line, origin, em, seen.shape, 0.15 * self._cursive)
        bare = seen[counts & (wanted == 0)]
        bare = bare if bare.size else seen.ravel()
        ground = float(np.partition(bare, bare.size // 2)[bare.size // 2])
        if abs(ground - line.grey) < CONTRAST:
            return 1
        if not self._cursive:
            counts |= wanted > 0.3
        return _worst((_inked(seen, ground, line.grey) - wanted) * (counts & clear), wanted)


def _band(
    line: Words, origin: complex, em: complex, shape: tuple[int, ...], spare: float
) -> NDArray[np.bool_]:
    """Return where foreign ink counts: from the capitals' height to just above any underlining.

    A user's font may be wider than its place, so `spare` ems at each end may touch a frame.
    """
    band = np.zeros(shape, bool)
    for stretch in line.stretches:
        end = stretch.last + 0.15 if line.emoji else line.width
        inset = min(spare, line.width / 4)
        a, b = origin + em * (stretch.first + inset - 0.68j), origin + em * (end - inset + 0.11j)
        rows, columns = (
            slice(*sorted(max(0, round(end)) for end in ends))
            for ends in ((a.imag, b.imag), (a.real, b.real))
        )
        band[rows, columns] = True
    return band


def _inked(seen: Coverage, ground: float, letters: float) -> Coverage:
    """Turn greys into ink, from 0 for the ground to 1 for the letters."""
    return ((seen - ground) / (letters - ground)).clip(0, 1)


def _worst(off: Coverage, wanted: Coverage) -> float:
    """Return the worst difference after blurring, as a share of the letters' own ink."""
    return float(abs(_blurred(off)).max() / max(_blurred(wanted).max(), 4))


def _outlined_error(
    inked: Coverage, wanted: Coverage, rim: NDArray[np.bool_], em: complex
) -> float:
    """Return the error of outlined letters, judged half an em at a time because of pinholes."""
    rim, across = rim & (wanted < 0.3), int(abs(em.imag) > abs(em.real))
    window = np.ones(round(abs(em) / 2))
    lost, whole = (np.convolve(part.sum(across), window) for part in (inked * rim, rim))
    return max(_worst(np.minimum(inked - wanted, 0), wanted), (lost / (whole + 8)).max())


def _em(line: Words) -> complex:
    """Return one em along a line, as a step on the page."""
    return rect(line.size, radians(line.turn))


def _is_ruled(data: bytes) -> bool:
    """Whether it is a school font whose every glyph, even the space, has writing lines."""
    font = _font(data)
    extents = font.get_glyph_extents(font.get_nominal_glyph(ord(" ")) or 0)
    return bool(extents and extents.width)
