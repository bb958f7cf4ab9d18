"""The words that a child may know, from pyspellchecker's lists of how often words are used."""

from functools import cache

MOST = 12_000


@cache
def common_words(lang: str) -> frozenset[str] | None:
    """Return a language's commonest words, in small letters, or None if there is no such list."""
    from spellchecker import SpellChecker

    if lang not in SpellChecker.languages():
        return None
    counts = SpellChecker(language=lang).word_frequency.dictionary
    return frozenset(word for word, _ in counts.most_common(MOST))
