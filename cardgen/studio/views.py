"""Previews, as data for the page: SVG pictures of the scenes that go into the PDF."""

import threading
from pathlib import Path
from typing import Any

from cardgen.draw.scene import Node
from cardgen.errors import InputError, counted
from cardgen.inputs.lists import read_pairs, read_roster
from cardgen.licorice.levels.describe import as_toml, explain
from cardgen.make.commands import job_for
from cardgen.make.handout import first_sheet
from cardgen.make.preview import Preview
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.piece import Face, Size
from cardgen.press.svg import write_svg
from cardgen.proof.lines.geometry import measure
from cardgen.studio.tasks import Task
from cardgen.studio.wording import worded
from cardgen.workers import Workers

View = dict[str, Any]
_DRAWING = threading.Lock()  # neither pdfium nor reportlab's font registry is thread-safe


def view(task: Task, name: str, number: int) -> View:
    with _DRAWING:
        shown = _handout(task) if task.command == "handout" else _game(task, name, number)
    return shown | {"command": task.command_line}


def _handout(task: Task) -> View:
    first, *answers = first_sheet(task.argument, task.options)
    sheet: View = _picture("The first sheet", *first[::-1])
    for size, scene in answers:
        sheet["solved"] = _picture("Its answers", scene, size)
    return {"sheet": sheet}


def _game(task: Task, name: str, number: int) -> View:
    draft = Preview(job_for(task.command, task.argument, task.options, Workers()))
    if name == "sheets":
        page, number, pages = draft.page(number)
        sheet = _picture(f"Page {number} of {pages}", page.scene, page.size)
        shown: View = {"sheet": sheet, "number": number, "pages": pages}
    elif name == "play":
        shown = _round(draft, number)
    else:
        shown = _cards(draft, designing=task.level is not None)
    return shown | {
        "notes": list(map(worded, draft.job.draft.notes)),
        "level": task.level and _level(task.level),
    }


def _picture(label: str, scene: Node, size: Size) -> dict[str, str]:
    return {"label": label, "svg": write_svg(scene, size)}


def _side(label: str, face: Face, size: Size) -> dict[str, str]:
    return _picture(label, face.whole(size), size)


def _cards(draft: Preview, designing: bool) -> View:
    pieces = draft.samples(1 if designing else 5)
    cards: list[View] = []
    for piece in pieces:
        cards.append(_side(piece.id, piece.front, piece.size))
        if card := piece.card:
            pairs = ", ".join(" and ".join(line.ends) for line in card.lines)
            cards[-1]["solved"] = _side(f"{card.id} joins {pairs}", draft.solved(card), card.size)
    for piece in pieces[:1]:
        if piece.back and draft.setup.sides != "fronts":
            cards.append(_side("The back", piece.back, piece.size))
    first = pieces[0].card if designing and pieces else None
    return {"cards": cards, "measures": _measures(first, draft.level(first)) if first else []}


def _measures(card: Card, level: Level) -> list[tuple[str, str]]:
    found = measure(card, level)
    return [
        ("Difficulty score", f"{card.difficulty:g}"),
        ("Crossings", str(found.crossings)),
        ("Loops", str(found.loops)),
        ("Licorice", f"{sum(found.lengths) / 10:.0f} cm"),
        ("Line width", f"{card.line_width:.1f} mm"),
        ("Shallowest crossing", f"{found.angle:.0f}°"),
    ]


def _level(level: Level) -> View:
    keys = [*explain(level), ("name", level.name, ""), ("marks", str(level.marks), "")]
    return {"file": f"{level.name}.toml", "toml": as_toml(level), "keys": keys}


def _round(draft: Preview, number: int) -> View:
    if not draft.deck.cards:
        raise InputError("Only a game with lines can be played here.")
    (cards, path), look = draft.round(number), draft.look
    row = [
        _side(card.id, draft.front(card), card.size)
        | {"solved": _side(f"{card.id} leads from {a} to {b}", draft.front(card, a), card.size)}
        for card, a, b in zip(cards, path, path[1:], strict=False)
    ]
    names = list(look.pictures)
    tokens = [_picture(look.name(n) or n, look.disc(n, 10, 10, 10), (20, 20)) for n in names]
    return {"row": row, "tokens": tokens, "path": [names.index(name) for name in path]}


def listing(field: str, path: Path) -> View:
    """What was read from an uploaded list."""
    if field == "pairs":
        items = [f"{question} → {answer}" for question, answer in read_pairs(path)]
        return {"summary": f"Read {counted(len(items), 'pair')}.", "items": items}
    roster = read_roster(path)
    items = [f"{p.name} ({p.level})" if p.level else p.name for p in roster.pupils]
    summary = f"Read {counted(len(items), 'pupil')} from {roster.source}."
    return {"summary": summary, "items": items}
