"""Each treat stands beside its ring, and the key gives the number that leads there."""

from collections.abc import Iterator, Mapping

from cardgen.model.record import Entry
from cardgen.model.worksheet import Answer, Worksheet
from cardgen.proof.shown import Shown
from cardgen.proof.worksheets import Pieces, RecordedSheet, SheetProof


def _number(start: str, pieces: Pieces) -> str:
    """Return the number that is printed on a line's first disc."""
    labelled = (zip(entry.discs, entry.labels, strict=False) for entry in pieces.values())
    return "".join(label for discs in labelled for disc, label in discs if disc.name == start)


class Proof(SheetProof):
    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        """Yield a fault unless each line has its own number, and its treat is beside its end."""
        yield from super().answer_faults(sheet, pieces)
        discs = {d.name: e.front.y + d.y for e in pieces.values() for d in e.discs}
        numbers = {_number(answer.routes[0][0], pieces) for answer in sheet.answers} - {""}
        # A toddler's page has none.
        if 2 * len(numbers) != len(discs) and any(answer.right for answer in sheet.answers):
            yield "its lines do not each have a number of their own and an answer"
        for answer in sheet.answers:
            _, top, _, height = answer.question or (0, 0, 0, 0)
            if not top < discs.get(answer.routes[0][-1], 0) < top + height:
                yield f"{answer.routes[0][-1]} is not beside the end of its line"

    def copied(self, sheet: Worksheet) -> object:
        return {answer.routes[0] for answer in sheet.answers}

    def asks(self, answer: Answer, part: Shown, recorded: RecordedSheet) -> bool:
        return recorded.holds(part, answer.routes[0][-1])

    def marking(self, answer: Answer, recorded: RecordedSheet) -> tuple[str, str]:
        return answer.routes[0][-1], _number(answer.routes[0][0], recorded.pieces)

    def key_words(self, answer: Answer, recorded: RecordedSheet) -> str:
        treat, number = self.marking(answer, recorded)
        return f"{number} {recorded.called(treat)}"

    def key_discs(self, entry: Entry, recorded: RecordedSheet) -> Mapping[str, str]:
        labelled = zip(entry.discs, entry.labels, strict=False)
        return {disc.name: label for disc, label in labelled if label}
