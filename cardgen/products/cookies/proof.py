"""Prove that a licorice deck is complete and balanced."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import prod

from cardgen.model.card import Card
from cardgen.model.record import Entry, Record
from cardgen.products.cookies import POCKET_PLAYERS, round_proof
from cardgen.proof import matching_forms
from cardgen.proof.checks import Checks
from cardgen.proof.lines import forks
from cardgen.proof.lines.matching import pairs_drawn
from cardgen.proof.pieces import odd_sizes, whole_sets
from cardgen.proof.report import Problem
from cardgen.proof.shown import Shown, on_piece


class Proof(Checks):
    cards = "licorice", "monster", "start"

    def counts(self, record: Record) -> dict[str, int]:
        plan, desserts = record.plan, len(record.theme.pictures)
        wanted = {f"licorice {level.name}": plan.cards for level in record.levels}
        if plan.edition == "pocket":
            return wanted | {"monster": POCKET_PLAYERS, "token": desserts, "rules": 1}
        wanted |= {"monster": max(5, plan.players), "token": desserts}
        if plan.edition == "cards":
            return wanted | {"start": desserts, "arrow": 1, "rules": 3}
        return wanted | {"die": 1, "rules": 1, "sticker": desserts + max(6, desserts)}

    def pictures_on_every_tangle(self, record: Record) -> list[str]:
        return [picture.name for picture in record.theme.pictures]

    def faults(self, record: Record) -> Iterator[Problem]:
        names = self.pictures_on_every_tangle(record)
        yield from matching_forms.faults(record)
        yield from odd_sizes(record)
        for pieces, level in product(whole_sets(record), record.levels):
            cards = [card for entry in pieces if (card := entry.card) and card.level == level.name]
            for fault in (*_balance_faults(cards, names), *forks.balance_faults(cards)):
                yield Problem("deck", "deck", f"level {level.name} {fault}")
        for entry in record.pieces if record.printed else ():
            if entry.kind in ("token", "start", "sticker", "die", "monster"):
                front, back = (on_piece(record, entry, side) for side in (False, True))
                causes = _piece_faults(entry, front or Shown(), back or Shown(), record)
                yield from (Problem(entry.id, "deck", cause) for cause in causes)

    def ink_faults(self, record: Record, pdf: bytes) -> Iterator[Problem]:
        if record.plan.edition != "cards":  # whose rules have no room for a round on real cards
            yield from round_proof.faults(pdf, record)

    def checked(self, record: Record) -> list[str]:
        matching = [matching_forms.CHECKED] * bool(record.theme.forms)
        return matching if record.partial else ["counts and balance", *matching]


def _piece_faults(entry: Entry, front: Shown, back: Shown, record: Record) -> Iterator[str]:
    """Yield a fault if a token, sticker, monster or die does not show its own pictures."""
    pictures = record.theme.monsters if entry.kind == "monster" else record.theme.pictures
    names, number = [picture.name for picture in pictures], entry.id.rpartition("-")[2]
    if entry.kind == "die":
        if sorted(front.names) != sorted(names):
            yield "it does not show each picture once"
        return
    own = {name for n, name in enumerate(names, 1) if str(n) == number}
    shown = front.names + back.names if entry.kind == "token" else front.names
    if set(shown) != own:
        found, wanted = (", ".join(sorted(set(each))) or "nothing" for each in (shown, own))
        yield f"it shows {found}, not {wanted}"
    # An ordinary die is read by these. A set's mark, in the corner, is a number too.
    is_numbered = (
        entry.kind == "token" and not record.theme.forms and record.plan.edition != "cards"
    )
    if is_numbered and not front.within((0, 0, entry.size[0] / 2, entry.size[1])).says(number):
        yield f"it does not say {number}"


def _balance_faults(cards: Sequence[Card], names: Sequence[str]) -> Iterator[str]:
    """Yield a fault if some pairs or matchings come up more often than others."""
    matchings = Counter(frozenset(map(frozenset, pairs_drawn(card))) for card in cards)
    joined = Counter(pair for matching in matchings.elements() for pair in matching)
    counts = [joined[frozenset(pair)] for pair in combinations(names, 2)] or [0]
    if max(counts) - min(counts) > 1:
        yield f"is out of balance: pairs are joined on {min(counts)} to {max(counts)} cards"
    possible = prod(range(1, len(names), 2))
    rarest = min(matchings.values(), default=0) if len(matchings) == possible else 0
    if max(matchings.values(), default=0) - rarest > 1:
        yield "is out of balance: it repeats a matching before it has used all the others"
