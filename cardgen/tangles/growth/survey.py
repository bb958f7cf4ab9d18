"""Measure a card's ropes: roughly as they settle, then as they will be recorded and drawn."""

import numpy as np

from cardgen.tangles.growth import curves
from cardgen.tangles.growth.contacts import GRAIN, Contacts, find_contacts
from cardgen.tangles.growth.net import Beads, Net
from cardgen.tangles.growth.spec import Floats, Points, Spec

FINE = 0.35  # widths between samples


class Glance:
    """At the ropes of one card or several, whose points are `step` apart."""

    def __init__(
        self, spec: Spec, points: Points, beads: Beads, contacts: Contacts, step: float
    ) -> None:
        self.spec, self.points, self.beads = spec, points, beads
        self.contacts, self.step = contacts, step
        self.headings = np.sign(points[beads.next] - points[beads.previous])
        self.where = beads.at(points, contacts.crossings[:, 0])
        one, other = beads.at(self.headings, contacts.crossings.T)
        self.angles = 90 - abs(abs(np.angle(one * other.conj(), deg=True)) - 90)

    def turning(self, reach: float) -> Floats:
        """Return how many degrees each strand turns within `reach` of a crossing, as [crossing,
        strand].
        """
        beads, passes = self.beads, self.contacts.crossings
        ropes = beads.rope[passes.astype(int)]
        looks = min(8, round(3 * reach / self.step))  # either side
        stride = round(reach / self.step / looks / GRAIN) * GRAIN
        places = passes + stride * np.arange(-looks, looks + 1)[:, None, None]
        places = np.minimum(np.maximum(places, beads.first[ropes]), beads.last[ropes])
        headings = self.beads.at(self.headings, places)
        turned = np.angle(headings * headings[looks].conj(), deg=True)
        return np.asarray(turned.max(0) - turned.min(0))


class Survey(Glance):
    """A grown tangle's fitted curves, finely sampled and measured."""

    def __init__(self, spec: Spec, net: Net, chains: list[Points], covers: Points) -> None:
        """Sample the fitted curves finely, and lay each cover on the crossing nearest to it."""
        self.net, self.chains, self.rims = net, chains, net.rims(spec)
        traced, step = [curves.trace(chain) for chain in chains], FINE * spec.width
        self.lengths = np.array([abs(line[1:] - line[:-1]).sum() for line in traced])
        counts = [max(2, round(length / step)) + 1 for length in self.lengths.tolist()]
        points = np.concatenate([*map(curves.resample, traced, counts)])
        beads = Beads(spec, [net], counts, self.lengths / (np.array(counts) - 1))
        contacts = find_contacts(points, beads, spec.width, 1.1 * (spec.width + spec.gap))
        super().__init__(spec, points, beads, contacts, step)
        self.line_of = np.array([rope.line for rope in net.ropes])
        self.false = np.array([rope.false for rope in net.ropes])
        self.routes = np.bincount(self.line_of, self.lengths * ~self.false)  # decoys too
        self.ropes = beads.rope[contacts.crossings.astype(int)]
        self.covered, self.covers = np.zeros(0, int), covers[:0]
        if len(self.where) and len(covers):
            self.covered = abs(self.where - covers[:, None]).argmin(1)
            self.covers = self.where[self.covered].round(2)

    def inside(self, points: Points) -> Floats:
        """Return how far each point is inside the margins."""
        low, high = self.spec.box(0)
        room = np.minimum((points - low).view(float), (high - points).view(float))
        return np.asarray(np.minimum(room[::2], room[1::2]))
