"""Teachers' lists. In: a file, and what its user says of it. Out: pupils or pairs, or a doubt.

    bytes -> grid          files, text, workbook
    grid -> selections     headings, proposals: a few simple guesses at the columns
    selection -> reading   take, spare_rows
    reading -> faults      check, check_names, check_pairs: they know no layout
    faults -> doubt        doubts, level_words: the other readings to choose from

A spelling list has a small reader of its own, and `sums` gives a grid the answers that it lacks.
A reading is accepted only if it has no fault, and no other likely reading gives something else.
"""

from cardgen.inputs.lists.files import ENCODINGS
from cardgen.inputs.lists.reader import ListedPupil, pairs_in, pupils_in, read, reading_of, words_in
from cardgen.inputs.lists.reading import DoubtError, Reading

__all__ = [
    "ENCODINGS",
    "DoubtError",
    "ListedPupil",
    "Reading",
    "pairs_in",
    "pupils_in",
    "read",
    "reading_of",
    "words_in",
]
