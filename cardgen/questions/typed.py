"""Parse a topic as it is typed, such as "add:20" or "time:half"."""

import re
from typing import NamedTuple

from cardgen import values
from cardgen.catalogue import TOPICS
from cardgen.errors import InputError, suggest
from cardgen.questions.question import Topic

_TAKE_AWAY = re.compile(r"^tak(e|ing)[ -]?away")  # as teachers, and our sheets, call it
_COLON = re.compile(r"\s*:\s*|\s+(?:(?:up to|to|within)\s+)?")


class Chosen(NamedTuple):
    """A topic, with its number and its style if they were given."""

    topic: Topic
    number: int = 0
    style: str = ""

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.topic.name, self.number, self.style) if part)


def parse_topic(typed: str) -> Chosen:
    """Parse one topic. A space will do for a colon, and so will the "to" of "add to 20"."""
    name, *parts = _COLON.split(_TAKE_AWAY.sub("subtract", typed.strip().lower()), maxsplit=2)
    if not (topic := TOPICS.get(name)):
        known = (topic.example for topic in TOPICS.values())
        raise InputError(f"unknown topic '{typed.strip()}'.", fix=suggest(name, known))
    example = f"Write it like this: {topic.example}."
    if topic.numbers and not (parts and re.fullmatch(r"[-+\d.,]+", parts[0])):
        raise InputError(
            f"'{name}' needs a number{', in digits alone' * bool(parts)}.", fix=example
        )
    number = values.whole(*topic.numbers)(parts.pop(0)) if topic.numbers else 0
    if parts and not topic.styles:
        cause = f"'{name}' takes {'only a' if number else 'no'} number."
        raise InputError(cause, fix=example)
    style = values.choice(topic.styles)("-".join(parts).replace(" ", "-")) if parts else ""
    return Chosen(topic, number, style)


def parse_topics(typed: object) -> tuple[str, ...]:
    """Parse topics with commas between them, and drop any that is repeated."""
    several = typed if isinstance(typed, list | tuple) else [typed]
    topics = (parse_topic(item) for each in several for item in values.items(each))
    return tuple(dict.fromkeys(map(str, topics)))
