"""`track`: one tangle across the page, from a character to a treat."""

import re
from random import Random

from msgspec.structs import replace

from cardgen.draw import outlines
from cardgen.draw.look import built_in_art
from cardgen.draw.scene import Group, Node, decor
from cardgen.errors import about
from cardgen.handouts import examples, scenery, tangles, things
from cardgen.handouts.area import around
from cardgen.handouts.head import Head
from cardgen.handouts.seats import Seat
from cardgen.handouts.sheet import Cards, Deal, Kind, Leaf, Reply, Row, unlike
from cardgen.inputs.own_pictures import choices
from cardgen.inputs.theme_file import read_theme
from cardgen.model.card import Card, Disc
from cardgen.model.theme import Theme
from cardgen.pieces.parts import arrow

FEWEST, MOST = 3, 10
SPARE = ("apple", "toffee")  # treats for the lines that a theme has no picture for
START = "start-"
_HELD = re.compile(rb'<g class="treat">.*?</g>', re.DOTALL)


class Sheet(Kind):
    def theme(self) -> Theme:
        options, small = self.options, min(self.brief.setup.paper) < 180
        usual = 4 if small or options.large_print else 5
        if options.names:
            usual = len(options.names)
        elif options.pictures:
            with about("pictures"):
                usual = options.designs or min(usual, len(choices(options.pictures)))
        lines = self.lines_asked or min(max(usual, FEWEST), MOST)
        if options.names or options.pictures:
            return self.brief.theme(lines, crowd=True)
        with about("theme"):
            short = min(max(lines - len(read_theme(options.theme).pictures), 0), len(SPARE))
        # A character with a treat would suggest a match.
        theme = self.brief.theme(lines - short, crowd=bool(options.monsters))
        if not options.monsters:
            bare = (replace(one, data=_HELD.sub(b"", one.data)) for one in theme.monsters)
            theme = replace(theme, monsters=tuple(bare))
        say = self.brief.layout(theme).look.say
        spare = (
            replace(built_in_art(f"scene/{name}"), name=name, label=say(f"handouts.{name}"))
            for name in SPARE[:short]
        )
        return replace(theme, pictures=(*theme.pictures, *spare))

    def arrange(self) -> None:
        page, lines = self.page, len(self.names)
        foot = 1.5 if lines > 7 and page.scale < 0.99 else None
        self.head = Head(page, self.seats, self.look.say("handouts.track"), self._example(), foot)
        body = self.head.body
        self._pitch = (body.height - 9.5) / lines
        self._left = min(1.02 * self._pitch, 0.21 * body.width)
        self._right = min(0.8 * self._pitch, 0.135 * body.width)
        if not all(things.is_drawn(name, self.look) for name in self.names):
            self._right = 0.19 * body.width
        between = body.beside(body.width - self._left, 0)[1].beside(self._right - 2, 0)[0]
        self.area = tangles.tangle_area(between, longest=4)
        radius = max(7 * page.scale, page.least)
        self.frames = tangles.frames_for(
            page, self.area, 2 * lines, radius, self.levels, track=True
        )
        self.key_figure = min(max(42, 9 * lines), 64)

    def word_room(self) -> float:
        return self._right / 1.7

    def _example(self) -> list[Node]:
        look, nodes = self.look, list[Node]()
        for number, y in enumerate((examples.HIGH, examples.LOW)):
            nodes.append(look.art(scenery.figure(look, number), 6, y, 12))
            nodes.append(examples.thing(look, examples.SHAPES[number], 58, y, 10))
        return [*nodes, examples.cross(look, ("1", "2", "", "1"), 17.5, 46.5, 4.6)]

    def deal(self, seat: Seat, rng: Random, before: Deal | None) -> Deal:
        neighbours = [end for pairs in before.pairs.values() for _, end in pairs] if before else []
        treats = rng.sample(self.names, len(self.names))
        while not unlike(treats, neighbours):
            rng.shuffle(treats)
        pairs = tuple((f"{START}{n}", treat) for n, treat in enumerate(treats, 1))
        id = seat.piece(0)
        return Deal((Row((id,), tuple(start for start, _ in pairs)),), {id: pairs})

    def placed(self, deal: Deal, card: Card) -> Card:
        return tangles.in_order(card, deal.pairs[card.id], 0)

    def draw(self, seat: Seat, deal: Deal, cards: Cards, first: int) -> list[Leaf]:
        (card,), area, look = cards.values(), self.area, self.look
        leaf, lines = Leaf(first, [self.head.draw(seat)]), len(card.lines)
        labels = (*(str(n + 1) for n in range(lines)), *[""] * lines)
        leaf.nodes.append(tangles.track(self.page, card, seat, area, labels))
        leaf.record(card, area, seat, labels=labels)
        for number, disc in enumerate(card.desserts[:lines]):
            leaf.nodes.append(self._runner(disc, seat.number + number, number))
        for disc in card.desserts[lines:]:
            x = area.x + area.width + self._right / 2 - 2
            box = around(x, area.y + disc.y, self._right, min(self._right, 0.9 * self._pitch))
            leaf.nodes.append(things.in_box(look, disc.name, box, 1.5 * self.page.em))
            leaf.questions.append(box)
        return [leaf]

    def _runner(self, disc: Disc, character: int, row: int) -> Group:
        """A character on a biscuit, with an arrow into its line."""
        look, y, x = self.look, self.area.y + disc.y, self.head.body.x + self._left / 2 - 1
        wide = self._left - 2
        tall = min(0.9 * self._pitch, 1.1 * wide)
        island = outlines.box(*around(x, y + 0.46 * tall, wide, 0.12 * tall), 0.06 * tall)
        runner = look.art(scenery.figure(look, character), x, y - 0.03 * tall, wide, tall)
        if row >= len(look.theme.monsters):  # its twin faces the other way
            runner = Group([runner], (-1, 0, 0, 1, 2 * x, 0))
        tip = complex(self.area.x + 2.6, y)
        start = arrow(tip - 4.6, tip, 1.7, look, "leaf")
        return decor([look.outlined(island, "biscuit"), runner, start])

    def replies(self, deal: Deal, cards: Cards) -> list[list[Reply]]:
        ((id, card),), replies = cards.items(), []
        for disc in card.desserts[len(card.lines) :]:
            start, treat = card.partners[disc.name], disc.name
            number = start.removeprefix(START)
            words = number, things.words_of(treat, self.look) or treat
            replies.append(Reply((id,), ((start, treat),), words, int(number) - 1, treat, number))
        return [replies]

    def key_marks(self, card: Card, deal: Deal) -> dict[str, str]:
        marks = {start: start.removeprefix(START) for start in deal.rows[0].starts}
        words = (name for name in self.names if not things.is_picture(name, self.look))
        return marks | {name: marks[card.partners[name]] for name in words}
