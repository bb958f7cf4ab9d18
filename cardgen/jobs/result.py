"""Put a proved PDF and its record on disk, and say what was made."""

from dataclasses import dataclass
from pathlib import Path

from cardgen.errors import Fix, Note, ProofError
from cardgen.files import write_together
from cardgen.model.binding import BOOKLETS
from cardgen.model.record import Record
from cardgen.pipeline import Printout
from cardgen.press.effort import Effort
from cardgen.proof.report import Report
from cardgen.record.files import encode
from cardgen.record.find import key_path
from cardgen.settings import Request
from cardgen.values import paper_name


@dataclass(frozen=True)
class Result:
    """What a making command wrote."""

    pdf: Path
    record: Path
    seed: int
    sheets: int  # of paper
    paper: str
    proved: str
    how_to_print: Note
    notes: tuple[Note, ...] = ()  # warnings and remarks
    key: Path | None = None  # a handout's answers
    cuts: int = 0  # to make the game, without its stickers
    folds: int = 0
    joints: int = 0  # to glue

    @property
    def handwork(self) -> str:
        """The cuts, folds and glued joints, in words."""
        return Effort(self.sheets, self.cuts, self.folds, self.joints).handwork


def require_proof(report: Report) -> None:
    """Raise `ProofError` if the report has any problem."""
    if not report.ok:
        listed = "".join(f"\n  {problem}" for problem in report.problems[:10])
        fix = Fix(
            "The fault is cardgen's, not yours. Try another {seed}; failing that, another "
            "{font}, {ink} or size. Please report it, with what you asked for."
        )
        raise ProofError(f"The PDF failed its proof, so nothing was written:{listed}", fix=fix)


def deliver(printout: Printout, report: Report, path: Path, request: Request) -> Result:
    """Write the PDF, its key and its record together, unless the proof found a problem."""
    require_proof(report)
    record, advice = printout.record, printout.advice
    key = {key_path(path): printout.key} if printout.key else {}
    json = path.with_suffix(".json")
    write_together({path: printout.pdf, **key, json: encode(record)}, request.force)
    sheets, cuts, folds, joints = advice.effort
    return Result(
        path, json, record.seed, sheets, _papers(record), report.checked, advice.how_to_print,
        request.notes_for_user(advice.notes), next(iter(key), None), cuts, folds, joints,
    )  # fmt: skip


def _papers(record: Record) -> str:
    """Name the papers that it takes. A page that is printed sideways is the same paper."""
    pages = (
        [record.setup.paper]
        if record.setup.sides in BOOKLETS or record.setup.up > 1
        else record.pages
    )
    names = (
        min(paper_name(page), paper_name(page[::-1]), key=lambda name: name[0].isdigit())
        for page in pages
    )
    return " and ".join(dict.fromkeys(names))
