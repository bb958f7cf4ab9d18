"""The key gives each row of the table as letters."""

from cardgen.model.worksheet import Answer, Worksheet
from cardgen.proof.worksheets import RecordedSheet, SheetProof


class Proof(SheetProof):
    def copied(self, sheet: Worksheet) -> object:
        return None  # one row is the same for everyone

    def marking(self, answer: Answer, recorded: RecordedSheet) -> tuple[None, str]:
        return None, self.key_words(answer, recorded)

    def key_words(self, answer: Answer, recorded: RecordedSheet) -> str:
        letters = {listed.name: listed.label for listed in recorded.sheet.listings}
        return " ".join(letters.get(route[-1], "?") for route in answer.routes)
