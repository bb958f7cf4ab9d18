"""Spread independent tasks over processes, and report progress."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, Self, TypeVar

from cardgen.errors import CardgenError

T = TypeVar("T")
Progress = Callable[[str, int, int], None]  # the stage, tasks done, tasks in all


def _serve_parent() -> None:
    """Leave Ctrl-C to the parent, and never outlive it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    parent = multiprocessing.parent_process()
    assert parent

    def follow() -> None:
        parent.join()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


class Workers:
    """Results come in the order of the tasks, so they never depend on the number of jobs."""

    def __init__(self, jobs: int = 1, progress: Progress | None = None) -> None:
        self.jobs = jobs
        self.progress = progress or (lambda *_: None)
        self._pool: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, *_: object) -> None:
        if kind:
            self.abandon()
        elif self._pool:
            self._pool.shutdown()

    def abandon(self) -> None:
        """Stop now, without waiting for tasks whose results nobody will read."""
        if self._pool:
            for process in list(self._pool._processes.values()):
                process.kill()
            self._pool.shutdown(cancel_futures=True)
            self._pool = None

    def start(
        self, stage: str, work: Callable[..., T], tasks: Sequence[tuple[Any, ...]]
    ) -> Iterator[T]:
        """Set `work(*task)` going for each task. The caller may do other things before reading."""
        results: Iterator[T]
        if self.jobs > 1 and len(tasks) > 1:
            self._pool = self._pool or ProcessPoolExecutor(self.jobs, initializer=_serve_parent)
            try:
                results = self._pool.map(work, *zip(*tasks, strict=True))
            except BrokenProcessPool:
                raise _stopped() from None
        else:
            results = (work(*task) for task in tasks)
        return self._report(stage, results, len(tasks))

    def _report(self, stage: str, results: Iterator[T], total: int) -> Iterator[T]:
        self.progress(stage, 0, total)
        try:
            for done, result in enumerate(results, 1):
                self.progress(stage, done, total)
                yield result
        except BrokenProcessPool:
            raise _stopped() from None


def _stopped() -> CardgenError:
    return CardgenError(
        "A worker process was stopped, perhaps for lack of memory. Nothing was written. "
        "Try again with --jobs 1."
    )
