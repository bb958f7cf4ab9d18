"""The rules' pictures. Each is centred on the origin."""

from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node, decor, put
from cardgen.games.cookies.sketches import Sketches
from cardgen.model.level import Level
from cardgen.pieces.parts import arrow

_PLACES = ("first", "second", "last")


def table(draw: Sketches) -> Group:
    look = draw.look
    nodes: list[Node] = [draw.pile(-38, -7), draw.label(look.say("cookies.pile"), -38.5, 8.2)]
    for n, place in enumerate(_PLACES):
        x = 18 * n - 17
        nodes += [draw.card(x, -7, n), draw.label(look.say(f"cookies.{place}"), x, 8.2)]
    if not draw.pocket:
        nodes.append(arrow(-24.5 - 21.5j, 26.5 - 21.5j, 2.8, look, "lemon"))
    count = len(look.pictures)
    pitch = min(10.5, 63 / count)
    nodes += [draw.token(n, (n - (count - 1) / 2) * pitch, 18, pitch - 1) for n in range(count)]
    nodes += [draw.die(2, 40, -9), put(draw.monster(0, 0, 0, -8), 42, 16.5, 0.75)]
    return Group([*nodes, put(draw.monster(1, 0, 0, 8), -42, 17.6, 0.72)])


def moving_row(draw: Sketches) -> Group:
    """A new card comes in beside the pile, two slide along, and the last goes to its winner."""
    look, y = draw.look, -1.5
    nodes: list[Node] = [draw.pile(-41, y), draw.gap(-23, y), draw.card(-5, y, 0)]
    nodes += [draw.card(13, y, 1), draw.monster(0, 44, y + 1, 6), draw.back(32, y, -8)]
    for start, end in ((-39, -25), (-21, -7), (-3, 11), (15, 31)):
        nodes.append(arrow(complex(start, 12.6), complex(end, 12.6), 2.2, look))
    for key, x in (("pile", -41), ("new", -23), ("won", 33)):
        nodes.append(draw.label(look.say(f"cookies.{key}"), x, -13.4))
    return Group(nodes)


def little_ones(draw: Sketches) -> Group:
    """One roll, and two ways: a short one to one token, and a long one to another."""
    look = draw.look
    nodes: list[Node] = [draw.die(2, -44, 0, 12)]
    for y, cards, monster, tall, token in ((-12, 1, 3, 17, 0), (12, 3, 0, 23, 3)):
        end = 16.5 * cards - 29
        nodes.append(arrow(complex(-37, y / 2.4), complex(-29.5, y / 1.2), 1.8, look))
        nodes += [draw.card(16.5 * n - 20.5, y, n) for n in range(cards)]
        nodes.append(arrow(complex(end + 0.6, y), complex(end + 6, y), 1.8, look))
        nodes.append(draw.token(token, end + 12.2, y, 11))
        nodes.append(look.art(look.theme.monsters[monster], end + 17.5 + 0.42 * tall, y, tall))
    return put(nodes, -1, 0, 0.95)


def double_scoop(draw: Sketches) -> Group:
    look = draw.look
    nodes: list[Node] = [draw.pile(-32, 0), draw.card(-14, 0, 0), draw.card(3, 0, 1)]
    for n, y in enumerate((-7.2, 7.2)):
        nodes.append(arrow(complex(11.5, y / 3), complex(18, y), 1.7, look))
        nodes.append(put(draw.card(0, 0, 2 + n), 24, y, 0.68))
        nodes.append(draw.token(n, 36, y, 9))
    return Group(nodes)


def against_the_pile(draw: Sketches, team: int, win: int, lose: int) -> Group:
    """A race: the cards that the team needs, above those that the pile does."""
    look = draw.look
    places = [(-32, 0, 23)] if team == 1 else [(-37, -5, 14), (-25, -5, 14), (-31, 5.5, 15)]
    players = (look.art(look.theme.monsters[4 - n], *at) for n, at in enumerate(places))
    nodes: list[Node] = [decor(players)]
    for y, count, right in ((-6.5, win, True), (6.5, lose, False)):
        nodes.append(draw.verdict(right, -12.5, y))
        nodes += [put(draw.back(0, 0), 7.4 * n - 3.5, y, 0.45) for n in range(count)]
    nodes.append(look.art("icons/trophy", 7.4 * win - 1.5, -6.5, 9.5))
    return Group([*nodes, draw.label(look.say("cookies.lost"), 7.4 * lose - 0.8, 7.7, 11)])


def dispute(draw: Sketches) -> Group:
    look = draw.look
    players = (look.art(look.theme.monsters[n], x, 0, 20, 24) for n, x in ((1, -30), (2, 30)))
    bang = look.outlined(outlines.scallop(0, 0, 13, 12), "white", 0.3)
    hands = [draw.hand(-6.5, 5, 17, 55), draw.hand(7.5, 5.5, 17, -62)]
    return Group(
        [bang, *players, draw.token(3, 0, -3.5, 14), *hands, draw.verdict(True, -15.5, -7)]
    )


def contents(draw: Sketches, levels: Sequence[Level], players: int) -> list[Group]:
    """The cards, the monsters, the tokens, and the die with the arrow."""
    look, count = draw.look, len(draw.look.pictures)

    def fan(n: int, of: int, width: float) -> tuple[float, float, float]:
        off = (n - (of - 1) / 2) / max(of - 1, 1)
        return width * off, 4 * off**2, 22 * off

    shown = levels[:3]
    cards: list[Node] = []
    for n, level in enumerate(shown):
        cards.append(draw.back(*fan(2 * n, 2 * len(shown), 26), level))
        x, y, turn = fan(2 * n + 1, 2 * len(shown), 26)
        cards.append(draw.card(x, y, n, turn, level))
    tokens = (
        draw.token(n, (n // 2 - (count / 2 - 1) / 2) * 10.5, (n % 2 - 0.5) * 10.5, 9.6)
        for n in range(count)
    )
    return [
        Group(cards),
        Group(
            [draw.monster(n, *fan(n, players, min(28, 13 * players - 13))) for n in range(players)]
        ),
        Group(list(tokens)),
        Group([draw.die(0, 0, -4, 11), arrow(-14 + 7.5j, 14 + 7.5j, 3, look, "lemon")]),
    ]
