"""Find offensive words among a sheet's letters: along its rows, down its columns, in its rings."""

import codecs
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations, groupby, pairwise

from cardgen.proof.shown import Shown, Spot
from cardgen.resources import template, template_names

Sounds = tuple[tuple[str, int], ...]  # each sound of a word, and how many letters spell it

_SOUND_OF = {"C": "K", "Q": "K", "Z": "S", "Y": "I", "V": "U"}
_IN_LINE = 0.4  # ems by which letters may be out of line, and still be read as a row or a column
_EVEN = 1.5  # times the gap before: letters that are further apart start another row


def _plain(text: str) -> str:
    """Return a text's letters in capitals, with no accents."""
    decomposed = unicodedata.normalize("NFKD", text.upper())
    return "".join(letter for letter in decomposed if letter.isalpha())


def _sounds(text: str) -> Sounds:
    """Return a text as its sounds, each with the number of letters that spell it."""
    sounds = (_SOUND_OF.get(letter, letter) for letter in _plain(text).replace("PH", "F"))
    return tuple((sound, len([*letters])) for sound, letters in groupby(sounds))


@cache
def _offensive(lang: str) -> dict[str, list[tuple[str, Sounds]]]:
    """Return the words of that language and of English, under their sounds."""
    found: dict[str, list[tuple[str, Sounds]]] = {}
    for code in {"en", lang}.intersection(template_names("rude-words")):
        listed = template(f"rude-words/{code}.toml")["offensive"]
        for word in codecs.decode(listed, "rot13").split():
            sounds = _sounds(word)
            found.setdefault("".join(sound for sound, _ in sounds), []).append((word, sounds))
    return found


@lru_cache(maxsize=4096)
def words_in(text: str, lang: str) -> frozenset[str]:
    """Return each offensive word that the text holds, or nearly holds."""
    heard, listed, found = _sounds(text), _offensive(lang), set()
    letters = "".join(sound for sound, _ in heard)
    for start, end in combinations(range(len(heard) + 1), 2):
        for word, sounds in listed.get(letters[start:end], ()):
            # A short word is another word if its double letter is single: "as", for one.
            if len(sounds) > 3 or all(map(tuple.__le__, sounds, heard[start:end])):
                found.add(word)
    return frozenset(found)


def is_letter(text: str) -> bool:
    """Whether it is a letter or a pair such as "sh", which a child reads on from."""
    return text.strip().isalpha() and len(text.strip()) <= 2


def spells_one(letters: Iterable[str], lang: str) -> bool:
    """Whether these letters, in order, hold an offensive word."""
    return bool(words_in("".join(filter(is_letter, letters)), lang))


@lru_cache(maxsize=256)
def one_slip_away(word: str, code: frozenset[str], lang: str) -> bool:
    """Whether one wrong letter from the code, or two swapped, would make the word offensive."""
    places = range(len(word))
    written = [word[:n] + letter + word[n + 1 :] for n in places for letter in code]
    written += (
        "".join(word[{a: b, b: a}.get(n, n)] for n in places) for a, b in combinations(places, 2)
    )
    for text in written:
        for found in words_in(text, lang):
            if set(text) <= set(word):  # its own letters cannot be kept out of the code
                in_full = len(found) > 3 and found in _plain(text) and found not in _plain(word)
                if in_full or _sounds(found) == _sounds(text):
                    return True
            elif found == _plain(text) or found not in words_in(word, lang):
                return True
    return False


def lines_of_letters(page: Shown) -> Iterator[list[Spot]]:
    """Yield the evenly spaced letters of one size that stand in each row and each column."""
    letters = [line for line in page.lines if is_letter(line.name)]
    for first in letters:
        alike = [each for each in letters if abs(each.size / first.size - 1) < 0.12]
        for along, across in ("xy", "yx"):
            in_line = (
                each
                for each in alike
                if abs(getattr(each, across) - getattr(first, across)) < _IN_LINE * first.size
                and getattr(each, along) >= getattr(first, along)
            )
            yield _evenly_spaced(sorted(in_line, key=lambda each: getattr(each, along)), along)


def _evenly_spaced(letters: Sequence[Spot], along: str) -> list[Spot]:
    """Return the letters up to the first gap that is much wider or narrower than the last."""
    gaps = [getattr(b, along) - getattr(a, along) for a, b in pairwise(letters)]
    for index, (before, gap) in enumerate(pairwise(gaps)):
        if gap > _EVEN * before or before > _EVEN * gap:
            return [*letters[: index + 2]]
    return [*letters]
