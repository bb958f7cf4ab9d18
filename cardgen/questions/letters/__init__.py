"""The small letter for each capital."""

from collections.abc import Iterator, Mapping
from random import Random
from string import ascii_uppercase

from cardgen.questions.question import Question, Topic, letters_like

_SHAPED_ALIKE = ("bdpq", "nuhm", "mwv", "iljt", "gqyj", "aoec", "ftr", "szx", "khx", "vuy")


def capitals(_: int, phrases: Mapping[str, str], rng: Random) -> Iterator[Question[str]]:
    """Yield each capital of the language's alphabet, with its small letter."""
    for capital in ascii_uppercase + phrases["handouts.more_letters"].strip("-"):
        yield Question(capital, capital.lower(), letters_like(capital.lower(), _SHAPED_ALIKE))


TOPICS = (Topic("letters", capitals, instruction="handouts.letters_task"),)
