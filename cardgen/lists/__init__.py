"""Teachers' files: a CSV, TSV, XLSX or plain list goes in; pupils or pairs come out."""

from cardgen.lists.pairs import read_pairs
from cardgen.lists.roster import Pupil, Roster, read_roster

__all__ = ["Pupil", "Roster", "read_pairs", "read_roster"]
