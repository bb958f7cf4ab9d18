"""`chain`: follow a picture along a row of cards, and circle where it ends."""

from collections.abc import Iterator
from itertools import pairwise

from cardgen.handouts import tangles
from cardgen.handouts.seats import Seat
from cardgen.handouts.sheet import Cards, Deal, Leaf
from cardgen.handouts.trace import sheet as trace
from cardgen.pieces.parts import arrow

CHAIN = 3


class Sheet(trace.Sheet):
    """Printed sideways, so that the cards lie in a row as they do on the table."""

    kind, row_length = "chain", CHAIN

    def layouts(self, lines: int) -> Iterator[list[trace.Part]]:
        page = self.page
        row, strip = self.head.body.above(
            max((35 if page.large else 30) * page.scale, 3.6 * page.em), page.gap
        )
        # A monster pushes the questions out of line with the cards, which they do not belong to.
        self._corner, strip = strip.beside(strip.width - 1.1 * strip.height, page.gap)
        cards = [tangles.tangle_area(cell) for cell in row.grid(CHAIN, 1, 6 * page.scale)]
        yield [(cards, strip.grid(lines, 1, page.gap))]

    def draw(self, seat: Seat, deal: Deal, cards: Cards, first: int) -> list[Leaf]:
        (leaf,), look = super().draw(seat, deal, cards, first), self.page.look
        areas, monsters = self.parts[0][0], look.theme.monsters
        for left, right in pairwise(areas):
            y, thick = left.middle[1], 3.4 * self.page.scale
            tail, tip = complex(left.x + left.width - 2, y), complex(right.x + 2, y)
            leaf.nodes.append(arrow(tail, tip, thick, look))
        monster = monsters[(seat.number + 2) % len(monsters)]
        leaf.nodes.append(look.art(monster, *self._corner.middle, *self._corner[2:]))
        return [leaf]
