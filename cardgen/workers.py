"""Spread independent tasks over processes, and report progress.

Each worker has a pipe of its own. The standard pools share one, and wait for ever on a worker that
is killed halfway through an answer.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from importlib import import_module
from queue import SimpleQueue
from typing import Any, Self, TypeVar

from cardgen import interrupts
from cardgen.errors import CardgenError, Fix

T = TypeVar("T")
_UNGUARDED = 75  # a worker's exit status
Progress = Callable[[str, int, int], None]  # the stage, tasks done, tasks in all


def _serve(pipe: Any) -> None:
    """Answer tasks until killed. Leave Ctrl-C to the parent, and never outlive it."""
    for stop in interrupts.STOPS:
        signal.signal(stop, signal.SIG_IGN if stop == signal.SIGINT else signal.SIG_DFL)
    parent = multiprocessing.parent_process()
    assert parent

    def follow() -> None:
        parent.join()
        os._exit(1)

    with suppress(EOFError, OSError, MemoryError, RuntimeError):  # the parent will say so
        threading.Thread(target=follow, daemon=True).start()
        pipe.send(None)
        while True:
            pipe.send(_answer(*pipe.recv()))


def _answer(work: Callable[..., T], task: tuple[Any, ...]) -> T | Exception:
    """Do one task, and return its result or its exception."""
    try:
        return work(*task)
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return error


def _forks() -> bool:
    """Whether workers start as copies of this process, and not afresh."""
    return multiprocessing.get_start_method() == "fork"


def _load(module: str) -> None:
    """Import a module in a worker."""
    import_module(module)


def shared_out(items: Sequence[T], most: int) -> list[Sequence[T]]:
    """Deal the items, like cards, into at most so many shares."""
    return [items[start::most] for start in range(min(len(items), most))]


class Workers:
    """Results come in the order of the tasks, so they never depend on the number of jobs."""

    def __init__(
        self, jobs: int = 1, progress: Progress | None = None, repeats: bool = False
    ) -> None:
        if jobs > 1 and getattr(multiprocessing.current_process(), "_inheriting", False):
            os._exit(_UNGUARDED)  # this is a worker, still importing the script that started it
        self.jobs = jobs
        self._progress = progress or (lambda *_: None)
        self._reported, self._repeats = ("", 0, 0), repeats
        self._processes: dict[multiprocessing.Process, Any] = {}  # and our end of each one's pipe
        self._loading: set[Any] = set()  # the pipes of those that have yet to say a word
        self._idle: SimpleQueue[Any] = SimpleQueue()
        self._threads = ThreadPoolExecutor(jobs)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.abandon()

    def progress(self, stage: str, done: int, total: int) -> None:
        """Report how far a stage has come."""
        self._reported = stage, done, total
        self._progress(stage, done, total)

    def still_working(self) -> None:
        """With `repeats`, give the last report again. In a browser, only a report can stop work."""
        if self._repeats and self._reported[0]:
            self._progress(*self._reported)

    def abandon(self) -> None:
        """Stop now, without waiting for tasks whose results nobody will read."""
        with interrupts.put_off():
            for process in self._processes:
                process.kill()
            self._threads.shutdown(cancel_futures=True)
            for process, pipe in self._processes.items():
                process.join()
                pipe.close()
            self._processes, self._idle = {}, SimpleQueue()
            self._threads = ThreadPoolExecutor(self.jobs)

    def start(
        self, stage: str, work: Callable[..., T], tasks: Sequence[tuple[Any, ...]]
    ) -> Iterator[T]:
        """Set `work(*task)` going for each task. The caller may do other things before reading.

        A stage with no name reports no progress.
        """
        if self.jobs == 1 or len(tasks) <= 1:
            return self._report(stage, (work(*task) for task in tasks), len(tasks))
        # Each is taken off as it is read, so that no result is kept in memory.
        awaited = deque(self.start_one(work, *task) for task in tasks)
        return self._report(stage, (awaited.popleft()() for _ in tasks), len(tasks))

    def start_one(self, work: Callable[..., T], *task: Any) -> Callable[[], T]:
        """Set `work(*task)` going, and return a way to wait for its result."""
        if self.jobs == 1:
            result = work(*task)
            return lambda: result
        try:
            with interrupts.put_off():
                self._hire()
                return self._threads.submit(self._ask, work, task).result
        except (OSError, RuntimeError):  # the system has no more processes or threads
            raise _stopped() from None

    def preload(self, module: str) -> None:
        """Have workers that start afresh import a module now. Forked ones inherit it."""
        if self.jobs > 1 and not _forks():
            self.start("", _load, [(module,)] * self.jobs)

    def _hire(self) -> None:
        """Start worker processes until there is one for each job."""
        if len(self._processes) == self.jobs:
            return
        from multiprocessing import resource_tracker  # a browser's Python lacks it, and needs none

        forks = _forks()
        # Never a fork server: an interrupted run would leave its socket's folder behind.
        context: Any = multiprocessing.get_context("fork" if forks else "spawn")
        with ExitStack() as hiring:
            # A new interpreter would die noisily of a Ctrl-C that came while it was loading.
            if hasattr(signal, "pthread_sigmask") and not forks:
                resource_tracker.ensure_running()  # which would undo the mask
                mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
                hiring.callback(signal.pthread_sigmask, signal.SIG_SETMASK, mask)
            while len(self._processes) < self.jobs:
                ours, theirs = multiprocessing.Pipe()
                with theirs:
                    process = context.Process(target=_serve, args=[theirs], daemon=True)
                    process.start()
                self._processes[process] = ours
                self._loading.add(ours)
                self._idle.put(ours)

    def _ask(self, work: Callable[..., T], task: tuple[Any, ...]) -> T:
        """Send one task to an idle worker, and wait for its result."""
        from multiprocessing import connection

        pipe = self._idle.get()
        worker = next(process for process, own in self._processes.items() if own is pipe)
        try:
            if pipe in self._loading:
                # On Windows, the pipe of a worker that dies before it has taken it never closes.
                if pipe not in connection.wait([pipe, worker.sentinel]):
                    raise EOFError
                pipe.recv()
                self._loading.remove(pipe)
            pipe.send((work, task))
            answer: T | Exception = pipe.recv()
        except (EOFError, OSError):
            worker.join(1)
            raise (_unguarded() if worker.exitcode == _UNGUARDED else _stopped()) from None
        finally:
            self._idle.put(pipe)
        if isinstance(answer, Exception):
            raise answer
        return answer

    def _report(self, stage: str, results: Iterator[T], total: int) -> Iterator[T]:
        """Yield the same results, reporting progress as each arrives."""
        progress = self.progress if stage else lambda *_: self.still_working()
        progress(stage, 0, total)
        for done, result in enumerate(results, 1):
            progress(stage, done, total)
            yield result


def _stopped() -> CardgenError:
    """Return the error for a worker that was killed."""
    cause = "A worker process was stopped, perhaps for lack of memory. Nothing was written."
    return CardgenError(cause, fix=Fix("Try again with {jobs}.", jobs=1))


def _unguarded() -> CardgenError:
    """Return the error for a script that starts workers without guarding its main code."""
    cause = "Where workers start afresh, each runs your script again, and this one made more."
    return CardgenError(
        cause, fix='Put its work under `if __name__ == "__main__":`, or use jobs=1.'
    )
