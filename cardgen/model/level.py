"""A difficulty level: the limits that each of its cards meets, and how its cards look."""

from typing import Annotated, Literal

from msgspec import Meta

from cardgen.model.base import Count, Name, Value

Mark = Literal["star", "heart", "moon", "diamond", "crown"]
LineStyle = Literal["hollow", "solid", "dotted", "dashed"]
Measure = Annotated[float, Meta(ge=0, le=1000)]
Colour = Annotated[str, Meta(pattern="^(#[0-9a-f]{6}|[a-z]{1,20})$")]


class Level(Value, frozen=True):
    name: Name
    about: Name
    width: Measure  # inked, at least
    crossings: tuple[Count, Count]
    loops: bool
    angle: Measure
    spacing: Measure  # in line widths
    gap: Measure
    bend: Measure  # in line widths
    met: Count
    hole: Measure  # as a share of the card's short side
    length: Measure  # of each of three lines on a poker card
    colour: Colour
    ground: Colour
    black: LineStyle
    mark: Mark
    marks: Annotated[int, Meta(ge=0, le=5)]
