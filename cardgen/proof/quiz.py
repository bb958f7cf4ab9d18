"""The questions of a sheet: each is asked once, and our own sums are worked out again."""

import operator
import re
from collections.abc import Iterator

from cardgen.model.handout import Answer, Worksheet
from cardgen.proof.handout import KindProof, Paper, Pieces

_SIGNS = {"+": operator.add, "−": operator.sub, "×": operator.mul}


def _is_right(asked: str, answer: str) -> bool:
    if len(asked) == 1 and asked.isalpha():
        return answer.islower() and answer.upper() == asked
    equation = asked.replace("?", answer) if "?" in asked else f"{asked} = {answer}"
    if not re.match(r"\d", asked):
        return True  # a picture's first sound cannot be worked out
    if not (found := re.fullmatch(r"(\d+) ([+−×÷]) (\d+) = (\d+)", equation)):
        return False
    a, sign, b, result = int(found[1]), found[2], int(found[3]), int(found[4])
    return bool(a == b * result if sign == "÷" else _SIGNS[sign](a, b) == result)


def right_answer(answer: Answer, sheet: Worksheet) -> str:
    """Format 1 has no fibs, so there it is the end of the line."""
    asked, *_, end = answer.routes[0]
    return dict(sheet.quiz.pairs).get(asked, "") if sheet.quiz else end


class QuizProof(KindProof):
    pictures_in_key = False

    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        yield from super().answer_faults(sheet, pieces)
        if not sheet.kind:
            return
        pairs = sheet.quiz.pairs if sheet.quiz else ()
        if sorted(asked for asked, _ in pairs) != sorted(a.routes[0][0] for a in sheet.answers):
            yield "the key does not answer the questions on the sheet"
        if len({right.casefold().strip() for _, right in pairs}) < len(pairs):
            yield "two of its questions have one answer"
        for asked, right in pairs if sheet.quiz and sheet.quiz.sums else ():
            if not _is_right(asked, right):
                yield f"{right} is not the answer to {asked}"

    def briefly(self, answer: Answer, paper: Paper) -> str:
        """In the marking grid, a question may go by its place on the sheet."""
        number = str(paper.sheet.answers.index(answer) + 1)
        return number if answer.asked == number else answer.routes[0][0]
