"""What a record says about a class set: whose sheet is where, and where its key gives answers."""

from typing import Annotated

from msgspec import Meta

from cardgen.model.base import Coordinate, Length, Name, Size, Value
from cardgen.model.card import Disc

Box = tuple[Coordinate, Coordinate, Length, Length]  # x, y, width and height on a page
PageNumber = Annotated[int, Meta(ge=1)]
Route = Annotated[tuple[Name, ...], Meta(min_length=2, max_length=9)]


class Answer(Value, frozen=True):
    """One line of the key."""

    cards: tuple[Name, ...]  # the IDs of the puzzles that are followed, in turn
    # Each is a start and the disc reached on each card; in `match`, a design and its count.
    routes: Annotated[tuple[Route, ...], Meta(min_length=1, max_length=8)]
    box: Box


class Figure(Value, frozen=True):
    """A small copy of a puzzle in the key."""

    card: Name
    x: Coordinate
    y: Coordinate
    scale: Annotated[float, Meta(gt=0, le=2)]


class Worksheet(Value, frozen=True):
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


class Handout(Value, frozen=True):
    kind: Name
    sheets: tuple[Worksheet, ...] = ()
    key_pages: tuple[Size, ...] = ()
