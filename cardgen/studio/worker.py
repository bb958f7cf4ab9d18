"""Do one task in a process of its own. In: the pickled task. Out: its state, as lines of JSON."""

import json
import pickle
import sys
from pathlib import Path

from cardgen.errors import CardgenError
from cardgen.make import game as games
from cardgen.make import handout as handouts
from cardgen.make.result import Result
from cardgen.studio.tasks import Task
from cardgen.workers import Workers


def _say(**state: object) -> None:
    """Fails once the studio has gone, and so ends the work."""
    print(json.dumps(state), flush=True)


def _make(task: Task, workers: Workers) -> Result:
    if task.command == "handout":
        return handouts.handout(task.argument, task.options, workers)
    if task.command == "reprint":
        return games.reprint(Path(task.argument), task.options, workers)
    return (games.cookies if task.command == "cookies" else games.cupcake)(task.options, workers)


def main() -> None:
    task: Task = pickle.load(sys.stdin.buffer)

    def progress(stage: str, done: int, total: int) -> None:
        _say(state="running", stage=stage, done=done, total=total)

    try:
        with Workers(task.options.jobs or 1, progress) as workers:
            result = _make(task, workers)
    except CardgenError as error:
        _say(state="failed", error=str(error), field=getattr(error, "option", None))
        return
    made = {"pdf": result.pdf, "key": result.key, "record": result.record}
    _say(
        state="done",
        files={role: path.name for role, path in made.items() if path},
        paper=f"{result.sheets} sheet{'s' * (result.sheets != 1)} of {result.paper}",
        proved=result.proved,
        how=result.how_to_print,
        notes=result.notes,
        command=task.command_line,
        reprintable=task.command != "handout",
    )


if __name__ == "__main__":
    main()
