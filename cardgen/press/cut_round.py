"""Make a piece's picture clear outside its edge, so that a cutting machine follows that edge."""

import numpy as np
from PIL import Image

from cardgen.draw import outlines
from cardgen.draw.flood import joined_to_the_edge
from cardgen.draw.scene import BLACK, Group, Node, Shape
from cardgen.pieces.handwork import Cut, only
from cardgen.pieces.piece import Piece
from cardgen.press.cutter import CORNER
from cardgen.press.png import rasterise


def cut_round(image: Image.Image, piece: Piece) -> Image.Image:
    """Return the picture of one of a piece's sides, with nothing outside the piece."""
    (width, height), edge = piece.size, list[Node]()
    if piece.stock == "net":
        edge += only(piece.front.art, Cut)
    else:
        radius = width / 2 if piece.stock == "sticker" else CORNER
        edge.append(Shape(outlines.box(0, 0, width, height, radius), BLACK))
    (drawn,) = rasterise([(Group(edge), piece.size)])
    outside = joined_to_the_edge(np.asarray(drawn.convert("L")) > 200)
    image = image.convert("RGBA")
    image.putalpha(Image.fromarray(np.uint8(255) * ~outside))
    return image
