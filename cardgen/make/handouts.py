"""Make a class set of worksheets, and its key."""

from cardgen.draw.scene import Group
from cardgen.errors import InputError
from cardgen.make.result import Result
from cardgen.options.definitions import Options
from cardgen.pieces.piece import Size
from cardgen.workers import Workers

KINDS = ("trace", "chain", "match", "pairs", "maths", "lesson")


def handout(kind: str, options: Options, workers: Workers) -> Result:
    raise InputError(f"The {kind} handout cannot be made yet.")


def first_sheet(kind: str, options: Options) -> tuple[Size, Group]:
    """The first pupil's page, unproved, for a preview."""
    raise InputError(f"The {kind} handout cannot be drawn yet.")
