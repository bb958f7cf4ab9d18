"""Previews, as data for the page: SVG pictures of the scenes that go into the PDF."""

import threading
from pathlib import Path
from typing import Any

from cardgen.decks.document import DeckDocument
from cardgen.decks.samples import round_to_play, sample_cards, solved_face
from cardgen.document import Document
from cardgen.draw.scene import Node
from cardgen.errors import InputError, counted
from cardgen.jobs.make import planned, preview, stored_record
from cardgen.jobs.settings import RecordSettings
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.model.record import Record
from cardgen.pieces.piece import Face, Size
from cardgen.pipeline import Printout
from cardgen.press.svg import write_svg
from cardgen.proof.lines.geometry import measure
from cardgen.studio.tasks import Form, Task
from cardgen.studio.wording import LEVEL, for_the_page, remark, worded
from cardgen.tangles.levels import dial, files
from cardgen.tangles.levels.describe import as_toml, explain, shown
from cardgen.values import paper_name, size_name
from cardgen.workers import Workers

View = dict[str, Any]
DRAWING = threading.Lock()  # neither pdfium nor reportlab's font registry is thread-safe


def view(task: Task, form: Form) -> View:
    """Return a task's preview, notes and command line, as data for the page."""
    with DRAWING:
        plan = planned(task.request, Workers())
        drawn = _game(plan, task, form) if isinstance(plan, DeckDocument) else _page(plan, form)
        if isinstance(settings := task.request.settings, RecordSettings):
            record = stored_record(settings).record
            drawn |= {} if record.worksheets else {"recorded": _settings(record)}
    notes = for_the_page(task.request.notes_for_user(drawn["notes"]))
    return drawn | {
        "notes": list(map(worded, notes)),
        "remarks": list(map(remark, notes)),
        "command": task.command_line,
        "inputs": task.inputs.exists(),
    }


def _settings(record: Record) -> dict[str, str]:
    """Return how a game was printed, as the values that a reprint starts from."""
    setup = record.setup
    numbers = {
        name: f"{getattr(setup, name):g}" for name in ("sets", "bleed", "margin", "thickness")
    }
    offset, paper = "{:g},{:g}".format(*setup.back_offset), size_name("papers", setup.paper)
    return numbers | {"back_offset": offset, "paper": paper, "sides": setup.sides, "ink": setup.ink}


def _page(plan: Document | Printout, form: Form) -> View:
    """Show the page that the form asks for, with its answers."""
    page, answers, number, pages, advice = preview(plan, form.number)
    sheet: View = _picture(f"Page {number} of {pages}", page.scene, page.size)
    if answers:
        sheet["solved"] = _picture("Its answers", answers.scene, answers.size)
    return {"sheet": sheet, "number": number, "pages": pages, "notes": advice.notes}


def _game(game: DeckDocument, task: Task, form: Form) -> View:
    """Show a game's cards, one of its sheets, or a round to play."""
    if form.view == "sheets":
        drawn = _page(game, form)
    elif form.view != "play":
        drawn = _cards(game, designing=task.level is not None)
    elif game.deck.cards:
        drawn = {"table": round_to_play(game, form.number, form.level)}
    else:
        raise InputError("Only a game with lines can be played here.")
    if task.command == "export":
        return drawn | {"notes": game.notes}
    chosen, sides = game.layout
    advice = game.advice(sides, chosen.partial)
    paper = f"{counted(advice.effort.sheets, 'sheet')} of {paper_name(game.setup.paper)}"
    work, level = f"{paper}. {advice.effort.handwork}".strip(), task.level and _level(task.level)
    return drawn | {"notes": [*game.notes, *advice.notes], "work": work, "level": level}


def _picture(label: str, scene: Node, size: Size) -> dict[str, str]:
    """Return a scene as a labelled SVG for the page."""
    return {"label": label, "svg": write_svg(scene, size)}


def _side(label: str, face: Face, size: Size) -> dict[str, str]:
    """Return a piece's face as a labelled SVG for the page."""
    return _picture(label, face.whole(size), size)


def _cards(game: DeckDocument, designing: bool) -> View:
    """Return a few sample cards with their solutions, a back, and the first card's measures."""
    pieces = sample_cards(game, 1 if designing else 5)
    cards: list[View] = []
    for piece in pieces:
        cards.append(_side(piece.id, piece.front, piece.size))
        if card := piece.card:
            pairs = ", ".join(" and ".join(line.ends) for line in card.lines)
            cards[-1]["solved"] = _side(
                f"{card.id} joins {pairs}", solved_face(game, card), card.size
            )
    for piece in pieces[:1]:
        if piece.back and game.setup.sides != "fronts":
            cards.append(_side("The back", piece.back, piece.size))
    first = pieces[0].card if designing and pieces else None
    return {"cards": cards, "measures": _measures(first, game.deck.levels[0]) if first else []}


def _measures(card: Card, level: Level) -> list[tuple[str, str]]:
    """Return a card's measures as labelled text."""
    found = measure(card, level)
    return [
        ("Difficulty score", f"{card.difficulty:g}"),
        ("Crossings", str(found.crossings)),
        ("Loops", str(found.loops)),
        ("Licorice", f"{sum(found.lengths) / 10:.0f} cm"),
        ("Line width", f"{card.line_width:.1f} mm"),
        ("Shallowest crossing", f"{found.angle:.0f}°" if found.crossings else "none"),
    ]


def _level(level: Level) -> View:
    """Return a level as a file to save, and its keys with their meanings."""
    keys = [*explain(level), ("name", level.name, ""), ("marks", str(level.marks), "")]
    return {"file": f"{level.name}.toml", "toml": as_toml(level), "keys": keys}


def level_values(path: Path) -> dict[str, str]:
    """Return the form's values that give the level in a file."""
    level = files.read(path)
    like = files.named(level.like) if level.like else dial.nearest(level.crossings)
    step = next((str(step) for step in dial.STEPS if dial.at(step).name == like.name), "")
    table = {"like": step or like.name, "name": level.title or level.name}
    keys = [key for key, *_ in explain(level)] + ["marks"]
    # A key may imply others, so those that then differ are set too.
    while differing := [
        key
        for key in keys
        if key not in table
        and getattr(level, key) != getattr(files.from_table(table, "level"), key)
    ]:
        table |= {
            key: shown(getattr(level, key))
            for key in differing
            if getattr(level, key) not in ("", None)
        }
        keys = [key for key in keys if key not in differing]
    table["like" if step else "base"] = table.pop("like")
    return {"card_size" if key == "card" else LEVEL + key: value for key, value in table.items()}
