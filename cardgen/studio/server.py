"""Listen on this computer only, and leave nothing behind."""

import logging
import shutil
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir

from filelock import FileLock
from werkzeug.serving import BaseWSGIServer, make_server

from cardgen.studio.app import create_app
from cardgen.studio.jobs import Jobs

HOST = "127.0.0.1"
_FOLDER, _LOCK = "cardgen-studio-", "in-use"
_BEAT_SECONDS = 1.0


def _listen(port: int) -> socket.socket:
    """Listen on that port or the next free one.

    A browser keeps its work by port, so it must repeat.
    """
    for near in range(port, min(port + 10, 65536)) if port else ():
        with suppress(OSError):
            return socket.create_server((HOST, near))
    return socket.create_server((HOST, 0))


def _sweep() -> None:
    """Remove the names and photos that a killed studio left. A live one holds its folder's lock."""
    for folder in Path(gettempdir()).glob(f"{_FOLDER}*"):
        with suppress(OSError):  # which a lock's timeout is too
            starting = not (folder / _LOCK).exists() and time.time() - folder.stat().st_mtime < 60
            if not starting and not folder.is_symlink():
                FileLock(folder / _LOCK, timeout=0).acquire().lock.release()
                shutil.rmtree(folder)


@contextmanager
def studio(port: int, cores: int, patience: float | None = None) -> Iterator[BaseWSGIServer]:
    """Provide a server that is ready to serve, on another port if that one cannot be had.

    Its page can stop it. With `patience`, so do that many seconds without a word from any page.
    """
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # addresses hold file names
    _sweep()
    with (
        _listen(port) as listener,
        TemporaryDirectory(prefix=_FOLDER, ignore_cleanup_errors=True) as folder,
        FileLock(Path(folder, _LOCK)),
        closing(Jobs(Path(folder, "jobs"), cores)) as jobs,
    ):
        app, port = create_app(Path(folder, "uploads"), jobs), listener.getsockname()[1]
        heard, leaving = threading.Event(), threading.Event()
        app.before_request(heard.set)
        app.add_url_rule("/here", "here", lambda: {"studio": True})
        app.add_url_rule("/quit", "quit", lambda: leaving.set() or {}, methods=["POST"])  # type: ignore[func-returns-value]

        def watch() -> None:
            quiet = 0.0  # counted in beats, so that a computer's sleep does not count
            while (patience is None or quiet < patience) and not leaving.wait(_BEAT_SECONDS):
                quiet = 0 if heard.is_set() else quiet + _BEAT_SECONDS
                heard.clear()
            server.shutdown()

        with make_server(HOST, port, app, threaded=True, fd=listener.fileno()) as server:
            threading.Thread(target=watch, daemon=True).start()
            try:
                yield server
            finally:
                leaving.set()
