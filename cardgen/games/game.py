"""What the stages ask of a game."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cardgen.draw.look import Look
from cardgen.errors import Note
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Plan, Record
from cardgen.model.setup import Setup
from cardgen.model.theme import Theme
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Piece, Size
from cardgen.tables import game_module
from cardgen.workers import Workers

if TYPE_CHECKING:  # a game with no lines is quicker without it
    from cardgen.licorice.growing import Grower


@dataclass(frozen=True)
class Deck:
    """A whole game, before any choice about printing it."""

    game: str
    seed: int
    plan: Plan
    theme: Theme
    levels: tuple[Level, ...] = ()
    cards: Collection[Card] = ()  # by level. To read one may be to wait until it has grown.

    @classmethod
    def recorded(cls, record: Record) -> "Deck":
        order = [level.name for level in record.levels]
        cards = sorted(record.cards.values(), key=lambda c: (order.index(c.level), len(c.id), c.id))
        return cls(record.game, record.seed, record.plan, record.theme, record.levels, tuple(cards))


@dataclass(frozen=True)
class Draft:
    """A deck whose cards, if it has a grower, are blank until they are asked for."""

    deck: Deck
    notes: Sequence[Note] = ()
    grower: "Grower | None" = None
    examples: Sequence[str] = ()  # the cards that other pieces show, such as the rule sheet


class Game(Protocol):
    """It may also have `box(deck, look, setup, pieces)`, which is drawn only on request."""

    def draft(self, options: Options, seed: int, workers: Workers) -> Draft: ...

    def is_whole(self, deck: Deck) -> bool:
        """Whether a deck from a record has all that its pieces need."""

    def pieces(self, deck: Deck, look: Look, setup: Setup, room: Size) -> list[Piece]:
        """In the order of printing. `room` is the largest piece that fits the paper."""


def game_called(name: str) -> Game:
    game: Game = game_module(name, "game")
    return game


class Ending(NamedTuple):
    """Of one simulated game."""

    winners: tuple[int, ...]
    tied: bool
    ran_out: bool
    length: int
