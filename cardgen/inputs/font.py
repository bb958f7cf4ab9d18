"""Read the user's font into one that a PDF can embed, with letters as tall as ours."""

import logging
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from fontTools.pens.areaPen import AreaPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.perimeterPen import PerimeterPen
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont, newTable

from cardgen.errors import InputError
from cardgen.resources import read_bytes

MAX_FONT_BYTES = 30_000_000
MAX_CFF_GLYPHS = 10_000  # each takes about a millisecond to convert
HAIRLINE = 0.03  # in ems: about 0.1 mm in body text
SMALL_LETTERS, TALLEST = 0.51, 1.0  # in ems: the height of our x, and what a line has room for


def load(path: Path) -> bytes:
    """Read a user's font file, and return it as TrueType with letters of our size."""
    data = read_bytes(path, MAX_FONT_BYTES, "a font")
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    try:
        return _embeddable(data)
    except InputError as error:
        raise error.within(path.name) from None
    except Exception:  # fontTools raises whatever a damaged table leads it to
        raise InputError(
            f"{path.name} is damaged, or is not a font.", fix="Give a .ttf or .otf file."
        ) from None


@lru_cache(maxsize=2)
def _embeddable(data: bytes) -> bytes:
    """Return the font as TrueType, resized if need be, and marked if it is a hairline."""
    font = TTFont(BytesIO(data), fontNumber=0, recalcTimestamp=False)
    scale = _scale(font)
    if hairline := "OS/2" in font and 0 < scale * _stroke_width(font) < HAIRLINE:
        font["OS/2"].usWeightClass = 100  # so that a pen thickens it
    if "glyf" not in font:
        _to_truetype(font)
    elif scale == 1 and not hairline and data.startswith(b"\0\1\0\0"):
        return data
    # With a smaller em, every program that sets this font draws its letters larger.
    font["head"].unitsPerEm = max(16, min(16384, round(font["head"].unitsPerEm / scale)))
    font.flavor, file = None, BytesIO()
    font.save(file)
    return file.getvalue()


def _scale(font: Any) -> float:
    """Return how much to enlarge a font so that its letters are as tall as ours."""
    glyphs, names = font.getGlyphSet(), font.getBestCmap() or {}

    def levels(letter: str) -> set[float]:
        pen = DecomposingRecordingPen(glyphs)
        if ord(letter) in names:
            glyphs[names[ord(letter)]].draw(pen)
        return {point[1] for _, points in pen.value for point in points if point}

    def height(letter: str) -> float:
        # Some school fonts rule lines through every letter, and through the space too.
        return float(max(levels(letter) - levels(" "), default=0) / font["head"].unitsPerEm)

    small, tall = height("x"), max(map(height, "Hlx"))
    scale = min(SMALL_LETTERS / small, TALLEST / tall) if small > 0 else 1
    return 1 if 0.87 < scale < 1.15 else scale


def _stroke_width(font: Any) -> float:
    """Return the mean thickness of a font's o, in ems. It is 0 for a font with writing lines."""
    glyphs, names = font.getGlyphSet(), font.getBestCmap() or {}
    area, edge, rules = AreaPen(glyphs), PerimeterPen(glyphs), PerimeterPen(glyphs)
    for letter, pen in ("o", area), ("o", edge), (" ", rules):
        if ord(letter) in names:
            glyphs[names[ord(letter)]].draw(pen)
    if rules.value or not edge.value:
        return 0
    return float(2 * abs(area.value) / edge.value / font["head"].unitsPerEm)


def _to_truetype(font: Any) -> None:
    """Turn CFF outlines, which most .otf files have, into the kind that reportlab embeds."""
    order, glyphs = font.getGlyphOrder(), font.getGlyphSet()
    if len(order) > MAX_CFF_GLYPHS:
        raise InputError(
            f"it has over {MAX_CFF_GLYPHS} glyphs with CFF outlines.", fix="Use its .ttf version."
        )
    table = newTable("glyf")
    table.glyphOrder, table.glyphs = order, {}
    for name in order:
        pen = TTGlyphPen(None)
        glyphs[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 1000, reverse_direction=True))
        glyph = table.glyphs[name] = pen.glyph()
        glyph.recalcBounds(table)
        font["hmtx"][name] = font["hmtx"][name][0], glyph.xMin
    for tag in {"CFF ", "CFF2", "VORG", "fvar", "avar", "HVAR", "MVAR"} & set(font.keys()):
        del font[tag]
    font["glyf"], font["loca"], font.sfntVersion = table, newTable("loca"), "\0\1\0\0"
    limits = font["maxp"]
    limits.tableVersion, limits.maxZones = 0x10000, 1
    for hinting in (
        "TwilightPoints", "Storage", "FunctionDefs", "InstructionDefs", "StackElements",
        "SizeOfInstructions",
    ):  # fmt: skip
        setattr(limits, f"max{hinting}", 0)
