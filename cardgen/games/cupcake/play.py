"""The rules of Cupcakes, Please! A card is the number of its design."""

import random
from dataclasses import dataclass

from cardgen.errors import InputError


@dataclass(frozen=True, slots=True)
class Game:
    pile: tuple[int, ...]  # the top card first
    table: frozenset[int]  # a second card of a design never stays there
    plates: tuple[tuple[int, ...], ...]  # by seat, the top card last
    turn: int = 0
    fair: bool = False  # the house rule: a bare table at first, and a gift earns another turn


def set_up(
    players: int, rng: random.Random, *, designs: int = 10, copies: int = 4, fair: bool = False
) -> Game:
    """One card of each design on the table, or none by the house rule; the rest shuffled."""
    pile = list(range(designs)) * (copies if fair else copies - 1)
    rng.shuffle(pile)
    return Game(tuple(pile), frozenset(() if fair else range(designs)), ((),) * players, 0, fair)


def draw(game: Game) -> Game:
    """One turn. It holds no choice: the card decides where it goes."""
    if not game.pile:
        raise InputError("The pile is gone, so the game is over.", fix="Set up a new one.")
    card, turn, plates, table = game.pile[0], game.turn, list(game.plates), game.table
    after = (turn + 1) % len(plates)
    if card in table:
        plates[turn] += (card, card)
        table -= {card}
    else:
        # The player's own plate comes first, then the others in turn order.
        for seat in (*range(turn, len(plates)), *range(turn)):
            if plates[seat] and plates[seat][-1] == card:
                plates[seat] += (card,)
                if game.fair and seat != turn:
                    after = turn
                break
        else:
            table |= {card}
    return Game(game.pile[1:], table, tuple(plates), after, game.fair)


def winners(game: Game) -> tuple[int, ...]:
    """The seats with the most cards, who share the win; none while there is a pile."""
    if game.pile:
        return ()
    most = max(map(len, game.plates))
    return tuple(seat for seat, plate in enumerate(game.plates) if len(plate) == most)
