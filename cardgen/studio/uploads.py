"""Keep uploaded files. A call names one only by its token, and never by a path."""

import hashlib
import os
import re
import shutil
import threading
from collections.abc import Mapping
from pathlib import Path

from cardgen import values
from cardgen.errors import InputError

MAX_FILE_BYTES, MAX_TOTAL_BYTES, MAX_FILES = 60_000_000, 2_000_000_000, 40
_LEAST_BYTES = 50_000  # charged for any file, which also caps their number
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", re.IGNORECASE)


class LostError(InputError):
    """A token from before a restart. The page sends its files again."""


def safe_name(typed: str) -> str:
    """Return a file name that any system can store. Its letters stay, for it names a picture."""
    name = values.text(re.split(r"[/\\]", typed)[-1][-1000:], 1000)
    name = re.sub(r'[<>:"|?*]', "_", name).strip(". ") or "file"
    suffix = match[0] if (match := re.search(r"\.\w{1,8}$", name)) else ""
    stem = name.removesuffix(suffix).encode()[:150].decode(errors="ignore")
    return ("_" if _DEVICES.match(name) else "") + stem + suffix


class Uploads:
    """The files that the page has uploaded, by token."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._used = folder, 0
        self._paths: dict[str, Path] = {}
        self._lock = threading.Lock()

    def add(self, token: str, name: str, data: bytes) -> None:
        """Store a file under the token that the page gave it. A token's file never changes."""
        if not re.fullmatch("[0-9a-f]{32}", token):
            raise InputError("That is no upload's token.", fix="Reload the page.")
        with self._lock:
            if token not in self._paths:
                self._charge(max(len(data), _LEAST_BYTES))
                path = self._folder / token / safe_name(name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(data)
                self._paths[token] = path

    def path(self, token: str) -> Path:
        """Return where the upload with that token is stored."""
        if token not in self._paths:
            cause = "The studio no longer has this file."
            raise LostError(cause, fix="Take it out and add it again.")
        return self._paths[token]

    def gathered(self, files: Mapping[str, Path | bytes]) -> Path:
        """Return a folder of these uploads and files of our own, written once however often it is
        used.
        """
        folder = self._folder / hashlib.sha256(repr(files).encode()).hexdigest()[:32]
        with self._lock:
            if files and not folder.exists():
                own = (len(file) for file in files.values() if isinstance(file, bytes))
                self._charge(_LEAST_BYTES + sum(own))
                for name, file in files.items():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    _put(file, folder / name)
        return folder

    def forget(self) -> None:
        """Delete every upload."""
        with self._lock:
            self._paths, self._used = {}, 0
            shutil.rmtree(self._folder, ignore_errors=True)

    def _charge(self, cost: int) -> None:
        """Count so many bytes against the studio's limit, or refuse them."""
        if self._used + cost > MAX_TOTAL_BYTES:
            cause = "The studio is holding too many files."
            raise InputError(cause, fix="Quit it and start it again: your work will be kept.")
        self._used += cost


def _put(file: Path | bytes, path: Path) -> None:
    """Write bytes to the path, or link or copy a file to it."""
    if isinstance(file, bytes):
        path.write_bytes(file)
        return
    try:
        os.link(file, path)
    except OSError:
        shutil.copyfile(file, path)
