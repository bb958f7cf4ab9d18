"""Write scenes as a PDF."""

import zlib
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfdoc, pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from cardgen import __version__
from cardgen.draw.fonts import Font, Glyph, fonts_for
from cardgen.draw.scene import IDENTITY, Bitmap, Group, Node, Outline, Run, Shape
from cardgen.pieces.piece import Size

POINTS = 72 / 25.4  # in a millimetre
_STEPS = str.maketrans(
    {"M": "%.2f %.2f m ", "L": "%.2f %.2f l ", "C": "%.2f " * 6 + "c ", "Z": "h "}
)
_MATRIX = "%.6f %.6f %.6f %.6f %.3f %.3f cm "
_FORM_BOX = -2000, -2000, 2000, 2000  # a form is cut off at its box, so this is beyond any paper
_PRIVATE_USE = range(0xE000, 0xF900)
rl_config.useA85 = 0  # binary streams are smaller, and ten times faster to write


@dataclass(frozen=True)
class PdfPage:
    """A scene on a page of that size."""

    size: Size
    scene: Node
    bookmarks: tuple[str, ...] = ()  # sections on it; each is marked where it first appears
    bleed: float | None = None  # if given, the page is one piece with this much round its trim


class _Deflate:
    """reportlab's own filter takes twice as long, and with no filter it is slower still."""

    pdfname = "FlateDecode"

    def __init__(self, level: int) -> None:
        self.level = level

    def encode(self, content: str | bytes) -> bytes:
        """Compress one stream of the PDF."""
        return zlib.compress(content.encode() if isinstance(content, str) else content, self.level)


def write_pdf(
    pages: Iterable[PdfPage], title: str = "", lang: str = "en", duplex: str = "Simplex",
    attached: Callable[[], Mapping[str, bytes]] = dict, compressed: bool = True,
) -> bytes:  # fmt: skip
    """Write pages as a PDF. `attached` is called after the last,
    and gives files for it to carry.
    """
    file = BytesIO()
    # Without a font of its own to start with, reportlab lists Helvetica, which is not embedded.
    first_font = _embedded(next(fonts_for("body"))).fontName
    canvas = Canvas(
        file, pageCompression=0, invariant=1, pdfVersion=(1, 7), initialFontName=first_font,
        lang=lang,
    )  # fmt: skip
    canvas._doc.defaultStreamFilters = [_Deflate(4 if compressed else 0)]
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"cardgen {__version__}")
    preferences = {"PrintScaling": "None", "Duplex": duplex, "DisplayDocTitle": "true"}
    for preference, value in preferences.items():
        canvas.setViewerPreference(preference, value)
    painter, marked = _Painter(canvas), set()
    for page in pages:
        width, height = (side * POINTS for side in page.size)
        canvas.setPageSize((width, height))
        if page.bleed is not None:
            inset = page.bleed * POINTS
            canvas.setTrimBox((inset, inset, width - inset, height - inset))
            canvas.setBleedBox((0, 0, width, height))
        for section in page.bookmarks:
            if section not in marked:
                marked.add(section)
                canvas.bookmarkPage(f"section{len(marked)}")
                canvas.addOutlineEntry(section, f"section{len(marked)}")
        painter.paint(Group([page.scene], (POINTS, 0, 0, -POINTS, 0, height)))
        canvas.showPage()
    if files := attached():
        _attach(canvas._doc, files)
    canvas.save()
    return file.getvalue()


def _attach(document: Any, files: Mapping[str, bytes]) -> None:
    """Embed files in a reportlab document, by name."""
    table, listed = pdfdoc.PDFDictionary, []
    for name, data in sorted(files.items()):
        about = table({"Type": pdfdoc.PDFName("EmbeddedFile")})
        stream = document.Reference(pdfdoc.PDFStream(about, data))
        label = pdfdoc.PDFString(name)
        spec = {"Type": "/Filespec", "F": label, "UF": label, "EF": table({"F": stream})}
        listed += [label, document.Reference(table(spec))]
    document.Catalog.Names = table({"EmbeddedFiles": table({"Names": pdfdoc.PDFArray(listed)})})


@cache
def _embedded(font: Font) -> Any:
    """Register a font with reportlab, once, and return it."""
    embedded = TTFont(font.name, BytesIO(font.data), asciiReadable=False)
    # reportlab takes two files that call themselves the same for one font.
    embedded.face.name += b"-" + font.name.encode()
    # Some readers drop a width's fraction, and a long line would then drift.
    embedded.face.charWidths = {c: round(width) for c, width in embedded.face.charWidths.items()}
    pdfmetrics.registerFont(embedded)
    return pdfmetrics.getFont(font.name)


@lru_cache(maxsize=512)
def _rgb(colour: str) -> str:
    """Return #rrggbb as a PDF's three numbers."""
    return " ".join(f"{part / 255:.3g}" for part in bytes.fromhex(colour[1:]))


@lru_cache(maxsize=64)  # a rope is stroked several times
def _path(outline: Outline) -> str:
    """Return the PDF operators that trace an outline."""
    return outline.steps.translate(_STEPS) % outline.numbers


def _inks(fill: str | None, stroke: str | None, width: float) -> str:
    """Return the PDF operators that set the fill, the stroke and its width."""
    filling = f"{_rgb(fill)} rg " if fill else ""
    return filling + (f"{_rgb(stroke)} RG {width:.3f} w 1 j " if stroke else "")


def _shape(shape: Shape) -> str:
    """Return the PDF operators that paint a shape."""
    if not shape.outline.steps or not (shape.fill or shape.stroke):
        return ""
    state = _inks(shape.fill, shape.stroke, shape.width)
    state += f"{shape.round_ends:d} J " if shape.stroke else ""
    action = ("B" if shape.stroke else "f") if shape.fill else "S"
    action += "*" if shape.fill and shape.even_odd else ""
    if shape.dash:
        # pdfium gives a dash of no length a tenth of a unit, and so its dots would drift.
        dashes = " ".join(f"{max(n, 0.001):.3f}" for n in shape.dash)
        state += f"[{dashes}] {max(shape.dash_start, 0):.3f} d "
        action += " [] 0 d"
    return state + _path(shape.outline) + action


def _entering(group: Group) -> str:
    """Return the PDF operators that apply a group's matrix and clip."""
    state = "" if group.matrix == IDENTITY else _MATRIX % group.matrix
    return state + (f"{_path(group.clip)}W n " if group.clip else "")


@lru_cache(maxsize=128)  # it is written twice: for the record's small images, and for the sheets
def _flat_art(art: Group) -> bytes | None:
    """Return a group's operators as bytes if it has only shapes,
    which spares reportlab slow work.
    """
    shapes = [node for node in art.children if isinstance(node, Shape)]
    if len(shapes) < len(art.children):
        return None
    return "\n".join([_entering(art), *map(_shape, shapes)]).encode()


class _Painter:
    """Writes page operators itself: reportlab's path objects take several times as long."""

    def __init__(self, canvas: Any) -> None:
        self.canvas = canvas
        self.emit = canvas.addLiteral
        self.forms: dict[Group, str] = {}
        self.images: dict[bytes, Any] = {}
        self.codes: dict[tuple[Any, int, str], tuple[int, str, int]] = {}

    def paint(self, node: Node) -> None:
        """Write any node on the current page."""
        if isinstance(node, Shape):
            self.emit(_shape(node))
        elif isinstance(node, Run):
            self._run(node)
        elif isinstance(node, Bitmap):
            self._bitmap(node)
        elif node.shared:
            self._form(node)
        else:
            self._group(node)

    def _group(self, group: Group) -> None:
        """Write a group's children, inside its matrix and clip."""
        if state := _entering(group):
            self.emit(f"q {state}")
        for child in group.children:
            self.paint(child)
        if state:
            self.emit("Q")

    def _form(self, group: Group) -> None:
        """Write a shared group once as a PDF form, and place that form."""
        if group not in self.forms:
            self.forms[group] = f"art{len(self.forms)}"
            self.canvas.beginForm(self.forms[group], *_FORM_BOX)
            if stream := _flat_art(group):
                self.canvas.endForm(stream=stream)
            else:
                self._group(group)
                self.canvas.endForm()
        self.canvas.doForm(self.forms[group])

    def _bitmap(self, bitmap: Bitmap) -> None:
        """Write a bitmap. The PDF holds each only once."""
        if bitmap.data not in self.images:
            self.images[bitmap.data] = ImageReader(BytesIO(bitmap.data))
        self.emit(f"q 1 0 0 -1 0 {bitmap.height:.3f} cm")
        self.canvas.drawImage(
            self.images[bitmap.data], 0, 0, bitmap.width, bitmap.height, mask="auto"
        )
        self.emit("Q")

    def _run(self, run: Run) -> None:
        """Write a run of text, moving each shaped glyph from where the font alone would put it."""
        font, document = _embedded(run.font), self.canvas._doc
        code = [f"{_inks(run.fill, run.stroke, run.width)}BT {2 * bool(run.stroke)} Tr"]
        code.append(f"{run.size:.3f} 0 0 {-run.size:.3f} 0 0 Tm [")
        pen, current = 0.0, None
        for glyph in run.glyphs:
            subset, byte, width = self._code(font, glyph)
            if (subset, glyph.y) != current:
                current = subset, glyph.y
                code.append(
                    f"] TJ {font.getSubsetInternalName(subset, document)} 1 Tf {glyph.y:.3f} Ts ["
                )
            shift = round(pen - glyph.x * 1000)
            code.append(f"{shift or ''}<{byte}>")
            pen += width - shift
        if current:
            self.emit(" ".join(code).replace("[ ] TJ", "", 1) + "] TJ ET")

    def _code(self, font: Any, glyph: Glyph) -> tuple[int, str, int]:
        """Return the font subset that holds a glyph, its byte there in hex, and its width."""
        if (key := (font, glyph.id, glyph.letter)) not in self.codes:
            letter = _letter_for(glyph, font.face)
            ((subset, byte),) = font.splitString(chr(letter), self.canvas._doc)
            self.codes[key] = subset, byte.hex(), font.face.getCharWidth(letter)
        return self.codes[key]


def _letter_for(glyph: Glyph, face: Any) -> int:
    """Return the character by which reportlab can embed a glyph. It may be a private one."""
    if face.charToGlyph.get(ord(glyph.letter)) == glyph.id:
        return ord(glyph.letter)
    for letter in face.glyphToChar.get(glyph.id, ()):
        if letter not in _PRIVATE_USE:
            return int(letter)
    letter = _PRIVATE_USE[glyph.id % len(_PRIVATE_USE)]
    face.charToGlyph[letter] = glyph.id
    face.charWidths[letter] = round(face.hmetrics[glyph.id][0] * 1000 / face.unitsPerEm)
    return letter
