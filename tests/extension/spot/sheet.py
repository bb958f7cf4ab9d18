from cardgen.products.trace import sheet as trace


class Sheet(trace.Sheet):
    def layouts(self, lines):
        yield list(super().layouts(lines))[-1]
