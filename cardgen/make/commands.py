"""The one way in for the command line, the studio and the Python API."""

from pathlib import Path

from cardgen.errors import about
from cardgen.make import game
from cardgen.make.records import find
from cardgen.make.result import Result, pdf_path
from cardgen.options.definitions import Options
from cardgen.workers import Workers


def job_for(command: str, argument: str, options: Options, workers: Workers) -> game.Job:
    if command == "reprint":
        with about("record"):
            return game.recorded(find(Path(argument), options.ids), options)
    return game.new(command, options, workers)


def make(command: str, argument: str, options: Options, workers: Workers) -> Result:
    """`argument` is a handout's kind, or the path of what to reprint."""
    if command == "handout":
        from cardgen.make.handout import handout

        return handout(argument, options, workers)
    pdf_path(options, command, None)  # refuse a place that cannot be written before any work
    return game.make(job_for(command, argument, options, workers), options, workers)
