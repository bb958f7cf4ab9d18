"""The deck proof for a class set: its answers are right, differ next door, and are equally hard."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import dist, sqrt

from cardgen.model.handout import Answer, Handout, Worksheet
from cardgen.model.record import Entry, Record
from cardgen.proof.lines.matching import pairs_drawn
from cardgen.proof.report import Problem
from cardgen.tables import kind_module

SPREAD = 1.15  # the hardest sheet of a level over the easiest
_POKER = 63.5 * 88.9
Pieces = Mapping[str, Entry]  # one pupil's, by ID


class KindProof:
    """What a kind of handout is held to. Each kind's `proof.py` has a `Proof` that extends this."""

    neighbours_differ = True
    pictures_in_key = True

    def answer_faults(self, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
        drawn = {figure.card for figure in sheet.figures}
        if not pieces.keys() == drawn == {id for answer in sheet.answers for id in answer.cards}:
            yield "the key does not cover exactly its puzzles"
            return
        for answer in sheet.answers:
            yield from _route_faults(answer, [pieces[id] for id in answer.cards])
        starts = [answer.routes[0][0] for answer in sheet.answers]
        if sheet.prompts and [disc.name for disc in sheet.prompts] != starts:
            yield "the key does not answer the questions on the sheet"

    def key_words(self, answer: Answer, labels: Mapping[str, str], pieces: Pieces) -> str:
        """What a line of the key must say. `labels` are the pictures' printed names."""
        return " ".join(labels.get(stop) or stop for stop in answer.routes[0])

    def read(self, text: str) -> str:
        """The part of a printed line of the key that is its answer."""
        return text


def proof_of(kind: str) -> KindProof:
    proof: KindProof = kind_module(kind, "proof").Proof()
    return proof


def pieces_by_pupil(record: Record) -> dict[str | None, dict[str, Entry]]:
    pieces: dict[str | None, dict[str, Entry]] = defaultdict(dict)
    for entry in record.pieces:
        pieces[entry.pupil][entry.id] = entry
    return pieces


def check(record: Record, handout: Handout) -> Iterator[Problem]:
    pieces, sheets, kind = pieces_by_pupil(record), handout.sheets, proof_of(handout.kind)
    if Counter(sheet.pupil for sheet in sheets) != Counter(pieces.keys()):
        yield Problem("deck", "deck", "the sheets and the pieces are not for the same pupils")
    if len({sheet.code for sheet in sheets}) < len(sheets):
        yield Problem("deck", "deck", "two sheets have one version code")
    efforts: dict[str, list[tuple[float, str]]] = defaultdict(list)
    for sheet in sheets:
        own = pieces[sheet.pupil]
        faults = [*_place_faults(handout, sheet, own), *kind.answer_faults(sheet, own)]
        yield from (Problem(sheet.code, "deck", fault) for fault in faults)
        efforts[sheet.level].append((sum(map(_effort, own.values())), sheet.code))
    for one, other in pairwise(sheets if kind.neighbours_differ else ()):
        if _ends(one) == _ends(other):
            yield Problem(other.code, "deck", f"it has the same answers as {one.code} beside it")
    for found in efforts.values():
        (least, easiest), (most, hardest) = min(found), max(found)
        if most > SPREAD * least:
            yield Problem(hardest, "deck", f"it is over {SPREAD - 1:.0%} harder than {easiest}")


def _ends(sheet: Worksheet) -> list[str]:
    return [route[-1] for answer in sheet.answers for route in answer.routes]


def _effort(entry: Entry) -> float:
    """A point for each picture, crossing, and centimetre of line as if on a poker card."""
    length = sum(dist(*step) for line in entry.lines for step in pairwise(line.curve[::3]))
    scale = sqrt(entry.size[0] * entry.size[1] / _POKER)
    return len(entry.crossings) + length / scale / 10 if entry.lines else 1


def _place_faults(handout: Handout, sheet: Worksheet, pieces: Pieces) -> Iterator[str]:
    if sheet.page > min((entry.front.page for entry in pieces.values()), default=0):
        yield "its pieces are not on its own pages"
    if not 0 < sheet.key_page <= len(handout.key_pages):
        yield "its answers are on a page that the key does not have"


def _route_faults(answer: Answer, row: Sequence[Entry]) -> Iterator[str]:
    joined = [
        {a: b for pair in pairs_drawn(card) for a, b in (pair, pair[::-1])}
        for entry in row
        if (card := entry.card)
    ]
    for route in answer.routes:
        found: list[str | None] = [route[0]]
        for partners in joined:
            found.append(partners.get(found[-1]))
        if tuple(found) != route:
            yield f"the key leads from {route[0]} to {route[-1]}, but the lines go {found[1:]}"
