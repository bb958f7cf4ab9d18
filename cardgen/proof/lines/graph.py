"""A card's graph, as it is read from the ink."""

from typing import NamedTuple

from cardgen.proof.lines.curves import Points


class Landmark(NamedTuple):
    """A node of the graph."""

    kind: str  # dessert, portal, cover, fork, tip or loop
    at: complex
    radius: float = 0
    name: str = ""  # only a dessert has one


class TracedRope(NamedTuple):
    """An edge of the graph."""

    ends: frozenset[Landmark]
    trail: Points


class Graph(NamedTuple):
    """The landmarks and ropes that were read from one card's ink."""

    spots: list[Landmark]
    ropes: list[TracedRope]
    twins: list[frozenset[Landmark]]

    def reachable(self) -> dict[str, list[str]]:
        """Return, for each dessert, the others that can be reached from it."""
        part = {spot: {spot} for spot in self.spots}
        for ends in [rope.ends for rope in self.ropes] + self.twins:
            joined = {spot for end in ends for spot in part[end]}
            part |= dict.fromkeys(joined, joined)
        return {
            spot.name: sorted(other.name for other in part[spot] - {spot} if other.name)
            for spot in self.spots
            if spot.kind == "dessert"
        }
