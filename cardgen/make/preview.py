"""Draw parts of a game as the PDF will show them, growing only the cards that are looked at."""

import dataclasses
import random
from collections.abc import Collection
from functools import cached_property

from msgspec.structs import replace

from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.errors import Note
from cardgen.licorice import fronts
from cardgen.make import advice, player, printout
from cardgen.make.game import Job
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Face, Piece, for_photocopier
from cardgen.press.effort import Effort, effort
from cardgen.press.pdf import PdfPage
from cardgen.press.sides import Page


class Preview:
    def __init__(self, job: Job) -> None:
        self.job, self.deck, self.setup = job, job.draft.deck, job.setup
        self.look = Look(self.deck.theme, job.setup.ink)
        self._cards = {card.id: card for card in self.deck.cards}

    def card(self, id: str) -> Card:
        return grower.card(id) if (grower := self.job.draft.grower) else self._cards[id]

    @cached_property
    def _blank(self) -> tuple[list[Piece], bool]:
        return self._chosen(())

    @cached_property
    def _pages(self) -> list[Page]:
        return printout.pages_of(self._blank[0], self.look, self.setup)

    def remarks(self, options: Options) -> tuple[list[Note], Effort]:
        notes = advice.notes_on(self.deck, self.setup, self._pages, not self._blank[1], options)
        return [*self.job.draft.notes, *notes], effort(self._pages)

    def _pieces(self, shown: Collection[Piece]) -> list[Piece]:
        needs_more = self.job.draft.grower and any(p.card or p.stock == "page" for p in shown)
        return (self._chosen(shown) if needs_more else self._blank)[0]

    def _chosen(self, shown: Collection[Piece]) -> tuple[list[Piece], bool]:
        """With these finished. Other cards are blank, but one stands in for the examples."""
        real, examples = {piece.id for piece in shown}, self.job.draft.examples
        if any(piece.stock == "page" for piece in shown):
            real.update(examples)
        cards = {id: replace(self.card(examples[0]), id=id) for id in examples}
        cards |= {id: self.card(id) for id in self._cards if id in real}
        deck = dataclasses.replace(self.deck, cards=tuple((self._cards | cards).values()))
        return printout.chosen_pieces(deck, self.look, self.setup, self.job.wanted)

    def level(self, card: Card) -> Level:
        return next(level for level in self.deck.levels if level.name == card.level)

    def solved(self, card: Card) -> Face:
        """Each line in a colour of its own, whatever the ink."""
        colours = Look(self.deck.theme, "colour")
        ground = colours.ground("cream")
        discs = (self.look.disc(disc.name, disc.x, disc.y, disc.r) for disc in card.desserts)
        return Face(Group([fronts.solved(card, colours, ground), *discs]), ground)

    def samples(self, count: int) -> list[Piece]:
        """Cards that look different: one or two of each level, and others to make up the count."""
        sections: dict[str, dict[object, Piece]] = {}
        first, *_ = pieces = self._blank[0]
        for piece in pieces:
            if piece.size == self.deck.plan.card_size and piece.set == first.set:
                sections.setdefault(piece.section, {}).setdefault(
                    piece.design or piece.front, piece
                )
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
        pages = self._pages
        index = min(max(number, 1), len(pages)) - 1
        shown = [slot.piece for slot in pages[index].sheet.slots if slot.side == "front"]
        pages = printout.pages_of(self._pieces(shown), self.look, self.setup)
        drawn = printout.drawn_page(self.deck, pages[index], pages, self.look, self.setup)
        return drawn, index + 1, len(pages)

    def round(self, number: int, level: str) -> player.Json:
        """A row for the player: of that level, or else of each level in turn."""
        levels = list(dict.fromkeys(card.level for card in self.deck.cards))
        level = level if level in levels else levels[number % len(levels)]
        ids = [card.id for card in self.deck.cards if card.level == level]
        row = random.Random(f"{self.deck.seed}/round/{number}").sample(
            ids, min(player.ROW, len(ids))
        )
        return player.table(self.deck, self.look, map(self.card, row))
