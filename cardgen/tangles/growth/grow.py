"""Sketch, relax, inspect, and try again."""

from collections import defaultdict
from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice
from typing import TypeVar

import numpy as np

from cardgen.tangles.growth.forks import add_forks
from cardgen.tangles.growth.inspect import misses
from cardgen.tangles.growth.net import Net
from cardgen.tangles.growth.plan import plan
from cardgen.tangles.growth.relax import Settling, settle
from cardgen.tangles.growth.ring import choose_pairing, place_discs
from cardgen.tangles.growth.sketch import sketch
from cardgen.tangles.growth.spec import Points, Spec
from cardgen.tangles.growth.survey import Survey

T = TypeVar("T")
Growing = Generator[Settling, None, T]  # yields ropes each time that they need a round of settling

KNOT_ROUND, FIRST_LOOK, ROUNDS = 1, 3, 15  # of settling
FUSSY_TRIES = 6  # on a tight card, after these, any tangle within the limits will do
LIKED_SWERVE = 30
PAUSE = 3  # rounds after a survey has failed, since one costs as much as several of them
CLOSE = 0.0167  # a miss that one more round may well put right
HOPE, HOPE_FADES = 0.5, 0.777  # the worst miss that is worth settling further, at each look
NEW_PAIRING_AFTER = 60  # tries; changing it sooner would favour the pairings that are easy to draw
# When no sketch has few enough crossings, shorter ones grow as they settle.
SLACKS = (1, 1, 0.6, 0.3)
AT_ONCE = 16  # cards; any more save next to nothing
DOUBT = 40  # rounds with no card finished, after which the first goes on alone


def together(cards: Iterable[Growing[T]]) -> list[T]:
    """Grow cards side by side. Each comes out just as it would alone."""
    growing, grown = dict(enumerate(cards)), dict[int, T]()
    for turn in count():
        batches = defaultdict[object, list[Settling]](list)
        # If the level cannot be met, one card is enough to find that out.
        for n, card in [*islice(growing.items(), AT_ONCE if grown or turn < DOUBT else 1)]:
            try:
                ropes = next(card)
                batches[ropes.spec, len(ropes.points), ropes.rig.step].append(ropes)
            except StopIteration as finished:
                grown[n] = finished.value
                del growing[n]
        if not growing:
            break
        for batch in batches.values():
            settle(batch)
    return [grown[n] for n in sorted(grown)]


def attempts(spec: Spec, seed: Sequence[int]) -> Iterator[Growing[Survey | str]]:
    """Yield tries without end. Each gives a finished tangle, or the limit that it missed most."""
    straighter = replace(spec, swerve=min(spec.swerve, LIKED_SWERVE))
    for attempt, sketched in enumerate(_sketches(spec, np.random.default_rng(seed))):
        fussy = attempt < FUSSY_TRIES - 2 * (spec.portals + spec.covers)  # these need many tries
        yield _settled(sketched and Settling(straighter if fussy else spec, *sketched), fussy)


def _sketches(spec: Spec, rng: np.random.Generator) -> Iterator[tuple[Net, list[Points]] | None]:
    """Yield rough routes without end, and None for each try that came to nothing."""
    while True:
        pairing, tries, blanks = choose_pairing(spec, rng), 0, 0
        while tries < NEW_PAIRING_AFTER:
            if (discs := place_discs(spec, rng)) is None:
                yield None
                continue
            net = plan(spec, discs, pairing, rng)
            found = sketch(spec, net, rng, SLACKS[blanks % len(SLACKS)])
            tries += max(1, len(found))
            if not found:
                blanks += 1
                yield None
            for routes in found:
                yield add_forks(spec, net, routes, rng) if spec.forks else (net, routes)


def _settled(ropes: Settling | None, fussy: bool) -> Growing[Survey | str]:
    """Let one sketch settle, round by round.

    Return the tangle, or the limit that it missed most.
    """
    if not ropes:
        return "crossings"
    for _ in range(20):
        if not ropes.growing:
            break
        yield ropes
        if ropes.lost:
            return "crossings"
    due = FIRST_LOOK
    for turn in range(ROUNDS):
        yield ropes
        if turn and ropes.lost:
            return "crossings"
        if turn == KNOT_ROUND and fussy and ropes.knotted():
            return ""
        if turn < due:
            continue
        if max((missed := ropes.missed).values(), default=0) < CLOSE:
            survey = Survey(ropes.spec, *ropes.fitted(), ropes.covers)
            if not (missed := misses(survey)):
                return survey
            due = turn + PAUSE
        worst = max(missed, key=missed.__getitem__)
        if missed[worst] > HOPE * HOPE_FADES ** (turn - FIRST_LOOK):
            break
    return worst
