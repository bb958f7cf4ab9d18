"""Draw the pieces of the licorice game."""

from collections.abc import Mapping, Sequence
from itertools import islice

from cardgen.decks.deck import Deck
from cardgen.draw.look import Look
from cardgen.model.level import Level
from cardgen.model.setup import Setup
from cardgen.pieces.backs import Backs, level_ground
from cardgen.pieces.box import box_for
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.products.cookies import (
    POCKET_PLAYERS,
    all_cards,
    die,
    monsters,
    pocket,
    tokens,
)
from cardgen.products.cookies.rule_sheet import rule_sheet
from cardgen.tangles import fronts


def is_whole(deck: Deck) -> bool:
    """Whether a deck from a record has the pictures, monsters and cards that its pieces need."""
    names, cards = {picture.name for picture in deck.theme.pictures}, deck.cards
    least = POCKET_PLAYERS if deck.plan.edition == "pocket" else 5
    whole = len(names) in (4, 6, 8) and len(deck.theme.monsters) >= least and bool(cards)
    whole &= all({d.name for d in c.discs} == c.partners.keys() == names for c in cards)
    forms = {"", *names, *(form.picture.name for form in deck.theme.forms)}
    whole &= all(disc.shows in forms for card in cards for disc in card.discs)
    return whole and all(card.size == deck.plan.card_size for card in cards)


def pieces(deck: Deck, look: Look, setup: Setup, room: Size) -> list[Piece]:
    """Draw the whole game. What needs the fewest cards is drawn first, while the rest grow."""
    size, small = deck.plan.card_size, deck.plan.edition == "pocket"
    grounds = _grounds(deck, look, setup)
    backs = {level.name: own.of_level(level) for level, own in grounds.items()}
    if small:
        made = _cards(deck, look, backs)
        rest = pocket.pieces([*deck.cards], deck.levels, deck.plan, look, deck.seed, bool(backs))
        return [*made, *rest]
    # On the last level's ground, and its sheet.
    players_back = grounds[deck.levels[-1]].of_players(look.say("cookies.monsters"))
    if deck.plan.edition == "cards":
        made = _cards(deck, look, backs)
        made += monsters.pieces(len(deck.theme.monsters), size, look, players_back, made[-1].front)
        return [*made, *all_cards.pieces(deck.levels, deck.plan, look)]
    tools = die.die(look), *tokens.tokens(look, setup.sides != "fold"), tokens.start_arrow(look)
    stickers = [*tokens.stickers(look, setup.labels.diameter if setup.labels else None)]
    shown = [*islice(deck.cards, 3)]
    rules = rule_sheet(shown, deck.levels, deck.plan, look, deck.seed, setup.sides, room)
    made = _cards(deck, look, backs)
    made += monsters.pieces(len(deck.theme.monsters), size, look, players_back, made[-1].front)
    return [*made, *tools, rules, *stickers]


def cards_alone(deck: Deck, look: Look, setup: Setup) -> list[Piece]:
    """Draw the licorice cards and nothing else."""
    grounds = _grounds(deck, look, setup)
    return _cards(deck, look, {level.name: own.of_level(level) for level, own in grounds.items()})


def _grounds(deck: Deck, look: Look, setup: Setup) -> dict[Level, Backs]:
    """Return the ground of each level's backs. A one-sided pocket edition has none."""
    backed = () if deck.plan.edition == "pocket" and setup.sides == "fronts" else deck.levels
    return {level: Backs(look, deck.plan.card_size, level_ground(level, look)) for level in backed}


def box(deck: Deck, look: Look, setup: Setup, pieces: Sequence[Piece]) -> Piece:
    """Draw the game's tuck box."""
    return box_for(pieces, deck.plan.card_size, setup, None, look, "backs")


def _cards(deck: Deck, look: Look, backs: Mapping[str, Face]) -> list[Piece]:
    """Draw each licorice card, with its level's back."""
    levels, made = {level.name: level for level in deck.levels}, []
    for card in deck.cards:
        level = levels[card.level]
        section = look.say("cookies.cards", level=level.title or look.say.level(level.name))
        sides = fronts.front(card, level, look, deck.seed), backs.get(level.name)
        made.append(Piece(card.id, "licorice", section, deck.plan.card_size, *sides, card=card))
    return made
