"""Chains of cubic Béziers: fitting them to settled ropes, and walking along them."""

from functools import cache

import numpy as np

from cardgen.licorice.tangle.spec import Floats, Points

INSIDE = 0.4  # a line ends this far inside its disc, so that no paper shows between them


def evaluate(curve: Points, at: Floats) -> Points:
    """Points of a chain of 3n + 1 control points, for parameters from 0 to n."""
    segment = np.minimum(at.astype(int), len(curve) // 3 - 1)
    t = at - segment
    s = 1 - t
    a, b, c, d = (curve[3 * segment + k] for k in range(4))
    return np.asarray(s**3 * a + 3 * s * t * (s * b + t * c) + t**3 * d)


def measure(curve: Points) -> tuple[Floats, Floats]:
    """A table of parameters and the distances along the curve at which they lie."""
    at = np.linspace(0, len(curve) // 3, len(curve) // 3 * 10 + 1)
    return at, np.append(0, np.cumsum(abs(np.diff(evaluate(curve, at)))))


def through(points: Points) -> Points:
    """The chain through 3n + 1 evenly spaced points, along the first axis. Four fix a cubic."""
    p, q, r, s = points[:-1:3], points[1::3], points[2::3], points[3::3]
    chain = points.copy()
    chain[1::3] = (-5 * p + 18 * q - 9 * r + 2 * s) / 6
    chain[2::3] = (2 * p - 9 * q + 18 * r - 5 * s) / 6
    return chain


def _section(curve: Points, start: float, stop: float) -> Points:
    """The curve between two parameters, without slivers, whose direction rounding would spoil."""
    cuts = np.concatenate(([start], np.arange(np.ceil(start + 0.3), stop - 0.3), [stop]))
    thirds = np.interp(np.arange(3 * len(cuts) - 2) / 3, np.arange(len(cuts)), cuts)
    return through(evaluate(curve, thirds))


@cache
def _fitter(count: int) -> Floats:
    """The matrix from a rope's points to the Bézier chain of the nearest B-spline."""
    spans = count // 2
    chain = np.zeros((3 * spans + 1, spans + 3))
    for n in range(spans):
        rows = [(1, 4, 1, 0), (0, 4, 2, 0), (0, 2, 4, 0), (0, 1, 4, 1)]
        chain[3 * n : 3 * n + 4, n : n + 4] = np.array(rows) / 6
    at = np.linspace(0, spans, count)
    basis = np.column_stack([evaluate(column + 0j, at).real for column in chain.T])
    return np.asarray(chain @ np.linalg.solve(basis.T @ basis, basis.T))


def fit(rope: Points, centres: Points, radius: float) -> Points:
    """A smooth curve through a rope, cut where it enters the discs at its two ends."""
    curve = _fitter(len(rope)) @ rope
    at = np.linspace(0, len(curve) // 3, 20 * len(rope))
    points = evaluate(curve, at)
    start = (abs(points - centres[0]) > radius - INSIDE).argmax()
    stop = (abs(points[::-1] - centres[1]) > radius - INSIDE).argmax()
    return _section(curve, at[start], at[-1 - stop]).round(2)
