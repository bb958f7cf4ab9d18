"""The key's counts are those of the cupcakes that are printed, and twins lie apart."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from cardgen.model.record import Entry, Record
from cardgen.model.worksheet import Answer, Worksheet
from cardgen.proof.shown import Shown
from cardgen.proof.worksheets import Pieces, RecordedSheet, SheetProof


def _touch(one: Entry, other: Entry, pieces: Pieces) -> bool:
    """Whether they are next on a shelf, or one is straight above the other on the next."""
    (left, right), (top, low) = (
        sorted((getattr(one.front, axis), getattr(other.front, axis))) for axis in "xy"
    )
    places = [entry.front for entry in pieces.values()]
    if top == low:
        return not any(place.y == top and left < place.x < right for place in places)
    return right - left < one.size[0] / 2 and not any(top < place.y < low for place in places)


class Proof(SheetProof):
    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        """Yield a fault if the key's counts are not those of the pictures on the sheet."""
        counts = Counter(entry.design for entry in pieces.values())
        said = Counter(route for answer in sheet.answers for route in answer.routes)
        if said != Counter((design, str(count)) for design, count in counts.items()):
            yield "the key's counts are not those of the cupcakes on the sheet"

    def page_faults(self, recorded: RecordedSheet, record: Record) -> Iterator[str]:
        for one, other in combinations(recorded.pieces.values(), 2):
            if one.design == other.design and _touch(one, other, recorded.pieces):
                yield f"{one.id} lies next to its twin, {other.id}"

    def asks(self, answer: Answer, part: Shown, recorded: RecordedSheet) -> bool:
        design, count = answer.routes[0][0], answer.routes[0][-1]
        return recorded.pictures(part) == [design] and count in (line.name for line in part.lines)

    def key_words(self, answer: Answer, recorded: RecordedSheet) -> str:
        return answer.routes[0][-1]

    def answer_in(self, text: str) -> str:
        return re.sub(r"\D", "", text)
