"""Place a card's portals and its decoys' tips, and say which ropes join what."""

from itertools import pairwise

import numpy as np

from cardgen.tangles.growth.net import Net, NodeKind, PlannedRope
from cardgen.tangles.growth.spec import DECOY, TWINS_APART, Points, Spec
from cardgen.tangles.matchings import Matching

DARTS = 14  # thrown for each node, of which the roomiest is kept
DEALS = 40  # ways of sharing out the nodes, of which the first that the lines can reach is kept
TAUT = 0.72  # the most of a line's length that may be spent on going straight from node to node
UNEVEN = 1.28
SHORTEST = 7.0  # widths of a rope


def plan(spec: Spec, discs: Points, pairing: Matching, rng: np.random.Generator) -> Net:
    """Place a card's portals and decoys, and return the net of ropes that must join its nodes."""
    kinds: list[NodeKind] = ["disc"] * spec.discs
    kinds += ["portal"] * (2 * spec.portals)
    kinds += ["tip"] * (2 * spec.decoys)
    # No line has two portals until each has one.
    hosts = np.resize(rng.permutation(spec.lines), spec.portals).tolist()
    stops = [[start] for start, _ in pairing]
    for pair, line in enumerate(hosts):
        stops[line] += [spec.discs + 2 * pair, spec.discs + 2 * pair + 1]
    for way, (_, end) in zip(stops, pairing, strict=True):
        way.append(end)
    stops += [[tip, tip + 1] for tip in range(spec.discs + 2 * spec.portals, len(kinds), 2)]
    ends = [(a, b) for line in stops for a, b in list(pairwise(line))[::2]]
    lines = np.repeat(np.arange(len(stops)), [len(line) // 2 for line in stops])
    wanted = spec.length * np.where(np.arange(len(stops)) < spec.lines, 1, DECOY)
    if not spec.crossings[1]:  # with nothing to catch on, equal lines would always settle alike
        wanted *= (uneven := rng.uniform(1, UNEVEN, len(wanted))) / uneven.mean()
    hidden = np.array([spec.hidden(kinds[a]) + spec.hidden(kinds[b]) for a, b in ends])

    if len(kinds) == len(discs):  # nothing to place, and each line is one rope
        ropes = map(PlannedRope, ends, lines.tolist(), (wanted + hidden).tolist())
        return Net(discs, tuple(kinds), tuple(ropes))
    deals = _scattered(spec, discs, kinds, rng)[None].repeat(DEALS, 0)
    deals[:, spec.discs :] = rng.permuted(deals[:, spec.discs :], axis=1)
    first, second = np.array(ends).T
    least = np.maximum(abs(deals[:, first] - deals[:, second]) - hidden, SHORTEST * spec.width)
    needed = least @ (lines[:, None] == np.arange(len(stops)))
    twins = np.diff(deals[:, spec.discs : spec.discs + 2 * spec.portals])[:, ::2]
    cost = np.maximum(needed / wanted - TAUT, 0).sum(1)
    cost += np.maximum(1.1 - abs(twins) / TWINS_APART, 0).sum(1)
    best = cost.argmin()
    lengths = least[best] * (wanted / needed[best])[lines] + hidden
    ropes = map(PlannedRope, ends, lines.tolist(), lengths.tolist())
    return Net(deals[best], tuple(kinds), tuple(ropes))


def _scattered(
    spec: Spec, discs: Points, kinds: list[NodeKind], rng: np.random.Generator
) -> Points:
    """Return the discs' places, and a place in the roomiest paper for each other node."""
    places, rims = discs, np.array([spec.rim(kind) for kind in kinds])
    for rim in rims[len(discs) :]:
        low, high = spec.box(rim + 0.3)
        darts = low + rng.random((DARTS, 2)) @ ((high - low).real, 1j * (high - low).imag)
        room = (abs(darts[:, None] - places) - rims[: len(places)]).min(1)
        places = np.append(places, darts[room.argmax()])
    return places
