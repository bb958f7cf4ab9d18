"""The licorice game's deck and its pieces."""

from collections.abc import Mapping, Sequence
from itertools import islice

from cardgen.draw.look import Look
from cardgen.games.cookies import ABOUT, POCKET_PLAYERS, die, monsters, plan, pocket, tokens
from cardgen.games.cookies.rule_sheet import rule_sheet
from cardgen.games.game import Deck, Draft
from cardgen.inputs.theme import build_theme
from cardgen.licorice import fronts
from cardgen.licorice.choices import dessert_count, levels_for
from cardgen.licorice.growing import Grower
from cardgen.model.setup import Setup
from cardgen.options.definitions import Options
from cardgen.pieces.backs import Backs, game_ground, level_ground
from cardgen.pieces.box import box_for
from cardgen.pieces.piece import Face, Piece, Size
from cardgen.workers import Workers


def draft(options: Options, seed: int, workers: Workers) -> Draft:
    small = options.edition == "pocket"
    levels = levels_for(options, ABOUT.levels[:1] if small else ABOUT.levels)
    counts = plan.plan_for(options, levels)
    orders, notes = plan.orders_for(options, levels, seed), plan.notes_for(options, counts, levels)
    grower, players = Grower(orders, workers), POCKET_PLAYERS if small else max(5, counts.players)
    theme = build_theme(options, "cookies.title", dessert_count(options), notes, monsters=players)
    grower.pairs = plan.pairs_for(orders, theme)
    deck = Deck("cookies", seed, counts, theme, levels, grower.blanks())
    return Draft(deck, notes, grower, [order.id for order in orders[: min(3, counts.cards)]])


def is_whole(deck: Deck) -> bool:
    names, cards = {picture.name for picture in deck.theme.pictures}, deck.cards
    least = POCKET_PLAYERS if deck.plan.edition == "pocket" else 5
    whole = len(names) in (4, 6, 8) and len(deck.theme.monsters) >= least and bool(cards)
    whole &= all({d.name for d in c.desserts} == c.partners.keys() == names for c in cards)
    return whole and all(card.size == deck.plan.card_size for card in cards)


def pieces(deck: Deck, look: Look, setup: Setup, room: Size) -> list[Piece]:
    """What needs the fewest cards is drawn first, while the rest grow."""
    size, small = deck.plan.card_size, deck.plan.edition == "pocket"
    backed = () if small and setup.sides == "fronts" else deck.levels
    grounds = {level: Backs(look, size, level_ground(level, look)) for level in backed}
    backs = {level.name: own.of_level(level) for level, own in grounds.items()}
    if small:
        made = _cards(deck, look, backs)
        rest = pocket.pieces([*deck.cards], deck.levels, deck.plan, look, deck.seed, bool(backs))
        return [*made, *rest]
    # On the last level's ground, and its sheet.
    players_back = grounds[deck.levels[-1]].of_players(look.say("cookies.monsters"))
    tools = die.die(look), *tokens.tokens(look, setup.sides != "fold"), tokens.start_arrow(look)
    stickers = [*tokens.stickers(look, setup.labels.diameter if setup.labels else None)]
    shown = [*islice(deck.cards, 3)]
    rules = rule_sheet(shown, deck.levels, deck.plan, look, deck.seed, setup.sides, room)
    made = _cards(deck, look, backs)
    made += monsters.pieces(len(deck.theme.monsters), size, look, players_back, made[-1].front)
    return [*made, *tools, rules, *stickers]


def box(deck: Deck, look: Look, setup: Setup, pieces: Sequence[Piece]) -> Piece:
    return box_for(pieces, deck.plan.card_size, setup, None, look, game_ground(look))


def _cards(deck: Deck, look: Look, backs: Mapping[str, Face]) -> list[Piece]:
    levels, made = {level.name: level for level in deck.levels}, []
    for card in deck.cards:
        level = levels[card.level]
        section = look.say("cookies.cards", level=level.title or look.say.level(level.name))
        sides = fronts.front(card, level, look, deck.seed), backs.get(level.name)
        made.append(Piece(card.id, "licorice", section, deck.plan.card_size, *sides, card=card))
    return made
