"""The sheet spells its word, but only for a pupil who both answers and traces."""

from collections.abc import Iterator, Mapping

from cardgen.model.record import Entry
from cardgen.model.worksheet import Answer, Worksheet
from cardgen.proof.questions import QuestionSheetProof, misplaced, right_answer
from cardgen.proof.worksheets import Pieces, RecordedSheet


def _letter(answer: Answer, sheet: Worksheet) -> str:
    """Return the letter that the sheet's code gives for a question's right answer."""
    right = right_answer(answer, sheet)
    return "".join(listed.label for listed in sheet.listings if listed.name == right)


class Proof(QuestionSheetProof):
    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        """Yield a fault unless the rings, and only the rings, spell the word."""
        yield from super().answer_faults(sheet, pieces)
        word = sheet.questions.word if sheet.questions else ""
        discs = {d.name: e.front.y + d.y for e in pieces.values() for d in e.discs}

        def spelled(end: int) -> str:
            down = sorted(sheet.answers, key=lambda answer: discs.get(answer.routes[0][end], 0))
            return "".join(_letter(answer, sheet) for answer in down)

        if spelled(-1) != word:
            yield f"its rings spell {spelled(-1)}, not {word}"
        if spelled(0) == word:
            yield "its answers spell the word without the lines"
        rights = {right_answer(answer, sheet) for answer in sheet.answers}
        if "".join(listed.label for listed in sheet.listings if listed.name in rights) == word:
            yield "its code strip spells the word"
        for listed in sheet.listings:
            if listed.name not in rights and listed.label in word:
                yield f"the wrong answer {listed.name} has a letter of the word"
        yield from misplaced(sheet.answers, pieces)

    def copied(self, sheet: Worksheet) -> object:
        """Return the sheet's word, or None if the teacher chose one word for everyone."""
        if sheet.questions and not sheet.questions.chosen:
            return sheet.questions.word
        return None

    def marking(self, answer: Answer, recorded: RecordedSheet) -> tuple[str, str]:
        return self.briefly(answer, recorded), right_answer(answer, recorded.sheet)

    def key_words(self, answer: Answer, recorded: RecordedSheet) -> str:
        right = right_answer(answer, recorded.sheet)
        prompt = answer.routes[0][0]
        asked = self.briefly(answer, recorded) if prompt in recorded.drawn else prompt
        return f"{asked} {right} {_letter(answer, recorded.sheet)}"

    def key_discs(self, entry: Entry, recorded: RecordedSheet) -> Mapping[str, str]:
        answers = recorded.sheet.answers
        numbers = {answer.routes[0][0]: str(n) for n, answer in enumerate(answers, 1)}
        return numbers | {
            answer.routes[0][-1]: _letter(answer, recorded.sheet) for answer in answers
        }
