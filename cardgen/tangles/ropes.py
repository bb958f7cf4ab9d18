"""Draw a card's lines as licorice: outlined ropes that pass over and under each other."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil

import numpy as np

from cardgen.draw import outlines
from cardgen.draw.scene import BLACK, WHITE, Group, Node, Outline, Shape, put
from cardgen.model.card import Card, Strand
from cardgen.tangles import twists
from cardgen.tangles.growth import curves
from cardgen.tangles.growth.spec import Floats, Points
from cardgen.tangles.styles import RopeStyle

GAP = 0.4, 0.6  # the least and most bare paper either side of a rope that passes over another
BRIDGE = 1.05  # widths of the upper rope that are drawn again, either side of a crossing
SEAM = 0.1  # each layer of a bridge runs on this much further than the last, to hide its end
PITCH = 2.0  # widths from one candy stripe to the next
PLAIN = 1.55  # widths from an underpass, fork or tip to the nearest stripe's middle, and the gloss
GLOSS, LIT = 0.2, 0.18  # in shares of the core: its width, and how far up and left it lies
DROP = 0.45, 0.65  # how far the shadow on the table lies to the right and down
_TUCK = 0.5  # how far a rope runs on under its disc
_GLOSS_STEP = 9.0
_SEVEN = np.linspace(-1, 1, 7)
# One side of a stripe, which is an S that thins to nothing at each edge, as if wound round a rod.
# Real parts are widths along the rope, and imaginary ones shares of its core across.
_STRIPE = np.array([-0.95 - 0.48j, 0.15 - 0.34j, 0.55 + 0.12j, 0.95 + 0.48j])
# From four evenly timed points on a cubic curve to its ends and handles.
_HANDLES = np.array([[6, 0, 0, 0], [-5, 18, -9, 2], [2, -9, 18, -5], [0, 0, 0, 6]]).T / 6


def _outline(steps: str, shapes: Points) -> Outline:
    """Return one outline of many shapes, given as [shape, point], that all have these steps."""
    return Outline(steps * len(shapes), tuple(shapes.ravel().view(float).tolist()))


def _rounded(points: Points) -> Points:
    """Round points to a twentieth of a millimetre, which compresses better."""
    return np.asarray((points * 20).round() / 20)


def _stroke(outline: Outline, colour: str, thick: float) -> Shape:
    """Draw a line with square ends."""
    return Shape(outline, None, colour, thick, round_ends=False)


def _tucked(card: Card, strand: Strand, curve: Points) -> Outline:
    """Return a strand's outline, with each end turned squarely into its disc so that no corner
    shows.
    """
    centres = {disc.name: complex(disc.x, disc.y) for disc in card.discs}
    before, after = list[Points](), list[Points]()
    for end, at, extra in zip(strand.ends, curve[[0, -1]], (before, after), strict=False):
        if end in centres:
            extra.append(_rounded(at + _TUCK * np.sign(centres[end] - at)))
    steps = "M" + "L" * len(before) + "C" * (len(curve) // 3) + "L" * len(after)
    return _outline(steps, np.array([[*before, *curve, *after]]))


class _Drawn:
    """One rope, and the layers that it is drawn in."""

    def __init__(self, card: Card, index: int, strand: Strand, look: RopeStyle) -> None:
        self.look, self.width = look, card.line_width
        self.edge = max(0.42 if look.edge == BLACK else 0.34, 0.14 * self.width)
        self.core = self.width - 2 * self.edge
        self._curve = np.array(strand.curve, float).view(complex)[:, 0]
        self._parameters, self._distances = curves.measure(self._curve)
        self._whole = _outline("M" + "C" * (len(self._curve) // 3), self._curve[None])
        self._tucked = _tucked(card, strand, self._curve)
        self._overs = np.array([c.over[1] for c in card.crossings if c.over[0] == index])
        self._unders = np.array([c.under[1] for c in card.crossings if c.under[0] == index])
        kinds = {node.name: node.kind for node in card.nodes}
        ends = list(zip(strand.ends, (0, self._distances[-1]), strict=False))
        self._forks, self._tips = (
            np.array([along for end, along in ends if kinds.get(end) == kind])
            for kind in ("fork", "tip")
        )

    def _at(self, along: Floats) -> Points:
        """Return the points at these distances along the rope."""
        return curves.evaluate(self._curve, np.interp(along, self._distances, self._parameters))

    def _heading(self, along: Floats) -> Points:
        """Return the rope's direction at these distances along it."""
        return np.asarray(np.sign(self._at(along + 0.2) - self._at(along - 0.2)))

    def _stretches(self, middles: Floats, reach: float) -> Outline:
        """Return the stretches of the rope that are within `reach` of these distances along it."""
        chains = curves.through(self._at(middles + reach * _SEVEN[:, None]))
        return _outline("MCC", chains.T)

    def _shine(self, outline: Outline, start: float = 0) -> Iterator[Node]:
        """Draw the line or dashes that run down the middle of a rope, if its style has any."""
        if self.look.shine:
            dashes = tuple(n * self.width for n in self.look.dashes)
            thick = self.look.shine_width * self.width
            yield Shape(outline, None, self.look.shine, thick, dashes, start)

    def body(self) -> Iterator[Node]:
        """Draw the whole rope: its outline, and its core."""
        yield _stroke(self._tucked, self.look.edge, self.width)
        if self.look.core != self.look.edge:
            yield _stroke(self._tucked, self.look.core, self.core)

    def joints(self) -> Iterator[Node]:
        """Draw the core again at each fork, where the other arms' outlines have crossed it."""
        for along in self._forks:
            arm = abs(along - self.width * (_SEVEN + 1) / 2)
            stub = _outline("MCC", curves.through(self._at(arm))[None])
            yield _stroke(stub, self.look.core, self.core)

    def pattern(self) -> Iterator[Node]:
        """Draw the pattern along the whole rope."""
        return self._shine(self._whole)

    def _in_view(self) -> list[tuple[float, float]]:
        """Return the stretches that are well clear of underpasses, forks and tips."""
        plain = PLAIN * self.width
        ends = np.array([-0.4 * plain, self._distances[-1] + 0.4 * plain])
        stops = np.sort(np.concatenate((ends, self._unders, self._forks, self._tips))).tolist()
        return [(a + plain, b - plain) for a, b in pairwise(stops) if b - a > 2 * plain]

    def candy(self) -> Iterator[Node]:
        """Draw stripes and gloss. They run on over the bridges, which carries the eye through."""
        if not self.look.twist or not (stretches := self._in_view()):
            return
        middles = []
        for start, end in stretches:
            gaps = int((end - start) / self.width / PITCH + 0.3)
            pitch = min((end - start) / max(gaps, 1), 1.15 * PITCH * self.width)
            middles += [(start + end) / 2 + pitch * (n - gaps / 2) for n in range(gaps + 1)]
        one, other = (self._bent(np.array(middles), side) for side in (_STRIPE, -_STRIPE))
        yield Shape(_outline("MCC", np.hstack([one, other[:, 1:]])), self.look.twist)
        if self.look.gloss:
            lines = sum((self._middle(*stretch) for stretch in stretches), Outline("", ()))
            shift = -LIT * self.core
            yield put(Shape(lines, None, self.look.gloss, GLOSS * self.core), shift, shift)

    def _bent(self, middles: Floats, shape: Points) -> Points:
        """Return a cubic curve through the shape's points at each of these places on the rope."""
        along = (middles[:, None] + self.width * shape.real).clip(0, self._distances[-1])
        points = self._at(along) + 1j * self._heading(along) * self.core * shape.imag
        return _rounded(points @ _HANDLES)

    def _middle(self, start: float, end: float) -> Outline:
        """Return that stretch of the rope's middle line, in fewer curves than the rope has."""
        count = ceil((end - start) / _GLOSS_STEP)
        points = self._at(np.linspace(start, end, 3 * count + 1))
        chain = np.column_stack([points[:-1].reshape(-1, 3), points[3::3]]) @ _HANDLES
        return _outline("M" + "C" * count, _rounded(np.append(points[0], chain[:, 1:]))[None])

    def shadows(self) -> Iterator[Node]:
        """Draw a shadow where the rope passes under another."""
        if len(self._unders) and self.look.shadow not in (None, self.look.core):
            shaded = self._stretches(self._unders, 0.8 * self.width)
            yield Shape(shaded, None, self.look.shadow, self.core, round_ends=False)

    def gaps(self, ground: str) -> Iterator[Node]:
        """Draw bare ground beside the rope where it passes over another, if it casts no shadow."""
        if len(self._overs) and not self.look.shadow:
            bare = self._stretches(self._overs, BRIDGE * self.width)
            yield _stroke(bare, ground, self.width + 2 * float(np.clip(self.width / 6, *GAP)))

    def bridges(self) -> Iterator[Node]:
        """Draw the rope again where it passes over another."""
        if not len(self._overs):
            return
        look, reach = self.look, BRIDGE * self.width
        yield _stroke(self._stretches(self._overs, reach + SEAM), look.edge, self.width)
        if look.core != look.edge:
            span = self._stretches(self._overs, reach + 2 * SEAM)
            yield _stroke(span, look.core, self.core)
        reach += 4 * SEAM
        for along in self._overs[:, None] if look.shine else ():
            yield from self._shine(self._stretches(along, reach), float(along[0] - reach))

    def bites(self, ground: str) -> Iterator[Node]:
        """Draw the bite at each dead end."""
        for along in self._tips[:, None]:
            outward = complex(self._heading(along)[0]) * (1 if along[0] else -1)
            at = complex(self._at(along)[0])
            yield from twists.bite(at, outward * self.width, self.edge, self.look, ground)


def cast_shadow(card: Card, colour: str) -> Group:
    """Draw the shadow that the ropes throw on the table. Its colour must be pale."""
    lines = Outline("", ())
    for strand in card.ropes:
        lines += outlines.curve(*(complex(*point) for point in strand.curve))
    return put(_stroke(lines, colour, card.line_width), *DROP)


def ropes(
    card: Card, rope: RopeStyle, special: Mapping[int, RopeStyle] | None = None, ground: str = WHITE
) -> Group:
    """Draw all of a card but its desserts. `special` gives some ropes, by index, another style."""
    drawn: Sequence[_Drawn] = [
        _Drawn(card, index, strand, (special or {}).get(index, rope))
        for index, strand in enumerate(card.ropes)
    ]
    layers = (
        *(layer(each) for layer in (_Drawn.body, _Drawn.joints, _Drawn.pattern) for each in drawn),
        *(each.shadows() for each in drawn),
        *(each.gaps(ground) for each in drawn),
        *(each.bridges() for each in drawn),
        *(each.candy() for each in drawn),
        *(each.bites(ground) for each in drawn),
        *(twists.portal(node, rope, ground) for node in card.nodes if node.kind == "portal"),
        *(twists.cover(cover, rope, ground) for cover in card.covers),
    )
    return Group([node for layer in layers for node in layer])
