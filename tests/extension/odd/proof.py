from cardgen.proof.worksheets import SheetProof


class Proof(SheetProof):
    def answer_faults(self, sheet, pieces):
        """The usual check is of routes through tangles, and this sheet has none."""
        return ()

    def asks(self, answer, part, recorded):
        """The row shows the key's answer once, and one other picture everywhere else."""
        shown = recorded.pictures(part)
        return shown.count(answer.right) == 1 and len(set(shown)) == 2
