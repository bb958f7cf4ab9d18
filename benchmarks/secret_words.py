"""Deal secret-word sheets in every language, and count those that the proof finds offensive.

    python benchmarks/secret_words.py [--sheets 100000] [--jobs 2]

Each class has its own seed, topic and length of word, and one in five has a teacher's word. The
sheets are dealt but not drawn, so this reads the two rows of the code, and every word that
one wrong letter of the code or two swapped lines would put in the rings. The exit status is 1 if
any sheet is offensive.
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count
from random import Random

from cardgen.errors import InputError
from cardgen.jobs.make import planned
from cardgen.options.resolve import resolve
from cardgen.proof.rude_words import one_slip_away, spells_one
from cardgen.resources import template_names
from cardgen.workers import Workers
from cardgen.worksheets.class_set import ClassSet
from cardgen.worksheets.sheet import Deal

CLASS = 250
TOPICS = ("add:20", "subtract:20", "bonds:10", "times:7", "letters", "sounds")
TEACHERS_WORDS = ("DUCK", "SHIP", "CLASS", "BUNNY", "PITCH", "EASTER", "WALK", "CAT", "PUZZLE")


def is_offensive(deal: Deal, lang: str) -> bool:
    """Whether the code spells an offensive word, or one slip in the rings does."""
    assert deal.questions
    answers, letters = zip(*deal.code, strict=True)
    rude_line = spells_one(answers, lang) or spells_one(letters, lang)
    return rude_line or one_slip_away(deal.questions.word, frozenset(letters), lang)


def tally(lang: str, wanted: int) -> tuple[int, int, int]:
    """Return how many sheets were dealt, how many were offensive, and the classes refused."""
    dealt = offensive = refused = 0
    for seed in count(1):
        if dealt >= wanted:
            break
        rng = Random(f"{lang}/{seed}")
        options = {"lang": lang, "seed": seed, "pupils": CLASS, "topic": rng.choice(TOPICS)}
        if rng.random() < 0.2:
            options["secret"] = rng.choice(TEACHERS_WORDS)
        elif rng.random() < 0.5:
            options["lines"] = rng.randint(3, 8)
        try:
            class_set = planned(resolve("handout", options, "secret"), Workers())
        except InputError:
            refused += 1
            continue
        assert isinstance(class_set, ClassSet)
        dealt += len(class_set.sheets)
        offensive += sum(is_offensive(sheet.deal, lang) for sheet in class_set.sheets)
    return dealt, offensive, refused


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--sheets", type=int, default=100_000, help="in each language")
    parser.add_argument("--jobs", type=int, default=2)
    options, languages = parser.parse_args(), template_names("text")
    with ProcessPoolExecutor(options.jobs) as pool:
        tallies = list(pool.map(tally, languages, [options.sheets] * len(languages)))
    for lang, (dealt, offensive, refused) in zip(languages, tallies, strict=True):
        print(f"{lang}: {offensive} of {dealt:,} sheets are offensive; {refused} classes refused")
    sys.exit(any(offensive for _, offensive, _ in tallies))


if __name__ == "__main__":
    main()
