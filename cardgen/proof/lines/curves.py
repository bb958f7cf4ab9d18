"""Sample a card's recorded curves, and find where they cross."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cardgen.model.card import Card

Points = NDArray[np.complex128]
STEP = 0.25  # mm between samples
MOST_SAMPLES = 16_000  # four metres of line: more is no card of ours
_BLOCK = 6  # samples that are first treated as one, to skip most distant pairs
_T = np.linspace(0, 1, 33)
_BERNSTEIN = np.array([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3])


class UnmeasurableError(Exception):
    """The curves are too long, short or heaped up to be a tangle at all."""


@dataclass(frozen=True)
class Samples:
    """All of a card's lines, end to end."""

    points: Points
    headings: Points
    line: NDArray[np.intp]
    along: NDArray[np.float64]  # from its line's start
    lengths: NDArray[np.float64]  # of each line

    def of(self, line: int) -> Points:
        return np.asarray(self.points[self.line == line])


def sample(card: Card) -> Samples:
    lines, distances = [], []
    for line in card.lines:
        controls = np.array(line.curve) @ (1, 1j)
        segments = controls[np.arange(0, len(controls) - 3, 3)[:, None] + np.arange(4)]
        fine = np.append((segments @ _BERNSTEIN)[:, :-1], controls[-1])
        walked = np.append(0, np.cumsum(abs(np.diff(fine))))
        if not 5 < walked[-1] < MOST_SAMPLES * STEP / len(card.lines):
            raise UnmeasurableError(f"a line is {walked[-1]:.0f} mm long")
        distances.append(np.linspace(0, walked[-1], round(walked[-1] / STEP) + 1))
        lines.append(np.interp(distances[-1], walked, fine))
    if not lines or not card.desserts:
        raise UnmeasurableError("it has no lines or no desserts")
    return Samples(
        np.concatenate(lines),
        np.concatenate([np.sign(np.gradient(line)) for line in lines]),
        np.repeat(np.arange(len(lines)), [len(line) for line in lines]),
        np.concatenate(distances),
        np.array([along[-1] for along in distances]),
    )


def close_pairs(
    samples: Samples, reach: float, own: float
) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """Samples within `reach` of each other, unless they are within `own` along one line."""
    points, line, along = samples.points, samples.line, samples.along
    starts = np.flatnonzero((np.arange(len(points)) % _BLOCK == 0) | (along == 0))
    stops = np.append(starts[1:], len(points))
    middles = points[(starts + stops - 1) // 2].astype(np.complex64)
    near = abs(middles - middles[:, None]) < reach + (_BLOCK + 0.1) * STEP
    a, b = np.divmod(np.flatnonzero(near), len(middles))
    wanted = (line[starts[a]] < line[starts[b]]) | (
        (a <= b) & (along[stops[b] - 1] - along[starts[a]] > own)
    )
    if wanted.sum() > 60_000:
        raise UnmeasurableError("its lines lie in a heap")
    members = np.minimum(starts[:, None] + np.arange(_BLOCK), stops[:, None] - 1)
    first, second = members[a[wanted]], members[b[wanted]]
    pair, m, n = np.nonzero(abs(points[first][:, :, None] - points[second][:, None]) < reach)
    i, j = first[pair, m], second[pair, n]
    apart = (line[i] != line[j]) | (along[j] - along[i] > own)
    return i[apart], j[apart]


def crossings(samples: Samples) -> NDArray[np.intp]:
    """[crossing, strand]: the sample just before each crossing on its two strands."""
    i, j = close_pairs(samples, 2.5 * STEP, 4 * STEP)
    following = np.append(samples.line[1:] == samples.line[:-1], False)
    pairs = np.sort((i * len(following) + j)[following[i] & following[j]])
    i, j = np.divmod(pairs[np.diff(pairs, prepend=-1) > 0], len(following))
    p, q, r, s = (samples.points[index] for index in (i, i + 1, j, j + 1))

    def parted(a: Points, b: Points, c: Points, d: Points) -> NDArray[np.bool_]:
        return np.asarray(
            (((b - a).conj() * (c - a)).imag > 0) != (((b - a).conj() * (d - a)).imag > 0)
        )

    found = np.column_stack((i, j))[parted(p, q, r, s) & parted(r, s, p, q)]
    if len(found) > 300:
        raise UnmeasurableError("its lines lie in a heap")
    return found
