from cardgen.decks.deck import Deck, kinds_named
from cardgen.decks.document import DeckDocument
from cardgen.inputs.setup import setup_for
from cardgen.inputs.theme import build_theme
from cardgen.model.record import Plan
from cardgen.pieces.backs import Backs
from cardgen.pieces.piece import Face, Piece

SIZE = (50.0, 70.0)


def plan(settings, seed, workers):
    notes = []
    theme = build_theme(settings, "print.rules", 4, notes, own_back=settings.back)
    deck = Deck("snap", seed, Plan(SIZE, 2, 2), theme)
    return DeckDocument.of(deck, setup_for(settings), kinds_named("snap", settings.only), notes)


def is_whole(deck):
    return len(deck.theme.pictures) == 4


def pieces(deck, look, setup, room):
    back = Backs(look, SIZE, "sky").titled()
    fronts = {name: Face(look.disc(name, 25, 35, 20)) for name in look.pictures}
    return [
        Piece(f"{name}-{copy}", "snap", "Snap", SIZE, front, back)
        for name, front in fronts.items()
        for copy in (1, 2)
    ]
