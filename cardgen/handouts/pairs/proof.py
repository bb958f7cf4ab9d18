"""The key gives each question and its answer, after their number or letter if they have one."""

from collections.abc import Mapping

from cardgen.model.handout import Answer
from cardgen.proof.handout import KindProof, Pieces


class Proof(KindProof):
    pictures_in_key = False

    def key_words(self, answer: Answer, labels: Mapping[str, str], pieces: Pieces) -> str:
        if answer.cards and (entry := pieces.get(answer.cards[0])) and entry.labels:
            labels = {
                disc.name: label if label == disc.name else f"{label} {disc.name}"
                for disc, label in zip(entry.desserts, entry.labels, strict=True)
            }
        return super().key_words(answer, labels, pieces)
