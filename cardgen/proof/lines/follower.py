"""Read a card's graph from its ink.

The follower is blind. It is told where the desserts lie and how large things are drawn, and never
where a line, fork, tip, portal or cover is, or what leads to what.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from cardgen.model.card import Card, Disc
from cardgen.proof.lines import beads, rounds
from cardgen.proof.lines.beads import CELL
from cardgen.proof.lines.curves import Floats, Points
from cardgen.proof.lines.joints import AT_RIM, TO_RIM, Joints
from cardgen.proof.lines.pieces import thread
from cardgen.proof.lines.scan import Scan

SCRAP = 3.0  # widths: a rope with a loose end is longer than this


class Briefing(NamedTuple):
    """All that the follower knows of a card."""

    size: tuple[float, float]
    width: float
    desserts: Sequence[Disc]
    portal_radius: float | None
    cover_radius: float | None

    @classmethod
    def of(cls, card: Card) -> "Briefing":
        portal = max((node.r for node in card.nodes if node.r), default=None)
        cover = max((cover.r for cover in card.covers), default=None)
        return cls(card.size, card.line_width, card.desserts, portal, cover)


class Spot(NamedTuple):
    """A node of the graph."""

    kind: str  # dessert, portal, cover, fork, tip or loop
    at: complex
    name: str = ""


class Rope(NamedTuple):
    """An edge of the graph."""

    ends: frozenset[Spot]
    trail: Points


class Graph(NamedTuple):
    spots: list[Spot]
    ropes: list[Rope]
    twins: list[frozenset[Spot]]

    def reachable(self) -> dict[str, list[str]]:
        """For each dessert, the others that can be reached from it."""
        part = {spot: {spot} for spot in self.spots}
        for ends in [rope.ends for rope in self.ropes] + self.twins:
            joined = {spot for end in ends for spot in part[end]}
            part |= dict.fromkeys(joined, joined)
        return {
            spot.name: sorted(other.name for other in part[spot] - {spot} if other.name)
            for spot in self.spots
            if spot.kind == "dessert"
        }


def read(scan: Scan, briefing: Briefing) -> Graph:
    width = briefing.width
    spots, radii = _round_things(scan, briefing)
    centres, first_cover = np.array([s.at for s in spots]), sum(s.kind != "cover" for s in spots)
    found = beads.find(scan.ink, width * scan.scale.real)
    at = scan.millimetres(found.at)
    free = (abs(at[:, None] - centres) > radii + 0.1).all(1)
    pieces = thread(beads.Beads(at[free], found.axis[free], found.votes[free]), width)
    joints = Joints(
        np.array([piece.points[end] for piece in pieces for end in (0, -1)], complex) / width,
        np.array([way for piece in pieces for way in piece.ways], complex),
        np.array([CELL * (len(piece.points) - 1) for piece in pieces]),
        lambda points: scan.ink_at(points * width) >= beads.EDGE,
    )
    joints.stop_at(centres / width, radii / width, first_cover, AT_RIM)
    joints.join_ropes()
    joints.stop_at(centres / width, radii / width, first_cover, TO_RIM)
    joints.pass_under(first_cover)
    stops = {end: spots[place] for end, place in joints.stops.items()}
    points = [piece.points for piece in pieces]
    for three in joints.forks():
        if _is_rope(_walk(three[0], points, joints.mates, {})[0], width):
            fork = Spot("fork", complex(joints.at[[*three]].mean() * width))
            stops |= dict.fromkeys(three, fork)
    ropes, twins = [*_ropes(points, joints.mates, stops, width)], []
    if briefing.portal_radius:
        holes = [spot for spot in spots if spot.kind == "portal"]
        pairs = rounds.twins(scan, np.array([hole.at for hole in holes]), briefing.portal_radius)
        twins = [frozenset((holes[a], holes[b])) for a, b in pairs]
    return Graph([*dict.fromkeys(spots + [end for r in ropes for end in r.ends])], ropes, twins)


def _round_things(scan: Scan, briefing: Briefing) -> tuple[list[Spot], Floats]:
    """Desserts, portals and then covers, and their radii."""
    spots = [Spot("dessert", complex(disc.x, disc.y), disc.name) for disc in briefing.desserts]
    radii = [disc.r for disc in briefing.desserts]
    for kind, radius, find in (
        ("portal", briefing.portal_radius, rounds.portals),
        ("cover", briefing.cover_radius, rounds.covers),
    ):
        if radius:
            places = rounds.places_on(
                briefing.size, np.array([s.at for s in spots]), np.array(radii)
            )
            found = find(scan, places, radius).tolist()
            spots += [Spot(kind, at) for at in found]
            radii += [radius] * len(found)
    return spots, np.array(radii)


def _walk(
    start: int, pieces: Sequence[Points], mates: dict[int, int], stops: dict[int, Spot]
) -> tuple[Points, list[int]]:
    """The trail from one end of a piece, and the end by which it leaves each piece."""
    left = [start ^ 1]
    while left[-1] not in stops and mates.get(left[-1], start) != start:
        left.append(mates[left[-1]] ^ 1)
    return np.concatenate([pieces[end // 2][:: 1 if end % 2 else -1] for end in left]), left


def _is_rope(trail: Points, width: float) -> bool:
    return bool(abs(np.diff(trail)).sum() > SCRAP * width)


def _ropes(
    pieces: Sequence[Points], mates: dict[int, int], stops: dict[int, Spot], width: float
) -> Iterator[Rope]:
    walked: set[int] = set()
    # What is left after every rope with an end is closed loops.
    for start in sorted(range(2 * len(pieces)), key=lambda end: end in mates and end not in stops):
        if start // 2 in walked:
            continue
        trail, left = _walk(start, pieces, mates, stops)
        walked.update(end // 2 for end in left)
        first = stops.get(start, Spot("tip", complex(trail[0])))
        last = stops.get(left[-1], Spot("tip", complex(trail[-1])))
        if start in mates and start not in stops:
            first = last = Spot("loop", complex(trail[0]))
        if (start in stops and left[-1] in stops) or _is_rope(trail, width):
            yield Rope(frozenset((first, last)), trail)
