"""Draw parts of a game as the PDF will show them, growing only the cards that are looked at."""

import dataclasses
import random
from collections.abc import Collection, Sequence

from msgspec.structs import replace

from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.licorice import fronts
from cardgen.licorice.chain import follow
from cardgen.licorice.ropes import coloured_rope, ropes
from cardgen.make import printout
from cardgen.make.game import Job
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.piece import Face, Piece, for_photocopier
from cardgen.press.pdf import PdfPage

ROW = 3
_SOLVED = ("orange", "blueberry", "leaf", "pink")


class Preview:
    def __init__(self, job: Job) -> None:
        self.job, self.deck, self.setup = job, job.draft.deck, job.setup
        self.look = Look(self.deck.theme, job.setup.ink)
        self._cards = {card.id: card for card in self.deck.cards}

    def card(self, id: str) -> Card:
        return grower.card(id) if (grower := self.job.draft.grower) else self._cards[id]

    def _pieces(self, shown: Collection[Piece] = ()) -> list[Piece]:
        """With these finished. Other cards are blank, but one stands in for the examples."""
        real, examples = {piece.id for piece in shown}, self.job.draft.examples
        if any(piece.stock == "page" for piece in shown):
            real.update(examples)
        cards = {id: replace(self.card(examples[0]), id=id) for id in examples}
        cards |= {id: self.card(id) for id in self._cards if id in real}
        deck = dataclasses.replace(self.deck, cards=tuple((self._cards | cards).values()))
        return printout.chosen_pieces(deck, self.look, self.setup, self.job.wanted)[0]

    def level(self, card: Card) -> Level:
        return next(level for level in self.deck.levels if level.name == card.level)

    def front(self, card: Card, lit: str | None = None) -> Face:
        return fronts.front(card, self.level(card), self.look, self.deck.seed, lit)

    def solved(self, card: Card) -> Face:
        """Each line in a colour of its own, whatever the ink."""
        look = Look(self.deck.theme, "colour")
        colours = [coloured_rope(colour, look) for colour in _SOLVED]
        discs = (self.look.disc(disc.name, disc.x, disc.y, disc.r) for disc in card.desserts)
        art = Group([ropes(card, colours[0], dict(enumerate(colours))), *discs])
        return Face(art, self.look.ground(self.level(card).ground))

    def samples(self, count: int) -> list[Piece]:
        """Cards that look different: one or two of each level, and others to make up the count."""
        sections: dict[str, dict[Face, Piece]] = {}
        first, *_ = pieces = self._pieces()
        for piece in pieces:
            if piece.size == self.deck.plan.card_size and piece.set == first.set:
                sections.setdefault(piece.section, {}).setdefault(piece.front, piece)
        each = 2 if 2 * len(self.deck.levels) < count else 1
        chosen: list[Piece] = []
        for section in sections.values():
            pieces = list(section.values())
            chosen += pieces[: each if pieces[0].card else count]
        ids = {(piece.id, piece.set) for piece in chosen[:count]}
        chosen = [piece for piece in self._pieces(chosen[:count]) if (piece.id, piece.set) in ids]
        return for_photocopier(chosen) if self.setup.ink == "black" else chosen

    def page(self, number: int) -> tuple[PdfPage, int, int]:
        """The page nearest to that number (from 1), its number, and the number of pages."""
        pages = printout.pages_of(self._pieces(), self.look, self.setup)
        index = min(max(number, 1), len(pages)) - 1
        shown = [slot.piece for slot in pages[index].sheet.slots if slot.side == "front"]
        pages = printout.pages_of(self._pieces(shown), self.look, self.setup)
        drawn = printout.drawn_page(self.deck, pages[index], pages, self.look, self.setup)
        return drawn, index + 1, len(pages)

    def round(self, number: int) -> tuple[Sequence[Card], Sequence[str]]:
        """A row, and the path along it from the roll. The levels take turns."""
        rng = random.Random(f"{self.deck.seed}/round/{number}")
        levels = list(dict.fromkeys(card.level for card in self.deck.cards))
        ids = [card.id for card in self.deck.cards if card.level == levels[number % len(levels)]]
        row = [self.card(id) for id in rng.sample(ids, min(ROW, len(ids)))]
        roll = rng.choice(self.deck.theme.pictures).name
        return row, follow(roll, [card.partners for card in row])
