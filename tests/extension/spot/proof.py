from cardgen.products.trace import proof as trace


class Proof(trace.Proof):
    def answer_faults(self, sheet, pieces):
        yield from super().answer_faults(sheet, pieces)
        if len(pieces) != 1:
            yield "it should have one tangle"
