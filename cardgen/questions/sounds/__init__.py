"""The first letter of a picture's name."""

from collections.abc import Iterator, Mapping
from random import Random

from cardgen.questions.question import Question, Topic, letters_like

_SOUND_ALIKE = ("bpd", "dt", "mn", "fvw", "gk", "szx", "lr", "aeo", "iey", "uo", "hj", "cg")


def first_sounds(_: int, phrases: Mapping[str, str], rng: Random) -> Iterator[Question[str]]:
    """Yield each emoji that the language lists, with the first letter of its name."""
    for entry in filter(None, map(str.split, phrases["handouts.sounds"].split(","))):
        letter = entry[-1][0].lower()
        yield Question(entry[0], letter, letters_like(letter, _SOUND_ALIKE))


TOPICS = (Topic("sounds", first_sounds, instruction="handouts.sounds_task"),)
