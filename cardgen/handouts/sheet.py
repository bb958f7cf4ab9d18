"""The values that every kind of worksheet works with."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, NamedTuple, Protocol

from msgspec.structs import asdict

from cardgen.draw.scene import Group, Node
from cardgen.licorice.cards import Pairs
from cardgen.licorice.chain import follow
from cardgen.licorice.fitting import Frame
from cardgen.model.card import Card, Disc
from cardgen.model.level import Level
from cardgen.model.record import Entry, Place
from cardgen.pieces.piece import Size

Cards = Mapping[str, Card]  # by ID


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grid(self, columns: int, rows: int, gap: float) -> list["Area"]:
        """Equal cells, row by row."""
        across, down = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Area(self.x + column * across, self.y + row * down, across - gap, down - gap)
            for row in range(rows)
            for column in range(columns)
        ]

    def above(self, height: float, gap: float) -> tuple["Area", "Area"]:
        """What is left above a strip of that height at the bottom, and the strip."""
        strip = self._replace(y=self.y + self.height - height, height=height)
        return self._replace(height=self.height - height - gap), strip

    def beside(self, width: float, gap: float) -> tuple["Area", "Area"]:
        """What is left beside a strip of that width on the right, and the strip."""
        strip = self._replace(x=self.x + self.width - width, width=width)
        return self._replace(width=self.width - width - gap), strip


@dataclass(frozen=True)
class Seat:
    """One pupil, or one master."""

    number: int
    pupil: str  # unique
    name: str
    code: str
    level: Level

    def piece(self, index: int) -> str:
        return f"sheet-{self.number:02}-{index + 1}"


@dataclass(frozen=True)
class Row:
    """Cards to follow in turn, and the discs to start from."""

    cards: tuple[str, ...]
    starts: tuple[str, ...]

    def routes(self, cards: Cards) -> list[tuple[str, ...]]:
        partners = [cards[id].partners for id in self.cards]
        return [tuple(follow(start, partners)) for start in self.starts]


@dataclass(frozen=True)
class Deal:
    """What is on one pupil's sheet."""

    rows: tuple[Row, ...]
    pairs: Mapping[str, Pairs] = field(default_factory=dict)  # by card ID
    cupcakes: tuple[str, ...] = ()


@dataclass
class Leaf:
    """One page of a worksheet, as it is being drawn."""

    number: int  # in the PDF
    nodes: list[Node] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    prompts: list[Disc] = field(default_factory=list)

    def record(self, card: Card, area: Area, seat: Seat, **more: Any) -> None:
        front = Place(self.number, round(area.x, 3), round(area.y, 3), 0)
        self.entries.append(
            Entry(**asdict(card), kind="puzzle", front=front, back=None, pupil=seat.pupil, **more)
        )


@dataclass(frozen=True)
class Reply:
    """One line of the key, before it has a place."""

    cards: tuple[str, ...]
    routes: tuple[tuple[str, ...], ...]
    words: tuple[str, ...]  # printed with arrows between them
    lead: int | str  # which dash pattern, or a caption


class Kind(Protocol):
    frames: dict[str, Frame]  # by level

    def deal(self, seat: Seat, rng: Random, before: Deal | None) -> Deal:
        """`before` is the neighbour's deal."""

    def draw(self, seat: Seat, deal: Deal, cards: Cards, first: int) -> list[Leaf]:
        """The pupil's pages, numbered from `first`."""

    def replies(self, deal: Deal, cards: Cards) -> list[list[Reply]]:
        """The answers, in the columns in which the key prints them."""

    def references(self) -> Iterator[tuple[str, Size, Group]]:
        """Each picture that the proof looks for, drawn on its own."""


def unlike(choices: Sequence[str], neighbours: Sequence[str]) -> bool:
    """Copying any one answer from next door would be wrong."""
    return all(a != b for a, b in zip(choices, neighbours, strict=False))
