"""Play many games by the rules, between equally good players, and count how they end."""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.errors import InputError, suggest
from cardgen.games.cookies import play as cookies
from cardgen.games.cupcake import play as cupcake
from cardgen.licorice import chain
from cardgen.licorice.matchings import deal

FACES = 6


@dataclass(frozen=True)
class Outcome:
    wins: tuple[float, ...]  # share by seat; a shared win is split evenly
    ties: float  # share of games with a shared win (cupcake) or a tie-break (cookies)
    ran_out: float  # share in which nobody reached five; always 0 for cupcake
    length: float  # mean rounds (cookies) or draws (cupcake)


class _End(NamedTuple):
    winners: tuple[int, ...]
    tied: bool
    ran_out: bool
    length: int


def simulate(
    game: str,
    *,
    players: int,
    games: int,
    seed: int,
    cards: int = 17,
    row: int = 3,
    double_scoop: bool = False,
    designs: int = 10,
    copies: int = 4,
    fair: bool = False,
) -> Outcome:
    """Play "cookies" (cards, row, double_scoop) or "cupcake" (designs, copies, fair)."""
    _within("games", games, 1, 1_000_000)
    rng = random.Random(seed)
    ends: Iterator[_End]
    if game == "cookies":
        _unused(game, designs=designs != 10, copies=copies != 4, fair=fair)
        _within("players", players, 2, 8)
        _within("row", row, 1, 20)
        _within("cards", cards, row + double_scoop, 5000)
        deck = [chain.partners(matching) for matching in deal(FACES, cards, rng)]
        ends = (
            _cookies(
                cookies.set_up(
                    rng.sample(deck, cards), players, row=row, double_scoop=double_scoop
                ),
                rng,
            )
            for _ in range(games)
        )
    elif game == "cupcake":
        _unused(game, cards=cards != 17, row=row != 3, double_scoop=double_scoop)
        _within("players", players, 2, 6)
        _within("designs", designs, 2, 100)
        _within("copies", copies, 2, 20)
        ends = (
            _cupcake(cupcake.set_up(players, rng, designs=designs, copies=copies, fair=fair))
            for _ in range(games)
        )
    else:
        raise InputError(f"Unknown game '{game}'.", "game", suggest(game, ("cookies", "cupcake")))
    tally = Counter(ends).items()
    return Outcome(
        wins=tuple(
            sum(n / len(end.winners) for end, n in tally if seat in end.winners) / games
            for seat in range(players)
        ),
        ties=sum(n * end.tied for end, n in tally) / games,
        ran_out=sum(n * end.ran_out for end, n in tally) / games,
        length=sum(n * end.length for end, n in tally) / games,
    )


def _cookies(game: cookies.Game[int], rng: random.Random) -> _End:
    """Nobody grabs wrongly, and each player is as likely as another to be the quickest."""
    rounds = most = 0
    while game.winner is None:
        if game.missing:
            game = cookies.reshuffle(game, rng)
        game = cookies.roll(game, rng.randrange(FACES))
        for token in dict.fromkeys(game.answers):
            if game.answers:
                game = cookies.grab(game, rng.choice(game.waiting), token)
        most = max(most, *map(len, game.won))  # a reshuffle takes the won cards back
        rounds += 1
    return _End((game.winner,), bool(game.tied), most < cookies.TO_WIN, rounds)


def _cupcake(game: cupcake.Game) -> _End:
    draws = len(game.pile)
    while game.pile:
        game = cupcake.draw(game)
    winners = cupcake.winners(game)
    return _End(winners, len(winners) > 1, False, draws)


def _within(option: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise InputError(f"--{option} is {value}.", option, f"Choose from {low} to {high:,}.")


def _unused(game: str, **given: bool) -> None:
    """Refuse the other game's options, lest the figures seem to include them."""
    for option in given:
        if given[option]:
            flag = option.replace("_", "-")
            raise InputError(f"--{flag} does not apply to {game}.", option, "Leave it out.")
