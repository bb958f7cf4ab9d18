"""Grow many cards on the workers, and grow again any that the proof sends back."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from math import ceil
from typing import TypeVar

from cardgen.errors import InputError
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.proof.report import Report
from cardgen.tangles import advice, likeness
from cardgen.tangles.cards import (
    Order,
    Pairs,
    UnmetError,
    grow_card,
    grow_cards,
    name_discs,
    obstacle,
)
from cardgen.tangles.fitting import Frame, card_for
from cardgen.tangles.growth.spec import Points
from cardgen.tangles.levels import files
from cardgen.workers import Workers

T = TypeVar("T")
Grow = Callable[[Order], Card]
STAGE, SEARCH = "Growing lines", "Looking for a change that would make this level work"
BATCH = 17  # cards in one task: with more, each costs less, but the first are drawn later
ROUNDS = 5  # of printing and proving; a count, not a time, so that results repeat
ROUNDS_APART = 100  # attempts: a card that is grown again for its looks starts so much further on
VARIANTS = 10  # tried for a card that looks like another
NEIGHBOURS = 24  # cards either side that it is compared with
SIMPLE = 12  # crossings: tangles with more never come out alike

_remembered = lru_cache(maxsize=512)(grow_card)


_refusal = lru_cache(maxsize=64)(advice.refusal)  # slow to learn, as is the obstacle


@lru_cache(maxsize=64)
def _obstacle(level: Level, frame: Frame) -> str | None:
    """Return the limit that a level fails most on that frame, if it cannot be met."""
    if frame == Frame(card_for([level])) and not files.changes(level)[1]:
        return None
    return obstacle(level, frame)


def _first_drawn(order: Order) -> Order:
    """Return the order as it was before any reroll or retry."""
    return replace(order, reroll=0, attempt=0)


def _batches(orders: list[Order], jobs: int) -> list[list[Order]]:
    """Split orders into batches of one level and frame, so that every job has as many."""
    turns = max(1, ceil(len(orders) / jobs / BATCH))
    size = ceil(len(orders) / jobs / turns)
    kinds: dict[tuple[Level, Frame], list[Order]] = {}
    for order in orders:
        kinds.setdefault((order.level, order.frame), []).append(order)
    # The first batch of each level goes first: a level that cannot be met is refused early.
    firsts = [kind[:size] for kind in kinds.values()]
    return firsts + [k[n : n + size] for k in kinds.values() for n in range(size, len(k), size)]


class Grower:
    """Starts growing at once, so that the caller can load art and deal matchings meanwhile.

    With `varied`, a card that looks like another of its level is grown again.
    """

    def __init__(self, orders: list[Order], workers: Workers, varied: bool = True) -> None:
        self.orders = {order.id: order for order in orders}
        self.pairs: dict[str, Pairs] = {}  # by ID, for the caller to fill in
        self.shown: dict[str, dict[str, str]] = {}  # likewise: the forms that its discs show
        self._workers = workers
        self._levels = tuple(dict.fromkeys(order.level for order in orders))
        self._grown: dict[Order, Card] = {}
        self._growing: Iterator[tuple[Order, Card]] = iter(())
        self._awaited: set[Order] = set()
        self._finished: dict[Order, Card] = {}
        self._chosen: dict[Order, tuple[Card, Points]] = {}
        # Cards are compared as first drawn, so that drawing one again changes no other.
        self._peers: dict[tuple[Level, Frame], list[Order]] = {}
        for order in orders:
            if varied and order.level.crossings[1] <= SIMPLE and not order.frame.track:
                self._peers.setdefault((order.level, order.frame), []).append(_first_drawn(order))
        self._start(orders)

    def _start(self, orders: list[Order]) -> None:
        """Set the workers growing these cards."""
        batches = _batches(orders, self._workers.jobs)
        cards = self._workers.start("", grow_cards, [(batch,) for batch in batches])
        grown = zip(chain(*batches), chain.from_iterable(cards), strict=True)
        self._growing = chain(self._growing, self._reported(grown, len(orders)))
        self._awaited.update(orders)

    def _reported(self, grown: Iterator[T], total: int) -> Iterator[T]:
        """Yield the same items, reporting progress as each arrives."""
        self._workers.progress(STAGE, 0, total)
        for done, each in enumerate(grown, 1):
            self._workers.progress(STAGE, done, total)
            yield each

    def blanks(self) -> tuple[Card, ...]:
        """Return an empty card for each order, with which a deck can be laid out."""
        orders = self.orders.values()
        return tuple(Card(o.id, o.level.name, o.frame.size, 1, (), (), (), 0) for o in orders)

    def possible_refusal(self, id: str) -> InputError | None:
        """Return the reason why a whole deck at this card's level might be refused, or None."""
        order = self.orders[id]
        self._workers.progress(STAGE, 0, 0)
        limit = _obstacle(order.level, order.frame)
        return self._advice(Order("", order.level, order.frame, 0), limit) if limit else None

    def card(self, id: str) -> Card:
        """Grow one card in this process, for a look at the deck before it is made."""
        if refusal := self.possible_refusal(id):
            raise refusal.with_traceback(None)
        return self._named(self.orders[id], _remembered)

    def on_demand(self) -> Mapping[str, Card]:
        """Return the cards for a preview, in which only those that are read are grown."""
        self._awaited.clear()
        return _Arriving(self)

    def grown(self, id: str) -> Card:
        """Wait for one card, and return it with its discs named."""
        if (order := self.orders[id]) not in self._finished:
            try:
                self._finished[order] = self._named(order, self._arrived)
            except UnmetError as error:
                self._workers.abandon()
                raise self._refused(error) from None
        return self._finished[order]

    def _refused(self, error: UnmetError) -> InputError:
        """Turn a card that could not be grown into an error with advice."""
        return self._advice(error.args[0], error.args[1])

    def _advice(self, order: Order, limit: str) -> InputError:
        """Return the error for a level that cannot be met, with a change that would work."""
        self._workers.progress(SEARCH, 0, 0)
        return _refusal(order, limit, self._levels)

    def _send_back(self, id: str) -> Order:
        """Count another attempt for a card, and return its new order."""
        self.orders[id] = replace(self.orders[id], attempt=self.orders[id].attempt + 1)
        return self.orders[id]

    def _named(self, order: Order, grow: Grow) -> Card:
        """Get a card from `grow`, unlike its neighbours if they are compared,
        and name its discs.
        """
        compared = (order.level, order.frame) in self._peers
        card = self._unlike(order, grow)[0] if compared else grow(order)
        return name_discs(card, self.pairs[order.id], order, self.shown.get(order.id, {}))

    def _arrived(self, order: Order) -> Card:
        """Return a card once the workers have grown it, or grow it here if they were not asked."""
        while order in self._awaited and order not in self._grown:
            self._grown.update([next(self._growing)])
        return self._grown.get(order) or _remembered(order)

    def _unlike(self, order: Order, grow: Grow) -> tuple[Card, Points]:
        """Return the first drawing that is unlike its neighbours, or else the least like, and its
        shape.
        """
        if order not in self._chosen:
            peers = self._peers[order.level, order.frame]
            place = peers.index(_first_drawn(order))
            stop = place if order == peers[place] else place + NEIGHBOURS
            near = peers[max(0, place - NEIGHBOURS) : stop]
            others = [self._unlike(peer, grow)[1] for peer in near]
            best = -1.0
            for attempt in range(order.attempt, VARIANTS * ROUNDS_APART, ROUNDS_APART):
                card = grow(replace(order, attempt=attempt))
                shape = likeness.shape(card)
                if (apart := likeness.distance(shape, others)) > best:
                    best, self._chosen[order] = apart, (card, shape)
                if apart >= likeness.ALIKE:
                    break
        return self._chosen[order]

    def until_proved(
        self, attempt: Callable[[Mapping[str, Card]], tuple[T, Report]]
    ) -> tuple[T, Report]:
        """Print and prove with `attempt`. The follower is a heuristic: it may fail a sound card."""
        made, report = attempt(_Arriving(self))
        for _ in range(ROUNDS - 1):
            failed = {problem.piece for problem in report.problems}
            if not failed or not failed <= self.orders.keys():
                break
            self._start([self._send_back(id) for id in sorted(failed)])
            made, report = attempt(_Arriving(self))
        return made, report


class _Arriving(Mapping[str, Card]):
    """Cards by ID, of which the first can be drawn while the last still grow."""

    def __init__(self, grower: Grower) -> None:
        self._grower = grower

    def __getitem__(self, id: str) -> Card:
        return self._grower.grown(id)

    def __iter__(self) -> Iterator[str]:
        return iter(self._grower.orders)

    def __len__(self) -> int:
        return len(self._grower.orders)
