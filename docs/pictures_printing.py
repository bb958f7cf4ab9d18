"""Make the pictures of printing.md from real output."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageChops, ImageOps

import cardgen
from cardgen import cli

DRIFT = (1.5, -2)  # millimetres right and down, of the printer in the calibration picture


def page(pdf: Path, number: int, pixels_per_mm: float) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as pages:
        image = pages[number - 1].render(3 * pixels_per_mm * 25.4 / 72).to_pil()
    return image.convert("RGB").reduce(3)


def save(path: Path, *images: Image.Image) -> None:
    """Side by side on a grey table."""
    framed = [ImageOps.expand(image, 5, "#d8d8d8") for image in images]
    row = Image.new("RGB", (sum(i.width for i in framed), max(i.height for i in framed)), "#d8d8d8")
    for number, image in enumerate(framed):
        row.paste(image, (sum(i.width for i in framed[:number]), 0))
    row.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)


def against_a_window(pdf: Path, scale: float) -> Image.Image:
    front = ImageOps.mirror(page(pdf, 1, scale)).point(lambda value: 170 + value // 3)
    shift = [scale * millimetres for millimetres in DRIFT]
    back = page(pdf, 2, scale).rotate(0, translate=shift, fillcolor="white")
    return ImageChops.multiply(front, back)


def make(folder: Path) -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        deck = cardgen.cookies(seed=7, paper="a4", output=scratch)

        def again(**options: str) -> Path:
            output = scratch / f"{'-'.join(options.values())}.pdf"
            return cardgen.reprint(deck.record, output=output, **options).pdf

        sheets = (page(deck.pdf, 9, 1.1), page(deck.pdf, 10, 1.1))
        folded, box = again(sides="fold", ids="monster"), again(ids="box")
        save(folder / "printing-sheets.png", *sheets, page(folded, 1, 1.1), page(box, 1, 1.1))
        corner = page(deck.pdf, 1, 6).crop((0, 30, 520, 210))
        save(folder / "printing-cuts.png", corner)
        inks = (again(ink=ink, ids="difficult-01,monster-1") for ink in ("colour", "low", "black"))
        save(folder / "printing-inks.png", *(page(p, 1, 2).crop((70, 195, 350, 400)) for p in inks))
        test = scratch / "calibrate.pdf"
        cli.run(["calibrate", "--paper", "a5", "--quiet", "-o", str(test)])
        window = against_a_window(test, 4)
        save(folder / "printing-window.png", window.crop((0, 0, window.width, 470)))
