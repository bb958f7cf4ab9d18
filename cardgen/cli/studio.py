"""The command that opens the studio."""

import signal
import threading
import webbrowser
from contextlib import suppress

import click

from cardgen import interrupts
from cardgen.cli.common import command, cores


@command("studio", "cardgen studio", "cardgen studio --port 8000 --no-browser")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    metavar="N",
    help="The port on 127.0.0.1. If it is 0 or busy, a free one is taken. Default: 8642.",
)
@click.option("--no-browser", is_flag=True, help="Print the address, and do not open it.")
def studio(port: int, no_browser: bool) -> None:
    """Make games, levels and handouts in a local web page."""
    from cardgen.studio import server

    for stop in interrupts.STOPS:  # the studio has a folder and jobs to tidy away
        if signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)
    with suppress(KeyboardInterrupt), server.studio(port, cores()) as running:
        address = f"http://{server.HOST}:{running.port}/"
        if port not in (0, running.port):
            click.echo(f"Port {port} is busy or not allowed, so a free one was taken.", err=True)
        click.echo(f"The studio is open at {address} (press Ctrl-C to close it)")
        if not no_browser:  # a text-mode browser would block until it is quit
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        running.serve_forever()
