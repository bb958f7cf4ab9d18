"""The rules of Cupcakes, Please! A card is the number of its design."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

from cardgen.errors import InputError

LEAST_FOR_TEAM = 4  # designs: with fewer, the table is full at once


@dataclass(frozen=True, slots=True)
class Game:
    """The state of one cupcake game."""

    pile: tuple[int, ...]  # the top card first
    table: frozenset[int]  # a second card of a design never stays there
    plates: tuple[tuple[int, ...], ...]  # by seat, the top card last
    turn: int = 0
    fair: bool = False  # the house rule: a bare table at first, and a gift earns another turn


def set_up(
    players: int, rng: random.Random, *, designs: int = 10, copies: int = 4, fair: bool = False
) -> Game:
    """Start a game with one card of each design on the table, or none by the house rule."""
    pile = list(range(designs)) * (copies if fair else copies - 1)
    rng.shuffle(pile)
    return Game(tuple(pile), frozenset(() if fair else range(designs)), ((),) * players, 0, fair)


def draw(game: Game) -> Game:
    """Play one turn. It holds no choice: the card decides where it goes."""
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
    """Return the seats with the most cards, who share the win.

    There are none while a pile is left.
    """
    if game.pile:
        return ()
    most = max(map(len, game.plates))
    return tuple(seat for seat, plate in enumerate(game.plates) if len(plate) == most)


def played(game: Game) -> list[Game]:
    """Play a game out, and return its state at the start and after each draw."""
    states = [game]
    while states[-1].pile:
        states.append(draw(states[-1]))
    return states


def sole_winner(states: Sequence[Game]) -> int:
    """Return the pocket edition's winner: of those with the most cards, whoever got a card last."""
    plates = states[-1].plates

    def finished(seat: int) -> int:
        return next(n for n, game in enumerate(states) if game.plates[seat] == plates[seat])

    return max(winners(states[-1]), key=finished)


def team_game(players: int, rng: random.Random, designs: int, copies: int, fair: bool) -> list[int]:
    """Play against the pile, and return how many cards lie on the table after each draw.

    Someone who plays alone has two plates.
    """
    start = set_up(max(players, 2), rng, designs=designs, copies=copies, fair=True)
    return [len(game.table) for game in played(replace(start, fair=fair))[1:]]


@cache
def full_table(designs: int, copies: int) -> int:
    """Return how many cards on the table lose a team game. Two players win about 2 times in 3."""
    rng, trials = random.Random(0), min(200, 20_000 // (designs * copies))
    peaks = [max(team_game(2, rng, designs, copies, False)) for _ in range(trials)]

    def unfitness(full: int) -> float:
        return abs(sum(peak < full for peak in peaks) / trials - 2 / 3)

    return min(range(2, designs + 1), key=unfitness)
