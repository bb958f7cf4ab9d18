"""Grow many cards on the workers, and grow again any that the proof sends back."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from cardgen.errors import InputError
from cardgen.licorice import advice
from cardgen.licorice.cards import Order, Pairs, UnmetError, grow_card, name_discs, obstacle
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.proof.report import Report
from cardgen.workers import Workers

T = TypeVar("T")
ROUNDS = 5  # of printing and proving; a count, not a time, so that results repeat


@lru_cache(maxsize=512)
def _remembered(order: Order, levels: tuple[Level, ...]) -> Card | InputError:
    """The card, or why its deck might fail: that takes seconds to learn, so it is kept too."""
    if limit := obstacle(order.level, order.frame):
        return advice.refusal(order, limit, levels)
    return grow_card(order)


class Grower:
    """Starts growing at once, so that the caller can load art and deal matchings meanwhile."""

    def __init__(self, orders: list[Order], workers: Workers) -> None:
        self.orders = {order.id: order for order in orders}
        self.pairs: dict[str, Pairs] = {}  # by ID, for the caller to fill in
        self._workers = workers
        self._levels = tuple(dict.fromkeys(order.level for order in orders))
        self._grown: dict[str, Card] = {}
        # The first card of each level goes first: a level that cannot be met is refused early.
        firsts = {(order.level, order.frame): order for order in reversed(orders)}
        self._growing = self._start(list(dict.fromkeys([*reversed(firsts.values()), *orders])))

    def _start(self, orders: list[Order]) -> Iterator[Card]:
        return self._workers.start("Growing lines", grow_card, [(order,) for order in orders])

    def blanks(self) -> tuple[Card, ...]:
        orders = self.orders.values()
        return tuple(Card(o.id, o.level.name, o.frame.size, 1, (), (), (), 0) for o in orders)

    def card(self, id: str) -> Card:
        """One card, grown in this process, for a look at the deck before it is made."""
        if isinstance(grown := _remembered(self.orders[id], self._levels), InputError):
            raise grown.with_traceback(None)
        return name_discs(grown, self.pairs[id], self.orders[id])

    def cards(self) -> tuple[Card, ...]:
        """In the order asked for, with their discs named."""
        try:
            self._grown |= {card.id: card for card in self._growing}
        except UnmetError as error:
            self._workers.abandon()
            raise advice.refusal(error.args[0], error.args[1], self._levels) from None
        return tuple(
            name_discs(self._grown[id], self.pairs[id], order) for id, order in self.orders.items()
        )

    def proved(self, attempt: Callable[[tuple[Card, ...]], tuple[T, Report]]) -> tuple[T, Report]:
        """Print and prove with `attempt`. The follower is a heuristic: it may fail a sound card."""
        made, report = attempt(self.cards())
        for _ in range(ROUNDS - 1):
            failed = {problem.piece for problem in report.problems}
            if not failed or not failed <= self.orders.keys():
                break
            for id in failed:
                self.orders[id] = replace(self.orders[id], attempt=self.orders[id].attempt + 1)
            self._growing = self._start([self.orders[id] for id in sorted(failed)])
            made, report = attempt(self.cards())
        return made, report
