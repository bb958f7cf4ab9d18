"""The licorice game's deck and its pieces."""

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
from cardgen.pieces.box import boxed
from cardgen.pieces.piece import Piece, Size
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
    size, say = deck.plan.card_size, look.say
    small, made = deck.plan.edition == "pocket", []
    backs = None
    for level in deck.levels:
        if not (small and setup.sides == "fronts"):
            backs = Backs(look, size, level_ground(level, look))
        back = backs.of_level(level) if backs else None
        section = say("cookies.cards", level=level.title or say.level(level.name))
        for card in deck.cards:
            if card.level == level.name:
                front = fronts.front(card, level, look, deck.seed)
                made.append(Piece(card.id, "licorice", section, size, front, back, card=card))
    if small or not backs:
        made += pocket.pieces(deck.cards, deck.levels, deck.plan, look, deck.seed, bool(backs))
        return boxed(made, size, setup, None, look, game_ground(look))
    back = backs.of_players(say("cookies.monsters"))  # on the last level's ground, and its sheet
    made += monsters.pieces(len(deck.theme.monsters), size, look, back, made[-1].front)
    made += [
        die.die(look),
        *tokens.tokens(look, backs=setup.sides != "fold"),
        tokens.start_arrow(look),
        rule_sheet(deck.cards, deck.levels, deck.plan, look, deck.seed, setup.sides, room),
        *tokens.stickers(look, setup.labels.diameter if setup.labels else None),
    ]
    return boxed(made, size, setup, None, look, game_ground(look))
