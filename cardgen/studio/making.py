"""Make a task's files, and say what was made."""

import threading
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZipFile

from cardgen.errors import CardgenError, Note, counted
from cardgen.jobs.make import make
from cardgen.studio.tasks import Task
from cardgen.workers import Progress, Workers

Reply = dict[str, Any]
DRAWING = threading.Lock()  # neither pdfium nor reportlab's font registry is thread-safe


def zipped(folder: Path) -> bytes:
    """Return a folder's files as a zip."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for path in sorted(filter(Path.is_file, folder.rglob("*"))):
            archive.write(path, path.relative_to(folder))
    return file.getvalue()


def run(task: Task, progress: Progress) -> Reply:
    """Do a task in this process, and return its files by role, or its error."""
    with (
        TemporaryDirectory(dir=task.request.output) as folder,
        Workers(task.request.jobs or 1, progress, repeats=True) as workers,
    ):
        task = replace(task, request=replace(task.request, output=Path(folder)))
        try:
            made = (_exported if task.command == "export" else _printed)(task, workers)
        except CardgenError as error:
            return task.screen.complaint(error)
    return {"name": task.name, "command": task.command_line, **made}


def _file(name: str, data: bytes) -> Reply:
    """Return a file as the page is sent it."""
    return {"suffix": Path(name).suffix, "data": data}


def _printed(task: Task, workers: Workers) -> Reply:
    """Make the task's PDF, and return its files and summary."""
    result = make(task.request, workers)
    made = {"pdf": result.pdf, "key": result.key, "record": result.record}
    # The test sheet's notes are for those who type commands.
    notes = () if task.command == "calibrate" else task.screen.remarks(result.notes)
    return {
        "files": {role: _file(path.name, path.read_bytes()) for role, path in made.items() if path},
        "paper": f"{counted(result.sheets, 'sheet')} of {result.paper}",
        "work": result.handwork,
        "proved": result.proved,
        "how": task.screen.remark(result.how_to_print)["text"],
        "notes": [note["text"] for note in notes],
        "reprintable": bool(result.handwork or result.key),
    }


def _exported(task: Task, workers: Workers) -> Reply:
    """Export a game, and return its one file, or a zip of several."""
    from platformdirs import user_downloads_path

    from cardgen.jobs.export import export

    is_for_tabletop = getattr(task.request.settings, "to", "") == "tts"
    home = user_downloads_path() / task.name if is_for_tabletop else None
    result = export(task.request, workers, home)
    first = [Note(f"First unpack the zip to {home}, where the game will look.")] if home else []
    if len(result.files) > 1:
        file = _file("files.zip", zipped(result.folder))
    else:
        file = _file(result.files[0].name, result.files[0].read_bytes())
    notes = task.screen.remarks([*first, *result.notes])
    return {"files": {"export": file}, "notes": [note["text"] for note in notes]}
