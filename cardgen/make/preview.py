"""Draw parts of a game as the PDF will show them, growing only the cards that are looked at."""

import dataclasses
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from itertools import takewhile
from pathlib import Path

from msgspec.structs import replace

from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.errors import InputError
from cardgen.licorice import advice, fronts
from cardgen.licorice.cards import Order, UnmetError, grow_card, name_discs
from cardgen.licorice.chain import follow
from cardgen.licorice.ropes import coloured_rope, ropes
from cardgen.make import game as games
from cardgen.make import plans, printout
from cardgen.make.result import choose_seed
from cardgen.make.setup import setup_for
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.setup import Setup
from cardgen.options.definitions import Options
from cardgen.pieces.games import Deck, for_photocopier
from cardgen.pieces.piece import Face, Piece
from cardgen.press.pdf import PdfPage

ROW = 3
_SOLVED = ("orange", "blueberry", "leaf", "pink")


@dataclass(frozen=True)
class Round:
    row: Sequence[Card]
    path: Sequence[str]  # the roll, then where each card leads


@dataclass
class Draft:
    """A game that is laid out in full, though most of its licorice cards are still blank."""

    deck: Deck
    setup: Setup
    wanted: Sequence[str]
    card: Callable[[str], Card]  # the finished card of an ID
    notes: list[str] = field(default_factory=list)

    @cached_property
    def look(self) -> Look:
        return Look(self.deck.theme, self.setup.ink)

    @cached_property
    def pieces(self) -> list[Piece]:
        """The rule sheet needs a row of cards: until it is looked at, one card stands for all."""
        return self._pieces(lambda id: replace(self.card(self.deck.cards[0].id), id=id))

    def _pieces(self, in_row: Callable[[str], Card]) -> list[Piece]:
        row = takewhile(lambda card: card.level == self.deck.cards[0].level, self.deck.cards[:ROW])
        cards = [in_row(card.id) for card in row]
        deck = dataclasses.replace(self.deck, cards=(*cards, *self.deck.cards[len(cards) :]))
        return printout.chosen_pieces(deck, self.look, self.setup, self.wanted)[0]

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
        for piece in self.pieces:
            if piece.size == self.deck.plan.card_size:
                sections.setdefault(piece.section, {}).setdefault(piece.front, piece)
        each = 2 if 2 * len(self.deck.levels) < count else 1
        chosen: list[Piece] = []
        for section in sections.values():
            pieces = list(section.values())
            chosen += map(self._finished, pieces[: each if pieces[0].card else count])
            del chosen[count:]
            if len(chosen) == count:
                break
        return for_photocopier(chosen) if self.setup.ink == "black" else chosen

    def page(self, number: int) -> tuple[PdfPage, int, int]:
        """The page nearest to that number (from 1), its number, and the number of pages."""
        pages = printout.pages_of(self.pieces, self.look, self.setup)
        index = min(max(number, 1), len(pages)) - 1
        shown = {slot.piece.id for slot in pages[index].sheet.slots if slot.side == "front"}
        pieces = [self._finished(piece) if piece.id in shown else piece for piece in self.pieces]
        pages = printout.pages_of(pieces, self.look, self.setup)
        return (
            printout.drawn_page(self.deck, pages[index], pages, self.look, self.setup),
            index + 1,
            len(pages),
        )

    def round(self, number: int) -> Round:
        """The levels take turns."""
        rng = random.Random(f"{self.deck.seed}/round/{number}")
        levels = list(dict.fromkeys(card.level for card in self.deck.cards))
        ids = [card.id for card in self.deck.cards if card.level == levels[number % len(levels)]]
        row = [self.card(id) for id in rng.sample(ids, min(ROW, len(ids)))]
        roll = rng.choice(self.deck.theme.pictures).name
        return Round(row, follow(roll, [card.partners for card in row]))

    def _finished(self, piece: Piece) -> Piece:
        if piece.kind == "rules" and self.deck.cards:
            return next(each for each in self._pieces(self.card) if each.kind == "rules")
        if not piece.card:
            return piece
        card = self.card(piece.id)
        return dataclasses.replace(piece, front=self.front(card), card=card)


@lru_cache(maxsize=512)
def _grown(order: Order) -> Card | str:
    """The card, or why there is none: that takes seconds to learn, so it is kept too."""
    try:
        return grow_card(order)
    except UnmetError as error:
        return str(advice.refusal(*error.args))


def cookies(options: Options) -> Draft:
    seed, notes, plan = choose_seed(options), list[str](), plans.licorice_plan(options)
    setup, wanted = setup_for(options), plans.kinds_wanted(options, "cookies")
    levels = plans.levels_for(options, ("easy", "difficult"))
    orders = {order.id: order for order in plans.licorice_orders(options, levels, seed)}
    theme = plans.licorice_theme(options, notes)
    pairs = plans.licorice_pairs(list(orders.values()), theme)

    def card(id: str) -> Card:
        grown = _grown(orders[id])
        if isinstance(grown, str):
            raise InputError(grown, "level")
        return name_discs(grown, pairs[id], orders[id])

    blanks = (Card(o.id, o.level.name, plan.card_size, 1, (), (), (), 0) for o in orders.values())
    deck = Deck("cookies", seed, plan, theme, levels, tuple(blanks))
    return Draft(deck, setup, wanted, card, notes)


def cupcake(options: Options) -> Draft:
    notes, wanted = list[str](), plans.kinds_wanted(options, "cupcake")
    deck = plans.cupcake_deck(options, choose_seed(options), notes)
    return Draft(deck, setup_for(options), wanted, dict[str, Card]().__getitem__, notes)


def reprint(source: Path, options: Options) -> Draft:
    record = games.load_game(source)
    setup, wanted = setup_for(options, record.setup), games.pieces_again(record, options)
    return Draft(Deck.recorded(record), setup, wanted, record.cards.__getitem__)
