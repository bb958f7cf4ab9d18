"""The grower's own look at a finished card: which limits it misses, and where ropes cross.

It asks for a little more than each limit, so that the proof, which measures in its own way,
seldom has to send a card back.
"""

import numpy as np

from cardgen.tangles.growth import spec as limits
from cardgen.tangles.growth.contacts import bare_spots, squared_distances
from cardgen.tangles.growth.spec import DISC_GAP, Floats, Indexes
from cardgen.tangles.growth.survey import Glance, Survey


def rough_misses(glance: Glance) -> list[dict[str, float]]:
    """Return, for each card, its misses of the limits that show before curves are fitted."""
    spec, beads, contacts, points = glance.spec, glance.beads, glance.contacts, glance.points

    def least(values: Floats, cards: Indexes) -> Floats:
        found = np.full(beads.cards, np.inf)
        np.minimum.at(found, cards, values)
        return found

    (one, other), (first, second), lids = contacts.couples, contacts.pairs, contacts.lids
    between = least(abs(glance.where[one] - glance.where[other]), contacts.card[one])
    gap = least(abs(points[first] - points[second]), beads.card[first])
    # The limits allow two strands to clasp with no paper between them, but a child could not
    # tell them apart there.
    eye = least(abs(np.subtract(*beads.at(points, lids))), beads.card[lids[0].astype(int)])
    swerve = (spec.swerve + 15) / (glance.turning(spec.width).max(1) + 16.2)
    ratios = {
        "angle": least(glance.angles, contacts.card) / min(spec.angle + 2, 89),
        "swerve": least(swerve, contacts.card),
        "spacing": between / (spec.spacing + 0.06),
        "gap": np.minimum(gap / (spec.width + spec.gap + 0.08), eye / (spec.width + spec.gap / 2)),
        "bend": 1 / (_sharpest(glance) * 1.02 * spec.bend),
    }
    rows = np.array([*ratios.values()]).T.tolist()
    return [_missed(dict(zip(ratios, row, strict=True))) for row in rows]


def _missed(ratios: dict[str, float]) -> dict[str, float]:
    """Return how far short each ratio that is under 1 falls."""
    return {limit: float(1 - ratio) for limit, ratio in ratios.items() if not ratio >= 1}


def misses(card: Survey) -> dict[str, float]:
    """Return each limit that a card misses, and by how much, as a share."""
    spec, where = card.spec, card.where
    fewest, most = spec.crossings
    knobs = card.net.nodes("disc", "portal")
    from_discs = abs(where[:, None] - card.net.places[knobs]) - card.rims[knobs]
    lines = card.line_of[card.ropes]
    routes = np.where(card.false[card.ropes], -1, lines)
    met = np.bincount(
        routes[routes[:, 0] != routes[:, 1]].ravel() + 1, minlength=len(card.routes) + 1
    )
    ratios = {
        "crossings": min(len(where) / fewest if fewest else 1, (most + 1) / (len(where) + 1)),
        "loops": float(spec.loops or (lines[:, 0] != lines[:, 1]).all()),
        "met": (met[1:].min() + 1) / (spec.met + 1),
        "spacing": from_discs.min(initial=np.inf) / (limits.DISC_TO_CROSSING * spec.width + 0.06),
        "gap": _clearance(card),
        "hole": _hole(card),
        "length": min(
            0.98 * limits.LENGTH_RATIO * card.routes.min() / card.routes.max(),
            1 + limits.LENGTH_PLAY - abs(card.lengths.sum() / spec.ink - 1),
        ),
    }
    for twist, count, ratio in (
        ("forks", spec.forks, _forks),
        ("portals", spec.portals, _portals),
        ("covers", spec.covers, _covers),
    ):
        if count:
            ratios[twist] = ratio(card)
    (rough,), rest = rough_misses(card), _missed(ratios)
    return rough | {limit: max(miss, rough.get(limit, 0)) for limit, miss in rest.items()}


def _clearance(card: Survey) -> float:
    """Rate how clear the ropes keep of nodes and of the card's edge. 1 or more passes."""
    spec, net, points, beads = card.spec, card.net, card.points, card.beads
    knobs = net.nodes("disc", "portal", "tip")
    places, rims = net.places[knobs], card.rims[knobs]
    ends = beads.ends(net)
    walked = abs(beads.along - beads.along[[ends[node][0] for node in knobs]][:, None])
    stubs = np.array([4.6 if net.kinds[node] == "tip" else 2.7 for node in knobs]) * spec.width
    to_knobs = abs(points - places[:, None]) - rims[:, None] - spec.width / 2
    between = (abs(places[:, None] - places) - rims[:, None] - rims)[spec.discs :]
    between[np.arange(len(between)), np.arange(spec.discs, len(knobs))] = np.inf
    clear = min(to_knobs[walked > stubs[:, None]].min(), between.min(initial=np.inf))
    inside = min(
        card.inside(points).min() - spec.width / 2,
        (card.inside(places) - rims)[spec.discs :].min(initial=np.inf),
    )
    return float(1 + min(clear - DISC_GAP - 0.04, inside - 0.03) / (spec.width + spec.gap))


def _sharpest(glance: Glance) -> Floats:
    """Return the curvature of each card's sharpest bend."""
    points, rope = glance.beads.by_card(glance.points), glance.beads.by_card(glance.beads.rope)
    span = max(1, int(2 / glance.step))
    runs = points[:, span:] - points[:, :-span]
    a, b = runs[:, :-span], runs[:, span:]
    curvature = 2 * abs((a.conj() * b).imag) / (abs(a) * abs(b) * abs(a + b) + 1e-9)
    return np.asarray((curvature * (rope[:, 2 * span :] == rope[:, : -2 * span])).max(1))


def _hole(card: Survey) -> float:
    """Rate the widest bare patch of paper against its limit. 1 or more passes."""
    spec, knobs = card.spec, card.net.nodes("disc", "portal")
    discs = np.append(card.net.places[knobs], card.covers)
    radii = np.append(card.rims[knobs], [limits.cover_radius(spec.width)] * len(card.covers))
    spots, room = bare_spots(spec, discs, radii, 0.06 * spec.hole, 0.4 * spec.hole)
    # A rough look rules out most spots, which need no close one.
    for stride in (12, 2):
        spots, room = spots[room > 0.4 * spec.hole], room[room > 0.4 * spec.hole]
        bare = np.sqrt(abs(squared_distances(card.points[::stride], spots).min(0))) - spec.width / 2
        room = np.minimum(bare, room)
    return float(0.92 * spec.hole / (2 * room.max(initial=0.4 * spec.hole)))


def _forks(card: Survey) -> float:
    """Rate the forks by their shape, their room and their false branches. 1 or more passes."""
    spec, beads, forks = card.spec, card.beads, card.net.nodes("fork")
    places = card.net.places[forks]
    ends = np.array([ends for ends in beads.ends(card.net) if len(ends) > 1])
    outward = np.where(beads.previous[ends] == ends, 1, -1) * spec.width / card.step
    arms = np.array([beads.at(card.points, ends + n * outward) for n in (0.7, 1.5)])
    arms -= places[:, None]
    uneven = abs(abs(np.angle(arms / np.roll(arms, 1, 2), deg=True)) - 120).max()
    room = abs(card.where[:, None] - places).min(initial=np.inf)
    share = (card.lengths / card.routes[card.line_of])[card.false].min()
    return float(
        min(
            (limits.FORK_PLAY + 60) / (uneven + 61.5),
            room / (limits.FORK_CLEAR * spec.width + 0.1),
            share / (1.02 * limits.LEAST_BRANCH),
        )
    )


def _portals(card: Survey) -> float:
    """Rate the distance between twin portals. 1 or more passes."""
    places = card.net.places[card.net.nodes("portal")]
    return float(abs(places[::2] - places[1::2]).min() / (limits.TWINS_APART + 0.1))


def _covers(card: Survey) -> float:
    """Rate the covers by how plainly each line comes out again. 1 or more passes."""
    spec, beads, covers, covered = card.spec, card.beads, card.covers, card.covered
    lines = np.where(card.false, spec.lines, card.line_of)[card.ropes[covered]]
    if len(set(covered)) < spec.covers or (lines >= spec.lines).any() or not np.diff(lines).all():
        return 0
    radius, passes = limits.cover_radius(spec.width), card.contacts.crossings[covered]
    # [cover, strand, way]: where each strand comes out, and how it heads in there.
    rims = passes[..., None] + np.array([-1, 1]) * radius / card.step
    at, inward = beads.at(card.points, rims), beads.at(card.headings, rims) * (1, -1)
    ahead = abs(np.angle((at[..., ::-1] - at) / inward, deg=True)).max()
    aside = abs(np.angle((at[:, ::-1, None] - at[..., None]) / inward[..., None], deg=True)).min()
    walked = abs(beads.along - beads.at(beads.along, passes)[..., None]).min(1)
    to_ropes = abs(card.points - covers[:, None])[walked > radius + 2.7 * spec.width]
    to_nodes = abs(card.net.places - covers[:, None]) - card.rims
    to_crossings = abs(card.where - covers[:, None])
    to_crossings[np.arange(len(covers)), covered] = np.inf
    clear = min(
        to_ropes.min() - spec.width / 2 - DISC_GAP,
        to_nodes.min() - max(DISC_GAP, limits.COVER_STUB * spec.width),
        to_crossings.min() - limits.COVER_TO_CROSSING * spec.width,
        to_crossings[:, covered].min() - radius - DISC_GAP,
        card.inside(covers).min(),
    )
    return float(
        min(
            (limits.COVER_TURN + 30) / (card.turning(radius)[covered].max() + 31),
            limits.COVER_AHEAD / (ahead + 1),
            aside / (limits.COVER_ASIDE + 1),
            clear / (radius + 0.08),
        )
    )
