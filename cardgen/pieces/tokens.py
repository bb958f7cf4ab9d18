"""Things to grab: paper tokens that stand like tents, and round stickers. Also the start arrow."""

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, put
from cardgen.pieces.die import die_face, faces_of
from cardgen.pieces.parts import DESSERT_COLOURS, arrow, fold_line, number
from cardgen.pieces.piece import Face, Piece

TOKEN = (34.0, 76.0)
STICKER, DIE_STICKER = 28.0, 15.0  # a bottle cap; a face of a 16 mm die


def tokens(look: Look) -> list[Piece]:
    """Folded, a token shows its dessert to both sides of the table; knocked over, it still does."""
    width, height = TOKEN
    fold = fold_line(outlines.polyline(complex(0, height / 2), complex(width, height / 2)), look)
    pieces = []
    for index, name in enumerate(look.pictures):
        panel = outlines.box(-width / 2 + 2, 2, width - 4, height / 2 - 4, 4)
        side: list[Node] = [
            Shape(panel, look.ground(DESSERT_COLOURS[index]), look.dark, 0.4),
            look.disc(name, 0, 16.8, 13.2),
            look.outlined(outlines.circle(0, 31.4, 3.8), "white", 0.4),
            number(index + 1, 0, 31.3, 5, look),
        ]
        both = [put(side, width / 2, height / 2, turn=turn) for turn in (0, 180)]
        inside = [
            look.disc(name, width / 2, height / 2 - 5, 11),
            number(index + 1, width / 2, height / 2 + 12, 7, look),
        ]
        front, back = Face(Group([*both, fold])), Face(Group(inside))
        pieces.append(
            Piece(f"token-{index + 1}", "token", look.say("cookies.tokens"), TOKEN, front, back)
        )
    return pieces


def stickers(look: Look, label: float | None) -> list[Piece]:
    """`label` is the diameter of the ready-cut labels, if there are any."""
    across, section = label or STICKER, look.say("cookies.stickers")
    middle, small = across / 2, min(DIE_STICKER, across)
    pieces = []
    for index, name in enumerate(look.pictures):
        # The colour runs past the cut, for a label sheet never feeds quite straight.
        art: list[Node] = [
            Shape(outlines.circle(middle, middle, middle + 1), look.ground(DESSERT_COLOURS[index]))
        ]
        art.append(look.disc(name, middle, middle, 0.87 * middle))
        if not label:
            art.append(Shape(outlines.circle(middle, middle, middle), None, look.dark, 0.12))
        pieces.append(
            Piece(
                f"sticker-{index + 1}",
                "sticker",
                section,
                (across, across),
                Face(Group(art)),
                stock="sticker",
            )
        )
    for index in range(faces_of(look)):
        face = Face(die_face(index, small / 2, small / 2, small / 2, look))
        pieces.append(
            Piece(
                f"die-sticker-{index + 1}",
                "sticker",
                section,
                (small, small),
                face,
                stock="sticker",
            )
        )
    return pieces


def start_arrow(look: Look) -> Piece:
    art = [
        arrow(3 + 8.5j, 71 + 8.5j, 7, look, "lemon"),
        look.pen(5, "display", "centre").line(look.say("cookies.start"), 33, 10.2, 54),
    ]
    return Piece("arrow", "arrow", look.say("cookies.tokens"), (74, 17), Face(Group(art)))
