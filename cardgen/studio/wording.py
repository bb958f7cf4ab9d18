"""Words for people who never see a flag or a path."""

import re

from cardgen.errors import CardgenError, Note
from cardgen.options.definitions import OPTIONS
from cardgen.resources import template
from cardgen.tables import KINDS

_WORDS = template("studio.toml")
GROUPS, HINTS, LEVEL_LABELS = _WORDS["groups"], _WORDS["hints"], _WORDS["level"]
CHOICES: dict[str, str] = _WORDS["choices"] | {name: kind.title for name, kind in KINDS.items()}


def _by_label(option: str, value: object) -> str:
    label = OPTIONS[option].label if option in OPTIONS else option
    return f"“{label}”" if value is None else f"“{label}: {CHOICES.get(str(value), value)}”"


def worded(note: Note) -> str:
    """With options called by their labels on the page."""
    text = note.worded(_by_label)
    return text[0].upper() + text[1:] if re.match("[a-z]+ ", text) else text


def complaint(error: CardgenError) -> dict[str, str | None]:
    return {"error": worded(error.note), "field": error.option}
