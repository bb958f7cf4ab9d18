"""Labels for people who never see a flag or a path."""

from cardgen.catalogue import SHEET_KINDS
from cardgen.options.definitions import OPTIONS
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
