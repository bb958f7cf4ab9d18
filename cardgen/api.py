"""The public functions. Options are keyword arguments, named like the flags and read the same way.

    cardgen.cookies(seed=7, level=["easy", "expert"], paper="letter", output="deck.pdf")

Where a flag takes a file, Python may give the values: a level as a dict of a level file's keys,
`roster` (or `pupils`) as a list of names or of (name, level), and `pairs` as a list or a dict.

They use one process unless `jobs` says otherwise; a script that asks for more must keep its work
under `if __name__ == "__main__":`. `progress`, if given, is called with a stage's name, the tasks
done and the tasks in all. Bad input raises `InputError`, and nothing is printed.
"""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

from cardgen import values
from cardgen.jobs import checking
from cardgen.jobs.export import Exported
from cardgen.jobs.export import export as _export
from cardgen.jobs.make import make
from cardgen.jobs.result import Result
from cardgen.jobs.simulate import Outcome
from cardgen.jobs.simulate import simulate as _simulate
from cardgen.options.definitions import OPTIONS
from cardgen.options.resolve import resolve
from cardgen.proof.report import Report
from cardgen.settings import Request
from cardgen.workers import Progress, Workers

__all__ = [
    "Exported", "Outcome", "Report", "Result",
    "book", "cookies", "cupcake", "export", "handout", "reprint", "simulate", "solve", "verify",
]  # fmt: skip

File = str | PathLike[str]


def _make(request: Request, progress: Progress | None) -> Result:
    """Make what the request asks for, with workers of its own."""
    with Workers(request.jobs or 1, progress) as workers:
        return make(request, workers)


def cookies(*, progress: Progress | None = None, **options: object) -> Result:
    """Make, prove and write the licorice game."""
    return _make(resolve("cookies", options), progress)


def cupcake(*, progress: Progress | None = None, **options: object) -> Result:
    """Make, prove and write the cupcake game."""
    return _make(resolve("cupcake", options), progress)


def handout(
    kind: str | None = None, *, progress: Progress | None = None, **options: object
) -> Result:
    """Make, prove and write a class set of worksheets and its key.

    The kind is "trace" unless it is given, or "pairs" if `pairs` is.
    """
    return _make(resolve("handout", options, kind or ""), progress)


def book(*, progress: Progress | None = None, **options: object) -> Result:
    """Make, prove and write a puzzle book, or one for each pupil of a roster."""
    return _make(resolve("book", options), progress)


def reprint(record: File, *, progress: Progress | None = None, **options: object) -> Result:
    """Print a game's pieces, or a pupil's sheet, again. `record` may be the PDF."""
    return _make(resolve("reprint", options, source=Path(record)), progress)


def export(record: File, *, progress: Progress | None = None, **options: object) -> Exported:
    """Prove a game again, and write its files for a shop, a cutting machine or a screen."""
    request = resolve("export", options, source=Path(record))
    with Workers(request.jobs or 1, progress) as workers:
        return _export(request, workers)


def verify(pdf: File, *, jobs: int = 1) -> Report:
    """Prove a PDF against its record. A failed proof is a report, not an error."""
    with Workers(OPTIONS["jobs"].parse(jobs)) as workers:
        return checking.verify(Path(pdf), workers)


def solve(record: File, roll: str, *row: str | Sequence[str]) -> str:
    """Return the picture at the end of a row of card IDs. "a/b" last is a Double Scoop."""
    ids = [id for each in row for id in (each if isinstance(each, list | tuple) else [each])]
    return checking.solve(Path(record), roll, [values.text(id) for id in ids])[1]


def simulate(
    game: str = "cookies",
    *,
    players: int = 4,
    games: int = 10_000,
    seed: int | None = None,
    **rules: object,
) -> Outcome:
    """Play many games, and return how they ended. `rules` are named like the command's flags."""
    return _simulate(game, players=players, games=games, seed=seed, **rules)
