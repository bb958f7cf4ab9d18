"""Find the record of a file that a user names: beside it, inside it, or inside its key."""

import ctypes
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from pypdfium2 import raw

from cardgen.errors import InputError, Note
from cardgen.model.record import Record
from cardgen.proof.raster import open_pdf
from cardgen.record.files import MAX_RECORD_BYTES, encode, load, parse
from cardgen.record.unprinted_names import without_unprinted_names
from cardgen.resources import read_bytes

MAX_PDF_BYTES = 300_000_000
RECORD, SHEETS = "record.json", "sheets.pdf"  # the names of the files that a PDF may carry
_KEY = re.compile(r"(.+)-key( ?\(\d+\))?")  # browsers number a second download


def attachments(record: Record, sheets: bytes | None = None) -> dict[str, bytes]:
    """Return the files for a PDF to carry.

    A key also carries the pupils' sheets, to print one again.
    """
    return {RECORD: encode(without_unprinted_names(record))} | ({SHEETS: sheets} if sheets else {})


def key_path(handout: Path) -> Path:
    """Return where a handout's key is written."""
    return handout.with_name(f"{handout.stem}-key{handout.suffix}")


@dataclass(frozen=True)
class Stored:
    """A record that was found, and the files that go with it."""

    record: Record
    path: Path  # of the PDF: the pupils' one, if there is a key too. It may have been lost.
    key: Path | None
    notes: tuple[Note, ...] = ()  # on which record was taken, if there was a choice

    def key_pdf(self) -> bytes | None:
        """Read the key, if there is one."""
        what = "this handout's key, beside it"
        return read_bytes(self.key, MAX_PDF_BYTES, what) if self.key else None

    def pdf(self) -> bytes:
        """Return the PDF as it is now, or the key's copy if it is lost."""
        if not self.path.exists() and (copy := self._copy_in_key()):
            return copy
        what = "the handout that this key belongs to" if self.key else "a PDF that cardgen made"
        return read_bytes(self.path, MAX_PDF_BYTES, what)

    def pdf_as_made(self) -> bytes:
        """Return the key's copy of the pupils' PDF, whose pages nobody can have moved."""
        return self._copy_in_key() or self.pdf()

    def _copy_in_key(self) -> bytes | None:
        """Return the copy of the pupils' PDF that the key carries, or None."""
        if not (self.key and self.key.is_file()):
            return None
        return _attachment(self.key_pdf() or b"", SHEETS, MAX_PDF_BYTES)


def find(source: Path, wanted: Sequence[str] = (), *, json_wins: bool = False) -> Stored:
    """Find the record of a PDF, or read a .json record.

    A PDF's own record wins over the .json beside it, unless `json_wins`: `verify` is there to find
    that the two disagree. `wanted` helps to explain a lost record.
    """
    if source.suffix.lower() != ".pdf" and not _starts_as_pdf(source):
        return _beside(load(source), source.with_suffix(".pdf"))
    named = _KEY.fullmatch(source.stem)
    sheets = source.with_stem(named[1] + (named[2] or "")) if named else source
    if json_wins and (stored := _from_json(source, sheets)):
        return stored
    if not (own := _own_record(source)):
        if not (stored := _from_json(source, sheets)):
            raise _lost(source, _read(source), wanted)
        if source.is_file() and not _is_printed_in(stored.record, _read(source)):
            cause = f"{source.name} has no record inside it, and the .json belongs to another PDF."
            raise InputError(cause, fix="Give the PDF as it was first saved, or its own .json.")
        return stored
    record, carrier = own
    key = carrier if _has_key(record) else None
    path = sheets if key == source else source
    record, notes = _chosen(record, path.with_suffix(".json"))
    if key == source and (notes or not named):  # any PDF of that name belongs to another record
        path = source.with_stem(f"{source.stem}-sheets")
    return Stored(record, path, key, notes)


def _beside(record: Record, pdf: Path) -> Stored:
    """Return a record with its PDF, and with the key that should lie beside that."""
    return Stored(record, pdf, key_path(pdf) if _has_key(record) else None)


def _starts_as_pdf(source: Path) -> bool:
    """Whether a file is a PDF, whatever it is called."""
    return source.suffix.lower() != ".json" and _read(source).startswith(b"%PDF")


def _read(pdf: Path) -> bytes:
    """Read a file that the user gave as a PDF."""
    return read_bytes(pdf, MAX_PDF_BYTES, "a PDF that cardgen made, or its .json record")


def _own_record(source: Path) -> tuple[Record, Path] | None:
    """Return the record inside the PDF or inside its key, and the file that carries it."""
    key = source.with_stem(re.sub(r"( ?\(\d+\))?$", r"-key\1", source.stem, count=1))
    try:
        if inside := _attachment(data := _read(source), RECORD, MAX_RECORD_BYTES):
            return parse(inside, f"The record inside {source.name}"), source
        if key.is_file() and (inside := _attachment(_read(key), RECORD, MAX_RECORD_BYTES)):
            record = parse(inside, f"The record inside {key.name}")
            return (record, key) if _is_printed_in(record, data) else None
    except InputError:
        if not source.with_suffix(".json").exists():
            raise
    return None


def _chosen(own: Record, file: Path) -> tuple[Record, tuple[Note, ...]]:
    """Choose between a PDF's own record and a .json file, which may know more names."""
    if not file.exists():
        return own, ()
    try:
        other = load(file)
    except InputError:
        state = "is damaged"
    else:
        if own in (other, without_unprinted_names(other)):
            return other, ()
        state = "belongs to another PDF"
    return own, (Note(f"{file.name} {state}, so the PDF's own record is used."),)


def _from_json(source: Path, sheets: Path) -> Stored | None:
    """Return the record in the .json beside a PDF, or beside a key's sheets, or None."""
    if (file := source.with_suffix(".json")).exists():
        return _beside(load(file), source)
    if (file := sheets.with_suffix(".json")).exists() and _has_key(record := load(file)):
        return Stored(record, sheets, source)
    return None


def _is_printed_in(record: Record, pdf: bytes) -> bool:
    """Whether the PDF shows the record's seed, or a book's first name, as far as can be told."""
    sheets = record.worksheets.sheets if record.worksheets else ()
    if record.binding:
        sign = re.sub(r"[^A-Za-z].*", "", sheets[0].name)
    else:
        has_ids = any(entry.level or entry.design for entry in record.pieces)
        sign = str(record.seed) if has_ids else ""
    try:
        with open_pdf(pdf) as document:
            texts = (page.get_textpage().get_text_range() for page in document)
            found = (re.search(rf"(?<!\d){sign}(?!\d)", text) for text in texts if text.strip())
            return any(chain([next(found, True)], found))
    except InputError:  # the proof will say that it cannot be read
        return True


def _has_key(record: Record) -> bool:
    """Whether the record's answers are in a PDF of their own."""
    inside = record.binding and record.binding.solutions_inside
    return bool(record.worksheets and record.worksheets.key_pages and not inside)


def _attachment(data: bytes, name: str, limit: int) -> bytes | None:
    """Return the file of that name that a PDF carries, or None."""
    with open_pdf(data) as pdf:
        for file in map(pdf.get_attachment, range(pdf.count_attachments())):
            size = ctypes.c_ulong()
            if file.get_name() == name and raw.FPDFAttachment_GetFile(file, None, 0, size):
                if size.value > limit:
                    cause = f"The {name} inside this PDF is over {limit // 10**6} MB."
                    raise InputError(cause, fix="Give the PDF that cardgen wrote.")
                return bytes(file.get_data()) if size.value else None
    return None


def _lost(source: Path, data: bytes, wanted: Sequence[str]) -> InputError:
    """Return the error for a PDF with no record. It says on which page each wanted piece is."""
    cause = (
        f"{source.name} has no record inside it, and no {source.stem}.json beside it. A PDF loses "
        "its record when it is saved by printing it, and a handout's is in its key."
    )
    with open_pdf(data) as pdf:
        texts = [page.get_textpage().get_text_range() for page in pdf] if wanted else []
    places = [
        f" '{name}' is on page {pages[0]}."
        for name in wanted[:10]
        if (pages := _pages_with(name, texts))
    ]
    return InputError(
        cause + "".join(places),
        fix="Give the PDF as it was first saved, or the key. Or open this one and print that page "
        "again at actual size (100%), with the page that has its backs, if there is one.",
    )


def _pages_with(name: str, texts: Sequence[str]) -> list[int]:
    """Return the numbers of the pages whose text has that ID or name."""
    words = re.sub(r"\d+", lambda digits: f"0*{int(digits[0])}", re.escape(name))
    printed = re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE)
    return [number for number, text in enumerate(texts, 1) if printed.search(text)]
