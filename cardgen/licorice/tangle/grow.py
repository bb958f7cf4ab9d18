"""Sketch, relax, inspect, and try again until a tangle meets its spec."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from cardgen.licorice.tangle import curves
from cardgen.licorice.tangle.inspect import Findings, inspect
from cardgen.licorice.tangle.relax import Settling
from cardgen.licorice.tangle.ring import choose_pairing, place_discs
from cardgen.licorice.tangle.sketch import sketch
from cardgen.licorice.tangle.spec import Points, Spec

FIRST_ROUNDS = 2
FUSSY_TRIES = 6  # on a tight card, after these, any tangle within the limits will do
# Further rounds of settling, each with the worst miss that is still worth settling further.
STAGES = ((3, 0.2), (3, 0.1), (4, 0.0))
NEW_PAIRING_AFTER = 60  # tries; changing it sooner would favour the pairings that are easy to draw


class Pass(NamedTuple):
    line: int
    along: float  # millimetres from the line's start


@dataclass(frozen=True)
class Tangle:
    discs: Points
    ends: tuple[tuple[int, int], ...]
    lines: tuple[Points, ...]  # Bézier chains
    crossings: tuple[tuple[Pass, Pass], ...]  # over, under
    length: float  # of all lines together


class NoTangleError(Exception):
    """No try met the spec. `args[0]` is the limit that failed most."""


def grow(spec: Spec, seed: Sequence[int], tries: int) -> Tangle:
    rng = np.random.default_rng(seed)
    failures: Counter[str] = Counter()
    sketches: list[Points] = []
    for attempt in range(tries):
        if attempt % NEW_PAIRING_AFTER == 0:
            pairing = choose_pairing(spec, rng)
        if not sketches:
            discs = place_discs(spec, rng)
            sketches = sketch(spec, discs, pairing, rng)
        if not sketches:
            failures["crossings"] += 1
            continue
        ropes = Settling(spec, discs, sketches.pop(0))
        if not ropes.settle(FIRST_ROUNDS) or (attempt < FUSSY_TRIES and ropes.knotted()):
            failures["crossings"] += 1
            continue
        for rounds, hope in STAGES:
            if not ropes.settle(rounds):
                worst = "crossings"
                break
            lines = [
                curves.fit(*rope, spec.radius)
                for rope in zip(ropes.points, discs[ropes.ends], strict=True)
            ]
            findings = inspect(spec, discs, lines)
            if not findings.misses:
                ends = ropes.ends.tolist()
                length = float(findings.lengths.sum())
                return Tangle(
                    discs, tuple(map(tuple, ends)), tuple(lines), _weave(findings), length
                )
            worst = max(findings.misses, key=findings.misses.__getitem__)
            if findings.misses[worst] > hope:
                break
        failures[worst] += 1
    raise NoTangleError(failures.most_common(1)[0][0])


def _weave(findings: Findings) -> tuple[tuple[Pass, Pass], ...]:
    """Choose the strand on top, so that each line goes over and under by turns."""
    places = findings.crossings
    line = places.astype(int)
    odd = places.ravel().argsort().argsort().reshape(places.shape) % 2
    # Each line is free to start over or under. All ends lie round the edge, so one choice of
    # starts makes the two strands of every crossing disagree.
    starts = (np.arange(2 ** len(findings.lengths))[:, None, None] >> line) & 1
    on_top = max(odd ^ starts, key=lambda top: (top[:, 0] != top[:, 1]).sum())
    along = ((places - line) * findings.lengths[line]).round(2)
    passes = [
        [Pass(int(n), float(mm)) for n, mm in zip(*both, strict=True)]
        for both in zip(line, along, strict=True)
    ]
    return tuple((a, b) if top[0] else (b, a) for (a, b), top in zip(passes, on_top, strict=True))
