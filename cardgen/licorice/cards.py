"""Licorice cards: grow a tangle between anonymous discs, then name the discs from a matching."""

import random
import zlib
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from cardgen.licorice.fitting import Frame, difficulty, for_desserts, spec_for
from cardgen.licorice.levels import dial
from cardgen.licorice.matchings import deal
from cardgen.licorice.tangle.grow import NoTangleError, grow
from cardgen.model.card import Card, Crossing, Disc, Line
from cardgen.model.level import Level

Pairs = tuple[tuple[str, str], ...]
EFFORT = 22_000  # line widths of rope to try for one card before giving up: a few seconds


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
    """Balanced matchings of the names. Each label, such as a level's name, gets its own deal."""
    dealt = deal(len(names), count, random.Random(f"{seed}/{label}"))
    return [tuple((names[a], names[b]) for a, b in matching) for matching in dealt]


def _known_to_fit(order: Order) -> bool:
    """Built-in levels fit bridge cards and larger, and the first three fit mini.

    Bad luck must never get one of those refused, so they may try for longer.
    """
    frame = order.frame
    steps = 10 if frame.scale > 0.94 else 3 if frame.scale > 0.7 and frame.discs <= 6 else 0
    usual = frame.least_radius < 9.8 * frame.scale and max(frame.size) < 1.8 * min(frame.size)
    return usual and any(
        order.level == for_desserts(dial.at(n), frame.discs) for n in dial.STEPS[:steps]
    )


def grow_card(order: Order, effort: int = 0) -> Card:
    """A card whose discs are named "0", "1" and so on. May raise `UnmetError`."""
    spec = spec_for(order.level, order.frame)
    seed = (order.seed, zlib.crc32(order.id.encode()), order.reroll, order.attempt)
    effort = effort or EFFORT * (10 if _known_to_fit(order) else 1)
    try:
        tangle = grow(
            spec, seed, max(3, int(effort / max(100, spec.lines * spec.length / spec.width)))
        )
    except NoTangleError as error:
        raise UnmetError(order, error.args[0]) from None
    return Card(
        id=order.id,
        level=order.level.name,
        size=spec.size,
        line_width=spec.width,
        desserts=tuple(
            Disc(str(n), round(at.real, 2), round(at.imag, 2), spec.radius)
            for n, at in enumerate(tangle.discs.tolist())
        ),
        lines=tuple(
            Line((str(a), str(b)), tuple((point.real, point.imag) for point in curve.tolist()))
            for (a, b), curve in zip(tangle.ends, tangle.lines, strict=True)
        ),
        crossings=tuple(Crossing((*over,), (*under,)) for over, under in tangle.crossings),
        difficulty=difficulty(
            order.level, tangle.length / (spec.lines * spec.length), len(tangle.crossings)
        ),
    )


def name_discs(card: Card, pairs: Pairs, order: Order) -> Card:
    """Give each line one of the pairs, at random, so that no dessert has a usual place."""
    rng = random.Random(f"{order.seed}/{order.id}/{order.reroll}")
    names = {
        end: name
        for line, pair in zip(card.lines, rng.sample(pairs, len(pairs)), strict=True)
        for end, name in zip(line.ends, rng.sample(pair, 2), strict=True)
    }
    return replace(
        card,
        desserts=tuple(replace(disc, name=names[disc.name]) for disc in card.desserts),
        lines=tuple(
            replace(line, ends=(names[line.ends[0]], names[line.ends[1]])) for line in card.lines
        ),
    )
