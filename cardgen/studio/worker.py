"""Do one task in a process of its own. In: the pickled task. Out: its state, as lines of JSON."""

import json
import pickle
import sys
from dataclasses import replace
from typing import Any

from platformdirs import user_downloads_path

from cardgen.errors import CardgenError, Note, counted
from cardgen.jobs.export import export
from cardgen.jobs.make import make
from cardgen.studio.jobs import zipped
from cardgen.studio.tasks import Task
from cardgen.studio.wording import complaint, for_the_page, worded
from cardgen.workers import Workers


def _say(**state: object) -> None:
    """Send the studio one line of state. It fails once the studio has gone, which ends the work."""
    print(json.dumps(state), flush=True)


def _printed(task: Task, workers: Workers) -> dict[str, Any]:
    """Make the task's PDF, and return its files and summary."""
    result = make(task.request, workers)
    made = {"pdf": result.pdf, "key": result.key, "record": result.record}
    # The test sheet's notes are for those who type commands.
    notes = () if task.command == "calibrate" else for_the_page(result.notes)
    return {
        "files": {role: path.name for role, path in made.items() if path},
        "paper": f"{counted(result.sheets, 'sheet')} of {result.paper}",
        "work": result.handwork,
        "proved": result.proved,
        "how": worded(result.how_to_print),
        "notes": list(map(worded, notes)),
        "reprintable": task.command != "calibrate",
    }


def _exported(task: Task, workers: Workers) -> dict[str, Any]:
    """Export a game, and return its one file, or a zip of several."""
    folder = task.request.output
    assert folder
    request, home = (
        replace(task.request, output=folder / "files"),
        user_downloads_path() / task.name,
    )
    result = export(request, workers, home)
    notes, first = list(result.notes), result.files[0]
    if len(result.files) > 1:
        (folder / "files.zip").write_bytes(zipped(result.folder))
    if getattr(request.settings, "to", "") == "tts":
        notes.insert(0, Note(f"First unpack the zip to {home}, where the game will look."))
    name = "files.zip" if len(result.files) > 1 else f"files/{first.name}"
    return {"files": {"export": name}, "notes": list(map(worded, notes))}


def main() -> None:
    """Do the task that is pickled on standard input."""
    task: Task = pickle.load(sys.stdin.buffer)

    def progress(stage: str, done: int, total: int) -> None:
        _say(state="running", stage=stage, done=done, total=total)

    try:
        with Workers(task.request.jobs or 1, progress) as workers:
            made = (_exported if task.command == "export" else _printed)(task, workers)
    except CardgenError as error:
        _say(state="failed", **complaint(error))
        return
    _say(state="done", name=task.name, command=task.command_line, **made)


if __name__ == "__main__":
    main()
