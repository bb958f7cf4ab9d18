"""Try out a large deck with one card, so that what cannot be printed is refused at once."""

from collections.abc import Sequence
from dataclasses import replace

import msgspec

from cardgen.draw.look import Look
from cardgen.licorice.cards import Order
from cardgen.licorice.growing import Grower
from cardgen.make.plans import licorice_pairs
from cardgen.make.printout import check_count, chosen_pieces, pages_of
from cardgen.model.setup import Setup
from cardgen.pieces.games import Deck
from cardgen.workers import Workers

FEW = 40  # so few cards are grown about as soon as one is tried out


def rehearse(deck: Deck, orders: list[Order], setup: Setup, wanted: Sequence[str]) -> None:
    """`deck` has no cards yet."""
    if len(orders) <= FEW:
        return
    cards = Grower(orders[:1], Workers()).cards(licorice_pairs(orders[:1], deck.theme))
    look = Look(deck.theme, setup.ink)
    pieces, _ = chosen_pieces(
        replace(deck, levels=deck.levels[:1], cards=cards), look, setup, wanted
    )
    check_count(sum(len(orders) if piece.card else 1 for piece in pieces), setup)
    pages_of(pieces, look, msgspec.structs.replace(setup, sets=1))
