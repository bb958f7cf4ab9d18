"""Turn a picture's file into shapes or pixels, in one palette."""

from dataclasses import replace
from functools import lru_cache

from cardgen.draw import flat, outlines
from cardgen.draw.palette import Palette, lightness
from cardgen.draw.scene import BLACK, WHITE, Bitmap, Group, Node, Outline, Shape, put
from cardgen.errors import InputError
from cardgen.model import emoji
from cardgen.model.theme import Picture
from cardgen.resources import template

UNITS = 100  # art is stored this wide, so that two decimals are precise enough in a file
Drawn = tuple[Group, float, float]  # with its width and height, as shares of the longer


@lru_cache(maxsize=512)  # so a book's kinds of page share each drawing, and its PDF has it once
def drawn(picture: Picture, palette: Palette) -> Drawn:
    """Draw a picture round the origin."""
    try:
        art, *size = (_vector if picture.kind == "svg" else _bitmap)(picture, palette)
    except InputError as error:
        raise error.within(f"The picture '{picture.name}' cannot be used") from None
    return replace(art, emoji=bool(picture.emoji), shows=picture), size[0], size[1]


def _bitmap(picture: Picture, palette: Palette) -> Drawn:
    """Draw a picture from pixels. A photo is cut round."""
    from cardgen.draw import inking

    data, pixels = inking.in_ink(picture.data, palette.ink, picture.kind)
    across, down = (side / max(pixels) for side in pixels)
    bitmap = Bitmap(data, across * UNITS, down * UNITS)
    art = put(bitmap, -bitmap.width / 2, -bitmap.height / 2)
    if picture.kind == "photo":
        edge = outlines.circle(0, 0, UNITS / 2 - 0.3)
        art = Group([Group([art], clip=edge), Shape(edge, None, palette.dark, 1)])
    return art, across, down


def _vector(picture: Picture, palette: Palette) -> Drawn:
    """Draw an SVG as shapes in this ink, or failing that as pixels."""
    try:
        vector = flat.flatten(picture.data)
    except flat.NotFlatError:
        return _bitmap(picture, palette)
    names = {value: name for name, value in template("palette.toml").items()}
    ours = any(names.get(shape.stroke or "") == "chocolate" for shape in vector.shapes)
    # Emoji are outlined as our art is, but a flag's stripes are not.
    if picture.emoji and not emoji.is_flag(picture.emoji):
        ours, names = True, {BLACK: "chocolate"}

    def printed(colour: str | None) -> str | None:
        if colour and not ours and palette.ink == "black":
            return BLACK if lightness(colour) < 0.3 else WHITE
        return colour and palette.colour(names.get(colour, colour))

    shapes: list[Node] = []
    for shape in vector.shapes:
        fill, stroke, width = printed(shape.fill), printed(shape.stroke), shape.width * UNITS
        if not ours and palette.ink == "black" and shape.fill != WHITE:
            stroke = BLACK  # art without outlines would vanish
        outline = Outline(shape.outline.steps, tuple([n * UNITS for n in shape.outline.numbers]))
        shapes.append(replace(shape, outline=outline, fill=fill, stroke=stroke, width=width))
    width, height = vector.width * UNITS, vector.height * UNITS
    clip = None if ours else outlines.box(-width / 2, -height / 2, width, height)
    return Group(shapes, clip=clip, shared=True), vector.width, vector.height
