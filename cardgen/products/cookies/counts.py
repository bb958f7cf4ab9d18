"""Settle the licorice game's counts: how many of what, on which card."""

import re
from collections import Counter
from collections.abc import Sequence

from cardgen.errors import Fix, InputError, Note, counted, suggest, unused, warning
from cardgen.inputs.picture_count import dessert_count
from cardgen.model.level import Level
from cardgen.model.record import Plan
from cardgen.model.theme import Theme
from cardgen.products.cookies import (
    POCKET_CARDS,
    POCKET_PLAYERS,
    USUAL_CARDS,
    CookiesSettings,
    play,
    pocket_cards,
)
from cardgen.tangles.cards import Order, Pairs, deal_pairs
from cardgen.tangles.choices import desserts_asked
from cardgen.tangles.fitting import PHOTO_RADIUS, POKER, Frame, Size, card_for, named_card
from cardgen.values import size_name

SHORT_WORD = 8  # letters that the usual disc holds at about 8 pt


def large_discs(settings: CookiesSettings) -> bool:
    """Whether discs must be large: for photos, or for long words on a card of no set size."""
    lengths = (max(len(name) / 2, *map(len, re.split("[ -]", name))) for name in settings.names)
    long_words = max(lengths, default=0) > SHORT_WORD
    return bool(settings.pictures) or (long_words and not settings.card_size)


def frame_for(settings: CookiesSettings, levels: Sequence[Level], needed: float = 0) -> Frame:
    """Return the card's size, and the number and radius of its discs, at least `needed`."""
    discs = dessert_count(settings, desserts_asked(settings))
    radius = needed or (PHOTO_RADIUS if large_discs(settings) else 0)
    usual, large = card_for(levels, discs, radius), radius >= PHOTO_RADIUS
    if large and usual == POKER:  # four large discs would fit, but leave the lines little room
        usual = named_card("tarot")
    if settings.edition == "pocket":
        usual = pocket_cards.card_for(levels, radius)
    size = settings.card_size or usual
    return Frame((min(size), max(size)), discs, radius)


def plan_for(settings: CookiesSettings, levels: Sequence[Level], size: Size) -> Plan:
    """Settle the players, and the number of cards of each level."""
    if settings.edition != "pocket":
        # P players can win 4 cards each and still need a winner, with up to 4 cards laid out.
        cards = settings.cards or max(USUAL_CARDS, 4 * (settings.players or 0) + 4)
        return Plan(size, settings.players or 5, cards, settings.edition)
    if (settings.players or 0) > POCKET_PLAYERS:
        cause = f"The pocket edition is for up to {POCKET_PLAYERS} players."
        raise InputError(cause, "players", Fix("Use {edition}.", edition="full"))
    pile = pocket_cards.FEWER_CARDS.get(size, POCKET_CARDS)
    cards = settings.cards or max(1, pile // len(levels))  # its levels make one pile
    return Plan(size, settings.players or POCKET_PLAYERS, cards, "pocket")


def notes_for(
    settings: CookiesSettings,
    plan: Plan,
    levels: Sequence[Level],
    wanted: Sequence[str],
    frame: Frame,
) -> list[Note]:
    """Return notes on a changed card size, unused settings, and a deck too small to play."""
    notes = []
    if not settings.card_size and plan.card_size not in (POKER, pocket_cards.CARD):
        across = int(2 * frame.least_radius - 0.5)
        why = f"each disc is {across} mm" if frame.least_radius else "the level has room"
        size = size_name("cards", plan.card_size)
        size += " mm" if size[0].isdigit() else " size"
        notes.append(Note(f"The cards are {size}, so that {why}.", "card_size"))
    if wanted and {"rules", "all"}.isdisjoint(wanted):
        if "monster" not in wanted and plan.cards == (settings.cards or USUAL_CARDS):
            notes.append(unused("players", "These pieces are the same for any number of players."))
        return notes
    pile = play.pile(plan, len(levels))
    if plan.edition == "pocket" and pile < 8 and not settings.cards:
        cause = f"These levels share a pocket pile of only {pile} cards, so a game is very short."
        notes.append(
            warning(cause, "level", Fix("Choose one {level}, or use {edition}.", edition="full"))
        )
    elif play.cards_to_win(plan, len(levels)) < 2:
        cause = f"A pile of {counted(pile, 'card')} is no game: one round would end it."
        notes.append(warning(cause, "cards", "Print more, or add these to another deck."))
    return notes


def orders_for(
    settings: CookiesSettings, levels: Sequence[Level], frame: Frame, cards: int, seed: int
) -> list[Order]:
    """Return an order to grow each card of the deck."""
    rerolls, numbers = Counter(settings.reroll), range(1, cards + 1)
    ids = {f"{level.name}-{number:02}": level for level in levels for number in numbers}
    if rerolls and settings.seed is None:
        raise InputError("Redrawing keeps the rest of a deck.", "reroll", Fix("Give its {seed}."))
    for id in rerolls.keys() - ids.keys():
        raise InputError(f"This deck has no card '{id}'.", "reroll", suggest(id, list(ids)[:40]))
    return [Order(id, level, frame, seed, rerolls[id]) for id, level in ids.items()]


def pairs_for(orders: Sequence[Order], theme: Theme) -> dict[str, Pairs]:
    """Deal the pairs that each card joins, balanced within each level, by card ID."""
    names = [picture.name for picture in theme.pictures]
    pairs: dict[str, Pairs] = {}
    for level in dict.fromkeys(order.level.name for order in orders):
        ids = [order.id for order in orders if order.level.name == level]
        pairs |= dict(zip(ids, deal_pairs(names, len(ids), orders[0].seed, level), strict=True))
    return pairs
