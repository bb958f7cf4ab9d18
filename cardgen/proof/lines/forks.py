"""The geometry proof of forks: each is plain to see, and none gives its true branch away."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from math import sqrt
from typing import NamedTuple

import numpy as np

from cardgen.model.card import Card
from cardgen.proof.lines import matching
from cardgen.proof.lines.curves import STEP, Samples, UnmeasurableError, degrees, sample
from cardgen.proof.lines.limits import at_least, at_most

ARMS_PART, LOPSIDED = 50, 30  # degrees between the arms, and nearer one end than the other
TO_CROSSING, ARM = 3, 1.5  # widths: to a crossing, and to where an arm's direction is taken
FALSE_BRANCH = 0.2  # of the true line's length
NOTICED = 10  # degrees: a smaller difference between two turns tells a player nothing
CHANCE = 4.5  # standard deviations, which a fair deck passes 99,999 times in 100,000


class Fork(NamedTuple):
    """The directions of its arms."""

    back: complex  # towards its line's first end
    on: complex
    false: complex
    share: float  # the false branch's length, of its line's

    @property
    def lean(self) -> float:
        return float(degrees(self.false, self.back) - degrees(self.false, self.on))


def _forks(card: Card, samples: Samples) -> dict[str, Fork]:
    """Measure each fork at which a dead end leaves a line, by its name."""
    found, reach = {}, round(ARM * card.line_width / STEP) + 1
    names = {node.name for node in card.nodes if node.kind == "fork"}
    for route in matching.routes(card) if names else ():
        for back, on in pairwise(route):
            for name in names.intersection(card.ropes[back].ends, card.ropes[on].ends):
                others = [
                    n for n, rope in enumerate(card.ropes) if name in rope.ends and n not in route
                ]
                if len(others) == 1:
                    arms = [
                        samples.of(n)[:: 1 if card.ropes[n].ends[0] == name else -1][:reach]
                        for n in (back, on, *others)
                    ]
                    a, b, c = (complex(arm[-1] - arm[0]) for arm in arms)
                    share = samples.lengths[others[0]] / samples.lengths[route].sum()
                    found[name] = Fork(a, b, c, share)
    return found


def breaches(card: Card, samples: Samples) -> Iterator[str]:
    """Yield each limit that a card's forks break."""
    forks = _forks(card, samples)
    for node in (node for node in card.nodes if node.kind == "fork"):
        nearest = abs(samples.meeting_points - complex(node.x, node.y)).min(initial=np.inf)
        nearest /= card.line_width
        yield from at_least(
            "the distance from a fork to a crossing", nearest, TO_CROSSING, " widths"
        )
        if node.name not in forks:
            yield f"the fork {node.name} is not a dead end that leaves a line"
    for fork in forks.values():
        parting = min(float(degrees(a, b)) for a, b in combinations(fork[:3], 2))
        yield from at_least("the angle between a fork's branches", parting, ARMS_PART, " degrees")
        yield from at_most("a fork's lean to one end", abs(fork.lean), LOPSIDED, " degrees")
        yield from at_least("a false branch's share of its line's length", fork.share, FALSE_BRANCH)


def balance_faults(cards: Sequence[Card]) -> Iterator[str]:
    """Yield a fault if a deck's forks favour one end of their lines, or a habit beats chance.

    Always turning left cannot: if it works from one end of a line, it fails from the other.
    """
    try:
        forks = [f for card in cards if card.nodes for f in _forks(card, sample(card)).values()]
    except UnmeasurableError:
        return  # the card's own proof says so
    votes = {
        "its forks face one end of their lines": [_vote(fork.lean) for fork in forks],
        "the straighter branch tells which way to go at its forks": [
            sum(_vote(float(degrees(f.back, f.on) - degrees(f.false, arm))) for arm in f[:2])
            for f in forks
        ],
    }
    for fault, cast in votes.items():
        if abs(sum(cast)) > CHANCE * sqrt(sum(vote**2 for vote in cast)):
            yield f"is out of balance: {fault}"


def _vote(difference: float) -> int:
    """Return 1 or -1 for a difference that can be noticed, and otherwise 0."""
    return (difference > NOTICED) - (difference < -NOTICED)
