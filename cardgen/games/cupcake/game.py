"""The cupcake game's deck and its pieces."""

from collections.abc import Iterator

from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.errors import InputError, Note
from cardgen.games.cupcake import cards, designs
from cardgen.games.cupcake.recipe import recipe_board
from cardgen.games.cupcake.rule_sheet import rule_sheet
from cardgen.games.game import Deck, Draft
from cardgen.inputs.theme import build_theme
from cardgen.licorice.fitting import POKER
from cardgen.model.record import Plan
from cardgen.model.setup import Setup
from cardgen.options.definitions import Options
from cardgen.pieces.backs import Backs
from cardgen.pieces.box import boxed
from cardgen.pieces.piece import Piece, Size
from cardgen.workers import Workers

PLATES = 6


def draft(options: Options, seed: int, workers: Workers) -> Draft:
    players, count = options.players or 4, options.designs or len(options.names) or 10
    if players > PLATES:
        fix = f"Ask for at most {PLATES}."
        raise InputError(f"There are plates for {PLATES} players.", "players", fix)
    if not 2 <= count <= 25:
        raise InputError(f"The list of names has {count} words.", "names", "Give from 2 to 25.")
    usual, size, notes = designs.designs(count, seed), options.card_size or POKER, list[Note]()
    theme = build_theme(options, "cupcake.title", count, notes, usual=usual, back=designs.cover())
    plan = Plan((min(size), max(size)), players, options.copies)
    return Draft(Deck("cupcake", seed, plan, theme), notes)


def is_whole(deck: Deck) -> bool:
    return len(deck.theme.pictures) >= 2 and deck.plan.players <= PLATES and not deck.cards


def pieces(deck: Deck, look: Look, setup: Setup, room: Size) -> list[Piece]:
    size, section = deck.plan.card_size, look.say("cupcake.cards")
    back, made = Backs(look, size, "lemon").titled(deck.theme.back), []
    for number in range(1, len(deck.theme.pictures) + 1):
        front, window = cards.front(number, size, look, deck.seed)
        for copy in range(1, deck.plan.cards + 1):
            card = f"cupcake-{number:02}-{copy}", "cupcake", section, size, front, back
            made.append(Piece(*card, design=window.name, windows=(window,)))
    made += (cards.plate(n, size, min(room), look) for n in range(1, deck.plan.players + 1))
    made += [recipe_board(look), rule_sheet(deck.plan, look)]
    return boxed(made, size, setup, deck.theme.pictures[0], look, "blush")


def references(look: Look) -> Iterator[tuple[str, Size, Group]]:
    size = 50.0, 50 * cards.SHAPE
    for name, picture in look.pictures.items():
        yield f"design/{name}", size, cards.design(picture, 25, size[1] / 2, 50, look)[0]
