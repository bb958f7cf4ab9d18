"""Fit a level to a card: its size, how many desserts it shows, and how big their discs are."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from math import ceil, hypot, prod, sqrt

from msgspec import structs

from cardgen import values
from cardgen.model.level import ANY_SWERVE, Level
from cardgen.resources import template
from cardgen.tangles.growth.spec import (
    DECOY,
    DISC_GAP,
    EDGE,
    FOOT,
    Spec,
    cover_radius,
    free_area,
    portal_radius,
)
from cardgen.tangles.levels import dial

Size = tuple[float, float]
POKER = (63.5, 88.9)
PHOTO_RADIUS = 10.5  # 20 mm of picture inside the rim
ROOM_FOR_CROSSINGS = 310  # on a poker card: crossings × the square of the distance between them
TIGHTEST = 1.3  # times that, before twists are given a larger card
SMALL_DISCS, GROWTH = 1.4, 0.47  # powers: discs shrink faster than a card, lines grow slower
TINY = 0.7  # on a card smaller than mini, the dial's lines have no room to straighten as they cross
BAND = 0.13  # how far a card's crossings may stray from the middle of its level's range
# The room that each twist takes, in crossings.
TWIST_ROOM = {"forks": 3.0, "portals": 3.5, "covers": 2.5, "decoys": 3.0}
SWING = 8  # lanes of a track: the most that a line must move up and down, in all
LANE_CROSSINGS = 0.17  # that two neighbours on a track may have, for each lane's width of length


@dataclass(frozen=True)
class Frame:
    """The blank card that a tangle is grown on."""

    size: Size = POKER
    discs: int = 6
    least_radius: float = 0
    least_width: float = 0  # of the lines, for crayons and large print
    most_width: float = 1000  # so that several levels can share one width
    track: bool = False  # starts lie down the left side, and ends down the right

    @property
    def scale(self) -> float:
        """How much bigger than a poker card it is, in effect."""
        by_area = sqrt(self.size[0] * self.size[1] / (POKER[0] * POKER[1]) / self.cards)
        return min(by_area, 1.05 * min(self.size) / POKER[0])

    @property
    def cards(self) -> float:
        """How many cards' worth of crossings it holds. On a track, each line has its full share."""
        return self.discs / 6 if self.track else 1


def named_card(name: str) -> Size:
    """Return the size of a card such as "poker" or "60x80", upright."""
    width, height = sorted(values.card_size(name))
    return width, height


def card_for(levels: Collection[Level], desserts: int = 6, least_radius: float = 0) -> Size:
    """Return the card to print on if none is asked for: poker, unless a level needs more room."""
    names = (*(level.card for level in levels if level.card), *template("sizes.toml")["cards"])
    sizes = sorted(dict.fromkeys(map(named_card, names)), key=prod)
    for level in levels:
        own = named_card(level.card or "poker")
        sizes = [
            size
            for size in sizes
            if size == sizes[-1]
            or (prod(size) >= prod(own) and _holds(level, Frame(size, desserts, least_radius)))
        ]
    return sizes[0]


def _holds(level: Level, frame: Frame) -> bool:
    """Whether a frame has room for a level's pictures and twists."""
    radius = max(level.picture / 2, frame.least_radius)
    if frame.discs * (2 * radius) ** 2 > 0.32 * frame.size[0] * frame.size[1]:
        return False
    crowded = _crowd(level, dial.middle(level.crossings)) * _pitch(level) ** 2
    return not level.twists or crowded <= TIGHTEST * ROOM_FOR_CROSSINGS * _room(level, frame)


def _crowd(level: Level, crossings: int) -> float:
    """Return the room that a level's crossings and twists take, counted in crossings."""
    return max(crossings + sum(TWIST_ROOM[twist] * n for twist, n in level.twists.items()), 1)


def _pitch(level: Level) -> float:
    """Return how far apart a level's crossings must be."""
    return max(level.width * max(level.spacing, level.bend), level.width + level.gap)


def _room(level: Level, frame: Frame) -> float:
    """Return the paper that lines can use, in poker cards."""
    usual, radius = _radii(level, frame)
    poker = free_area(POKER, 6 if frame.track else frame.discs, usual)
    return max(free_area(frame.size, frame.discs, radius), 1) / poker


def widest_track_disc(size: Size, lines: int) -> float:
    """Return the largest radius that leaves paper between a track's discs,
    and room for its lines.
    """
    return min((size[1] - EDGE - FOOT) / lines / 2 - 0.5, 0.11 * size[0])


def for_desserts(level: Level, desserts: int) -> Level:
    """Return the level for that many desserts: four lines need more crossings than three."""
    if desserts == 8 and 0 < level.crossings[1] < 6:
        return structs.replace(level, crossings=(max(4, level.crossings[0]), 6))
    return level


def for_frame(level: Level, frame: Frame) -> Level:
    """Return the level as a tangle in this frame meets it, and as its record should state it."""
    if not frame.track and frame.scale < TINY and level in map(dial.at, dial.STEPS):
        level = structs.replace(level, swerve=ANY_SWERVE)
    if not frame.track:
        return for_desserts(level, frame.discs)
    # The fewest rise more slowly: of many lines, those at the edges have few neighbours.
    fewest = round(level.crossings[0] * min(frame.cards, frame.cards**0.87))
    most = ceil(level.crossings[1] * frame.cards)
    if most:  # each line must meet the others, and does so the more in a long, narrow lane
        lines = frame.discs // 2
        lanes = LANE_CROSSINGS * (lines - 1) * lines * frame.size[0] / frame.size[1]
        most = max(most, ceil(level.met * lines * 0.95), ceil(lanes))
    # A track that sets its discs' size shows its pictures beside them.
    picture = 0 if frame.least_radius else level.picture
    return structs.replace(level, crossings=(fewest, most), picture=picture)


def _radii(level: Level, frame: Frame) -> tuple[float, float]:
    """Return the discs' radius on a poker card, and in this frame."""
    usual = (6.5 if level.width < 2 else 7) * (0.88 if frame.discs == 8 and not frame.track else 1)
    scaled = usual * min(frame.scale, frame.scale**SMALL_DISCS)
    if frame.track:
        widest = widest_track_disc(frame.size, frame.discs // 2)
        return usual, frame.least_radius or max(min(scaled, widest), level.picture / 2)
    return usual, max(level.picture / 2 or scaled, frame.least_radius)


def boldest(level: Level, frame: Frame, crossings: int) -> float:
    """Return how many times their level's width lines can be, and still fit so many crossings."""
    crowd = _crowd(level, crossings)
    if frame.track:  # the more lines, the less likely that all of a tight tangle comes out right
        crowd *= 1.15 + 0.15 * frame.cards
    return sqrt(_room(level, frame) * ROOM_FOR_CROSSINGS / crowd) / _pitch(level)


def _bolder(level: Level, frame: Frame, crossings: int) -> float:
    """Return how much bolder the lines are on a large card."""
    own = Frame(card_for([level])).scale  # its width was chosen for that card
    return max(1, min(frame.scale / own, boldest(level, frame, crossings)))


def spec_for(level: Level, frame: Frame) -> Spec:
    """Turn a level into what the grower must meet in this frame, in millimetres."""
    # A small card has room only for the low end of its level's range.
    aim = dial.middle(level.crossings) if frame.scale > 0.85 else level.crossings[0]
    radius, bolder = _radii(level, frame)[1], _bolder(level, frame, aim)
    width = round(min(max(level.width * bolder, frame.least_width), frame.most_width), 2)
    stray = aim + 1 if frame.track or level.twists else max(1, int(BAND * aim))
    taken = level.portals * 3.4 * (portal_radius(width) + DISC_GAP / 2) ** 2
    taken += level.covers * cover_radius(width) ** 2 / 2
    left = max(1 - taken / max(free_area(frame.size, frame.discs, radius), 1), 0.01)
    room = _room(level, frame) * left / frame.cards
    total = 3 * frame.cards * level.length * room**GROWTH
    if not frame.track:
        total *= {4: 0.95, 6: 1, 8: 1.04}[frame.discs]
    spec = Spec(
        size=frame.size,
        discs=frame.discs,
        radius=round(radius, 2),
        width=width,
        length=total / (frame.discs // 2 + DECOY * level.decoys),
        crossings=(max(level.crossings[0], aim - stray), min(level.crossings[1], aim + stray)),
        loops=level.loops,
        angle=level.angle,
        spacing=level.spacing * width,
        gap=level.gap * bolder,
        bend=level.bend * width,
        met=level.met,
        hole=level.hole * min(frame.size),
        swerve=level.swerve,
        forks=level.forks,
        portals=level.portals,
        covers=level.covers,
        decoys=level.decoys,
        track=frame.track,
    )
    # False branches share the card's ink too, but no line is too short to get across.
    least = _across(spec) if frame.track else 0
    if level.twists:
        least = max(least, min(total / spec.lines, 0.9 * (hypot(*frame.size) - 4 * radius - 12)))
    return replace(spec, length=max(least, spec.length * total / spec.ink))


def _across(spec: Spec) -> float:
    """Return how long a track's line must be, to get across and swing over its neighbours on the
    way.
    """
    lane = (spec.size[1] - EDGE - FOOT - 2 * spec.radius) / (spec.lines - 1)
    way = spec.size[0] - 2 * EDGE - 2 * spec.radius
    neighbours = min(4, 0.7 * spec.lines) * lane if spec.crossings[1] else 0
    swing = min(max(0.65 * way, neighbours), SWING * lane)
    return hypot(way, swing) - 2 * spec.radius
