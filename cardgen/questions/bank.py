"""Deal questions fairly: whose turn it is, which may share a sheet, and their wrong answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count, zip_longest
from math import ceil
from operator import eq
from random import Random

from cardgen.errors import Fix, InputError, Note, warning
from cardgen.model.theme import Picture
from cardgen.model.worksheet import SheetQuestions
from cardgen.questions.question import Question
from cardgen.questions.rude_words import RudeWords, rows_and_columns

MOST = 10  # on a sheet
SHUFFLES = 200
SIGNS_ACROSS = 4  # with more signs in a row, no column has three
NAMED = 12  # of the pairs that are left out


def plain(text: str) -> str:
    """Return a text as it is compared: without case, or spaces at its ends."""
    return text.casefold().strip()


def _apart(questions: Iterable[Question[str]], most: int) -> list[Question[str]]:
    """Take the first questions in which no text comes twice, or a disc would have two partners."""
    chosen: list[Question[str]] = []
    used: set[str] = set()
    for question in questions:
        if used.isdisjoint(texts := {plain(question.prompt), plain(question.answer)}):
            chosen.append(question)
            used |= texts
        if len(chosen) == most:
            break
    return chosen


def _same(one: Question[str], other: Question[str]) -> bool:
    """Whether two questions ask the same, however they are spaced."""
    return "".join(one.prompt.split()) == "".join(other.prompt.split())


def _example(
    own: Sequence[Question[str]], ours: Sequence[Sequence[Question[str]]], rng: Random
) -> Question[str]:
    """Choose the worked example: a letter or picture if a topic has them, or else a small sum."""
    alike = [
        q for source in ours for q in source if q.wrong and not re.search(r"\d . [\d?]", q.prompt)
    ]
    sums = (Question(f"{n}+1", str(n + 1), (str(n + 2),)) for n in count(1))
    choices = chain(rng.sample(alike, len(alike)), sums)
    return next(q for q in choices if not any(_same(q, listed) for listed in own))


class QuestionBank:
    """A teacher's `own` questions and those of `ours`, a list for each topic.

    A side that is the name of one of the `pictures` is drawn. The worked `example` is never asked.
    """

    def __init__(
        self, own: list[Question[str]], ours: Sequence[list[Question[str]]],
        pictures: tuple[Picture, ...], lang: str, seed: int,
    ) -> None:  # fmt: skip
        self.own, self.pictures, self.lang = own, pictures, lang
        self.example = _example(self.own, ours, Random(f"{seed}/example"))
        ours = [[q for q in source if not _same(q, self.example)] for source in ours]
        self._rude = RudeWords(lang)
        self._sources = [source for source in (self.own, *ours) if source]
        self.questions = [question for source in self._sources for question in source]
        self._rights = defaultdict(set)
        for question in self.questions:
            self._rights[plain(question.prompt)].add(plain(question.answer))
        self._asked: Counter[Question[str]] = Counter()
        self._each = 1  # the most that a sheet has had
        self._sure = max((_apart(self._due(Random(n)), MOST) for n in range(20)), key=len)
        self.most = len(self._sure)  # that one sheet can hold
        if self.most < 2:
            cause = "The list needs at least two pairs with different questions and answers."
            raise InputError(cause, "pairs", "Add some.")

    def _due(self, rng: Random) -> list[Question[str]]:
        """Return every question, the least asked first,
        with the list and the topics taking turns.
        """
        queues = [
            sorted(rng.sample(source, len(source)), key=self._asked.__getitem__)
            for source in rng.sample(self._sources, len(self._sources))
        ]
        return [question for turn in zip_longest(*queues) for question in turn if question]

    def take(self, count: int, rng: Random, neighbours: Sequence[str] = ()) -> list[Question[str]]:
        """Deal a sheet's questions, if possible with no answer in the same place as the
        neighbour's.
        """
        due = self._due(rng)
        chosen = _apart(due, count)
        if len(chosen) < count:  # the most due of them all stays, if it can
            chosen = _apart([due[0], *self._sure], count)
        chosen = chosen if len(chosen) == count else rng.sample(self._sure, count)
        for attempt in range(2 * SHUFFLES):
            rng.shuffle(chosen)
            asked, rights, _ = zip(*chosen, strict=True)
            if attempt < SHUFFLES and any(map(eq, rights, neighbours)):
                continue
            rows = *rows_and_columns(asked, SIGNS_ACROSS), *rows_and_columns(rights, SIGNS_ACROSS)
            if not self._rude.spelled_by(*rows):
                break
        self._asked.update(chosen)
        self._each = max(self._each, count)
        return chosen

    def wrong(self, question: Question[str], rng: Random) -> list[str]:
        """Return wrong answers to a question: likely mistakes, then other questions' answers."""
        source = next(source for source in self._sources if question in source)
        others = [other.answer for other in rng.sample(source, min(len(source), 60))]
        likeliest = rng.sample(question.wrong[:3], len(question.wrong[:3]))
        every = dict.fromkeys((*likeliest, *question.wrong, *others))
        return [text for text in every if plain(text) not in self._rights[plain(question.prompt)]]

    def recorded(self, chosen: Iterable[Question[str]]) -> SheetQuestions:
        """Return a sheet's questions as the record holds them."""
        return SheetQuestions(tuple((q.prompt, q.answer) for q in chosen), from_topics=not self.own)

    def left_out(self) -> list[Note]:
        """Return a note on which pairs of the user's own list are on no sheet."""
        if not (left := [question for question in self.own if not self._asked[question]]):
            return [Note("Every pair of the list is on a sheet.", "pairs")] if self.own else []
        named = "; ".join(question.prompt for question in left[:NAMED])
        named += f"; and {len(left) - NAMED} more" if len(left) > NAMED else ""
        repeats = max(Counter(plain(question.answer) for question in self.own).values())
        enough = max(ceil(len(self.own) * len(self._sources) / self._each), repeats)
        cause = f"The sheets leave out {len(left)} of the {len(self.own)} pairs: {named}."
        fix = Fix(f"It takes about {enough} sheets to ask them all. Choose fewer with {{rows}}.")
        return [warning(cause, "pairs", fix)]
