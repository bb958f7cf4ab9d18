"""The command that opens the studio."""

import signal
import threading
from collections.abc import Callable
from contextlib import suppress

import click

from cardgen import interrupts
from cardgen.cli.common import command, cores

PORT = 8642


def serve(port: int, ready: Callable[[str], object], patience: float | None = None) -> None:
    """Tell `ready` the address, then serve until stopped."""
    from cardgen.studio import server

    for stop in interrupts.STOPS:  # the studio has a folder and jobs to tidy away
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt), server.studio(port, cores(), patience) as running:
        if port not in (0, running.port):
            click.echo(f"Port {port} is busy or not allowed, so a free one was taken.", err=True)
        ready(f"http://{server.HOST}:{running.port}/")
        running.serve_forever()


@command("studio", "cardgen studio", "cardgen studio --port 8000 --no-browser")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=PORT,
    metavar="N",
    help="The port on 127.0.0.1. If it is 0 or busy, a free one is taken. Default: 8642.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
def studio(port: int, no_browser: bool) -> None:
    """Make games, levels and handouts in a local web page."""
    import webbrowser

    def ready(address: str) -> None:
        click.echo(f"The studio is open at {address} (press Ctrl-C to close it)")
        if not no_browser:  # a text-mode browser would block until it is quit
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(port, ready)
