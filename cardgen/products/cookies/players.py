"""A model of a player. Its numbers are guesses: no child was timed."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

# A step's time has a gamma distribution of this shape: it spreads by half of its mean.
STEADINESS = 4


@dataclass(frozen=True)
class Player:
    """Takes one step for each card, and one more to find and grab the token."""

    speed: float = 1
    mistakes: float = 0  # the chance, on each card, of straying to a wrong picture

    def time(self, cards: int, rng: random.Random) -> float:
        """Return how long the player takes, this once, to follow so many cards and grab."""
        return rng.gammavariate(STEADINESS * (cards + 1), 1 / self.speed)

    def follow(self, at: int, row: Sequence[Mapping[int, int]], rng: random.Random) -> int:
        """Return the picture that the player reaches along a row, perhaps by a mistake."""
        for card in row:
            if rng.random() < self.mistakes:
                at = rng.choice([other for other in card if other not in (at, card[at])])
            else:
                at = card[at]
        return at
