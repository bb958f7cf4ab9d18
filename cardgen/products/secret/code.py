"""The secret words, and the strip that turns answers into their letters."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle
from random import Random

from cardgen.draw.phrases import Phrases
from cardgen.errors import InputError
from cardgen.questions.bank import QuestionBank
from cardgen.questions.question import Question
from cardgen.questions.rude_words import RudeWords
from cardgen.questions.source import plain
from cardgen.tangles.cards import Pairs

SHORTEST, LONGEST = 3, 10
_COMMON = "ABCDEFGHIKLMNOPRSTUVW"


def checked(typed: str) -> str:
    """Return a secret word in capitals, so that no letter stands out, or refuse an unfit one."""
    word = typed.upper()  # "Grüße" is GRÜSSE
    if not word.isalnum() or not SHORTEST <= len(word) <= LONGEST:
        cause = f"'{typed}' cannot be the secret word."
        fix = f"Give one word of {SHORTEST} to {LONGEST} letters, with no spaces or signs."
        raise InputError(cause, "secret", fix)
    if len(set(word)) < 2:
        cause = f"'{typed}' could be spelled without following any line."
        raise InputError(cause, "secret", "Give a word with different letters.")
    return word


def refuse_if_risky(word: str, rude: RudeWords) -> None:
    """Refuse a word that one slip among its own letters would make offensive."""
    if rude.word_is_risky(word):
        cause = f"With one slip among the letters of '{word}', a pupil would write a rude word."
        raise InputError(cause, "secret", "Choose another word.")


def listed(say: Phrases, length: int, seed: int) -> list[str]:
    """Return the language's secret words of that length, shuffled."""
    every = dict.fromkeys(say("handouts.secret_words").split())
    words = [checked(word) for word in every if len(word) == length]
    return Random(f"{seed}/words").sample(words, len(words))


@lru_cache(maxsize=256)
def _decoys(word: str, lang: str) -> tuple[str, ...]:
    """Return letters of the word's own alphabet that it lacks, and that cannot make it rude."""
    near = (chr(ord(letter) + step) for letter in word for step in range(-6, 7))
    alike = (c for c in near if c.isalnum() and c == c.upper() and c.isascii() == word.isascii())
    latin = any(letter in _COMMON for letter in word)
    others = sorted(set(_COMMON if latin else alike) - set(word)) or _COMMON
    rude = RudeWords(lang)
    return tuple(letter for letter in others if not rude.letter_is_risky(word, letter))


def _order(entry: tuple[str, str]) -> tuple[bool, int, str]:
    """Return the key that sorts a code: numbers by size, and then words."""
    text = entry[0].strip()
    return not text.isdecimal(), len(text) if text.isdecimal() else 0, text.casefold()


def strip(
    word: str, chosen: Sequence[Question[str]], bank: QuestionBank, most: int, rng: Random
) -> Pairs:
    """Return each answer and its letter, in order. Wrong answers' letters spoil the word."""
    code = {question.answer: letter for question, letter in zip(chosen, word, strict=True)}
    taken, decoys = set(map(plain, code)), _decoys(word, bank.lang)
    letters = cycle(rng.sample(decoys, len(decoys)))
    for question in rng.sample(chosen, len(chosen))[: most - len(word) if decoys else 0]:
        if wrong := next(
            (w for w in bank.wrong(question, chosen, rng) if plain(w) not in taken), ""
        ):
            code[wrong] = next(letters)
            taken.add(plain(wrong))
    return tuple(sorted(code.items(), key=_order))


def is_fit_to_print(entries: Pairs, word: str, columns: int, rude: RudeWords) -> bool:
    """Whether a strip with so many columns spells neither its word nor anything rude."""
    answers, letters = zip(*entries, strict=True)
    if "".join(letter for letter in letters if letter in word) == word:
        return False
    down = [entries[first::columns] for first in range(columns)]
    return not rude.spelled_by(
        answers,
        letters,
        *([text for entry in column for text in entry] for column in down),
        *(side for column in down if column for side in zip(*column, strict=True)),
    )
