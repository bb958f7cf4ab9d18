"""The key's counts are those of the cupcakes that are printed."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping

from cardgen.model.handout import Answer, Worksheet
from cardgen.proof.handout import KindProof, Pieces


class Proof(KindProof):
    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        counts = Counter(entry.design for entry in pieces.values())
        said = Counter(route for answer in sheet.answers for route in answer.routes)
        if said != Counter((design, str(count)) for design, count in counts.items()):
            yield "the key's counts are not those of the cupcakes on the sheet"

    def key_words(self, answer: Answer, labels: Mapping[str, str], pieces: Pieces) -> str:
        return answer.routes[0][-1]

    def read(self, text: str) -> str:
        return re.sub(r"\D", "", text)
