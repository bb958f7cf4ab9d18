"""A difficulty level: the limits that each of its cards meets, and how its cards look."""

from typing import Annotated, Literal

from msgspec import Meta

from cardgen.model.base import Count, Name, Value

Mark = Literal[
    "star", "heart", "moon", "diamond", "crown", "flower", "sun", "fork", "ring", "cloud", "bolt"
]
LineStyle = Literal["hollow", "solid", "dotted", "dashed"]
Measure = Annotated[float, Meta(ge=0, le=1000)]
Few = Annotated[int, Meta(ge=0, le=10)]
Colour = Annotated[str, Meta(pattern="^(#[0-9a-f]{6}|[a-z]{1,20})$")]

ANY_SWERVE = 180.0
TWISTS = ("forks", "portals", "covers", "decoys")


class Level(Value, frozen=True):
    """How hard a tangle is, the limits that keep it clear, and how it looks."""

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
    title: Name = ""  # as its designer typed it; without one, the name is printed
    like: Name = ""  # the built-in level that its file started from
    swerve: Measure = ANY_SWERVE  # degrees that a line may turn within a width of a crossing
    forks: Few = 0
    portals: Few = 0  # pairs of holes
    covers: Few = 0
    decoys: Few = 0
    rainbow: bool = False
    picture: Measure = 0  # the discs' diameter; 0 follows the card's size
    contrast: bool = False  # flat lines on a ground that is not made pale
    back: Colour | None = None  # the colour of its backs, if not that of its lines
    card: Name = ""  # the card that it is printed on, unless another is asked for
    desserts: Literal[0, 4, 6, 8] = 0  # the pictures on each card, if it sets their number

    @property
    def twists(self) -> dict[str, int]:
        """Those that it has, by their keys."""
        counts = {key: getattr(self, key) for key in TWISTS}
        return {key: count for key, count in counts.items() if count}
