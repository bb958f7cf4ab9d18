"""A licorice card: named discs and the lines between them, measured from its top-left."""

from typing import Annotated, Literal

from msgspec import Meta, field

from cardgen.model.base import Coordinate, Count, Length, Name, Point, Size, Value

Curve = Annotated[tuple[Point, ...], Meta(min_length=4, max_length=3001)]  # cubic Béziers
PortalMark = Literal["star", "heart", "square", "moon"]


def _check_curve(curve: Curve) -> None:
    """Refuse points that are not a chain of cubic Béziers."""
    if len(curve) % 3 != 1:
        raise ValueError("a curve needs 3n + 1 points")


class Disc(Value, frozen=True):
    """A named circle at which a line ends."""

    name: Name
    x: Coordinate
    y: Coordinate
    r: Length
    shows: Name = ""  # what is printed on it, in a game with questions


class Line(Value, frozen=True):
    """Two partners and the route between them. Its leap from a portal to the twin has no ink."""

    ends: tuple[Name, Name]
    curve: Curve

    def __post_init__(self) -> None:
        _check_curve(self.curve)


class Node(Value, frozen=True):
    """Where a strand ends, other than at a dessert. Only a portal has a twin, radius and mark."""

    name: Name
    kind: Literal["fork", "tip", "portal"]
    x: Coordinate
    y: Coordinate
    twin: Name | None = None
    r: Length | None = None
    mark: PortalMark | None = None

    def __post_init__(self) -> None:
        if self.kind == "portal" and None in (self.twin, self.r, self.mark):
            raise ValueError("a portal needs a twin, a radius and a mark")


class Strand(Value, frozen=True):
    """One unbroken rope, between desserts or nodes. A closed loop has no ends."""

    ends: Annotated[tuple[Name, ...], Meta(max_length=2)]
    curve: Curve

    def __post_init__(self) -> None:
        _check_curve(self.curve)
        if len(self.ends) == 1:
            raise ValueError("a strand has two ends or none")


class Cover(Value, frozen=True):
    """A biscuit that hides a crossing."""

    x: Coordinate
    y: Coordinate
    r: Length


class Crossing(Value, frozen=True):
    """Each is an index into the card's `ropes`, and the distance along that rope."""

    over: tuple[Count, float]
    under: tuple[Count, float]


class Card(Value, frozen=True):
    """One tangle: its discs, the lines between them, and any twists."""

    id: Name
    level: Name
    size: Size
    line_width: Length
    discs: Annotated[tuple[Disc, ...], Meta(max_length=20)] = field(name="desserts")
    lines: Annotated[tuple[Line, ...], Meta(max_length=10)]
    crossings: Annotated[tuple[Crossing, ...], Meta(max_length=500)]
    difficulty: float
    # Only a card with twists has these.
    nodes: Annotated[tuple[Node, ...], Meta(max_length=60)] = ()
    strands: Annotated[tuple[Strand, ...], Meta(max_length=60)] = ()
    covers: Annotated[tuple[Cover, ...], Meta(max_length=10)] = ()

    def __post_init__(self) -> None:
        ropes = len(self.strands or self.lines)
        if any(max(c.over[0], c.under[0]) >= ropes for c in self.crossings):
            raise ValueError("a crossing names a line that is not there")
        if not self.nodes and not self.strands:
            return
        names = [place.name for place in self.discs] + [node.name for node in self.nodes]
        if len(set(names)) < len(names):
            raise ValueError("two desserts or nodes have one name")
        if any(end not in names for strand in self.strands for end in strand.ends):
            raise ValueError("a strand ends at something that is not there")
        twins = {node.name: node.twin for node in self.nodes if node.kind == "portal"}
        if any(twin == name or twins.get(twin or "") != name for name, twin in twins.items()):
            raise ValueError("a portal is not its twin's twin")

    @property
    def ropes(self) -> tuple[Strand, ...]:
        """Everything that is inked. On a card with no twists, that is its lines."""
        return self.strands or tuple(Strand(line.ends, line.curve) for line in self.lines)

    @property
    def partners(self) -> dict[str, str]:
        return {a: b for line in self.lines for a, b in (line.ends, line.ends[::-1])}
