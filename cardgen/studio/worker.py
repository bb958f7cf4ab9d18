"""Do one task in a process of its own. In: the pickled task. Out: its state, as lines of JSON."""

import json
import pickle
import sys

from cardgen.errors import CardgenError, counted
from cardgen.make.commands import make
from cardgen.studio.tasks import Task
from cardgen.studio.wording import complaint, worded
from cardgen.workers import Workers


def _say(**state: object) -> None:
    """Fails once the studio has gone, and so ends the work."""
    print(json.dumps(state), flush=True)


def main() -> None:
    task: Task = pickle.load(sys.stdin.buffer)

    def progress(stage: str, done: int, total: int) -> None:
        _say(state="running", stage=stage, done=done, total=total)

    try:
        with Workers(task.options.jobs or 1, progress) as workers:
            result = make(task.command, task.argument, task.options, workers)
    except CardgenError as error:
        _say(state="failed", **complaint(error))
        return
    made = {"pdf": result.pdf, "key": result.key, "record": result.record}
    _say(
        state="done",
        files={role: path.name for role, path in made.items() if path},
        paper=f"{counted(result.sheets, 'sheet')} of {result.paper}",
        proved=result.proved,
        how=result.typed_how and worded(result.typed_how),
        notes=list(map(worded, result.typed_notes)),
        command=task.command_line,
        reprintable=task.command != "handout",
    )


if __name__ == "__main__":
    main()
