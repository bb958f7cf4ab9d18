"""A whole game, and what is asked of the product that makes it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple, Protocol

from cardgen.catalogue import GAMES, product_module
from cardgen.errors import InputError, suggest
from cardgen.model.base import Size
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Plan, Record
from cardgen.model.setup import Setup
from cardgen.model.theme import Theme

if TYPE_CHECKING:
    from cardgen.draw.look import Look
    from cardgen.pieces.piece import Piece


@dataclass(frozen=True)
class Deck:
    """A whole game, before any choice about printing it."""

    game: str
    seed: int
    plan: Plan
    theme: Theme
    levels: tuple[Level, ...] = ()
    cards: Collection[Card] = ()  # its tangles, by level. They are blank until they have grown.

    @classmethod
    def recorded(cls, record: Record) -> "Deck":
        """Return the deck that a record holds, with the cards that it did not print."""
        order = [level.name for level in record.levels]
        cards = sorted(record.cards.values(), key=lambda c: (order.index(c.level), len(c.id), c.id))
        return cls(record.product, record.seed, record.plan, record.theme, record.levels, (*cards,))


class GamePieces(Protocol):
    """What a game's `pieces.py` has.

    It may also have `box(deck, look, setup, pieces)`, which is drawn only on request, and
    `cards_alone(deck, look, setup)`, which spares drawing the rest when only cards are wanted.
    """

    def is_whole(self, deck: Deck) -> bool:
        """Whether a deck from a record has all that its pieces need."""

    def pieces(self, deck: Deck, look: "Look", setup: Setup, room: Size) -> list["Piece"]:
        """Draw the pieces in the order of printing. `room` is the largest that fits the paper."""


def game_called(name: str) -> GamePieces:
    """Load the `pieces.py` of that game."""
    game: GamePieces = product_module(name, "pieces")
    return game


def kinds_named(game: str, typed: Collection[str]) -> list[str]:
    """Return the kinds of piece that --only names, in the singular or the plural.

    "all" stands for every kind but the box.
    """
    kinds = GAMES[game].kinds
    spellings = {word: kind for kind in kinds for word in (kind, f"{kind}s")}
    spellings |= {"cards": kinds[0], "card": kinds[0], "all": "all"}
    for word in typed:
        if word not in spellings:
            raise InputError(f"unknown kind '{word}'.", fix=suggest(word, kinds)).of("only")
    return [spellings[word] for word in typed]


class Ending(NamedTuple):
    """How one simulated game ended."""

    winners: tuple[int, ...]
    tied: bool
    ran_out: bool
    length: int
