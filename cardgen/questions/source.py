"""The questions of a topic or a teacher's list, and which of them may be shown together."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random

from cardgen.model.theme import Picture
from cardgen.questions.question import Question, Topic

NAMED = 12  # of the questions that are left out
BAND = 0.2  # how far from a grade, as a share of all a topic's questions, one still suits it


def plain(text: str) -> str:
    """Return a text as it is compared: without case, or spaces at its ends."""
    return text.casefold().strip()


def some_of(prompts: Sequence[str]) -> str:
    """Join the first few prompts for a note, and say how many more there are."""
    more = f"; and {len(prompts) - NAMED} more" if len(prompts) > NAMED else ""
    return "; ".join(prompts[:NAMED]) + more


@dataclass(frozen=True)
class Source:
    """The questions of one topic or list. A side that is a picture is given by its name."""

    option: str  # that asked for it
    questions: Sequence[Question[str]]
    topic: Topic | None = None
    checked: frozenset[str] = frozenset()  # the prompts whose answers the proof can work out
    instruction: str = ""  # the key of a phrase that says what is asked
    example: Question[str] | None = None  # that is like its questions, and is none of them
    skill: str = ""  # what it practises, as a sheet prints it

    @property
    def is_own(self) -> bool:
        return self.topic is None

    @cached_property
    def _ranks(self) -> dict[Question[str], float]:
        """Where each question stands, from 0 for the easiest to 1. Equals share the middle."""
        ordered = [question.hardness for question in self.questions]
        below = {h: sum(o < h for o in ordered) + ordered.count(h) / 2 for h in set(ordered)}
        return {q: below[q.hardness] / len(ordered) for q in self.questions}

    def misfit(self, question: Question[str], grade: float | None) -> float:
        """Return how far a question is from suiting a grade: 0 if it suits."""
        if grade is None or self.is_own:
            return 0
        return round(max(0, abs(self._ranks[question] - grade) - BAND), 1)

    def graded(self, grade: float | None, rng: Random) -> list[Question[str]]:
        """Return the questions, shuffled, with those that suit a grade first."""
        shuffled = rng.sample(self.questions, len(self.questions))
        return sorted(
            shuffled, key=lambda question: (question.is_trivial, self.misfit(question, grade))
        )


@dataclass(frozen=True)
class Sources:
    """All that a user asked to practise."""

    sources: Sequence[Source]
    pictures: tuple[Picture, ...]

    @property
    def option(self) -> str:
        """The option to blame if there are too few questions."""
        return self.sources[0].option

    @property
    def least_size(self) -> float:
        """How large its drawings must be where a child reads them, or 0 if no topic has any."""
        return max(source.topic.least_size if source.topic else 0 for source in self.sources)


def apart(
    questions: Iterable[Question[str]], most: int, most_trivial: int | None = None
) -> list[Question[str]]:
    """Take the first questions of which each has one right answer among theirs, and its own."""
    chosen: list[Question[str]] = []
    used, fitting = set[str](), set[str]()
    for question in questions:
        texts = {plain(question.prompt), plain(question.answer)}
        also = set(map(plain, question.also_right))
        is_padding = question.is_trivial and sum(q.is_trivial for q in chosen) == most_trivial
        if not (used & (texts | also) or fitting & texts or is_padding):
            chosen.append(question)
            used, fitting = used | texts, fitting | also
        if len(chosen) == most:
            break
    return chosen
