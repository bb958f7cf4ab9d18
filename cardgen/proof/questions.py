"""The proof of questions: each is asked once, and has just one right answer on its page."""

from collections.abc import Iterable, Iterator

from cardgen.catalogue import answer_checkers, spelling_checker
from cardgen.model.record import Record
from cardgen.model.theme import Theme
from cardgen.model.worksheet import Answer, Worksheet
from cardgen.proof.shown import Shown, on_page
from cardgen.proof.worksheets import Pieces, RecordedSheet, SheetProof
from cardgen.resources import phrases


class Judge:
    """Says whether an answer is right, by asking every topic's checker."""

    def __init__(self, theme: Theme, pairs: Iterable[tuple[str, str]]) -> None:
        self._lang, self._phrases = theme.lang, phrases(theme.lang) | theme.translation | theme.text
        self._listed = {prompt.replace("__", answer).lower() for prompt, answer in pairs}

    def is_right(self, prompt: str, answer: str, is_ours: bool) -> bool:
        """Whether it is right. Only a gap that `is_ours` is held to the dictionary."""
        if any(each.is_right(prompt, answer, self._phrases) for each in answer_checkers().values()):
            return True
        return is_ours and bool(spelling_checker().fits(prompt, answer, self._lang, self._listed))


def right_answer(answer: Answer, sheet: Worksheet) -> str:
    """Return the true answer to the question at the start of this answer's line."""
    return dict(sheet.questions.pairs).get(answer.routes[0][0], "") if sheet.questions else ""


def misplaced(answers: Iterable[Answer], pieces: Pieces) -> Iterator[str]:
    """Yield each question that does not stand beside the start of its line."""
    discs = {d.name: e.front.y + d.y for e in pieces.values() for d in e.discs}
    for answer in answers:
        _, top, _, height = answer.question or (0, 0, 0, 0)
        if not top < discs.get(answer.routes[0][0], 0) < top + height:
            yield f"{answer.routes[0][0]} is not beside the start of its line"


class QuestionSheetProof(SheetProof):
    """What every kind of sheet that asks questions is held to."""

    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        """Yield a fault unless the key answers just these questions, each differently."""
        yield from super().answer_faults(sheet, pieces)
        pairs = sheet.questions.pairs if sheet.questions else ()
        if sorted(asked for asked, _ in pairs) != sorted(a.routes[0][0] for a in sheet.answers):
            yield "the key does not answer the questions on the sheet"
        if len({right.casefold().strip() for _, right in pairs}) < len(pairs):
            yield "two of its questions have one answer"

    def page_faults(self, recorded: RecordedSheet, record: Record) -> Iterator[str]:
        """Yield each answer of ours that is wrong, each second right one, and any small clock."""
        sheet = recorded.sheet
        if not (questions := sheet.questions):
            return
        judge = Judge(record.theme, questions.pairs)
        offered = {answer.routes[0][-1] for answer in sheet.answers}
        offered |= {listed.name for listed in sheet.listings} - dict(questions.pairs).keys()
        for prompt, answer in questions.pairs:
            if questions.from_topics or prompt in questions.worked:
                if not judge.is_right(prompt, answer, True):
                    yield f"{answer} is not the answer to {prompt}"
                for other in offered - {answer}:
                    if judge.is_right(prompt, other, True):
                        yield f"both {answer} and {other} fit {prompt}"
        page = on_page(record, sheet.page) or Shown()
        for asked in sheet.answers:
            checker = answer_checkers().get(recorded.drawn.get(asked.routes[0][0], ""))
            least = getattr(checker, "LEAST_SIZE", 0)
            for spot in page.within(asked.question).pictures if asked.question else ():
                if spot.size < least:
                    yield f"{spot.name} is under {least:g} mm across"

    def briefly(self, answer: Answer, recorded: RecordedSheet) -> str:
        """Return what the marking grid calls a question: its words, or its number or letter."""
        prompt, number = answer.routes[0][0], str(recorded.sheet.answers.index(answer) + 1)
        labels = (listed.label for listed in recorded.sheet.listings if listed.name == prompt)
        return answer.asked if answer.asked.removeprefix("#") in (number, *labels) else prompt
