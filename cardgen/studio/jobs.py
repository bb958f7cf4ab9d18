"""Run each download in its own process, which can really be stopped.

A thread would not do: pdfium is not thread-safe, and a threaded server must not fork workers.
"""

import json
import os
import pickle
import secrets
import shutil
import sys
import threading
from contextlib import suppress
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any
from zipfile import ZipFile

from cardgen.errors import InputError
from cardgen.studio.tasks import Task

MAX_RUNNING, MAX_KEPT = 4, 40
WORKER_FLAG = "--studio-worker"  # a bundled app is its own interpreter, and knows no -m


def zipped(folder: Path) -> bytes:
    """Return a folder's files as a zip."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.write(path, path.relative_to(folder))
    return file.getvalue()


class Job:
    """One task that is running, or has run, in a process of its own."""

    def __init__(self, task: Task, folder: Path, cores: int) -> None:
        folder.mkdir(parents=True)
        self.folder = folder
        self.state: dict[str, Any] = {"state": "running", "stage": "Starting"}
        frozen = getattr(sys, "frozen", False)
        self.process = Popen(
            [sys.executable, *([WORKER_FLAG] if frozen else ["-P", "-m", "cardgen.studio.worker"])],
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=True,  # Ctrl-C is for the studio, which then stops its jobs
        )
        request = replace(task.request, output=folder, jobs=task.request.jobs or cores)
        self._reader = threading.Thread(
            target=self._follow, args=[replace(task, request=request)], daemon=True
        )
        self._reader.start()

    def _follow(self, task: Task) -> None:
        """Send the task to its process, and keep `state` up to date until that ends."""
        with suppress(OSError), self.process as process:
            assert process.stdin and process.stdout
            with process.stdin:
                pickle.dump(task, process.stdin)
            for line in process.stdout:
                with suppress(ValueError):  # cut short by a kill
                    self.state = json.loads(line)
        if self.state["state"] == "running":
            message = "The work stopped, perhaps for lack of memory. Try again with fewer cards."
            self.state = {"state": "failed", "error": message}

    def discard(self) -> None:
        """Stop the work, and delete its files."""
        self.process.kill()
        self._reader.join()  # the pipe closes when the last of its workers has gone too
        shutil.rmtree(self.folder, ignore_errors=True)


class Jobs:
    """The studio's running and recent jobs, by token."""

    def __init__(self, folder: Path, cores: int) -> None:
        self._folder, self._cores = folder, cores
        self._jobs: dict[str, Job] = {}
        self._lock = threading.RLock()

    def start(self, task: Task) -> str:
        """Start a task in a new process, and return its token."""
        token = secrets.token_hex(16)
        with self._lock:
            ended = [key for key, job in self._jobs.items() if job.state["state"] != "running"]
            if len(self._jobs) - len(ended) >= MAX_RUNNING:
                cause = "The studio is busy with other tabs."
                raise InputError(cause, fix="Let one of them finish.")
            for key in ended[:-MAX_KEPT]:
                self.discard(key)
            self._jobs[token] = Job(task, self._folder / token, self._cores)
        return token

    def get(self, token: str) -> Job | None:
        """Return the job with that token, or None."""
        return self._jobs.get(token)

    def discard(self, token: str) -> None:
        """Stop one job, and delete its files."""
        with self._lock:
            if job := self._jobs.pop(token, None):
                job.discard()

    def close(self) -> None:
        """Stop every job, and delete their files."""
        with self._lock:
            for token in list(self._jobs):
                self.discard(token)
