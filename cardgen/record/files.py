"""Write a record as JSON, and read one back, refusing one that is damaged."""

from collections.abc import Iterator
from pathlib import Path

import msgspec

from cardgen.catalogue import GAMES, PRODUCTS, SHEET_KINDS
from cardgen.errors import InputError
from cardgen.model.base import Value
from cardgen.model.card import Card
from cardgen.model.record import FORMAT, Record
from cardgen.products import product_of
from cardgen.record.upgrades import up_to_date
from cardgen.resources import decode, read_bytes

MAX_RECORD_BYTES = 200_000_000
MAX_RECORD_VALUES = 18_000_000  # counted by commas: each takes about 60 bytes of memory


def encode(record: Record) -> bytes:
    """Return a record as JSON, or refuse one that would be too large to read again."""
    data = msgspec.json.encode(record) + b"\n"
    if len(data) > MAX_RECORD_BYTES or data.count(b",") > MAX_RECORD_VALUES:
        cause = "The record would be too large to read again."
        raise InputError(cause, fix="Make fewer at a time.")
    return data


class _Header(Value, frozen=True):
    format: int


def load(path: Path) -> Record:
    """Read a record from its .json file."""
    what = "a deck record (the .json file beside the PDF)"
    return parse(read_bytes(path, MAX_RECORD_BYTES, what), path.name)


def parse(data: bytes, source: str) -> Record:
    """Read a record from JSON, check that it is whole, and bring it up to date."""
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
    return up_to_date(record)


def _check_links(record: Record) -> None:
    """Raise ValueError if one part of the record names something that is not there."""
    for fault in (*_product_faults(record), *_piece_faults(record)):
        raise ValueError(fault)
    if record.printed:
        key_pages = record.worksheets.key_pages if record.worksheets else ()
        record.printed.check(record.theme, len(record.pages), len(key_pages))
    for card in record.cards.values():
        msgspec.convert(msgspec.to_builtins(card), Card)


def _product_faults(record: Record) -> Iterator[str]:
    """Yield what is wrong with the product and kinds of sheet that a record names."""
    worksheets = record.worksheets
    if worksheets:
        if record.product in GAMES:
            yield "a game lists no worksheets"
        for kind in {worksheets.kind, *(sheet.kind for sheet in worksheets.sheets if sheet.kind)}:
            if kind not in SHEET_KINDS:
                yield f"'{kind}' is not a kind of handout"
    elif record.product in SHEET_KINDS or product_of(record) not in PRODUCTS:
        yield f"'{record.product}' is not a game"
    if record.binding and not (worksheets and worksheets.sheets and record.printed):
        yield "a book must list its sheets and pages"


def _piece_faults(record: Record) -> Iterator[str]:
    """Yield what a record's pieces refer to that it does not hold."""
    levels = {level.name for level in record.levels}
    for picture in (*record.theme.pictures, *record.theme.monsters, record.theme.back):
        if picture.kind == "word" and not picture.label.strip():
            yield f"the word '{picture.name}' is blank"
    for entry in record.pieces:
        if entry.labels and (len(entry.labels) != len(entry.discs) or not record.worksheets):
            yield f"{entry.id} does not have one label for each disc"
        if (entry.lines or entry.discs) and entry.card is None:
            yield f"{entry.id} has no level or line width"
    for card in record.cards.values():
        if card.level not in levels:
            yield f"{card.id} has the unknown level '{card.level}'"
