"""Teachers' files: a CSV, TSV, XLSX or plain list goes in; pupils or pairs come out."""

from cardgen.inputs.lists.pairs import read_pairs
from cardgen.inputs.lists.roster import Pupil, Roster, read_roster

__all__ = ["Pupil", "Roster", "read_pairs", "read_roster"]
