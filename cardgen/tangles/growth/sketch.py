"""Rough routes: of the curves thrown for each rope, keep the sets that tangle best."""

import numpy as np

from cardgen.tangles.growth import throws
from cardgen.tangles.growth.contacts import blurred, cells, crowds, squared_distances, worst_crowd
from cardgen.tangles.growth.net import Net
from cardgen.tangles.growth.spec import DISC_GAP, Floats, Indexes, Points, Spec
from cardgen.tangles.growth.throws import KEPT

BEAM = 120  # sets that are carried on to the next rope
SHORTLIST, SETS = 48, 3  # sets that get a closer look, and that are offered
SURPLUS = 0.00182  # the share of crossings lost in settling, for each width of a long line
CLUMP, AIM = 3.0, 8.83  # the costs of uneven ink, and of the wrong number of crossings
HUDDLE = 0.9  # crossings that crowd together, whatever their lines
KNOT, KNOT_SPARE = 25.0, 0.3  # for each crossing too many in the worst huddle, with some to spare
LOOP = 0.1  # a rope that crosses itself
LACK = 2.0  # for each crossing that a line is short of
LOW = 0.25  # where in the allowed range of crossings to aim: fewer leave the card more open
_GRID = np.linspace(0, 1, 14)


def _free_spots(spec: Spec, net: Net) -> Points:
    """Return a grid of places that are clear of every node."""
    low, high = spec.box(spec.width)
    spots = low + ((high - low).real * _GRID + 1j * (high - low).imag * _GRID[:, None]).ravel()
    room = (abs(spots - net.places[:, None]) - net.rims(spec)[:, None]).min(0)
    return np.asarray(spots[room > DISC_GAP + spec.width], np.complex64)


def _unevenness(spec: Spec, curves: Points, lengths: Floats, spots: Points) -> Floats:
    """Return how far each spot is from its fair share of each curve's ink, as [rope,
    curve, spot].
    """
    blur = spec.free_area / spec.ink
    near = squared_distances(curves[:, 1:-1].ravel() / blur, spots / blur)
    near = blurred(near).reshape(len(curves), -1, len(spots))
    cover = (abs(curves[:, 2:] - curves[:, :-2])[:, None] @ near).reshape(len(lengths), KEPT, -1)
    weight = lengths * (CLUMP / spec.length / blur / len(spots)) ** 0.5
    uneven = (cover / cover.mean((1, 2), keepdims=True) - 1) * weight[:, None, None]
    return np.asarray(uneven, np.float32)


def aim_for(spec: Spec) -> float:
    """Return how many crossings to sketch. Settling pulls a few apart, and seldom adds one."""
    fewest, most = spec.crossings
    surplus = SURPLUS * max(0, spec.length / spec.width - 25)
    return (fewest + LOW * (most - fewest)) * (1 + surplus)


def _forced(spec: Spec, net: Net) -> Floats:
    """Return [rope, rope] with 1 where two must cross, because their ends take turns round the
    edge.
    """
    forced = np.zeros((len(net.ropes),) * 2)
    if not spec.portals:
        ends = np.array([rope.ends for rope in net.ropes[: spec.lines]])
        first, last = np.sort(np.angle(net.places[ends] - complex(*spec.size) / 2)).T
        within = [(first[:, None] < end) & (end < last[:, None]) for end in (first, last)]
        forced[: spec.lines, : spec.lines] = within[0] != within[1]
    return forced


def _chances(spec: Spec, line: int, done: float) -> Floats:
    """Return, for each line so far, the crossings that it may yet be given
    besides those it must.
    """
    chances = np.full(line + 1, spec.met * (1 - done**2))
    if spec.track and not spec.decoys and not spec.portals:
        chances *= 0.5 ** np.arange(line + 1)[::-1]
    return chances


def sketch(spec: Spec, net: Net, rng: np.random.Generator, slack: float = 1) -> list[list[Points]]:
    """Return the best few sets of routes with the right crossings. A route is a polyline.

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
    chords = [abs(net.places[a] - net.places[b]) for (a, b), *_ in net.ropes]
    ropes = [
        rope._replace(length=chord + slack * max(0, rope.length - chord))
        for rope, chord in zip(net.ropes, chords, strict=True)
    ]
    curves, faults = throws.throw(spec, net, ropes, spots, rng)
    looped, where = throws.own_crossings(curves[:, None])
    crossed = [(looped, looped, where)]  # the two curves of each crossing, and its place
    loops = np.bincount(looped, minlength=len(curves)).reshape(-1, KEPT)
    inks = _unevenness(spec, curves, lengths, spots)
    own = faults.reshape(-1, KEPT) + (inks * inks).sum(2) / 2
    own += loops * (LOOP if spec.loops else 1e4)
    forced = _forced(spec, net)
    spare = aim - forced.sum() / 2
    # The best sets so far, each with a curve for every rope up to now.
    sets, costs, totals = np.zeros((0, 1), int), np.zeros(1), np.zeros(1)  # [rope, set], [set]
    mets = np.zeros((spec.lines + spec.decoys, 1), np.float32)  # [line, set]
    ink = np.zeros((1, len(spots)), np.float32)  # [set, spot]
    for n, (rope, done) in enumerate(zip(ropes, lengths.cumsum() / lengths.sum(), strict=True)):
        cost = costs[:, None] + own[n] + ink @ inks[n].T
        total = totals[:, None] + loops[n]
        met = mets[..., None].repeat(KEPT, 2)
        if n:
            alive = np.bincount(sets.ravel()).nonzero()[0]
            found = throws.crossings(spec, net, curves[alive], curves[n * KEPT :][:KEPT])
            crossed.append((alive[found.curve], n * KEPT + found.other, found.where))
            for other, rows in zip(ropes, alive.searchsorted(sets), strict=False):
                count = found.times.take(rows, 0)
                cost += found.cost.take(rows, 0)
                total += count
                if other.line != rope.line:
                    met[other.line] += count
                    met[rope.line] += count
                elif not spec.loops:
                    cost += 1e4 * count
        # On a track a rope meets its neighbours; on a card, any rope.
        share = n / (len(ropes) - 1) * (1 if spec.track else done)
        sure = total + (forced.sum() - forced[: n + 1, : n + 1].sum()) / 2
        rank = cost + pull * (sure - (aim - spare * (1 - share))) ** 2
        # A line that has met too few of the others by now is unlikely to make up for it.
        lacking = (
            spec.met - forced[: rope.line + 1, n + 1 :].sum(1) - _chances(spec, rope.line, done)
        )
        lacking = np.maximum(lacking[:, None, None] - met[: rope.line + 1], 0).sum(0)
        rank += LACK * (4 if spec.track else 1) * lacking
        fit = (sure <= most) & (rank < 1e3)
        if last := rope is ropes[-1]:
            fit &= (total >= fewest) & (lacking <= 0.01)
        old, new = cells(fit)
        if not len(old):
            return []
        best = rank[fit].argsort()[: SHORTLIST if last else BEAM]
        old, new = old[best], new[best]
        sets = np.concatenate((sets[:, old], [n * KEPT + new]))
        costs, totals, mets = cost[old, new], total[old, new], met[:, old, new]
        ink = ink.take(old, 0) + inks[n].take(new, 0)
    left = rank[old, new] + _huddles(spec, sets, *map(np.concatenate, zip(*crossed, strict=True)))
    picked: list[list[Points]] = []
    while len(picked) < SETS and np.isfinite(left[pick := left.argmin()]):
        picked.append(list(curves[sets[:, pick]].astype(complex)))
        # A set that differs in only one curve would most likely fail in the same way.
        left[(sets != sets[:, pick, None]).sum(0) < 2] = np.inf
    return picked


def _huddles(spec: Spec, sets: Indexes, one: Indexes, other: Indexes, where: Points) -> Floats:
    """Return what each set pays for crossings that crowd together, given where any two curves
    cross.
    """
    has = np.zeros((len(sets) * KEPT, sets.shape[1]), bool)
    has[sets, np.arange(sets.shape[1])] = True
    crossing, owner = cells(has.take(one, 0) & has.take(other, 0))
    counts = np.bincount(owner, minlength=sets.shape[1])
    real = np.arange(counts.max()) < counts[:, None]
    places = np.full(real.shape, 1e4, np.complex64)  # the rest lie far off the card
    places[real] = where[crossing[owner.astype(np.uint8).argsort(kind="stable")]]
    crowd = crowds(places, counts.sum() / len(counts) / spec.free_area) * real
    usual = crowd.sum(1) / np.maximum(counts, 1)
    knot = np.maximum(crowd.max(1, initial=0) - worst_crowd(counts) + KNOT_SPARE, 0)
    return np.asarray(HUDDLE * spec.crossings[0] * usual + KNOT * knot)
