"""The licorice game's rule sheet, with a round worked on the deck's own cards."""

from collections import Counter
from collections.abc import Sequence

from cardgen.draw import outlines
from cardgen.draw.look import Look
from cardgen.draw.scene import Group, Node, put
from cardgen.licorice import fronts
from cardgen.licorice.chain import follow
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.page import BANNER, GUTTER, HALF, PAGE, Column, banner, largest_fitting, panel
from cardgen.pieces.parts import arrow
from cardgen.pieces.piece import Face, Piece

ROUND_HEIGHT = 82.0


def worked_round(cards: Sequence[Card]) -> tuple[list[Card], list[str]]:
    """The first three cards, and the roll that visits the most desserts on them."""
    row = [card for card in cards if card.level == cards[0].level][:3]
    partners = [card.partners for card in row]
    paths = (follow(roll, partners) for roll in sorted(partners[0]))
    return row, max(paths, key=lambda path: len(set(path)))


def _example(cards: Sequence[Card], level: Level, look: Look, seed: int) -> Group:
    row, path = worked_round(cards)
    width, height = row[0].size
    scale = min(41 / width, 55 / height)
    middle, caption = 13 + 27.5, look.pen(3.6, align="centre")
    nodes: list[Node] = [
        panel(0, 0, PAGE[0], ROUND_HEIGHT, "cream", look),
        look.pen(6, "display", "centre").line(look.say("cookies.example"), PAGE[0] / 2, 9, 170),
        look.outlined(outlines.box(5, middle - 9, 18, 18, 3), "lemon"),
        look.disc(path[0], 14, middle, 7.6),
        caption.fitted(look.say("cookies.roll"), 14, middle + 14, 22, 9),
        look.disc(path[-1], PAGE[0] - 14, middle, 9),
        look.art("icons/hand", PAGE[0] - 14, middle - 17, 14),
        caption.fitted(look.say("cookies.grab"), PAGE[0] - 14, middle + 14, 22, 9),
    ]
    for place, card in enumerate(row):
        x = PAGE[0] / 2 + (place - (len(row) - 1) / 2) * 46
        drawn = fronts.small(card, level, look, seed, scale, lit=path[place])
        nodes.append(put(drawn, x - width * scale / 2, middle - height * scale / 2, scale))
        nodes += [look.disc(path[place + end], x + 21 * (end - 0.5), 74.6, 5.2) for end in (0, 1)]
        nodes.append(arrow(complex(x - 3.8, 74.6), complex(x + 4.2, 74.6), 2.2, look))
    return Group(nodes)


def rule_sheet(cards: Sequence[Card], levels: Sequence[Level], look: Look, seed: int) -> Piece:
    say, monsters, desserts = look.say, look.theme.monsters, len(look.pictures)
    counts = Counter(card.level for card in cards)
    decks = ", ".join(f"{counts[level.name]} × {say.level(level.name)}" for level in levels)
    contents = say("cookies.contents", cards=decks, players=len(monsters), tokens=desserts)
    subtitle = say("cookies.subtitle", players=len(monsters))
    head = banner(look.theme.title, subtitle, monsters[0], monsters[3], look, "mint")
    example = _example(cards, levels[0], look, seed)

    def draw(size: float) -> tuple[list[Node], float]:
        left, right = (Column(look, size, x, BANNER + 2) for x in (0, HALF + GUTTER))
        left.heading(say("cookies.ready"), "icons/scissors")
        left.paragraph(contents)
        for number, key in enumerate(("take_monster", "lay_row", "lay_tokens"), 1):
            left.step(number, say(f"cookies.{key}"))
        right.heading(say("cookies.play"), "icons/eye")
        for number, key in enumerate(("play_roll", "play_follow", "play_grab", "play_score"), 1):
            right.step(number, say(f"cookies.{key}"))
        top = max(left.y, right.y) + 1.5
        left.y = right.y = top + ROUND_HEIGHT + 2
        left.heading(say("cookies.winning"), "icons/trophy")
        left.paragraph(say("cookies.win"))
        for key in ("all_wrong", "ran_out", f"die_{desserts}"):
            left.bullet(say(f"cookies.{key}"))
        for variant in ("mixing", "scoop"):
            right.heading(say(f"cookies.{variant}"))
            right.paragraph(say(f"cookies.{variant}_rule"))
        return [head, put(example, 0, top), *left.nodes, *right.nodes], max(left.y, right.y)

    return Piece(
        "rules", "rules", say("print.rules"), PAGE, Face(largest_fitting(draw, 4.1)), stock="page"
    )
