"""Fit a level to a card: its size, how many desserts it shows, and how big their discs are."""

from dataclasses import dataclass
from math import sqrt

from msgspec.structs import replace

from cardgen.licorice.levels.dial import middle
from cardgen.licorice.tangle.spec import LENGTH_PLAY, Spec, free_area
from cardgen.model.level import Level

POKER = (63.5, 88.9)
PHOTO_RADIUS = 10.5  # 20 mm of picture inside the rim
ROOM_FOR_CROSSINGS = 310  # on a poker card: crossings × the square of the distance between them
SMALL_DISCS, GROWTH = 1.4, 0.47  # powers: discs shrink faster than a card, lines grow slower
BAND = 0.13  # how far a card's crossings may stray from the middle of its level's range


@dataclass(frozen=True)
class Frame:
    """The blank card that a tangle is grown on."""

    size: tuple[float, float] = POKER
    discs: int = 6
    least_radius: float = 0
    least_width: float = 0  # of the lines, for crayons and large print
    most_width: float = 1000  # so that several levels can share one width

    @property
    def scale(self) -> float:
        """How much bigger than a poker card it is, in effect."""
        by_area = sqrt(self.size[0] * self.size[1] / (POKER[0] * POKER[1]))
        return min(by_area, 1.05 * min(self.size) / POKER[0])


def for_desserts(level: Level, desserts: int) -> Level:
    """Four lines cannot each meet the others twice in as few crossings as three lines can."""
    if desserts == 8 and level.crossings[1] < 6:
        return replace(level, crossings=(max(4, level.crossings[0]), 6))
    return level


def spec_for(level: Level, frame: Frame) -> Spec:
    usual = (6.5 if level.width < 2 else 7) * (0.88 if frame.discs == 8 else 1)
    radius = max(usual * min(frame.scale, frame.scale**SMALL_DISCS), frame.least_radius)
    room = max(free_area(frame.size, frame.discs, radius), 1) / free_area(POKER, frame.discs, usual)
    # A small card has room only for the low end of its level's range.
    aim = middle(level.crossings) if frame.scale > 0.85 else level.crossings[0]
    # A big card holds bolder lines, as far as the level's crossings leave room for them.
    pitch = max(level.width * max(level.spacing, level.bend), level.width + level.gap)
    bolder = max(1, min(frame.scale, sqrt(room * ROOM_FOR_CROSSINGS / aim) / pitch))
    width = round(min(max(level.width * bolder, frame.least_width), frame.most_width), 2)
    stray = max(1, int(BAND * aim))
    total = 3 * level.length * room**GROWTH * {4: 0.95, 6: 1, 8: 1.04}[frame.discs]
    return Spec(
        size=frame.size,
        discs=frame.discs,
        radius=round(radius, 2),
        width=width,
        length=total / (frame.discs // 2),
        crossings=(max(level.crossings[0], aim - stray), min(level.crossings[1], aim + stray)),
        loops=level.loops,
        angle=level.angle,
        spacing=level.spacing * width,
        gap=level.gap * bolder,
        bend=level.bend * width,
        met=level.met,
        hole=level.hole * min(frame.size),
    )


def difficulty_band(level: Level) -> tuple[float, float]:
    """The scores between which every card of a level lies."""
    fewest, most = spec_for(level, Frame()).crossings
    return difficulty(level, 1 - LENGTH_PLAY, fewest), difficulty(level, 1 + LENGTH_PLAY, most)


def difficulty(level: Level, length_share: float, crossings: int) -> float:
    """A point for each crossing, and one for each centimetre of line, as if on a poker card.

    `length_share` is the card's measured length over the length that was aimed at.
    """
    return round(crossings + 3 * level.length * length_share / 10, 1)
