"""The public functions. Options are keyword arguments, named like the flags and read the same way.

    cardgen.cookies(seed=7, level=["easy", "expert"], paper="letter", output="deck.pdf")

They use one process unless `jobs` says otherwise; a script that asks for more must keep its work
under `if __name__ == "__main__":`. `progress`, if given, is called with a stage's name, the tasks
done and the tasks in all. Bad input raises `InputError`, and nothing is printed.
"""

from collections.abc import Sequence
from os import PathLike, fspath
from pathlib import Path

from cardgen import values
from cardgen.make import checking
from cardgen.make.commands import make
from cardgen.make.result import Result
from cardgen.options.definitions import OPTIONS
from cardgen.options.resolve import resolve
from cardgen.proof.report import Report
from cardgen.workers import Progress, Workers

__all__ = [
    "Report",
    "Result",
    "book",
    "cookies",
    "cupcake",
    "handout",
    "reprint",
    "solve",
    "verify",
]


def _make(
    command: str, argument: str, progress: Progress | None, options: dict[str, object]
) -> Result:
    chosen = resolve(command, options)
    with Workers(chosen.jobs or 1, progress) as workers:
        return make(command, argument, chosen, workers)


def cookies(*, progress: Progress | None = None, **options: object) -> Result:
    """Make, prove and write the licorice game."""
    return _make("cookies", "", progress, options)


def cupcake(*, progress: Progress | None = None, **options: object) -> Result:
    """Make, prove and write the cupcake game."""
    return _make("cupcake", "", progress, options)


def handout(
    kind: str | None = None, *, progress: Progress | None = None, **options: object
) -> Result:
    """Make, prove and write a class set of worksheets and its key.

    The kind is "trace" unless it is given, or "pairs" if `pairs` is.
    """
    return _make("handout", kind or "", progress, options)


def book(*, progress: Progress | None = None, **options: object) -> Result:
    """Make, prove and write a puzzle book, or one for each pupil of a roster."""
    return _make("book", "", progress, options)


def reprint(
    record: str | PathLike[str], *, progress: Progress | None = None, **options: object
) -> Result:
    """Print a game's pieces, or a pupil's sheet, again. `record` may be the PDF."""
    return _make("reprint", fspath(record), progress, options)


def verify(pdf: str | PathLike[str], *, jobs: int = 1) -> Report:
    """Prove a PDF against its record. A failed proof is a report, not an error."""
    with Workers(OPTIONS["jobs"].parse(jobs)) as workers:
        return checking.verify(Path(pdf), workers)


def solve(record: str | PathLike[str], roll: str, *row: str | Sequence[str]) -> str:
    """The dessert at the end of a row of card IDs; "a/b" in the last place is a Double Scoop."""
    ids = [id for each in row for id in (each if isinstance(each, list | tuple) else [each])]
    return checking.solve(Path(record), roll, [values.text(id) for id in ids])[1]
