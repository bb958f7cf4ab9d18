"""Deal questions fairly: whose turn it is, which may share a sheet, and their wrong answers."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain, count, zip_longest
from math import ceil
from operator import eq
from random import Random

from cardgen.errors import Fix, InputError, Note, warning
from cardgen.model.worksheet import SheetQuestions
from cardgen.questions.question import Question
from cardgen.questions.rude_words import RudeWords, rows_and_columns
from cardgen.questions.source import Source, Sources, apart, plain, some_of

MOST = 10  # on a sheet
SHUFFLES = 200
SIGNS_ACROSS = 4  # with more signs in a row, no column has three
SHORT_SUM = 6  # letters, that fit in the worked example
TRIVIAL_SHARE = 0.2


def _same(one: Question[str], other: Question[str]) -> bool:
    """Whether two questions ask the same, however they are spaced."""
    return "".join(one.prompt.split()) == "".join(other.prompt.split())


def _parts(question: Question[str]) -> tuple[str, ...]:
    """Return what a question is made of, in any order."""
    return tuple(sorted(question.prompt.split()))


def _example(sources: Sequence[Source], rng: Random) -> Question[str]:
    """Choose the worked example: like a topic's own questions, or else the smallest sum."""
    own = [q for source in sources if source.is_own for q in source.questions]
    alike = [
        question
        for source in sources
        if source.topic
        for question in source.questions
        if question.wrong and (len(source.questions) > MOST or question.is_trivial)
        if source.topic.instruction or (question.is_trivial and len(question.prompt) <= SHORT_SUM)
    ]
    alike = sorted(rng.sample(alike, len(alike)), key=lambda question: question.hardness)
    gaps = [source.example for source in sources if source.example]
    sums = (Question(f"{n}+1", str(n + 1), (str(n + 2),)) for n in count(1))
    return next(q for q in chain(alike, gaps, sums) if not any(_same(q, listed) for listed in own))


class QuestionBank:
    """The questions for a set of sheets. The worked `example` is never asked."""

    def __init__(self, gathered: Sources, lang: str, seed: int) -> None:
        self.pictures, self.least_size, self.lang = gathered.pictures, gathered.least_size, lang
        self.option = gathered.option
        self.instructions = [
            *dict.fromkeys(s.instruction for s in gathered.sources if s.instruction)
        ]
        self.skills = [*dict.fromkeys(s.skill for s in gathered.sources if s.skill)]
        self.example = _example(gathered.sources, Random(f"{seed}/example"))
        self._sources = [
            replace(source, questions=[q for q in source.questions if not _same(q, self.example)])
            for source in gathered.sources
        ]
        self.questions = [question for source in self._sources for question in source.questions]
        self.own = [q for source in self._sources if source.is_own for q in source.questions]
        self.has_our_answers = any(source.topic or source.checked for source in self._sources)
        self._rude, self._rights = RudeWords(lang), defaultdict[str, set[str]](set)
        for question in self.questions:
            self._rights[plain(question.prompt)].update(
                map(plain, (question.answer, *question.also_right))
            )
        self._asked: Counter[Question[str]] = Counter()  # of anyone
        self._met: dict[str, Counter[Question[str]]] = defaultdict(Counter)  # by each pupil
        self._each = 1  # the most that a sheet has had
        tries = (apart(self._due(Random(n), Counter(), None), MOST) for n in range(20))
        self._sure = max(tries, key=len)
        self.most = len(self._sure)  # that one sheet can hold
        if self.most < 2:
            cause = "The list needs at least two pairs with different questions and answers."
            raise InputError(cause, gathered.option, "Add some.")

    def _due(
        self, rng: Random, met: Counter[Question[str]], grade: float | None
    ) -> list[Question[str]]:
        """Return every question: first those that suit a grade, and of those the least asked.

        The list and the topics take turns. Any that the pupil has met go last.
        """
        turned = set(map(_parts, met))  # 4 + 3 is hardly new after 3 + 4
        queues = [
            sorted(
                rng.sample(source.questions, len(source.questions)),
                key=lambda q, source=source: (  # type: ignore[misc]
                    met[q],
                    source.misfit(q, grade),
                    _parts(q) in turned,
                    self._asked[q],
                ),
            )
            for source in rng.sample(self._sources, len(self._sources))
        ]
        return sorted((q for turn in zip_longest(*queues) for q in turn if q), key=met.__getitem__)

    def take(
        self, count: int, rng: Random, neighbours: Sequence[str] = (),
        *, pupil: str = "", grade: float | None = None, sheets_left: int = 1,
    ) -> list[Question[str]]:  # fmt: skip
        """Deal a sheet's questions, if possible with no answer in the neighbour's place.

        `grade` runs from 0 to 1. `sheets_left` counts this one, and those that the pupil will get.
        """
        met = self._met[pupil] if pupil else Counter()
        due = _sparing(self._due(rng, met, grade), met, count, sheets_left)
        fresh = [question for question in due if met[question] == met[due[0]]]
        chosen = apart(fresh, count, most_trivial=int(TRIVIAL_SHARE * count))
        chosen = apart([*chosen, *fresh], count)
        chosen = apart([*chosen, *due], count)
        if len(chosen) < count:  # the most due of them all stays, if it can
            chosen = apart([due[0], *self._sure], count)
        chosen = chosen if len(chosen) == count else rng.sample(self._sure, count)
        for attempt in range(2 * SHUFFLES):
            rng.shuffle(chosen)
            asked, rights = [q.prompt for q in chosen], [q.answer for q in chosen]
            if attempt < SHUFFLES and any(map(eq, rights, neighbours)):
                continue
            rows = *rows_and_columns(asked, SIGNS_ACROSS), *rows_and_columns(rights, SIGNS_ACROSS)
            if not self._rude.spelled_by(*rows):
                break
        self._asked.update(chosen)
        met.update(chosen)
        self._each = max(self._each, count)
        return chosen

    def wrong(
        self, question: Question[str], beside: Collection[Question[str]], rng: Random
    ) -> list[str]:
        """Return wrong answers to a question: likely mistakes, then other questions' answers.

        None is a second right answer to one of the questions `beside` it.
        """
        own = next(source.questions for source in self._sources if question in source.questions)
        others = [other.answer for other in rng.sample(own, min(len(own), 60))]
        likeliest = rng.sample(question.wrong[:3], len(question.wrong[:3]))
        right = self._rights[plain(question.prompt)].union(
            *(self._rights[plain(other.prompt)] - {plain(other.answer)} for other in beside)
        )
        every = dict.fromkeys((*likeliest, *question.wrong, *others))
        return [text for text in every if plain(text) not in right]

    def recorded(self, chosen: Iterable[Question[str]]) -> SheetQuestions:
        """Return a sheet's questions as the record holds them."""
        pairs = tuple((question.prompt, question.answer) for question in chosen)
        checked = {prompt for source in self._sources for prompt in source.checked}
        worked = tuple(prompt for prompt, _ in pairs if prompt in checked) if self.own else ()
        return SheetQuestions(pairs, not self.own, worked=worked)

    def left_out(self) -> list[Note]:
        """Return a note on which pairs of the user's own list are on no sheet."""
        if not self.own:
            return []
        option = next(source.option for source in self._sources if source.is_own)
        if not (left := [question for question in self.own if not self._asked[question]]):
            return [Note(f"Every {option[:-1]} of the list is on a sheet.", option)]
        whole = (q.prompt.replace("__", q.answer) if option == "words" else q.prompt for q in left)
        named = some_of([*whole])
        repeats = max(Counter(plain(question.answer) for question in self.own).values())
        enough = max(ceil(len(self.own) * len(self._sources) / self._each), repeats)
        cause = f"The sheets leave out {len(left)} of the {len(self.own)} {option}: {named}."
        fix = Fix(f"It takes about {enough} sheets to ask them all. Choose fewer with {{rows}}.")
        return [warning(cause, option, fix)]


def _sparing(
    due: list[Question[str]], met: Counter[Question[str]], count: int, sheets: int
) -> list[Question[str]]:
    """Put first the answers with the most questions left, if later sheets would else run short.

    No two questions of a sheet have one answer, so those must be used up a sheet at a time.
    """
    left = Counter(question.answer for question in due if met[question] == met[due[0]])
    if sheets == 1 or sum(min(each, sheets) for each in left.values()) >= count * (sheets + 1):
        return due
    return sorted(due, key=lambda q: (met[q], -min(left[q.answer], sheets)))
