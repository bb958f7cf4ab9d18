"""Teachers' lists: bytes go in, and a reading of them comes out, with its pupils or pairs.

bytes -> grid      files, then text or workbook
grid -> reading    roster or pairs: each column's role, each row used or left out and why, doubts
"""

from cardgen.inputs.lists.choices import ENCODINGS, Choices
from cardgen.inputs.lists.levels import level_meant
from cardgen.inputs.lists.reader import (
    pairs_in,
    pupils_in,
    read,
    read_pairs,
    read_roster,
    reading_of,
)
from cardgen.inputs.lists.reading import Answer, Column, Doubt, Line, ListedPupil, Reading

__all__ = [
    "ENCODINGS",
    "Answer",
    "Choices",
    "Column",
    "Doubt",
    "Line",
    "ListedPupil",
    "Reading",
    "level_meant",
    "pairs_in",
    "pupils_in",
    "read",
    "read_pairs",
    "read_roster",
    "reading_of",
]  # fmt: skip
