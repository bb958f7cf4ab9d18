"""Write a group of files so that all of them appear, or none does and the earlier ones stay."""

import os
import secrets
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from cardgen.errors import InputError

STALE_LOCK_SECONDS = 5  # the lock is held only for a few renames, so an older one is a leftover


def check_writable(path: Path) -> None:
    """Refuse, before any long work, a file name that is sure to fail."""
    try:
        folder = next(parent for parent in path.absolute().parents if parent.exists())
        if path.exists() and not path.is_file():
            raise InputError(f"{path} is not a file. Give a file's name with -o.", "output")
    except OSError as error:
        raise _refusal(path, error) from None
    if not folder.is_dir():
        raise InputError(f"{folder} is a file, not a folder. Choose another -o.", "output")
    if not os.access(folder, os.W_OK):
        raise InputError(f"The folder {folder} is read-only. Choose another with -o.", "output")


def write_together(files: Mapping[Path, bytes], force: bool) -> None:
    """The first file is the last to appear and the first to go: put a PDF before its record."""
    tag = secrets.token_hex(4)
    staged = {path: path.with_name(f".{tag}-{n}.new") for n, path in enumerate(files)}
    path = next(iter(files))
    try:
        for path, data in files.items():
            check_writable(path)
            path.parent.mkdir(parents=True, exist_ok=True)
            with staged[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
        with _lock(next(iter(files)).parent):
            for path, data in files.items():
                if not force and path.exists() and path.read_bytes() != data:
                    raise InputError(
                        f"{path} exists and has other content. Add --force to replace it, or "
                        "choose another name with -o.",
                        "output",
                    )
            _swap(staged)
    except OSError as error:
        raise _refusal(path, error) from None
    finally:
        for temporary in staged.values():
            with suppress(OSError):
                temporary.unlink()


def _swap(staged: Mapping[Path, Path]) -> None:
    earlier = {path: new.with_suffix(".old") for path, new in staged.items() if path.exists()}
    try:
        for path, old in earlier.items():
            path.replace(old)
        for path, new in reversed(list(staged.items())):
            new.replace(path)
    except BaseException:
        for path, new in staged.items():
            if not new.exists():
                path.unlink()
        for path, old in reversed(earlier.items()):
            if old.exists():
                old.replace(path)
        raise
    for old in earlier.values():
        old.unlink()


@contextmanager
def _lock(folder: Path) -> Iterator[None]:
    """Keep two runs from mixing their files. Making a folder is atomic on every system."""
    lock = folder / ".cardgen-lock"
    while True:
        try:
            lock.mkdir()
            break
        except FileExistsError:
            with suppress(FileNotFoundError):
                if abs(time.time() - lock.stat().st_mtime) > STALE_LOCK_SECONDS:
                    lock.rmdir()
            time.sleep(0.01)
    try:
        yield
    finally:
        with suppress(OSError):
            lock.rmdir()


def _refusal(path: Path, error: OSError) -> InputError:
    fix = "Free some space, or" if error.errno in (27, 28, 122) else "Close it if it is open, or"
    return InputError(
        f"Cannot write {path}: {error.strerror}. Nothing was changed. {fix} choose another "
        "place with -o.",
        "output",
    )
