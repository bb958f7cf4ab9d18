"""Put a proved PDF and its record on disk, and say what was made."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from cardgen.errors import Fix, InputError, Note, ProofError
from cardgen.files import check_writable, write_together
from cardgen.model.record import Record, encode
from cardgen.options.definitions import Options
from cardgen.press.effort import Effort
from cardgen.proof.report import Report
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
    how_to_print: str
    notes: tuple[str, ...] = ()  # warnings and remarks
    key: Path | None = None  # a handout's answers
    typed_notes: tuple[Note, ...] = ()  # for front ends, as is the next
    typed_how: Note | None = None
    cuts: int = 0  # to make the game, without its stickers
    folds: int = 0
    joints: int = 0  # to glue

    @property
    def handwork(self) -> str:
        return Effort(self.sheets, self.cuts, self.folds, self.joints).handwork


def choose_seed(options: Options) -> int:
    return secrets.randbelow(99_999) + 1 if options.seed is None else options.seed


def pdf_path(options: Options, command: str, seed: int | None) -> Path:
    """Where the PDF will go. A place that cannot be written is refused before any work."""
    name = f"{command}.pdf" if seed is None else f"{command}-{seed}.pdf"
    path = options.output or Path("output") / name
    try:
        if path.suffix.lower() != ".pdf":
            if path.suffix.lower() in (".json", ".png", ".svg", ".toml"):
                raise InputError(f"{path.name} is not a PDF's name. End it with .pdf.", "output")
            path = path / name if path.is_dir() else path.with_name(f"{path.name}.pdf")
    except (OSError, ValueError):
        cause = f"'{path}' cannot be a file's name."
        raise InputError(cause, "output", Fix("Choose another {output}.")) from None
    check_writable(path)
    return path


def require_proof(report: Report) -> None:
    if not report.ok:
        listed = "".join(f"\n  {problem}" for problem in report.problems[:10])
        fix = Fix(
            "The fault is cardgen's, not yours. Try another {seed}; failing that, another "
            "{card_size}, {font} or {ink}. Please report it, with what you asked for."
        )
        raise ProofError(f"The deck failed its proof, so nothing was written:{listed}", fix=fix)


def _paper_of(page: tuple[float, float]) -> str:
    """A sheet that is printed sideways is the same paper."""
    return min(paper_name(page), paper_name(page[::-1]), key=lambda name: name[0].isdigit())


def deliver(
    pdfs: Mapping[Path, bytes], record: Record, report: Report, force: bool,
    sheets: int, how: Note, notes: Sequence[Note] = (),
) -> Result:  # fmt: skip
    """`pdfs` holds the PDF, then perhaps a key. Nothing is written unless the report is clean."""
    path, *keys = pdfs
    require_proof(report)
    write_together({**pdfs, path.with_suffix(".json"): encode(record)}, force)
    paper = " and ".join(dict.fromkeys(map(_paper_of, record.pages)))
    if record.binding:  # a booklet's pages are half its paper
        paper = paper_name(record.setup.paper)
    files, said = (path, path.with_suffix(".json")), tuple(map(str, notes))
    made = Result(*files, record.seed, sheets, paper, report.checked, str(how), said)
    return replace(made, key=next(iter(keys), None), typed_notes=tuple(notes), typed_how=how)
