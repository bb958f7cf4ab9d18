"""A round worked on the deck's own cards, for the rules."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.draw.scene import Group, Node, put
from cardgen.model.card import Card
from cardgen.model.record import Window
from cardgen.pieces.ornaments import bubble, mat
from cardgen.pieces.page import PAGE
from cardgen.pieces.parts import arrow
from cardgen.products.cookies.sketches import Sketches
from cardgen.tangles import fronts
from cardgen.tangles.chain import follow

_PITCH, _CARD = 53.5, 42.6


def worked_round(cards: Sequence[Card]) -> tuple[list[Card], list[str]]:
    """Choose the first three cards, and the path of the roll that visits the most desserts."""
    row = [card for card in cards if card.level == cards[0].level][:3]
    partners = [card.partners for card in row]
    paths = (follow(roll, partners) for roll in sorted(partners[0]))
    return row, max(paths, key=lambda path: len(set(path)))


class Example(NamedTuple):
    """As wide as a page, with its top-left at the origin."""

    art: Group
    cards: list[Window]

    def windows(self, x: float, y: float, scale: float = 1) -> tuple[Window, ...]:
        """Return where the proof will find the cards, if the example is put at (x, y) at that
        scale.
        """
        boxes = (
            (w.name, x + scale * w.x, y + scale * w.y, scale * w.width, scale * w.height)
            for w in self.cards
        )
        return tuple(Window(name, *(round(n, 3) for n in box)) for name, *box in boxes)


def example(cards: Sequence[Card], draw: Sketches, seed: int, height: float) -> Example:
    """Draw a round that is worked on the deck's own cards."""
    look, (row, path) = draw.look, worked_round(cards)
    names, size = list(look.pictures), row[0].size
    scale = min(_CARD / size[0], (height - 7) / size[1])
    across, down = (round(side * scale, 3) for side in size)
    middle, start, end = height / 2, 10.8, PAGE[0] - 10.8
    nodes: list[Node] = [mat(0, 0, PAGE[0], height, look)]
    # Each monster stands under the thing that it calls out.
    tall = min(17, 0.33 * height)
    thing = (13.5 + height - tall - 2.5) / 2
    for n, (x, key) in enumerate(((start, "roll"), (end, "grab"))):
        said = look.say(f"cookies.{key}")
        nodes.append(bubble(said, complex(x, 7.7), (17, 8), complex(x, 14.4), look))
        if not draw.pocket:
            nodes.append(draw.figure(1 + n, x, height - 2.5 - tall / 2, tall))
    if draw.pocket:
        thing = min(middle + 1, 23.5)
        if len(names) <= 6:
            nodes.append(draw.die(names.index(path[0]), start, thing + 12.6, 6))
        nodes.append(draw.token(names.index(path[0]), start, thing, 15.5))
    else:
        nodes.append(draw.die(names.index(path[0]), start, thing, 12))
    windows = []
    for place, card in enumerate(row):
        x = PAGE[0] / 2 + (place - (len(row) - 1) / 2) * _PITCH
        drawn = fronts.small(card, draw.level, look, seed, scale, lit=path[place])
        nodes.append(put(drawn, x - across / 2, middle - down / 2, scale))
        windows.append(Window(card.id, x - across / 2, middle - down / 2, across, down))
        if place:  # the picture that is carried over from the card before
            x -= _PITCH / 2
            nodes.append(look.disc(path[place], x, middle - 3, 4.9))
            nodes.append(
                arrow(complex(x - 4.5, middle + 6.5), complex(x + 4.8, middle + 6.5), 2.6, look)
            )
    return Example(Group([*nodes, draw.token(names.index(path[-1]), end, thing, 15.5)]), windows)
