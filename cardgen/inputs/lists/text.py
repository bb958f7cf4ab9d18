"""Split text into a grid, at the tabs, commas, semicolons or bars that most of its lines share."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from cardgen.errors import InputError
from cardgen.inputs.lists import typed
from cardgen.inputs.lists.grid import SAMPLE, Grid, Row, share, tidy
from cardgen.inputs.lists.reading import Kind
from cardgen.inputs.lists.words import vocabulary
from cardgen.resources import template

_MAX_LINE = 10_000
_MAX_LINES = 1_100_000  # a spreadsheet may export all its million empty rows
_NONE = "\n"  # as a separator: each line is one cell
_GAP = "  "  # columns lined up with spaces


def text_grid(text: str, kind: Kind) -> Grid:
    text = re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text)
    if text.count("\n") > _MAX_LINES:
        cause = "the file has over a million lines."
        raise InputError(cause, fix="Copy only the list into a new file.")
    # An e-mail's "Lee, Ann" <al@school.org> is one cell.
    text = re.sub(r'" ?(<[^<>\s@]{1,64}@[^<>\s]{1,99}>)', r' \1"', text)
    lines = re.sub(r"\*\*([^\W\d][^*\n]{0,120})\*\*", r"\1", text).split("\n")  # bold, from a chat
    if max(map(len, lines)) > _MAX_LINE:
        cause = f"a line is longer than {_MAX_LINE:,} characters."
        raise InputError(cause, fix="Put one entry on each.")
    lines = [re.sub(r"[^\S\t]{3,}", "  ", line) if len(line) > 80 else line for line in lines]
    stated, said = _preamble(lines)
    lines[: len(said)] = [""] * len(said)
    separator = stated.get("separator", "")
    separator = template("lists/words.toml")["anki"]["separators"].get(separator.lower(), separator)
    sample = _sample(lines)
    if len(separator) != 1 or separator == '"':
        separator = _separator(sample, kind)
    rows = _split(lines, separator)
    if kind == "pairs":
        # Older exports do not say so, but their editor leaves its marks.
        has_marks = separator == "\t" and re.search(r"\w(&nbsp;|<br>|</div>)", text)
        is_html = stated.get("html", "true" if has_marks else "") == "true"
        rows = (_card(row, is_html) for row in rows)
    # Anki numbers the columns that hold no side of a card.
    own = {value for key, value in stated.items() if key.endswith(" column")}
    hidden = frozenset(column for column in range(20) if str(column + 1) in own)
    if separator == _NONE and len(sample) == 1:  # it may hold more pairs than a cell has room for
        rows = (part for row in rows for part in typed.one_to_a_row(row, 0))
    return Grid(tidy(said) + tidy(rows), hidden=hidden, separator=separator)


def _preamble(lines: Sequence[str]) -> tuple[dict[str, str], list[Row]]:
    """What the first lines say of the rest: Excel's "sep=;", or Anki's "#html:true"."""
    stated, rows = {}, []
    for number, line in enumerate(lines[:20], 1):
        anki = re.fullmatch(r"#((\w+)(?: column)?):(.*)", line)
        if excel := re.fullmatch(r'"?sep=([^" ])"?[,;\t]*', line):
            stated["separator"] = excel[1]
        elif anki and anki[2] in vocabulary("anki", "keys"):
            stated[anki[1]] = anki[3].strip() or anki[3]
        else:
            break
        rows.append(Row(number, (line,), "says how the file is laid out"))
    return stated, rows


def _card(row: Row, is_html: bool) -> Row:
    from cardgen.inputs.lists.markup import plain

    cells = (re.sub(r"\[sound:[^][]*]", "", cell) for cell in row.cells)
    return replace(row, cells=tuple(map(plain, cells) if is_html else cells))


def _sample(lines: Sequence[str]) -> list[str]:
    """The first lines, with whatever is quoted blanked out."""
    first = "\n".join(line[:400] for line in islice(filter(str.strip, lines), SAMPLE))
    return re.sub(r'(?m)(?:^|(?<=[,;\t|])) *"(?:[^"]|"")*+"', "x", first).split("\n")


def _separator(lines: Sequence[str], kind: Kind) -> str:
    def count(pattern: str) -> int:
        return sum(bool(re.search(pattern, line)) for line in lines)

    if 2 * count(r"^\s*\|.*\|.*\|\s*$") > len(lines):
        return "|"
    # The commas in "Last, First" and "1,5" say little, and the bars in "|-3|" say nothing.
    tight = count(r"(?<!\d),(?! |$)|,(?![ \d]|$)")
    tabs = sum("\t" in typed.unmarked(line) for line in lines) or count(r"\d\t")
    votes = {"\t": tabs, ";": count(";"), ",": tight, "|": 0 if count(r"^\|") else count(r"\|")}
    best = max(votes, key=votes.__getitem__)
    if kind == "pairs":
        marked = typed.count_marked(lines)
        if len(lines) == 1 and votes[";"] and (marked or tight):
            return _NONE  # all the cards on one line
        apart = (re.split("  +", line.strip()) for line in lines)
        if share(len(cells) > 1 and all(map(typed.is_pair, cells)) for cells in apart) > 0.5:
            return _GAP  # pairs side by side
        if marked > votes[best] and 2 * marked >= count(",") and not (best == "\t" and tabs):
            return _NONE
    if count(r"[^\s.)•*-]  +\S") > max(0.7 * len(lines), votes[best]):
        return _GAP
    if 2 * votes[best] < count(",") or not votes[best]:
        best = ","
    if best != ",":
        return best
    spaced = count(",") and not count(r",\S")
    return ", " if spaced else "," if count(",") or count(r"^x\s*$") else _NONE


def _split(lines: Sequence[str], separator: str) -> Iterator[Row]:
    at_tight_commas = separator == "," and _has_commas_of_prose(_sample(lines))
    lined_up = separator == _GAP or (separator == "\t" and _is_lined_up(_sample(lines)))
    end = 0
    for index, line in enumerate(lines):
        if index < end or not line.strip(" ,;\t"):
            continue
        if re.fullmatch(r"```\w*|[-=_*|:+ ]*[-=_*]{3}[-=_*|:+ ]*", line.strip()):
            yield Row(index + 1, (line,), "a rule between lines")
        elif lined_up:
            yield Row(
                index + 1,
                tuple(re.split(r"\s*\t\s*" if separator == "\t" else r"\s{2,}", line.strip())),
            )
        elif '"' in line:
            cells, taken = _quoted(lines, index, separator[0])
            end = index + taken
            yield Row(index + 1, tuple(cells))
        elif at_tight_commas:
            yield Row(index + 1, tuple(re.split(",(?! )", line)))
        else:
            yield Row(index + 1, tuple(line.split(separator[0])))


def _is_lined_up(lines: Sequence[str]) -> bool:
    """Whether tabs were typed until the columns met the eye, so that two mean no empty cell."""
    rows = [line.rstrip().split("\t") for line in lines if "\t" in line.strip()]
    filled = {sum(bool(cell.strip()) for cell in cells) for cells in rows}
    return len(filled) == 1 and len(set(map(len, rows))) > 1


def _has_commas_of_prose(lines: Sequence[str]) -> bool:
    """Whether the rows come out more even if "big,grande, gordo" is two cells, as Quizlet means."""

    def evenness(comma: str) -> int:
        return max(Counter(len(re.findall(comma, line)) for line in lines).values())

    tight = share(re.search(",(?! )", line) for line in lines if "," in line)
    return tight == 1 and evenness(",(?! )") > evenness(",")


def _quoted(lines: Sequence[str], index: int, separator: str) -> tuple[list[str], int]:
    """A row's cells, and how many lines they take. Quotes round part of a cell are its own."""
    mark = "\0" if separator == _NONE else separator
    closed = (
        re.sub(f'" +(?={re.escape(mark)}|$)', '"', line) for line in lines[index : index + 50]
    )
    ended = (line + "\n" for line in closed)
    reader = csv.reader(ended, delimiter=mark, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:
        if lines[index].count('"') % 2 and separator != "\t":
            cause = f'row {index + 1} opens a quote (") that is never closed.'
            raise InputError(cause, fix="Remove or close it.") from None
        return lines[index].split(separator), 1
