"""Play the licorice game many times, between equally good players."""

import random
from collections.abc import Iterator

from cardgen.games.cookies import play
from cardgen.games.game import Ending
from cardgen.licorice import chain
from cardgen.licorice.matchings import deal
from cardgen.values import within

FACES = 6
ROWS = {"ran_out": "Cards ran out", "length": "Rounds"}


def endings(
    rng: random.Random, players: int, cards: int, row: int, double_scoop: bool
) -> Iterator[Ending]:
    within("players", players, 2, 8)
    within("row", row, 1, 20)
    within("cards", cards, row + double_scoop, 5000)
    deck = [chain.partners(matching) for matching in deal(FACES, cards, rng)]
    while True:
        pile = rng.sample(deck, cards)
        yield _played(play.set_up(pile, players, row=row, double_scoop=double_scoop), rng)


def _played(game: play.Game[int], rng: random.Random) -> Ending:
    """Nobody grabs wrongly, and each player is as likely as another to be the quickest."""
    rounds = most = 0
    while game.winner is None:
        if game.missing:
            game = play.reshuffle(game, rng)
        game = play.roll(game, rng.randrange(FACES))
        for token in dict.fromkeys(game.answers):
            if game.answers:
                game = play.grab(game, rng.choice(game.waiting), token)
        most = max(most, *map(len, game.won))  # a reshuffle takes the won cards back
        rounds += 1
    return Ending((game.winner,), bool(game.tied), most < play.TO_WIN, rounds)
