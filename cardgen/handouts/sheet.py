"""The values that every kind of worksheet works with."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Self

from msgspec.structs import asdict

from cardgen.draw.look import Look
from cardgen.draw.scene import Node, Outline
from cardgen.draw.words import phrases
from cardgen.errors import Fix, InputError, Note, about, warning
from cardgen.handouts import tangles
from cardgen.handouts.area import Area
from cardgen.handouts.layout import Layout, NoRoomError
from cardgen.handouts.rude_words import RudeWords
from cardgen.handouts.seats import Seat
from cardgen.inputs.theme import build_theme
from cardgen.licorice.cards import Order, Pairs
from cardgen.licorice.chain import follow
from cardgen.licorice.choices import dessert_count
from cardgen.licorice.fitting import Frame, for_frame
from cardgen.model.card import Card, Disc
from cardgen.model.handout import Coded, Quizzing
from cardgen.model.level import Level
from cardgen.model.record import Entry, Place
from cardgen.model.setup import Setup
from cardgen.model.theme import Picture, Theme
from cardgen.options.definitions import Options
from cardgen.tables import KINDS

WIDEST_WORD = 36  # ems of a name: about 60 letters, which the key can just print
RUDE = "its letters spell a rude word"
Cards = Mapping[str, Card]  # by ID
Dashed = Callable[[Outline, int], Node]  # draws a route in one of the key's dash patterns


@dataclass(frozen=True)
class Brief:
    """What a kind of handout is asked for. Its remarks and warnings are added to `notes`."""

    name: str
    options: Options
    seed: int
    setup: Setup
    notes: list[Note]

    def theme(
        self, count: int, usual: Sequence[Picture] = (), crowd: bool = False, **changed: Any
    ) -> Theme:
        """With so many pictures, and for a `crowd` all of its characters.

        `changed` are options that the kind has used in its own way.
        """
        options = replace(self.options, ink=self.setup.ink, **changed)
        if (title := f"handouts.{self.name}_title") not in phrases("en"):
            options = replace(options, title=options.title or KINDS[self.name].title)
        # Beyond five, another theme would have to borrow our monsters.
        monsters = 8 if crowd and options.theme == "sweets" else 5
        return build_theme(options, title, count, self.notes, monsters=monsters, usual=usual)

    def layout(self, theme: Theme) -> Layout:
        look, large = Look(theme, self.setup.ink), self.options.large_print
        return Layout(look, self.setup, large, KINDS[self.name].sideways)


@dataclass(frozen=True)
class Row:
    """Cards to follow in turn, and the discs to start from."""

    cards: tuple[str, ...]
    starts: tuple[str, ...]

    def routes(self, cards: Cards) -> list[tuple[str, ...]]:
        partners = [cards[id].partners for id in self.cards]
        return [tuple(follow(start, partners)) for start in self.starts]


@dataclass(frozen=True)
class Deal:
    """What is on one pupil's sheet."""

    rows: tuple[Row, ...]
    pairs: Mapping[str, Pairs] = field(default_factory=dict)  # by card ID
    cupcakes: tuple[str, ...] = ()
    quiz: Quizzing | None = None
    code: Pairs = ()  # each answer in a code strip, and its letter


@dataclass
class Leaf:
    """One page of a worksheet, as it is being drawn, with what the proof will look for on it."""

    number: int  # in the PDF
    nodes: list[Node] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    prompts: list[Disc] = field(default_factory=list)
    questions: list[Area] = field(default_factory=list)  # in the order of the key's answers
    listings: list[Coded] = field(default_factory=list)

    def record(self, card: Card, area: Area, seat: Seat, **more: Any) -> None:
        front = Place(self.number, round(area.x, 3), round(area.y, 3), 0)
        self.entries.append(
            Entry(**asdict(card), kind="puzzle", front=front, back=None, pupil=seat.pupil, **more)
        )


@dataclass(frozen=True)
class Reply:
    """One answer of the key, before it has a place."""

    cards: tuple[str, ...]
    routes: tuple[tuple[str, ...], ...]
    words: tuple[str, ...]  # printed with arrows between them
    lead: int | str  # which dash pattern, or a caption
    asked: str  # in the marking grid: a picture's name or a few letters
    right: str  # and what the pupil should have written or circled
    icon: str = ""  # before the words
    fib: bool = False


class Kind(ABC):
    """It deals a pupil's questions before any line is grown, so that neighbours' answers can be
    kept apart, and draws them afterwards."""

    pages = 1  # of each sheet
    key_figure = 33.0  # the height of the key's copies of the tangles
    seats: Sequence[Seat]
    levels: list[Level]
    frames: dict[str, Frame]  # by level, if the sheets have tangles

    def __init__(self, brief: Brief) -> None:
        self.brief, self.options = brief, brief.options
        self.page = brief.layout(self.theme())
        self.look, self.names = self.page.look, list(self.page.look.pictures)
        self.rude = RudeWords(self.look.theme.lang)

    def assign(self, seats: Sequence[Seat]) -> list["Assignment"]:
        """A sheet for each, all laid out alike. It may be asked again, for other seats."""
        with about("roster"):  # name a letter that no font has now, not after the lines are grown
            for seat in seats:
                if max(map(self.look.pen(1).width, seat.name.split(" "))) > WIDEST_WORD:
                    cause = f"The name '{seat.name[:20]}...' has a word too long for the page."
                    raise InputError(cause, fix="Shorten it, or put a space in it.")
        kind, deal, assignments = self._arranged(seats), None, []
        for seat in seats:
            deal = kind.deal(seat, Random(f"{self.brief.seed}/{seat.number}"), deal)
            assignments.append(Assignment(kind, seat, deal))
        return assignments

    def _arranged(self, seats: Sequence[Seat]) -> Self:
        kind = copy(self)
        kind.seats, kind.frames = seats, {}
        kind.levels = list(dict.fromkeys(seat.level for seat in seats))
        try:
            kind.arrange()
        except NoRoomError as error:
            if not self.options.lines or "lines" not in self.options.given:
                raise
            cause = f"A sheet with {self.options.lines} lines does not fit the paper."
            assert isinstance(error.fix, Fix)
            fix = Fix(f"Ask for fewer {{lines}}. Or: {error.fix.advice}")
            raise NoRoomError(cause, "lines", fix) from None
        self.brief.notes.extend(note for note in kind._warnings() if note not in self.brief.notes)
        return kind

    def _warnings(self) -> Iterator[Note]:
        if not tangles.one_style(self.frames):
            cause = "On this paper the hardest level needs thinner lines, so pupils may notice."
            yield warning(cause, "paper", "Larger paper or closer levels would hide it.")
        words = any(picture.kind == "word" for picture in self.look.theme.pictures)
        if words and tangles.picture_radius(self.page) > self.word_room() + 0.01:
            cause = "Some of the words may be too long for their places, and so in smaller type."
            yield warning(cause, "names", Fix("Use shorter words or a larger {paper}."))

    @property
    def lines_asked(self) -> int:
        """0 if the user did not say. Two desserts stand for each line."""
        options = self.options
        return options.lines or ((options.desserts or 0) // 2 if "desserts" in options.given else 0)

    def theme(self) -> Theme:
        return self.brief.theme(dessert_count(self.options))

    @abstractmethod
    def arrange(self) -> None:
        """Lay out what all the sheets share."""

    @abstractmethod
    def deal(self, seat: Seat, rng: Random, before: Deal | None) -> Deal:
        """`before` is the neighbour's deal."""

    def placed(self, deal: Deal, card: Card) -> Card:
        """The card as it is printed. The grower gives its lines their pairs at random."""
        return card

    def objection(self, deal: Deal, card: Card) -> str:
        """Why a placed card must be grown again, if it must."""
        ends = [disc.name for disc in card.desserts[len(card.lines) :]]
        is_track = any(frame.track for frame in self.frames.values())
        return RUDE if is_track and self.rude.spelled_by(ends) else ""

    @abstractmethod
    def draw(self, seat: Seat, deal: Deal, cards: Cards, first: int) -> list[Leaf]:
        """The pupil's pages, numbered from `first`."""

    @abstractmethod
    def replies(self, deal: Deal, cards: Cards) -> list[list[Reply]]:
        """The answers, in the columns in which the key prints them."""

    def closing_notes(self) -> list[Note]:
        """What there is to say once every sheet is dealt."""
        return []

    def word_room(self) -> float:
        """The radius of the places in which the words that stand in for pictures must fit."""
        return next((frame.least_radius for frame in self.frames.values()), 1000)

    def key_preface(self, area: Area) -> tuple[list[Node], float]:
        """The answers and advice that are the same for everyone, and their height."""
        return [], 0

    def key_picture(self, area: Area, seat: Seat, deal: Deal, dashed: Dashed) -> list[Node]:
        """What the key shows beside the answers of a sheet without tangles."""
        return []

    def key_marks(self, card: Card, deal: Deal) -> Mapping[str, str]:
        """What discs show in the key, in place of the pictures that they are named after."""
        return {}


@dataclass(frozen=True)
class Assignment:
    """One sheet, of any kind and level: all that is needed to grow, draw and answer it alone."""

    kind: Kind
    seat: Seat
    deal: Deal

    @property
    def level(self) -> Level:
        """With the limits that its tangles meet: more lines cross more often."""
        frame = self.kind.frames.get(self.seat.level.name)
        return for_frame(self.seat.level, frame) if frame else self.seat.level

    def orders(self) -> list[Order]:
        kind, name = self.kind, self.seat.level.name
        return [Order(id, self.level, kind.frames[name], kind.brief.seed) for id in self.deal.pairs]

    def cards(self, grown: Cards) -> dict[str, Card]:
        return {id: self.kind.placed(self.deal, grown[id]) for id in self.deal.pairs}

    def leaves(self, grown: Cards, first: int) -> list[Leaf]:
        return self.kind.draw(self.seat, self.deal, self.cards(grown), first)

    def replies(self, grown: Cards) -> list[list[Reply]]:
        return self.kind.replies(self.deal, self.cards(grown))


def unlike(choices: Sequence[str], neighbours: Sequence[str]) -> bool:
    """Copying any one answer from next door would be wrong."""
    return all(a != b for a, b in zip(choices, neighbours, strict=False))
