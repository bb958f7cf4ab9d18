"""Measure the ink that each default game takes, in each --ink.

    python benchmarks/ink_coverage.py

Pages are rendered in RGB and measured in two ways, where 100% is one ink laid solid over a page.
CMYK separates them as a plain driver would: black for the grey part of each pixel, and cyan,
magenta and yellow for the rest. Grey is their darkness, which a printer with only black would use.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pypdfium2

import cardgen


def ink(pdf: Path, dpi: int = 100) -> np.ndarray:
    """All the ink in a PDF, as CMYK and as grey, in percent of a page."""
    total = np.zeros(2)
    with pypdfium2.PdfDocument(pdf) as pages:
        for page in pages:
            image = page.render(dpi / 72).to_pil().convert("RGB")
            cyan, magenta, yellow = (255.0 - np.asarray(band) for band in image.split())
            black = np.minimum(np.minimum(cyan, magenta), yellow)
            darkness = 255 - np.asarray(image.convert("L")).mean()
            total += (cyan + magenta + yellow - 2 * black).mean(), darkness
    return total / 2.55


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        for make in (cardgen.cookies, cardgen.cupcake):
            deck = make(seed=7, paper="a4", ink="colour", output=folder)
            full = ink(deck.pdf)
            for name in ("colour", "low", "black"):
                used = ink(cardgen.reprint(deck.record, ink=name, output=folder, force=True).pdf)
                both = (f"{n:.0f}% ({n / of:.2f})" for n, of in zip(used, full, strict=True))
                print(make.__name__, name, "CMYK {}, grey {}".format(*both))
