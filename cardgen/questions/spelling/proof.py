"""See which letters make a word of a word with a gap."""

from collections.abc import Collection

from cardgen.model.dictionary import common_words


def fits(prompt: str, answer: str, lang: str, listed: Collection[str]) -> bool:
    """Whether these letters in the gap make a common word, or one of the teacher's `listed`."""
    before, gap, after = prompt.partition("__")
    word = (before + answer + after).lower()
    return bool(gap) and (word in listed or word in (common_words(lang) or ()))
