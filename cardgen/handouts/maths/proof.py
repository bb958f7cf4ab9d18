"""The key gives each row of the table as letters."""

from collections.abc import Mapping

from cardgen.model.handout import Answer
from cardgen.proof.handout import KindProof, Pieces


class Proof(KindProof):
    neighbours_differ = False  # one row is the same for everyone

    def key_words(self, answer: Answer, labels: Mapping[str, str], pieces: Pieces) -> str:
        letters = dict(zip(labels, "ABCDEF", strict=False))
        return " ".join(letters.get(route[-1], "?") for route in answer.routes)
