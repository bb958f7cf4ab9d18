"""Keep the letters that we put in a row or a column from spelling anything rude.

The proof has a reader of its own for the same lists, in `proof/rude_words.py`.
"""

import codecs
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import combinations, groupby

from cardgen.errors import Fix, InputError
from cardgen.resources import template, template_names

_SOUND_ALIKE = str.maketrans("CQZYV", "KKSIU")
_SHORT = 3  # letters: so short a word hides in many innocent ones
_ENDINGS = "E", "S", "ES", "ED", "ER", "ING", "Y"
_LONGEST_SOUND = 2  # letters in one box that are read on into the next, as "sh" is


def _capitals(text: str) -> str:
    """Return a text's letters in capitals, with no accents."""
    return "".join(filter(str.isalpha, unicodedata.normalize("NFKD", text.upper())))


def _as_heard(text: str) -> str:
    """Return a text with one spelling for letters that sound alike."""
    return _capitals(text).replace("PH", "F").translate(_SOUND_ALIKE)


def _pattern(word: str) -> str:
    """Return a pattern for the word with any letter repeated or, unless it is short, undoubled."""
    runs = [(letter, len(list(run))) for letter, run in groupby(_as_heard(word))]
    is_short = len(runs) <= _SHORT
    return "".join(f"{letter}{{{count if is_short else 1},}}" for letter, count in runs)


@cache
def _listed(lang: str, keys: tuple[str, ...]) -> tuple[str, ...]:
    """Return the words of these lists, in that language and in English."""
    languages = sorted({"en", lang} & set(template_names("rude-words")))
    texts = (template(f"rude-words/{code}.toml")[key] for code in languages for key in keys)
    return tuple(codecs.decode(" ".join(texts), "rot13").split())


@cache
def _any_of(words: tuple[str, ...]) -> re.Pattern[str]:
    """Return a pattern that finds any of these words, or a near spelling."""
    return re.compile("|".join(map(_pattern, words)))


def slips(word: str, letters: Iterable[str]) -> Iterator[str]:
    """Yield the word with one letter replaced by any of these, and with any two swapped."""
    for letter in letters:
        yield from (word[:n] + letter + word[n + 1 :] for n in range(len(word)))
    for a, b in combinations(range(len(word)), 2):
        yield word[:a] + word[b] + word[a + 1 : b] + word[a] + word[b + 1 :]


def rows_and_columns(items: Sequence[str], most_columns: int) -> list[Sequence[str]]:
    """Return the items in order, and the columns of every grid that they could be laid out in."""
    widths = range(1, most_columns + 1)
    return [items[first::width] for width in widths for first in range(width)]


def has_list(lang: str) -> bool:
    """Whether a language's rude words are known."""
    return lang in template_names("rude-words")


class RudeWords:
    """The rude words of one language and of English, and their near spellings."""

    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._offensive = _listed(lang, ("offensive",))
        self._all = _listed(lang, ("offensive", "impolite"))

    def _need_list(self) -> None:
        """Refuse to vouch for letters in a language whose rude words are not known."""
        if not has_list(self._lang):
            cause = f"There is no list of rude words in '{self._lang}', to check these letters by."
            fix = Fix("Choose a sheet of numbers, pictures or whole words, or another {lang}.")
            raise InputError(cause, "lang", fix)

    def spelled_by(self, *rows: Sequence[str]) -> bool:
        """Whether the letters along any of these rows spell one, read from either end."""
        for row in rows:
            text = "".join(item for item in row if len(item.strip()) <= _LONGEST_SOUND)
            if len(_capitals(text)) >= _SHORT and len(set(_capitals(text))) > 1:
                self._need_list()
                both_ways = f"{_as_heard(text)} {_as_heard(text[::-1])}"
                if _any_of(self._all).search(both_ways):
                    return True
        return False

    def letter_is_risky(self, word: str, letter: str) -> bool:
        """Whether writing that letter in place of one of the word's would make something rude."""
        self._need_list()
        unfamiliar = _any_of(_absent_from(word, self._all))
        written = (word[:n] + letter + word[n + 1 :] for n in range(len(word)))
        return any(
            _capitals(text) in self._all or unfamiliar.search(_as_heard(text)) for text in written
        )

    def could_fill(self, before: str, after: str) -> bool:
        """Whether a few letters between these would make an offensive word, or a form of one."""
        self._need_list()
        start, end = _capitals(before), _capitals(after)
        longer = (word + e for word in self._offensive if len(word) > _SHORT for e in _ENDINGS)
        fitting = (
            w for w in (*self._offensive, *longer) if w.startswith(start) and w.endswith(end)
        )
        return any(0 < len(word) - len(start + end) <= _LONGEST_SOUND for word in fitting)

    def word_is_risky(self, word: str) -> bool:
        """Whether one slip among the word's own letters would make it offensive.

        Those letters must be in the code, so this is less strict. A short word buried in a slip
        does not count, nor does what the word holds, or nobody could choose EASTER or CLASS.
        """
        self._need_list()
        whole = set(map(_as_heard, self._offensive))
        buried = [w for w in self._offensive if len(w) > _SHORT and w not in _capitals(word)]
        return any(
            _as_heard(text) in whole or any(each in _capitals(text) for each in buried)
            for text in slips(word, set(word))
        )


@cache
def _absent_from(word: str, words: tuple[str, ...]) -> tuple[str, ...]:
    """Return those of the rude words that this word does not already hold."""
    if not _any_of(words).search(_as_heard(word)):
        return words
    return tuple(each for each in words if not re.search(_pattern(each), _as_heard(word)))
