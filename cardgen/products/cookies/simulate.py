"""Play the licorice game many times, between model players."""

import random
from collections.abc import Iterator, Mapping, Sequence

from cardgen.decks.deck import Ending
from cardgen.errors import Fix, InputError, suggest
from cardgen.products.cookies import POCKET_CARDS, POCKET_PLAYERS, USUAL_CARDS, play
from cardgen.products.cookies.players import Player
from cardgen.tangles import chain
from cardgen.tangles.matchings import deal
from cardgen.values import within

FACES = 6
ROWS = {"ran_out": "Cards ran out", "length": "Rounds"}
Pile = Sequence[Mapping[int, int]]


def endings(
    rng: random.Random,
    players: int,
    *,
    cards: int,
    row: int,
    to_win: int,
    double_scoop: bool,
    edition: str,
    little: int,
    speed: float,
    mistakes: float,
    handicap: bool,
    together: bool,
) -> Iterator[Ending]:
    """Play game after game by these rules, and yield how each ended."""
    if edition not in ("full", "pocket", "cards"):
        raise InputError(
            f"Unknown edition '{edition}'.",
            "edition",
            suggest(edition, ("full", "pocket", "cards")),
        )
    pocket = edition == "pocket"
    cards = cards or (POCKET_CARDS if pocket else USUAL_CARDS)
    within("players", players, 1, POCKET_PLAYERS if pocket else 8)
    within("row", row, 1, 20)
    within("cards", cards, row + double_scoop, 5000)
    seats = _seats(players, little, speed, mistakes)
    together = together or players == 1
    if together and (double_scoop or handicap):
        option = "double_scoop" if double_scoop else "handicap"
        raise InputError("Nobody races against the pile.", option, Fix(f"Leave out {{{option}}}."))
    if handicap and not little:
        raise InputError(
            "The handicap is for little ones.", "handicap", Fix("Add {little}.", little="1")
        )
    within("to_win", to_win, 0, 100)
    to_win = to_win or (play.target(cards, POCKET_PLAYERS) if pocket else play.TO_WIN)
    to_lose = min(to_win, play.MISSES) if players == 1 and not pocket else to_win
    helped = tuple(range(little)) if handicap else ()
    deck = [chain.partners(matching) for matching in deal(FACES, cards, rng)]
    while True:
        pile = rng.sample(deck, cards)
        if together:
            yield _against_the_pile(pile, row, seats, (to_win, to_lose), rng)
        else:
            game = play.set_up(
                pile, players, row=row, double_scoop=double_scoop, to_win=to_win, little=helped
            )
            yield _race(game, seats, rng)


def _seats(players: int, little: int, speed: float, mistakes: float) -> list[Player]:
    """Return the model players. The little ones sit first, are slower, and stray twice as often."""
    within("little", little, 0, players)
    if not 0.05 <= speed <= 1:
        raise InputError(f"The speed is {speed}.", "speed", "Choose from 0.05 to 1.")
    if not 0 <= mistakes <= 0.4:
        raise InputError(
            f"The share of mistakes is {mistakes}.", "mistakes", "Choose from 0 to 0.4."
        )
    if speed != 0.5 and not little:
        raise InputError(
            "The speed is the little ones'.", "speed", Fix("Add {little}.", little="1")
        )
    return [Player(speed, 2 * mistakes)] * little + [Player(1, mistakes)] * (players - little)


def _race(game: play.Game[int], seats: Sequence[Player], rng: random.Random) -> Ending:
    """Play one game between the players, to its winner."""
    rounds = most = 0
    while game.winner is None:
        if game.missing:
            game = play.reshuffle(game, rng)
        rolled = rng.randrange(FACES)
        game = play.roll(game, rolled)
        times = {seat: seats[seat].time(game.way(seat), rng) for seat in game.waiting}
        for seat in sorted(times, key=times.__getitem__):
            if game.answers:
                game = play.grab(game, seat, _choice(game, seat, seats[seat], rolled, rng))
        most = max(most, *map(len, game.won))  # a reshuffle takes the won cards back
        rounds += 1
    return Ending((game.winner,), bool(game.tied), most < game.to_win, rounds)


def _choice(
    game: play.Game[int], seat: int, player: Player, rolled: int, rng: random.Random
) -> int:
    """Return the token that a player grabs. In Double Scoop, it is one that nobody holds yet."""
    held = {token for _, token in game.grabs}
    row = list(game.row[: game.way(seat)])
    if game.answers[0] in held:
        row[-1] = game.row[-1]
    token = player.follow(rolled, row, rng)
    while token in held:
        token = rng.randrange(FACES)
    return token


def _against_the_pile(
    pile: Pile, places: int, seats: Sequence[Player], targets: tuple[int, int], rng: random.Random
) -> Ending:
    """Play one team game, which everybody wins or nobody does."""
    won = lost = 0
    while won < targets[0] and lost < targets[1] and won + lost + places <= len(pile):
        row, rolled = pile[won + lost : won + lost + places][::-1], rng.randrange(FACES)
        answer = chain.follow(rolled, row)[-1]
        if all(player.follow(rolled, row, rng) == answer for player in seats):
            won += 1
        else:
            lost += 1
    winners = tuple(range(len(seats))) if won == targets[0] else ()
    return Ending(winners, False, not winners and lost < targets[1], won + lost)
