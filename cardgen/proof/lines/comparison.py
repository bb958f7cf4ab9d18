"""Compare the graph that was read from the ink with the card's record."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from cardgen.model.card import Card
from cardgen.proof.lines.curves import Floats, Points, Samples
from cardgen.proof.lines.graph import Graph, Landmark
from cardgen.proof.lines.scan import Scan

ASTRAY = 0.8  # widths between a printed rope and its recorded curve
MISPLACED = 1.0  # mm, for a portal or cover
UNSEEN_END = 2.0  # widths: no rope can be made out where it forks or is bitten
SLIP = 0.4  # mm that a card may have moved. Some programs shrink a page by a thousandth.


class Comparison:
    """Matches what was read from the ink with what the record says of one card."""

    def __init__(self, graph: Graph, card: Card, samples: Samples) -> None:
        self._graph, self._card, self._samples = graph, card, samples
        self._spots = {spot.name: spot for spot in graph.spots if spot.kind == "dessert"}
        for node in card.nodes:
            within = MISPLACED if node.r else UNSEEN_END * card.line_width
            if spot := self._spot_at(node.kind, complex(node.x, node.y), within):
                self._spots[node.name] = spot
        self.trails: dict[int, Points] = {}  # by rope, for those that are printed as recorded
        self._slips: list[tuple[Points, Points, Floats]] = []
        for index, rope in enumerate(card.ropes):
            ends = {self._spots.get(end) for end in rope.ends}
            for printed in graph.ropes:
                if {end for end in printed.ends if end.kind != "loop"} == ends:
                    self._match_trail(index, printed.trail)

    def _spot_at(self, kind: str, at: complex, within: float) -> Landmark | None:
        """Return the nearest spot of that kind that was read within that distance, or None."""
        spots = [s for s in self._graph.spots if s.kind == kind and abs(s.at - at) < within]
        return min(spots, key=lambda spot: abs(spot.at - at), default=None)

    def _match_trail(self, index: int, trail: Points) -> None:
        """Take a printed trail for the recorded rope of that index, if it never strays from it."""
        span, seen = self._samples.span(index), trail[::2]
        route, headings = self._samples.points[span][::4], self._samples.headings[span][::4]
        nearest = abs(seen.astype(np.complex64)[:, None] - route.astype(np.complex64)).argmin(1)
        off = (seen - route[nearest]) / headings[nearest]
        if abs(off).max() < ASTRAY * self._card.line_width:
            self.trails[index] = trail
            self._slips.append((seen, 1j * headings[nearest], off.imag))

    def aligned(self, scan: Scan) -> Scan:
        """Return the scan, moved and scaled a hair so that the recorded curves lie on the printed
        ones.
        """
        if not self._slips:
            return scan
        at, normals, off = map(np.concatenate, zip(*self._slips, strict=True))
        middle = complex(*self._card.size) / 2
        outward = ((at - middle) / abs(middle) / normals).real
        terms = np.column_stack((normals.real, normals.imag, outward))
        right, down, grown = np.linalg.lstsq(terms, off)[0].clip(-SLIP, SLIP).tolist()
        grown /= abs(middle)
        origin = complex(scan.pixels(np.array(complex(right, down) - grown * middle)))
        return replace(scan, origin=origin, scale=scan.scale * (1 + grown))

    def faults(self) -> Iterator[str]:
        """Yield how the printed graph differs from the record, wrong partners first."""
        card, graph, partners = self._card, self._graph, self._card.partners
        wrong = [
            f"the printed line from {name} wrongly leads to {' and '.join(others) or 'nothing'}"
            for name, others in graph.reachable().items()
            if others != [partners.get(name)]
        ]
        yield from wrong[:2]
        for node in card.nodes:
            spot, twin = self._spots.get(node.name), self._spots.get(node.twin or "")
            if not spot:
                yield f"no {node.kind} is printed at ({node.x:.0f}, {node.y:.0f}) mm"
            elif twin and node.name < (node.twin or "") and {spot, twin} not in graph.twins:
                yield f"the printed marks do not pair the portals {node.name} and {node.twin}"
        for cover in card.covers:
            if not self._spot_at("cover", complex(cover.x, cover.y), MISPLACED):
                yield f"no cover is printed at ({cover.x:.0f}, {cover.y:.0f}) mm"
        for index, rope in enumerate(card.ropes):
            if index not in self.trails and not wrong:
                what = f"line from {rope.ends[0]}" if rope.ends else "loop"
                yield f"the printed {what} strays from the recorded one"
