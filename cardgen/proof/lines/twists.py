"""The geometry proof of a card's twists."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import dist

import numpy as np

from cardgen.model.card import Card, Cover, Node
from cardgen.model.level import Level
from cardgen.proof.lines import forks, matching
from cardgen.proof.lines.curves import Samples, circles, degrees
from cardgen.proof.lines.limits import LINE_TO_DISC, at_least, at_most

BARE_ROUND_TIP, COVER_TO_CROSSING = 2, 1  # widths
HOLE, TWINS_APART = 6, 25  # mm
COVERED_TURN, STRAIGHT_AHEAD, ASIDE = 10, 15, 35  # degrees


def breaches(card: Card, level: Level, samples: Samples) -> Iterator[str]:
    """Yield each limit that a card's forks, tips, portals, covers and decoys break."""
    kinds = Counter(node.kind for node in card.nodes)
    for what, count, wanted in (
        ("forks", kinds["fork"], level.forks),
        ("pairs of portals", kinds["portal"] // 2, level.portals),
        ("covers", len(card.covers), level.covers),
        ("decoys", len(matching.decoys(card)), level.decoys),
    ):
        if count != wanted:
            yield f"it has {count} {what}, not {wanted}"
    yield from forks.breaches(card, samples)
    for node in card.nodes:
        if node.kind == "tip":
            yield from _tip(card, samples, node)
    yield from _portals([node for node in card.nodes if node.kind == "portal"])
    for cover in card.covers:
        yield from _cover(card, samples, cover)
    centres, radii = circles(card)
    for n in range(len(card.discs), len(centres)):
        room = (abs(centres[:n] - centres[n]) - radii[:n]).min() - radii[n]
        yield from at_least("the paper beside a portal or cover", room, LINE_TO_DISC, " mm")


def _tip(card: Card, samples: Samples, tip: Node) -> Iterator[str]:
    """Yield a breach if a dead end's tip has too little bare paper round it."""
    at, width = complex(tip.x, tip.y), card.line_width
    paper = abs(samples.points - at) - width / 2
    for index, rope in enumerate(card.ropes):
        along = samples.along[samples.span(index)]
        for end, distance in zip(rope.ends, (along, along[::-1]), strict=False):
            if end == tip.name:
                paper[samples.span(index)][distance <= 5 * width] = np.inf
    centres, radii = circles(card)
    rims = abs(centres - at) - radii
    bare = min(paper.min(), *rims, tip.x, tip.y, card.size[0] - tip.x, card.size[1] - tip.y)
    yield from at_least("the bare paper round a tip", bare / width, BARE_ROUND_TIP, " widths")


def _portals(portals: list[Node]) -> Iterator[str]:
    """Yield a breach if portals are too small, too close to their twins, or wrongly marked."""
    if len(portals) == 2:
        yield "it has only one pair of portals, so their marks need not be read"
    for portal in portals:
        yield from at_least("the width of a portal", 2 * (portal.r or 0), HOLE, " mm")
    for one, other in combinations(portals, 2):
        if one.twin == other.name:
            apart = dist((one.x, one.y), (other.x, other.y))
            yield from at_least("the distance between twin portals", apart, TWINS_APART, " mm")
        if (one.twin == other.name) != (one.mark == other.mark):
            yield f"the marks of the portals {one.name} and {other.name} pair them wrongly"


def _cover(card: Card, samples: Samples, cover: Cover) -> Iterator[str]:
    """Yield a breach unless the lines under a cover run straight, and each way out is plain."""
    at, width = complex(cover.x, cover.y), card.line_width
    outside = abs(samples.points - at) - cover.r
    near = np.flatnonzero(outside < width / 2 + LINE_TO_DISC)
    breaks = (np.diff(near) > 1) | (np.diff(samples.line[near]) > 0)
    ways_in, headings = [], []
    for run in np.split(near, np.flatnonzero(breaks) + 1) if len(near) else ():
        if outside[run].min() > -width or min(outside[run[[0, -1]]]) < 0:
            yield "a line brushes a cover, or ends beneath it"
            return
        under = run[outside[run] < 0]
        turn = np.ptp(np.angle(samples.headings[under] / samples.headings[under[0]], deg=True))
        yield from at_most("the turn of a line under a cover", turn, COVERED_TURN, " degrees")
        ways_in += samples.points[under[[0, -1]]].tolist()
        headings += [samples.headings[under[0]], -samples.headings[under[-1]]]
    yield from at_least("the number of lines under a cover", len(ways_in) // 2, 2)
    for n, (way_in, heading) in enumerate(zip(ways_in, headings, strict=True)):
        off = degrees(np.array(ways_in) - way_in, heading)
        yield from at_most("the angle to a cover's way out", off[n ^ 1], STRAIGHT_AHEAD, " degrees")
        wrong = np.delete(off, (n, n ^ 1)).min(initial=180)
        yield from at_least("the angle to a cover's wrong way out", wrong, ASIDE, " degrees")
    beyond = (abs(samples.meeting_points - at) - cover.r) / width
    shown = beyond[beyond > -1].min(initial=np.inf)
    yield from at_least(
        "the distance from a cover to a crossing", shown, COVER_TO_CROSSING, " widths"
    )
