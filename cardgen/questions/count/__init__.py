"""Counting: dots in ten-frames, the pips of dice, and scattered biscuits."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from cardgen.questions.question import Question, Topic, numbers_near

MOST_SCATTERED = 12  # with more, each would be too small


def countings(most: int, _: Mapping[str, str], rng: Random) -> Iterator[Question[Any]]:
    """Yield each number up to `most`, in every way that it can be drawn."""
    from cardgen.questions.count import drawings

    for count in range(1, most + 1):
        shown = [drawings.ten_frames(count)]
        if count <= MOST_SCATTERED:
            shown += [drawings.dice(count), *(drawings.scattered(count, n, rng) for n in range(2))]
        wrong = tuple(text for text in numbers_near(count) if text != "0")
        yield from (
            Question(each, str(count), wrong, count + n / 2) for n, each in enumerate(shown)
        )


TOPICS = (Topic("count", countings, (5, 20), 10, "questions.count_task", least_size=21),)
