"""Print some pupils' sheets again. Their pages are copied, so they are the very same sheets."""

import re
from collections.abc import Iterator, Mapping, Sequence
from io import BytesIO
from math import ceil
from typing import Any

import msgspec
from msgspec.structs import replace
from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import NameObject

from cardgen.decks.choosing import ALL, sheet_number, spelling
from cardgen.document import Advice
from cardgen.errors import Fix, InputError, Note, counted, suggest, unused
from cardgen.jobs.settings import ReprintSettings
from cardgen.model.binding import PAGES_A_SHEET
from cardgen.model.record import Entry, Record
from cardgen.model.setup import Setup
from cardgen.model.worksheet import Worksheet, Worksheets
from cardgen.pipeline import Printout
from cardgen.press.effort import Effort
from cardgen.record.find import Stored, attachments

Numbers = Mapping[int, int]  # the new number of each page that is kept


def copied_sheets(stored: Stored, settings: ReprintSettings) -> Printout:
    """Return the named pupils' pages, their pages of the key, and the record of both."""
    whole, made, key = stored.record, stored.record.worksheets, stored.key_pdf()
    if not (made and key):
        cause = f"{stored.path.stem} has no key, and only a class's sheets or books are reprinted."
        raise InputError(cause, "record", "Open its PDF, and print the pages that you need.")
    each = 2 if whole.binding and whole.binding.booklet else whole.setup.up  # on a page of the PDF
    sheets = _sharing_pages(_wanted(settings.ids, made.sheets), made, whole, each)
    pages = _renumbered({page for sheet in sheets for page in _pages_of(sheet, made, whole)})
    in_key = _renumbered({n for s in sheets for n in _numbers(msgspec.to_builtins(s), "_page")})
    listed = whole.printed and replace(
        whole.printed,
        pages=_kept(whole.printed.pages, pages),
        key_pages=_kept(whole.printed.key_pages, in_key),
    )
    parts = tuple(entry for entry in whole.pieces if entry.front.page in pages), tuple(sheets)
    moved = _moved(msgspec.to_builtins(parts), pages, in_key)
    pieces, chosen = msgspec.convert(moved, tuple[tuple[Entry, ...], tuple[Worksheet, ...]])
    own = replace(made, sheets=chosen, key_pages=_kept(made.key_pages, in_key))
    record = replace(whole, partial=True, pages=_kept(whole.pages, pages), printed=listed)
    record = replace(record, pieces=pieces, worksheets=own)
    printed_on = {(page + each - 1) // each for page in pages}
    if whole.setup.sides == "booklet-manual":  # the backs follow all the fronts
        printed_on = {(n + 1) // 2 + (n % 2 == 0) * len(whole.pages) // 4 for n in printed_on}
    sides = _renumbered(printed_on)
    pdf = _copied(stored.pdf_as_made(), sides, ceil(len(whole.pages) / each), {})
    key = _copied(key, in_key, len(made.key_pages), attachments(record, pdf))
    paper = len(record.pages) // (PAGES_A_SHEET[record.setup.sides] if record.binding else 1)
    paper = paper if record.binding else len(sides)
    how = Note("As the first printing. Keep the answers yourself.")
    notes = [*stored.notes, *_notes(sheets, settings)]
    return Printout(pdf, key, record, Advice(Effort(paper), how, notes))


def _wanted(ids: Sequence[str], sheets: Sequence[Worksheet]) -> list[Worksheet]:
    """Return the named pupils' sheets. Of several weeks, a code or "week 2" takes fewer."""
    codes = set[str]()
    for typed in ids or [ALL]:
        named = re.fullmatch(r"(.*?)\s*\bweek ?(\d+)", typed, re.IGNORECASE)
        if own := {s.code for s in sheets if s.week and s.code == typed.strip()}:
            codes |= own
        elif named and (weekly := [s for s in sheets if s.week == int(named[2])]):
            pupils = _pupils(named[1] or ALL, weekly)
            codes |= {sheet.code for sheet in weekly if sheet.pupil in pupils}
        else:
            pupils = _pupils(typed, sheets)
            codes |= {sheet.code for sheet in sheets if sheet.pupil in pupils}
    return [sheet for sheet in sheets if sheet.code in codes]


def _sharing_pages(
    wanted: list[Worksheet], made: Worksheets, record: Record, each: int
) -> list[Worksheet]:
    """Return these sheets with any that share their paper, for a page is copied whole."""

    def paper(sheet: Worksheet) -> set[int]:
        return {(page - 1) // each for page in _pages_of(sheet, made, record)}

    used = set[int]().union(*map(paper, wanted))
    found = (
        [sheet for sheet in made.sheets if not used.isdisjoint(paper(sheet))]
        if record.setup.up > 1
        else wanted
    )
    return found if len(found) == len(wanted) else _sharing_pages(found, made, record, each)


def _pupils(typed: str, sheets: Sequence[Worksheet]) -> set[str]:
    """Find pupils by whole name or version code, or by a part of a name that only one has."""
    if typed == ALL:
        return {sheet.pupil for sheet in sheets}
    for same in (str.casefold, spelling):
        if found := {
            s.pupil for s in sheets if same(typed) in map(same, (s.pupil, s.name, s.code))
        }:
            return found
    found = {s.pupil for s in sheets if spelling(typed) in map(spelling, s.name.split())}
    pupils = dict(enumerate(dict.fromkeys(sheet.pupil for sheet in sheets), 1))
    if (number := sheet_number(typed)) in pupils:
        return {pupils[number]}
    if len(found) > 1:
        raise InputError(f"'{typed}' could be {' or '.join(sorted(found))}.", "ids", "Say which.")
    if not found:
        names = dict.fromkeys(map(_called, sheets[:60]))
        raise InputError(f"This handout has no '{typed}'.", "ids", suggest(typed, names))
    return found


def _called(sheet: Worksheet) -> str:
    """Return what the key calls a sheet: its pupil's unique name, or else its code."""
    return sheet.pupil if sheet.name else sheet.code


def _pages_of(sheet: Worksheet, made: Worksheets, record: Record) -> range:
    """Return the numbers of a sheet's pages, or of its whole book's. Each book has as many."""
    if not record.binding:
        return range(sheet.page, sheet.page + sheet.pages)
    pupils = list(dict.fromkeys(sheet.pupil for sheet in made.sheets))
    each, place = len(record.pages) // len(pupils), pupils.index(sheet.pupil)
    return range(place * each + 1, (place + 1) * each + 1)


def _renumbered(pages: set[int]) -> Numbers:
    """Return each page's new number, once the others are left out."""
    return {page: number for number, page in enumerate(sorted(pages), 1)}


def _kept(by_page: Sequence[Any], pages: Numbers) -> tuple[Any, ...]:
    """Return the items that belong to the kept pages."""
    return tuple(item for page, item in enumerate(by_page, 1) if page in pages)


def _numbers(table: Mapping[str, Any], ending: str) -> Iterator[int]:
    """Yield the page numbers in a part of a record, from the fields whose names end so."""
    return (value for name, value in table.items() if name.endswith(ending) and value)


def _moved(value: Any, pages: Numbers, in_key: Numbers, name: str = "") -> Any:
    """Renumber the pages in part of a record.

    "page" is of the sheets, and "..._page" of the key.
    """
    if isinstance(value, dict):
        return {key: _moved(each, pages, in_key, key) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [_moved(each, pages, in_key) for each in value]
    numbers = pages if name == "page" else in_key if name.endswith("_page") else {}
    return numbers.get(value, value)


def _copied(pdf: bytes, pages: Numbers, count: int, attached: Mapping[str, bytes]) -> bytes:
    """Copy some pages into a new PDF, with the same print settings and these attachments."""
    writer, file = PdfWriter(), BytesIO()
    try:
        reader = PdfReader(BytesIO(pdf))
        if len(reader.pages) != count:
            cause = f"The PDF has {counted(len(reader.pages), 'page')}, and its record {count}."
            raise InputError(cause, "record", "Give the files as they were written.")
        for page in pages:
            writer.add_page(reader.pages[page - 1])
        # The duplex setting, the language and the title. Bookmarks would name the other pupils.
        for setting in map(NameObject, ("/ViewerPreferences", "/Lang")):
            if setting in reader.root_object:
                writer.root_object[setting] = reader.root_object[setting].clone(writer)
        writer.add_metadata({"/Title": (reader.metadata and reader.metadata.title) or ""})
    except PyPdfError:
        cause = "This is not a readable PDF."
        raise InputError(cause, "record", "Give the PDF that cardgen wrote.") from None
    for name, data in attached.items():
        writer.add_attachment(name, data)
    writer.write(file)
    return file.getvalue()


def _notes(sheets: Sequence[Worksheet], settings: ReprintSettings) -> Iterator[Note]:
    """Yield whom the reprint is for, and that print settings cannot change it."""
    if settings.ids:
        names = dict.fromkeys(map(_called, sheets))
        yield Note(f"This is for {', '.join(names)}.")
    for name in Setup.__struct_fields__:
        fix = Fix(f"To change {{{name}}}, make the handout again.")
        yield unused(name, "A sheet is printed again just as it was.", fix)
