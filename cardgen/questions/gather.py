"""Gather the questions that the settings ask for: a teacher's own, and those of topics."""

import re
from collections.abc import Iterable
from dataclasses import replace
from random import Random

from cardgen.draw.look import Look
from cardgen.errors import Fix, InputError, Note, about, unused, warning
from cardgen.inputs.lists import pairs_in, words_in
from cardgen.inputs.lists.sums import answer_to, is_wrong
from cardgen.inputs.question_pictures import pictured
from cardgen.model.theme import Picture
from cardgen.questions.question import Question, numbers_near
from cardgen.questions.source import Source, Sources
from cardgen.questions.typed import Chosen, parse_topic
from cardgen.settings import ListFile, LookSettings, Practice, local_paper
from cardgen.values import size_name

USUAL_TOPIC = "add:20"
Pictures = dict[str, Picture]  # by name


def gather(
    asked: Practice, settings: LookSettings, look: Look, seed: int, notes: list[Note]
) -> Sources:
    """Return the questions, in the look's language. Remarks on them are added to `notes`."""
    pictures: Pictures = {}
    sources = [*_listed(asked, settings, look, pictures, notes), *_spelled(asked, look, notes)]
    if not sources and not asked.topic:
        notes.append(Note("Used sums.", "pairs", Fix("Choose a {topic}, or give {pairs}.")))
    chosen = [*map(parse_topic, asked.topic or (() if sources else (USUAL_TOPIC,)))]
    for each in chosen:
        style = [each.style or _usual_style(each, asked, look)] if each.topic.styles else []
        written = each.topic.questions(
            each.number, look.say.phrases, Random(f"{seed}/{each}"), *style
        )
        if not (questions := _by_name(written, pictures)):
            raise InputError(f"'{each}' has no questions.", "topic", "Give it a larger number.")
        prompts = frozenset(question.prompt for question in questions)
        key = f"questions.{each.topic.name}_skill"
        skill = look.say(key, number=each.number) if key in look.say.phrases else ""
        sources.append(
            Source("topic", questions, each.topic, prompts, each.topic.instruction, skill=skill)
        )
    if not any(asked.currency in each.topic.styles and not each.style for each in chosen):
        notes.append(unused("currency", "Only the topic of money has coins."))
    return Sources(sources, tuple(pictures.values()))


def _usual_style(chosen: Chosen, asked: Practice, look: Look) -> str:
    """Return a topic's style if none is typed after it. Coins follow the language and the paper."""
    local = (
        "usd" if size_name("papers", local_paper()) == "letter" else look.say("questions.currency")
    )
    return next(
        s for s in (asked.currency, local, *chosen.topic.styles) if s in chosen.topic.styles
    )


def _listed(
    asked: Practice, settings: LookSettings, look: Look, pictures: Pictures, notes: list[Note]
) -> list[Source]:
    """Return the teacher's own pairs, if there are any. Their pictures are added to `pictures`."""
    listed = tuple(dict.fromkeys(pairs_in(asked.pairs, notes))) if asked.pairs else ()
    file = asked.pairs.path if isinstance(asked.pairs, ListFile) else None
    pairs, own_pictures = pictured(listed, file, settings, notes)
    pictures |= {picture.name: picture for picture in own_pictures}
    with about("pairs"):  # name a letter that no font has now, not after the lines are grown
        for text in {text for pair in pairs for text in pair} - pictures.keys():
            look.pen(1, "reader").width(text)
    if wrong := [
        f"{prompt} is {answer_to(prompt)}, not {a}" for prompt, a in pairs if is_wrong(prompt, a)
    ]:
        cause = f"Some answers look wrong, and are printed as typed: {'; '.join(wrong[:6])}."
        notes.append(
            warning(cause, "pairs", "Mend them, or leave them out to have them worked out.")
        )
    checked = frozenset(prompt for prompt, answer in pairs if answer_to(prompt) == answer)
    return [Source("pairs", [_question(*pair) for pair in pairs], None, checked)] if pairs else []


def _question(prompt: str, answer: str) -> Question[str]:
    """Make a teacher's pair a question.

    An answer equal to its prompt gets a space, for discs need names.
    """
    wrong = numbers_near(int(answer)) if re.fullmatch(r"0|[1-9][0-9]{0,8}", answer) else ()
    return Question(prompt, f"{answer} " if prompt == answer else answer, wrong)


def _spelled(asked: Practice, look: Look, notes: list[Note]) -> list[Source]:
    """Return the spelling list, if there is one."""
    if not asked.words:
        return []
    from cardgen.questions.spelling.gaps import GAP, spelling_questions

    words = list(dict.fromkeys(words_in(asked.words, notes)))
    with about("words"):
        look.pen(1, "reader").width(" ".join(words))
    questions = spelling_questions(words, look.theme.lang, look.say.phrases)
    for listed in look.say("questions.spelling_examples").split(", "):
        before, right, after, wrong = re.split(r"[][ ]", listed)
        example = Question(before + GAP + after, right, (wrong,))
        if before + right + after not in (re.sub(r"[][]", "", word).lower() for word in words):
            break
    prompts = frozenset(question.prompt for question in questions)
    skill = look.say("questions.spelling_skill")
    return [Source("words", questions, None, prompts, "questions.spelling_task", example, skill)]


def _by_name(
    questions: Iterable[Question[str | Picture]], pictures: Pictures
) -> list[Question[str]]:
    """Return the questions with a name in place of each drawing, which is added to `pictures`."""

    def name(side: str | Picture) -> str:
        return side if isinstance(side, str) else pictures.setdefault(side.name, side).name

    named = (
        replace(q, prompt=name(q.prompt), answer=name(q.answer), wrong=tuple(map(name, q.wrong)))
        for q in questions
    )
    return list(named)  # type: ignore[arg-type]
