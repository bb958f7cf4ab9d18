"""The geometry proof: measure the curves that are drawn, and hold them to their level's limits."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

import numpy as np

from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.proof.lines import matching, twists
from cardgen.proof.lines.curves import STEP, Floats, Points, Samples, circles, close_pairs, sample
from cardgen.proof.lines.limits import (
    CROSSING_TO_DISC,
    LENGTH_RATIO,
    LINE_TO_DISC,
    LINE_TO_EDGE,
    at_least,
    at_most,
)


@dataclass(frozen=True)
class Measures:
    """What was measured of one card's curves."""

    crossings: int
    loops: int
    angle: float
    swerve: float
    spacing: float  # widths
    gap: float  # measured only up to a little past the limit
    bend: float  # widths
    met: int
    hole: float
    crossing_to_disc: float  # widths
    line_to_disc: float
    line_to_edge: float
    lengths: tuple[float, ...]  # of each line's route, and then of each decoy
    woven_as_recorded: bool


def measure(card: Card, level: Level, samples: Samples | None = None) -> Measures:
    """Measure all that a level sets limits on. It may raise `UnmeasurableError`."""
    samples, width = samples or sample(card), card.line_width
    points, found, where = samples.points, samples.crossings, samples.meeting_points
    headings = np.sign(points[found + 1] - points[found])
    sines = np.minimum(abs((headings[:, 0].conj() * headings[:, 1]).imag), 1)
    # Lines end at portals as they do at desserts.
    centres, radii = circles(card)
    discs = slice(len(centres) - len(card.covers))
    to_discs = abs(where[:, None] - centres[discs]) - radii[discs]
    walls = points.real, points.imag, card.size[0] - points.real, card.size[1] - points.imag
    between = abs(where - where[:, None]) + np.diag(np.full(len(where), np.inf))
    crossed, ways = samples.line[found].tolist(), matching.routes(card) + matching.decoys(card)
    return Measures(
        crossings=len(found),
        loops=sum(a in part and b in part for part in matching.parts(card) for a, b in crossed),
        angle=float(np.degrees(np.arcsin(sines.min(initial=1)))),
        swerve=_swerve(samples, width),
        spacing=float(between.min(initial=np.inf) / width),
        gap=_gap(samples, width, min(level.gap, 12) + 0.2),
        bend=min(_bend(samples.of(rope)) for rope in range(len(samples.lengths))) / width,
        met=min(sum((a in way) != (b in way) for a, b in crossed) for way in ways),
        hole=_hole(card, points, centres, radii) / min(card.size),
        crossing_to_disc=float(to_discs.min(initial=np.inf) / width),
        line_to_disc=_line_to_disc(samples, width, centres[discs], radii[discs]),
        line_to_edge=float(min(wall.min() for wall in walls) - width / 2),
        lengths=tuple(float(samples.lengths[way].sum()) for way in ways),
        woven_as_recorded=_as_recorded(card, samples),
    )


def breaches(card: Card, level: Level, samples: Samples | None = None) -> Iterator[str]:
    """Yield each limit of its level that a card's curves break."""
    samples = samples or sample(card)
    found = measure(card, level, samples)
    fewest, most = level.crossings
    if not fewest <= found.crossings <= most:
        yield f"it has {found.crossings} crossings, not {fewest} to {most}"
    if found.loops and not level.loops:
        yield "a line loops over itself, which this level does not allow"
    for what, value, limit, unit in (
        ("the line width", card.line_width, level.width, " mm"),
        ("the smallest picture", 2 * min(d.r for d in card.discs) + 0.01, level.picture, " mm"),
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
        yield from at_least(what, value, limit, unit)
    yield from at_most("the swerve at a crossing", found.swerve, level.swerve, " degrees")
    if found.hole > level.hole:
        yield f"the widest hole is {found.hole:.3g} of the card's width, over {level.hole:g}"
    if max(found.lengths) > LENGTH_RATIO * min(found.lengths):
        ratio = max(found.lengths) / max(min(found.lengths), STEP)
        yield f"the longest line is {ratio:.3g} times the shortest, over {LENGTH_RATIO}"
    if not found.woven_as_recorded:
        yield "the record's list of crossings is not where its lines cross"
    yield from dict.fromkeys(twists.breaches(card, level, samples))


def _swerve(samples: Samples, width: float) -> float:
    """Return the most that a rope turns from one width before a crossing to one width after it."""
    found = samples.crossings
    beyond = abs(samples.meeting_points[:, None] - samples.points[found])
    places = found + (beyond + np.array([-width, width])[:, None, None]) / STEP
    first, stop = (np.searchsorted(samples.line, samples.line[found] + n) for n in (0, 1))
    before, after = np.interp(
        places.clip(first, stop - 1), np.arange(len(samples.line)), samples.headings
    )
    return float(abs(np.angle(after * before.conj(), deg=True)).max(initial=0))


def _line_to_disc(samples: Samples, width: float, centres: Points, radii: Floats) -> float:
    """Return the least paper between a rope and a disc, but for a rope's own last three widths."""
    to_discs = abs(samples.points[:, None] - centres) - radii
    for rope in range(len(samples.lengths)):
        own, along = to_discs[samples.span(rope)], samples.along[samples.span(rope)]
        for on_rim, stub in (
            (own[0] <= matching.ON_DISC[1], along),
            (own[-1] <= matching.ON_DISC[1], along[::-1]),
        ):
            own[np.ix_(stub <= 3 * width, on_rim)] = np.inf
    return float(to_discs.min() - width / 2)


def _gap(samples: Samples, width: float, enough: float) -> float:
    """Return the least paper between ropes away from their crossings, up to `enough`."""
    found = samples.crossings
    i, j = close_pairs(samples, width + enough, 5 * width)
    # Each sample gets a bit for each crossing that is within 2.5 widths along its strand.
    span = ceil(2.5 * width / STEP) + 2
    near = (found[..., None] + np.arange(-span, span + 1)).clip(0, len(samples.line) - 1)
    on_strand = samples.line[near] == samples.line[found][..., None]
    on_strand &= (
        abs(samples.along[near] - samples.along[found][..., None] - STEP / 2) <= 2.5 * width
    )
    crossing, strand, _ = np.nonzero(on_strand)
    marks = np.zeros((2, len(samples.line), len(found) // 64 + 1), np.uint64)
    bits = np.uint64(1) << (crossing % 64).astype(np.uint64)
    np.bitwise_or.at(marks, (strand, near[on_strand], crossing // 64), bits)
    shared = (marks[0, i] & marks[1, j]).any(1)
    distances = abs(samples.points[i[~shared]] - samples.points[j[~shared]])
    return float(distances.min(initial=width + enough) - width)


def _bend(line: Points) -> float:
    """Return a rope's tightest radius, from circles through points that are 2 mm apart."""
    span = round(2 / STEP)
    before, after = line[span:-span] - line[: -2 * span], line[2 * span :] - line[span:-span]
    curvature = 2 * abs(np.sign(before.conj() * after).imag) / np.maximum(abs(before + after), 1e-9)
    return float(1 / max(curvature.max(), 1e-9))


def _hole(card: Card, points: Points, discs: Points, radii: Floats) -> float:
    """Return the diameter of the widest empty circle that lies inside a 4 mm margin."""
    width, height = card.size

    def room(centres: Points, ink: Points) -> Floats:
        walls = (
            np.min([centres.real, centres.imag, width - centres.real, height - centres.imag], 0) - 4
        )
        lines = np.sqrt(_least_squared(centres, ink)) - card.line_width / 2
        return np.asarray(
            np.min([walls, lines, (abs(centres - discs[:, None]) - radii[:, None]).min(0)], 0)
        )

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


def _least_squared(centres: Points, ink: Points) -> Floats:
    """Return each centre's squared distance to the nearest ink, by one fast matrix product."""
    left = np.array([-2 * ink.real, -2 * ink.imag, abs(ink) ** 2], np.float32)
    right = np.array([centres.real, centres.imag, np.ones(len(centres))], np.float32)
    return np.asarray(abs((left.T @ right).min(0) + abs(centres) ** 2))


def _as_recorded(card: Card, samples: Samples) -> bool:
    """Whether the record's list of crossings is where the curves really cross."""
    found = samples.crossings
    recorded = [sorted((crossing.over, crossing.under)) for crossing in card.crossings]
    if len(recorded) != len(found) or not recorded:
        return len(recorded) == len(found)
    measured = np.stack((samples.line[found], samples.along[found]), axis=-1)
    errors = abs(measured[:, None] - np.array(recorded)).max((2, 3))
    return bool((errors.min(1) < 0.9).all())
