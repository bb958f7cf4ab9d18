"""A child's drawing, and photos of it as a phone takes them."""

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

SIZE = (900, 1150)


def drawing(filled=True, crayon="#c0392b"):
    """Return a monster with thin legs and feelers, on a clear ground."""
    image = Image.new("RGBA", SIZE, (255, 255, 255, 0))
    pen = ImageDraw.Draw(image)
    pen.ellipse((250, 330, 650, 800), "#f0a030" if filled else None, crayon, 9)
    for limb in (
        (370, 790, 330, 1000),
        (530, 790, 580, 1000),
        (380, 340, 310, 150),
        (640, 520, 780, 420),
    ):
        pen.line(limb, crayon, 7)
    for x in (380, 520):
        pen.circle((x, 480), 42, "white", "black", 5)
        pen.circle((x, 485), 13, "black")
    pen.arc((350, 560, 550, 700), 10, 170, "#203090", 8)
    return image


def photo(art, grain=0, lamp=(1, 1, 1), shadow=0, table=None, turn=0):
    """Return the drawing on paper, and the box that its ink has there."""
    rng = np.random.default_rng(1)
    sheet = Image.alpha_composite(Image.new("RGBA", SIZE, (245, 244, 240, 255)), art)
    ink = art.getchannel("A")
    if table:
        border = (-150, -150, SIZE[0] + 150, SIZE[1] + 150)
        sheet, ink = (
            each.crop(border).rotate(turn, Image.Resampling.BICUBIC) for each in (sheet, ink)
        )
        streaks = rng.normal(0, 9, (sheet.height, 1, 1)) + np.zeros((1, sheet.width, 3)) + table
        wood = Image.fromarray(streaks.clip(0, 255).astype(np.uint8)).convert("RGBA")
        sheet = Image.alpha_composite(wood, sheet)
    hand = Image.new("L", sheet.size)
    ImageDraw.Draw(hand).ellipse((-300, 0.62 * sheet.height, 0.6 * sheet.width, 2000), 255)
    dim = 1 - shadow * np.asarray(hand.filter(ImageFilter.GaussianBlur(22)))[..., None] / 255
    fading = np.linspace(1, 0.82, sheet.width)[None, :, None]
    pixels = np.asarray(sheet.convert("RGB")) * dim * fading * lamp
    pixels += rng.normal(0, grain, pixels.shape) if grain else 0
    return Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), ink.getbbox()
