"""Just so many lines tell fibs, and the key gives the right answer to each question."""

from collections.abc import Iterator

from cardgen.model.handout import Answer, Worksheet
from cardgen.proof.handout import Paper, Pieces
from cardgen.proof.quiz import QuizProof, right_answer


def _labels(pieces: Pieces) -> dict[str, str]:
    """The number or letter that stands for each text that is too long for its disc."""
    return {
        disc.name: label
        for entry in pieces.values()
        for disc, label in zip(entry.desserts, entry.labels, strict=False)
        if label != disc.name
    }


class Proof(QuizProof):
    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        yield from super().answer_faults(sheet, pieces)
        if not sheet.quiz:
            return
        fibs = sum(answer.routes[0][-1] != right_answer(answer, sheet) for answer in sheet.answers)
        if fibs != sheet.quiz.fibs:
            yield f"{fibs} of its lines lead to a wrong answer, and {sheet.quiz.fibs} should"
        if _labels(pieces) != {listed.name: listed.label for listed in sheet.listings}:
            yield "its list does not explain each number and letter on its discs"

    def copied(self, sheet: Worksheet) -> object:
        return [right_answer(answer, sheet) for answer in sheet.answers]

    def marking(self, answer: Answer, paper: Paper) -> tuple[str, str]:
        right, fibs = right_answer(answer, paper.sheet), paper.sheet.quiz and paper.sheet.quiz.fibs
        return self.briefly(answer, paper), right if fibs else _labels(paper.pieces).get(
            right, right
        )

    def key_words(self, answer: Answer, paper: Paper) -> str:
        labels, (asked, *_, end) = _labels(paper.pieces), answer.routes[0]
        start, reached = (f"{labels[n]}) {n}" if n in labels else n for n in (asked, end))
        right = right_answer(answer, paper.sheet)
        return f"{start} {reached}" if end == right else f"{start} ({reached}) {right}"
