"""Remake every picture in the docs from real output: python docs/make_pictures.py

The studio's picture needs Chromium and the `test` extra.
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pictures_printing
import pictures_studio
from pictures_printing import page
from PIL import Image, ImageDraw

import cardgen

FOLDER = Path(__file__).parent / "pictures"
TABLE = "#e9dfd0"


def piece(made: cardgen.Result, id: str) -> dict[str, Any]:
    return next(p for p in json.loads(made.record.read_bytes())["pieces"] if p["id"] == id)


def card(made: cardgen.Result, id: str, side: str = "front", scale: float = 4.2) -> Image.Image:
    entry = piece(made, id)
    at, (width, height) = entry[side], entry["size"]
    box = at["x"], at["y"], at["x"] + width, at["y"] + height
    image = page(made.pdf, at["page"], scale).crop([round(edge * scale) for edge in box])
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
        pages = [(game, "difficult-01"), (game, "rules"), (cupcakes, "recipe")]
        sheets = [page(made.pdf, piece(made, id)["front"]["page"], 2) for made, id in pages]
        handout = cardgen.handout(roster=FOLDER.parent.parent / "examples/class.csv", **common)
        save("pages.png", [*sheets, page(handout.pdf, 1, 2)])
        names, cards = ["starter", "easy", "difficult", "expert"], []
        for ink in ("colour", "black"):
            made = cardgen.cookies(level=names, cards=1, ink=ink, **common)
            cards += [card(made, f"{name}-01", scale=3.2) for name in names]
        save("levels.png", cards)
    pictures_printing.make(FOLDER)
    pictures_studio.make(FOLDER)


if __name__ == "__main__":
    main()
