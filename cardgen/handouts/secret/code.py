"""The secret words, and the strip that turns answers into their letters."""

from collections.abc import Sequence
from random import Random

from cardgen.draw.words import Words
from cardgen.errors import InputError
from cardgen.handouts.quiz import Quiz, plain
from cardgen.handouts.topics import Question
from cardgen.licorice.cards import Pairs

SHORTEST, LONGEST = 3, 10
_COMMON = "ABCDEFGHIKLMNOPRSTUVW"


def checked(typed: str) -> str:
    """In capitals, or its first letter would stand out in the strip."""
    word = "".join(big if len(big := letter.upper()) == 1 else letter for letter in typed)
    if not word.isalnum() or not SHORTEST <= len(word) <= LONGEST:
        cause = f"'{typed}' cannot be the secret word."
        fix = f"Give one word of {SHORTEST} to {LONGEST} letters, with no spaces or signs."
        raise InputError(cause, "secret", fix)
    if len(set(word)) < 2:
        cause = f"'{typed}' could be spelled without following any line."
        raise InputError(cause, "secret", "Give a word with different letters.")
    return word


def listed(say: Words, length: int, seed: int) -> list[str]:
    """The language's words of that length, shuffled."""
    every = dict.fromkeys(say("handouts.secret_words").split())
    words = [checked(word) for word in every if len(word) == length]
    return Random(f"{seed}/words").sample(words, len(words))


def _decoys(word: str) -> list[str]:
    """Letters of the word's own alphabet that it does not have."""
    near = (chr(ord(letter) + step) for letter in word for step in range(-6, 7))
    alike = (c for c in near if c.isalnum() and c == c.upper() and c.isascii() == word.isascii())
    latin = any(letter in _COMMON for letter in word)
    return sorted(set(_COMMON if latin else alike) - set(word)) or list(_COMMON)


def _order(entry: tuple[str, str]) -> tuple[bool, int, str]:
    text = entry[0].strip()
    return not text.isdecimal(), len(text) if text.isdecimal() else 0, text.casefold()


def strip(word: str, chosen: Sequence[Question], quiz: Quiz, most: int, rng: Random) -> Pairs:
    """Each answer and its letter, in order. Wrong answers have letters that spoil the word."""
    code = {question.right: letter for question, letter in zip(chosen, word, strict=True)}
    taken, decoys = set(map(plain, code)), _decoys(word)
    rng.shuffle(decoys)
    for number, question in enumerate(rng.sample(chosen, len(chosen))[: most - len(word)]):
        if wrong := next((w for w in quiz.wrong(question, rng) if plain(w) not in taken), ""):
            code[wrong] = decoys[number % len(decoys)]
            taken.add(plain(wrong))
    entries = sorted(code.items(), key=_order)
    while "".join(letter for _, letter in entries if letter in word) == word:
        rng.shuffle(entries)
    return tuple(entries)
