"""Settle the Deck options: how many of what, on which card."""

import re
from collections import Counter
from collections.abc import Sequence

from cardgen.errors import InputError, about, suggest
from cardgen.games.cupcake import designs as cupcakes
from cardgen.inputs.theme import build_theme
from cardgen.licorice.cards import Order, Pairs, deal_pairs
from cardgen.licorice.fitting import PHOTO_RADIUS, POKER, Frame, for_desserts
from cardgen.licorice.levels.files import find
from cardgen.model.level import Level
from cardgen.model.record import Plan
from cardgen.model.theme import Theme
from cardgen.options.definitions import Options
from cardgen.pieces.games import KINDS, Deck

PHOTO_CARD = (69.85, 120.65)  # tarot: the smallest named card with room for six 20 mm photos
MOST_PLATES = 6
SHORT_WORD = 8  # letters that the usual disc holds at about 8 pt


def dessert_count(options: Options) -> int:
    return options.desserts or (len(options.names) if len(options.names) in (4, 8) else 6)


def levels_for(options: Options, usual: Sequence[str]) -> tuple[Level, ...]:
    with about("level"):
        found = [
            for_desserts(find(name), dessert_count(options)) for name in options.level or usual
        ]
    levels = tuple(dict.fromkeys(found))
    for name, count in Counter(level.name for level in levels).items():
        if count > 1:
            raise InputError(f"Two levels are called '{name}'.", "level", "Give one another name.")
    return levels


def large_discs(options: Options) -> bool:
    """Photos need them. So do long words, which get them unless the card's size is set."""
    lengths = (max(len(name) / 2, *map(len, re.split("[ -]", name))) for name in options.names)
    long_words = max(lengths, default=0) > SHORT_WORD
    return bool(options.pictures) or (long_words and not options.card_size)


def frame_for(options: Options) -> Frame:
    discs, large = dessert_count(options), large_discs(options)
    for_photos = PHOTO_CARD if discs < 8 else (88.9, 127.0)
    size = options.card_size or (for_photos if large else POKER)
    return Frame((min(size), max(size)), discs, PHOTO_RADIUS if large else 0)


def kinds_wanted(options: Options, game: str) -> tuple[str, ...]:
    spellings = {typed: kind for kind in KINDS[game] for typed in (kind, f"{kind}s")}
    spellings |= {"cards": KINDS[game][0], "card": KINDS[game][0]}
    for typed in options.only:
        if typed not in spellings:
            raise InputError(
                f"--only: unknown kind '{typed}'.", "only", suggest(typed, KINDS[game])
            )
    return tuple(spellings[typed] for typed in options.only)


def licorice_plan(options: Options) -> Plan:
    # P players can win 4 cards each and still need a winner, with up to 4 cards laid out.
    cards = options.cards or max(17, 4 * (options.players or 0) + 4)
    return Plan(frame_for(options).size, options.players or 5, cards)


def licorice_orders(options: Options, levels: Sequence[Level], seed: int) -> list[Order]:
    frame, rerolls = frame_for(options), Counter(options.reroll)
    numbers = range(1, licorice_plan(options).cards + 1)
    ids = {f"{level.name}-{number:02}": level for level in levels for number in numbers}
    if rerolls and options.seed is None:
        raise InputError(
            "--reroll keeps the rest of a deck, so it needs that deck's --seed.", "reroll"
        )
    for id in rerolls.keys() - ids.keys():
        raise InputError(
            f"--reroll: this deck has no card '{id}'.", "reroll", suggest(id, list(ids)[:40])
        )
    return [Order(id, level, frame, seed, rerolls[id]) for id, level in ids.items()]


def licorice_theme(options: Options, notes: list[str]) -> Theme:
    monsters = max(5, options.players or 0)
    return build_theme(options, "cookies.title", dessert_count(options), notes, monsters=monsters)


def licorice_pairs(orders: Sequence[Order], theme: Theme) -> dict[str, Pairs]:
    """A balanced deal for each level, by card ID."""
    names = [picture.name for picture in theme.pictures]
    pairs: dict[str, Pairs] = {}
    for level in dict.fromkeys(order.level.name for order in orders):
        ids = [order.id for order in orders if order.level.name == level]
        pairs |= dict(zip(ids, deal_pairs(names, len(ids), orders[0].seed, level), strict=True))
    return pairs


def cupcake_deck(options: Options, seed: int, notes: list[str]) -> Deck:
    players, count = options.players or 4, options.designs or len(options.names) or 10
    if players > MOST_PLATES:
        raise InputError(
            f"There are plates for {MOST_PLATES} players.",
            "players",
            f"Ask for at most {MOST_PLATES}.",
        )
    if not 2 <= count <= 25:
        raise InputError(f"--names has {count} words.", "names", "Give from 2 to 25.")
    usual = cupcakes.designs(count, seed)
    theme = build_theme(options, "cupcake.title", count, notes, usual=usual, back=cupcakes.cover())
    size = options.card_size or POKER
    return Deck("cupcake", seed, Plan((min(size), max(size)), players, options.copies), theme)
