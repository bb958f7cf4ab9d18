"""The rules' pictures. Each is centred on the origin."""

from collections.abc import Sequence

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


def laid_out(draw: Sketches) -> Group:
    """As wide as a page, in the order of the steps: the monsters, the row, the tokens."""
    look, count = draw.look, len(draw.look.pictures)
    nodes: list[Node] = [draw.monster(n, 13 * n - 82, abs(n - 1), 10 * n - 10) for n in range(3)]
    nodes += [draw.pile(-27, 0), draw.label(look.say("cookies.pile"), -27.5, 14.6)]
    for n, place in enumerate(_PLACES):
        x = 18 * n - 6
        nodes += [draw.card(x, 0, n), draw.label(look.say(f"cookies.{place}"), x, 14.6)]
    nodes.append(arrow(-13.5 - 13.2j, 37.5 - 13.2j, 2, look, "lemon"))
    pitch = min(15, 45 / (count // 2))
    for n in range(count):
        row, column = divmod(n, count // 2)
        at = 68 + (column - (count // 2 - 1) / 2) * pitch
        nodes.append(put(draw.tent(n, 0, 0), at, (row - 0.5) * 12, pitch / 18.5))
    return Group(nodes)


def moving_row(draw: Sketches) -> Group:
    """A new card comes in beside the pile, two slide along, and the last goes to its winner."""
    look, y = draw.look, -1.5
    nodes: list[Node] = [draw.pile(-41, y), draw.gap(-23, y), draw.card(-5, y, 0)]
    nodes += [draw.card(13, y, 1), draw.back(32, y, -8), draw.monster(0, 43, y + 1, 6)]
    for start, end in ((-39, -25), (-21, -7), (-3, 11), (15, 31)):
        nodes.append(arrow(complex(start, 12.6), complex(end, 12.6), 2.2, look))
    for key, x in (("pile", -41), ("new", -23), ("won", 33)):
        nodes.append(draw.label(look.say(f"cookies.{key}"), x, -13.4))
    return Group(nodes)


def little_ones(draw: Sketches) -> Group:
    """One roll and one way, as wide as a page. The little one leaves it after the first card."""
    look = draw.look
    nodes: list[Node] = [draw.die(2, -83, 0, 11)]
    for n, (x, route) in enumerate(((-57, (2, 0)), (9, (0, 1)), (39, (1, 3)))):
        nodes.append(put(draw.card(0, 0, n, route), x, 0, 1.5))
    nodes += [arrow(at, at + 5.4, 1.9, look) for at in (-74.5, -44.5, -8.7, 21.3, 51.5)]
    for x, token, monster, tall, key in ((-32, 0, 3, 17, "little"), (64, 3, 0, 25, "big")):
        nodes.append(draw.token(token, x, 0, 12))
        nodes.append(look.art(look.theme.monsters[monster], x + 6.5 + 0.44 * tall, -2, tall))
        nodes.append(draw.label(look.say(f"cookies.{key}_stop"), x + 8, 14.4, 35))
    return Group(nodes)


def double_scoop(draw: Sketches) -> Group:
    """The second card's answer goes into both last cards."""
    look = draw.look
    nodes: list[Node] = [draw.die(2, -36, 0, 8), arrow(-30, -26, 1.5, look)]
    nodes += [draw.card(-17.5, 0, 0, (2, 0)), draw.card(-0.5, 0, 1, (0, 1))]
    for n, (y, token) in enumerate(((-10.8, 3), (10.8, 2))):
        nodes.append(arrow(complex(8.2, y / 3), complex(13, y / 1.3), 1.5, look))
        nodes += [draw.card(21.5, y, 2 + n, (1, token)), draw.token(token, 40, y, 10)]
        nodes.append(arrow(complex(30, y), complex(34.2, y), 1.5, look))
    return put(nodes, -2, 0)


def against_the_pile(draw: Sketches, team: int, win: int, lose: int) -> Group:
    """A race: the cards that the team needs, above those that the pile does."""
    look = draw.look
    places = [(-32, 0, 23)] if team == 1 else [(-44, 0, 12), (-33, -6, 12), (-24, 5, 12)]
    players = (look.art(look.theme.monsters[4 - n], *at) for n, at in enumerate(places))
    nodes: list[Node] = [decor(players)]
    for y, count, right in ((-6.5, win, True), (6.5, lose, False)):
        nodes.append(draw.verdict(right, -12.5, y))
        nodes += [put(draw.back(0, 0), 7.4 * n - 3.5, y, 0.45) for n in range(count)]
    nodes.append(look.art("icons/trophy", 7.4 * win - 1.5, -6.5, 9.5))
    return Group([*nodes, draw.label(look.say("cookies.lost"), 7.4 * lose - 0.8, 7.7, 11)])


def making(draw: Sketches, levels: Sequence[Level]) -> list[Group]:
    """What must be made first: the cards, the tokens and the die."""
    shown = levels[:3]
    turns = [n - (len(shown) - 1) / 2 for n in range(len(shown))]
    fan = [draw.back(7 * n, 0, 16 * n, level) for n, level in zip(turns, shown, strict=True)]
    return [put(fan, 0, 0, 0.68), draw.tent(0, 0, 0), draw.die(2, 0, 0, 10)]
