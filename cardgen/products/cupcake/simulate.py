"""Play the cupcake game many times."""

import random
from collections.abc import Iterator

from cardgen.decks.deck import Ending
from cardgen.errors import Fix, InputError, suggest
from cardgen.products.cupcake import POCKET_DESIGNS, POCKET_PLAYERS, USUAL_DESIGNS, play
from cardgen.values import within

ROWS = {"length": "Draws"}
_EDITIONS = ("full", "pocket", "cards")


def endings(
    rng: random.Random,
    players: int,
    *,
    designs: int,
    copies: int,
    fair: bool,
    edition: str,
    together: bool,
) -> Iterator[Ending]:
    """Play game after game by these rules, and yield how each ended."""
    if edition not in _EDITIONS:
        raise InputError(f"Unknown edition '{edition}'.", "edition", suggest(edition, _EDITIONS))
    pocket, together = edition == "pocket", together or players == 1
    designs = designs or (POCKET_DESIGNS if pocket else USUAL_DESIGNS)
    within("players", players, 1, POCKET_PLAYERS if pocket else 6)
    within("designs", designs, play.LEAST_FOR_TEAM if together else 2, 100)
    within("copies", copies, 2, 20)
    if together and fair:
        raise InputError("Against the pile, seats do not matter.", "fair", Fix("Leave out {fair}."))
    while together:
        crowds = play.team_game(players, rng, designs, copies, pocket)
        if (full := play.full_table(designs, copies)) in crowds:
            yield Ending((), False, False, crowds.index(full) + 1)
        else:
            yield Ending(tuple(range(players)), False, False, len(crowds))
    while True:
        game = play.set_up(players, rng, designs=designs, copies=copies, fair=fair or pocket)
        states = play.played(game)
        winners = play.winners(states[-1])
        tied = len(winners) > 1
        yield Ending(
            (play.sole_winner(states),) if pocket else winners, tied, False, len(game.pile)
        )
