"""The sheet spells its word, but only for a pupil who both answers and traces."""

from collections.abc import Iterator, Mapping

from cardgen.model.handout import Answer, Worksheet
from cardgen.model.record import Entry
from cardgen.proof.handout import Paper, Pieces
from cardgen.proof.quiz import QuizProof, right_answer


def _letter(answer: Answer, sheet: Worksheet) -> str:
    right = right_answer(answer, sheet)
    return "".join(listed.label for listed in sheet.listings if listed.name == right)


class Proof(QuizProof):
    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        yield from super().answer_faults(sheet, pieces)
        word = sheet.quiz.word if sheet.quiz else ""
        discs = {d.name: e.front.y + d.y for e in pieces.values() for d in e.desserts}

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
        for answer in sheet.answers:
            _, top, _, height = answer.question or (0, 0, 0, 0)
            if not top < discs.get(answer.routes[0][0], 0) < top + height:
                yield f"{answer.routes[0][0]} is not beside the start of its line"

    def copied(self, sheet: Worksheet) -> object:
        """A word that the user chose is the same for everyone."""
        if sheet.quiz and not sheet.quiz.chosen:
            return sheet.quiz.word
        return None

    def marking(self, answer: Answer, paper: Paper) -> tuple[str, str]:
        return self.briefly(answer, paper), right_answer(answer, paper.sheet)

    def key_words(self, answer: Answer, paper: Paper) -> str:
        right = right_answer(answer, paper.sheet)
        return f"{answer.routes[0][0]} {right} {_letter(answer, paper.sheet)}"

    def key_discs(self, entry: Entry, paper: Paper) -> Mapping[str, str]:
        answers = paper.sheet.answers
        numbers = {answer.routes[0][0]: str(n) for n, answer in enumerate(answers, 1)}
        return numbers | {answer.routes[0][-1]: _letter(answer, paper.sheet) for answer in answers}
