"""The record: the JSON file beside each PDF, from which it is proved and printed again."""

from sys import intern
from typing import Annotated, Literal

from msgspec import Meta, field
from msgspec.structs import force_setattr

from cardgen.model.base import Coordinate, Count, Length, Name, Size, Value
from cardgen.model.binding import Binding
from cardgen.model.card import Card, Cover, Crossing, Disc, Line, Node, Strand
from cardgen.model.level import Level
from cardgen.model.printed import Printed
from cardgen.model.setup import Setup
from cardgen.model.theme import Theme
from cardgen.model.worksheet import Worksheets

FORMAT = 2  # format 1 is the same, with fewer keys
REVISION = 1  # rises when a record of this format comes to mean something else: see upgrades.py


class Place(Value, frozen=True):
    """Where one side of a piece lies: the top-left of its trimmed box, and its clockwise turn."""

    page: Annotated[int, Meta(ge=1)]
    x: Coordinate
    y: Coordinate
    turn: Literal[0, 90, 180, 270]
    reference: Name | None = None  # a key of `Record.references`: what this side should show


class Window(Value, frozen=True):
    """A box on a piece that shows the named picture."""

    name: Name
    x: Coordinate
    y: Coordinate
    width: Length
    height: Length


class Entry(Value, frozen=True):
    """One printed piece."""

    id: Name
    kind: Name
    size: Size
    front: Place
    back: Place | None
    set: Count = 1
    # A tangle:
    level: Name | None = None
    line_width: Length | None = None
    discs: tuple[Disc, ...] = field(default=(), name="desserts")
    lines: tuple[Line, ...] = ()
    crossings: tuple[Crossing, ...] = ()
    difficulty: float = 0
    nodes: tuple[Node, ...] = ()
    strands: tuple[Strand, ...] = ()
    covers: tuple[Cover, ...] = ()
    # A piece that shows a design on its front, or a board that shows them all on its back:
    design: Name | None = None
    shows: Name = ""  # which form of that design, in a game with questions
    windows: tuple[Window, ...] = ()
    # On a worksheet:
    pupil: Name | None = None
    roll: Name | None = None  # the first question of a row of tangles
    place: Count | None = None  # in that row, from 1
    labels: tuple[Name, ...] = ()  # what each disc says, if it shows text and no picture
    out_of_reach: tuple[Disc, ...] = ()  # in a maze: the pictures that no way leads to

    @property
    def card(self) -> Card | None:
        """The tangle that this piece is, or None."""
        if self.level is None or self.line_width is None:
            return None
        return Card(**{field: getattr(self, field) for field in Card.__struct_fields__})


class Plan(Value, frozen=True):
    """The resolved Deck options: what a complete game holds."""

    card_size: Size
    players: Annotated[int, Meta(ge=1, le=8)]
    cards: Annotated[int, Meta(ge=1, le=1000)]  # for each level, or each design
    edition: Literal["full", "pocket", "cards"] = "full"
    level: Name = ""  # of a game whose levels are not tangles

    def __post_init__(self) -> None:
        # A default is left out of the file only if it is the very same object.
        force_setattr(self, "edition", intern(self.edition))


class Record(Value, frozen=True):
    """All that is needed to prove a PDF, or to print it again."""

    format: int
    product: Name = field(name="game")
    seed: int
    partial: bool
    plan: Plan
    setup: Setup
    levels: Annotated[tuple[Level, ...], Meta(max_length=2000)]  # each page of a book has its own
    pages: tuple[Size, ...]
    pieces: tuple[Entry, ...]
    theme: Theme
    references: dict[str, bytes]  # small PNG images of the pictures and of the pieces' sides
    unprinted: tuple[Card, ...] = ()  # the rest of a partial deck, which its rule sheet needs
    worksheets: Worksheets | None = field(default=None, name="handout")
    printed: Printed | None = None  # every line of words and picture, page by page
    binding: Binding | None = None  # if its sheets are bound as books
    revision: Count = 0

    @property
    def cards(self) -> dict[str, Card]:
        printed = (entry.card for entry in self.pieces)
        return {card.id: card for card in (*printed, *self.unprinted) if card}
