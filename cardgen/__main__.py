"""Start the command line. It loads nothing until a Ctrl-C would end it without a traceback."""

import os
import signal


def _leave(number: int, _: object) -> None:
    """End the process at once, on a Ctrl-C that comes while cardgen is still loading."""
    os.write(2, b"Error: Interrupted.\n")
    os._exit(128 + number)


def main() -> None:
    """Run the command line."""
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:
        signal.signal(signal.SIGINT, _leave)
    from cardgen import cli

    cli.main()


if __name__ == "__main__":
    main()
