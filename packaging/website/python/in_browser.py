"""The studio's calls, as the site's worker makes them."""

import gc
import os
import sys
import sysconfig
from collections.abc import Callable
from importlib import invalidate_caches
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from pyodide.ffi import JsException
from the_worker import extras, fetchNow

from cardgen.errors import CardgenError, InputError
from cardgen.studio.calls import Calls
from cardgen.studio.uploads import Uploads

os.link = os.symlink  # there are no hard links here, and copies of photos would fill the memory
gc.freeze()
gc.set_threshold(100_000)  # as on the command line
_uploads = Uploads(Path("/tmp/uploads"))


class Stopped(BaseException):
    """The page no longer wants the reply."""


class FetchedWhenNeeded:
    """Fetches the bundle of a rarely needed module, just before Python looks for that module."""

    def __init__(self) -> None:
        self.missing = set(extras)

    def find_spec(self, name: str, *_: object) -> None:
        if name not in self.missing:
            return
        try:
            with ZipFile(BytesIO(fetchNow(f"python/{name}.zip").to_bytes())) as archive:
                if archive.testzip():
                    raise BadZipFile
                archive.extractall(sysconfig.get_path("purelib"))
        except (JsException, BadZipFile):
            cause = "This needs a part of the studio that could not be downloaded."
            raise CardgenError(cause, fix="Connect to the internet, and try again.") from None
        self.missing.remove(name)
        invalidate_caches()


sys.meta_path.insert(0, FetchedWhenNeeded())


def add_upload(token: str, name: str, data: object) -> None:
    """Keep a file. If it is refused, the call that names it says so."""
    try:
        _uploads.add(token, name, data.to_bytes())
    except InputError:
        _uploads.forget()  # it is full, and the page will send again what is still in use


def answer(name: str, message: str, report: Callable[[str, int, int], bool]) -> bytes | None:
    """Return the reply to a call, or None if it was stopped. `report` says whether to go on."""

    def progress(stage: str, done: int, total: int) -> None:
        if not report(stage, done, total):
            raise Stopped

    try:
        return Calls(_uploads, progress).answer(name, message)
    except Stopped:
        return None
