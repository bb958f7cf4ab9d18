"""Listen on this computer only, and leave nothing behind."""

import logging
import socket
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from werkzeug.serving import BaseWSGIServer, make_server

from cardgen.studio.app import create_app
from cardgen.studio.jobs import Jobs

HOST = "127.0.0.1"


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((HOST, port))
    except OSError:
        return socket.create_server((HOST, 0))


@contextmanager
def studio(port: int, cores: int) -> Iterator[BaseWSGIServer]:
    """A server that is ready to serve, on a free port if that one cannot be had."""
    logging.getLogger("werkzeug").setLevel(logging.ERROR)  # addresses hold file names
    with (
        _listen(port) as listener,
        TemporaryDirectory(prefix="cardgen-studio-", ignore_cleanup_errors=True) as folder,
        closing(Jobs(Path(folder, "jobs"), cores)) as jobs,
        make_server(
            HOST,
            listener.getsockname()[1],
            create_app(Path(folder, "uploads"), jobs),
            threaded=True,
            fd=listener.fileno(),
        ) as server,
    ):
        yield server
