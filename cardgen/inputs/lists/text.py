"""Read CSV, TSV or one entry per line, in whatever encoding it was saved."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, islice

from cardgen.errors import InputError
from cardgen.inputs.lists.table import Table, tidy

_MAX_LINE = 10_000
_MAX_LINES = 1_100_000  # a spreadsheet may export all its million empty rows


def read_text(data: bytes) -> Table:
    text = re.sub("\r\n?", "\n", _decode(data))
    text = re.sub(r"(?m)^```\w*$", "", text)  # the fence round a list pasted from a chat
    if text.count("\n") > _MAX_LINES:
        raise InputError("the file has over a million lines. Copy only the list into a new file.")
    if hint := re.match(r'"?sep=([^"\n ])"?\n', text):  # Excel's own first line
        text, separator, spaced = text[hint.end() - 1 :], hint[1], False
    else:
        separator, spaced = _separator(text)
    return Table(tidy(_split(text, separator)), commas=separator == ",", spaced=spaced)


def _decode(data: bytes) -> str:
    even, odd = data[::2].count(0), data[1::2].count(0)
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encodings = ["utf-32"]
    elif data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encodings = ["utf-16"]
    elif abs(even - odd) > len(data) / 20:  # UTF-16 without a mark has its zeros on one side
        encodings = ["utf-16-le" if odd > even else "utf-16-be"]
    else:
        encodings = ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        with suppress(UnicodeError):
            text = data.decode(encoding).rstrip("\0")
            if text.count("\0") <= len(text) / 50 and not (encoding == "cp1252" and _garbled(text)):
                return text
    raise InputError(
        "this is not text in UTF-8, UTF-16 or Windows-1252.",
        fix="Save the list as 'CSV UTF-8' or XLSX.",
    )


def _garbled(text: str) -> bool:
    """Almost any bytes decode as Windows-1252, so look for what no Western word contains."""
    other_script = "[À-ÖØ-öø-ÿ]{4}"
    mac_or_dos = "[a-z][ŽŠŸŒƒˆ‡†‰‚„]"
    partly_utf8 = "Ã[\xa0-\xbf]|^ï»¿"
    return bool(re.search(f"{other_script}|{mac_or_dos}|{partly_utf8}", text))


def _separator(text: str) -> tuple[str, bool]:
    """The mark that splits most lines, and whether it is a comma that always has a space after."""
    sample = (line[0] for line in islice(re.finditer(".+", text), 200))
    lines = re.sub('"[^"]*"', "x", "\n".join(line[:1000] for line in sample)).split("\n")

    def count(pattern: str) -> int:
        return sum(bool(re.search(pattern, line)) for line in lines)

    # The commas in "Last, First" and "1,5" say little, and the bars in "|-3|" say nothing.
    votes = {"\t": count("\t"), ";": count(";"), ",": count(r"(?<!\d),(?! )|,(?![ \d])")}
    votes["|"] = 0 if count(r"^\|") else count(r"\|")
    best = max(votes, key=votes.__getitem__)
    if 2 * votes[best] < count(",") or not votes[best]:
        best = ","
    return best, best == "," and count(",") > 0 and count(r",\S") == 0


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    # An empty last line comes out as an empty row, unless an open quote has swallowed it.
    lines = chain(map(_short, io.StringIO(text)), ["\n"])
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = number = 1
    cells = [""]
    with suppress(csv.Error):  # a field of 128 kB is an open quote too
        for cells in reader:
            start, number = number, reader.line_num + 1
            yield start, cells
        if not cells:
            return
        number = start
    raise InputError(f'row {number} opens a quote (") that is never closed. Remove or close it.')


def _short(line: str) -> str:
    if len(line) > _MAX_LINE:
        raise InputError(
            f"a line is longer than {_MAX_LINE:,} characters.", fix="Put one entry on each."
        )
    return line
