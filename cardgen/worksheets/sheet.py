"""The values that a kind of sheet works with: what it deals, draws and puts in the key."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import asdict

from cardgen.document import Cards
from cardgen.draw.scene import Node
from cardgen.model.card import Card, Disc
from cardgen.model.record import Entry, Place
from cardgen.model.worksheet import CodeBox, Prize, SheetQuestions
from cardgen.tangles.cards import Pairs
from cardgen.tangles.chain import follow
from cardgen.worksheets.area import Area
from cardgen.worksheets.pupils import Pupil


@dataclass(frozen=True)
class Row:
    """Tangles to follow in turn, and the discs to start from."""

    cards: tuple[str, ...]
    starts: tuple[str, ...]

    def routes(self, cards: Cards) -> list[tuple[str, ...]]:
        """Return, for each start, the discs that are visited from it."""
        partners = [cards[id].partners for id in self.cards]
        return [tuple(follow(start, partners)) for start in self.starts]


@dataclass(frozen=True)
class Deal:
    """What is on one pupil's sheet. It is settled before any line is grown."""

    rows: tuple[Row, ...]
    pairs: Mapping[str, Pairs] = field(default_factory=dict)  # what each tangle joins, by its ID
    pictures: tuple[str, ...] = ()  # that stand alone, on no tangle
    questions: SheetQuestions | None = None
    code: Pairs = ()  # each answer in a code strip, and its letter


@dataclass(frozen=True)
class Blank:
    """Where on its page one answer is given. A book draws its star and its solution by these."""

    area: Area  # in which the pupil writes or circles
    start: complex  # a free spot beside the question's start
    ends: Mapping[str, complex]  # one beside each thing that its line might lead to


@dataclass
class SheetPage:
    """One page of a sheet, as it is being drawn, with what the proof will look for on it."""

    number: int  # in the PDF
    nodes: list[Node] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    prompts: list[Disc] = field(default_factory=list)  # the pictures that questions start from
    questions: list[Area] = field(default_factory=list)  # in the order of the key's answers
    listings: list[CodeBox] = field(default_factory=list)
    blanks: list[Blank] = field(default_factory=list)  # in the order of the key's answers
    corrections: list[Node] = field(default_factory=list)  # that only its solution shows
    prize: Prize | None = None

    def record_tangle(self, card: Card, area: Area, pupil: Pupil, **more: Any) -> None:
        """List a tangle that has been drawn in that area, for the proof to follow."""
        front, owner = Place(self.number, round(area.x, 3), round(area.y, 3), 0), pupil.unique_name
        self.entries.append(
            Entry(**asdict(card), kind="puzzle", front=front, back=None, pupil=owner, **more)
        )


@dataclass(frozen=True)
class KeyAnswer:
    """One answer of the key, before it has a place."""

    cards: tuple[str, ...]  # the IDs of the tangles that lead to it
    routes: tuple[tuple[str, ...], ...]
    words: tuple[str, ...]  # printed with arrows between them
    lead: int | str  # which dash pattern stands before them, or a caption, which may be empty
    asked: str  # in the marking grid: a picture's name or a few letters
    right: str  # and what the pupil should have written or circled
    icon: str = ""  # a picture to show before the words
    fib: bool = False


def differ_everywhere(answers: Sequence[str], neighbours: Sequence[str]) -> bool:
    """Whether a pupil who copied any one answer from next door would be wrong."""
    return all(a != b for a, b in zip(answers, neighbours, strict=False))
