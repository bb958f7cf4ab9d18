"""Measure a card's finished curves, as they will be recorded and drawn."""

import numpy as np

from cardgen.licorice.tangle import curves
from cardgen.licorice.tangle.contacts import find_contacts
from cardgen.licorice.tangle.net import Beads, Net
from cardgen.licorice.tangle.spec import Floats, Points, Spec

FINE = 0.35  # widths between samples


class Survey:
    def __init__(self, spec: Spec, net: Net, chains: list[Points], covers: Points) -> None:
        """Each cover is laid on the crossing nearest to it."""
        self.spec, self.net, self.chains, self.rims = spec, net, chains, net.rims(spec)
        traced = [curves.trace(chain) for chain in chains]
        self.lengths = np.array([abs(line[1:] - line[:-1]).sum() for line in traced])
        self.step = FINE * spec.width
        counts = [max(2, round(length / self.step)) + 1 for length in self.lengths]
        sampled = list(map(curves.resample, traced, counts))
        self.points, self.beads = np.concatenate(sampled), Beads(spec, net, counts, self.lengths)
        beads, index = self.beads, self.beads.index
        onward = self.points[np.minimum(index + 1, beads.last[beads.rope])]
        self.headings = np.sign(
            onward - self.points[np.maximum(index - 1, beads.first[beads.rope])]
        )
        self.line_of = np.array([rope.line for rope in net.ropes])
        self.false = np.array([rope.false for rope in net.ropes])
        self.routes = np.bincount(self.line_of, self.lengths * ~self.false)  # decoys too

        self.contacts = find_contacts(self.points, beads, spec.width, 1.1 * (spec.width + spec.gap))
        passes = self.contacts.crossings
        self.where, self.ropes = beads.at(self.points, passes[:, 0]), beads.rope[passes.astype(int)]
        one, other = beads.at(self.headings, passes.T)
        self.angles = 90 - abs(abs(np.angle(one * other.conj(), deg=True)) - 90)
        self.covered = np.zeros(0, int)
        if len(self.where):
            self.covered = abs(self.where - covers[:, None]).argmin(1)
        self.covers = self.where[self.covered].round(2)

    def turning(self, reach: float) -> Floats:
        """[crossing, strand]: the degrees between its furthest headings, within `reach` of it."""
        places = self.contacts.crossings + np.linspace(-1, 1, 17)[:, None, None] * reach / self.step
        headings = self.beads.at(self.headings, places)
        return np.asarray(np.ptp(np.angle(headings * headings[8].conj(), deg=True), axis=0))

    def inside(self, points: Points) -> Floats:
        """How far each is inside the margins."""
        low, high = self.spec.box(0)
        room = np.minimum((points - low).view(float), (high - points).view(float))
        return np.asarray(np.minimum(room[::2], room[1::2]))
