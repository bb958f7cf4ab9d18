"""The grower's own look at a finished card: which limits it misses, and where lines cross.

It asks for a little more than each limit, so that the proof, which measures in its own way,
seldom has to send a card back.
"""

from dataclasses import dataclass

import numpy as np

from cardgen.licorice.tangle import curves
from cardgen.licorice.tangle.contacts import bare_spots, find_contacts, lenses, squared_distances
from cardgen.licorice.tangle.spec import (
    DISC_GAP,
    DISC_TO_CROSSING,
    LENGTH_PLAY,
    LENGTH_RATIO,
    Floats,
    Points,
    Spec,
)


@dataclass(frozen=True)
class Findings:
    misses: dict[str, float]  # limit -> how far short of it, as a share
    crossings: Floats  # [crossing, strand]: the line's number plus the share of it walked
    lengths: Floats


def inspect(spec: Spec, discs: Points, lines: list[Points]) -> Findings:
    tables = [curves.measure(line) for line in lines]
    lengths = np.array([along[-1] for _, along in tables])
    count = round(spec.length / (0.35 * spec.width))
    step = lengths.min() / (count - 1)
    places = [np.interp(np.linspace(0, along[-1], count), along, at) for at, along in tables]
    points = np.array([curves.evaluate(*both) for both in zip(lines, places, strict=True)])
    flat = points.ravel()
    apart = spec.width + spec.gap
    found = find_contacts(points, lengths.max() / (count - 1), spec.width, 1.1 * apart)
    index = np.arange(len(flat))
    where = np.interp(found.crossings[:, 0], index, flat)
    headings = np.interp(found.crossings, index, np.gradient(points, axis=1).ravel())
    angles = np.degrees(np.arcsin(abs(np.sign(headings[:, 0] * headings[:, 1].conj()).imag) - 1e-9))
    line_of, walked = np.divmod(found.crossings, count)
    mutual = line_of[:, 0] != line_of[:, 1]
    met = np.bincount(line_of[mutual].astype(int).ravel(), minlength=len(lines))
    first, second = flat[found.pairs[:, ~found.shared]]
    between = abs(where - where[:, None])[np.triu_indices(len(where), 1)]
    to_discs = abs(points[..., None] - discs) - spec.radius - spec.width / 2
    stub = int(2.7 * spec.width / step)
    for line in to_discs:
        line[:stub, line[0].argmin()] = line[-stub:, line[-1].argmin()] = np.inf
    low, high = spec.box(spec.width / 2)
    inside = min(*(flat - low).view(float), *(high - flat).view(float))
    span = max(1, int(2 / step))
    a, b = (
        points[:, span:-span] - points[:, : -2 * span],
        points[:, 2 * span :] - points[:, span:-span],
    )
    curvature = 2 * abs(np.sign(a.conj() * b).imag) / abs(a + b)
    spots, room = bare_spots(spec, discs, 0.06 * spec.hole, 0.4 * spec.hole)
    bare = np.sqrt(abs(squared_distances(spots, flat[::2]).min(1))) - spec.width / 2
    from_discs = abs(where[:, None] - discs).min(initial=np.inf) - spec.radius
    # The limits allow two strands to clasp with no paper between them, but a child could not
    # tell them apart there.
    one, other = lenses(found.crossings, count)
    eyes = np.diff(np.interp((found.crossings[one] + found.crossings[other]) / 2, index, flat))
    fewest, most = spec.crossings
    ratios = {
        "crossings": min(len(where) / max(fewest, 1), most / max(len(where), 1)),
        "loops": float(spec.loops or mutual.all()),
        "met": (met.min() + 1) / (spec.met + 1),
        "angle": angles.min(initial=90) / min(spec.angle + 2, 89),
        "spacing": min(
            between.min(initial=np.inf) / (spec.spacing + 0.06),
            from_discs / (DISC_TO_CROSSING * spec.width + 0.06),
        ),
        "gap": min(
            abs(first - second).min(initial=np.inf) / (apart + 0.08),
            1 + (to_discs.min() - DISC_GAP - 0.04) / apart,
            1 + (inside - 0.03) / apart,
            abs(eyes).min(initial=np.inf) / (spec.width + 0.5 * spec.gap),
        ),
        "bend": 1 / (curvature.max() * 1.02 * spec.bend),
        "hole": 0.92 * spec.hole / (2 * np.minimum(bare, room).max(initial=1e-9)),
        "length": min(
            0.98 * LENGTH_RATIO * lengths.min() / lengths.max(),
            1 + LENGTH_PLAY - abs(lengths.mean() / spec.length - 1),
        ),
    }
    misses = {limit: float(1 - ratio) for limit, ratio in ratios.items() if not ratio >= 1}
    return Findings(misses, line_of + walked / (count - 1), lengths)
