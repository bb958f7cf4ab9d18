from cardgen.proof.handout import KindProof


class Proof(KindProof):
    def answer_faults(self, sheet, pieces):
        yield from super().answer_faults(sheet, pieces)
        if len(pieces) != 1:
            yield "it should have one tangle"
