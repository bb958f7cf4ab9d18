"""Remake every picture in the docs, and the PDFs in examples/: python docs/make_pictures.py

The studio's picture needs Chromium and the `test` extra.
"""

import json
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from shutil import copyfile
from tempfile import TemporaryDirectory
from typing import Any

import pictures_printing
import pictures_studio
from pictures_printing import page
from PIL import Image, ImageDraw

import cardgen

FOLDER = Path(__file__).parent / "pictures"
EXAMPLES = FOLDER.parent.parent / "examples"
TABLE = "#e9dfd0"


def piece(made: cardgen.Result, id: str) -> dict[str, Any]:
    return next(p for p in json.loads(made.record.read_bytes())["pieces"] if p["id"] == id)


def card(made: cardgen.Result, id: str, side: str = "front", scale: float = 4.2) -> Image.Image:
    entry = piece(made, id)
    at = entry[side]
    width, height = entry["size"][:: -1 if at["turn"] % 180 else 1]
    box = at["x"], at["y"], at["x"] + width, at["y"] + height
    image = page(made.pdf, at["page"], scale).crop([round(edge * scale) for edge in box])
    image = image.rotate(at["turn"], expand=True)
    # Rounding the corners also takes off the cut marks.
    mask = Image.new("L", (4 * image.width, 4 * image.height))
    ImageDraw.Draw(mask).rounded_rectangle((4, 4, mask.width - 5, mask.height - 5), 17 * scale, 255)
    image.putalpha(mask.reduce(4))
    return image


def save(name: str, images: list[Image.Image], gap: int = 12) -> None:
    pitch, height = max(i.width for i in images) + gap, max(i.height for i in images) + 2 * gap
    table = Image.new("RGBA", (pitch * len(images) + gap, height), TABLE)
    for n, image in enumerate(images):
        table.alpha_composite(image.convert("RGBA"), (gap + n * pitch, gap))
    table.convert("RGB").quantize(256, Image.Quantize.FASTOCTREE).save(FOLDER / name, optimize=True)


def levels(
    names: list[str], common: dict[str, Any], inks: Sequence[str] = ("colour", "black")
) -> list[Image.Image]:
    """A card of each, all as tall, whatever their real size."""
    cards = []
    for ink, name in product(inks, names):
        made = cardgen.cookies(level=name, cards=1, only="cards", ink=ink, **common)
        cards.append(card(made, f"{name}-01", scale=285 / piece(made, f"{name}-01")["size"][1]))
    return cards


def main() -> None:
    with TemporaryDirectory() as scratch:
        common = {"seed": 7, "paper": "a4", "output": scratch, "force": True}
        game, cupcakes = cardgen.cookies(**common), cardgen.cupcake(**common)
        shown = [
            ("monster-2",),
            ("easy-03",),
            ("difficult-02",),
            ("difficult-02", "back"),
            ("monster-3",),
        ]
        save(
            "gallery.png", [*(card(game, *side) for side in shown), card(cupcakes, "cupcake-03-1")]
        )
        pages = [(game, "difficult-01"), (game, "rules")]
        sheets = [page(made.pdf, piece(made, id)["front"]["page"], 2) for made, id in pages]
        handout = cardgen.handout(roster=EXAMPLES / "class.csv", topic="time:half", **common)
        book = cardgen.book(**common)
        save("pages.png", [*sheets, page(book.pdf, 7, 2), page(handout.pdf, 1, 2)])
        save("book.png", [page(book.pdf, number, 1.4) for number in (1, 2, 5, 8, 11, 21)])
        for name, made in (("licorice", game), ("cupcakes", cupcakes), ("book", book)):
            copyfile(made.pdf, EXAMPLES / f"{name}.pdf")
        save("levels.png", levels(["starter", "easy", "difficult", "expert"], common))
        save(
            "twists.png",
            levels(
                ["toddler", "bold", "maze", "portals", "hidden", "fiendish"], common, ["colour"]
            ),
        )
    pictures_printing.make(FOLDER)
    pictures_studio.make(FOLDER)


if __name__ == "__main__":
    main()
