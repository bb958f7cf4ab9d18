"""The two ways in which a job can fail, each with a message meant for the user."""

from collections.abc import Iterable
from difflib import get_close_matches


class CardgenError(Exception):
    """Base of every error that cardgen raises on purpose."""


class InputError(CardgenError):
    """Bad input. The message names the cause and the fix; `option` names the field at fault."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(message)
        self.option = option


class ProofError(CardgenError):
    """A deck failed its proof, so nothing was written."""


def suggest(word: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown X": the nearest known word, or all of them."""
    choices = list(known)
    close = get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(choices)}."
