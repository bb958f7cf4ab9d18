"""What a record says about a class set: whose sheet is where, and where its key gives answers."""

from typing import Annotated

from msgspec import Meta, field

from cardgen.model.base import Coordinate, Count, Length, Name, Size, Value
from cardgen.model.card import Disc
from cardgen.model.level import Level

Box = tuple[Coordinate, Coordinate, Length, Length]  # x, y, width and height on a page
PageNumber = Annotated[int, Meta(ge=1)]
Route = Annotated[tuple[Name, ...], Meta(min_length=2, max_length=9)]


class Answer(Value, frozen=True):
    """One line of the key."""

    cards: tuple[Name, ...]  # the IDs of the puzzles that are followed, in turn
    # Each is a start and the disc reached on each card; in `match`, a design and its count.
    routes: Annotated[tuple[Route, ...], Meta(min_length=1, max_length=8)]
    box: Box
    # Since format 2:
    asked: Name = ""  # a picture's name or a few letters, as the marking grid shows the question
    right: Name = ""  # what the pupil should write or circle
    question: Box | None = None  # where the sheet asks it
    cell: Box | None = None  # in the marking grid


class Figure(Value, frozen=True):
    """A small copy of a puzzle in the key."""

    card: Name
    x: Coordinate
    y: Coordinate
    scale: Annotated[float, Meta(gt=0, le=2)]
    radius: Length = 3.3  # of its discs, which are larger than to scale
    labels: tuple[Box, ...] = ()  # of a track: where it shows what each disc says
    is_in_copy: bool = False  # it lies in a small copy of all its page


class CodeBox(Value, frozen=True):
    """A box on a sheet in which a letter or a number stands for some words or a picture."""

    page: PageNumber
    label: Name
    name: Name
    box: Box


class Prize(Value, frozen=True):
    """The letter that a page of a book earns: that on the tag at the end of the star's line."""

    letter: Name
    start: Name
    star: Box
    tags: tuple[CodeBox, ...]  # each is labelled with a letter, and named after a line's end


class SheetQuestions(Value, frozen=True):
    """The questions of a sheet that has any."""

    pairs: Annotated[tuple[tuple[Name, Name], ...], Meta(max_length=10)]  # with the right answers
    from_topics: bool = field(default=False, name="sums")  # so the proof works them out
    fibs: Count = 0
    word: Name = ""  # that the answers spell
    chosen: bool = False  # the word is the user's, and so the same for everyone
    worked: tuple[Name, ...] = ()  # among a user's own prompts, those that the proof works out


class Worksheet(Value, frozen=True):
    """One pupil's sheet, and where the key answers it."""

    pupil: Name  # as in its pieces: unique, even if names are not
    name: Name  # as printed; empty on a master
    code: Name
    level: Name
    page: PageNumber  # its first
    prompts: tuple[Disc, ...]  # the picture that each question starts from, on that page
    key_page: PageNumber
    key_heading: Box
    answers: tuple[Answer, ...]
    figures: tuple[Figure, ...] = ()
    # Since format 2:
    kind: Name = ""  # the sheets of one PDF may be of several
    pages: PageNumber = 1  # how many, from `page` on
    pieces: tuple[Name, ...] = ()  # by ID: one pupil may have several sheets
    limits: Level | None = None  # its level, scaled to its number of lines
    listings: tuple[CodeBox, ...] = ()
    questions: SheetQuestions | None = field(default=None, name="quiz")
    grid_page: PageNumber | None = None  # of the key
    grid_heading: Box | None = None
    week: Count = 0  # from 1, in a set of several weeks
    topic: Name = ""  # the pupil's own, if the class list gives one
    prize: Prize | None = None


class Worksheets(Value, frozen=True):
    """All the sheets of a handout or a book."""

    kind: Name
    sheets: tuple[Worksheet, ...] = ()
    key_pages: tuple[Size, ...] = ()
