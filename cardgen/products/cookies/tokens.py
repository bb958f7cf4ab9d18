"""Things to grab: paper tokens that stand like tents, and round stickers. Also the start arrow."""

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, Shape, put
from cardgen.pieces.parts import DESSERT_COLOURS, arrow, fold_line, number, pips
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.products.cookies.die import die_face, faces_of

# With these sizes, the small pieces of the usual game fit the room that its cards leave.
TOKEN = (32.0, 62.0)
STICKER, DIE_STICKER = 28.0, 14.0  # a bottle cap; a face of a 16 mm die


def _roll(count: int, x: float, y: float, radius: float, look: Look) -> Group:
    """Draw the roll of an ordinary die that stands for a token. Beside an answer, it has pips."""
    if not look.theme.forms:
        plate = look.outlined(outlines.circle(x, y, radius), "white", 0.4)
        return Group([plate, number(count, x, y - 0.1, 1.333 * radius, look)])
    half = 0.85 * radius
    face = look.outlined(outlines.box(x - half, y - half, 2 * half, 2 * half, 1), "white", 0.4)
    return Group([face, *pips(count, complex(x, y), 2 * half, look)])


def _token_side(index: int, look: Look) -> Group:
    """Draw one side of a token, 32 by 31 mm below the origin,
    with a corner free for a set's mark.
    """
    colour, picture = DESSERT_COLOURS[index], look.theme.pictures[index]
    is_named = look.theme.own_pictures and picture.label and picture.kind != "word"
    y, radius, name = 14.2, 11.0, list[Node]()
    if is_named:
        y, radius = 18, 9.2
        name = [
            look.outlined(outlines.box(-13, 2.4, 26, 5.6, 2.6), "white", 0.3),
            look.pen(4, "display", "centre").line(picture.label, 0, 6.6, 23.5),
        ]
    return Group(
        [
            look.outlined(outlines.box(-14.4, 1.2, 28.8, 28.2, 4), colour, 0.4),
            Shape(outlines.scallop(0, y, radius + 1.6, 18), look.colour("white")),
            look.disc(picture, 0, y, radius),
            *name,
            _roll(index + 1, -10, 25, 3.6, look),
        ]
    )


def _token(index: int, size: Size, front: Face, back: Face | None, look: Look) -> Piece:
    """Make a token's faces into a piece."""
    picture, section = look.theme.pictures[index], look.say("cookies.tokens")
    names, corner = (picture.name, picture.label), (size[0] - 6.2, size[1] - 3.5)
    return Piece(
        f"token-{index + 1}", "token", section, size, front, back, names=names, mark_at=corner
    )


def flat_tokens(look: Look, row: float) -> list[Piece]:
    """Draw square tokens that need no folding. Together they are `row` long."""
    side = round(row / max(6, len(look.pictures)) - 0.005, 2)
    sides = (_token_side(index, look) for index in range(len(look.pictures)))
    faces = (Face(put(art, side / 2, side / 48, side / TOKEN[0])) for art in sides)
    return [_token(index, (side, side), face, None, look) for index, face in enumerate(faces)]


def tokens(look: Look, backs: bool) -> list[Piece]:
    """Draw the folding tokens.

    Each shows its dessert to both sides of the table, even knocked over.
    """
    width, height = TOKEN
    fold = fold_line(outlines.polyline(complex(0, height / 2), complex(width, height / 2)), look)
    pieces = []
    for index, name in enumerate(look.pictures):
        side = _token_side(index, look)
        both = [put(side, width / 2, height / 2, turn=turn) for turn in (0, 180)]
        x, y = width / 2, height / 2 - 4
        inside: list[Node] = [
            look.outlined(outlines.scallop(x, y, 12.8, 18), DESSERT_COLOURS[index], 0.4),
            look.disc(name, x, y, 10),
            _roll(index + 1, x, y + 14.6, 4.2, look),
        ]
        front, back = Face(Group([*both, fold])), Face(Group(inside)) if backs else None
        pieces.append(_token(index, TOKEN, front, back, look))
    return pieces


def stickers(look: Look, label: float | None) -> list[Piece]:
    """Draw the round stickers. `label` is the diameter of ready-cut labels, if there are any."""
    across = label or STICKER
    middle, small = across / 2, min(DIE_STICKER, across)

    def sticker(id: str, size: float, art: Group) -> Piece:
        section = look.say("cookies.stickers")
        return Piece(id, "sticker", section, (size, size), Face(art), stock="sticker")

    pieces = []
    for index, name in enumerate(look.pictures):
        # On a label the colour runs past the cut, for a sheet never feeds quite straight.
        rim = outlines.circle(middle, middle, middle + (1 if label else -0.2))
        ground = Shape(rim, look.colour(DESSERT_COLOURS[index]), None if label else look.dark, 0.2)
        art = Group([ground, look.disc(name, middle, middle, 0.85 * middle)])
        pieces.append(sticker(f"sticker-{index + 1}", across, art))
    for index in range(faces_of(look)):
        art = die_face(index, small / 2, small / 2, small / 2, look)
        pieces.append(sticker(f"die-sticker-{index + 1}", small, art))
    return pieces


def start_arrow(look: Look) -> Piece:
    """Draw the arrow that shows where the row starts."""
    pen = look.pen(4.8, "display", "centre")
    art: list[Node] = [
        Shape(outlines.box(1.4, 1.4, 71.2, 14.2, 4), look.colour("sky"), look.dark, 0.4),
        arrow(14 + 8.5j, 70.5 + 8.5j, 6, look, "lemon"),
        *(
            look.outlined(outlines.circle(x, 8.5, r), "pink", 0.4)
            for x, r in ((5.4, 1.4), (10.2, 2.1))
        ),
        pen.line(look.say("cookies.start"), 39, 10, 46),
    ]
    return Piece("arrow", "arrow", look.say("cookies.tokens"), (74, 17), Face(Group(art)))
