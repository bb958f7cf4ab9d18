"""The deck record: the JSON file beside each PDF, from which it is proved and printed again."""

from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from cardgen.errors import InputError
from cardgen.model.base import Coordinate, Count, Length, Name, Size, Value
from cardgen.model.book import Binding
from cardgen.model.card import Card, Cover, Crossing, Disc, Line, Node, Strand
from cardgen.model.handout import Handout
from cardgen.model.level import Level
from cardgen.model.printed import Printed
from cardgen.model.setup import Setup
from cardgen.model.theme import Theme
from cardgen.resources import decode, read_bytes
from cardgen.tables import GAMES, KINDS

FORMAT = 2  # format 1 is the same, with fewer keys
MAX_RECORD_BYTES = 200_000_000
MAX_RECORD_VALUES = 18_000_000  # counted by commas: each takes about 60 bytes of memory


class Place(Value, frozen=True):
    """Where one side of a piece lies: the top-left of its trimmed box, and its clockwise turn."""

    page: Annotated[int, Meta(ge=1)]
    x: Coordinate
    y: Coordinate
    turn: Literal[0, 90, 180, 270]
    reference: Name | None = None  # a key of `Record.references`: what this side should show


class Window(Value, frozen=True):
    """A box on a piece that shows the named picture."""

    name: Name
    x: Coordinate
    y: Coordinate
    width: Length
    height: Length


class Entry(Value, frozen=True):
    """One printed piece."""

    id: Name
    kind: Name
    size: Size
    front: Place
    back: Place | None
    set: Count = 1
    # A licorice card or a puzzle:
    level: Name | None = None
    line_width: Length | None = None
    desserts: tuple[Disc, ...] = ()
    lines: tuple[Line, ...] = ()
    crossings: tuple[Crossing, ...] = ()
    difficulty: float = 0
    nodes: tuple[Node, ...] = ()
    strands: tuple[Strand, ...] = ()
    covers: tuple[Cover, ...] = ()
    # A cupcake (its front) or the recipe board (its back):
    design: Name | None = None
    windows: tuple[Window, ...] = ()
    # On a handout:
    pupil: Name | None = None
    roll: Name | None = None  # a chain's first question
    place: Count | None = None  # in a chain's row, from 1
    labels: tuple[Name, ...] = ()  # what each disc says, if it shows text and no picture

    @property
    def card(self) -> Card | None:
        if self.level is None or self.line_width is None:
            return None
        return Card(**{field: getattr(self, field) for field in Card.__struct_fields__})


class Plan(Value, frozen=True):
    """The resolved Deck options: what a complete game holds."""

    card_size: Size
    players: Annotated[int, Meta(ge=1, le=8)]
    cards: Annotated[int, Meta(ge=1, le=1000)]  # for each level, or each design
    edition: Literal["full", "pocket"] = "full"
    level: Name = ""  # of a game whose levels are not tangles


class Record(Value, frozen=True):
    format: int
    game: Name
    seed: int
    partial: bool
    plan: Plan
    setup: Setup
    levels: Annotated[tuple[Level, ...], Meta(max_length=2000)]  # each page of a book has its own
    pages: tuple[Size, ...]
    pieces: tuple[Entry, ...]
    theme: Theme
    references: dict[str, bytes]  # small PNG images of the pictures and of the pieces' sides
    unprinted: tuple[Card, ...] = ()  # the rest of a partial deck, which its rule sheet needs
    handout: Handout | None = None
    printed: Printed | None = None  # every line of words and picture, page by page
    binding: Binding | None = None  # if its sheets are bound as books

    @property
    def cards(self) -> dict[str, Card]:
        printed = (entry.card for entry in self.pieces)
        return {card.id: card for card in (*printed, *self.unprinted) if card}


def of_sheets(game: str, seed: int, setup: Setup, theme: Theme, size: Size, **parts: Any) -> Record:
    """The record of pages that are not cut into a deck."""
    usual: dict[str, Any] = {"partial": False, "levels": (), "plan": Plan(size, 1, 1)}
    return Record(FORMAT, game, seed, setup=setup, theme=theme, **usual | parts)


def encode(record: Record) -> bytes:
    data = msgspec.json.encode(record) + b"\n"
    if len(data) > MAX_RECORD_BYTES or data.count(b",") > MAX_RECORD_VALUES:
        cause = "The record would be too large to read again."
        raise InputError(cause, fix="Make fewer at a time.")
    return data


class _Header(Value, frozen=True):
    format: int


def load(path: Path) -> Record:
    what = "a deck record (the .json file beside the PDF)"
    return parse(read_bytes(path, MAX_RECORD_BYTES, what), path.name)


def parse(data: bytes, source: str) -> Record:
    try:
        if data.count(b",") > MAX_RECORD_VALUES:
            raise ValueError(f"it holds over {MAX_RECORD_VALUES:,} values")
        text, _ = decode(data, source)
        version = msgspec.json.decode(text, type=_Header).format
        if not 1 <= version <= FORMAT:
            cause = f"{source} has record format {version}, and this cardgen reads up to {FORMAT}."
            raise InputError(cause, fix="Install a newer cardgen.")
        record = msgspec.json.decode(text, type=Record)
        _check_links(record)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        cause = f"{source} is not a readable deck record: {error}."
        raise InputError(cause, fix="Use the PDF or its .json file as it was written.") from None
    return record


def _check_links(record: Record) -> None:
    levels = {level.name for level in record.levels}
    if record.game not in (*GAMES, "handout", "calibration"):
        raise ValueError(f"'{record.game}' is not a game")
    if record.handout and record.handout.kind not in KINDS:
        raise ValueError(f"'{record.handout.kind}' is not a kind of handout")
    if record.binding and not (record.handout and record.handout.sheets and record.printed):
        raise ValueError("a book must list its sheets and pages")
    if (record.game == "handout") != bool(record.handout):
        raise ValueError("a handout, and nothing else, lists its sheets")
    for picture in (*record.theme.pictures, *record.theme.monsters, record.theme.back):
        if picture.kind == "word" and not picture.label.strip():
            raise ValueError(f"the word '{picture.name}' is blank")
    if record.printed:
        key_pages = record.handout.key_pages if record.handout else ()
        record.printed.check(record.theme, len(record.pages), len(key_pages))
    for entry in record.pieces:
        if entry.labels and (len(entry.labels) != len(entry.desserts) or not record.handout):
            raise ValueError(f"{entry.id} does not have one label for each disc")
        if entry.kind in ("licorice", "puzzle") and entry.card is None:
            raise ValueError(f"{entry.id} has no level or line width")
    for card in record.cards.values():
        msgspec.convert(msgspec.to_builtins(card), Card)
        if card.level not in levels:
            raise ValueError(f"{card.id} has the unknown level '{card.level}'")
