from cardgen.decks.deck import Deck, kinds_named
from cardgen.decks.document import DeckDocument
from cardgen.inputs.setup import setup_for
from cardgen.inputs.theme import build_theme
from cardgen.model.record import Plan

SIZE = (50.0, 70.0)


def plan(settings, seed, workers):
    notes = []
    theme = build_theme(settings, "print.rules", 4, notes, own_back=settings.back)
    deck = Deck("snap", seed, Plan(SIZE, 2, 2), theme)
    return DeckDocument.of(deck, setup_for(settings), kinds_named("snap", settings.only), notes)
