"""Spoil a printed game in the ways that the proof must catch."""

import json
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader, PdfWriter, Transformation
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas
from support import POINTS, run


def twisted_deck(shared):
    """Two cards with forks, two with portals and two with covers."""
    levels = "--level maze --level portals --level hidden"
    command = f"cookies {levels} --cards 2 --only licorice --sides fronts --seed 1"
    return shared("twisted", *command.split())


class Damaged:
    """A copy of a game whose record and pages can be changed."""

    def __init__(self, made):
        self.made = made
        self.record = json.loads(made.json.read_bytes())
        self.pdf = PdfWriter(clone_from=made.pdf)

    def piece(self, id):
        return next(piece for piece in self.record["pieces"] if piece["id"] == id)

    def draw(self, place, paint):
        """`paint` gets a canvas in millimetres, with y down from an upright side's top-left."""
        page, file = self.pdf.pages[place["page"] - 1], BytesIO()
        canvas = Canvas(file, (float(page.mediabox.width), float(page.mediabox.height)))
        canvas.transform(POINTS, 0, 0, -POINTS, 0, float(page.mediabox.height))
        canvas.translate(place["x"], place["y"])
        paint(canvas)
        canvas.save()
        page.merge_page(PdfReader(file).pages[0])

    def patch(self, place, x, y, radius):
        def paint(canvas):
            canvas.setFillGray(1)
            canvas.circle(x, y, radius, stroke=0, fill=1)

        self.draw(place, paint)

    def paste(self, place, image, x, y, width, height):
        def paint(canvas):
            canvas.transform(1, 0, 0, -1, x, y + height)
            canvas.drawImage(ImageReader(image), 0, 0, width, height)

        self.draw(place, paint)

    def shift(self, page, millimetres):
        self.pdf.pages[page - 1].add_transformation(
            Transformation().translate(millimetres * POINTS)
        )

    def save(self):
        self.pdf.write("damaged.pdf")
        Path("damaged.json").write_text(json.dumps(self.record))
        return "damaged.pdf"

    def problems(self):
        """What `cardgen verify` finds, as "piece: cause" lines."""
        ran = run("verify", self.save(), "--json")
        report = json.loads(ran.out)
        assert (ran.status, report["ok"]) == ((1, False) if report["problems"] else (0, True))
        return "\n".join(
            f"{problem['piece']}: {problem['cause']}" for problem in report["problems"]
        )
