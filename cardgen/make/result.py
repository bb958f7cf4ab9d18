"""Put a proved PDF and its record on disk, and say what was made."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from cardgen.errors import Fix, InputError, ProofError
from cardgen.files import check_writable, write_together
from cardgen.model.record import Record, encode
from cardgen.options.definitions import Options
from cardgen.proof.report import Report
from cardgen.values import size_name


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
        raise InputError(
            f"'{path}' cannot be a file's name.", "output", Fix("Choose another {output}.")
        ) from None
    check_writable(path)
    return path


def require_proof(report: Report) -> None:
    if not report.ok:
        listed = "".join(f"\n  {problem}" for problem in report.problems[:10])
        raise ProofError(f"The deck failed its proof, so nothing was written:{listed}")


def deliver(
    path: Path,
    pdfs: Mapping[Path, bytes],
    record: Record,
    report: Report,
    *,
    force: bool,
    sheets: int,
    how_to_print: str,
    notes: Sequence[object] = (),
) -> Result:
    """`pdfs` holds `path`, and perhaps a key. Nothing is written unless the report is clean."""
    require_proof(report)
    write_together({**pdfs, path.with_suffix(".json"): encode(record)}, force)
    paper = size_name("papers", record.setup.paper)
    return Result(
        pdf=path,
        record=path.with_suffix(".json"),
        seed=record.seed,
        sheets=sheets,
        paper=f"{paper} mm" if paper[0].isdigit() else paper.capitalize(),
        proved=report.checked,
        how_to_print=how_to_print,
        notes=tuple(map(str, notes)),
        key=next((other for other in pdfs if other != path), None),
    )
