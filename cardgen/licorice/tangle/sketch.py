"""Rough routes: of the curves thrown for each rope, keep the sets that tangle best."""

from dataclasses import dataclass

import numpy as np

from cardgen.licorice.tangle import throws
from cardgen.licorice.tangle.contacts import nearness, squared_distances
from cardgen.licorice.tangle.net import Net
from cardgen.licorice.tangle.spec import DISC_GAP, Floats, Indexes, Points, Spec

KEPT = 15  # of the curves thrown for a rope
BEAM = 120  # sets that are carried on to the next rope
SHORTLIST, SETS = 24, 3  # sets that get a closer look, and that are offered
SURPLUS = 0.00182  # the share of crossings lost in settling, for each width of a long line
CLUMP, AIM = 1.11, 8.83  # the costs of uneven ink, and of the wrong number of crossings
HUDDLE = 0.544  # crossings that crowd together, whatever their lines
LOOP = 0.264  # a rope that crosses itself
LACK = 2.0  # for each crossing that a line is short of
LOW = 0.25  # where in the allowed range of crossings to aim: fewer leave the card more open


@dataclass
class _Beam:
    """The best sets so far, each with a curve for every rope up to now."""

    choices: Indexes  # [set, rope]
    cost: Floats
    total: Floats  # crossings
    met: Floats  # [set, line]
    ink: Floats  # [set, spot]: how far each spot is from its fair share


def _free_spots(spec: Spec, net: Net) -> Points:
    low, high = spec.box(spec.width)
    x, y = (np.linspace(a, b, 14) for a, b in ((low.real, high.real), (low.imag, high.imag)))
    spots = (x + 1j * y[:, None]).ravel()
    room = (abs(spots[:, None] - net.places) - net.rims(spec)).min(1)
    return np.asarray(spots[room > DISC_GAP + spec.width], np.complex64)


def _unevenness(spec: Spec, curves: Points, length: float, spots: Points) -> Floats:
    """[curve, spot]: how far each spot is from its fair share of the curve's ink."""
    blur = spec.free_area / spec.ink
    near = squared_distances(curves[:, 1:-1].ravel(), spots) * np.float32(-1 / blur**2)
    near = np.exp(np.maximum(near, -20)).reshape(len(curves), -1, len(spots))
    cover = (abs(curves[:, 2:] - curves[:, :-2])[:, None] @ near)[:, 0]
    weight = length * (CLUMP / spec.length / blur / len(spots)) ** 0.5
    return np.asarray((cover / cover.mean() - 1) * weight, np.float32)


def _huddles(sets: Points, spec: Spec) -> Floats:
    """For each set of curves: how many crossings lie close round one of them, on average."""
    owner, where = throws.own_crossings(sets)
    counts = np.bincount(owner, minlength=len(sets))
    real = np.arange(counts.max()) < counts[:, None]
    padded = np.zeros(real.shape, np.complex64)
    padded[real] = where
    near = nearness(padded, counts.mean() / spec.free_area) * (real[:, None] & real[..., None])
    return np.asarray(near.sum((1, 2)) / np.maximum(counts, 1))


def aim_for(spec: Spec) -> float:
    """Settling pulls a few crossings apart, the more so on long lines, and seldom adds one."""
    fewest, most = spec.crossings
    surplus = SURPLUS * max(0, spec.length / spec.width - 25)
    return (fewest + LOW * (most - fewest)) * (1 + surplus)


def _forced(spec: Spec, net: Net) -> Floats:
    """[rope, rope]: 1 where two must cross, because their ends take turns round the edge."""
    forced = np.zeros((len(net.ropes),) * 2)
    if not spec.portals:
        ends = np.array([rope.ends for rope in net.ropes[: spec.lines]])
        first, last = np.sort(np.angle(net.places[ends] - complex(*spec.size) / 2)).T
        within = [(first[:, None] < end) & (end < last[:, None]) for end in (first, last)]
        forced[: spec.lines, : spec.lines] = within[0] != within[1]
    return forced


def _chances(spec: Spec, line: int, done: float) -> Floats:
    """For each line so far: the crossings that it may yet be given, besides those it must."""
    chances = np.full(line + 1, spec.met * (1 - done**2))
    if spec.track and not spec.decoys and not spec.portals:
        chances *= 0.5 ** np.arange(line + 1)[::-1]
    return chances


def sketch(spec: Spec, net: Net, rng: np.random.Generator, slack: float = 1) -> list[list[Points]]:
    """The best few sets with the right crossings: for each rope, a polyline centre to centre.

    Curves are thrown at `slack` times the length that their ropes have to spare.
    """
    spots = _free_spots(spec, net)
    if not len(spots):
        return []
    lengths = np.array([rope.length for rope in net.ropes])
    # False branches come later, and bring crossings of their own.
    later = min(spec.forks * max(1, spec.crossings[0] * spec.branch / spec.ink), aim_for(spec) / 3)
    aim, fewest = aim_for(spec) - later, spec.crossings[0] - round(later)
    pull, most = AIM / max(sum(spec.crossings), 1), 1.1 * aim + min(1, spec.crossings[1])
    if spec.track:
        most = max(most, spec.crossings[1])
    none = np.zeros(1, np.float32)
    met, ink = (np.zeros((1, n), np.float32) for n in (spec.lines + spec.decoys, len(spots)))
    beam = _Beam(np.zeros((1, 0), int), none, none, met, ink)
    thrown: list[Points] = []
    forced = _forced(spec, net)
    spare = aim - forced.sum() / 2
    for n, (rope, done) in enumerate(zip(net.ropes, lengths.cumsum() / lengths.sum(), strict=True)):
        chord = abs(net.places[rope.ends[0]] - net.places[rope.ends[1]])
        short = rope._replace(length=float(chord + slack * max(0, rope.length - chord)))
        curves, own = throws.throw(spec, net, short, spots, KEPT, rng)
        loops = np.bincount(throws.own_crossings(curves[:, None])[0], minlength=len(curves))
        ink = _unevenness(spec, curves, rope.length, spots)
        own = own + (ink * ink).sum(1) / 2 + loops * (LOOP if spec.loops else 1e4)
        cost = beam.cost[:, None] + own + beam.ink @ ink.T
        total = beam.total[:, None] + loops
        met = beam.met.T[..., None].repeat(len(curves), 2)
        for other, earlier, chosen in zip(net.ropes, thrown, beam.choices.T, strict=False):
            alive, row = np.unique(chosen, return_inverse=True)
            count, bad = (
                table[row] for table in throws.crossings(spec, net, earlier[alive], curves)
            )
            cost += bad
            total += count
            if other.line != rope.line:
                met[[other.line, rope.line]] += count
            elif not spec.loops:
                cost += 1e4 * count
        thrown.append(curves)
        # On a track a rope meets its neighbours; on a card, any rope.
        share = done * n / (len(lengths) - 1) if not spec.track else n / (len(lengths) - 1)
        owed = forced.sum() / 2 - forced[: n + 1, : n + 1].sum() / 2
        rank = cost + pull * (total + owed - aim + spare * (1 - share)) ** 2
        rank[total + owed > most] = np.inf
        # A line that has met too few of the others by now is unlikely to make up for it.
        lacking = (
            spec.met - forced[: rope.line + 1, n + 1 :].sum(1) - _chances(spec, rope.line, done)
        )
        lacking = np.maximum(lacking[:, None, None] - met[: rope.line + 1], 0).sum(0)
        rank += LACK * lacking * (4 if spec.track else 1)
        if len(thrown) == len(net.ropes):
            rank[(total < fewest) | (lacking > 0.01)] = np.inf
        best = rank.argsort(axis=None, kind="stable")[:BEAM]
        best = best[rank.ravel()[best] < 1e3]
        if not len(best):
            return []
        old, new = np.divmod(best, len(curves))
        choices = np.column_stack((beam.choices[old], new))
        beam = _Beam(choices, cost[old, new], total[old, new], met[:, old, new].T, beam.ink[old])
        beam.ink += ink[new]
    return _offered(spec, thrown, beam.choices[:SHORTLIST], rank.ravel()[best[:SHORTLIST]])


def _offered(
    spec: Spec, thrown: list[Points], choices: Indexes, cost: Floats
) -> list[list[Points]]:
    # Each curve stands still at its end, until all have as many points.
    points = np.arange(max(curves.shape[1] for curves in thrown))
    padded = [c[n].take(points, 1, mode="clip") for c, n in zip(thrown, choices.T, strict=True)]
    left = cost + HUDDLE * spec.crossings[0] * _huddles(np.stack(padded, 1), spec)
    picked: list[list[Points]] = []
    while len(picked) < SETS and np.isfinite(left.min()):
        best = choices[left.argmin()]
        picked.append([c[n].astype(complex) for c, n in zip(thrown, best, strict=True)])
        # A set that differs in only one curve would most likely fail in the same way.
        left[(choices != best).sum(1) < 2] = np.inf
    return picked
