"""Each question shows its start, and its answer once among the pictures to circle."""

from cardgen.model.handout import Answer
from cardgen.proof.handout import KindProof, Paper
from cardgen.proof.shown import Shown


class Proof(KindProof):
    def asks(self, answer: Answer, part: Shown, paper: Paper) -> bool:
        if not paper.sheet.prompts:  # words are written out, not circled
            return super().asks(answer, part, paper)
        (start, *_, end), shown = answer.routes[0], paper.pictures(part)
        return shown[:1] == [start] and shown[1:].count(end) == 1
