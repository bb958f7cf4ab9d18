"""Licorice cards: grow a tangle between anonymous discs, then name the discs from a matching."""

import random
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import get_args

from msgspec.structs import replace

from cardgen.model.card import Card, Cover, Crossing, Disc, Node, PortalMark, Strand
from cardgen.model.level import Level
from cardgen.tangles import score
from cardgen.tangles.fitting import Frame, spec_for
from cardgen.tangles.graph import lines_of
from cardgen.tangles.growth.grow import Growing, attempts, together
from cardgen.tangles.growth.spec import Spec, cover_radius
from cardgen.tangles.growth.survey import Survey
from cardgen.tangles.growth.weave import weave
from cardgen.tangles.matchings import deal

Pairs = tuple[tuple[str, str], ...]
EFFORT = 22_000  # line widths of rope to try for one card before doubting its level
PATIENCE = 40  # times as much, once the level is known to be possible


@dataclass(frozen=True)
class Order:
    """All that one card is made from, so cards can be made in any process and any order."""

    id: str
    level: Level
    frame: Frame
    seed: int
    reroll: int = 0
    attempt: int = 0


class UnmetError(Exception):
    """No card met the level. `args` are the order and the limit that failed most."""


def deal_pairs(names: Sequence[str], count: int, seed: int, label: str) -> list[Pairs]:
    """Deal `count` balanced matchings of the names.

    Each label, such as a level, has its own deal.
    """
    dealt = deal(len(names), count, random.Random(f"{seed}/{label}"))
    return [tuple((names[a], names[b]) for a, b in matching) for matching in dealt]


def _tries(spec: Spec) -> int:
    """Return how many tries a card gets. One with more ink gets fewer, since each takes longer."""
    return max(3, int(EFFORT / min(400, max(100, spec.ink / spec.width))))


@lru_cache(maxsize=256)
def obstacle(level: Level, frame: Frame, cards: int = 3, share: float = 0.8) -> str | None:
    """Return the limit that fails most, or None if so many cards grow in that share of their tries.

    These cards are the same whatever the deck's seed, so the answer is too. A level that passes is
    never refused, which is what lets a preview or a piece of advice speak for a whole deck.
    """
    spec, missed = spec_for(level, frame), Counter[str]()
    for card in range(cards):
        for attempt in attempts(spec, (card,)):
            if isinstance(made := together([attempt])[0], Survey):
                break
            missed[made] += 1
            if missed.total() > share * _tries(spec) * min(cards, card + 2):
                return _most_missed(missed)
    return None


def _most_missed(missed: Counter[str]) -> str:
    """Return the limit that was missed most often."""
    return max(filter(None, missed), key=missed.__getitem__, default="crossings")


def grow_card(order: Order) -> Card:
    """Grow a card whose discs are named "0", "1" and so on. It may raise `UnmetError`."""
    return grow_cards([order])[0]


def grow_cards(orders: Sequence[Order]) -> list[Card]:
    """Grow several cards, which is much faster if they have one level and frame."""
    return together(map(_growing, orders))


def _growing(order: Order) -> Growing[Card]:
    """Try to grow one card until it succeeds, pausing wherever ropes must settle in a batch."""
    spec, missed = spec_for(order.level, order.frame), Counter[str]()
    seed = (order.seed, zlib.crc32(order.id.encode()), order.reroll, order.attempt)
    for attempt in islice(attempts(spec, seed), PATIENCE * _tries(spec)):
        if isinstance(made := (yield from attempt), Survey):
            return _card(order, made)
        missed[made] += 1
        if missed.total() == _tries(spec) and obstacle(order.level, order.frame):
            break
    raise UnmetError(order, _most_missed(missed))


def _card(order: Order, tangle: Survey) -> Card:
    """Turn a grown tangle into a card, with its discs numbered and its nodes named."""
    spec, net = tangle.spec, tangle.net
    names = [str(n) for n in range(spec.discs)]
    names += [
        f"{kind[0]}{net.kinds[: n + 1].count(kind)}"
        for n, kind in enumerate(net.kinds)
        if kind != "disc"
    ]
    # The marks are dealt afresh, so that no mark belongs to a usual place or line.
    marks = random.Random(f"{order.seed}/{order.id}").sample(get_args(PortalMark), spec.portals)
    desserts, nodes = [], []
    for n, (name, kind, at) in enumerate(zip(names, net.kinds, net.places.tolist(), strict=True)):
        if kind == "disc":
            desserts.append(Disc(name, at.real, at.imag, spec.radius))
        elif kind == "portal":
            mark = marks[(n - spec.discs) // 2]
            nodes.append(Node(name, kind, at.real, at.imag, names[n ^ 1], spec.rim(kind), mark))
        else:
            nodes.append(Node(name, kind, at.real, at.imag))
    strands = tuple(
        Strand((names[a], names[b]), tuple(map(tuple, chain.view((float, 2)).tolist())))
        for ((a, b), *_), chain in zip(net.ropes, tangle.chains, strict=True)
    )
    return Card(
        id=order.id,
        level=order.level.name,
        size=spec.size,
        line_width=spec.width,
        discs=tuple(desserts),
        lines=lines_of(tuple(desserts), tuple(nodes), strands),
        crossings=tuple(Crossing(over, under) for over, under in weave(tangle)),
        difficulty=score.measured(tangle, order.level),
        nodes=tuple(nodes),
        strands=strands if order.level.twists else (),
        covers=tuple(
            Cover(at.real, at.imag, cover_radius(spec.width)) for at in tangle.covers.tolist()
        ),
    )


def name_discs(card: Card, pairs: Pairs, order: Order, shown: Mapping[str, str]) -> Card:
    """Give each line one of the pairs, at random, so that no dessert has a usual place.

    On a track, the first of each pair is on the left. `shown` has the form that each name
    takes, if any.
    """
    rng = random.Random(f"{order.seed}/{order.id}/{order.reroll}")
    names = {
        end: name
        for line, pair in zip(card.lines, rng.sample(pairs, len(pairs)), strict=True)
        for end, name in zip(
            line.ends, pair if order.frame.track else rng.sample(pair, 2), strict=True
        )
    }
    for node in card.nodes:
        name = node.name
        while name in names.values():  # a user's picture may be called anything
            name += "'"
        names[node.name] = name
    return replace(
        card,
        discs=tuple(
            replace(disc, name=names[disc.name], shows=shown.get(names[disc.name], ""))
            for disc in card.discs
        ),
        lines=tuple(
            replace(line, ends=(names[line.ends[0]], names[line.ends[1]])) for line in card.lines
        ),
        nodes=tuple(
            replace(node, name=names[node.name], twin=node.twin and names[node.twin])
            for node in card.nodes
        ),
        strands=tuple(
            replace(strand, ends=tuple(names[end] for end in strand.ends))
            for strand in card.strands
        ),
    )
