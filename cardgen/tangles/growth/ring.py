"""Where the discs sit round the card or beside a track, and which of them each line joins."""

from functools import cache
from itertools import accumulate, combinations, pairwise

import numpy as np

from cardgen.tangles.growth.spec import Floats, Points, Spec
from cardgen.tangles.matchings import Matching, all_matchings

SHUFFLES = 200
DRAWS = 50  # of the discs' places, before a try is given up
APART = 0.5  # mm of paper between two discs


def place_discs(spec: Spec, rng: np.random.Generator) -> Points | None:
    """Return disc centres, or None if large discs on a small card keep running into each other."""
    for _ in range(DRAWS):
        discs = _places(spec, rng)
        spans = abs(discs[:, None] - discs)[np.triu_indices(spec.discs, 1)]
        if spec.track or spans.min() >= 2 * spec.radius + APART:
            return discs
    return None


def discs_fit(spec: Spec) -> bool:
    """Whether the discs can be placed on this card without touching."""
    return place_discs(spec, np.random.default_rng(0)) is not None


def _places(spec: Spec, rng: np.random.Generator) -> Points:
    """Draw disc centres in clockwise order, unevenly spaced so that no two cards look alike."""
    low, high = spec.box(spec.radius - 0.2)
    if spec.track:  # down the left side, then down the right
        rows = np.linspace(low.imag, high.imag, 2 * spec.lines + 1)
        spare = max(0, rows[1] - rows[0] - spec.radius)
        rows = np.linspace(low.imag + spare / 2, high.imag - spare / 2, spec.lines)
        return np.concatenate((low.real + 1j * rows, high.real + 1j * rows))
    corners = low, complex(high.real, low.imag), high, complex(low.real, high.imag), low
    along = np.array([0, *accumulate(abs(b - a) for a, b in pairwise(corners))])
    # Lines that never cross get all their variety from where the discs lie.
    play = 0.1 if spec.crossings[1] else 0.16
    jitter = rng.uniform(-play, play, spec.discs)
    at = (np.arange(spec.discs) + jitter + rng.random()) / spec.discs % 1 * along[-1]
    # A disc just short of a corner would wall off paper that no line can reach.
    nearest = along[abs(at[:, None] - along).argmin(1)]
    at = np.where(abs(at - nearest) < 0.22 * along[-1] / spec.discs, nearest, at)
    return np.asarray(np.interp(at, along, corners), complex)


def choose_pairing(spec: Spec, rng: np.random.Generator) -> Matching:
    """Choose which discs to join, so that over many cards a partner is as likely at every place."""
    if spec.track:
        return _across(spec, rng)
    pairings, weights = _fair_pairings(spec.discs, spec.met, spec.crossings[1])
    return pairings[rng.choice(len(pairings), p=weights)]


def _across(spec: Spec, rng: np.random.Generator) -> Matching:
    """Shuffle a track's ends as far as its crossings and the length of its lines allow."""
    lines, places = spec.lines, np.arange(spec.lines)
    if lines == 2 and spec.crossings[1] > 1:  # to avoid either way would be to give the answer
        return ((0, 2), (1, 3)) if rng.random() < 0.5 else ((0, 3), (1, 2))
    reach = lines * rng.random((SHUFFLES, 1))
    ends = (places + reach * rng.normal(size=(SHUFFLES, lines))).argsort(1)
    ends[0] = places
    swapped = (ends[:, :, None] > ends[:, None]) != (places[:, None] > places)
    forced = swapped.sum(2)
    detours = (np.maximum(spec.met - forced, 0) + 1) // 2
    discs = _places(spec, rng)
    spans = abs(discs[lines + ends] - discs[:lines]).max(1) / (spec.length + 2 * spec.radius)
    fewest, most = spec.crossings
    cost = np.maximum(forced.sum(1) / 2 + detours.sum(1) - (0.6 * fewest + 0.4 * most), 0)
    cost += 100 * (forced.sum(1) / 2 > most)
    cost += 20 * np.maximum(spans - 0.9, 0)
    # Going straight across must not be a good guess.
    cost += 0.5 * np.maximum((ends == places).sum(1) - 1, 0)
    # Nor should the lines fall into small groups that keep to themselves.
    cost += 0.3 * (np.maximum.accumulate(ends, 1) == places).sum(1)
    chosen = ends[(cost + 0.4 * rng.random(SHUFFLES)).argmin()]
    return tuple((start, lines + end) for start, end in enumerate(chosen.tolist()))


def fewest_crossings(pairing: Matching, met: int) -> int:
    """Return the fewest crossings with which each line of a pairing meets
    the others `met` times.
    """
    forced = [0] * len(pairing)
    for (i, (a, b)), (j, (c, d)) in combinations(enumerate(pairing), 2):
        if (a < c < b) != (a < d < b):
            forced[i] += 1
            forced[j] += 1
    detours = [max(0, met - count + 1) // 2 for count in forced]
    return sum(forced) // 2 + 2 * max(max(detours), (sum(detours) + 1) // 2)


@cache
def _fair_pairings(discs: int, met: int, most: int) -> tuple[list[Matching], Floats]:
    """Return the pairings that a level allows, and weights that give no partner's place away."""
    every = list(all_matchings(discs))
    # With none possible, routing fails on each and names the limit.
    possible = [p for p in every if fewest_crossings(p, met) <= most] or every
    steps = np.zeros((len(possible), discs))
    for row, pairing in zip(steps, possible, strict=True):
        for a, b in pairing:
            row[b - a] += 1 / discs
            row[a - b] += 1 / discs
    weights = np.full(len(possible), 1 / len(possible))
    for _ in range(30):  # a few crossings rule out some pairings; reweigh the rest to make up
        weights *= np.exp(-3 * steps @ (weights @ steps))
        weights /= weights.sum()
    return possible, weights
