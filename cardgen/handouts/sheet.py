"""The values that every kind of worksheet works with."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from msgspec.structs import asdict

from cardgen.draw.scene import Group, Node, Outline
from cardgen.errors import Note
from cardgen.handouts.area import Area
from cardgen.handouts.layout import Layout
from cardgen.handouts.seats import Seat
from cardgen.licorice.cards import Pairs
from cardgen.licorice.chain import follow
from cardgen.licorice.choices import dessert_count
from cardgen.licorice.fitting import Frame
from cardgen.model.card import Card, Disc
from cardgen.model.record import Entry, Place
from cardgen.model.theme import Picture
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size

Cards = Mapping[str, Card]  # by ID
Dashed = Callable[[Outline, int], Node]  # draws a route in one of the key's dash patterns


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
    icon: Callable[[float, float, float], Node] | None = None  # given its centre and height


class Kind(ABC):
    """It deals a pupil's questions before any line is grown, so that neighbours' answers can be
    kept apart, and draws them afterwards."""

    key_line = 4.4  # the height of an answer in the key

    def __init__(self, page: Layout, seats: Sequence[Seat], options: Options) -> None:
        self.page, self.seats, self.options = page, seats, options
        self.levels = list(dict.fromkeys(seat.level for seat in seats))
        self.names = list(page.look.pictures)
        self.frames: dict[str, Frame] = {}  # by level, if the sheets have tangles
        self.notes: list[Note] = []
        self.arrange()

    @staticmethod
    def pictures(options: Options, seed: int) -> tuple[int, Sequence[Picture]]:
        """How many it needs, and any that stand in for the theme's."""
        return dessert_count(options), ()

    @abstractmethod
    def arrange(self) -> None:
        """Lay out what all the sheets share."""

    @abstractmethod
    def deal(self, seat: Seat, rng: Random, before: Deal | None) -> Deal:
        """`before` is the neighbour's deal."""

    @abstractmethod
    def draw(self, seat: Seat, deal: Deal, cards: Cards, first: int) -> list[Leaf]:
        """The pupil's pages, numbered from `first`."""

    @abstractmethod
    def replies(self, deal: Deal, cards: Cards) -> list[list[Reply]]:
        """The answers, in the columns in which the key prints them."""

    def references(self) -> Iterator[tuple[str, Size, Group]]:
        """Each picture that the proof looks for, on the sheets or in the key, drawn on its own."""
        yield from ()

    def word_room(self) -> float:
        """The radius of the places in which the words that stand in for pictures must fit."""
        return next((frame.least_radius for frame in self.frames.values()), 1000)

    def key_preface(self, area: Area) -> tuple[list[Node], float]:
        """The top of the key, with the answers that are the same for everyone, and its height."""
        return [], 0

    def key_picture(self, area: Area, seat: Seat, deal: Deal, dashed: Dashed) -> list[Node]:
        """What the key shows beside the answers of a sheet without tangles."""
        return []

    def key_marks(self, card: Card, deal: Deal) -> Mapping[str, str] | None:
        """What each disc says in the key, if it shows no picture."""
        return None


def unlike(choices: Sequence[str], neighbours: Sequence[str]) -> bool:
    """Copying any one answer from next door would be wrong."""
    return all(a != b for a, b in zip(choices, neighbours, strict=False))
