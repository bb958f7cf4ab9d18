"""Telling the time, from a clock with hands."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import Any

from cardgen.questions.question import Question, Topic

STEPS = {"half": 30, "hour": 60, "quarter": 15, "five": 5}  # in minutes
_IN_WORDS = {0: "oclock", 15: "quarter_past", 30: "half_past", 45: "quarter_to"}


def _digits(minutes: int) -> str:
    """Write so many minutes after twelve as a time."""
    return f"{minutes // 60 % 12 or 12}:{minutes % 60:02}"


def _words(hour: int, minute: int, phrases: Mapping[str, str]) -> tuple[str, ...]:
    """Return the time in words, if it has a short form."""
    if minute not in _IN_WORDS:
        return ()
    key = "one_oclock" if (hour, minute) == (1, 0) else _IN_WORDS[minute]
    hours = phrases["questions.hours"].split(", ")
    said = phrases[f"questions.{key}"].replace("{hour}", hours[hour - 1])
    return (said.replace("{next}", hours[hour % 12]),)


def times(_: int, phrases: Mapping[str, str], rng: Random, style: str) -> Iterator[Question[Any]]:
    """Yield every time of that step. A likely mistake is to read the next hour."""
    from cardgen.questions.time.clock import clock

    step = STEPS[style]
    for minutes in range(60, 13 * 60, step):
        hour, minute = divmod(minutes, 60)
        mirrored = minutes - minute + (60 - minute) % 60
        slips = minutes + 60, mirrored, minutes + step, minutes - 60, minutes - step, minutes + 120
        wrong = tuple(dict.fromkeys(_digits(slip) for slip in slips if slip != minutes))
        # Whoever asks for a step wants to practise it, so the times of earlier steps are few.
        hardness = (minute > 30) + 0.01 * (hour in (6, 12))  # when the hands may hide each other
        is_trivial = step < 60 and minute % {30: 60, 15: 30, 5: 15}[step] == 0
        face, said = clock(hour, minute), _words(hour, minute, phrases)
        yield Question(face, _digits(minutes), wrong, hardness, is_trivial, other_forms=said)


TOPICS = (
    Topic("time", times, instruction="questions.time_task", styles=(*STEPS,), least_size=25.5),
)
