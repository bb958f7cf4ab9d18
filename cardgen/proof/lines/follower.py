"""Read a card's graph from its ink.

The follower is blind. It is told where the desserts lie and how large things are drawn, and never
where a line, fork, tip, portal or cover is, or what leads to what.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cardgen.model.card import Card, Disc
from cardgen.proof.lines import beads, rounds
from cardgen.proof.lines.curves import Points
from cardgen.proof.lines.graph import Graph, Landmark, TracedRope
from cardgen.proof.lines.joints import AT_RIM, TO_RIM, Joints
from cardgen.proof.lines.limits import BORDER, FOOT
from cardgen.proof.lines.pieces import RopePiece, thread
from cardgen.proof.lines.scan import Scan

SCRAP = 3.0  # widths: a rope with a loose end is longer than this


class Briefing(NamedTuple):
    """All that the follower knows of a card."""

    size: tuple[float, float]
    width: float
    discs: Sequence[Disc]
    portal_radius: float | None
    cover_radius: float | None

    @classmethod
    def of(cls, card: Card) -> "Briefing":
        """Take from a card only what the follower may be told."""
        portal = max((node.r for node in card.nodes if node.r), default=None)
        cover = max((cover.r for cover in card.covers), default=None)
        return cls(card.size, card.line_width, card.discs, portal, cover)


def read(scan: Scan, briefing: Briefing) -> Graph:
    """Read a card's graph from its scan: the ropes, what they end at,
    and which portals are twins.
    """
    width, spots = briefing.width, _round_things(scan, briefing)
    found = beads.find(scan.ink, width * scan.scale.real)
    at = scan.millimetres(found.at)
    free = (abs(at[:, None] - [s.at for s in spots]) > [s.radius + 0.1 for s in spots]).all(1)
    # Bold letters and stripes have edges a line's width apart, too.
    across, down = briefing.size
    free &= (abs(at.real - across / 2) < across / 2 - BORDER) & (at.imag > BORDER)
    free &= at.imag < down - FOOT
    pieces = thread(beads.FoundBeads(at[free], found.axis[free], found.votes[free]), width)
    joints = Joints(pieces, width, lambda points: scan.ink_at(points) >= beads.EDGE)
    joints.stop_at_forks()
    joints.stop_at(spots, AT_RIM)
    joints.join_ropes()
    joints.stop_at(spots, TO_RIM)
    joints.pass_under()
    ropes = [*_ropes(pieces, joints, width)]
    twins = rounds.twins(scan, [spot for spot in spots if spot.kind == "portal"])
    return Graph([*dict.fromkeys(spots + [end for r in ropes for end in r.ends])], ropes, twins)


def _round_things(scan: Scan, briefing: Briefing) -> list[Landmark]:
    """Return the desserts, and the covers and portals that are found in the ink."""
    spots = [Landmark("dessert", complex(d.x, d.y), d.r, d.name) for d in briefing.discs]
    for kind, radius, find in (
        # Covers first: on a dark ground, one would pass for a portal.
        ("cover", briefing.cover_radius, rounds.covers),
        ("portal", briefing.portal_radius, rounds.portals),
    ):
        if radius:
            found = find(scan, rounds.places_on(briefing.size, spots), radius)
            spots += [Landmark(kind, at, radius) for at in found.tolist()]
    return spots


def _walk(start: int, pieces: Sequence[RopePiece], joints: Joints) -> tuple[Points, list[int]]:
    """Follow joined pieces from one end. Return the trail, and the end by which it leaves each."""
    left = [start ^ 1]
    while left[-1] not in joints.stops and joints.mates.get(left[-1], start) != start:
        left.append(joints.mates[left[-1]] ^ 1)
    return np.concatenate([pieces[end // 2].points[:: 1 if end % 2 else -1] for end in left]), left


def _ropes(pieces: Sequence[RopePiece], joints: Joints, width: float) -> Iterator[TracedRope]:
    """Yield each whole rope that the joined pieces make, leaving out scraps."""
    mates, stops = joints.mates, joints.stops
    walked: set[int] = set()
    # What is left after every rope with an end is closed loops.
    for start in sorted(range(2 * len(pieces)), key=lambda end: end in mates and end not in stops):
        if start // 2 in walked:
            continue
        trail, left = _walk(start, pieces, joints)
        walked.update(end // 2 for end in left)
        first = stops.get(start, Landmark("tip", complex(trail[0])))
        last = stops.get(left[-1], Landmark("tip", complex(trail[-1])))
        if start in mates and start not in stops:
            first = last = Landmark("loop", complex(trail[0]))
        if (start in stops and left[-1] in stops) or abs(np.diff(trail)).sum() > SCRAP * width:
            yield TracedRope(frozenset((first, last)), trail)
