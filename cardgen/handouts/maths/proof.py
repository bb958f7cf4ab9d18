"""The key gives each row of the table as letters."""

from cardgen.model.handout import Answer, Worksheet
from cardgen.proof.handout import KindProof, Paper


class Proof(KindProof):
    def copied(self, sheet: Worksheet) -> object:
        return None  # one row is the same for everyone

    def marking(self, answer: Answer, paper: Paper) -> tuple[None, str]:
        return None, self.key_words(answer, paper)

    def key_words(self, answer: Answer, paper: Paper) -> str:
        letters = {listed.name: listed.label for listed in paper.sheet.listings}
        letters = letters or dict(zip(paper.labels, "ABCDEF", strict=False))  # format 1
        return " ".join(letters.get(route[-1], "?") for route in answer.routes)
