"""Follow printed lines as a finger would, from the ink alone.

A rope is known by its two dark edges, one line width apart, with paper beside them. From each
dessert a walker keeps its best few guesses at the way ahead, and dislikes changing its curvature.
Where a strand passes over there is nothing to see, so the guesses fan out, and the one that finds
the rope again on the far side wins. All the walkers on a page move together, as arrays. Points
are complex numbers, in pixels; other lengths are in line widths.
"""

import numpy as np
from numpy.typing import NDArray

from cardgen.proof.curves import Points

EDGE, BESIDE = 0.41, 0.6  # from a line's centre to its outline, and to the paper beyond
STRIDE = 0.7
ALIKE = 0.05  # guesses this close in place and heading are one guess
_CHANGES = np.array([0, -0.1, 0.1, -0.24, 0.24], np.float32)  # of the turn in a stride, radians
SHARPEST = 0.48
CERTAIN, DOUBT, FADING = 0.5, 0.1, 0.75
CHANGE_COST, TURN_COST = 10.0, 0.5
PAPER, ONE_EDGE = 0.8, 0.2  # the weight of the paper beside an edge, and of the better edge


def darkness_at(darkness: NDArray[np.uint8], points: Points) -> NDArray[np.uint8]:
    index = points.imag.astype(np.int32) * darkness.shape[1] + points.real.astype(np.int32)
    return np.asarray(darkness.ravel().take(index, mode="clip"))


def _evidence(darkness: NDArray[np.uint8], at: Points, ahead: Points) -> NDArray[np.float32]:
    """How much it looks as if a rope runs through each point. `ahead` is one width along it."""
    sides = np.array([EDGE, -EDGE, BESIDE, -BESIDE], np.complex64) * 1j
    seen = darkness_at(darkness, at + np.multiply.outer(sides, ahead))
    left, right = (seen[:2] - np.float32(PAPER) * seen[2:]) / 255
    return np.asarray(np.minimum(left, right) + ONE_EDGE * np.maximum(left, right))


def _set_out(
    darkness: NDArray[np.uint8], centres: Points, radii: Points, widths: Points, guesses: int
) -> tuple[Points, Points, NDArray[np.float32]]:
    """[disc, guess]: where a rope may leave each disc, its heading, and the evidence."""
    around = np.repeat(np.exp(2j * np.pi * np.arange(200) / 200), 9)
    slants = np.tile(np.exp(1j * np.radians(np.arange(-48, 49, 12))), 200)
    at = (centres[:, None] + (radii + 0.45 * widths)[:, None] * around).astype(np.complex64)
    ahead = (widths[:, None] * around * slants).astype(np.complex64)
    score = _evidence(darkness, at, ahead) + _evidence(darkness, at + 0.4 * ahead, ahead)
    best = np.arange(len(centres))[:, None], np.argsort(-score, kind="stable")[:, :guesses]
    return at[best], ahead[best], score[best]


def _drop_twins(scores: NDArray[np.float32], at: Points, ahead: Points) -> None:
    """Rule out each guess that a better one all but repeats, or they would soon all be one."""
    unit = 1 / (ALIKE * ahead[:, :1, :1])
    aside, turned = (((at - at[:, :1, :1]) * unit).imag // 1, (ahead * unit).imag // 1)
    cells = (aside.astype(np.int32) & 31) * 32 + (turned.astype(np.int32) & 31)
    cells += 1024 * np.arange(len(at), dtype=np.int32)[:, None, None]
    best = np.full(1024 * len(at), -np.inf, np.float32)
    np.maximum.at(best, cells.ravel(), scores.ravel())
    scores -= np.float32(100) * (scores < best[cells])


def follow(
    darkness: NDArray[np.uint8],
    discs: Points,
    radii: Points,
    widths: Points,
    starts: list[int],
    strides: int,
    guesses: int,
) -> list[tuple[Points, int | None]]:
    """From each disc in `starts`: the trail walked, and the disc that it reached, if any.

    The discs must be blank in `darkness`, or their pictures would pass for ropes.
    """
    at, ahead, score = _set_out(darkness, discs[starts], radii[starts], widths[starts], guesses)
    turn = sure = np.zeros(at.shape, np.float32)
    walking = np.arange(len(starts))
    places = np.zeros((strides + 1, *at.shape), np.complex64)
    parents = np.zeros(places.shape, np.int16)
    places[0] = at
    last, reached = np.full(len(starts), strides), np.full(len(starts), -1)
    for stride in range(1, strides + 1):
        turns = np.clip(turn[..., None] + _CHANGES, -SHARPEST, SHARPEST)
        half = np.cos(turns / 2) + 1j * np.sin(turns / 2)
        chords = ahead[..., None] * half
        ats, aheads = at[..., None] + STRIDE * chords, chords * half
        # Seeing a rope well is no better than seeing it, or guesses would jump to the upper strand.
        evidence = np.clip(_evidence(darkness, ats, aheads), -DOUBT, CERTAIN)
        nearest = abs(at[:, :1] - discs).argmin(1)[:, None, None]
        on_disc = abs(ats - discs[nearest].astype(np.complex64)) < (radii + 0.3 * widths)[nearest]
        # A disc hides the rope's end, so a guess that came in on a rope keeps some credit.
        evidence = np.where(on_disc, FADING * sure[..., None], evidence)
        scores = score[..., None] + evidence - CHANGE_COST * _CHANGES**2 - TURN_COST * turns**2
        _drop_twins(scores, ats, aheads)
        best = np.argsort(-scores.reshape(len(walking), -1), kind="stable")[:, :guesses]
        chosen = best + np.arange(len(walking))[:, None] * scores[0].size
        at, ahead, turn, score, sure = (
            state.take(chosen) for state in (ats, aheads, turns, scores, evidence)
        )
        places[stride, walking], parents[stride, walking] = at, best // len(_CHANGES)
        home = on_disc.take(chosen[:, 0]) & (stride > 4)
        if home.any():
            last[walking[home]], reached[walking[home]] = stride, nearest[home, 0, 0]
            walking, at, ahead, turn, score, sure = (
                s[~home] for s in (walking, at, ahead, turn, score, sure)
            )
        if not len(walking):
            break
    trails = np.zeros((last.max() + 1, len(starts)), complex)
    everyone, guess = np.arange(len(starts)), np.zeros(len(starts), int)
    for stride in range(last.max(), -1, -1):  # back along the winning guess
        trails[stride], guess = places[stride, everyone, guess], parents[stride, everyone, guess]
    return [
        (trails[: last[n] + 1, n], int(reached[n]) if reached[n] >= 0 else None) for n in everyone
    ]
