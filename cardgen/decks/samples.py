"""Show a few cards of a game, and a round to play, growing only the tangles that are seen."""

import random

from cardgen.decks import player
from cardgen.decks.document import DeckDocument
from cardgen.draw.look import Look
from cardgen.draw.scene import Group
from cardgen.model.card import Card
from cardgen.pieces.piece import Face, Piece, for_photocopier
from cardgen.tangles import fronts


def sample_cards(game: DeckDocument, count: int) -> list[Piece]:
    """Return up to `count` cards that look different, with one or two of each level first."""
    sections: dict[str, dict[object, Piece]] = {}
    blank = game.layout[0].pieces
    for piece in blank:
        if piece.size == game.deck.plan.card_size and piece.set == blank[0].set:
            sections.setdefault(piece.section, {}).setdefault(
                piece.shows or piece.design or piece.front, piece
            )
    of_a_level = 2 if 2 * len(game.deck.levels) < count else 1
    chosen: list[Piece] = []
    for section in sections.values():
        pieces = list(section.values())
        chosen += pieces[: of_a_level if pieces[0].card else count]
    chosen = chosen[:count]
    if game.grower:
        ids = {(piece.id, piece.set) for piece in chosen}
        grown = game.chosen(game.cards_to_show(chosen)).pieces
        chosen = [piece for piece in grown if (piece.id, piece.set) in ids]
    return for_photocopier(chosen) if game.setup.ink == "black" else chosen


def solved_face(game: DeckDocument, card: Card) -> Face:
    """Draw a card with each line in a colour of its own, whatever the ink."""
    colours = Look(game.theme, "colour")
    ground = colours.ground("cream")
    discs = (game.look.disc(d.shows or d.name, d.x, d.y, d.r) for d in card.discs)
    return Face(Group([fronts.solved(card, colours, ground), *discs]), ground)


def round_to_play(game: DeckDocument, number: int, level: str) -> player.Json:
    """Deal a row for the screen player: of that level, or else of each level in turn."""
    deck = game.deck
    levels = list(dict.fromkeys(card.level for card in deck.cards))
    level = level if level in levels else levels[number % len(levels)]
    own = [card for card in deck.cards if card.level == level]
    row = random.Random(f"{deck.seed}/round/{number}").sample(own, min(player.ROW, len(own)))
    cards = (game.grower.card(card.id) if game.grower else card for card in row)
    return player.table(deck, game.look, cards)
