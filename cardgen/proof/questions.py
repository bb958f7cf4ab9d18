"""The proof of a sheet's questions: each is asked once, and those of our topics are right."""

from collections.abc import Iterator

from cardgen.catalogue import answer_checkers
from cardgen.model.record import Record
from cardgen.model.worksheet import Answer, Worksheet
from cardgen.proof.worksheets import Pieces, RecordedSheet, SheetProof
from cardgen.resources import phrases


def right_answer(answer: Answer, sheet: Worksheet) -> str:
    """Return the true answer to the question at the start of this answer's line."""
    return dict(sheet.questions.pairs).get(answer.routes[0][0], "") if sheet.questions else ""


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
        questions, words = recorded.sheet.questions, phrases(record.theme.lang) | record.theme.text
        for prompt, answer in questions.pairs if questions and questions.from_topics else ():
            if not any(checker.is_right(prompt, answer, words) for checker in answer_checkers()):
                yield f"{answer} is not the answer to {prompt}"

    def briefly(self, answer: Answer, recorded: RecordedSheet) -> str:
        """Return what the marking grid calls a question: its words, or its number."""
        number = str(recorded.sheet.answers.index(answer) + 1)
        return answer.asked if answer.asked.removeprefix("#") == number else answer.routes[0][0]
