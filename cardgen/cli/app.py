"""The double-click app. With arguments it is the command line.

Without any, it finds the user's studio or starts one in the background, opens its page, and ends.
So no console stays open on Windows, and macOS, which never starts an app twice, hears every click.
"""

import ctypes
import json
import multiprocessing
import os
import shutil
import subprocess
import sys
import textwrap
import time
import webbrowser
from contextlib import suppress
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import click
from filelock import FileLock, Timeout
from platformdirs import user_state_path

from cardgen import cli
from cardgen.cli import studio
from cardgen.errors import CardgenError

PATIENCE_SECONDS = 3600  # long, for a browser may put a hidden tab to sleep
START_SECONDS = 120  # a virus scanner may first read every file
_SERVE = "background-studio"
_FROZEN = getattr(sys, "frozen", False)


def _state_file(name: str) -> Path:
    """Return the path of one of the app's own files, in the user's state folder."""
    return user_state_path("cardgen", appauthor=False, ensure_exists=True) / name


@click.command(_SERVE, hidden=True)
@click.option("--patience", type=float, default=PATIENCE_SECONDS, envvar="CARDGEN_PATIENCE")
def _serve(patience: float) -> None:
    """Run the studio, holding the lock that tells a second click that it is running."""
    with FileLock(_state_file("running.lock"), START_SECONDS):
        studio.serve(studio.PORT, _state_file("address").write_text, patience)


def _is_running() -> bool:
    """Whether another process is running the studio."""
    try:
        with FileLock(_state_file("running.lock"), 0):
            return False
    except Timeout:
        return True


def _address_if_answering() -> str | None:
    """Return the running studio's address, or None if it does not answer yet."""
    with suppress(OSError, ValueError):
        address = _state_file("address").read_text()
        with build_opener(ProxyHandler({})).open(f"{address}here", timeout=10) as reply:
            return address if json.load(reply)["studio"] else None
    return None


def _start() -> subprocess.Popen[bytes]:
    """Start the studio in a process of its own, which writes to the log."""
    _state_file("address").unlink(missing_ok=True)  # its port may be another user's by now
    with _state_file("studio.log").open("wb") as log:
        return subprocess.Popen(
            [sys.executable, *([] if _FROZEN else ["-P", "-m", "cardgen.cli.app"]), _SERVE],
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


def _find_or_start() -> str:
    """Return the studio's address, starting it if need be. One that is quitting is replaced."""
    started, deadline = None, time.monotonic() + START_SECONDS
    with FileLock(_state_file("starting.lock")):
        while time.monotonic() < deadline:
            if not _is_running():
                started = started or _start()
            elif address := _address_if_answering():
                return address
            if started and started.poll() is not None:
                said = _state_file("studio.log").read_text(errors="replace").strip().splitlines()
                # The bundle's loader adds a line of its own to a traceback.
                last = [line for line in said if not line.startswith("[PYI-")][-1:]
                raise CardgenError(
                    " ".join(["The studio could not start.", *last]),
                    fix=f"Unpack the whole zip again. See {_state_file('studio.log')} for details.",
                )
            time.sleep(0.05)
    fix = f"Try again, or restart the computer. Any details are in {_state_file('studio.log')}"
    raise CardgenError("The studio does not answer.", fix=fix)


def _alert(message: str) -> None:
    """Show a message in a dialog, since after a double click nobody sees what is printed."""
    click.echo(message, err=True)
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "cardgen", 0x10030)  # a warning, in front
        return
    script = 'on run argv\ndisplay alert "cardgen" message (item 1 of argv)\nend run'
    dialogs = (
        ["osascript", "-e", script],
        ["zenity", "--warning", "--title=cardgen", "--no-markup", "--text"],
        ["kdialog", "--title", "cardgen", "--sorry"],
        ["xmessage", "-center"],
    )
    if dialog := next((dialog for dialog in dialogs if shutil.which(dialog[0])), None):
        lines = textwrap.fill(message, break_long_words=False, break_on_hyphens=False)
        subprocess.run([*dialog, lines], check=False)


def _open_in_browser() -> int:
    """Open the studio in the user's browser, and return the exit status."""
    click.echo("Opening the studio in your browser...")
    try:
        address = _find_or_start()
    except CardgenError as error:
        _alert(str(error))
        return 3
    except OSError as error:
        _alert(f"The studio could not start: {error}. Check that the disk is not full or locked.")
        return 3
    click.echo(f"The studio is open at {address} (its Quit button closes it)")
    if sys.platform == "win32":
        ctypes.windll.kernel32.SetDllDirectoryW(None)  # or the browser would inherit the bundle's
    if not webbrowser.open(address):
        _alert(f"No browser could be opened. Open one yourself, and go to {address}")
    return 0


def _keep_libraries_to_ourselves() -> None:
    """Restore the user's library path, or a browser would load the bundle's libraries."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # so our own children set theirs afresh
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if usual := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = usual


def main() -> None:
    """Open the studio or, given arguments, act as the command line or as a worker."""
    multiprocessing.freeze_support()
    if _FROZEN:
        _keep_libraries_to_ourselves()
    arguments = sys.argv[1:]
    if not arguments:
        sys.exit(_open_in_browser())
    if arguments[0].startswith("--studio"):  # spares every other command these imports
        from cardgen.studio import jobs, worker

        if arguments == [jobs.WORKER_FLAG]:
            return worker.main()
    if arguments == [_SERVE]:
        cli.cardgen.add_command(_serve)
    return cli.main()


if __name__ == "__main__":
    main()
