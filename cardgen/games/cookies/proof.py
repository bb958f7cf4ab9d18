"""Prove that a licorice deck is complete and balanced."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from math import prod

from cardgen.games.cookies import POCKET_PLAYERS
from cardgen.model.card import Card
from cardgen.model.record import Record
from cardgen.proof.deck import whole_sets
from cardgen.proof.lines import forks
from cardgen.proof.lines.matching import pairs_drawn
from cardgen.proof.pictures import References, Seen
from cardgen.proof.report import Problem

CARDS, BOARDS = ("licorice", "monster"), ()


def counts(record: Record) -> dict[str, int]:
    plan, desserts = record.plan, len(record.theme.pictures)
    wanted = {f"licorice {level.name}": plan.cards for level in record.levels}
    if plan.edition == "pocket":
        return wanted | {"monster": POCKET_PLAYERS, "token": desserts, "rules": 1}
    wanted |= {"monster": max(5, plan.players), "token": desserts, "die": 1, "rules": 1}
    return wanted | {"sticker": desserts + max(6, desserts)}


def checked(record: Record) -> list[str]:
    return [] if record.partial else ["counts and balance"]


def faults(record: Record, seen: Seen, images: References) -> Iterator[Problem]:
    names = [picture.name for picture in record.theme.pictures]
    for pieces in whole_sets(record):
        for level in record.levels:
            cards = [card for entry in pieces if (card := entry.card) and card.level == level.name]
            for fault in (*_balance_faults(cards, names), *forks.balance_faults(cards)):
                yield Problem("deck", "deck", f"level {level.name} {fault}")


def _balance_faults(cards: Sequence[Card], names: Sequence[str]) -> Iterator[str]:
    matchings = Counter(frozenset(map(frozenset, pairs_drawn(card))) for card in cards)
    joined = Counter(pair for matching in matchings.elements() for pair in matching)
    counts = [joined[frozenset(pair)] for pair in combinations(names, 2)] or [0]
    if max(counts) - min(counts) > 1:
        yield f"is out of balance: pairs are joined on {min(counts)} to {max(counts)} cards"
    possible = prod(range(1, len(names), 2))
    rarest = min(matchings.values(), default=0) if len(matchings) == possible else 0
    if max(matchings.values(), default=0) - rarest > 1:
        yield "is out of balance: it repeats a matching before it has used all the others"
