"""Gather the questions that the settings ask for: a teacher's own, and those of topics."""

import re
from collections.abc import Iterable
from random import Random

from cardgen.catalogue import TOPICS
from cardgen.draw.look import Look
from cardgen.errors import Fix, Note, about
from cardgen.inputs.lists import pairs_in
from cardgen.inputs.question_pictures import pictured
from cardgen.model.theme import Picture, Theme
from cardgen.questions.bank import QuestionBank
from cardgen.questions.question import Question, numbers_near
from cardgen.settings import ListFile, QuestionSettings

USUAL_TOPIC = "add:20"


def bank_for(
    settings: QuestionSettings, theme: Theme, seed: int, notes: list[Note]
) -> QuestionBank:
    """Return the questions, in the theme's language. Remarks on them are added to `notes`."""
    listed = tuple(dict.fromkeys(pairs_in(settings.pairs, notes))) if settings.pairs else ()
    file = settings.pairs.path if isinstance(settings.pairs, ListFile) else None
    pairs, own_pictures = pictured(listed, file, settings, notes)
    pictures, look = {picture.name: picture for picture in own_pictures}, Look(theme, settings.ink)
    with about("pairs"):  # name a letter that no font has now, not after the lines are grown
        for text in {text for pair in pairs for text in pair} - pictures.keys():
            look.pen(1, "reader").width(text)
    if not pairs and not settings.topic:
        notes.append(Note("Used sums.", "pairs", Fix("Choose a {topic}, or give {pairs}.")))
    ours = []
    for typed in settings.topic or (() if pairs else (USUAL_TOPIC,)):
        name, _, number = typed.partition(":")
        written = TOPICS[name].questions(
            int(number or 0), look.say.phrases, Random(f"{seed}/{typed}")
        )
        ours.append(_by_name(written, pictures))
    own = [_listed(*pair) for pair in pairs]
    return QuestionBank(own, ours, tuple(pictures.values()), theme.lang, seed)


def _listed(prompt: str, answer: str) -> Question[str]:
    """Make a teacher's pair a question.

    An answer equal to its prompt gets a space, for discs need names.
    """
    wrong = numbers_near(int(answer)) if re.fullmatch(r"0|[1-9][0-9]{0,8}", answer) else ()
    return Question(prompt, f"{answer} " if prompt == answer else answer, wrong)


def _by_name(
    questions: Iterable[Question[str | Picture]], pictures: dict[str, Picture]
) -> list[Question[str]]:
    """Return the questions with a name in place of each drawing, which is added to `pictures`."""

    def name(side: str | Picture) -> str:
        return side if isinstance(side, str) else pictures.setdefault(side.name, side).name

    return [Question(name(q.prompt), name(q.answer), tuple(map(name, q.wrong))) for q in questions]
