"""Cupcake cards, their back, and plates."""

from collections.abc import Sequence
from math import hypot

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.palette import mix
from cardgen.draw.scene import WHITE, Group, Node, Outline, Shape, put
from cardgen.model.record import Plan, Window
from cardgen.model.theme import Picture
from cardgen.pieces.backs import Backs
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.pieces.wrapper import footers
from cardgen.products.cupcake import LEVELS
from cardgen.products.cupcake.wording import is_composed

BACK = "grape"
SHAPE = 1.3  # the height of a design's window, over its width
_NAME_ROOM = 4.0  # mm


def design(picture: Picture, x: float, y: float, width: float, look: Look) -> tuple[Group, Window]:
    """Draw a design centred on (x, y). Also return the box in which the proof looks for it."""
    height = SHAPE * width
    window = Window(
        picture.name, *(round(n, 3) for n in (x - width / 2, y - height / 2, width, height))
    )
    if picture.kind not in ("photo", "word") and not (look.theme.own_pictures and picture.label):
        return look.art(picture, x, y, width, height), window
    named = picture.kind != "word" and picture.label
    middle = y - 0.12 * width * bool(named)
    round_one = picture.kind in ("photo", "word")
    art = (
        look.disc(picture, x, middle, width / 2)
        if round_one
        else look.art(picture, x, middle, width)
    )
    name = look.pen(0.15 * width, "display", "centre").line(named or "", x, y + 0.58 * width, width)
    return Group([art, name]), window


def _inside(size: Size) -> tuple[float, float, Size]:
    """Return the scale of a card's lace, the border round it, and the room inside that."""
    scale = min(1, max(0.6, size[0] / 63.5 - 0.1))
    edge, foot = 2.6 * scale, 6.4
    return scale, edge, (size[0] - 2 * edge, size[1] - edge - foot)


def design_width(size: Size) -> float:
    """Return how wide a design is on a card of that size."""
    scale, _, room = _inside(size)
    return min(room[0] - 8.4 * scale, (room[1] - 8.4 * scale) / SHAPE)


def fronts(
    picture: Picture, labels: Sequence[str], size: Size, look: Look
) -> tuple[list[Face], Window]:
    """Return a face for each copy of a design. They differ only in the label at their foot."""
    width = size[0]
    (scale, edge, room), across = _inside(size), design_width(size)
    # A character's name fits under its picture, if the picture moves up to the lace.
    spare = room[1] - SHAPE * across - 8.4 * scale
    named = is_composed(look.theme) and picture.label and spare >= _NAME_ROOM
    y = edge + room[1] / 2 - (spare / 2 if named else 0)
    art, window = design(picture, width / 2, y, across, look)
    nodes = [put(_doily(room, 2.5 * scale, look), edge, edge), art]
    if named:
        pen = look.pen(min(0.9 * spare, 0.12 * across), "display", "centre")
        baseline = y + (SHAPE * across + spare) / 2 + 0.45 * pen.size
        nodes.append(pen.line(picture.label, width / 2, baseline, across))
    body, ground = Group(nodes, shared=True), frame_colour(look)
    feet = footers(labels, size, look, ground, look.ink == "colour")
    return [Face(Group([body, foot]), ground) for foot in feet], window


def frame_colour(look: Look) -> str:
    """Return the colour of the cards' borders and the plates' cloths."""
    if look.ink != "colour":
        return WHITE
    own = look.theme.colours.get("backs")
    return mix(WHITE, own, 0.5) if own else look.colour("blush_shade")


def _doily(size: Size, bump: float, look: Look) -> list[Node]:
    """Draw a white paper with a lacy edge, which fills a box of that size."""
    across, down = (side - 2 * bump for side in size)
    corners = [bump * (1 + 1j) + p for p in (0, across, complex(across, down), down * 1j)]
    points, holes = list[complex](), Outline("", ())
    for start, end in zip(corners, (*corners[1:], corners[0]), strict=True):
        count = round(abs(end - start) / (1.75 * bump))
        step, out = (end - start) / count, -1j * bump * (end - start) / abs(end - start)
        # One curve to a bump and one fill in all, for there are forty cards to rasterise.
        points += [
            start + out * (0.35 - 1.85j),
            start + out * (1.85 - 0.35j),
            start + step / 2 + 0.48 * out,
        ]
        for at in (start + n * step for n in range(1, count)):
            points += [
                at - 0.28 * step + 1.17 * out,
                at + 0.28 * step + 1.17 * out,
                at + step / 2 + 0.48 * out,
            ]
        for at in (start + n * step for n in range(count)):
            holes += outlines.polyline(at, at + 0.01)
    lace = outlines.curve(points[-1], *points) + Outline("Z", ())
    if look.ink != "colour":
        return [look.outlined(lace, "white", 0.3)]
    return [Shape(lace, WHITE), Shape(holes, None, frame_colour(look), 0.5 * bump)]


def back(plan: Plan, look: Look) -> Face:
    """Draw the back that all the cards share."""
    backs = Backs(look, plan.card_size, BACK, hearts=True)
    if not plan.level:
        return backs.titled(look.theme.back)
    stars = list(LEVELS).index(plan.level) + 1
    return backs.titled(look.theme.back, look.say.level(plan.level), stars)


def plate_side(card: Size, room: float) -> float:
    """Return a plate's size: big enough for a card to lie inside its rim, if there is `room`."""
    return round(max(min(1.2 * hypot(*card), room), 1.05 * max(card)), 2)


def plate(number: int, side: float, look: Look) -> Piece:
    """Draw a player's plate on a square of tablecloth, so that it needs only straight cuts."""
    art = Group([look.art(f"plates/{number}", side / 2, side / 2, 0.96 * side)])
    face = Face(art if look.ink != "colour" else Group([_cloth(side, look), art]))
    return Piece(f"plate-{number}", "plate", look.say("cupcake.plates"), (side, side), face)


def _cloth(side: float, look: Look) -> Group:
    """Draw a square of checked tablecloth."""
    step, colour = side / 15, frame_colour(look)
    stripes = checks = Outline("", ())
    for x in (n * step for n in range(0, 15, 2)):
        stripes += outlines.box(x, 0, step, side) + outlines.box(0, x, side, step)
        for y in (n * step for n in range(0, 15, 2)):
            checks += outlines.box(x, y, step, step)
    return Group([Shape(stripes, mix(WHITE, colour, 0.35)), Shape(checks, mix(WHITE, colour, 0.7))])
