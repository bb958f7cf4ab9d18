"""Draw a card's lines as licorice: outlined ropes that pass over and under each other."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from cardgen.draw import outlines
from cardgen.draw.look import mix
from cardgen.draw.scene import BLACK, WHITE, Group, Node, Outline, Shape, put
from cardgen.licorice import twists
from cardgen.licorice.styles import Rope
from cardgen.licorice.tangle import curves
from cardgen.licorice.tangle.spec import Floats, Points
from cardgen.model.card import Card, Strand

GAP = 0.4, 0.6  # the least and most bare paper either side of a rope that passes over another
BRIDGE = 1.05  # widths of the upper rope that are drawn again, either side of a crossing
SEAM = 0.1  # each layer of a bridge runs on this much further than the last, to hide its end
PITCH = 1.15  # widths from one candy stripe to the next
PLAIN = 1.5  # widths from a crossing, fork or tip to the middle of the nearest stripe
DROP = 0.45, 0.65  # how far the shadow on the table lies to the right and down
_SEVEN = np.linspace(-1, 1, 7)
# A stripe's corners: along the rope in widths, and across it in shares of the core.
_ALONG, _ACROSS = np.array([-0.5, -0.12, 0.5, 0.12]), np.array([-0.5, -0.5, 0.5, 0.5])


def _outline(steps: str, shapes: Points) -> Outline:
    """Of [shape, point]."""
    return Outline(steps * len(shapes), tuple(shapes.ravel().view(float).tolist()))


def _stroke(outline: Outline, colour: str, thick: float) -> Shape:
    return Shape(outline, None, colour, thick, round_ends=False)


class _Drawn:
    """One rope, and the layers that it is drawn in."""

    def __init__(self, card: Card, index: int, strand: Strand, look: Rope) -> None:
        self.look, self.width = look, card.line_width
        self.edge = max(0.42 if look.edge == BLACK else 0.34, 0.14 * self.width)
        self.core = self.width - 2 * self.edge
        self._curve = np.array(strand.curve, float).view(complex)[:, 0]
        self._parameters, self._distances = curves.measure(self._curve)
        self._whole = _outline("M" + "C" * (len(self._curve) // 3), self._curve[None])
        self._overs = np.array([c.over[1] for c in card.crossings if c.over[0] == index])
        self._unders = np.array([c.under[1] for c in card.crossings if c.under[0] == index])
        kinds = {node.name: node.kind for node in card.nodes}
        ends = list(zip(strand.ends, (0, self._distances[-1]), strict=False))
        self._forks, self._tips = (
            np.array([along for end, along in ends if kinds.get(end) == kind])
            for kind in ("fork", "tip")
        )

    def _at(self, along: Floats) -> Points:
        return curves.evaluate(self._curve, np.interp(along, self._distances, self._parameters))

    def _heading(self, along: Floats) -> Points:
        return np.asarray(np.sign(self._at(along + 0.2) - self._at(along - 0.2)))

    def _stretches(self, middles: Floats, reach: float) -> Outline:
        chains = curves.through(self._at(middles + reach * _SEVEN[:, None]))
        return _outline("MCC", chains.T)

    def _shine(self, outline: Outline, start: float = 0) -> Iterator[Node]:
        if self.look.shine:
            dashes = tuple(n * self.width for n in self.look.dashes)
            thick = self.look.shine_width * self.width
            yield Shape(outline, None, self.look.shine, thick, dashes, start)

    def body(self) -> Iterator[Node]:
        yield _stroke(self._whole, self.look.edge, self.width)
        if self.look.core != self.look.edge:
            yield _stroke(self._whole, self.look.shade or self.look.core, self.core)
        yield from self._lit(self._whole)

    def _lit(self, outline: Outline) -> Iterator[Node]:
        """Light falls from the top left, and leaves the other side in shade."""
        if self.look.shade:
            shift = -0.1 * self.core
            yield put(_stroke(outline, self.look.core, 0.7 * self.core), shift, shift)

    def _gloss(self, outline: Outline) -> Iterator[Node]:
        if self.look.shade and self.look.core != WHITE:
            shift, colour = -0.15 * self.core, mix(self.look.core, WHITE, 0.7)
            yield put(_stroke(outline, colour, 0.15 * self.core), shift, shift)

    def joints(self) -> Iterator[Node]:
        """At a fork, each arm's outline has crossed the others' cores."""
        for along in self._forks:
            arm = abs(along - self.width * (_SEVEN + 1) / 2)
            stub = _outline("MCC", curves.through(self._at(arm))[None])
            yield _stroke(stub, self.look.core, self.core)

    def pattern(self) -> Iterator[Node]:
        yield from self._shine(self._whole)
        if self.look.twist:
            along = self._stripes()[:, None] + self.width * _ALONG
            corners = self._at(along) + 1j * self._heading(along) * self.core * _ACROSS
            if len(corners):
                yield Shape(_outline("MLLLZ", corners), self.look.twist)
        yield from self._gloss(self._whole)

    def _stripes(self) -> Floats:
        """Evenly spaced in the middle of each open stretch."""
        plain, pitch = PLAIN * self.width, PITCH * self.width
        ends = np.array([-0.5 * plain, self._distances[-1] + 0.5 * plain])
        stops = np.sort(np.concatenate((ends, self._overs, self._unders, self._forks, self._tips)))
        counts = ((np.diff(stops) - 2 * plain) // pitch + 1).clip(0).astype(int)
        rows = zip((stops[1:] + stops[:-1]) / 2, counts, strict=True)
        return np.concatenate([at + pitch * (np.arange(n) - (n - 1) / 2) for at, n in rows])

    def shadows(self) -> Iterator[Node]:
        if len(self._unders) and self.look.shadow not in (None, self.look.core):
            shaded = self._stretches(self._unders, 0.8 * self.width)
            yield Shape(shaded, None, self.look.shadow, self.core, round_ends=False)

    def gaps(self, ground: str) -> Iterator[Node]:
        if len(self._overs) and not self.look.shadow:
            bare = self._stretches(self._overs, BRIDGE * self.width)
            yield _stroke(bare, ground, self.width + 2 * float(np.clip(self.width / 6, *GAP)))

    def bridges(self) -> Iterator[Node]:
        if not len(self._overs):
            return
        look, reach = self.look, BRIDGE * self.width
        yield _stroke(self._stretches(self._overs, reach + SEAM), look.edge, self.width)
        if look.core != look.edge:
            span = self._stretches(self._overs, reach + 2 * SEAM)
            yield _stroke(span, look.shade or look.core, self.core)
        if look.shade:
            span = self._stretches(self._overs, reach + 3 * SEAM + 0.15 * self.core)
            yield from (*self._lit(span), *self._gloss(span))
        reach += 4 * SEAM
        for along in self._overs[:, None] if look.shine else ():
            yield from self._shine(self._stretches(along, reach), float(along[0] - reach))

    def bites(self, ground: str) -> Iterator[Node]:
        for along in self._tips[:, None]:
            outward = complex(self._heading(along)[0]) * (1 if along[0] else -1)
            at = complex(self._at(along)[0])
            yield from twists.bite(at, outward * self.width, self.edge, self.look, ground)


def cast_shadow(card: Card, colour: str) -> Group:
    """What the ropes and plates throw on the table. It must be pale."""
    lines = plates = Outline("", ())
    for strand in card.ropes:
        lines += outlines.curve(*(complex(*point) for point in strand.curve))
    for disc in card.desserts:
        plates += outlines.circle(disc.x, disc.y, disc.r)
    return put([_stroke(lines, colour, card.line_width), Shape(plates, colour)], *DROP)


def ropes(
    card: Card, rope: Rope, special: Mapping[int, Rope] | None = None, ground: str = WHITE
) -> Group:
    """All of a card but its desserts. `special` gives some ropes, by index, another look."""
    drawn: Sequence[_Drawn] = [
        _Drawn(card, index, strand, (special or {}).get(index, rope))
        for index, strand in enumerate(card.ropes)
    ]
    layers = (
        *(layer(each) for layer in (_Drawn.body, _Drawn.joints, _Drawn.pattern) for each in drawn),
        *(each.shadows() for each in drawn),
        *(each.gaps(ground) for each in drawn),
        *(each.bridges() for each in drawn),
        *(each.bites(ground) for each in drawn),
        *(twists.portal(node, rope, ground) for node in card.nodes if node.kind == "portal"),
        *(twists.cover(cover, rope, ground) for cover in card.covers),
    )
    return Group([node for layer in layers for node in layer])
