"""Decide what each loose end of a piece of rope leads to. Lengths are in line widths.

An end is joined to another end, never to the side of a rope, and the best joints are made first.
So a line cannot change ropes at a crossing: the ends of the other rope are already taken.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from cardgen.proof.lines.curves import Floats, Points, Test, near_pairs

LONGEST = 5.0  # enough for two underpasses in a row
AT_RIM, TO_RIM = 0.7, 4.5  # an end is at a rim, or may reach it beneath another rope
ROUGH, WORST = 5.0, 12.0  # costs of a joint
SCRAP = 4.0  # the worth of a piece of two beads is less
BARE = 1.2  # more paper than this between two ends, and they are not one rope


class Joints:
    """Piece n has the ends 2n and 2n + 1."""

    def __init__(self, at: Points, way: Points, lengths: Floats, inked: Test) -> None:
        self.at, self.way, self._inked = at, way, inked
        # Little speaks for joining a scrap, which may be no rope at all.
        self._worth = np.repeat(np.minimum(1 + 4 * lengths, WORST), 2)
        self.mates: dict[int, int] = {}
        self.stops: dict[int, int] = {}  # the round thing that an end runs into
        self._costs = self._possible_joints()
        self._gains: dict[tuple[int, int], float] = {}
        self._others: dict[int, set[int]] = defaultdict(set)  # that an end could be joined to
        for one, other in self._costs:
            self._others[one].add(other)
            self._others[other].add(one)

    def is_loose(self, end: int) -> bool:
        return end not in self.mates and end not in self.stops

    def join_ropes(self) -> None:
        free = [ends for ends in self._costs if not self.stops.keys() & ends]
        self._gains = {
            ends: self._worth[ends[0]] + self._worth[ends[1]] - self._costs[ends] for ends in free
        }
        self._gains |= {(other, one): gain for (one, other), gain in self._gains.items()}
        for one, other in free:
            if self._gains[one, other] > 0:
                self._join(one, other)
        while any(self._rejoin(*ends) for ends in free):
            pass
        # A scrap that leads nowhere, such as a letter of the card's ID, gives up its dessert.
        for end in [*self.stops]:
            if self.is_loose(end ^ 1) and self._worth[end] < SCRAP:
                del self.stops[end]

    def _rejoin(self, one: int, other: int) -> bool:
        """Join two ends, if that gains more than it loses once their old mates have found others.

        Where both ropes bend at a crossing, the smoothest joint may be from one to the other.
        """
        if self.mates.get(one) == other:
            return False
        old = [(end, self.mates[end]) for end in (one, other) if end in self.mates]
        jilted, new = {mate for _, mate in old}, [(one, other)]
        choices = [
            (end, mate)
            for end in jilted
            for mate in self._others[end]
            if mate in jilted or self.is_loose(mate)
        ]
        for ends in sorted(choices, key=self._gains.__getitem__, reverse=True):
            if self._gains[ends] > 0 and all({*ends}.isdisjoint(made) for made in new):
                new.append(ends)
        if sum(self._gains[ends] for ends in new) < sum(self._gains[ends] for ends in old) + 0.01:
            return False
        for end, mate in old:
            del self.mates[end], self.mates[mate]
        for ends in new:
            self._join(*ends)
        return True

    def stop_at(self, centres: Points, radii: Floats, first_cover: int, within: float) -> None:
        """A dessert or portal takes one end, and a cover any number."""
        towards = centres - self.at[:, None]
        distance, facing = abs(towards) - radii, (np.sign(towards) / self.way[:, None]).real
        ends, rounds = np.nonzero((distance < within) & (facing > 0.4))
        rims = self.at[ends] + (distance * np.sign(towards))[ends, rounds]
        order = np.argsort((distance + 2 * (1 - facing))[ends, rounds] - self._worth[ends] / WORST)
        for n in order[self._over_ink(self.at[ends], rims)[order]].tolist():
            end, place = int(ends[n]), int(rounds[n])
            if self.is_loose(end) and (place >= first_cover or place not in self.stops.values()):
                self.stops[end] = place

    def pass_under(self, first_cover: int) -> None:
        """Join each way under a cover to the one straight ahead."""
        under = defaultdict(list)
        for end, place in self.stops.items():
            if place >= first_cover:
                under[place].append(end)
        for ends in under.values():
            one, other = np.array([*combinations(ends, 2)], np.intp).reshape(-1, 2).T
            chord = self.at[other] - self.at[one]
            off = abs(np.angle(chord / self.way[one])) + abs(np.angle(-chord / self.way[other]))
            for n in np.argsort(off).tolist():
                a, b = int(one[n]), int(other[n])
                if off[n] < np.radians(70) and a in self.stops and b in self.stops:
                    del self.stops[a], self.stops[b]
                    self._join(a, b)

    def forks(self) -> Iterator[tuple[int, int, int]]:
        """Three ends of which each could be joined to both the others."""
        taken: set[int] = set()
        for one, other in self._costs:
            for loose, joined in ((one, other), (other, one)):
                if self.is_loose(loose) and joined in self.mates and not {loose, joined} & taken:
                    three = loose, joined, self.mates[joined]
                    if three[2] in self._others[loose]:
                        taken.update(three)
                        yield three

    def _join(self, one: int, other: int) -> None:
        if self.is_loose(one) and self.is_loose(other):
            self.mates[one], self.mates[other] = other, one

    def _possible_joints(self) -> dict[tuple[int, int], float]:
        """With their costs, the best first."""
        one, other = near_pairs(self.at, LONGEST)
        turn = np.angle(-self.way[other] / self.way[one])
        chord = (self.at[other] - self.at[one]) / (self.way[one] * np.exp(0.5j * turn))
        length = abs(chord)
        cost = 0.4 * length + (chord.imag / (0.15 + 0.1 * length)) ** 2
        cost += (turn / (0.25 + 0.2 * length)) ** 2
        likely = np.flatnonzero(
            (chord.real > -0.1) & (cost < WORST) & (abs(turn) < 1.9) & (length > 0)
        )
        likely = likely[self._over_ink(self.at[one[likely]], self.at[other[likely]])]
        # A rope vanishes because another crosses it, so two joints that cross bear each other out.
        smooth = likely[cost[likely] < ROUGH]
        starts, stops = self.at[one[smooth]], self.at[other[smooth]]
        spans = (stops - starts)[:, None]
        parts = ((starts - starts[:, None]) / spans).imag * ((stops - starts[:, None]) / spans).imag
        cost[smooth[((parts < -1e-3) & (parts.T < -1e-3)).any(1)]] -= 2
        best = likely[np.argsort(cost[likely])]
        ends = zip(one[best].tolist(), other[best].tolist(), strict=True)
        return dict(zip(ends, cost[best].tolist(), strict=True))

    def _over_ink(self, starts: Points, stops: Points) -> NDArray[np.bool_]:
        shares, chords = np.linspace(0, 1, 25)[:, None], stops - starts
        across = np.multiply.outer([-0.43j, 0, 0.43j], np.sign(chords))[:, None]
        inked = self._inked(starts + shares * chords + across).any(0)
        since_ink = shares - np.maximum.accumulate(shares * inked)
        return np.asarray(since_ink.max(0) * abs(chords) < BARE)
