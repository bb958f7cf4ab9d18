"""Write a group of files so that all of them appear, or none does and the earlier ones stay."""

import errno
import os
import secrets
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgen import interrupts
from cardgen.errors import Fix, InputError

STALE_LOCK_SECONDS = 5  # a run touches its lock at every file, so a still one is a leftover
STALE_FILE_SECONDS = 3600


def check_writable(path: Path) -> None:
    """Refuse, before any long work, a file name that is sure to fail."""
    try:
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if path.exists() and not path.is_file():
            raise InputError(
                f"{path} is not a file.", "output", Fix("Give a file's name with {output}.")
            )
    except OSError as error:
        raise _refusal(path, error) from None
    if not folder.is_dir():
        raise InputError(
            f"{folder} is a file, not a folder.", "output", Fix("Choose another {output}.")
        )
    if not os.access(folder, os.W_OK):
        raise InputError(
            f"The folder {folder} is read-only.", "output", Fix("Choose another with {output}.")
        )


def write_together(files: Mapping[Path, bytes], force: bool) -> None:
    """The first file is the last to appear and the first to go: put a PDF before its record."""
    tag, path = secrets.token_hex(4), next(iter(files))
    staged = {path: path.parent.joinpath(f".cardgen-{tag}-{n}.new") for n, path in enumerate(files)}
    with interrupts.put_off() as signals:
        try:
            for path, data in files.items():
                _give_way(signals)
                check_writable(path)
                path.parent.mkdir(parents=True, exist_ok=True)
                with staged[path].open("xb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
            path = next(iter(files))
            with _lock(path.parent, signals) as step:
                _sweep(path.parent)
                changed = {}
                for path, data in files.items():
                    step()
                    if _needs_writing(path, data, force):
                        changed[path] = staged[path]
                _swap(changed, step)
        except OSError as error:
            raise _refusal(path, error) from None
        finally:
            for temporary in staged.values():
                with suppress(OSError):
                    temporary.unlink()


def _give_way(signals: list[int]) -> None:
    if signals:
        raise InterruptedError(errno.EINTR, "Interrupted")


def _needs_writing(path: Path, data: bytes, force: bool) -> bool:
    if not path.exists():
        return True
    if path.stat().st_size == len(data) and path.read_bytes() == data:
        return False  # so it may even stay open in a viewer
    if not force:
        raise InputError(
            f"{path} exists and has other content.",
            "output",
            Fix("Add {force} to replace it, or choose another name with {output}."),
        )
    return True


def _swap(staged: Mapping[Path, Path], step: Callable[[], None]) -> None:
    earlier = {path: new.with_suffix(".old") for path, new in staged.items() if path.exists()}
    moves = [*earlier.items(), *((new, path) for path, new in reversed(list(staged.items())))]
    done = []
    try:
        for source, target in moves:
            source.replace(target)
            done.append((source, target))
            step()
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
    """Clear away what a run left when it was killed outright."""
    for leftover in folder.glob(".cardgen-*.new"):
        with suppress(OSError):
            if time.time() - leftover.stat().st_mtime > STALE_FILE_SECONDS:
                leftover.unlink()


@contextmanager
def _lock(folder: Path, signals: list[int]) -> Iterator[Callable[[], None]]:
    """Keep two runs from mixing their files. Making a folder is atomic on every system."""
    lock, touched, since = folder / ".cardgen-lock", 0, time.monotonic()
    while True:
        _give_way(signals)
        with suppress(FileExistsError):
            lock.mkdir()
            break
        with suppress(FileNotFoundError):
            # Timed by our own clock: that of a shared drive may be far out.
            if (seen := lock.lstat().st_mtime_ns) != touched:
                touched, since = seen, time.monotonic()
            elif time.monotonic() - since > STALE_LOCK_SECONDS:
                lock.rmdir()
        time.sleep(0.01)

    def step() -> None:
        _give_way(signals)
        with suppress(OSError):
            os.utime(lock)

    try:
        yield step
    finally:
        with suppress(OSError):
            lock.rmdir()


def _refusal(path: Path, error: OSError) -> InputError:
    fix = "Choose"
    if error.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
        fix = "Free some space, or choose"
    elif isinstance(error, PermissionError):
        fix = "Close it if it is open, or choose"
    return InputError(
        f"Cannot write {path}: {error.strerror}. Nothing was changed. {fix} another place with -o.",
        "output",
    )
