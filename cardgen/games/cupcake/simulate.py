"""Play the cupcake game many times."""

import random
from collections.abc import Iterator

from cardgen.games.cupcake import play
from cardgen.games.game import Ending
from cardgen.values import within

ROWS = {"length": "Draws"}


def endings(
    rng: random.Random, players: int, designs: int, copies: int, fair: bool
) -> Iterator[Ending]:
    within("players", players, 2, 6)
    within("designs", designs, 2, 100)
    within("copies", copies, 2, 20)
    while True:
        game = play.set_up(players, rng, designs=designs, copies=copies, fair=fair)
        draws = len(game.pile)
        while game.pile:
            game = play.draw(game)
        winners = play.winners(game)
        yield Ending(winners, len(winners) > 1, False, draws)
