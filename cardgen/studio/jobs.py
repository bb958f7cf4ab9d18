"""Make each set of files in a process of its own, which can really be stopped.

A thread would not do: pdfium is not thread-safe, and a threaded server must not fork workers.
"""

import json
import os
import pickle
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from subprocess import PIPE, Popen
from tempfile import TemporaryDirectory
from typing import Any

from cardgen.errors import CardgenError, InputError
from cardgen.studio.tasks import Task
from cardgen.workers import Progress

MAX_RUNNING = 4
WORKER_FLAG = "--studio-worker"  # a bundled app is its own interpreter, and knows no -m


class Jobs:
    """The processes that are making files for the studio."""

    def __init__(self, folder: Path, cores: int) -> None:
        self._folder, self._cores = folder, cores
        self.running: set[Popen[bytes]] = set()
        self._change = threading.Condition()
        self._is_closed = False

    def run(self, stop: threading.Event, task: Task, progress: Progress) -> dict[str, Any]:
        """Do a task, and return its reply. Setting `stop` ends it, and deletes its files."""
        process = self._started()

        def watch() -> None:
            stop.wait()
            process.kill()

        threading.Thread(target=watch, daemon=True).start()
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=self._folder, ignore_cleanup_errors=True) as folder:
                cores = task.request.jobs or self._cores
                request = replace(task.request, output=Path(folder), jobs=cores)
                return _follow(process, replace(task, request=request), progress)
        finally:
            with self._change:
                self.running.remove(process)
                self._change.notify_all()

    def _started(self) -> Popen[bytes]:
        """Start a process that waits for its task."""
        module = [WORKER_FLAG] if hasattr(sys, "frozen") else ["-P", "-m", "cardgen.studio.worker"]
        with self._change:
            # Work that the page has just dropped takes a moment to end.
            if not self._change.wait_for(lambda: len(self.running) < MAX_RUNNING, timeout=1):
                cause = "The studio is busy with other tabs."
                raise InputError(cause, fix="Let one of them finish.")
            if self._is_closed:  # a process that started now would outlive the studio's folder
                raise InputError("The studio has stopped.", fix="Start it again.")
            process = Popen(
                [sys.executable, *module],
                stdin=PIPE,
                stdout=PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,  # Ctrl-C is for the studio, which then stops its jobs
            )
            self.running.add(process)
        return process

    def close(self) -> None:
        """Stop every job, and wait until their files are deleted."""
        with self._change:
            self._is_closed = True
            for process in self.running:
                process.kill()
            self._change.wait_for(lambda: not self.running)


def _follow(process: Popen[bytes], task: Task, progress: Progress) -> dict[str, Any]:
    """Send a task to its process, pass on its progress, and return its reply."""
    said: Any = None
    with suppress(OSError, ValueError), process:  # a kill may cut a line short
        assert process.stdin and process.stdout
        with process.stdin:
            pickle.dump(task, process.stdin)
        # The pipe closes when the last of its workers has gone too.
        for said in map(json.loads, process.stdout):
            if isinstance(said, list):
                progress(*said)
    if not isinstance(said, dict):
        cause = "The work stopped, perhaps for lack of memory."
        raise CardgenError(cause, fix="Try again with fewer cards.")
    return said
