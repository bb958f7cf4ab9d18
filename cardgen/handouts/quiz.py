"""The questions of a class set: where they come from, whose turn it is, and wrong answers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count, zip_longest
from math import ceil
from random import Random

from msgspec.structs import replace

from cardgen.draw.look import Look
from cardgen.errors import Fix, InputError, Note, about, warning
from cardgen.handouts import topics
from cardgen.handouts.rude_words import RudeWords, rows_and_columns
from cardgen.handouts.sheet import Brief, unlike
from cardgen.handouts.topics import Question
from cardgen.inputs.lists import from_options
from cardgen.inputs.question_pictures import pictured
from cardgen.licorice.cards import Pairs
from cardgen.model.handout import Quizzing

USUAL = "add:20"
MOST = 10  # on a sheet
SHUFFLES = 200
SIGNS_ACROSS = 4  # with more signs in a row, no column has three
NAMED = 12  # of the pairs that are left out


def plain(text: str) -> str:
    return text.casefold().strip()


def _apart(questions: Iterable[Question], most: int) -> list[Question]:
    """The first in which no text comes twice: its disc would have two right partners."""
    chosen: list[Question] = []
    used: set[str] = set()
    for question in questions:
        if used.isdisjoint(texts := {plain(question.asked), plain(question.right)}):
            chosen.append(question)
            used |= texts
        if len(chosen) == most:
            break
    return chosen


def _listed(asked: str, right: str) -> Question:
    """A disc is known by its name, so "taxi" that translates as "taxi" gets a space after it."""
    wrong = topics.near(int(right)) if re.fullmatch(r"0|[1-9][0-9]{0,8}", right) else ()
    return Question(asked, f"{right} " if asked == right else right, wrong)


def _same(one: Question, other: Question) -> bool:
    return "".join(one.asked.split()) == "".join(other.asked.split())


def _example(own: Sequence[Question], ours: Sequence[Sequence[Question]], rng: Random) -> Question:
    """Choose the worked example: a letter or picture if a topic has them, or else a small sum."""
    alike = [q for source in ours for q in source if q.wrong and not re.search(r"\d", q.asked)]
    sums = (Question(f"{n}+1", str(n + 1), (str(n + 2),)) for n in count(1))
    choices = chain(rng.sample(alike, len(alike)), sums)
    return next(q for q in choices if not any(_same(q, listed) for listed in own))


class Quiz:
    """The questions of a class set. Its worked `example` is never one of them."""

    def __init__(self, brief: Brief) -> None:
        options, notes = brief.options, brief.notes
        pairs: Pairs = ()
        if options.pairs:
            reading = from_options("pairs", options)
            pairs = tuple(dict.fromkeys(reading.pairs))
            notes += reading.notes
        pairs, pictures = pictured(pairs, options, brief.setup.ink, notes)
        self.theme = replace(
            brief.theme(0, crowd=True, pictures=None, names=()),
            pictures=pictures,
            own_pictures=bool(pictures),
        )
        look = Look(self.theme, brief.setup.ink)
        with about("pairs"):  # name a letter that no font has now, not after the lines are grown
            for text in {text for pair in pairs for text in pair} - look.pictures.keys():
                look.pen(1, "reader").width(text)
        if not pairs and not options.topic:
            notes.append(Note("Used sums.", "pairs", Fix("Choose a {topic}, or give {pairs}.")))
        self.own = [_listed(*pair) for pair in pairs]
        chosen = options.topic or (() if pairs else (USUAL,))
        ours = [topics.questions(topic, look.say, brief.seed) for topic in chosen]
        self.example = _example(self.own, ours, Random(f"{brief.seed}/example"))
        ours = [[q for q in source if not _same(q, self.example)] for source in ours]
        self._rude = RudeWords(self.theme.lang)
        self._sources = [source for source in (self.own, *ours) if source]
        self.questions = [question for source in self._sources for question in source]
        self._rights = defaultdict(set)
        for question in self.questions:
            self._rights[plain(question.asked)].add(plain(question.right))
        self._asked: Counter[Question] = Counter()
        self._each = 1  # the most that a sheet has had
        self._sure = max((_apart(self._due(Random(n)), MOST) for n in range(20)), key=len)
        self.most = len(self._sure)  # that one sheet can hold
        if self.most < 2:
            cause = "The list needs at least two pairs with different questions and answers."
            raise InputError(cause, "pairs", "Add some.")

    def _due(self, rng: Random) -> list[Question]:
        """The least asked first, with the list and the topics taking turns."""
        queues = [
            sorted(rng.sample(source, len(source)), key=self._asked.__getitem__)
            for source in rng.sample(self._sources, len(self._sources))
        ]
        return [question for turn in zip_longest(*queues) for question in turn if question]

    def take(self, count: int, rng: Random, neighbours: Sequence[str] = ()) -> list[Question]:
        """In an order in which, if it can be, no answer is the same as the neighbour's."""
        due = self._due(rng)
        chosen = _apart(due, count)
        if len(chosen) < count:  # the most due of them all stays, if it can
            chosen = _apart([due[0], *self._sure], count)
        chosen = chosen if len(chosen) == count else rng.sample(self._sure, count)
        for attempt in range(2 * SHUFFLES):
            rng.shuffle(chosen)
            asked, rights, _ = zip(*chosen, strict=True)
            if attempt < SHUFFLES and not unlike(rights, neighbours):
                continue
            rows = *rows_and_columns(asked, SIGNS_ACROSS), *rows_and_columns(rights, SIGNS_ACROSS)
            if not self._rude.spelled_by(*rows):
                break
        self._asked.update(chosen)
        self._each = max(self._each, count)
        return chosen

    def wrong(self, question: Question, rng: Random) -> list[str]:
        """Its likely mistakes first, and then the answers of other questions like it."""
        source = next(source for source in self._sources if question in source)
        others = [other.right for other in rng.sample(source, min(len(source), 60))]
        likeliest = rng.sample(question.wrong[:3], len(question.wrong[:3]))
        every = dict.fromkeys((*likeliest, *question.wrong, *others))
        return [text for text in every if plain(text) not in self._rights[plain(question.asked)]]

    def recorded(self, chosen: Iterable[Question]) -> Quizzing:
        return Quizzing(tuple((q.asked, q.right) for q in chosen), sums=not self.own)

    def left_out(self) -> list[Note]:
        """The pairs of the user's own list that are on no sheet."""
        if not (left := [question for question in self.own if not self._asked[question]]):
            return [Note("Every pair of the list is on a sheet.", "pairs")] if self.own else []
        named = "; ".join(question.asked for question in left[:NAMED])
        named += f"; and {len(left) - NAMED} more" if left[NAMED:] else ""
        repeats = max(Counter(plain(question.right) for question in self.own).values())
        enough = max(ceil(len(self.own) * len(self._sources) / self._each), repeats)
        cause = f"The sheets leave out {len(left)} of the {len(self.own)} pairs: {named}."
        fix = Fix(f"It takes about {enough} sheets to ask them all. Choose fewer with {{rows}}.")
        return [warning(cause, "pairs", fix)]
