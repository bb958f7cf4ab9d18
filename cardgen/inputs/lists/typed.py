"""Lists as people type them: numbers and bullets before a line, and "cat - gato" within it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, product

from cardgen.inputs.lists.grid import Row, share, tidy
from cardgen.inputs.lists.words import has_digit, is_given, only, words

_BULLET = r"[•◦▪▫■□●○‣⁃·➢➤►✓✔☐☑\ue000-\uf8ff]\s*|[-–—*+]\s+(?:\[[ xX]]\s+)?|o\t|>[> ]*(?=[^\W\d])"
_NUMBER = (
    r"[(Q]?\d{1,4}(?:\.\)|\.-|[.)])(?:\s+|(?=[^\d\s.,;)]))|\(?\d{1,4}\)"
    r"|\(?(?:[a-z]|[ivx]{2,5})[.)]\s+"
)
_MARK = re.compile(rf"^\s*(?:{_BULLET}|{_NUMBER})")

# What stands between a question and its answer, surest first. None matches inside a sum or a time.
_BETWEEN = {
    "arrow": r"\s*(?:<?-{1,2}>|=>|[→⇒➔↔]|::)\s*",
    "equals": r"\s*(?<![<>!=])=(?!.*=)\s*(?:\?\s+(?=\w))?",
    "dash": r"(?<![\d\s])\s+[-–—]+\s+|\s+[-–—]+\s+(?![\d\s(])|(?<=[^\W\d])\s*[–—]\s*",
    "colon": r"(?<![\d\s])\s*:\s+|(?<=\S):\s+|(?<=[^\W\d]):(?=[^\W\d])",
    "question": r"(?<=[^\s=+\-×*/]\?)\s+(?![=+×*/]|[-–—]\s)",
    "semicolon": r"\s*;\s*",
}
# These are also parts of words and sums, so they count only where nothing above is found.
_LOOSE = {
    "dash": r"(?<=[^\W\d])-\s+|\s+-(?=[^\W\d])",
    "dots": r"\s*(?:\.{3,}|…+)\s*(?=\w)",
    "bracket": r"\s+(?:\((?=[^()]+\)$)|\[(?=[^][]+]$))",
    "word": r"(?<=[^\W\d]{2}) (?:>|means) (?=[^\W\d])",
    "slash": r"(?<=[^\W\d])\s*/\s*(?=[^\W\d][^/]*$)",
    "hyphen": r"(?<=[^\W\d])-(?=[^\W\d][^-]*$)",
}
_LABELLED = re.compile(
    r"(?:[QPFV]\d*[:.] ?(.{1,200}?)|(.{1,200}\?))"
    r" (?:A|R|Ans|Answer|Antwort|Respuesta|Réponse) ?: ?(.+)"
)


def unmarked(line: str) -> str:
    return _MARK.sub("", line)


def count_marked(lines: Sequence[str]) -> int:
    """How many lines look like a typed pair, rather than a row of CSV with such a mark in it."""
    cuts = (_cuts(unmarked(line)) for line in lines)
    return sum(any(not _is_cut_short(*halves) for halves in cut.values()) for cut in cuts)


def _is_cut_short(left: str, right: str) -> bool:
    """As in "3 + 4 =,7", "x + 2 = 5,3" or "Solve: 2+2,4", where the answer follows the comma."""
    goes_on = re.search(r"^[\s_]*,|\?,|\d ?[-+x×*/÷] ?\d+,\d+$", right)
    return "," in right and (bool(goes_on) or has_blank(left))


def is_pair(text: str) -> bool:
    """Whether one cell holds a whole pair, unlike the equations "2x = 8" and "x = 4"."""
    cuts = [cut for mark, cut in _cuts(text).items() if mark in ("equals", "dash", "arrow")]
    return any(len(left) > 1 and not has_blank(left) and "?" not in right for left, right in cuts)


def has_blank(side: str) -> bool:
    """Whether a sum has an unknown, as "3 + _" and "2x" have, and "3 x 4" has not."""
    blank = r"(?:[_?□]+|\b(?:\d+(?![cghlmps]))?[a-z]\b)"  # 50p and 3m are amounts
    sign = r"\s*(?:[-+×*/÷]|\sx\s)\s*"
    pattern = rf"{sign}{blank}$|^{blank}{sign}|^\d+[xyn]$"
    return has_digit(side) and bool(re.search(pattern, side.strip()[:100]))


def _cuts(line: str, marks: dict[str, str] = _BETWEEN) -> dict[str, tuple[str, str]]:
    found = {name: re.search(pattern, line) for name, pattern in marks.items()}
    cuts = {
        name: (line[: cut.start()], line[cut.end() : -1 if name == "bracket" else None])
        for name, cut in found.items()
        if cut and cut.start() and cut.end() < len(line)
    }
    if labelled := _LABELLED.fullmatch(line):
        return {"question": (labelled[1] or labelled[2], labelled[3])}
    left, right = cuts.get("equals", ("", ""))
    if "question" in cuts and left and re.match(r"-?\d.*\w\? ", right):  # "If x = 2, what is 3x? 6"
        del cuts["equals"]
    elif has_blank(left) and (filled := re.fullmatch(r"(.+) \(([^()]+)\)", line)):
        return {"bracket": (filled[1], filled[2])}  # "3 + _ = 10 (7)"
    return cuts


def split_pairs(rows: Sequence[Row], column: int, spaces: bool) -> list[Row] | None:
    """The rows with that column cut in two, or None if few of them hold a pair.

    With `spaces`, two words alone on each line are a pair too.
    """
    rows = tidy(each for row in rows for each in one_to_a_row(row, column))
    texts = [row.at(column) for row in rows]
    if stacked := _answered_below(rows, column) or _stacked(rows, column):
        return stacked
    # In "1. - erste" the number is the question.
    ways = product(
        (_cuts, _any_cuts, _at_space)[: 3 if spaces else 1], (without_marks(texts), texts)
    )
    for cutter, lines in ways:
        if share(cuts := [cutter(line) for line in lines]) >= (
            0.75 if cutter is _at_space else 0.5
        ):
            break
    else:
        return None
    usual = Counter(name for cut in cuts for name in cut)
    split = []
    for row, line, cut in zip(rows, lines, cuts, strict=True):
        cut = cut or _any_cuts(line)
        mark = max(cut, key=usual.__getitem__, default="")
        cells = _unwrapped(*map(str.strip, cut[mark])) if mark else [line]
        split.append(replace(row, cells=(*row.cells[:column], *cells), mark=mark))
    return split


def _unwrapped(left: str, right: str) -> list[str]:
    """Without quotes round both sides, or the brackets of "Baby cat? (kitten)"."""
    if quoted := re.fullmatch(r"""(["'])(.+)\1\t\1(.+)\1,?""", f"{left}\t{right}"):
        return [quoted[2], quoted[3]]
    aside = left.endswith("?") and re.fullmatch(r"\(([^(),]+)\)", right)
    return [left, aside[1] if aside else right]


def _any_cuts(line: str) -> dict[str, tuple[str, str]]:
    return _cuts(line) or _cuts(line, _LOOSE) or _at_comma(line)


def _at_space(line: str) -> dict[str, tuple[str, str]]:
    if sum := re.fullmatch(r"(.*\d\s*[-+x×*/÷:]\s*\d+)\s+(?:[-–—]\s+)?(\d+)", line):
        return {"space": (sum[1], sum[2])} if re.search(r"[+x×*/÷:]|\d-\d|\d \d", line) else {}
    if worded := re.fullmatch(r"(\D{3,}\d+) [-–—] (\d+)", line):  # "double 4 - 8"
        return {"dash": (worded[1], worded[2])}
    parts, is_name = line.split(), is_given(line) and line.istitle()
    is_whole = is_name or line.endswith("?") or unmarked(line) != line
    return {"space": (parts[0], parts[1])} if len(parts) == 2 and not is_whole else {}


def _at_comma(line: str) -> dict[str, tuple[str, str]]:
    parts = line.split(",")
    is_number = re.search(r"\d,\d", line)
    return (
        {"comma": (parts[0], parts[1])} if len(parts) == 2 and all(parts) and not is_number else {}
    )


def without_marks(texts: Sequence[str], answers: Sequence[str] = ()) -> list[str]:
    """Without numbers or bullets, if most have them."""
    if _are_negative([f"{a} = {b}" for a, b in zip(texts, answers, strict=False)] or texts):
        return list(texts)
    if share(_MARK.match(text) and unmarked(text) for text in texts) >= 0.5:
        return [unmarked(text) or text for text in texts]
    found = [each for text in texts if (each := _counted(text))]
    counting = [int(each[1]) for each in found] == list(range(1, len(found) + 1))
    # "1 cat", "2 dog" are numbered. "1 ten", "2 tens" are not.
    plurals = share(word.endswith("s") for each in found[1:] for word in words(each[2])[:1])
    if len(found) >= max(3, len(texts) - 1) and counting and plurals < 0.8:
        return [each[2] if (each := _counted(text)) else text for text in texts]
    return list(texts)


def _are_negative(lines: Sequence[str]) -> bool:
    """Whether the dash in "- 3 + 5 = 2" is a minus: the sum says so, or other sums have none."""
    sums = [re.fullmatch(r"[-–] (\d+) ?([-+x×*]) ?(\d+) ?= ?(-? ?\d+)", line) for line in lines]
    results = [(int(s[1]), s[2], int(s[3]), int(s[4].replace(" ", ""))) for s in sums if s]
    as_minus = sum(_result(-a, sign, b) == c for a, sign, b, c in results)
    as_bullet = sum(_result(a, sign, b) == c for a, sign, b, c in results)
    if as_minus != as_bullet:
        return as_minus > as_bullet
    dashed = [line for line in lines if _MARK.match(line)]
    others = any(re.match(r"\d+ ?[-+x×*]", line) for line in lines)
    return others and bool(dashed) and all(re.match(r"[-–] \d", line) for line in dashed)


def _result(a: int, sign: str, b: int) -> int:
    return {"+": a + b, "-": a - b}.get(sign, a * b)


def _counted(text: str) -> re.Match[str] | None:
    """A bare number, then words or a sum that is true without it: "1.3+4=7" is the first sum."""
    if sum := re.fullmatch(r"(\d+)[. ]((\d+) ?([-+x×*]) ?(\d+) ?= ?(\d+))", text):
        return sum if _result(int(sum[3]), sum[4], int(sum[5])) == int(sum[6]) else None
    return re.fullmatch(r"(\d+) (?:[-–] (?=.* [-–=] ))?([^\W\d]{2}\D*)", text)


def one_to_a_row(row: Row, column: int) -> Iterator[Row]:
    """Several pairs on a line: "cat - gato, dog - perro", or Quizlet's "cat,gato;dog,perro"."""
    line = row.at(column)
    for between in (r";", r",\s", r",", r"(?<=\d) (?=\d+ ?[-+x×*/÷] ?\d+ ?=)"):
        parts = [part.strip() for part in re.split(between, line.rstrip(",; "))]
        marks = (
            [set(_cuts(part[:300]) or _at_comma(part)) for part in parts]
            if len(parts) > 1
            else [set()]
        )
        if set.intersection(*marks) or (len(parts) > 2 and all(marks)):
            yield from (replace(row, cells=(*row.cells[:column], part)) for part in parts)
            return
    yield row


def _answered_below(rows: Sequence[Row], column: int) -> list[Row] | None:
    """Numbered questions, and then their answers under the same numbers."""
    found = {row: re.match(r"\(?(\d{1,4})[.)] ", row.at(column)) for row in rows}
    numbered = {row: int(number[1]) for row, number in found.items() if number}
    half, lines = len(numbered) // 2, list(numbered)
    if half < 2 or list(numbered.values()) != 2 * list(range(1, half + 1)):
        return None
    if share(_any_cuts(unmarked(row.at(column))) for row in lines[half:]) > 0.5:
        return None  # two lists of whole pairs
    answers = dict(zip(lines[:half], lines[half:], strict=True))
    asked = share(re.search(r"[?=_]", row.text) for row in answers) > 0.5
    if not asked and not any(only(row.text, "pairs", "answer", "right") for row in rows):
        return None
    return [
        replace(
            row, cells=(*row.cells[:column], *(unmarked(r.at(column)) for r in (row, answers[row])))
        )
        if row in answers
        else replace(row, aside="a title or a note")
        for row in rows
        if row in answers or row not in numbered
    ]


def _stacked(rows: Sequence[Row], column: int) -> list[Row] | None:
    """Each answer on the line below its question, shown by labels, question marks or gaps."""
    label = r"(?i)^(?:Q|A|R|P|F|V|question|answer)\s*\d*\s*[:.)]\s*"
    title, rows = list(rows[: len(rows) % 2]), rows[len(rows) % 2 :]
    pairs = [(q, q.at(column), a.at(column)) for q, a in zip(rows[::2], rows[1::2], strict=True)]
    gaps = [b.number - a.number for a, b in pairwise(rows)]
    labelled = all(re.match(label, q) and re.match(label, a) and q[0] != a[0] for _, q, a in pairs)
    asked = all(q.endswith("?") and "?" not in a for _, q, a in pairs)
    apart = len(gaps) > 1 and max(gaps[::2]) < min(gaps[1::2])
    if not pairs or not (labelled or asked or (apart and share(_cuts(r.text) for r in rows) < 0.5)):
        return None
    strip = (lambda text: re.sub(label, "", text)) if labelled else unmarked
    return title + [
        replace(row, cells=(*row.cells[:column], strip(question), strip(answer)))
        for row, question, answer in pairs
    ]
