"""Do one task in a process of its own. In: the pickled task. Out: lines of JSON, the reply last."""

import os
import pickle
import sys

import msgspec

from cardgen.studio.making import run


def _say(line: object) -> None:
    """Send the studio one line. It fails once the studio has gone, which ends the work."""
    sys.stdout.buffer.write(msgspec.json.encode(line) + b"\n")
    sys.stdout.flush()


def main() -> None:
    """Do the task that is pickled on standard input."""
    if hasattr(os, "nice"):
        os.nice(5)  # it may have been started on a guess, and previews must not wait for it
    _say(run(pickle.load(sys.stdin.buffer), lambda *progress: _say(progress)))


if __name__ == "__main__":
    main()
