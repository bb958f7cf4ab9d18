"""`trace`: follow lines from a picture, and circle where they end."""

from collections.abc import Iterator
from math import ceil
from random import Random
from typing import NamedTuple

from cardgen.document import Cards
from cardgen.draw.scene import Node
from cardgen.model.card import Card, Disc
from cardgen.tangles.cards import Pairs
from cardgen.tangles.chain import follow, partners
from cardgen.worksheets import answer_places, examples, scenery, sheet_tangles, word_or_picture
from cardgen.worksheets.area import Area
from cardgen.worksheets.class_set import class_set_of
from cardgen.worksheets.head import BARE
from cardgen.worksheets.kind import SheetKind
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.sheet import Blank, Deal, KeyAnswer, Row, SheetPage, differ_everywhere

CRAYON = 80.0  # the least side of a tangle whose easy lines take a crayon


class Part(NamedTuple):
    """A row of cards, its questions, and the character who asks them."""

    cards: list[Area]
    asked: Area
    questions: list[Area]
    figure: Area


def ends_of(deal: Deal) -> list[str]:
    """Return the answers that a deal will have, once its cards are grown."""
    return [
        follow(start, [partners(deal.pairs[id]) for id in row.cards])[-1]
        for row in deal.rows
        for start in row.starts
    ]


class TraceSheet(SheetKind):
    name = "trace"
    has_rows_of_choices = True
    own_scene = "party"
    example_width = 78.0

    task, row_length = "trace", 1

    def arrange(self) -> None:
        page, discs = self.page, len(self.names)
        self.words = any(picture.kind == "word" for picture in self.look.theme.pictures)
        task = self.instruction(self.task + "_words" * self.words)
        self.set_head(task, self.example(), self.foot())
        radius = max(sheet_tangles.picture_radius(page), 13.5 * page.scale * bool(self.chapter))
        bolder = 1.1 if page.large and self.row_length > 1 else self.bolder
        for parts in self.layouts(discs // 2):
            self.parts, area = parts, parts[0].cards[0]
            self.frames = sheet_tangles.frames_for(page, area, discs, radius, self.levels, bolder)
            fits = radius <= sheet_tangles.widest_disc(area, discs) and sheet_tangles.roomy(
                area, self.levels
            )
            if fits and sheet_tangles.one_style(self.frames):
                break

    def foot(self) -> float | None:
        """Return the height of the page's foot, or in a book None for the scene's ground."""
        return None if self.chapter else BARE

    def example(self) -> list[Node]:
        """Draw the worked example: a line followed, and its end circled or written."""
        look = self.look
        one, _, other, end = names = examples.stand_ins(look)
        if self.words:
            return [examples.cross(look, names, 9, 33), *examples.written(look, one, end, 52)]
        return [examples.cross(look, names, 6.5, 28), *examples.row(look, one, (other, end), 43)]

    def layouts(self, lines: int) -> Iterator[list[Part]]:
        """Yield layouts, the best first: two tangles beside their questions,
        or one above its own.
        """
        page, body, gap = self.page, self.head.body, self.page.gap
        if self.chapter:  # one tangle fills the page, above its questions
            room = body.above(0.85 * self.tag_room, 0)[0]  # a star and tags overhang the row
            rows, between = ceil(lines / 3), max(1.2 * self.tag_room, 0.5 * gap)
            tall = rows * (max(21 * page.scale, 3.4 * page.em) + between) - between
            card, strip = room.above(tall, 0.7 * between)
            across = (row.grid(lines // rows, 1, 0.5 * gap) for row in strip.grid(1, rows, between))
            cells = [cell for row in across for cell in row]
            yield [Part([sheet_tangles.tangle_area(card)], strip, cells, strip._replace(width=0))]
            return
        parts: list[Part] = []
        for half in body.grid(1, 2, 0.7 * gap):
            card, side = half.beside(0.35 * body.width, 0.7 * gap)
            asked, figure = side.above(max(0.3, 0.68 - 0.08 * lines) * side.height, gap)
            card = sheet_tangles.tangle_area(card.inset(sheet_tangles.BUMP))
            if parts:
                card, asked, figure = (area.mirrored(body) for area in (card, asked, figure))
            parts.append(Part([card], asked, asked.inset(1.2).grid(1, lines, 0), figure))
        if not page.large and self.settings.up == 2:  # half a page must ask as much as a whole one
            yield parts
            return
        if not page.large and min(parts[0].cards[0][2:]) >= CRAYON:
            yield parts
        card, strip = body.above(max(50 * page.scale, 7.6 * page.em), 0.7 * gap)
        asked, figure = strip.beside(0.22 * strip.width, gap)
        columns = 1 if lines == 2 and not self.words else 2
        cells = asked.inset(1.2).grid(columns, -(-lines // columns), 1)[:lines]
        if lines == 3:
            cells[2] = cells[2]._replace(x=asked.middle[0] - cells[2].width / 2)
        yield [
            Part([sheet_tangles.tangle_area(card.inset(sheet_tangles.BUMP))], asked, cells, figure)
        ]

    def deal(self, pupil: Pupil, rng: Random, before: Deal | None) -> Deal:
        rows: list[Row] = []
        pairs: dict[str, Pairs] = {}
        lines = len(self.names) // 2
        neighbours = ends_of(before) if before else []
        while len(rows) < len(self.parts):
            ids = tuple(pupil.piece_id(len(pairs) + place) for place in range(self.row_length))
            # Every line joins one half of the pictures to the other, so no two routes share one.
            names = rng.sample(self.names, 2 * lines)
            starts, others = names[:lines], names[lines:]
            dealt = [tuple(zip(starts, rng.sample(others, lines), strict=True)) for _ in ids]
            row, own = Row(ids, tuple(starts)), dict(zip(ids, dealt, strict=True))
            every = [frozenset(map(frozenset, card)) for card in (*pairs.values(), *dealt)]
            varied = len(set(every)) >= min(len(every), lines)
            so_far = Deal((*rows, row), pairs | own)
            asked = [start for each in so_far.rows for start in each.starts]
            is_rude = self.rude.spelled_by(asked, ends_of(so_far))
            if varied and differ_everywhere(ends_of(so_far), neighbours) and not is_rude:
                rows.append(row)
                pairs |= own
        return Deal(tuple(rows), pairs)

    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        drawn = SheetPage(first, [self.head.draw(pupil)])
        for number, (row, part) in enumerate(zip(deal.rows, self.parts, strict=True)):
            drawn.nodes += self.setting(part, pupil.number + number)
            for place, (id, area) in enumerate(zip(row.cards, part.cards, strict=True), 1):
                drawn.nodes.append(sheet_tangles.tangle(self.page, cards[id], pupil, area))
                chained = {"roll": row.starts[0], "place": place} if self.row_length > 1 else {}
                drawn.record_tangle(cards[id], area, pupil, **chained)
            for (start, *_, end), box in zip(row.routes(cards), part.questions, strict=True):
                # With only two lines, a guess between their ends would be right half the time.
                barred = row.starts if len(row.starts) > 2 else (start,)
                if len({cell.x for cell in part.questions}) > 1:  # or they would read as one row
                    drawn.nodes.append(self.page.panel(box.inset(0.3), "cream"))
                options = [name for name in self.names if name not in barred]
                self.ask(drawn, row, start, options, box)
                drawn.blanks.append(self._blank(box, options, end))
                drawn.questions.append(box)
        return [drawn]

    def _blank(self, box: Area, options: list[str], end: str) -> Blank:
        """Return where a question is answered."""
        if not self.words:
            return answer_places.circled(box, options, end, self.tag_room)
        corner = complex(answer_places.start_of(box)[0], box.y - 0.25 * self.tag_room)
        return Blank(box.below(0.5 * box.height), corner, {end: corner + 0.7 * box.width})

    def setting(self, part: Part, number: int) -> list[Node]:
        """Draw a character who asks the questions."""
        page, look, (asked, figure) = self.page, self.look, (part.asked, part.figure)
        if not figure.width or page.plain:
            return [page.panel(asked)] * bool(figure.width)
        reach = page.gap
        if figure.y > asked.y:
            base = complex(figure.x + 0.2 * figure.width, asked.y + asked.height)
            tip = base + reach * (0.8 + 1.3j)
        else:
            base = complex(asked.x + asked.width, asked.y + 0.3 * asked.height)
            tip = base + reach * (1.1 + 0.5j)
        asker = scenery.standing(look, scenery.figure(look, number + 1), figure)
        return [asker, scenery.bubble(page, asked, base, tip)]

    def ask(self, drawn: SheetPage, row: Row, start: str, options: list[str], box: Area) -> None:
        """Add one question: a picture and those to choose from,
        or a word and a line to write on.
        """
        if self.words:
            drawn.nodes.append(answer_places.writing(self.page, box.inset(2, 1.2), start))
            return
        x, y, width = answer_places.start_of(box)
        self.prompt(drawn, start, x, y, width / 2)
        drawn.nodes.append(answer_places.circling(self.page, box, options, self.paint))

    def prompt(self, drawn: SheetPage, start: str, x: float, y: float, radius: float) -> None:
        """Add the picture that a question starts from, and list it for the proof."""
        drawn.nodes.append(self.look.disc(start, x, y, radius))
        drawn.prompts.append(Disc(start, round(x, 3), round(y, 3), round(radius, 2)))

    def paint(self, name: str, x: float, y: float, width: float) -> Node:
        """Draw one of the pictures to choose from."""
        return self.look.art(self.look.pictures[name], x, y, width)

    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        def answer(row: Row, dash: int, route: tuple[str, ...]) -> KeyAnswer:
            words = tuple(word_or_picture.words_of(stop, self.look) or stop for stop in route)
            return KeyAnswer(row.cards, (route,), words, dash, route[0], route[-1])

        return [[answer(row, *each) for each in enumerate(row.routes(cards))] for row in deal.rows]

    def disc_labels_in_key(self, card: Card, deal: Deal) -> dict[str, str]:
        """Leave blank the key's discs whose words are too long for them. The dashes still tell."""
        return {
            n: ""
            for n in self.names
            if word_or_picture.too_long(n, self.look, sheet_tangles.KEY_RADIUS)
        }


plan = class_set_of(TraceSheet)
