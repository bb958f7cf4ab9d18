"""A tangle in the making: nodes, and the ropes between them."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.licorice.tangle.spec import FORK_CLEAR, Floats, Points, Spec

Kind = Literal["disc", "portal", "tip", "fork"]
_ROPE_GAP = 2048.0  # further than any rope is long


class Rope(NamedTuple):
    ends: tuple[int, int]  # nodes
    line: int  # the line that it is part of or branches from; decoys follow the true lines
    length: float  # wanted, from centre to centre
    false: bool = False  # a branch that leads from a fork to a tip


@dataclass(frozen=True)
class Net:
    """The discs come first, then each portal beside its twin. A line's ropes are in order."""

    places: Points
    kinds: tuple[Kind, ...]
    ropes: tuple[Rope, ...]

    def nodes(self, *kinds: Kind) -> list[int]:
        return [node for node, kind in enumerate(self.kinds) if kind in kinds]

    def rims(self, spec: Spec) -> Floats:
        return np.array([spec.rim(kind) for kind in self.kinds])


class Beads:
    """A net's ropes as evenly spaced points, all laid end to end in one array."""

    def __init__(self, spec: Spec, net: Net, counts: list[int], lengths: Floats) -> None:
        sizes = np.array(counts)
        self.rope = np.arange(len(sizes)).repeat(sizes)
        self.last = sizes.cumsum() - 1
        self.first = self.last - sizes + 1
        self.index = np.arange(len(self.rope))
        self.next = np.minimum(self.index + 1, self.last[self.rope])
        self.previous = np.maximum(self.index - 1, self.first[self.rope])
        steps = lengths / (self.last - self.first)
        self.walked = (self.index - self.first[self.rope]) * steps[self.rope]
        self.along = self.walked + _ROPE_GAP * self.rope
        # For each node, the beads at which ropes end there.
        self.ends: list[list[int]] = [[] for _ in net.kinds]
        for rope, first, last in zip(net.ropes, self.first, self.last, strict=True):
            self.ends[rope.ends[0]].append(first)
            self.ends[rope.ends[1]].append(last)
        # The arms of a fork may be close where they share a number here.
        self.fork = self.index.copy()
        for node in net.nodes("fork"):
            near = abs(self.along[:, None] - self.along[self.ends[node]]).min(1)
            self.fork[near < FORK_CLEAR * spec.width] = -1 - node

    def at(self, values: NDArray[Any], places: Floats) -> NDArray[Any]:
        """What the beads' values come to at fractional indexes."""
        return np.asarray(np.interp(places, self.index, values))

    def split(self, values: NDArray[Any]) -> list[NDArray[Any]]:
        return [values[a : b + 1] for a, b in zip(self.first, self.last, strict=True)]
