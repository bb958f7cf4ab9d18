"""Write a group of files so that all of them appear, or none does and the earlier ones stay."""

import errno
import os
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from filelock import SoftFileLock

from cardgen import interrupts
from cardgen.errors import Fix, InputError

LOCK_WAIT_SECONDS = 60  # a dead run's lock is taken over, unless another computer left it
STALE_FILE_SECONDS = 3600


def pdf_path(output: Path | None, usual_stem: str) -> Path:
    """Return where the PDF will go, or refuse a place that cannot be written."""
    path = output or Path("output", f"{usual_stem}.pdf")
    try:
        if path.suffix.lower() in (".json", ".png", ".svg", ".toml"):
            raise InputError(f"{path.name} is not a PDF's name. End it with .pdf.", "output")
        if path.suffix.lower() != ".pdf":
            path = (
                path / f"{usual_stem}.pdf" if path.is_dir() else path.with_name(f"{path.name}.pdf")
            )
    except (OSError, ValueError):
        cause = f"'{path}' cannot be a file's name."
        raise InputError(cause, "output", Fix("Choose another {output}.")) from None
    check_writable(path)
    return path


def check_writable(path: Path) -> None:
    """Refuse, before any long work, a file name that is sure to fail."""
    try:
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if path.exists() and not path.is_file():
            cause = f"{path} is not a file."
            raise InputError(cause, "output", Fix("Give a file's name with {output}."))
    except OSError as error:
        raise _refusal(path, error) from None
    if not folder.is_dir():
        cause = f"{folder} is a file, not a folder."
        raise InputError(cause, "output", Fix("Choose another {output}."))
    if not os.access(folder, os.W_OK):
        cause = f"The folder {folder} is read-only."
        raise InputError(cause, "output", Fix("Choose another with {output}."))


def write_together(files: Mapping[Path, bytes], force: bool) -> None:
    """Write all the files or none. The first appears last, so list a PDF before its record."""
    tag, path = secrets.token_hex(4), next(iter(files))
    staged = {path: path.parent.joinpath(f".cardgen-{tag}-{n}.new") for n, path in enumerate(files)}
    with interrupts.put_off() as signals:
        try:
            for path, data in files.items():
                _stop_if_interrupted(signals)
                check_writable(path)
                path.parent.mkdir(parents=True, exist_ok=True)
                with staged[path].open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
            path = next(iter(files))
            lock = SoftFileLock(path.parent / ".cardgen.lock", LOCK_WAIT_SECONDS)
            with lock.acquire(cancel_check=lambda: bool(signals)):  # lest two runs mix their files
                _sweep(path.parent)
                changed = {}
                for path, data in files.items():
                    _stop_if_interrupted(signals)
                    if _needs_writing(path, data, force):
                        changed[path] = staged[path]
                _swap(changed, signals)
        except TimeoutError:
            fix = "If none is, delete .cardgen.lock in that folder."
            raise InputError(f"Another run is writing beside {path}.", "output", fix) from None
        except OSError as error:
            raise _refusal(path, error) from None
        finally:
            for temporary in staged.values():
                with suppress(OSError):
                    temporary.unlink()


def _stop_if_interrupted(signals: list[int]) -> None:
    """Raise an error if a signal such as Ctrl-C has come."""
    if signals:
        raise InterruptedError(errno.EINTR, "Interrupted")


def _needs_writing(path: Path, data: bytes, force: bool) -> bool:
    """Whether the file lacks this content. Refuse to replace other content without `force`."""
    if not path.exists():
        return True
    if path.stat().st_size == len(data) and path.read_bytes() == data:
        return False  # so it may even stay open in a viewer
    if not force:
        fix = Fix("Add {force} to replace it, or choose another name with {output}.")
        raise InputError(f"{path} exists and has other content.", "output", fix)
    return True


def _swap(staged: Mapping[Path, Path], signals: list[int]) -> None:
    """Move the new files into place and the earlier ones away. On a fault, undo every move."""
    earlier = {path: new.with_suffix(".old") for path, new in staged.items() if path.exists()}
    moves = [*earlier.items(), *((new, path) for path, new in reversed(list(staged.items())))]
    done = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
            _stop_if_interrupted(signals)
    except OSError as error:
        at_fault = source if source in staged else target
        try:
            for source, target in reversed(done):
                target.replace(source)
        except OSError:
            raise InputError(
                f"Cannot write {at_fault}: {error.strerror}. The earlier files could not be put "
                "back, and are beside it as .cardgen-*.old.",
                "output",
            ) from None
        raise _refusal(at_fault, error) from None
    for old in earlier.values():
        with suppress(OSError):  # the new files are in place, so this is no failure
            old.unlink()


def _sweep(folder: Path) -> None:
    """Delete the unfinished files that a killed run left in the folder."""
    for leftover in folder.glob(".cardgen-*.new"):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > STALE_FILE_SECONDS:
                leftover.unlink()


def _refusal(path: Path, error: OSError) -> InputError:
    """Turn a failure to write into a message with advice."""
    fix = "Choose"
    if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
        fix = "Free some space, or choose"
    elif isinstance(error, PermissionError):
        fix = "Close it if it is open, or choose"
    cause = f"Cannot write {path}: {error.strerror}. Nothing was changed."
    return InputError(cause, "output", Fix(fix + " another place with {output}."))
