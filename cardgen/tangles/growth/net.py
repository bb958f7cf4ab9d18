"""A tangle in the making: nodes, and the ropes between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.tangles.growth.spec import FORK_CLEAR, Floats, Indexes, Points, Spec

NodeKind = Literal["disc", "portal", "tip", "fork"]
_ROPE_GAP = 2048.0  # further than any rope is long


class PlannedRope(NamedTuple):
    """A rope that has yet to be routed: the nodes that it joins, and its length."""

    ends: tuple[int, int]  # nodes
    line: int  # the line that it is part of or branches from; decoys follow the true lines
    length: float  # wanted, from centre to centre
    false: bool = False  # a branch that leads from a fork to a tip


@dataclass(frozen=True)
class Net:
    """The discs come first, then each portal beside its twin. A line's ropes are in order."""

    places: Points
    kinds: tuple[NodeKind, ...]
    ropes: tuple[PlannedRope, ...]

    def nodes(self, *kinds: NodeKind) -> list[int]:
        """Return the indexes of the nodes of these kinds."""
        return [node for node, kind in enumerate(self.kinds) if kind in kinds]

    def rims(self, spec: Spec) -> Floats:
        """Return how far each node reaches."""
        return np.array([spec.rim(kind) for kind in self.kinds])


class Beads:
    """Ropes as evenly spaced points, all laid end to end in one array, card after card.

    The cards have as many beads each. A place is an index, which may lie between two beads.
    """

    def __init__(self, spec: Spec, nets: Sequence[Net], counts: list[int], steps: Floats) -> None:
        sizes, self._steps = np.array(counts), steps
        self.rope = np.arange(len(sizes)).repeat(sizes)
        self.last = sizes.cumsum() - 1
        self.first = self.last - sizes + 1
        index = np.arange(len(self.rope))
        self.cards, self.each, self._index = len(nets), len(index) // len(nets), index.astype(float)
        self.card = index // self.each
        self.next = np.minimum(index + 1, self.last[self.rope])
        self.previous = np.maximum(index - 1, self.first[self.rope])
        self.walked = (index - self.first[self.rope]) * steps[self.rope]
        self.along = self.walked + _ROPE_GAP * self.rope
        # The arms of a fork may be close where they share a number here.
        self.fork = index
        if spec.forks:
            forks = [
                [-1 - n if net.kinds[n] == "fork" else 0 for n in r.ends]
                for net in nets
                for r in net.ropes
            ]
            ends = np.array([self.first, self.last])[:, self.rope]
            near = abs(self.along - self.along[ends]) < FORK_CLEAR * spec.width
            fork = (np.array(forks).T[:, self.rope] * near).min(0)
            self.fork = np.where(fork, fork, index)

    def ends(self, net: Net) -> list[list[int]]:
        """Return, for each node of a lone card, the beads at which ropes end there."""
        ends: list[list[int]] = [[] for _ in net.kinds]
        for rope, first, last in zip(
            net.ropes, self.first.tolist(), self.last.tolist(), strict=True
        ):
            ends[rope.ends[0]].append(first)
            ends[rope.ends[1]].append(last)
        return ends

    def at(self, values: NDArray[Any], places: Floats) -> NDArray[Any]:
        """Return the beads' values at places that may lie between beads."""
        return np.asarray(np.interp(places, self._index, values))

    def around(self, places: Floats, reach: float) -> tuple[Indexes, Floats]:
        """Return the beads within reach of each place along its rope, and how far off each is."""
        most = int(reach / self._steps.min()) + 1
        near = np.add.outer(np.arange(1 - most, most + 1), places.astype(int))
        near = np.minimum(np.maximum(near, 0), len(self.rope) - 1)
        return near, abs(self.along[near] - self.at(self.along, places))

    def by_card(self, values: NDArray[Any]) -> NDArray[Any]:
        """Reshape one value for each bead into [card, bead]."""
        return values.reshape(self.cards, self.each)

    def split(self, values: NDArray[Any]) -> list[NDArray[Any]]:
        """Split one value for each bead into an array for each rope."""
        return [
            values[a : b + 1] for a, b in zip(self.first.tolist(), self.last.tolist(), strict=True)
        ]
