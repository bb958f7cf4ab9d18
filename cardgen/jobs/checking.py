"""Jobs on files that exist: prove a PDF, and follow a row of its cards."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from cardgen import values
from cardgen.decks.choosing import spelling
from cardgen.errors import InputError, suggest
from cardgen.proof.prove import prove
from cardgen.proof.report import Problem, Report
from cardgen.record.find import find
from cardgen.tangles.chain import double_scoop, follow
from cardgen.workers import Workers


def verify(path: Path, workers: Workers) -> Report:
    """Prove a PDF against its record. A handout and its key are proved together."""
    try:
        stored = find(path, json_wins=True)
    except InputError as error:
        if _has_another_record(path):
            error.fix = "Move the .json away, to prove the PDF against the record inside it."
        raise
    report = prove(stored.pdf(), stored.record, workers, stored.key_pdf())
    if not report.ok and _has_another_record(path):
        cause = "the .json beside it is not the record inside it: move that away to prove the PDF"
        return replace(report, problems=(*report.problems, Problem("deck", "deck", cause)))
    return report


def _has_another_record(path: Path) -> bool:
    """Whether the .json beside a PDF differs from the record inside it."""
    try:
        return bool(find(path).notes)
    except InputError:
        return False


def solve(path: Path, roll: str, row: Sequence[str]) -> tuple[list[tuple[str, str, str]], str]:
    """Follow a row of cards. Return each ID with its line's two ends, and the answer."""
    record = find(path).record
    cards = record.cards
    if not cards:
        cause = f"{path.name} has no licorice cards."
        raise InputError(cause, fix="Give the record of a game that has some.")
    if not row:
        raise InputError("The row is empty.", fix=f"Give card IDs, such as {next(iter(cards))}.")
    if any("/" in place for place in row[:-1]) or row[-1].count("/") > 1:
        cause = "Only the last place may hold two cards."
        raise InputError(cause, fix="Write it like easy-01 easy-03/easy-09.")
    before, last = (
        [cards[_match(re.sub(r"@\d+$", "", id), cards, "card")] for id in ids]  # sets are alike
        for ids in (row[:-1], row[-1].split("/"))
    )
    printed = {  # what a player has in hand: a token's number, or a name in the deck's language
        said: picture.name
        for number, picture in enumerate(record.theme.pictures, 1)
        for said in (str(number), picture.label)
    }
    start = _match(roll, (before + last)[0].partners, "dessert", printed)
    partners = [card.partners for card in before]
    path_taken = follow(start, partners)
    answers = double_scoop(start, partners, [card.partners for card in last])
    steps = [(card.id, path_taken[n], path_taken[n + 1]) for n, card in enumerate(before)]
    steps += [(card.id, path_taken[-1], answer) for card, answer in zip(last, answers, strict=True)]
    return steps, "/".join(answers)


def _match(typed: str, known: Iterable[str], what: str, others: Mapping[str, str] = {}) -> str:
    """Return the known name that was typed, or refuse it. `others` are other ways to say one."""
    names = {name: name for name in known}
    ways = (*others.items(), *names.items())
    plain = {spelling(said): name for said, name in ways if said and name in names}
    if found := names.get(values.text(typed)) or plain.get(spelling(values.text(typed))):
        return found
    raise InputError(f"This deck has no {what} '{typed}'.", fix=suggest(typed, list(names)[:40]))
