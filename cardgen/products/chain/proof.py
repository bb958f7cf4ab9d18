"""The cards lie in the order that the key follows."""

from collections.abc import Iterator

from cardgen.model.worksheet import Worksheet
from cardgen.products.trace import proof as trace
from cardgen.proof.worksheets import Pieces


class Proof(trace.Proof):
    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        """Yield a fault if the cards do not lie in the order that the key follows."""
        yield from super().answer_faults(sheet, pieces)
        for answer in sheet.answers[:1]:
            row, roll = [pieces[id] for id in answer.cards if id in pieces], answer.routes[0][0]
            lefts, places = [e.front.x for e in row], [(e.roll, e.place) for e in row]
            if places != [(roll, n + 1) for n in range(len(row))] or lefts != sorted(lefts):
                yield "its cards are not in the order, or for the roll, that the key follows"
