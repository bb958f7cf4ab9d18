"""Play many games by the rules, and count how they end."""

import random
import secrets
from collections import Counter
from dataclasses import dataclass
from itertools import islice
from typing import Any

from cardgen.catalogue import GAMES, product_module
from cardgen.errors import Fix, InputError, suggest
from cardgen.values import within


@dataclass(frozen=True)
class Outcome:
    """How a run of simulated games ended."""

    wins: tuple[float, ...]  # share by seat; a tie is split evenly, and a team wins as one
    ties: float  # share of games with a shared win or a tie-break
    ran_out: float  # share in which the cards ran out before anyone had won
    length: float  # mean rounds or turns
    seed: int


def _rule(name: str, value: Any, usual: object) -> Any:
    """Return the value if it is of the same type as the usual one. A program may give anything."""
    if not isinstance(value, int | float if isinstance(usual, float) else type(usual)):
        raise InputError(f"{value!r} will not do.", fix=f"Give a value like {usual!r}.").of(name)
    return value


def simulate(game: str, *, players: int, games: int, seed: int | None, **rules: object) -> Outcome:
    """Play so many games. `rules` are those that the game's `PRODUCT` lists."""
    seed = secrets.randbelow(100_000) if seed is None else seed
    players, games, seed = (
        _rule("players", players, 0),
        _rule("games", games, 0),
        _rule("seed", seed, 0),
    )
    within("games", games, 1, 1_000_000)
    if game not in GAMES:
        raise InputError(f"Unknown game '{game}'.", "game", suggest(game, GAMES))
    own = {name: _rule(name, rules.pop(name, usual), usual) for name, usual, _ in GAMES[game].rules}
    # Refuse the other games' rules, lest the figures seem to include them.
    others = {name: usual for other in GAMES.values() for name, usual, _ in other.rules}
    for name, value in rules.items():
        if name not in others:
            raise InputError(f"Unknown rule '{name}'.", name, suggest(name, own))
        if value != others[name]:
            fix = Fix(f"Leave out {{{name}}}.")
            raise InputError(f"That rule does not apply to {game}.", name, fix)
    endings = product_module(game, "simulate").endings(random.Random(seed), players, **own)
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
        seed=seed,
    )
