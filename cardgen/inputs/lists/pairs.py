"""Read a grid as questions and answers, leaving each as it was typed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, pairwise

from cardgen.errors import InputError
from cardgen.inputs.lists import quiz, typed
from cardgen.inputs.lists.choices import Blocks, Choices, parse_columns
from cardgen.inputs.lists.draft import HEADING, TITLE, Draft
from cardgen.inputs.lists.grid import Grid, Row, letter, share, tidy, used_columns, values
from cardgen.inputs.lists.pair_headings import find_heading, judge_first_row, sides
from cardgen.inputs.lists.reading import Reading, Role
from cardgen.inputs.lists.words import has, has_digit, only, words

MAX_TEXT = 60
_AFTER_NUMBER = re.compile(r"(-?[\d.,/]+) ?(\([^()]*[^\W\d]{3}[^()]*\)|[✓✔])")


def read_pairs(grid: Grid, choices: Choices) -> Reading:
    grid = quiz.answered(quiz.ticked(grid))
    grid = _with_typed_lines_split(grid if choices.columns else _in_one_column(grid))
    draft = Draft(grid, choices)
    heading = find_heading([row for row in grid.rows if not row.aside])
    if heading:
        draft.headings = dict(enumerate(heading.cells))
        for row in draft.rows:
            if row.number < heading.number:
                draft.leave(row, TITLE)
            elif row.cells == heading.cells:
                draft.leave(row, HEADING)
    blocks = _chosen(draft) or (heading and _by_heading(draft, heading)) or _by_content(draft)
    _leave_titles(draft, blocks)
    if not heading:
        _judge_top(draft)
        judge_first_row(draft, blocks[0][0], blocks[0][-1])
    if grid.separator.startswith(",") and not choices.columns:
        _doubt_commas(draft, len(heading.cells) if heading else blocks[-1][-1] + 1, bool(heading))
    _doubt_hyphens(draft)
    _doubt_sign_off(draft)
    _take_pairs(draft, blocks)
    roles: dict[int, Role] = {c: "question" for block in blocks for c in block}
    roles |= {block[-1]: "answer" for block in blocks}
    return draft.reading("pairs", roles)


def _content(rows: Sequence[Row], grid: Grid) -> list[int]:
    """The columns in use, less a first one of line numbers or bullets."""
    used = [column for column in used_columns(rows) if column not in grid.hidden]
    cells = values((row for row in rows if len(row.filled) > 1), used[0]) if used else []
    numbers = [int(found[1]) for cell in cells if (found := re.fullmatch(r"(\d{1,9})[.)]?", cell))]
    rising = len(numbers) < 2 or share(a + 1 == b for a, b in pairwise(numbers)) >= 0.7
    counts = len(numbers) >= max(len(cells) - 1, 1) and rising
    marks = cells and all(typed.unmarked(cell + "\t") == "" for cell in cells)
    return used[1:] if len(used) > 1 and (counts or marks) else used


def _in_one_column(grid: Grid) -> Grid:
    """Where each cell holds a whole pair, such as "3 x 4 = 12", each becomes a row."""
    wide = [row for row in grid.rows if len(row.filled) > 1]
    if not wide or not all(typed.is_pair(row.at(c)) for row in wide for c in row.filled):
        return grid
    rows = (replace(row, cells=(row.at(c),)) for row in grid.rows for c in row.filled)
    return replace(grid, rows=tidy(rows))


def _with_typed_lines_split(grid: Grid) -> Grid:
    rows = [row for row in grid.rows if not row.aside]
    content = _content(rows, grid)
    if len(content) != 1 or find_heading(rows):
        return grid
    split = typed.split_pairs(rows, content[0], spaces=len(used_columns(rows)) == 1)
    if not split:
        return grid
    every = [*split, *(row for row in grid.rows if row.aside)]
    return replace(grid, rows=tuple(sorted(every, key=lambda row: row.number)))


def _chosen(draft: Draft) -> Blocks:
    if not draft.choices.columns:
        return []
    blocks, level = parse_columns(draft.choices.columns, draft.grid.rows)
    if level is not None or not blocks or any(len(set(block)) < 2 for block in blocks):
        fix = "Name the question's column and then the answer's, as in A,B."
        raise InputError("pairs need two columns.", "columns", fix)
    return blocks


def _by_heading(draft: Draft, heading: Row) -> Blocks:
    found = sides(heading)
    questions, answers, languages = (
        [c for c, side in found.items() if side == kind and c not in draft.grid.hidden]
        for kind in ("question", "answer", "language")
    )
    if len(questions) > 1 and questions[0] not in _content(draft.rows, draft.grid):
        del questions[0]  # "Question #" heads line numbers
    if questions and answers:
        same = [c for c in heading.filled if words(heading.at(c)) == words(heading.at(answers[0]))]
        same = [c for c in same if c not in answers and c not in draft.grid.hidden]
        if same and not any(
            words(heading.at(c)) == words(heading.at(questions[0]))
            for c in heading.filled
            if c != questions[0]
        ):
            _doubt_which(draft, [questions[0], answers[0], *same])  # "Answer 1", "Answer 2"
        alike = [c for c in questions if heading.at(c) == heading.at(questions[0])]
        twins = [c for c in answers if heading.at(c) == heading.at(answers[0])]
        return [list(block) for block in zip(alike, twins, strict=False)]
    columns = languages if len(languages) > 1 else sorted(questions + languages + answers)
    if len(columns) == 4 and heading.at(columns[0]) == heading.at(columns[2]):
        return [columns[:2], columns[2:]]
    if len(columns) > 2:
        _doubt_which(draft, columns)
    return [columns[:2]] if len(columns) > 1 else []


def _by_content(draft: Draft) -> Blocks:
    rows = [row for row in draft.rows if len(row.filled) > 1]
    used = [column for column in used_columns(rows) if column not in draft.grid.hidden]
    if len(used) < 2:
        fix = "Put each question in one and its answer in the next, or write 'question = answer'."
        raise InputError("the list has one column.", fix=fix)
    full = [column for column in used if 2 * len(values(rows, column)) > len(rows)]
    if spread := _spread_sum(rows, full):
        return [spread]
    content = _content(rows, draft.grid)
    if len([column for column in content if column in full]) >= 2:
        # In "1, 3, 3" and "2, 3, 6" the first column may be no line number at all.
        numbers = [
            [int(row.at(c)) for c in used]
            for row in rows[1:]
            if all(row.at(c).isdecimal() for c in used)
        ]
        sums = len(used) == 3 and all(c in (a + b, a * b) for a, b, c in numbers)
        is_data = len(numbers) == len(rows) - 1 and (sums or rows[0].at(used[0]) != "1")
        used = used if is_data else content
    likely = [c for c in used if c in full and not _is_label(rows, c)]
    columns = likely if len(likely) > 1 else used[:2]
    rivals = columns[:2] + [c for c in columns[2:] if not _is_prose(rows, c, columns[1])]
    if len(rivals) > 2:
        _doubt_which(draft, rivals)
    return [columns[:2]]


def _spread_sum(rows: Sequence[Row], columns: list[int]) -> list[int]:
    """The columns of "3, +, 4, =, 7" or "cat, -, gato", less the sign before the answer."""
    signs = [c for c in columns if set(values(rows, c)) <= set("-+x×*/÷:=–→")]
    if not signs or signs[0] == columns[0] or signs[-1] == columns[-1]:
        return []
    start = max([column for column in columns if column < signs[0]])
    return [c for c in columns if c >= start and not (c in signs and c == columns[-2])]


def _is_label(rows: Sequence[Row], column: int) -> bool:
    """A topic or a tag, which repeats, unlike a question."""
    cells = values(rows, column)
    return len(cells) > 2 and 2 * len(set(cells)) <= len(cells) + 1 and not has_digit(cells[-1][:1])


def _is_prose(rows: Sequence[Row], column: int, answers: int) -> bool:
    """An example or a note, far longer than the answers."""
    length, usual = (" ".join(values(rows, c)).count(" ") + 1 for c in (column, answers))
    return length > 2 * usual


def _doubt_which(draft: Draft, columns: Sequence[int]) -> None:
    ways: list[tuple[str, Blocks | str]] = [
        (f"for questions in {letter(a)} and answers in {letter(b)}", [[a, b]])
        for a, b in list(combinations(columns, 2))[:3]
    ]
    if len(columns) % 2 == 0:
        blocks = [list(columns[start : start + 2]) for start in range(0, len(columns), 2)]
        ways.insert(1, ("for lists side by side", blocks))
    example = ", ".join(f"'{draft.rows[-1].at(column)}'" for column in columns[:4])
    question = f"{draft.phrase(columns)} could each be the question or the answer ({example})."
    if len(draft.rows) == 2 and len(columns) > 3 and not draft.headings:
        question += " If the answers stand below their questions, give each pair a row instead."
    draft.doubt_columns(question, ways)


def _leave_titles(draft: Draft, blocks: Blocks) -> None:
    rows = draft.rows
    whole = [index for index, row in enumerate(rows) if len(row.filled) > 1] or [0]
    for index, row in enumerate(rows):
        question, answer = row.at(blocks[0][0]), row.at(blocks[0][-1])
        if len(row.filled) < 2:
            if _is_caption(row.text, is_outside=not whole[0] <= index <= whole[-1]):
                draft.leave(row, "a title or a note")
        elif (
            index == whole[-1] > 1
            and only(question, "row", "total")
            and re.fullmatch(r"[\d.,]+", answer)
        ):
            draft.leave(row, "a total")
        elif index < min(3, whole[-1]) and _is_split_title(
            row, [rows[i] for i in whole[:20] if i != index]
        ):
            below = rows[index + 1]
            alike = _shape(row) == _shape(below) and below.number == row.number + 1
            if alike and "___" not in row.text and ":" not in row.text:  # "Room 101, Orwell"
                _doubt_title(draft, row)
            else:
                draft.leave(row, TITLE)


def _shape(row: Row) -> tuple[object, ...]:
    return row.mark, row.bold, *(row.at(column)[0].isupper() for column in row.filled)


def _doubt_title(draft: Draft, row: Row) -> None:
    draft.doubt_row(row, f"row {row.number}, '{row.text}', may be a title or a pair.")


def _judge_top(draft: Draft) -> None:
    """Two or three lines such as "Topic: Plants", set apart and shaped unlike what follows."""
    rows = draft.rows
    end = next((i for i, (a, b) in enumerate(pairwise(rows[:4]), 1) if b.number > a.number + 1), 0)
    top, rest = rows[:end], rows[end:]
    if len(top) > 1 and len(rest) > end and not set(map(_shape, top)) & set(map(_shape, rest)):
        captions = [has(row.at(row.filled[0]), "row", "title", "caption") for row in top]
        for row in top if any(captions) else ():
            if all(captions):
                draft.leave(row, TITLE)
            else:
                _doubt_title(draft, row)


def _is_caption(text: str, is_outside: bool) -> bool:
    """A lone cell, unless it looks like a question that lacks its answer."""
    if "?" in text:
        return False
    if text.endswith(":") or text.startswith("#") or has(text, "row", "title", "caption"):
        return True
    is_worded = re.search(r"[^\W\d]{2}", text) and (" " in text or text[0].isupper())
    return is_outside and bool(is_worded)


def _is_split_title(row: Row, others: Sequence[Row]) -> bool:
    """Such as "Week 3 - animals" or "Name: ______", but not "week - semana" or "2 weeks = 14"."""

    def is_numbered(row: Row) -> bool:
        titles = (cell for cell in row.cells if has(cell, "row", "title", "caption"))
        return any(re.search(r"[^\W\d] ?\d+$", cell) for cell in titles)

    def is_label(row: Row) -> bool:
        return row.mark == "colon" or row.at(row.filled[0]).endswith(":")

    tests = [
        is_numbered,
        *(
            [is_label]
            if has(row.text, "row", "title", "caption", "staff") and not row.text.islower()
            else []
        ),
    ]
    return row.text.endswith("___") or any(
        test(row) and share(map(test, others)) <= 0.5 for test in tests
    )


def _doubt_commas(draft: Draft, width: int, headed: bool) -> None:
    """A comma may belong to a number or a phrase, so a row with one too many has two readings."""
    rows = draft.rows
    # "10 - 3,7" is a sum and its answer, but "1/2 - 0,5" is a fraction and a decimal.
    sums = {row: re.fullmatch(r"([\d/]+) - (\d+),(\d+)", ",".join(row.cells)) for row in rows}
    wrong = [row for row, s in sums.items() if s and s[1] != str(int(s[2]) + int(s[3]))]
    for row in wrong if 2 * len(wrong) > len(rows) else ():
        question = f"row {row.number} may part at its dash or at its comma. Write = for the dash."
        draft.doubt_row(row, question)
    wide = [row for row in rows if row.filled[-1] >= width]
    for row in wide:
        in_number = re.search(r"\d,\d", ",".join(row.cells[width - 2 :]))
        if headed or in_number or len(wide) < len(rows):
            question = (
                f"row {row.number} has too many commas to tell the question from the answer. "
                'Put quotes around text such as "1,5".'
            )
            draft.doubt_row(row, question, usable=False)


def _doubt_hyphens(draft: Draft) -> None:
    """Among lines like "cat - gato", "frog-rana" is a pair and "T-shirt" is not."""
    hyphened = [row for row in draft.rows if row.mark == "hyphen"]
    for row in hyphened if 2 * len(hyphened) < len(draft.rows) else ():
        if min(len(row.at(column)) for column in row.filled) < 3 or " " in row.cells[-1]:
            text = "-".join(row.cells)
            draft.doubt_row(row, f"row {row.number}, '{text}', may be a pair or lack its answer.")


def _doubt_sign_off(draft: Draft) -> None:
    """A line such as "Thanks - Jo" stands apart at the end, below rows that stand together."""
    rows = draft.rows
    apart = len(rows) > 2 and rows[-1].number - 1 > rows[-2].number == rows[-3].number + 1
    if apart and has((last := rows[-1]).text, "row", "greeting") and len(last.filled) > 1:
        draft.doubt_row(last, f"row {last.number}, '{last.text}', may be a note or a pair.")


def _take_pairs(draft: Draft, blocks: Blocks) -> None:
    rows = draft.rows
    starts = [" ".join(filter(None, map(row.at, blocks[0][:-1]))) for row in rows]
    if not any(row.mark for row in rows) and not (draft.choices.columns and draft.choices.rows):
        starts = typed.without_marks(starts, [row.at(blocks[0][-1]) for row in rows])
    after = []
    for row, start in zip(rows, starts, strict=True):
        pairs = [(" ".join(map(row.at, block[:-1])), row.at(block[-1])) for block in blocks]
        pairs[0] = start, pairs[0][1]
        # A number is the whole answer to a sum: "7 (1 mark)", "7 ✓".
        if row.mark == "equals" and (found := _AFTER_NUMBER.fullmatch(pairs[0][1])):
            pairs[0] = start, found[1]
            after.append(f"'{found[2]}'")
        halves = [pair for pair in pairs if any(pair) and not all(pair)]
        if halves or not any(map(any, pairs)):
            missing = "no answer" if halves and halves[0][0] else "no question"
            draft.drop(row, missing, loss=bool(halves))
        elif row.mark == "equals" and (
            (typed.has_blank(start) and "=" not in start) or not pairs[0][1].strip("_?□. ")
        ):
            draft.drop(row, "a sum with a blank, and no answer", loss=True)
        elif max(len(question) for question, _ in pairs) > MAX_TEXT:
            draft.drop(row, f"longer than {MAX_TEXT} characters", loss=True)
        elif draft.is_sound(row, [column for block in blocks for column in block], MAX_TEXT):
            draft.items[row] = pairs
    if after:
        shown = ", ".join(after[:3]) + (", ..." if len(after) > 3 else "")
        draft.remarks.append((f"Did not use what follows the answers ({shown}).", None))
