"""`match`: find, join and count the cupcakes that are the same."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from random import Random

from cardgen.draw import outlines
from cardgen.draw.scene import Group, Node
from cardgen.errors import InputError
from cardgen.games.cupcake import designs as cupcakes
from cardgen.games.cupcake.cards import SHAPE
from cardgen.handouts import questions
from cardgen.handouts.area import Area
from cardgen.handouts.layout import Head
from cardgen.handouts.seats import Seat
from cardgen.handouts.sheet import Cards, Dashed, Deal, Kind, Leaf, Reply, Row, unlike
from cardgen.licorice.choices import dessert_count
from cardgen.licorice.levels.dial import middle
from cardgen.model.level import Level
from cardgen.model.record import Entry, Place
from cardgen.model.theme import Picture
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size

DESIGNS = 10
MOST = 5  # of one design
# Up to so many crossings: how many designs, and how many cupcakes in all.
STEPS = ((4, 3, 9), (10, 4, 12), (20, 5, 16), (1000, 6, 20))


def amounts(level: Level) -> tuple[int, int]:
    return next(step[1:] for step in STEPS if middle(level.crossings) <= step[0])


def scatter(area: Area, count: int, shape: float, seed: int) -> tuple[list[complex], float]:
    """Centres in loose rows, and the side of the largest picture that leaves room between."""

    def cell(columns: int) -> float:
        return min(area.width / columns, area.height / ceil(count / columns) / shape)

    rng, columns = Random(seed), max(range(2, 9), key=cell)
    rows, width = ceil(count / columns), round(0.78 * cell(columns), 1)
    centres = []
    for row, strip in enumerate(area.grid(1, rows, 0)):
        for place in strip.grid((count + rows - 1 - row) // rows, 1, 0):
            play = (place.width - width) / 4, (place.height - shape * width) / 4
            x, y = (at + rng.uniform(-p, p) for at, p in zip(place.middle, play, strict=True))
            centres.append(complex(round(x, 2), round(y, 2)))
    return centres, width


class Sheet(Kind):
    @staticmethod
    def pictures(options: Options, seed: int) -> tuple[int, Sequence[Picture]]:
        count = len(options.names) or (dessert_count(options) if options.pictures else DESIGNS)
        if count < 3:
            raise InputError("Matching needs at least 3 words.", "names", "Add some.")
        return count, cupcakes.designs(DESIGNS, seed)

    def word_room(self) -> float:
        return 0 if self.page.large else 1000  # in large print, the questions' boxes are small

    def arrange(self) -> None:
        page, seats = self.page, self.seats
        own = page.look.theme.own_pictures
        self.head = Head(page, "match_own" if own else "match", seats)
        self.shape = 1 if own else SHAPE

    def _amounts(self, level: Level) -> tuple[int, int]:
        designs, total = amounts(level)
        designs = min(designs, len(self.names))
        return designs, min(total, (MOST - 1) * designs - 1)

    def layout(self, level: Level) -> tuple[Area, list[Area]]:
        """The tray of cupcakes, and the questions."""
        page, designs = self.page, self._amounts(level)[0]
        columns = 2 if designs in (2, 4) or page.area.width < 27 * page.em else 3
        rows = ceil(designs / columns)
        tray, strip = self.head.body.above(rows * max(27 * page.scale, 3.4 * page.em), page.gap)
        page.need(tray.height >= 45)
        return tray, strip.grid(columns, rows, page.gap)[:designs]

    def places(self, seat: Seat) -> tuple[list[complex], float]:
        (x, y, width, height), gap = self.layout(seat.level)[0], self.page.gap
        inside = Area(x + gap, y + gap, width - 2 * gap, height - 2 * gap)
        return scatter(inside, self._amounts(seat.level)[1], self.shape, seat.number)

    def picture(self, name: str, x: float, y: float, width: float) -> Group:
        look, picture = self.page.look, self.page.look.pictures[name]
        if picture.kind in ("photo", "word"):
            return look.disc(picture, x, y, width / 2)
        return look.art(picture, x, y, width, self.shape * width)

    def deal(self, seat: Seat, rng: Random, before: Deal | None) -> Deal:
        designs, total = self._amounts(seat.level)
        neighbours = (
            [str(before.cupcakes.count(s)) for s in before.rows[0].starts] if before else []
        )
        counts: list[int] = []
        while sum(counts) != total or not unlike(list(map(str, counts)), neighbours):
            counts = [rng.randint(2, MOST) for _ in range(designs)]
        starts = rng.sample(self.names, designs)
        cupcakes = rng.sample(starts, total, counts=counts)
        return Deal((Row((), tuple(starts)),), cupcakes=tuple(cupcakes))

    def draw(self, seat: Seat, deal: Deal, cards: Cards, first: int) -> list[Leaf]:
        page, (tray, boxes) = self.page, self.layout(seat.level)
        leaf = Leaf(first, [self.head.draw(seat), page.panel(tray)])
        centres, width = self.places(seat)
        size = width, round(self.shape * width, 2)
        for index, (name, at) in enumerate(zip(deal.cupcakes, centres, strict=True)):
            leaf.nodes.append(self.picture(name, at.real, at.imag, width))
            x, y = round(at.real - size[0] / 2, 3), round(at.imag - size[1] / 2, 3)
            front = Place(first, x, y, 0)
            leaf.entries.append(
                Entry(
                    seat.piece(index), "cupcake", size, front, None, design=name, pupil=seat.pupil
                )
            )

        def digit(text: str, x: float, y: float, room: float) -> Node:
            pen = page.look.pen(max(page.em, min(1.6 * page.em, 0.8 * room)), align="centre")
            return pen.line(text, x, y + 0.35 * pen.size)

        numbers = [str(n + 1) for n in range(MOST)]
        for name, box in zip(deal.rows[0].starts, boxes, strict=True):
            start = self.picture(name, *questions.start_at(box), questions.start_width(box))
            leaf.nodes.append(questions.circling(page, box, start, numbers, digit))
        return [leaf]

    def replies(self, deal: Deal, cards: Cards) -> list[list[Reply]]:
        def icon(name: str, x: float, y: float, height: float) -> Node:
            return self.picture(name, x, y, min(7, 0.92 * height / self.shape))

        replies = []
        for dash, name in enumerate(deal.rows[0].starts):
            count = deal.cupcakes.count(name)
            words = (self.page.look.say(f"handouts.n{count}"),)
            replies.append(Reply((), ((name, str(count)),), words, dash, partial(icon, name)))
        return [replies]

    def key_picture(self, area: Area, seat: Seat, deal: Deal, dashed: Dashed) -> list[Node]:
        tray, (centres, width) = self.layout(seat.level)[0], self.places(seat)
        scale = min(area.width / tray.width, area.height / tray.height)
        places = [complex(*area.middle) + scale * (at - complex(*tray.middle)) for at in centres]
        nodes: list[Node] = []
        for dash, design in enumerate(deal.rows[0].starts):
            first, *left = (at for at, n in zip(places, deal.cupcakes, strict=True) if n == design)
            joined = [first]
            while left:
                start, end = min(
                    ((a, b) for a in joined for b in left), key=lambda p: abs(p[0] - p[1])
                )
                # Bowed, so that it does not seem to stop at a cupcake that lies between.
                bow = (end - start) * 0.3j * (abs(end - start) > 1.9 * scale * width)
                line = outlines.curve(
                    start, (2 * start + end) / 3 + bow, (start + 2 * end) / 3 + bow, end
                )
                nodes.append(dashed(line, dash))
                joined.append(left.pop(left.index(end)))
        for name, at in zip(deal.cupcakes, places, strict=True):
            nodes.append(self.picture(name, at.real, at.imag, 0.85 * scale * width))
        return nodes

    def references(self) -> Iterator[tuple[str, Size, Group]]:
        for level in self.levels:
            width = self.places(Seat(0, "", "", "", level))[1]
            size = width, round(self.shape * width, 2)
            for name in self.names:
                picture = self.picture(name, width / 2, size[1] / 2, width)
                yield f"design/{width}/{name}", size, picture
