"""Grow many cards on the workers, and grow again any that the proof sends back."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from cardgen.licorice import advice
from cardgen.licorice.cards import Order, Pairs, UnmetError, grow_card, name_discs
from cardgen.model.card import Card
from cardgen.proof.report import Report
from cardgen.workers import Workers

T = TypeVar("T")
ROUNDS = 5  # of printing and proving; a count, not a time, so that results repeat


class Grower:
    """Starts growing at once, so that the caller can load art and deal matchings meanwhile."""

    def __init__(self, orders: list[Order], workers: Workers) -> None:
        self.orders = {order.id: order for order in orders}
        self._workers = workers
        self._grown: dict[str, Card] = {}
        # The first card of each level goes first: a level that cannot be met is refused early.
        firsts = {(order.level, order.frame): order for order in reversed(orders)}
        self._growing = self._start(list(dict.fromkeys([*reversed(firsts.values()), *orders])))

    def _start(self, orders: list[Order]) -> Iterator[Card]:
        return self._workers.start("Growing lines", grow_card, [(order,) for order in orders])

    def cards(self, pairs: Mapping[str, Pairs]) -> tuple[Card, ...]:
        """In the order asked for, with their discs named from `pairs`, which is by ID."""
        try:
            self._grown |= {card.id: card for card in self._growing}
        except UnmetError as error:
            self._workers.abandon()
            raise advice.refusal(*error.args) from None
        return tuple(
            name_discs(self._grown[id], pairs[id], order) for id, order in self.orders.items()
        )

    def proved(
        self, pairs: Mapping[str, Pairs], attempt: Callable[[tuple[Card, ...]], tuple[T, Report]]
    ) -> tuple[T, Report]:
        """Print and prove with `attempt`. The follower is a heuristic: it may fail a sound card."""
        made, report = attempt(self.cards(pairs))
        for _ in range(ROUNDS - 1):
            failed = {problem.piece for problem in report.problems}
            if not failed or not failed <= self.orders.keys():
                break
            for id in failed:
                self.orders[id] = replace(self.orders[id], attempt=self.orders[id].attempt + 1)
            self._growing = self._start([self.orders[id] for id in sorted(failed)])
            made, report = attempt(self.cards(pairs))
        return made, report
