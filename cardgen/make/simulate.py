"""Play many games by the rules, and count how they end."""

import random
from collections import Counter
from dataclasses import dataclass
from itertools import islice

from cardgen.errors import Fix, InputError, suggest
from cardgen.tables import GAMES, game_module
from cardgen.values import within


@dataclass(frozen=True)
class Outcome:
    wins: tuple[float, ...]  # share by seat; a tie is split evenly, and a team wins as one
    ties: float  # share of games with a shared win or a tie-break
    ran_out: float  # share in which the cards ran out before anyone had won
    length: float  # mean rounds or turns


def simulate(game: str, *, players: int, games: int, seed: int, **rules: object) -> Outcome:
    within("games", games, 1, 1_000_000)
    if game not in GAMES:
        raise InputError(f"Unknown game '{game}'.", "game", suggest(game, GAMES))
    own = {name: rules.pop(name, usual) for name, usual, _ in GAMES[game].rules}
    # Refuse the other games' options, lest the figures seem to include them.
    for name, usual, _ in (rule for other in GAMES.values() for rule in other.rules):
        if rules.get(name, usual) != usual:
            fix = Fix(f"Leave out {{{name}}}.")
            raise InputError(f"That rule does not apply to {game}.", name, fix)
    endings = game_module(game, "simulate").endings(random.Random(seed), players, **own)
    tally = Counter(islice(endings, games)).items()
    return Outcome(
        wins=tuple(
            sum(
                n / (len(end.winners) if end.tied else 1) for end, n in tally if seat in end.winners
            )
            / games
            for seat in range(players)
        ),
        ties=sum(n * end.tied for end, n in tally) / games,
        ran_out=sum(n * end.ran_out for end, n in tally) / games,
        length=sum(n * end.length for end, n in tally) / games,
    )
