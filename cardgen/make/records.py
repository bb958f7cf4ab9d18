"""Find the record of a file that a user names: beside it, inside it, or inside its key."""

import ctypes
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pypdfium2 import raw

from cardgen.errors import InputError
from cardgen.model.record import MAX_RECORD_BYTES, Record, encode, load, parse
from cardgen.proof.raster import open_pdf
from cardgen.resources import read_bytes

MAX_PDF_BYTES = 300_000_000
RECORD, SHEETS = "record.json", "sheets.pdf"  # the names of the files that a PDF may carry
_KEY = re.compile(r"(.+)-key( ?\(\d+\))?")  # browsers number a second download


def carrying(record: Record, sheets: bytes | None = None) -> dict[str, bytes]:
    """The files for a PDF to carry. A key also carries the pupils' sheets, to print one again."""
    return {RECORD: encode(record)} | ({SHEETS: sheets} if sheets else {})


def key_path(handout: Path) -> Path:
    return handout.with_name(f"{handout.stem}-key{handout.suffix}")


@dataclass(frozen=True)
class Stored:
    record: Record
    path: Path  # of the PDF: the pupils' one, if there is a key too. It may have been lost.
    key: Path | None

    def key_pdf(self) -> bytes | None:
        what = "this handout's key, beside it"
        return read_bytes(self.key, MAX_PDF_BYTES, what) if self.key else None

    def pdf(self) -> bytes:
        spare = self.key and self.key.is_file() and not self.path.exists()
        if spare and (sheets := _attachment(self.key_pdf() or b"", SHEETS, MAX_PDF_BYTES)):
            return sheets
        what = "the handout that this key belongs to" if self.key else "a PDF that cardgen made"
        return read_bytes(self.path, MAX_PDF_BYTES, what)


def find(source: Path, wanted: Sequence[str] = ()) -> Stored:
    """A .json file wins over the copy in a PDF. `wanted` helps to explain a lost record."""
    if source.suffix.lower() == ".pdf" or _starts_as_pdf(source):
        return _from_pdf(source, wanted)
    record, path = load(source), source.with_suffix(".pdf")
    return Stored(record, path, key_path(path) if _has_key(record) else None)


def _starts_as_pdf(source: Path) -> bool:
    return source.suffix.lower() != ".json" and _read(source).startswith(b"%PDF")


def _read(pdf: Path) -> bytes:
    return read_bytes(pdf, MAX_PDF_BYTES, "a PDF that cardgen made, or its .json record")


def _from_pdf(source: Path, wanted: Sequence[str]) -> Stored:
    named = _KEY.fullmatch(source.stem)
    sheets = source.with_stem(named[1] + (named[2] or "")) if named else source
    if (beside := source.with_suffix(".json")).exists():
        record = load(beside)
        return Stored(record, source, key_path(source) if _has_key(record) else None)
    if (beside := sheets.with_suffix(".json")).exists() and _has_key(record := load(beside)):
        return Stored(record, sheets, source)
    data = _read(source)
    if inside := _attachment(data, RECORD, MAX_RECORD_BYTES):
        record = parse(inside, f"The record inside {source.name}")
        if not _has_key(record):
            return Stored(record, source, None)
        if not named or beside.exists():  # any PDF of that name belongs to another record
            sheets = source.with_stem(f"{source.stem}-sheets")
        return Stored(record, sheets, source)
    key = source.with_stem(re.sub(r"( ?\(\d+\))?$", r"-key\1", source.stem, count=1))
    if key.is_file() and (inside := _attachment(_read(key), RECORD, MAX_RECORD_BYTES)):
        return Stored(parse(inside, f"The record inside {key.name}"), source, key)
    raise _lost(source, data, wanted)


def _has_key(record: Record) -> bool:
    inside = record.binding and record.binding.solutions_inside
    return bool(record.handout and record.handout.key_pages and not inside)


def _attachment(data: bytes, name: str, limit: int) -> bytes | None:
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
    words = re.sub(r"\d+", lambda digits: f"0*{int(digits[0])}", re.escape(name))
    printed = re.compile(rf"(?<!\w){words}(?!\w)", re.IGNORECASE)
    return [number for number, text in enumerate(texts, 1) if printed.search(text)]
