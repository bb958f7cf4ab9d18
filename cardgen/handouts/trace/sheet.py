"""`trace`: follow lines from a picture, and circle where they end."""

from collections.abc import Iterator
from random import Random

from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node
from cardgen.handouts import questions, tangles
from cardgen.handouts.area import Area
from cardgen.handouts.layout import Head, Layout
from cardgen.handouts.seats import Seat
from cardgen.handouts.sheet import Cards, Deal, Kind, Leaf, Reply, Row, unlike
from cardgen.licorice.cards import Pairs
from cardgen.licorice.chain import follow, partners
from cardgen.model.card import Disc
from cardgen.pieces.piece import Size

Part = tuple[list[Area], list[Area]]  # a row of cards, and its questions
CRAYON = 85.0  # the least side of a tangle whose easy lines take a crayon


def layouts(page: Layout, body: Area, lines: int) -> Iterator[list[Part]]:
    """Two tangles with their questions beside them if there is room, then one above its own."""
    gap = page.gap
    halves = [half.beside(0.375 * body.width, gap) for half in body.grid(1, 2, 1.5 * gap)]
    if not page.large and min(halves[0][0][2:]) >= CRAYON:
        yield [([tangles.tangle_area(card)], side.grid(1, lines, gap)) for card, side in halves]
    rows = 2 if lines == 4 else 1
    card, strip = body.above(rows * (38 - 4 * rows) * page.scale, gap)
    yield [([tangles.tangle_area(card)], strip.grid(lines // rows, rows, gap))]


def ends(deal: Deal) -> list[str]:
    """The answers that a deal will have, once its cards are grown."""
    return [
        follow(start, [partners(deal.pairs[id]) for id in row.cards])[-1]
        for row in deal.rows
        for start in row.starts
    ]


class Sheet(Kind):
    kind, row_length = "trace", 1

    def arrange(self) -> None:
        page, seats, levels = self.page, self.seats, self.levels
        self.words = page.look.theme.pictures[0].kind == "word"
        self.head = Head(page, f"{self.kind}_words" if self.words else self.kind, seats)
        discs, radius = len(self.names), tangles.picture_radius(page)
        for parts in self.layouts(discs // 2):
            self.parts, area = parts, parts[0][0][0]
            bolder = 1.1 if page.large and self.row_length > 1 else 1
            self.frames = tangles.frames_for(page, area, discs, radius, levels, bolder)
            if tangles.one_style(self.frames) and radius <= tangles.widest_disc(area, discs):
                break

    def layouts(self, lines: int) -> Iterator[list[Part]]:
        page, body = self.page, self.head.body
        *two, one = layouts(page, body, lines)
        yield from two
        # A question across the whole page has larger pictures to circle.
        card, strip = body.above(lines * 24 * page.scale, page.gap)
        if not self.words and card.height >= 0.65 * card.width:
            yield [([tangles.tangle_area(card)], strip.grid(1, lines, page.gap))]
        yield one

    def deal(self, seat: Seat, rng: Random, before: Deal | None) -> Deal:
        rows: list[Row] = []
        pairs: dict[str, Pairs] = {}
        lines = len(self.names) // 2
        neighbours = ends(before) if before else []
        while len(rows) < len(self.parts):
            ids = tuple(seat.piece(len(pairs) + place) for place in range(self.row_length))
            # Every line joins one half of the pictures to the other, so no two routes share one.
            names = rng.sample(self.names, 2 * lines)
            starts, others = names[:lines], names[lines:]
            dealt = [tuple(zip(starts, rng.sample(others, lines), strict=True)) for _ in ids]
            row, own = Row(ids, tuple(starts)), dict(zip(ids, dealt, strict=True))
            every = [frozenset(map(frozenset, card)) for card in (*pairs.values(), *dealt)]
            varied = len(set(every)) >= min(len(every), lines)
            if varied and unlike(ends(Deal((row,), own)), neighbours[len(rows) * lines :]):
                rows.append(row)
                pairs |= own
        return Deal(tuple(rows), pairs)

    def draw(self, seat: Seat, deal: Deal, cards: Cards, first: int) -> list[Leaf]:
        leaf = Leaf(first, [self.head.draw(seat)])
        for row, (areas, boxes) in zip(deal.rows, self.parts, strict=True):
            for place, (id, area) in enumerate(zip(row.cards, areas, strict=True), 1):
                leaf.nodes.append(tangles.tangle(self.page, cards[id], area))
                chained = {"roll": row.starts[0], "place": place} if self.row_length > 1 else {}
                leaf.record(cards[id], area, seat, **chained)
            for start, box in zip(row.starts, boxes, strict=True):
                self._ask(leaf, start, box)
        return [leaf]

    def _ask(self, leaf: Leaf, start: str, box: Area) -> None:
        page, look = self.page, self.page.look
        if self.words:
            leaf.nodes.append(questions.writing(page, box, look.name(start)))
            return
        (x, y), radius = questions.start_at(box), self._prompt_radius()
        nodes: list[Node] = [look.disc(start, x, y, radius)]
        if self.row_length > 1:
            side = questions.start_width(box)
            face = outlines.box(x - side / 2, y - side / 2, side, side, 0.16 * side)
            nodes.insert(0, look.outlined(face, "lemon", 0.6))

        def paint(name: str, x: float, y: float, width: float) -> Node:
            return look.art(look.pictures[name], x, y, width)

        options = [name for name in self.names if name != start]
        leaf.nodes.append(questions.circling(page, box, Group(nodes), options, paint))
        leaf.prompts.append(Disc(start, round(x, 3), round(y, 3), radius))

    def _prompt_radius(self) -> float:
        width = questions.start_width(self.parts[0][1][0])
        return round(width * (0.43 if self.row_length > 1 else 0.5), 2)

    def replies(self, deal: Deal, cards: Cards) -> list[list[Reply]]:
        name = self.page.look.name
        return [
            [
                Reply(row.cards, (route,), tuple(name(stop) or stop for stop in route), dash)
                for dash, route in enumerate(row.routes(cards))
            ]
            for row in deal.rows
        ]

    def references(self) -> Iterator[tuple[str, Size, Group]]:
        radius = next(iter(self.frames.values())).least_radius
        yield from tangles.disc_references(self.page.look, radius)
        yield from tangles.disc_references(self.page.look, self._prompt_radius(), "prompt/")
        yield from tangles.disc_references(self.page.look, tangles.KEY_RADIUS, "key/")
