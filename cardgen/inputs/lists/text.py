"""Split a text into a grid at a given separator, and say which separators it holds."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise

from cardgen.errors import InputError
from cardgen.inputs.lists.grid import SAMPLE, Grid, Row, share, tidy
from cardgen.inputs.lists.words import vocabulary
from cardgen.resources import template

TABLES = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|"}
USUAL = {  # what people type between a question and its answer
    "arrow": r"-+>|=+>|[→⇒➔➜]",
    "equals": r"=(?!>)",
    "dash": r"\s-+\s|(?<=[^\d\s])-\s|\s-(?=[^\d\s>])|(?<!\d)[–—]|[–—](?!\d)",
    "colon": r"(?<!\d)[:：]|[:：](?!\d)",
    "spaces": r"\s{2,}",
    "slash": r"\s/\s",
    "question-mark": r"(?<=\?)\s+",
}
_LIST = r"[,;\t/•·、，+&:]|\s{2,}|\s(?:and|y|e|et|und|en|\d+[.)])\s"
RARE = {  # these are only ever offered
    "brackets": r"\s[(\[](?=[^()\[\]]*[)\]]\.?$)|[)\]]\.?$",
    "any": "|".join([*USUAL.values(), r"\t|;|,\s"]),
    "list": _LIST,
    "addresses": r"<[^<>]*>[,;]?",
    "pairs": r"=|\s-\s|[;\t]|,(?=\s|\D|\d+\s?[-+x×])|\s{2,}|(?<=\d)\s(?=\d)",
    "space": r"\s+",
    "hyphen": "-",
    "dots": r"\.{2,}|…+",
}
RUN_ON = "list", "addresses", "pairs", "space"  # with these, a line holds any number of entries
MARK = re.compile(  # a bullet, or a count
    r"\s*(?:[•·◦▪▫‣●○■□☐➢➤►\uf0a7\uf0b7]|[*>+–—-](?: \[[ x]\])?(?=\s)"
    r"|[Q#]?\(?(?P<count>\d{1,4}|[a-z]|[A-Z](?=\))|[ivx]{2,4})(?:[)）、．]|\.-?)(?=\s|$|[^\W\d]))"
)
_BARE_MARK = re.compile(r"\s*(?:-|(?P<count>\d{1,4})(?: ?[-–:]|(?=\s)))(?=\s*[^\W\d])")
_RULE = re.compile(r"```\w*|[-=_*|:+ ]*[-=_*]{3}[-=_*|:+ ]*")
_MAX_LINE = 10_000
_MAX_LINES = 1_100_000  # a spreadsheet may export all its million empty rows


class Text:
    """The lines of a text file. One that `is_table`, such as a CSV, has no bullets to drop."""

    def __init__(self, text: str, is_table: bool) -> None:
        lines = re.split("\r\n?|[\n\v\f\x85\u2028\u2029]", text, maxsplit=_MAX_LINES)
        if len(lines) > _MAX_LINES:
            cause = "the file has over a million lines."
            raise InputError(cause, fix="Copy only the list into a new file.")
        if max(map(len, lines)) > _MAX_LINE:
            cause = f"a line is longer than {_MAX_LINE:,} characters."
            raise InputError(cause, fix="Put one entry on each.")
        self._stated, self._preamble = _preamble(lines)
        self.lines = [""] * len(self._preamble) + lines[len(self._preamble) :]
        self.is_table = is_table
        first = "\n".join(line[:400] for line in islice(filter(str.strip, self.lines), SAMPLE))
        # The first lines, with whatever is quoted blanked out.
        self.sample = re.sub(r'(?m)(?:^|(?<=[,;\t|])) *"(?:[^"]|"")*+"', "x", first).split("\n")

    @property
    def stated_separator(self) -> str:
        """The separator that the file's own first lines declare, if they do."""
        said = self._stated.get("separator", "")
        sign = template("lists/words.toml")["anki"]["separators"].get(said.lower(), said)
        return next((name for name in TABLES if TABLES[name] == sign), str(sign))

    def share_with(self, separator: str) -> float:
        """Return the share of the first lines that have this separator, after any bullet."""
        lines = self.sample if separator in TABLES else map(without_mark, self.sample)
        return share(re.search(_pattern(separator), line) for line in lines)

    def own_separators(self) -> list[str]:
        """Return any signs or word, such as "::" or "means", that most lines have inside."""
        inside = r"(?<=\w)(?: ?([^\w\s]+) ?|( [a-z]+ (?:for |to |of )?))(?=\w)"
        runs = (dict.fromkeys(map("".join, re.findall(inside, line))) for line in self.sample)
        counts = Counter(chain.from_iterable(runs)).most_common(2)
        return [run for run, lines in counts if 2 * lines > len(self.sample)]

    def grid(
        self, separator: str, of_names: bool, keep_marks: bool = False, most: int | None = None
    ) -> Grid:
        """Split the lines, or the first `most`. A bullet that runs down the list is dropped."""
        sign = TABLES.get(separator, "")
        is_prose = sign in (",", ";") and not any(
            re.search(rf"{sign}\S", line) for line in self.sample
        )
        typed = not sign or (is_prose and not self.is_table)
        may_have_marks = not keep_marks and not (sign and self.is_table)
        in_columns = bool(sign) or separator == "spaces"
        marks = _marks(self.lines[:most], of_names, in_columns) if may_have_marks else {}
        rows = _rows(self.lines[:most], separator, marks, self.sample)
        if separator in ("lines", "answers-below"):
            rows = _joined(list(tidy(rows)), marks if separator == "answers-below" else {})
        # Older flash-card exports do not say that they hold HTML, but their editor leaves marks.
        has_html = sign == "\t" and re.search(r"\w(&nbsp;|<br>|</div>)", "\n".join(self.sample))
        if self._preamble or has_html:
            is_html = self._stated.get("html", "true" if has_html else "") == "true"
            rows = (_flash_card(row, is_html) for row in rows)
        own = {value for key, value in self._stated.items() if key.endswith(" column")}
        hidden = frozenset(column for column in range(20) if str(column + 1) in own)
        return Grid(tidy(chain(self._preamble, rows)), "", hidden, separator, typed, keep_marks)


def without_mark(line: str) -> str:
    """Return a line without the bullet or count that starts it."""
    return line[mark.end() :].strip() if (mark := MARK.match(line)) else line.strip()


def _preamble(lines: Sequence[str]) -> tuple[dict[str, str], list[Row]]:
    """Read what the first lines say of the rest: Excel's "sep=;", or Anki's "#html:true"."""
    stated, rows = {}, []
    for number, line in enumerate(lines[:20], 1):
        anki = re.fullmatch(r"#((\w+)(?: column)?):(.*)", line)
        if excel := re.fullmatch(r'"?sep=([^" ])"?[,;\t]*', line):
            stated["separator"] = excel[1]
        elif anki and anki[2] in vocabulary("anki.keys"):
            stated[anki[1]] = anki[3].strip() or anki[3]
        else:
            break
        rows.append(Row(number, (line,), "says how the file is laid out"))
    return stated, rows


def _flash_card(row: Row, is_html: bool) -> Row:
    """Return a flash card's sides as they show: without sounds, or any declared HTML."""
    from cardgen.inputs.lists.markup import plain

    cells = (re.sub(r"\[sound:[^][]*]", "", cell) for cell in row.cells)
    return replace(row, cells=tuple(map(plain, cells) if is_html else cells))


def _marks(lines: Sequence[str], of_names: bool, in_columns: bool) -> dict[int, re.Match[str]]:
    """Return each line's bullet or count by index, if most lines have one. Counts must run on.

    No name starts with a number, so in a list `of_names` a count needs no stop after it.
    """
    filled = list(islice(((n, line) for n, line in enumerate(lines) if line.strip()), 3000))
    marks = {}
    for index, line in filled:
        mark = MARK.match(line) or (_BARE_MARK.match(line) if of_names else None)
        if mark and not (in_columns and re.match(r"\t|  | ?[,;|]", line[mark.end() :])):
            marks[index] = mark
    counts = [
        (n, int(mark["count"])) for n, mark in marks.items() if (mark["count"] or "").isdigit()
    ]
    in_turn = {n for a, b in pairwise(counts) if b[1] == a[1] + 1 for n, _ in (a, b)}
    for index, count in counts:
        if index not in in_turn and count != 1:  # such as "24 pupils"
            del marks[index]
    return marks if 2 * len(marks) >= len(filled) and len(marks) > 1 else {}


def _pattern(separator: str) -> str:
    """Return the pattern of a separator, given by its name or as it is typed."""
    name = re.sub("^(first|last)-", "", separator)
    if name in ("none", "lines", "answers-below"):
        return "(?!)"
    return (USUAL | RARE).get(name) or re.escape(TABLES.get(name, name))


def _rows(
    lines: Sequence[str], separator: str, marks: dict[int, re.Match[str]], sample: Sequence[str]
) -> Iterator[Row]:
    """Yield each line as cells. A quoted cell of a table may run over several lines."""
    sign, pattern, end = TABLES.get(separator, ""), _pattern(separator), 0
    if sign == "," and _has_commas_of_prose(sample):
        pattern = ",(?! )"
    elif sign == "\t" and _is_lined_up(sample):
        pattern = r"\t\s*"
    which = {"first": slice(1), "last": slice(-1, None)}.get(separator.split("-")[0], slice(None))
    for index, line in enumerate(lines):
        if index < end or not line.strip(" ,;\t"):
            continue
        line = line[marks[index].end() :].lstrip() if index in marks else line
        if _RULE.fullmatch(line.strip()):
            yield Row(index + 1, (line,), "a rule between lines")
        elif '"' in line and (sign or separator == "none"):
            cells, taken = _quoted([line, *lines[index + 1 : index + 50]], index + 1, sign or "\0")
            end = index + taken
            yield Row(index + 1, tuple(cells), marked=index in marks)
        else:
            line = line if sign else line.strip()
            cuts = [cut.span() for cut in re.finditer(pattern, line)][which]
            edges = [0, *chain.from_iterable(cuts), len(line)]
            cells = [line[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True)]
            yield Row(index + 1, tuple(cells), marked=index in marks, line="" if sign else line)


def _joined(rows: list[Row], marks: dict[int, re.Match[str]]) -> Iterator[Row]:
    """Join lines into rows: those with the same count or, with no `marks`, each two in turn."""
    groups: dict[object, list[Row]] = {}
    for place, row in enumerate(rows):
        mark = marks.get(row.number - 1)
        # Counted from the end, so that a title at the top is the one left over.
        key = (mark["count"] if mark else row) if marks else (len(rows) - place + 1) // 2
        groups.setdefault(key, []).append(row)
    for group in groups.values():
        yield replace(group[0], cells=tuple(row.text for row in group))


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


def _quoted(lines: Sequence[str], number: int, sign: str) -> tuple[list[str], int]:
    """Return the first row's cells, and how many lines they take."""
    closed = (re.sub(f'" +(?={re.escape(sign)}|$)', '"', line) + "\n" for line in lines)
    reader = csv.reader(closed, delimiter=sign, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error:  # quotes round only a part of a cell are its own
        if lines[0].count('"') % 2 and sign != "\t":
            cause = f'row {number} opens a quote (") that is never closed.'
            raise InputError(cause, fix="Remove or close it.") from None
        return lines[0].split(sign), 1
