"""The cards lie in the order that the key follows."""

from collections.abc import Iterator

from cardgen.model.worksheet import Answer, Worksheet
from cardgen.products.trace import proof as trace
from cardgen.proof.shown import Shown
from cardgen.proof.worksheets import Pieces, RecordedSheet


class Proof(trace.Proof):
    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        """Yield a fault if the cards do not lie in the order that the key follows."""
        yield from super().answer_faults(sheet, pieces)
        for answer in sheet.answers[:1]:
            row, roll = [pieces[id] for id in answer.cards if id in pieces], answer.routes[0][0]
            lefts, places = [e.front.x for e in row], [(e.roll, e.place) for e in row]
            if places != [(roll, n + 1) for n in range(len(row))] or lefts != sorted(lefts):
                yield "its cards are not in the order, or for the roll, that the key follows"

    def asks(self, answer: Answer, part: Shown, recorded: RecordedSheet) -> bool:
        """Whether the row offers the picture that each wagon leads to, or only the last one."""
        (start, *stops), shown = answer.routes[0], recorded.pictures(part)
        lines = (
            len(recorded.pieces[answer.cards[0]].lines) if answer.cards[0] in recorded.pieces else 0
        )
        if len(shown) <= 2 * lines:
            return super().asks(answer, part, recorded)
        choices = shown[1 : lines + 1], shown[lines + 1 : 2 * lines + 1], shown[2 * lines + 1 :]
        return shown[0] == start and all(
            names.count(stop) == 1 for names, stop in zip(choices, stops, strict=False)
        )
