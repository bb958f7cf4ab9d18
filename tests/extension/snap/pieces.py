from cardgen.pieces.backs import Backs
from cardgen.pieces.piece import Face, Piece


def is_whole(deck):
    return len(deck.theme.pictures) == 4


def pieces(deck, look, setup, room):
    size = deck.plan.card_size
    back = Backs(look, size, "sky").titled()
    fronts = {name: Face(look.disc(name, 25, 35, 20)) for name in look.pictures}
    return [
        Piece(f"{name}-{copy}", "snap", "Snap", size, front, back)
        for name, front in fronts.items()
        for copy in (1, 2)
    ]
