"""Each question shows its start, and its answer once among the pictures to circle."""

from cardgen.model.worksheet import Answer
from cardgen.proof.shown import Shown
from cardgen.proof.worksheets import RecordedSheet, SheetProof


class Proof(SheetProof):
    def asks(self, answer: Answer, part: Shown, recorded: RecordedSheet) -> bool:
        if not recorded.sheet.prompts:  # words are written out, not circled
            return super().asks(answer, part, recorded)
        (start, *_, end), shown = answer.routes[0], recorded.pictures(part)
        return shown[:1] == [start] and shown[1:].count(end) == 1
