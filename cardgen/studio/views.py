"""Previews, as data for the page: SVG pictures of the scenes that go into the PDF."""

from typing import Any

from cardgen.decks.document import DeckDocument
from cardgen.decks.samples import round_to_play, sample_cards, solved_face
from cardgen.document import Document
from cardgen.draw.scene import Node
from cardgen.errors import InputError, counted
from cardgen.jobs.make import planned, preview
from cardgen.model.card import Card
from cardgen.model.level import Level
from cardgen.pieces.piece import Face, Size
from cardgen.pipeline import Printout
from cardgen.press.svg import write_svg
from cardgen.proof.lines.geometry import measure
from cardgen.studio import levels
from cardgen.studio.form import Form
from cardgen.studio.making import DRAWING
from cardgen.studio.tasks import Task
from cardgen.values import paper_name
from cardgen.workers import Progress, Workers

View = dict[str, Any]


def view(task: Task, form: Form, progress: Progress | None = None) -> View:
    """Return a task's preview, notes and command line, as data for the page."""
    with DRAWING:
        plan = planned(task.request, Workers(1, progress))
        drawn = _game(plan, task, form) if isinstance(plan, DeckDocument) else _page(plan, form)
    notes = task.request.notes_for_user(drawn.pop("notes"))
    return drawn | {
        # The test sheet's notes are for those who type commands.
        "remarks": task.screen.remarks(() if task.command == "calibrate" else notes),
        "command": task.command_line,
        "inputs": task.inputs.exists(),
    }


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
    work = f"{paper}. {advice.effort.handwork}".strip()
    level = task.level and levels.as_file(task.level)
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
