"""`pairs`: trace from question to answer, through the teacher's own list."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random

from cardgen.errors import Fix, InputError, Note, about
from cardgen.handouts import questions, tangles
from cardgen.handouts.layout import Head
from cardgen.handouts.seats import Seat
from cardgen.handouts.sheet import Cards, Deal, Kind, Leaf, Reply, Row, unlike
from cardgen.handouts.trace.sheet import ends, layouts
from cardgen.inputs.lists import read_pairs
from cardgen.licorice.cards import Pairs
from cardgen.model.card import Card
from cardgen.model.level import Level

SUMS = tuple((f"{a} + {b}", str(a + b)) for a in range(2, 10) for b in range(2, 10))
TRIES = 200


def _apart(pairs: Iterable[tuple[str, str]], most: int) -> Pairs:
    """The first pairs in which no text comes twice: its disc would have two right partners."""
    chosen: list[tuple[str, str]] = []
    used: set[str] = set()
    for question, answer in pairs:
        if used.isdisjoint(texts := {question.casefold(), answer.casefold().strip()}):
            chosen.append((question, answer))
            used |= texts
        if len(chosen) == most:
            break
    return tuple(chosen)


class Sheet(Kind):
    def _read(self) -> Pairs:
        if not self.options.pairs:
            self.notes.append(Note("Used sums.", "pairs", Fix("Give your own with {pairs}.")))
            return SUMS
        with about("pairs"):
            pairs = read_pairs(self.options.pairs)
            for pair in pairs:  # name a letter that no font has now, not after the lines are grown
                self.page.pen().width(" ".join(pair))
        self.notes.append(Note(f"Read {len(pairs)} pairs.", "pairs"))
        return pairs

    def word_room(self) -> float:
        return 1000  # it prints none of the pictures

    def arrange(self) -> None:
        page, seats, levels = self.page, self.seats, self.levels
        pairs, discs = self._read(), self.options.desserts or 0
        # A disc is known by its name, so "taxi" that translates as "taxi" gets a space after it.
        self.pairs = [(q, f"{a} " if q == a else a) for q, a in dict.fromkeys(pairs)]
        orders = (Random(n).sample(self.pairs, len(self.pairs)) for n in range(TRIES // 10))
        self._sure = max((_apart(order, 8) for order in orders), key=len)
        if len(self._sure) < 2:
            cause = "The list needs at least two pairs with different questions and answers."
            raise InputError(cause, "pairs", "Add some.")
        texts = dict.fromkeys(text for pair in self.pairs for text in pair)
        radius, most = tangles.radius_for(texts, page), min(len(self._sure), discs // 2 or 4)
        self.head, self.lettered = Head(page, "pairs", seats), False
        for self.lines, count in ((discs // 2 or 3, 2), (most, 1), (min(most, 3), 1)):
            *_, self.parts = list(layouts(page, self.head.body, self.lines))[: 3 - count]
            area, needed = self.parts[0][0][0], 2 * self.lines
            self.frames = tangles.frames_for(page, area, needed, radius, levels)
            fits = radius <= tangles.widest_disc(area, needed) and tangles.one_style(self.frames)
            if fits and len(self.parts) == count and self.lines * count <= len(self._sure):
                return
        if radius > tangles.widest_disc(area, needed):
            self._letter(seats, levels, texts, min(most, 3) if page.large else most)

    def _letter(
        self, seats: Sequence[Seat], levels: Sequence[Level], texts: Iterable[str], lines: int
    ) -> None:
        """Long text goes in a list, and the discs show its numbers and letters."""
        page, self.lines, self.lettered, self.key_line = self.page, lines, True, 7.6
        self.head = Head(page, "pairs_letters", seats)
        pen = page.look.pen(page.least if page.large else page.em)
        tallest = max(pen.height(text, questions.legend_room(page)) for text in texts)
        card, strip = self.head.body.above(lines * (tallest + 1.1 * page.em), page.gap)
        self.parts = [([area := tangles.tangle_area(card)], [strip])]
        self.frames = tangles.frames_for(page, area, 2 * lines, 8.5 * page.large, levels)

    def deal(self, seat: Seat, rng: Random, before: Deal | None) -> Deal:
        count, neighbours = self.lines * len(self.parts), ends(before) if before else []
        for _ in range(TRIES):
            some = rng.sample(self.pairs, min(len(self.pairs), 8 * count))
            if len(chosen := _apart(some, count)) < count:
                chosen = tuple(rng.sample(self._sure, count))
            if unlike([answer for _, answer in chosen], neighbours):
                break
        pairs = {
            seat.piece(part): chosen[part * self.lines : (part + 1) * self.lines]
            for part in range(len(self.parts))
        }
        return Deal(tuple(Row((id,), tuple(q for q, _ in own)) for id, own in pairs.items()), pairs)

    def draw(self, seat: Seat, deal: Deal, cards: Cards, first: int) -> list[Leaf]:
        page, leaf = self.page, Leaf(first, [self.head.draw(seat)])
        for row, ((area,), boxes) in zip(deal.rows, self.parts, strict=True):
            card = cards[row.cards[0]]
            marks = self.marks(row, cards)
            labels = tuple(marks[disc.name] for disc in card.desserts)
            discs = [
                tangles.word_disc(page, label.strip(), d.x, d.y, d.r, d.name in row.starts)
                for d, label in zip(card.desserts, labels, strict=True)
            ]
            leaf.nodes.append(tangles.tangle(page, card, area, discs))
            leaf.record(card, area, seat, labels=labels)
            if self.lettered:
                leaf.nodes.append(questions.legend(page, boxes[0], marks))
            else:
                asked = zip(boxes, row.starts, strict=True)
                leaf.nodes += (questions.writing(page, box, start) for box, start in asked)
        return [leaf]

    def marks(self, row: Row, cards: Cards) -> dict[str, str]:
        """What each disc says: its text, or a number if it asks and a letter if it answers."""
        answers = [d.name for d in cards[row.cards[0]].desserts if d.name not in row.starts]
        if not self.lettered:
            return {text: text for text in (*row.starts, *answers)}
        numbers = dict(zip(row.starts, "1234", strict=False))
        return numbers | dict(zip(answers, "ABCD", strict=False))

    def replies(self, deal: Deal, cards: Cards) -> list[list[Reply]]:
        def column(row: Row) -> Iterator[Reply]:
            marks = self.marks(row, cards)
            for dash, route in enumerate(row.routes(cards)):
                words = (
                    text if marks[text] == text else f"{marks[text]}) {text}" for text in route
                )
                yield Reply(row.cards, (route,), tuple(words), dash)

        return [list(column(row)) for row in deal.rows]

    def key_marks(self, card: Card, deal: Deal) -> dict[str, str]:
        return self.marks(next(row for row in deal.rows if card.id in row.cards), {card.id: card})
