"""Chains of cubic Béziers: fitting them to settled ropes, and walking along them."""

from functools import cache
from math import ceil, floor

import numpy as np

from cardgen.tangles.growth.spec import Floats, Points

INSIDE = 0.4  # a line ends this far inside its disc, so that no paper shows between them
SPANS = 0.6  # of the fitted spline, for each point of a rope
_T = np.arange(16) / 16
_BERNSTEIN = np.array([(1 - _T) ** 3, 3 * _T * (1 - _T) ** 2, 3 * _T**2 * (1 - _T), _T**3], complex)


def evaluate(curve: Points, at: Floats) -> Points:
    """Return points of a chain of 3n + 1 control points, for parameters from 0 to n."""
    segment = np.minimum(at.astype(int), len(curve) // 3 - 1)
    t = (at - segment).astype(complex)
    s = 1 - t
    a, b, c, d = curve[np.add.outer(np.arange(4), 3 * segment)]
    return np.asarray(s * s * (s * a + 3 * t * b) + t * t * (3 * s * c + t * d))


def measure(curve: Points) -> tuple[Floats, Floats]:
    """Return a table of parameters and the distances along the curve at which they lie."""
    points = trace(curve)
    steps = abs(points[1:] - points[:-1])
    return np.arange(len(points)) / len(_T), np.append(0, np.cumsum(steps))


def trace(curve: Points) -> Points:
    """Return a fine polyline along the curve."""
    controls = curve[np.arange(0, len(curve) - 3, 3)[:, None] + np.arange(4)]
    return np.concatenate(((controls @ _BERNSTEIN).ravel(), curve[-1:]))


def through(points: Points) -> Points:
    """Return the chain through 3n + 1 evenly spaced points, along the first axis.

    Four fix a cubic.
    """
    p, q, r, s = points[:-1:3], points[1::3], points[2::3], points[3::3]
    chain = points.copy()
    chain[1::3] = (-5 * p + 18 * q - 9 * r + 2 * s) / 6
    chain[2::3] = (2 * p - 9 * q + 18 * r - 5 * s) / 6
    return chain


def section(curve: Points, start: float, stop: float) -> Points:
    """Return the curve between two parameters, without slivers, whose direction rounding would
    spoil.
    """
    first, last = ceil(start + 0.3), floor(stop - 0.3)
    ends = [(start, first), (last, stop)] if first <= last else [(start, stop)]
    thirds = [[a + (b - a) * n / 3 for a, b in ends] for n in range(4)]
    head, *tail = through(evaluate(curve, np.array(thirds))).T
    return np.concatenate((head, curve[3 * first + 1 : 3 * last + 1], *(end[1:] for end in tail)))


@cache
def _fitter(count: int) -> Floats:
    """Return the matrix from a rope's points to the Bézier chain of the nearest B-spline."""
    spans = int(count * SPANS)
    chain = np.zeros((3 * spans + 1, spans + 3))
    for n in range(spans):
        rows = [(1, 4, 1, 0), (0, 4, 2, 0), (0, 2, 4, 0), (0, 1, 4, 1)]
        chain[3 * n : 3 * n + 4, n : n + 4] = np.array(rows) / 6
    at = np.linspace(0, spans, count)
    basis = np.column_stack([evaluate(column + 0j, at).real for column in chain.T])
    return np.asarray(chain @ np.linalg.solve(basis.T @ basis, basis.T))


def resample(line: Points, count: int) -> Points:
    """Return so many points, evenly spaced along a polyline."""
    along = np.zeros(len(line))
    abs(line[1:] - line[:-1]).cumsum(out=along[1:])
    return np.asarray(np.interp(np.arange(count) * (along[-1] / (count - 1)), along, line), complex)


def fit(rope: Points, centres: Points, radii: tuple[float, float]) -> Points:
    """Return a smooth curve through a rope, cut where it enters the discs at its two ends.

    At an end with no radius, it stops at the very centre.
    """
    curve = (_fitter(len(rope)) @ rope.view(float).reshape(-1, 2)).view(complex).ravel()
    spans = len(curve) // 3
    cuts = []
    for way, centre, radius in zip((1, -1), centres, radii, strict=True):
        seen = curve[::way]
        if radius:
            out = abs(rope[::way] - centre)
            cuts.append(_leaving(out, radius - INSIDE) * spans / (len(rope) - 1))
        else:
            seen[:2] += centre - seen[0]
            cuts.append(0.0)
    return section(curve, cuts[0], spans - cuts[1]).view(float).round(2).view(complex)


def _leaving(distances: Floats, radius: float) -> float:
    """Return the fractional index at which the distances first pass the radius."""
    outside = max(1, int((distances > radius).argmax()))
    before, after = distances[outside - 1 : outside + 1].tolist()
    return float(outside - (after - radius) / (after - before or 1))
