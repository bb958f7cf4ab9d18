"""Jobs on files that exist: prove a PDF, and follow a row of its cards."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from cardgen import values
from cardgen.errors import InputError, suggest
from cardgen.licorice.chain import double_scoop, follow
from cardgen.model.record import load
from cardgen.proof.prove import prove
from cardgen.proof.report import Report
from cardgen.resources import read_bytes
from cardgen.workers import Workers

MAX_PDF_BYTES = 300_000_000


def key_path(handout: Path) -> Path:
    return handout.with_name(f"{handout.stem}-key{handout.suffix}")


def verify(path: Path, workers: Workers) -> Report:
    """A handout and its key are proved together, whichever is named."""
    path = path.with_suffix(".pdf") if path.suffix.lower() == ".json" else path
    pdf, key = read_bytes(path, MAX_PDF_BYTES, "a PDF that cardgen made"), None
    if path.stem[1:].endswith("-key") and not path.with_suffix(".json").exists():
        path, key = path.with_stem(path.stem.removesuffix("-key")), pdf
        pdf = read_bytes(path, MAX_PDF_BYTES, "the handout that this key belongs to")
    record = load(path.with_suffix(".json"))
    if record.handout and record.handout.sheets:
        key = key or read_bytes(key_path(path), MAX_PDF_BYTES, "this handout's key, beside it")
    elif key:
        raise InputError(f"{path.name} has no key.", fix="Give a handout, or the key made with it.")
    return prove(pdf, record, workers, key)


def solve(path: Path, roll: str, row: Sequence[str]) -> tuple[list[tuple[str, str, str]], str]:
    """Each card's ID with its line's two ends, and the answer: "cake", or "cake/cookie"."""
    cards = load(path.with_suffix(".json") if path.suffix.lower() == ".pdf" else path).cards
    if not cards:
        cause = f"{path.name} has no licorice cards."
        raise InputError(cause, fix="Give the record of a game that has some.")
    if not row:
        raise InputError("The row is empty.", fix=f"Give card IDs, such as {next(iter(cards))}.")
    if any("/" in place for place in row[:-1]) or row[-1].count("/") > 1:
        cause = "Only the last place may hold two cards."
        raise InputError(cause, fix="Write it like easy-01 easy-03/easy-09.")
    before, last = (
        [cards[_match(id, cards, "card")] for id in ids] for ids in (row[:-1], row[-1].split("/"))
    )
    start = _match(roll, (before + last)[0].partners, "dessert")
    partners = [card.partners for card in before]
    path_taken = follow(start, partners)
    answers = double_scoop(start, partners, [card.partners for card in last])
    steps = [(card.id, path_taken[n], path_taken[n + 1]) for n, card in enumerate(before)]
    steps += [(card.id, path_taken[-1], answer) for card, answer in zip(last, answers, strict=True)]
    return steps, "/".join(answers)


def _match(typed: str, known: Iterable[str], what: str) -> str:
    names = {name.casefold(): name for name in known}
    plain = values.text(typed).casefold()
    if found := names.get(plain) or names.get(plain.replace(" ", "").replace("-", "")):
        return found
    raise InputError(f"This deck has no {what} '{typed}'.", fix=suggest(typed, list(names)[:40]))
