"""Choose the values for a game, and the forms in which its pieces show each of them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random

from msgspec.structs import replace

from cardgen.errors import Fix, InputError, Note, counted
from cardgen.model.theme import Form, Picture
from cardgen.questions.question import Question
from cardgen.questions.source import Source, Sources, plain, some_of

ENOUGH_FORMS = 3  # with so many, two pieces seldom show the same one


@dataclass
class Value:
    """An answer, and the questions that have it, the most suitable first."""

    name: str
    questions: list[Question[str]] = field(default_factory=list)
    sources: dict[Question[str], Source] = field(default_factory=dict)  # of each question

    def misfit(self, question: Question[str], grade: float | None) -> float:
        """Return how far one of its questions is from suiting a grade, within its own topic."""
        return self.sources[question].misfit(question, grade)

    def forms(self, grade: float | None, most: int) -> list[str]:
        """Return ways to show it, other than plainly, that suit a grade."""
        ranked = sorted(self.questions, key=lambda q: (q.is_trivial, self.misfit(q, grade)))
        worthwhile = [question for question in ranked if not question.is_trivial]
        ranked = worthwhile if len(worthwhile) >= ENOUGH_FORMS else ranked
        others = (form for q in ranked for form in (*q.other_forms, q.answer))
        every = dict.fromkeys([*(question.prompt for question in ranked), *others])
        return [
            form
            for form in every
            if plain(form) != plain(self.name) or form in (q.prompt for q in ranked)
        ][:most]

    @property
    def claims(self) -> set[str]:
        """All that a player could take for it. Six o'clock and 6p are both "six"."""
        texts = (t for q in self.questions for t in (q.prompt, q.answer, *q.other_forms))
        number = re.sub(r"(?<=\d)(:00|[p¢c])$", "", self.name)
        return set(map(plain, (*texts, self.name, number)))

    @property
    def also_right(self) -> set[str]:
        return {plain(text) for question in self.questions for text in question.also_right}


def values_for(gathered: Sources, most: int, grade: float | None, rng: Random) -> list[Value]:
    """Return up to so many values, no piece of which could be taken for another's."""
    queues = []
    for source in gathered.sources:
        own: dict[str, Value] = {}
        for question in source.graded(grade, rng):
            name = question.value or question.answer
            found = own.setdefault(plain(name), Value(name))
            found.questions.append(question)
            found.sources[question] = source
        queues.append(sorted(own.values(), key=lambda value: _unsuitability(value, grade)))
    chosen: list[Value] = []
    for value in filter(None, (value for turn in zip_longest(*queues) for value in turn)):
        # Seven is one value, whether it is added up or counted.
        same = next((other for other in chosen if other.name == value.name), None)
        rest = [other for other in chosen if other is not same]
        if any(_disputed(value, other) for other in rest):
            continue
        if same:
            turns = zip_longest(same.questions, value.questions)
            same.questions = [question for turn in turns for question in turn if question]
            same.sources |= value.sources
        elif len(chosen) < most:
            chosen.append(value)
    return sorted(chosen, key=lambda value: _order(value.name))


def _unsuitability(value: Value, grade: float | None) -> tuple[bool, bool, float]:
    """Rank a value: one with few forms, or with forms that are too hard or easy, comes late."""
    worthwhile = [question for question in value.questions if not question.is_trivial]
    misfits = [value.misfit(question, grade) for question in worthwhile[:ENOUGH_FORMS]]
    return not worthwhile, len(worthwhile) < 2 <= len(value.questions), max(misfits, default=0)


def _disputed(one: Value, other: Value) -> bool:
    """Whether some piece of one could be said to match a piece of the other."""
    is_also_right = plain(one.name) in other.also_right or plain(other.name) in one.also_right
    return is_also_right or not one.claims.isdisjoint(other.claims)


def _order(name: str) -> list[tuple[int, str]]:
    """Return a key that puts numbers in their order."""
    return [(int(part), "") if part.isdecimal() else (0, part) for part in re.split(r"(\d+)", name)]


def too_few(gathered: Sources, found: int, needed: int, fewer: Fix | None) -> InputError:
    """Return the error for questions that cannot fill a game. `fewer` would make it smaller."""
    cause = f"This game needs {needed} different answers, and the questions have only {found}."
    more = (
        "Choose a wider {topic}, or another one too."
        if gathered.option == "topic"
        else f"Add to {{{gathered.option}}}."
    )
    fix = Fix(f"{more} {fewer.advice}", **fewer.values) if fewer else Fix(more)
    return InputError(cause, gathered.option, fix)


def left_out(gathered: Sources, values: Sequence[Value]) -> list[Note]:
    """Return a note on the teacher's own questions that the game has no room for."""
    used = {question for value in values for question in value.questions}
    own = [q for source in gathered.sources if source.is_own for q in source.questions]
    if not (left := [question.prompt for question in own if question not in used]):
        return []
    cause = f"The game has {counted(len(values), 'answer')}, so it leaves out: {some_of(left)}."
    return [Note(cause, gathered.option, Fix("Another {seed} chooses others."), "warning")]


def as_pictures(
    gathered: Sources, shown: Sequence[tuple[Value, Sequence[str]]]
) -> tuple[tuple[Picture, ...], tuple[Form, ...]]:
    """Return each value's own picture, and the pictures of these forms of it, for a theme."""
    drawn = {picture.name: picture for picture in gathered.pictures}
    checked = {prompt for source in gathered.sources for prompt in source.checked}
    numbers = {name: n for n, name in enumerate(drawn, 1)}

    def picture(name: str) -> Picture:
        if name not in drawn:
            return Picture(name, name.strip(), "word")
        # What a user's file is called is printed nowhere, so it stays out of the record.
        own = drawn[name]
        return (
            own
            if own.topic or not own.label
            else replace(own, name=f"picture-{numbers[name]}", label="")
        )

    forms = (
        Form(picture(value.name).name, picture(name), name in checked or not _is_typed(value, name))
        for value, names in shown
        for name in names
    )
    return tuple(picture(value.name) for value, _ in shown), tuple(forms)


def _is_typed(value: Value, form: str) -> bool:
    """Whether a form is the prompt of one of a value's questions, and no other way to write it."""
    return any(form == question.prompt for question in value.questions)
