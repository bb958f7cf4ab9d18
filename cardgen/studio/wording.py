"""Words for people who never see a flag or a path."""

import re
from collections.abc import Iterable
from typing import Any

from cardgen.catalogue import SHEET_KINDS
from cardgen.errors import CardgenError, Fix, Note
from cardgen.options.definitions import LIST_CHOICES, OPTIONS
from cardgen.resources import template

LEVEL = "level."  # starts the name of a field that is a key of a level file
WORDS = template("studio.toml")
CHOICES: dict[str, str] = WORDS["choices"] | {
    name: kind.title for name, kind in SHEET_KINDS.items()
}


def label_of(field: str) -> str:
    """Return the label that a field has on the page."""
    usual = OPTIONS[field].label if field in OPTIONS else field.removeprefix(LEVEL).capitalize()
    return str(WORDS["labels"].get(field, usual))


def _typed(value: object) -> str:
    """Return a value as it is typed in a field."""
    return "-".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()


def _by_label(option: str, value: object) -> str:
    """Name an option, and any value, as the page does."""
    if value is None:
        return f"“{label_of(option)}”"
    titles = CHOICES | WORDS["titles"].get(option, {})
    label, title = label_of(option), titles.get(_typed(value), _typed(value))
    return f"“{title}”" if label.endswith("?") else f"“{label}: {title}”"


def worded(note: Note) -> str:
    """Return a note's text, with options called by their labels on the page."""
    text = note.worded(_by_label)
    return text[0].upper() + text[1:] if re.match("[a-z]+ ", text) else text


def for_the_page(notes: Iterable[Note]) -> list[Note]:
    """Leave out the notes and advice about lists, which the page shows in its own way."""
    kept = (
        n
        for n in notes
        if n.option not in ("roster", "pairs", *LIST_CHOICES) or n.severity == "warning"
    )
    advised = ((note, note.fix.values if isinstance(note.fix, Fix) else {}) for note in kept)
    return [
        note.changed(fix="") if values.keys() & LIST_CHOICES else note for note, values in advised
    ]


def remark(note: Note) -> dict[str, Any]:
    """Return a note for the page. Its `change` holds the advised values, which can be filled in."""
    advised = note.fix.values if isinstance(note.fix, Fix) else {}
    change = {field: _typed(value) for field, value in advised.items()}
    return {"text": worded(note), "severity": note.severity, "change": change}


def complaint(error: CardgenError) -> dict[str, Any]:
    """Return an error for the page, with the field that it belongs beside."""
    change = remark(error.note)["change"]
    field = next((name for name in change if name.startswith(LEVEL)), error.option)
    return {"error": worded(error.note), "field": field, "change": change}
