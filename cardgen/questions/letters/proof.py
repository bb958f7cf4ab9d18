"""Check a small letter against its capital."""

from collections.abc import Mapping


def is_right(prompt: str, answer: str, phrases: Mapping[str, str]) -> bool:
    """Whether this is a capital with its own small letter."""
    return len(prompt) == 1 and answer.islower() and answer.upper() == prompt
