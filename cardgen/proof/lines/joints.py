"""Decide what each loose end of a piece of rope leads to. Lengths are in line widths.

An end is joined to another end, never to the side of a rope, and the best joints are made first.
So a line cannot change ropes at a crossing: the ends of the other rope are already taken.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from cardgen.proof.lines.curves import Points, Test, degrees, near_pairs
from cardgen.proof.lines.graph import Landmark
from cardgen.proof.lines.pieces import RopePiece

LONGEST = 7.5  # enough for three underpasses in a row
AT_RIM, TO_RIM = 0.7, 6.5  # an end is at a rim, or may reach it beneath another rope
ROUGH, WORST = 5.0, 12.0  # costs of a joint
SCRAP = 4.0  # the worth of a piece of two beads is less
FORK, CLEAR = 1.9, 3.0  # between the ends of a fork's arms, and from it to any other end
ARMS = 90, 150  # degrees between them
BARE = 1.2  # more paper than this between two ends, and they are not one rope


class Joints:
    """RopePiece n has the ends 2n and 2n + 1."""

    def __init__(self, pieces: Sequence[RopePiece], width: float, inked: Test) -> None:
        self.at = np.array([piece.points[end] for piece in pieces for end in (0, -1)], complex)
        self.at /= width
        self.way = np.array([way for piece in pieces for way in piece.ways], complex)
        self._width, self._inked = width, inked
        # Little speaks for joining a scrap, which may be no rope at all.
        self._worth = np.repeat([min(2 * len(piece.points) - 1, WORST) for piece in pieces], 2)
        self._scraps = np.flatnonzero(self._worth < SCRAP)
        self._spent: set[int] = set()  # ends of scraps that a joint has passed over
        self.mates: dict[int, int] = {}
        self.stops: dict[int, Landmark] = {}
        self._costs = self._possible_joints()
        self._gains: dict[tuple[int, int], float] = {}
        self._others: dict[int, list[int]] = defaultdict(list)  # that an end could be joined to

    def is_loose(self, end: int) -> bool:
        """Whether this end has yet to be joined to anything."""
        return end not in self.mates and end not in self.stops and end not in self._spent

    def join_ropes(self) -> None:
        """Join loose ends in pairs, the smoothest first, and swap partners while that is better."""
        free = [ends for ends in self._costs if not self.stops.keys() & ends]
        self._gains = {
            ends: self._worth[ends[0]] + self._worth[ends[1]] - self._costs[ends] for ends in free
        }
        self._gains |= {(other, one): gain for (one, other), gain in self._gains.items()}
        for one, other in self._gains:
            self._others[one].append(other)
        for one, other in free:
            if self._gains[one, other] > 0:
                self._join(one, other)
        while any(self._rejoin(*ends) for ends in free):
            pass
        # A scrap that leads nowhere gives up its dessert.
        for end in [*self.stops]:
            if self.is_loose(end ^ 1) and self._worth[end] < SCRAP:
                del self.stops[end]

    def _rejoin(self, one: int, other: int) -> bool:
        """Join two ends, if that gains more than it loses once their old mates have found others.

        Where both ropes bend at a crossing, the smoothest joint may be from one to the other.
        """
        if self.mates.get(one) == other or self._spent & {one, other}:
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
        self.mates |= {end: mate for ends in new for end, mate in (ends, ends[::-1])}
        return True

    def stop_at(self, spots: Sequence[Landmark], within: float) -> None:
        """End ropes at the spots that they point at.

        A dessert or portal takes one, and a cover many.
        """
        radii = np.array([spot.radius for spot in spots]) / self._width
        towards = np.array([spot.at for spot in spots]) / self._width - self.at[:, None]
        distance, facing = abs(towards) - radii, (np.sign(towards) / self.way[:, None]).real
        ends, rounds = np.nonzero((distance < within) & (facing > 0.4))
        rims = self.at[ends] + (distance * np.sign(towards))[ends, rounds]
        order = np.argsort((distance + 2 * (1 - facing))[ends, rounds] - self._worth[ends] / WORST)
        for n in order[self._over_ink(self.at[ends], rims)[order]].tolist():
            end, spot = int(ends[n]), spots[rounds[n]]
            if self.is_loose(end) and (spot.kind == "cover" or spot not in self.stops.values()):
                self.stops[end] = spot

    def pass_under(self) -> None:
        """Join each way under a cover to the one straight ahead."""
        under = defaultdict(list)
        for end, spot in self.stops.items():
            if spot.kind == "cover":
                under[spot].append(end)
        for ends in under.values():
            one, other = np.array([*combinations(ends, 2)], np.intp).reshape(-1, 2).T
            chord = self.at[other] - self.at[one]
            off = abs(np.angle(chord / self.way[one])) + abs(np.angle(-chord / self.way[other]))
            for n in np.argsort(off).tolist():
                a, b = int(one[n]), int(other[n])
                if off[n] < np.radians(70) and a in self.stops and b in self.stops:
                    del self.stops[a], self.stops[b]
                    self._join(a, b)

    def stop_at_forks(self) -> None:
        """Make a fork of any three ends that point at one place.

        At a crossing there is a fourth.
        """
        ends = np.flatnonzero(self._worth > 1)
        one, other = (ends[n] for n in near_pairs(self.at[ends], FORK))
        apart = degrees(self.way[one], self.way[other])
        arms = (apart > ARMS[0]) & (apart < ARMS[1])
        pairs = {*zip(one[arms].tolist(), other[arms].tolist(), strict=True)}
        pairs = {(min(pair), max(pair)) for pair in pairs}
        for three in ([a, b, c] for a, b in pairs for d, c in pairs if d == b and (a, c) in pairs):
            middle = complex(self.at[three].mean())
            ahead = middle - self.at[ends]
            facing = (degrees(ahead, self.way[ends]) < 45) & (abs(ahead) < CLEAR)
            if ends[facing].tolist() == three:
                self.stops |= dict.fromkeys(three, Landmark("fork", middle * self._width))

    def _join(self, one: int, other: int) -> None:
        """Join two ends if both are loose, and use up any scraps that lie between them."""
        if self.is_loose(one) and self.is_loose(other):
            self.mates[one], self.mates[other] = other, one
            # Or a loose end might claim a scrap of this rope.
            to_ends = abs(self.at[self._scraps, None] - self.at[[one, other]]).sum(1)
            for end in self._scraps[to_ends < 1.05 * abs(self.at[one] - self.at[other])].tolist():
                if self.is_loose(end) and self.is_loose(end ^ 1):
                    self._spent |= {end, end ^ 1}

    def _possible_joints(self) -> dict[tuple[int, int], float]:
        """Return the pairs of ends that could join, with their costs, the best first."""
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
        """Whether each straight step runs over ink, with no long stretch of bare paper."""
        shares, chords = np.linspace(0, 1, 25)[:, None], stops - starts
        across = np.multiply.outer([-0.43j, 0, 0.43j], np.sign(chords))[:, None]
        inked = self._inked((starts + shares * chords + across) * self._width).any(0)
        since_ink = shares - np.maximum.accumulate(shares * inked)
        return np.asarray(since_ink.max(0) * abs(chords) < BARE)
