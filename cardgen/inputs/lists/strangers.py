"""Find the rows of a class list that are unlike the rest, in shape or in place.

A name that we do not know is never evidence alone. One more sign makes a doubt; two settle it.
"""

import re
from collections import Counter
from collections.abc import Mapping

from cardgen.inputs.lists.draft import Draft
from cardgen.inputs.lists.grid import Row, share
from cardgen.inputs.lists.names import is_namelike, unnumbered, whole_name
from cardgen.inputs.lists.words import has, has_digit, is_given, only, words

Texts = Mapping[Row, str]  # the name in each row


def is_numbered(row: Row) -> bool:
    start = row.at(row.filled[0])
    return unnumbered(start) != start or bool(re.fullmatch(r"\d+[.)]?|\W", start))


def ask(draft: Draft, row: Row, text: str, what: str) -> None:
    draft.doubt_row(row, f"row {row.number}, '{text}', may be {what} or a pupil.")


def leave_sign_off(draft: Draft) -> None:
    """A message ends with a greeting, and what follows that is its sender."""
    rows = draft.grid.rows
    for index in range(max(2, len(rows) - 5), len(rows)):
        row, apart = rows[index], rows[index].number > rows[index - 1].number + 1
        greets = has(row.text, "row", "greeting") and not is_given(row.text)
        is_sure = apart or only(row.text, "row", "greeting") or not is_namelike(row.text)
        sender = [other for other in rows[index + 1 :] if is_given(other.text)]
        if greets and is_sure and len(sender) < 2 and any(is_given(r.text) for r in rows[:index]):
            for other in rows[index:]:
                draft.leave(other, "the end of a message")


def judge(draft: Draft, texts: Texts) -> None:
    known = {row for row, text in texts.items() if is_given(text)}
    blocks = _blocks(draft, texts)
    _judge_labels(draft, texts, known, blocks)
    _doubt_tail(draft, texts, known, blocks)
    if not draft.headings:
        _doubt_stride(draft, texts, known)
        _doubt_lines(draft, texts)
        _doubt_signs(draft, texts)
        first, *rest = texts
        if len(rest) > 2 and known == set(rest) and first in draft.rows:
            draft.mention(first, "a pupil", "a title")


def _blocks(draft: Draft, texts: Texts) -> list[list[Row]]:
    """The runs of rows between empty ones."""
    numbers, blocks = {row.number for row in draft.grid.rows}, [list[Row]()]
    for row in texts:
        if blocks[-1] and not numbers.issuperset(range(blocks[-1][-1].number, row.number)):
            blocks.append([])
        blocks[-1].append(row)
    return blocks


def _judge_labels(draft: Draft, texts: Texts, known: set[Row], blocks: list[list[Row]]) -> None:
    """Groups may each stand under words of any kind: "Lions", "Blue Table"."""
    opening = {block[0] for block in blocks}
    grouped = 1 < len(opening) <= len(texts) / 3 and not opening & known
    grouped = grouped and share(row in known for row in texts if row not in opening) > 0.6
    numbered, bold = share(map(is_numbered, texts)), share(row.bold for row in texts)
    capitals = share(text.isupper() for text in texts.values())
    named = share(map(is_namelike, texts.values()))
    wide = share(row.filled[1:] for row in texts)
    strange = (row for row in draft.grid.rows if not is_given(row.text) and len(row.filled) < 2)
    shared = Counter(word for row in strange for word in set(words(row.text)))
    for row, text in texts.items():
        if row in known:
            continue
        kinds = [word for word in words(text) if has(word, "heading", "group")]
        signs = [
            grouped and row in opening and len(row.filled) < 2,
            numbered >= 0.6 and not is_numbered(row),
            row.bold and bold < 0.5,
            capitals < 0.4 and text.isupper() and text[0].isalpha() and len(text) > 3,
            len(text) == 1 and text.isascii() and len(known) > len(texts) / 2,
            bool(re.fullmatch(r"([-=*#~_]+) ?\w.*?\1", text)),
            not draft.headings and any(shared[word] > 1 for word in kinds),
            named > 0.6 and len(words(text)) > 1 and not (is_namelike(text) or has_digit(text)),
        ]
        if any(signs) and sum(signs) + (wide > 0.6 and len(row.filled) < 2) > 1:
            draft.leave(row, "a group or a note")
        elif any(signs):
            ask(draft, row, text, "a note, a group")


def _doubt_tail(draft: Draft, texts: Texts, known: set[Row], blocks: list[list[Row]]) -> None:
    """A few rows set apart below the class, as totals and keys are."""
    body, tail = blocks[0], blocks[-1]
    if len(blocks) != 2 or len(tail) > min(len(body), 6) or known.intersection(tail):
        return
    unlike = not all(is_namelike(texts[row]) for row in tail)
    for row in tail:
        if unlike:
            ask(draft, row, texts[row], "a note")
        elif share(other in known for other in body) > 0.6 and row in draft.rows:
            draft.mention(row, "a pupil", "a note")


def _doubt_stride(draft: Draft, texts: Texts, known: set[Row]) -> None:
    """A table pasted with a cell to a line: every second or third line is no name, and repeats."""
    rows = list(texts)
    for step in (2, 3):
        others = [row for index, row in enumerate(rows) if index % step]
        repeats = len({texts[row] for row in others}) < len(others)
        if repeats and share(r in known for r in rows[::step]) > 0.6 > 3 * share(
            row in known for row in others
        ):
            for row in others:
                ask(draft, row, texts[row], "a remark")


def _doubt_signs(draft: Draft, texts: Texts) -> None:
    """Whatever the layout was, signs that no name has show that it was not understood."""
    for row, text in texts.items():
        name = whole_name(text)
        if sign := re.search(r" [+=] |[:;] |[|•]|\.\.\.|\d{5}", name):
            cause = f"row {row.number}, '{text}', has '{sign[0].strip()}' in the name."
            draft.doubt_row(row, f"{cause} Type the name alone.")
        elif re.search(r"[][<>=+:;{}]", name) and row in draft.rows:
            draft.mention(row, "a name, signs and all", "no pupil")


def _doubt_lines(draft: Draft, texts: Texts) -> None:
    commas = share("," in text for text in texts.values())
    for row, text in texts.items():
        if len([word for word in text.split() if not only(word, "row", "particle")]) > 6 or (
            "," in text and commas < 0.5 and all(map(is_given, text.split(",")))
        ):
            question = (
                f"row {row.number}, '{text}', may hold several names. Give each its own line."
            )
            draft.doubt_row(row, question)
        elif re.search(r"[!?]$", text) and not is_given(text):
            ask(draft, row, text, "a note")
