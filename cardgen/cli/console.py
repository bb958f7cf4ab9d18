"""How the process meets its terminal: code pages, closed pipes, progress and Ctrl-C."""

import errno
import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import click

from cardgen import interrupts

_BAR, _LINE = 24, 60  # characters


class _Stream(io.TextIOWrapper):
    """Goes quiet when its reader has gone, so that `| head` does not change the exit status."""

    def write(self, text: str, /) -> int:
        with self._ignoring_closed_pipe():
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with self._ignoring_closed_pipe():
            super().flush()

    @contextmanager
    def _ignoring_closed_pipe(self) -> Iterator[None]:
        """Drop the output from now on if its reader has gone, as after `head`."""
        try:
            yield
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            if error.errno not in (errno.EPIPE, errno.EINVAL):  # the second is Windows' word for it
                raise


def take_over() -> None:
    """Make output safe for any console, and make Ctrl-C end the process without a traceback."""
    for name in ("stdout", "stderr"):
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # A Windows code page lacks most letters.
            own = _Stream(stream.buffer, stream.encoding, "backslashreplace", line_buffering=True)
            setattr(sys, name, own)
    for stop in interrupts.STOPS:
        if signal.getsignal(stop) != signal.SIG_IGN:  # as under nohup
            signal.signal(stop, _stop)


def _stop(number: int, _: object) -> None:
    """End the process on a signal. An exception would not do: libraries swallow or change it.

    There is nothing to tidy but the workers, since writing files puts signals off.
    """
    with suppress(OSError):
        os.write(2, (b"\n" if os.isatty(2) else b"") + b"Error: Interrupted.\n")
    # Not imported here, for it may be half loaded; and if it is, there are no workers yet.
    for worker in getattr(sys.modules.get("multiprocessing"), "active_children", list)():
        worker.kill()
    os._exit(128 + number)


def is_watched() -> bool:
    """Whether the error output is a terminal, where a progress bar can be drawn."""
    return bool(sys.stderr and sys.stderr.isatty())


def show_progress(stage: str, done: int, total: int) -> None:
    """Draw the progress bar over its last state."""
    bar = "#" * (_BAR * done // max(total, 1))
    click.echo(f"\r{stage:<16}[{bar:-<{_BAR}}] {done}/{total}".ljust(_LINE), nl=False, err=True)


def clear_progress() -> None:
    """Rub out the progress bar."""
    click.echo("\r".ljust(_LINE) + "\r", nl=False, err=True)
