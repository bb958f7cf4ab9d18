"""A licorice card: named discs and the lines between them, measured from its top-left."""

from typing import Annotated

from msgspec import Meta

from cardgen.model.base import Coordinate, Count, Length, Name, Point, Size, Value


class Disc(Value, frozen=True):
    name: Name
    x: Coordinate
    y: Coordinate
    r: Length


class Line(Value, frozen=True):
    ends: tuple[Name, Name]
    curve: Annotated[tuple[Point, ...], Meta(min_length=4, max_length=3001)]

    def __post_init__(self) -> None:
        if len(self.curve) % 3 != 1:
            raise ValueError("a curve needs 3n + 1 points")


class Crossing(Value, frozen=True):
    """Each strand is a line's index and the distance along that line."""

    over: tuple[Count, float]
    under: tuple[Count, float]


class Card(Value, frozen=True):
    id: Name
    level: Name
    size: Size
    line_width: Length
    desserts: Annotated[tuple[Disc, ...], Meta(max_length=16)]
    lines: Annotated[tuple[Line, ...], Meta(max_length=8)]
    crossings: Annotated[tuple[Crossing, ...], Meta(max_length=500)]
    difficulty: float

    def __post_init__(self) -> None:
        if any(max(c.over[0], c.under[0]) >= len(self.lines) for c in self.crossings):
            raise ValueError("a crossing names a line that is not there")

    @property
    def partners(self) -> dict[str, str]:
        return {a: b for line in self.lines for a, b in (line.ends, line.ends[::-1])}
