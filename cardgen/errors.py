"""The two ways in which a job can fail, each with a message meant for the user."""

import re
from collections.abc import Iterable
from difflib import get_close_matches


class CardgenError(Exception):
    """Base of every error that cardgen raises on purpose."""


class InputError(CardgenError):
    """Bad input. The message names the cause and the fix; `option` names the field at fault."""

    def __init__(self, message: str, option: str | None = None) -> None:
        super().__init__(one_line(message))
        self.option = option


class ProofError(CardgenError):
    """A deck failed its proof, so nothing was written."""


def one_line(message: str) -> str:
    """Messages quote what users wrote, which may be huge or hold control characters."""
    short = message if len(message) < 2000 else f"{message[:300]} ... {message[-900:]}"
    return re.sub("[\0-\x1f\x7f-\x9f]", lambda found: repr(found[0])[1:-1], short)


def suggest(word: str, known: Iterable[str]) -> str:
    """The sentence that follows "unknown X": the nearest known word, or all of them."""
    choices = list(known)
    close = get_close_matches(word[:100].lower(), choices, n=1)
    return f"Did you mean '{close[0]}'?" if close else f"Choose from: {', '.join(choices)}."
