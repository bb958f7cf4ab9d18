"""Put off Ctrl-C and its kin during the few steps that must not be left half done."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

STOPS = [getattr(signal, n) for n in ("SIGINT", "SIGTERM", "SIGHUP") if hasattr(signal, n)]


@contextmanager
def put_off() -> Iterator[list[int]]:
    """Hold signals back, and list those that come. The first takes its usual effect at the end."""
    came: list[int] = []
    usual = {}
    try:
        # Python runs handlers only in the main thread, so no other is ever interrupted.
        for stop in STOPS if threading.current_thread() is threading.main_thread() else ():
            if signal.getsignal(stop) not in (signal.SIG_IGN, None):
                usual[stop] = signal.signal(stop, lambda number, _: came.append(number))
        yield came
    finally:
        for stop, handler in usual.items():
            signal.signal(stop, handler)
        if came:
            signal.raise_signal(came[0])
