"""Choose a font for each stretch of text, and shape it into positioned glyphs."""

import hashlib
import struct
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from importlib.util import find_spec
from io import BytesIO
from itertools import groupby
from pathlib import Path
from tomllib import loads
from typing import Any, Literal, NamedTuple

import uharfbuzz

from cardgen.draw import directions
from cardgen.errors import Extra, Fix, InputError
from cardgen.model import emoji
from cardgen.resources import FONTS

Role = Literal["body", "display", "reader"]
EMOJI_WIDTH = 1.3  # in ems
_STAND_INS = 0x1F300  # from here on, single letters that have no direction of their own


class Glyph(NamedTuple):
    """Positions are in ems from the start of the run, with y up."""

    id: int
    letter: str  # the character that it came from
    x: float
    y: float


class Font:
    """One font file, ready to shape text."""

    def __init__(self, data: bytes) -> None:
        self.data = data
        self.name = "F" + hashlib.sha1(data, usedforsecurity=False).hexdigest()[:10]
        self.embeddable = not data.startswith(b"OTTO")  # reportlab takes no CFF outlines
        face = uharfbuzz.Face(data)
        self.em: int = face.upem
        self.shaper: Any = uharfbuzz.Font(face)
        metrics = face.reference_table("OS/2").data
        self.weight = int.from_bytes(metrics[4:6]) if metrics else 400

    @cached_property
    def ruled(self) -> bool:
        """Whether writing lines run through its letters, as in some school fonts."""
        return self.has(" ") and any(self.outlines(self.shape(" ", False, 0)[0]))

    def has(self, letter: str) -> bool:
        """Whether the font can set this letter."""
        return bool(self.shaper.get_nominal_glyph(ord(letter))) or directions.is_invisible(letter)

    def shape(
        self, text: str, right_to_left: bool, wider_spaces: float
    ) -> tuple[tuple[Glyph, ...], float]:
        """Return the text's glyphs from left to right, and their total width in ems."""
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([ord(letter) for letter in text])
        buffer.direction = "rtl" if right_to_left else "ltr"
        buffer.language = "und"  # or the machine's locale would choose letter forms
        buffer.guess_segment_properties()
        # Beginning readers should see each letter by itself.
        uharfbuzz.shape(self.shaper, buffer, {"liga": right_to_left})
        glyphs, x = [], 0.0
        for info, at in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            position = (x + at.x_offset) / self.em, at.y_offset / self.em
            glyphs.append(Glyph(info.codepoint, text[info.cluster], *position))
            x += at.x_advance + wider_spaces * self.em * (text[info.cluster] == " ")
        return tuple(glyphs), x / self.em

    def top(self, glyph: Glyph) -> float:
        """Return how many ems a shaped glyph stands above the baseline."""
        box = self.shaper.get_glyph_extents(glyph.id)
        return float(glyph.y + box.y_bearing / self.em) if box and box.height else 0.0

    def outlines(self, glyphs: Iterable[Glyph]) -> Iterator[tuple[str, list[complex]]]:
        """Yield the steps that draw shaped glyphs, each M, L, C or Z with its points."""
        for glyph in glyphs:
            at = complex(glyph.x, glyph.y)
            for step, points in _glyph_steps(self, glyph.id):
                yield step, [at + point for point in points]


@lru_cache(maxsize=1024)
def _glyph_steps(font: Font, glyph: int) -> list[tuple[str, list[complex]]]:
    """Return the steps that draw one glyph at the origin, in ems."""
    draw = uharfbuzz.DrawFuncs()  # with none for quadratic curves, it turns them to cubic
    draw.set_move_to_func(lambda *step: step[-1].append(("M", step[:-1])))
    draw.set_line_to_func(lambda *step: step[-1].append(("L", step[:-1])))
    draw.set_cubic_to_func(lambda *step: step[-1].append(("C", step[:-1])))
    draw.set_close_path_func(lambda steps: steps.append(("Z", ())))
    steps: list[tuple[str, tuple[float, ...]]] = []
    font.shaper.draw_glyph(glyph, draw, steps)
    return [
        (step, [point / font.em for point in map(complex, numbers[::2], numbers[1::2])])
        for step, numbers in steps
    ]


# Text, font, glyphs, and width in ems. An emoji has no font.
Shaped = tuple[str, Font | None, tuple[Glyph, ...], float]


@lru_cache(maxsize=4)
def own_font(data: bytes) -> Font:
    """Load a user's font, and refuse one that a PDF cannot embed."""
    from reportlab.pdfbase.ttfonts import TTFError, TTFontFile

    try:
        TTFontFile(BytesIO(data)).makeSubset([32])
    except (TTFError, struct.error, LookupError, ValueError, AssertionError) as error:
        raise InputError(
            f"This font cannot be embedded ({str(error)[:90]}).",
            "font",
            "Use another .ttf or .otf file.",
        ) from None
    return Font(data)


@cache
def _load(source: str | Path) -> Font | None:
    """Load a font from a file or from an installed package. Return None if that is missing."""
    if isinstance(source, Path):
        return own_font(source.read_bytes())
    if source.startswith("pymupdf_fonts:"):
        import pymupdf_fonts

        return Font(pymupdf_fonts.myfont(source.partition(":")[2]))
    package, _, file = source.partition("/")
    found = find_spec(package)
    return Font((Path(found.origin).parent / file).read_bytes()) if found and found.origin else None


@cache
def _sources(role: str) -> list[str | Path]:
    """Return where the fonts for a role are found, in order of preference."""
    roles = loads((FONTS / "fonts.toml").read_text("utf-8"))
    return [*roles[role], *roles["body"], *roles["fallback"], *sorted(FONTS.glob("*.ttf"))]


def fonts_for(role: str, own: Font | None = None) -> Iterator[Font]:
    """Yield the fonts for a role, the preferred first. Each is loaded only when it is reached."""
    if own:
        yield own
    yield from filter(None, map(_load, _sources(role)))


@lru_cache(maxsize=4096)
def font_with(letter: str, role: str, own: Font | None) -> Font | None:
    """Return the most preferred font that has this letter, or None."""
    return next((font for font in fonts_for(role, own) if font.has(letter)), None)


@lru_cache(maxsize=4096)
def shape(text: str, role: str, own: Font | None, wider_spaces: float = 0) -> list[Shaped]:
    """Split a text into runs of one font, from left to right, and shape each into glyphs."""
    text = text.replace("\xa0", " ").replace("\u202f", " ")  # some fonts lack no-break spaces
    drawn: dict[str, str] = {}
    text = "".join(
        drawn.setdefault(part, chr(_STAND_INS + len(drawn))) if is_emoji else part
        for part, is_emoji in emoji.split(text)
    )
    pictures = {stand_in: part for part, stand_in in drawn.items()}
    letters = [letter for letter in text if letter not in pictures]
    by_letter = {letter: font_with(letter, role, own) for letter in letters}
    for letter, font in by_letter.items():
        if font is None and not emoji.file_of(letter):
            raise _no_font_error(letter, "".join(pictures.get(each, each) for each in text))
    needed = [font for font in dict.fromkeys(by_letter.values()) if font]
    whole = next((font for font in needed if font.embeddable and all(map(font.has, letters))), None)
    runs: list[Shaped] = []
    for stretch, backwards in directions.stretches(text):
        parts = groupby(
            stretch, lambda letter: by_letter.get(letter) and (whole or by_letter[letter])
        )
        shaped = [("".join(part), font) for font, part in parts]
        for part, font in shaped[:: -1 if backwards else 1]:
            if font:
                runs.append((part, font, *font.shape(part, backwards, wider_spaces)))
            else:
                runs += ((pictures.get(each, each), None, (), EMOJI_WIDTH) for each in part)
    return runs


def _no_font_error(letter: str, text: str) -> InputError:
    """Return the error for a letter that no font has."""
    name = unicodedata.name(letter, "an unnamed character").lower()
    advice = "Leave it out, or give a font that has it with {font}."
    east_asian = name.startswith(("cjk", "hiragana", "katakana", "hangul"))
    cause = f"No font has '{letter}' (U+{ord(letter):04X}, {name}) in '{text}'."
    return InputError(cause, fix=Extra("cjk", advice) if east_asian else Fix(advice))
