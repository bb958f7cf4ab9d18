"""The geometry proof: measure the curves that are drawn, and hold them to their level's limits."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.proof.lines.curves import STEP, Points, Samples, close_pairs, crossings, sample

# Limits at every level
CROSSING_TO_DISC = 1.7  # widths
LINE_TO_DISC, LINE_TO_EDGE = 1.3, 3.5  # mm
LENGTH_RATIO = 1.35


@dataclass(frozen=True)
class Measures:
    crossings: int
    loops: int
    angle: float
    spacing: float  # widths
    gap: float  # measured only up to a little past the limit
    bend: float  # widths
    met: int
    hole: float
    crossing_to_disc: float  # widths
    line_to_disc: float
    line_to_edge: float
    lengths: tuple[float, ...]
    woven_as_recorded: bool


def measure(card: Card, level: Level) -> Measures:
    """May raise `UnmeasurableError`."""
    samples, width = sample(card), card.line_width
    points, found = samples.points, crossings(samples)
    where, lines = _meeting_points(samples, found), samples.line[found]
    headings = np.sign(points[found + 1] - points[found])
    sines = np.minimum(abs((headings[:, 0].conj() * headings[:, 1]).imag), 1)
    mutual = lines[:, 0] != lines[:, 1]
    discs = np.array([complex(disc.x, disc.y) for disc in card.desserts])
    radii = np.array([disc.r for disc in card.desserts])
    to_discs = abs(points[:, None] - discs) - radii - width / 2
    for line, length in enumerate(samples.lengths):
        mine = np.flatnonzero(samples.line == line)
        for end, stub in ((0, samples.along[mine]), (-1, length - samples.along[mine])):
            own = abs(points[mine[end]] - discs).argmin()
            to_discs[mine[stub <= 3 * width], own] = np.inf
    walls = np.array(
        [points.real, points.imag, card.size[0] - points.real, card.size[1] - points.imag]
    )
    between = abs(where - where[:, None])[np.triu_indices(len(where), 1)]
    return Measures(
        crossings=len(found),
        loops=int((~mutual).sum()),
        angle=float(np.degrees(np.arcsin(sines.min(initial=1)))),
        spacing=float(between.min(initial=np.inf) / width),
        gap=_gap(samples, found, width, min(level.gap, 12) + 0.2),
        bend=min(_bend(samples.of(line)) for line in range(len(card.lines))) / width,
        met=int(np.bincount(lines[mutual].ravel(), minlength=len(card.lines)).min()),
        hole=_hole(card, points, discs, radii) / min(card.size),
        crossing_to_disc=float((abs(where[:, None] - discs) - radii).min(initial=np.inf) / width),
        line_to_disc=float(to_discs.min()),
        line_to_edge=float(walls.min() - width / 2),
        lengths=tuple(samples.lengths.tolist()),
        woven_as_recorded=_as_recorded(card, samples, found),
    )


def breaches(card: Card, level: Level) -> Iterator[str]:
    found = measure(card, level)
    fewest, most = level.crossings
    if not fewest <= found.crossings <= most:
        yield f"it has {found.crossings} crossings, not {fewest} to {most}"
    if found.loops and not level.loops:
        yield "a line loops over itself, which this level does not allow"
    for what, value, limit, unit in (
        ("the line width", card.line_width, level.width, " mm"),
        ("the shallowest crossing angle", found.angle, level.angle, " degrees"),
        ("the spacing of two crossings", found.spacing, level.spacing, " widths"),
        ("the gap between two lines", found.gap, level.gap, " mm"),
        ("the tightest bend", found.bend, level.bend, " widths"),
        ("how often a line has met the others", found.met, level.met, ""),
        (
            "the distance from a crossing to a dessert",
            found.crossing_to_disc,
            CROSSING_TO_DISC,
            " widths",
        ),
        ("the distance from a line to a dessert", found.line_to_disc, LINE_TO_DISC, " mm"),
        ("the distance from a line to the edge", found.line_to_edge, LINE_TO_EDGE, " mm"),
    ):
        if not value >= limit:
            yield f"{what} is {value:.3g}{unit}, under the limit of {limit:g}"
    if found.hole > level.hole:
        yield f"the widest hole is {found.hole:.3g} of the card's width, over {level.hole:g}"
    if max(found.lengths) > LENGTH_RATIO * min(found.lengths):
        ratio = max(found.lengths) / min(found.lengths)
        yield f"the longest line is {ratio:.3g} times the shortest, over {LENGTH_RATIO}"
    if not found.woven_as_recorded:
        yield "the record's list of crossings is not where its lines cross"


def _meeting_points(samples: Samples, found: NDArray[np.intp]) -> Points:
    (p, r), (u, v) = samples.points[found].T, (samples.points[found + 1] - samples.points[found]).T
    return np.asarray(p + u * ((r - p).conj() * v).imag / (u.conj() * v).imag)


def _gap(samples: Samples, found: NDArray[np.intp], width: float, enough: float) -> float:
    i, j = close_pairs(samples, width + enough, 5 * width)
    # [sample, crossing, strand]: is the sample on that strand, within 2.5 widths of the crossing?
    on_strand = samples.line[:, None, None] == samples.line[found]
    on_strand &= abs(samples.along[:, None, None] - samples.along[found] - STEP / 2) <= 2.5 * width
    first, second = (np.packbits(on_strand[..., strand], axis=1) for strand in (0, 1))
    shared = (first[i] & second[j]).any(1)
    distances = abs(samples.points[i[~shared]] - samples.points[j[~shared]])
    return float(distances.min(initial=width + enough) - width)


def _bend(line: Points) -> float:
    """The smallest circle through a point and the points 2 mm either side of it."""
    span = round(2 / STEP)
    before, after = line[span:-span] - line[: -2 * span], line[2 * span :] - line[span:-span]
    curvature = 2 * abs(np.sign(before.conj() * after).imag) / np.maximum(abs(before + after), 1e-9)
    return float(1 / max(curvature.max(), 1e-9))


def _hole(card: Card, points: Points, discs: Points, radii: NDArray[np.float64]) -> float:
    """The diameter of the widest empty circle that lies inside a 4 mm margin."""
    width, height = card.size

    def room(centres: Points, ink: Points) -> NDArray[np.float64]:
        walls = (
            np.min([centres.real, centres.imag, width - centres.real, height - centres.imag], 0) - 4
        )
        # |c - p|² is |c|² + |p|² - 2 c·p, and a matrix product finds that fastest.
        cross = np.array([centres.real, centres.imag]).T @ np.array([-2 * ink.real, -2 * ink.imag])
        cross += abs(ink) ** 2
        lines = np.sqrt(abs(cross.min(1) + abs(centres) ** 2)) - card.line_width / 2
        return np.asarray(np.min([walls, lines, (abs(centres[:, None] - discs) - radii).min(1)], 0))

    pitch = max(card.size) / 24
    centres = (np.arange(0, width, pitch) + 1j * np.arange(0, height, pitch)[:, None]).ravel()
    around = (np.arange(-1, 2) + 1j * np.arange(-1, 2)[:, None]).ravel()
    # Room changes no faster than position, so only cells near the best so far can hold the best.
    for _ in range(3):
        rooms = room(centres, points[::4])
        best = np.argsort(-rooms)[: min(300, int((rooms > rooms.max() - 0.71 * pitch).sum()))]
        pitch /= 3
        centres = (centres[best, None] + pitch * around).ravel()
    return float(2 * room(centres, points[::2]).max())


def _as_recorded(card: Card, samples: Samples, found: NDArray[np.intp]) -> bool:
    recorded = [sorted((crossing.over, crossing.under)) for crossing in card.crossings]
    if len(recorded) != len(found) or not recorded:
        return len(recorded) == len(found)
    measured = np.stack((samples.line[found], samples.along[found]), axis=-1)
    errors = abs(measured[:, None] - np.array(recorded)).max((2, 3))
    return bool((errors.min(1) < 0.9).all())
