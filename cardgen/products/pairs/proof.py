"""Just so many lines tell fibs, and the key gives the right answer to each question."""

from collections.abc import Iterator

from cardgen.model.worksheet import Answer, Worksheet
from cardgen.proof.questions import QuestionSheetProof, misplaced, right_answer
from cardgen.proof.worksheets import Pieces, RecordedSheet


def _labels(pieces: Pieces) -> dict[str, str]:
    """Return the number or letter that stands for each text that is too long for its disc."""
    return {
        disc.name: label
        for entry in pieces.values()
        for disc, label in zip(entry.discs, entry.labels, strict=False)
        if label not in ("", disc.name)
    }


class Proof(QuestionSheetProof):
    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        """Yield a fault if the number of fibs is wrong, or a label on a disc is not explained."""
        yield from super().answer_faults(sheet, pieces)
        if not sheet.questions:
            return  # and so has been found not to answer its questions
        fibs = sum(answer.routes[0][-1] != right_answer(answer, sheet) for answer in sheet.answers)
        if fibs != sheet.questions.fibs:
            yield f"{fibs} of its lines lead to a wrong answer, and {sheet.questions.fibs} should"
        if _labels(pieces) != {listed.name: listed.label for listed in sheet.listings}:
            yield "its list does not explain each number and letter on its discs"
        blank = {
            d.name
            for e in pieces.values()
            for d, label in zip(e.discs, e.labels, strict=False)
            if not label
        }
        yield from misplaced([a for a in sheet.answers if a.routes[0][0] in blank], pieces)

    def copied(self, sheet: Worksheet) -> object:
        return [right_answer(answer, sheet) for answer in sheet.answers]

    def marking(self, answer: Answer, recorded: RecordedSheet) -> tuple[str, str]:
        right, fibs = (
            right_answer(answer, recorded.sheet),
            recorded.sheet.questions and recorded.sheet.questions.fibs,
        )
        return self.briefly(answer, recorded), right if fibs else _labels(recorded.pieces).get(
            right, right
        )

    def key_words(self, answer: Answer, recorded: RecordedSheet) -> str:
        labels, (asked, *_, end) = _labels(recorded.pieces), answer.routes[0]
        start, reached = (f"{labels[n]}) {n}" if n in labels else n for n in (asked, end))
        start = self.briefly(answer, recorded) if asked in recorded.drawn else start
        right = right_answer(answer, recorded.sheet)
        return f"{start} {reached}" if end == right else f"{start} ({reached}) {right}"
