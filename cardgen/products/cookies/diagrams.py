"""The rules' pictures."""

from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node, Shape, decor, put
from cardgen.model.level import Level
from cardgen.pieces.leaflet import Illustration
from cardgen.pieces.ornaments import bubble, mat
from cardgen.pieces.parts import arrow
from cardgen.products.cookies.sketches import Sketches

_PLACES = ("first", "second", "last")


def _on_mat(nodes: Sequence[Node], width: float, height: float, draw: Sketches) -> Illustration:
    """Make a figure of these nodes on a place mat."""
    under = mat(-width / 2, -height / 2, width, height, draw.look)
    return Illustration(Group([under, *nodes]), width, height)


def contents(draw: Sketches, levels: Sequence[Level]) -> list[Illustration]:
    """Draw the game's contents: the cards, the monsters and the arrow, the tokens, and the die."""
    look, shown = draw.look, levels[:2]
    cards = [draw.back(11 * n - 5.5 * len(shown), 0, 12 * n - 12, v) for n, v in enumerate(shown)]
    cards.append(put(draw.card(0, 0, 0), 5.5 * len(shown), 0.4, turn=12))
    cast = [put(draw.monster(n, 0, 0, 16 * n - 8), 13 * n - 13, 0) for n in range(2)]
    cast.append(arrow(13 + 8j, 20 - 9j, 3.4, look, "lemon"))
    tents = [draw.tent(n, 17 * n - 8.5, 0) for n in range(2)]
    squares = [(n, 1) for n in range(4)] + [(1, 0), (1, 2)]
    net = [outlines.box(4.6 * x - 21, 4.6 * y - 6.9, 4.6, 4.6) for x, y in squares]
    die: list[Node] = [look.outlined(square, "lemon", 0.3) for square in net]
    if len(look.pictures) > 6:  # that die is no cube, and its net is another
        die = [look.art("icons/scissors", -11, 0, 14)]
    die += [arrow(-1, 4.5, 1.8, look), decor([draw.die(2, 13.5, 0, 11)])]
    sized = (cards, 0.78), (cast, 0.78), (tents, 1.1), (die, 1)
    return [Illustration(put(nodes, 0, 0, scale), 42, 17) for nodes, scale in sized]


def table(draw: Sketches) -> Illustration:
    """Draw the table as a game starts: the pile, the row, and the tokens in front."""
    look, count = draw.look, len(draw.look.pictures)
    nodes: list[Node] = [draw.pile(-34, -4.5), draw.label(look.say("cookies.pile"), -34.5, -16)]
    for n, place in enumerate(_PLACES):
        x = 18 * n - 14
        nodes += [draw.card(x, -4.5, n), draw.label(look.say(f"cookies.{place}"), x, -16)]
    if not draw.pocket:
        nodes.append(arrow(-21.5 + 8.1j, 29.5 + 8.1j, 1.9, look, "lemon"))
    pitch = min(10.5, 70 / count)
    nodes += [draw.token(n, (n - (count - 1) / 2) * pitch - 6, 15.4, 8.4) for n in range(count)]
    nodes += [decor([draw.die(2, 38.5, -9, 8)]), put(draw.monster(0, 0, 0, 8), 38, 9.5, 0.8)]
    return _on_mat(nodes, 94, 45, draw)


def one_round(draw: Sketches) -> Illustration:
    """Draw a round in small: the start, the way along three cards, and the token to grab."""
    nodes: list[Node] = [decor([draw.die(2, -38, 0, 10)]), draw.token(3, 38.5, 0, 11)]
    for n, (start, end) in enumerate(((2, 0), (0, 1), (1, 3))):
        nodes.append(draw.way(20 * n - 20, 0, start, end))
    nodes += (arrow(x, x + 4, 1.4, draw.look) for x in (-32, -12, 8, 28.3))
    return Illustration(Group(nodes), 89, 21)


def steps_of_a_round(draw: Sketches) -> list[Illustration]:
    """Draw rolling, following, grabbing and winning a card."""
    look = draw.look
    onward: list[Node] = [
        draw.way(-11, 0, 2, 0),
        arrow(-2.6, 2.8, 1.5, look),
        draw.way(11, 0, 0, 1),
    ]
    pictures: tuple[list[Node], ...] = (
        [draw.figure(1, -9, 0, 20), put(decor(draw.die(2, 0, 0, 12)), 11, 1, turn=-12)],
        onward,
        [draw.figure(0, -8, 0, 20), draw.token(1, 10.5, 1, 14)],
        [put(draw.card(0, 0, 2), -6, 0, turn=-8), decor(look.art("icons/trophy", 9, 1, 17))],
    )
    return [Illustration(Group(nodes), 38, 21) for nodes in pictures]


def moving_row(draw: Sketches) -> Illustration:
    """Draw how the row moves: a new card comes in, two slide along, and the last is won."""
    look, y = draw.look, 0.3
    nodes: list[Node] = [draw.pile(-36, y), draw.gap(-19, y), draw.card(-2, y, 0)]
    nodes += [draw.card(15, y, 1), put(draw.card(0, 0, 2), 34, y, turn=9)]
    nodes.append(decor([look.art("icons/trophy", 39.5, y + 5.5, 12)]))
    for start, end in ((-35, -21), (-17, -4), (0, 13), (17, 32)):
        nodes.append(arrow(complex(start, 13.4), complex(end, 13.4), 1.9, look))
    for key, x in (("pile", -36), ("new", -19), ("won", 35)):
        nodes.append(draw.label(look.say(f"cookies.{key}"), x, -11.8))
    return _on_mat(nodes, 95, 36, draw)


def little_ones(draw: Sketches) -> Illustration:
    """Draw the rule for little ones, who stop after the first card of the way."""
    look, y = draw.look, -11.0
    nodes: list[Node] = [decor([draw.die(2, -38, y, 9)])]
    for n, (start, end) in enumerate(((2, 0), (0, 1), (1, 3))):
        x = 24.0 * n - 17
        nodes += [draw.way(x, y, start, end), arrow(x - 14 + y * 1j, x - 8.6 + y * 1j, 1.6, look)]
    for x, token, monster, tall, key in ((-13.6, 0, 3, 14, "little"), (34.4, 3, 0, 16, "big")):
        said, at = look.say(f"cookies.{key}_stop"), complex(x - 17.5, 3.2)
        nodes += [
            arrow(x + 0j, x + 8j, 1.8, look),
            draw.token(token, x, 15, 12),
            draw.figure(monster, x - 8 - tall / 2, 23.5 - tall / 2, tall),
            bubble(said, at, (29, 5.6), at + 1 + 5.2j, look, 3.2),
        ]
    return Illustration(put(nodes, 2.6, -1.2), 89, 45)


def double_scoop(draw: Sketches) -> Illustration:
    """Draw Double Scoop, in which the second card's answer goes into both last cards."""
    look = draw.look
    nodes: list[Node] = [decor([draw.die(2, -39, 0, 8)]), arrow(-33, -29, 1.5, look)]
    places = ((-20.5, 0, 2, 0), (-3, 0, 0, 1), (20, -10.6, 1, 3), (20, 10.6, 1, 2))
    for n, (x, y, start, end) in enumerate(places, 1):
        at = complex(x + 7, y - 7.4)
        nodes += [
            draw.way(x, y, start, end),
            look.outlined(outlines.circle(at.real, at.imag, 2.6), "lemon", 0.35),
            draw.label(str(n), at.real, at.imag + 1.2),
        ]
        if y:
            nodes.append(arrow(complex(6, y / 4), complex(11.6, y / 1.5), 1.5, look))
            nodes.append(arrow(complex(28.6, y), complex(33, y), 1.5, look))
            nodes.append(draw.token(end, 39, y, 10))
    # Once a card is won, the others move up like this.
    for tail, tip in (
        (-19 + 13.5j, -4 + 13.5j),
        (-2 - 13.5j, 10.5 - 17.5j),
        (32 - 5.5j, 32 + 6j),
    ):
        dashes = Shape(
            outlines.polyline(tail, (tail + 3 * tip) / 4), None, look.dark, 0.9, (0, 1.6)
        )
        nodes += [dashes, arrow((tail + 3 * tip) / 4, tip, 2, look, "leaf")]
    return Illustration(Group(nodes), 89, 42)


def against_the_pile(draw: Sketches, team: int, win: int, lose: int) -> Illustration:
    """Draw the race against the pile: the right answers that win, and the wrong that lose."""
    look = draw.look
    places = [(-30, 0, 16)] if team == 1 else [(-38, 0, 15), (-24, 0, 15)]
    nodes: list[Node] = [draw.figure(4 - 3 * n - team + 1, *at) for n, at in enumerate(places)]
    for y, count, right in ((-3.9, win, True), (3.9, lose, False)):
        nodes += [put(draw.verdict(right, 0, 0), 7.4 * n - 10, y, 0.88) for n in range(count)]
        said = look.say("cookies.beaten" if right else "cookies.lost")
        nodes.append(look.pen(3.4, "display").line(said, 7.4 * count - 12.4, y + 1.2, 21))
    return Illustration(Group(nodes), 92, 16)
