"""Teachers' lists: bytes go in, and a reading of them comes out, with its pupils or pairs.

bytes -> grid      files, then text or workbook
grid -> reading    roster or pairs: each column's role, each row used or left out and why, doubts
"""

from cardgen.inputs.lists.choices import ENCODINGS, Choices
from cardgen.inputs.lists.levels import level_meant
from cardgen.inputs.lists.reader import check_choices, from_options, read, read_pairs, read_roster
from cardgen.inputs.lists.reading import Answer, Column, Doubt, Line, Pupil, Reading

__all__ = [
    "ENCODINGS", "Answer", "Choices", "Column", "Doubt", "Line", "Pupil", "Reading",
    "check_choices", "from_options", "level_meant", "read", "read_pairs", "read_roster",
]  # fmt: skip
