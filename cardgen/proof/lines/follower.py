"""Follow printed lines as a finger would, from the ink alone.

A rope is known by its two dark edges, one line width apart, with paper beside them. From each
dessert a walker keeps its best few guesses at the way ahead, and dislikes changing its curvature.
Where a strand passes over there is nothing to see, so the guesses fan out, and the one that finds
the rope again on the far side wins. All the walkers on a page move together, as arrays. Points
are complex numbers, in pixels; other lengths are in line widths.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from cardgen.proof.lines.curves import Points

Scores = NDArray[np.float32]
EDGE, BESIDE = 0.41, 0.64  # from a line's centre to its outline, and to the paper beyond
ALONG = 0.12  # edges are looked for this far ahead and behind, which tells a rope's direction
ONE_EDGE = 0.2  # the credit for the better edge, beside that for the worse
DOUBT = 0.2  # the most that one stride can count against a guess
FADING = 0.7  # of the credit for a rope that has gone under a disc, with each stride
TURN_COST, BLIND = 0.5, 2.0
BEHIND = 1.2  # how far back a wary walker looks, on finding a rope
SHARPEST = 0.7  # curvature
ALIKE = 0.06  # guesses this close in place and heading are one guess
# Each edge is looked for in two places, so that a guess need not be dead centre.
_SIDES = np.outer([EDGE - 0.08, EDGE + 0.04, BESIDE], [1j, -1j]).ravel()
_PROBES = np.add.outer(_SIDES, [-ALONG, ALONG]).astype(np.complex64)


class Stepping(NamedTuple):
    guesses: int
    stride: float
    change: float  # of the turn in one stride, in radians
    stiffness: float  # the cost of that change, squared
    wary: float = 0  # the cost of joining a rope from its side


# About one walk in fifty loses its way at some crossing, but seldom in two steppings at once.
# Where both ropes bend hard, the smoothest way on is the wrong one, and only the wary see it.
STEPPINGS = (
    Stepping(16, 0.75, 0.11, 16),
    *(
        Stepping(guesses, stride, change * stride, stiffness, wary)
        for stride in (0.75, 0.55, 0.65, 0.82, 0.6)
        for guesses, change, stiffness, wary in (
            (32, 0.145, 16, 7),
            (48, 0.08, 90, 0),
            (32, 0.145, 16, 14),
            (20, 0.145, 26, 3),
        )
    ),
)


class Scan(NamedTuple):
    darkness: NDArray[np.uint8]  # with the discs blank, or their pictures would pass for ropes
    discs: Points
    radii: NDArray[np.float64]
    widths: NDArray[np.float64]  # of the lines on each disc's card


def darkness_at(darkness: NDArray[np.uint8], points: Points) -> NDArray[np.uint8]:
    index = points.imag.astype(np.int32) * darkness.shape[1] + points.real.astype(np.int32)
    return np.asarray(darkness.ravel().take(index, mode="clip"))


def _evidence(darkness: NDArray[np.uint8], at: Points, ahead: Points) -> Scores:
    """How much it looks as if a rope runs through each point. `ahead` is one width along it."""
    seen = darkness_at(darkness, at + np.multiply.outer(_PROBES, ahead))
    left, right = (np.maximum(seen[:2], seen[2:4]) - seen[4:].astype(np.float32)).min(1) / 255
    return np.asarray(np.minimum(left, right) + ONE_EDGE * np.maximum(left, right))


def _behind(darkness: NDArray[np.uint8], at: Points, ahead: Points) -> Scores:
    """How much it looks as if a rope leads up to each point, whichever way it bends."""
    halves = np.exp(0.5j * BEHIND * np.linspace(-0.6, 0.6, 5)).astype(np.complex64)
    seen = [_evidence(darkness, at - BEHIND * ahead * half, ahead * half**2) for half in halves]
    return np.asarray(np.clip(np.max(seen, 0), 0, 1))


def _set_out(
    darkness: NDArray[np.uint8],
    centres: Points,
    radii: NDArray[np.float64],
    widths: NDArray[np.float64],
    guesses: int,
) -> tuple[Points, Points, Scores]:
    """[disc, guess]: where a rope may leave each disc, its heading, and the evidence."""
    around = np.repeat(np.exp(2j * np.pi * np.arange(160) / 160), 7)
    slants = np.tile(np.exp(1j * np.radians(np.arange(-42, 43, 14))), 160)
    at = (centres[:, None] + (radii + 0.45 * widths)[:, None] * around).astype(np.complex64)
    ahead = (widths[:, None] * around * slants).astype(np.complex64)
    score = _evidence(darkness, at, ahead) + _evidence(darkness, at + 0.4 * ahead, ahead)
    best = np.arange(len(centres))[:, None], np.argsort(-score, kind="stable")[:, :guesses]
    return at[best], ahead[best], score[best]


def _drop_twins(scores: Scores, at: Points, ahead: Points) -> None:
    """Rule out each guess that a better one all but repeats, or they would soon all be one."""
    unit = 1 / (ALIKE * ahead[:, :1, :1])
    aside = np.floor(((at - at[:, :1, :1]) * unit).imag).astype(np.int32)
    turned = np.floor((ahead * unit).imag).astype(np.int32)
    cells = (aside & 31) * 32 + (turned & 31) + 1024 * np.arange(len(at))[:, None, None]
    best = np.full(1024 * len(at), -np.inf, scores.dtype)
    np.maximum.at(best, cells.ravel(), scores.ravel())
    scores -= np.float32(100) * (scores < best[cells])


def follow(
    page: Scan, starts: list[int], furthest: float, stepping: Stepping
) -> list[tuple[Points, int | None]]:
    """From each disc in `starts`: the trail walked, and the disc that it reached, if any."""
    darkness, discs, radii, widths = page
    at, ahead, score = _set_out(
        darkness, discs[starts], radii[starts], widths[starts], stepping.guesses
    )
    strides, sharpest = int(furthest / stepping.stride), SHARPEST * stepping.stride
    changes = np.array([0, -1, 1, -2.3, 2.3], np.float32) * stepping.change
    rims = (radii + 0.3 * widths).astype(np.float32)
    turn = sure = np.zeros(at.shape, np.float32)
    walking = everyone = np.arange(len(starts))
    places = np.zeros((strides + 1, *at.shape), np.complex64)
    parents = np.zeros(places.shape, np.int16)
    places[0] = at
    last, reached = np.full(len(starts), strides), np.full(len(starts), -1)
    for stride in range(1, strides + 1):
        turns = np.clip(turn[..., None] + changes, -sharpest, sharpest)
        half = np.cos(turns / 2) + 1j * np.sin(turns / 2)
        chords = ahead[..., None] * half
        ats, aheads = at[..., None] + stepping.stride * chords, chords * half
        nearest = abs(at[:, :1] - discs).argmin(1)[:, None, None]
        on_disc = abs(ats - discs[nearest].astype(np.complex64)) < rims[nearest]
        evidence = np.clip(_evidence(darkness, ats, aheads), -DOUBT, 1)
        evidence = np.where(on_disc, FADING * sure[..., None], evidence)
        # Turning costs most where no rope is seen: that is how a guess would change ropes.
        cost = stepping.stiffness * changes**2 + TURN_COST * turns**2
        scores = score[..., None] + evidence - cost * (1 + np.float32(BLIND) * (evidence < 0.3))
        if stepping.wary:
            # A rope that comes out from under another starts there. The upper one runs on behind.
            found = np.maximum(evidence - np.maximum(sure, 0)[..., None], 0)
            scores -= stepping.wary * found * _behind(darkness, ats, aheads)
        _drop_twins(scores, ats, aheads)
        best = np.argsort(-scores.reshape(len(walking), -1), kind="stable")[:, : stepping.guesses]
        chosen = best + np.arange(len(walking))[:, None] * scores[0].size
        at, ahead, turn, score, sure = (
            state.take(chosen) for state in (ats, aheads, turns, scores, evidence)
        )
        places[stride, walking], parents[stride, walking] = at, best // len(changes)
        if stride > 4 and (home := on_disc.take(chosen[:, 0])).any():
            last[walking[home]], reached[walking[home]] = stride, nearest[home, 0, 0]
            walking, at, ahead, turn, score, sure = (
                state[~home] for state in (walking, at, ahead, turn, score, sure)
            )
        if not len(walking):
            break
    trails, guess = np.zeros((last.max() + 1, len(starts)), complex), np.zeros(len(starts), int)
    for stride in range(last.max(), -1, -1):  # back along the winning guess
        trails[stride], guess = places[stride, everyone, guess], parents[stride, everyone, guess]
    return [
        (trails[: last[n] + 1, n], int(reached[n]) if reached[n] >= 0 else None) for n in everyone
    ]
