"""Run the real command line, and look at what it printed."""

import json
import re
import shutil
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from functools import cached_property
from io import StringIO
from pathlib import Path

import pypdfium2
import pytest

from cardgen import cli
from cardgen.jobs.make import planned
from cardgen.options.resolve import resolve
from cardgen.workers import Workers

POINTS = 72 / 25.4
ROOT = Path(__file__).parent.parent
_TAKE_JOBS = {"cookies", "cupcake", "reprint", "verify", "handout", "export", "calibrate"}
_PACKAGES = {"qpdf": "qpdf", "rsvg-convert": "librsvg2-bin"}


def needs(program):
    package = _PACKAGES.get(program, "poppler-utils")
    return pytest.mark.skipif(not shutil.which(program), reason=f"install {package} to run this")


@dataclass
class Ran:
    status: int
    out: str
    err: str


def run(*arguments):
    """The command line, in this process and with one job unless told otherwise."""
    words = [str(word) for word in arguments]
    if words and words[0] in _TAKE_JOBS and "--jobs" not in words:
        words += ["--jobs", "1"]
    out, err = StringIO(), StringIO()
    with redirect_stdout(out), redirect_stderr(err):
        status = cli.run(words)
    return Ran(status, out.getvalue(), err.getvalue())


def refused(*arguments):
    """The one message with which bad input is turned down."""
    before = set(Path().rglob("*"))
    ran = run(*arguments)
    assert (ran.status, ran.out) == (2, ""), ran
    assert re.fullmatch(r"Error: .+\n((  Give .+\n)+--as-read .+\n)?", ran.err), ran.err
    assert {path for path in Path().rglob("*") if path.is_file()} <= before
    return ran.err


@dataclass
class Made:
    pdf: Path
    ran: Ran | None = None

    @property
    def json(self):
        return self.pdf.with_suffix(".json")

    @cached_property
    def record(self):
        return json.loads(self.json.read_bytes())

    def pieces(self, kind):
        return [piece for piece in self.record["pieces"] if piece["kind"] == kind]

    def page(self, number, pixels_per_mm=4):
        with pypdfium2.PdfDocument(self.pdf) as pdf:
            return pdf[number - 1].render(pixels_per_mm / POINTS).to_pil().convert("RGB")

    def side(self, piece, side="front", pixels_per_mm=4):
        """One side of a piece, cut out and turned upright."""
        place = piece[side]
        width, height = piece["size"][:: -1 if place["turn"] % 180 else 1]
        box = place["x"], place["y"], place["x"] + width, place["y"] + height
        size = round(width * pixels_per_mm), round(height * pixels_per_mm)
        page = self.page(place["page"], pixels_per_mm)
        cut = page.resize(size, box=[edge * pixels_per_mm for edge in box])
        return cut.rotate(place["turn"], expand=True)

    def words_on(self, piece):
        """The text that lies on a piece's front."""
        place, (width, height) = (
            piece["front"],
            piece["size"][:: -1 if piece["front"]["turn"] else 1],
        )
        with pypdfium2.PdfDocument(self.pdf) as pdf:
            page = pdf[place["page"] - 1]
            left, top = place["x"] * POINTS, page.get_height() - place["y"] * POINTS
            box = left, top - height * POINTS, left + width * POINTS, top
            return " ".join(page.get_textpage().get_text_bounded(*box).split())

    def text(self, page=None):
        with pypdfium2.PdfDocument(self.pdf) as pdf:
            pages = pdf if page is None else [pdf[page - 1]]
            return " ".join(" ".join(p.get_textpage().get_text_range() for p in pages).split())


def make(*arguments, to="made.pdf"):
    ran = run(*arguments, "-o", to)
    assert ran.status == 0, ran.err
    return Made(Path(to).absolute(), ran)


def planned_with(command, kind="", **options):
    """A request, and its document, which is neither printed nor proved."""
    arguments = {"source": Path(options.pop("source"))} if "source" in options else {}
    request = resolve(command, options, kind, **arguments)
    return request, planned(request, Workers())


def document(command, kind="", **options):
    return planned_with(command, kind, **options)[1]
