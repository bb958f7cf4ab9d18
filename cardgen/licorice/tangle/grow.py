"""Sketch, relax, inspect, and try again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from cardgen.licorice.tangle.forks import add_forks
from cardgen.licorice.tangle.inspect import misses, rough_misses
from cardgen.licorice.tangle.net import Net
from cardgen.licorice.tangle.plan import plan
from cardgen.licorice.tangle.relax import Settling
from cardgen.licorice.tangle.ring import choose_pairing, place_discs
from cardgen.licorice.tangle.sketch import sketch
from cardgen.licorice.tangle.spec import Points, Spec
from cardgen.licorice.tangle.survey import Survey

FIRST_ROUNDS, NEXT_ROUNDS = 2, 2
FUSSY_TRIES = 6  # on a tight card, after these, any tangle within the limits will do
LIKED_SWERVE = 30
CLOSE = 0.02  # a rough miss that may be gone once the curves are fitted
HOPE, HOPE_FADES = 0.45, 0.8  # the worst miss that is worth settling further, at each look
LOOKS = 12
NEW_PAIRING_AFTER = 60  # tries; changing it sooner would favour the pairings that are easy to draw
# When no sketch has few enough crossings, shorter ones grow as they settle.
SLACKS = (1, 1, 0.6, 0.3)


def attempts(spec: Spec, seed: Sequence[int]) -> Iterator[Survey | str]:
    """Without end: a finished tangle, or the limit that a try missed most, if it missed any."""
    straighter = replace(spec, swerve=min(spec.swerve, LIKED_SWERVE))
    for attempt, sketched in enumerate(_sketches(spec, np.random.default_rng(seed))):
        fussy = attempt < FUSSY_TRIES - 2 * (spec.portals + spec.covers)  # these need many tries
        if sketched:
            yield _settled(Settling(straighter if fussy else spec, *sketched), fussy)
        else:
            yield "crossings"


def _sketches(spec: Spec, rng: np.random.Generator) -> Iterator[tuple[Net, list[Points]] | None]:
    """Without end. None stands for a try that came to nothing."""
    while True:
        pairing, tries, blanks = choose_pairing(spec, rng), 0, 0
        while tries < NEW_PAIRING_AFTER:
            net = plan(spec, place_discs(spec, rng), pairing, rng)
            found = sketch(spec, net, rng, SLACKS[blanks % len(SLACKS)])
            tries += max(1, len(found))
            if not found:
                blanks += 1
                yield None
            for routes in found:
                yield add_forks(spec, net, routes, rng) if spec.forks else (net, routes)


def _settled(ropes: Settling, fussy: bool) -> Survey | str:
    """The finished tangle, or the limit that it missed most."""
    for _ in range(20):
        if not ropes.growing:
            break
        if not ropes.settle(1):
            return "crossings"
    if not ropes.settle(FIRST_ROUNDS):
        return "crossings"
    if fussy and ropes.knotted():
        return ""
    for look in range(LOOKS):
        if not ropes.settle(1 if look else NEXT_ROUNDS):
            return "crossings"
        missed = rough_misses(ropes.glance())
        if max(missed.values(), default=0) < CLOSE:
            survey = Survey(ropes.spec, *ropes.fitted(), ropes.covers)
            if not (missed := misses(survey)):
                return survey
        worst = max(missed, key=missed.__getitem__)
        if missed[worst] > HOPE * HOPE_FADES**look:
            break
    return worst
