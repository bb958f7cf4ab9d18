"""Keep uploaded files. A request names one only by its token, which no other tab can guess."""

import hashlib
import os
import re
import secrets
import shutil
import threading
from collections.abc import Sequence
from pathlib import Path

from cardgen import values
from cardgen.errors import InputError

MAX_FILE_BYTES, MAX_TOTAL_BYTES, MAX_FILES = 60_000_000, 2_000_000_000, 40
_LEAST_BYTES = 50_000  # charged for any file, which also caps their number
_DEVICES = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)\s*(\.|$)", re.IGNORECASE)


def safe_name(typed: str) -> str:
    """A name that any system can store. Its letters stay, for it becomes a picture's name."""
    name = values.text(re.split(r"[/\\]", typed)[-1][-1000:], 1000)
    name = re.sub(r'[<>:"|?*]', "_", name).strip(". ") or "file"
    suffix = match[0] if (match := re.search(r"\.\w{1,8}$", name)) else ""
    stem = name.removesuffix(suffix).encode()[:150].decode(errors="ignore")
    return ("_" if _DEVICES.match(name) else "") + stem + suffix


class Uploads:
    def __init__(self, folder: Path) -> None:
        self._folder, self._used = folder, 0
        self._paths: dict[str, Path] = {}
        self._lock = threading.Lock()

    def add(self, name: str, data: bytes) -> str:
        token = secrets.token_hex(16)
        with self._lock:
            self._paths[token] = self._write(self._folder / token / safe_name(name), data)
        return token

    def keep(self, name: str, data: bytes) -> Path:
        """A file of our own making, written once however often it is asked for."""
        path = self._folder / hashlib.sha256(data).hexdigest()[:32] / safe_name(name)
        with self._lock:
            return path if path.exists() else self._write(path, data)

    def path(self, token: str) -> Path:
        if token not in self._paths:
            cause = "The studio no longer has this file."
            raise InputError(cause, fix="Take it out and add it again.")
        return self._paths[token]

    def folder(self, tokens: Sequence[str], name: str) -> Path:
        """A folder of that name, holding these uploads."""
        paths = list(map(self.path, tokens))
        folder = self._folder / hashlib.sha256(" ".join(tokens).encode()).hexdigest()[:32] / name
        with self._lock:
            if not folder.exists():
                folder.mkdir(parents=True)
                for path in paths:
                    link = folder / path.name
                    while link.exists():  # phones call every photo image.jpg
                        link = link.with_stem(f"{link.stem}_")
                    try:
                        os.link(path, link)
                    except OSError:
                        shutil.copyfile(path, link)
        return folder

    def _write(self, path: Path, data: bytes) -> Path:
        cost = max(len(data), _LEAST_BYTES)
        if self._used + cost > MAX_TOTAL_BYTES:
            cause = "The studio is holding too many files."
            raise InputError(cause, fix="Stop it and start it again.")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
        self._used += cost
        return path
