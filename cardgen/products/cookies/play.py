"""The rules of Licorice Monsters. Each move takes a game and returns the next one.

Levels play no part in the rules, so Mixing Flavors is just a deck that holds several.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from cardgen.errors import InputError
from cardgen.model.record import Plan
from cardgen.tangles import chain
from cardgen.tangles.chain import K

TO_WIN, ROW = 5, 3
MISSES = 2  # that lose a game played alone
LEAD = 2  # a little one who is so many cards ahead of everyone follows two cards, not one


def target(cards: int, players: int) -> int:
    """Return the most cards to win, up to five,
    that someone must reach before the pile runs out.
    """
    return max(1, min(TO_WIN, (cards - ROW) // players + 1))


def pile(plan: Plan, levels: int) -> int:
    """Return how many cards a game starts with: one level,
    unless that is too few for a whole game.
    """
    whole = plan.edition != "pocket" and target(plan.cards, 2) == TO_WIN
    return plan.cards if whole else plan.cards * levels


def cards_to_win(plan: Plan, levels: int) -> int:
    """Return how many cards win, as the rules print it.

    With over three players they may run out.
    """
    return target(
        pile(plan, levels), plan.players if plan.edition == "pocket" else min(plan.players, 3)
    )


@dataclass(frozen=True, slots=True)
class Game(Generic[K]):
    """The state of one licorice game."""

    pile: tuple[Mapping[K, K], ...]  # the top card first
    row: tuple[Mapping[K, K], ...]  # from beside the pile; the last place is its last `scoops`
    won: tuple[tuple[Mapping[K, K], ...], ...]  # by seat
    places: int = 3
    scoops: int = 1
    to_win: int = TO_WIN
    little: tuple[int, ...] = ()  # the seats that have the handicap
    rolled: K | None = None
    answers: tuple[K, ...] = ()  # one for each card of the last place; none until the die is rolled
    grabs: tuple[tuple[int, K | None], ...] = ()  # this round's (seat, answer); None is a miss
    tied: tuple[int, ...] = ()  # the seats in a tie-break, which the first right token wins
    winner: int | None = None

    @property
    def missing(self) -> int:
        """How many cards the row lacks."""
        return self.places + self.scoops - 1 - len(self.row)

    @property
    def waiting(self) -> list[int]:
        """The seats that may still grab in this round."""
        out = [seat for seat, _ in self.grabs]
        return [seat for seat in self.tied or range(len(self.won)) if seat not in out]

    def way(self, seat: int) -> int:
        """Return how many cards of the row that player must follow."""
        if seat not in self.little:
            return self.places
        others = max(len(cards) for other, cards in enumerate(self.won) if other != seat)
        return min(self.places, 2 if len(self.won[seat]) - others >= LEAD else 1)


def set_up(
    deck: Sequence[Mapping[K, K]],
    players: int,
    *,
    row: int = ROW,
    double_scoop: bool = False,
    to_win: int = TO_WIN,
    little: tuple[int, ...] = (),
) -> Game[K]:
    """Lay the row from the top of a shuffled deck."""
    if double_scoop and players < 3:
        raise InputError("Double Scoop needs 3 or more players.", option="players")
    if double_scoop and little:
        raise InputError("Double Scoop has no rule for little ones.", "little", "Choose one.")
    scoops = 2 if double_scoop else 1
    game = _refill(Game(tuple(deck), (), ((),) * players, row, scoops, to_win, little))
    if game.missing:
        raise InputError(
            f"{len(deck)} cards cannot fill the row.",
            "cards",
            f"Use at least {len(deck) + game.missing}.",
        )
    return game


def roll(game: Game[K], dessert: K) -> Game[K]:
    """Start a round with the dessert that the die shows."""
    if game.winner is not None:
        raise InputError("The game is over.", fix="Set up a new one.")
    if game.answers:
        raise InputError("The die has been rolled.", fix="Finish this round first.")
    if game.missing:
        raise InputError("The row is short.", fix="Reshuffle the cards for the tie-break.")
    last = game.places - 1
    answers = chain.double_scoop(dessert, game.row[:last], game.row[last:])
    return replace(game, rolled=dessert, answers=tuple(answers))


def grab(game: Game[K], seat: int, token: K) -> Game[K]:
    """Play a player's one grab. The round ends when no right token or no player is left."""
    if not game.answers:
        raise InputError("No round has started.", fix="Roll the die first.")
    waiting = game.waiting
    if seat not in waiting:
        raise InputError(f"Player {seat + 1} is out of this round.", fix="Wait for the next roll.")
    found = token if token in game.answers else None
    if seat in game.little and game.rolled is not None:
        right = chain.follow(game.rolled, game.row[: game.way(seat)])[-1]
        found = game.answers[0] if token == right else None
    left = set(game.answers).difference(held for _, held in game.grabs)
    if found is not None and found not in left:
        raise InputError(f"The '{token}' token has been taken.", fix="Grab another.")
    grabs = (*game.grabs, (seat, found))
    if len(waiting) == 1 or left == {found} or (game.tied and found in left):
        return _score(game, grabs)
    return replace(game, grabs=grabs)


def reshuffle(game: Game[K], rng: random.Random) -> Game[K]:
    """Gather every card and lay a new row, for a tie-break that the pile cannot supply."""
    if not (game.tied and game.missing) or game.winner is not None:
        raise InputError("Cards are reshuffled only when a tie-break has no full row.")
    deck = [*game.row, *(card for cards in game.won for card in cards)]
    rng.shuffle(deck)
    return _refill(replace(game, pile=tuple(deck), row=(), won=((),) * len(game.won)))


def _score(game: Game[K], grabs: tuple[tuple[int, K | None], ...]) -> Game[K]:
    """End a round, handing out its cards together, so that two players can reach five at once."""
    takers = {
        game.places - 1 + game.answers.index(token): seat
        for seat, token in grabs
        if token is not None
    }
    won = list(game.won)
    for place, seat in takers.items():
        won[seat] += (game.row[place],)
    row = tuple(card for place, card in enumerate(game.row) if place not in takers)
    game = _refill(replace(game, row=row, won=tuple(won), rolled=None, answers=(), grabs=()))
    if game.tied:
        return replace(game, winner=next(iter(takers.values()), None))
    most = max(map(len, won))
    if most < game.to_win and not game.missing:
        return game
    best = tuple(seat for seat, cards in enumerate(won) if len(cards) == most)
    return replace(game, tied=best) if len(best) > 1 else replace(game, winner=best[0])


def _refill(game: Game[K]) -> Game[K]:
    """Fill the row from the pile.

    Each new card goes beside the pile and pushes the others along.
    """
    drawn = game.pile[: game.missing]
    return replace(game, pile=game.pile[len(drawn) :], row=drawn[::-1] + game.row)
