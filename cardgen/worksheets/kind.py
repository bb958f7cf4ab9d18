"""A kind of sheet: the class that each one extends, and a sheet that it has dealt."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from itertools import groupby
from operator import attrgetter
from random import Random
from typing import ClassVar, Self

from msgspec import structs

from cardgen.catalogue import SHEET_KINDS
from cardgen.document import Cards
from cardgen.draw.look import Look
from cardgen.draw.phrases import Phrases
from cardgen.draw.scene import Node, Outline
from cardgen.errors import Fix, InputError, Note, about, warning
from cardgen.inputs.picture_count import dessert_count
from cardgen.inputs.setup import setup_for
from cardgen.inputs.theme import build_theme
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.theme import Picture, Theme
from cardgen.questions.rude_words import RudeWords
from cardgen.resources import phrases
from cardgen.settings import ClassSettings, SheetSettings
from cardgen.tangles.cards import Order
from cardgen.tangles.choices import desserts_asked
from cardgen.tangles.fitting import Frame, for_frame
from cardgen.worksheets import examples, sheet_tangles
from cardgen.worksheets.area import Area
from cardgen.worksheets.head import Head, Heading
from cardgen.worksheets.layout import Layout
from cardgen.worksheets.pupils import Pupil
from cardgen.worksheets.scenes import Chapter, scenes_for
from cardgen.worksheets.sheet import Deal, KeyAnswer, SheetPage
from cardgen.worksheets.story_head import StoryHead

WIDEST_WORD = 36  # ems of a name: about 60 letters, which the key can just print
FRIEND = "friend"
TAG = 11.0  # the width of a letter's tag in a book, on A4
BOLDER_IN_A_BOOK = 1.3
RUDE = "its letters spell a rude word"

Dashed = Callable[[Outline, int], Node]  # draws a route in one of the key's dash patterns


def sheet_theme(
    kind: str, settings: SheetSettings, count: int, notes: list[Note],
    usual: Sequence[Picture] = (), crowd: bool = False,
) -> Theme:  # fmt: skip
    """Build the theme of a kind, with so many pictures, and for a `crowd` all of its characters."""
    if (title := f"handouts.{kind}_title") not in phrases("en"):
        settings = structs.replace(settings, title=settings.title or SHEET_KINDS[kind].title)
    # Beyond five, another theme would have to borrow our monsters.
    monsters = 8 if crowd and settings.theme == "sweets" else 5
    return build_theme(
        settings,
        title,
        count,
        notes,
        monsters=monsters,
        own_monsters=settings.monsters,
        usual=usual,
    )


class SheetKind(ABC):
    """Lays out, deals, draws and answers the sheets of one kind.

    It deals a pupil's questions before any line is grown, so that neighbours' answers can be kept
    apart, and draws them afterwards. Its remarks and warnings are added to `notes`.
    """

    name: ClassVar[str]  # of its folder
    sideways: ClassVar[bool] = False
    has_tangles: ClassVar[bool] = True
    has_rows_of_choices: ClassVar[bool] = False  # and a book hangs its letters below such a row
    pages = 1  # of each sheet
    key_figure = 33.0  # the height of the key's copies of the tangles
    example_width = examples.SIZE[0]
    own_scene = ""  # that suits its pictures, in place of the one that the seed chooses
    own_topic = ""  # if it deals only to the pupils who have that one

    # Set before `arrange` is called:
    pupils: Sequence[Pupil]
    levels: list[Level]
    chapter: Chapter | None  # if it is a page of a book
    head: Head | StoryHead  # for `arrange` to make
    frames: dict[str, Frame]  # by level, for `arrange` to fill if the sheets have tangles

    def __init__(self, settings: ClassSettings, seed: int, notes: list[Note]) -> None:
        self.settings, self.seed, self.notes = settings, seed, notes
        self.setup = setup_for(settings, sides="fronts", up=settings.up)
        self._finds = 0  # how many of its scene's finds a sheet shows, in place of the theme's
        self.look = Look(self.theme(), settings.ink)
        self.page = Layout(
            self.look, self.setup, settings.large_print, self.sideways, settings.plain
        )
        # On small paper a sheet asks less, unless it is half of a page that it shares.
        self.is_short = self.page.large or (self.page.scale < 0.8 and settings.up == 1)
        self.names = list(self.look.pictures)
        self.rude = RudeWords(settings.lang)

    # What every kind writes.

    @abstractmethod
    def arrange(self) -> None:
        """Lay out what all the sheets share, and fill `frames`."""

    @abstractmethod
    def deal(self, pupil: Pupil, rng: Random, before: Deal | None) -> Deal:
        """Choose what is on one pupil's sheet. `before` is the neighbour's deal."""

    @abstractmethod
    def draw(self, pupil: Pupil, deal: Deal, cards: Cards, first: int) -> list[SheetPage]:
        """Draw the pupil's pages, numbered from `first`."""

    @abstractmethod
    def key_answers(self, deal: Deal, cards: Cards) -> list[list[KeyAnswer]]:
        """Return the answers, in the columns in which the key prints them."""

    # What a kind may replace.

    def theme(self) -> Theme:
        """Build the theme, with as many pictures as the sheets need."""
        return sheet_theme(self.name, self.settings, self.picture_count(), self.notes)

    def skill(self) -> str:
        """Return what the sheet practises, which is printed under its title."""
        return self.look.say.phrases.get(f"handouts.{self.name}_skill", "")

    def placed(self, deal: Deal, card: Card) -> Card:
        """Return the tangle as it is printed. The grower gives its lines their pairs at random."""
        return card

    def reason_to_regrow(self, deal: Deal, card: Card) -> str:
        """Return why a placed tangle must be grown again, or "" if it will do."""
        ends = [disc.name for disc in card.discs[len(card.lines) :]]
        return RUDE if self.has_track and self.rude.spelled_by(ends) else ""

    def pictures_in(self, deal: Deal) -> Iterable[Picture]:
        """Return the pictures that the record must hold for that sheet."""
        return (self.look.pictures[name] for name in self.names)

    def closing_notes(self) -> list[Note]:
        """Return what there is to say once every sheet is dealt."""
        return []

    def word_room(self) -> float:
        """Return the radius of the places in which words that stand in for pictures must fit."""
        return next((frame.least_radius for frame in self.frames.values()), 1000)

    def key_preface(self, area: Area) -> tuple[list[Node], float]:
        """Draw the answers and advice that are the same for everyone, and return their height."""
        return [], 0

    def key_picture(self, area: Area, pupil: Pupil, deal: Deal, dashed: Dashed) -> list[Node]:
        """Draw what the key shows beside the answers of a sheet without tangles."""
        return []

    def disc_labels_in_key(self, card: Card, deal: Deal) -> Mapping[str, str]:
        """Return what discs show in the key, in place of the pictures that they are named after."""
        return {}

    # What is the same for every kind.

    @property
    def has_track(self) -> bool:
        """Whether its tangle is a track: one whose lines run from the left side to the right."""
        return any(frame.track for frame in self.frames.values())

    def theme_of_finds(self, count: int) -> Theme:
        """Build a theme for sheets that show so many of their scene's finds.

        One more than a scene has is a character.
        """
        theme, self._finds = sheet_theme(self.name, self.settings, 0, self.notes, crowd=True), count
        say = Phrases.of(theme)
        finds = (find for scene in scenes_for(self.settings.theme) for find in scene.finds(say))
        friend = structs.replace(theme.monsters[1], name=FRIEND, reach=0.58)
        return structs.replace(theme, pictures=(*finds, friend))

    def instruction(self, phrase: str, count: int = 0) -> str:
        """Return what the pupil is to do. A book says it more briefly."""
        say = self.look.say
        file = "book" if self.chapter and f"book.{phrase}" in say.phrases else "handouts"
        return say.counted(f"{file}.{phrase}", count, count=count)

    def set_head(self, task: str, example: Sequence[Node], foot: float | None = None) -> Area:
        """Lay out all that goes round the puzzles, and return the room that is left for them."""
        if self.chapter:
            self.head = StoryHead(
                self.page, self.pupils[0], task, example, foot, self.example_width
            )
        else:
            words = Heading(self.skill(), task, example, self.example_width)
            self.head = Head(self.page, self.pupils, words, foot, self.has_tangles)
        return self.head.body

    @property
    def tag_room(self) -> float:
        """The width to keep free beside the ends of the lines, for a book's letters."""
        return (
            TAG * max(self.page.scale, self.page.large)
            if self.chapter and self.chapter.letter
            else 0
        )

    @property
    def bolder(self) -> float:
        """How much wider than usual its lines are."""
        return BOLDER_IN_A_BOOK if self.chapter else 1

    def picture_count(self) -> int:
        """Return how many pictures the user wants on a tangle."""
        return dessert_count(self.settings, desserts_asked(self.settings))

    def deal_to(self, pupils: Sequence[Pupil]) -> list["DealtSheet"]:
        """Deal a sheet to each, all laid out alike."""
        sheets: list[DealtSheet] = []
        for _, in_one_scene in groupby(pupils, attrgetter("scene")):
            kind, neighbour = self.arranged_for([*in_one_scene]), None
            for pupil in kind.pupils:
                sheets.append(neighbour := kind.sheet_for(pupil, neighbour))
        return sheets

    def sheet_for(self, pupil: Pupil, neighbour: "DealtSheet | None") -> "DealtSheet":
        """Deal one sheet of an arranged kind, with other answers than a like one next door."""
        before = neighbour.deal if neighbour and neighbour.kind.name == self.name else None
        return DealtSheet(
            self, pupil, self.deal(pupil, Random(f"{self.seed}/{pupil.number}"), before)
        )

    def arranged_for(self, pupils: Sequence[Pupil]) -> Self:
        """Return a copy of this kind that is laid out for these pupils, who share a scene."""
        with about("roster"):  # name a letter that no font has now, not after the lines are grown
            for pupil in pupils:
                if max(map(self.look.pen(1).width, pupil.name.split(" "))) > WIDEST_WORD:
                    cause = f"The name '{pupil.name[:20]}...' has a word too long for the page."
                    raise InputError(cause, fix="Shorten it, or put a space in it.")
        kind = copy(self)
        if self.own_scene and pupils[0].scene.name and not pupils[0].chapter:
            pupils = [
                replace(pupil, scene=replace(pupil.scene, name=self.own_scene)) for pupil in pupils
            ]
        kind.pupils, kind.chapter, kind.frames = pupils, pupils[0].chapter, {}
        if self._finds:
            finds = (find.name for find in pupils[0].scene.finds(self.look.say))
            kind.names = [*finds, FRIEND][: self._finds]
        kind.levels = list(dict.fromkeys(pupil.level for pupil in pupils))
        kind.arrange()
        self.notes.extend(note for note in kind.warnings() if note not in self.notes)
        return kind

    def warnings(self) -> Iterator[Note]:
        """Yield what is wrong with the arrangement, short of a refusal."""
        if not sheet_tangles.one_style(self.frames):
            cause = "On this paper the hardest level needs thinner lines, so pupils may notice."
            yield warning(cause, "paper", "Larger paper or closer levels would hide it.")
        words = any(picture.kind == "word" for picture in self.look.theme.pictures)
        if words and sheet_tangles.picture_radius(self.page) > self.word_room() + 0.01:
            cause = "Some of the words may be too long for their places, and so in smaller type."
            yield warning(cause, "names", Fix("Use shorter words or a larger {paper}."))


@dataclass(frozen=True)
class DealtSheet:
    """One sheet, of any kind and level: all that is needed to grow, draw and answer it alone."""

    kind: SheetKind
    pupil: Pupil
    deal: Deal

    @property
    def level(self) -> Level:
        """The pupil's level, with the limits that these tangles meet: more lines cross more."""
        frame = self.kind.frames.get(self.pupil.level.name)
        return for_frame(self.pupil.level, frame) if frame else self.pupil.level

    def orders(self) -> list[Order]:
        """Return what the grower needs to know of each of its tangles."""
        kind, name = self.kind, self.pupil.level.name
        return [Order(id, self.level, kind.frames[name], kind.seed) for id in self.deal.pairs]

    def cards(self, grown: Cards) -> dict[str, Card]:
        """Return its own tangles, as they are printed."""
        return {id: self.kind.placed(self.deal, grown[id]) for id in self.deal.pairs}

    def draw(self, grown: Cards, first: int) -> list[SheetPage]:
        """Draw its pages, numbered from `first`."""
        return self.kind.draw(self.pupil, self.deal, self.cards(grown), first)

    def key_answers(self, grown: Cards) -> list[list[KeyAnswer]]:
        """Return its answers, in the key's columns."""
        return self.kind.key_answers(self.deal, self.cards(grown))
