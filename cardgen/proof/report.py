"""What a proof found."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Problem:
    """One thing that the proof found wrong."""

    piece: str  # a piece's ID, or "deck"
    proof: Literal["deck", "geometry", "ink"]
    cause: str

    def __str__(self) -> str:
        return f"{self.piece}: {self.cause} ({self.proof} proof)"


@dataclass(frozen=True)
class Report:
    """The problems that a proof found, and in words what it checked."""

    problems: tuple[Problem, ...]
    checked: str  # in words

    @property
    def ok(self) -> bool:
        return not self.problems
