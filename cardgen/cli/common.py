"""What the commands share: flags from the option definitions, progress, and the summary."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import console
from cardgen.cli.asking import asking
from cardgen.errors import Note, counted
from cardgen.options.definitions import OPTIONS, Option
from cardgen.settings import Request

if TYPE_CHECKING:
    from cardgen.jobs.result import Result
    from cardgen.workers import Workers

_OTHER_FLAGS = {"output": ["-o"], "colours": ["--colors"]}


class Command(click.Command):
    """Lists its options under their groups."""

    @staticmethod
    def examples(*lines: str) -> str:
        """Format example commands for the end of a help page."""
        return "\b\nExamples:\n" + "\n".join(f"  {line}" for line in lines)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        """Write the options in the help page, under the heading of each one's group."""
        sections: dict[str, list[tuple[str, str]]] = {}
        for parameter in self.get_params(ctx):
            option = OPTIONS.get(parameter.name or "") if isinstance(parameter, _Flag) else None
            title = f"{option.group} options" if option and option.group != "All" else "Options"
            # The usage line shows the arguments.
            if isinstance(parameter, click.Option) and (row := parameter.get_help_record(ctx)):
                sections.setdefault(title, []).append(row)
        for title, rows in sections.items():
            with formatter.section(title):
                formatter.write_dl(rows)


def completing(names: Iterable[str], is_path: bool = False) -> Callable[..., list[Any]]:
    """Return a shell completer that offers the names that fit, or failing those a file."""

    def complete(_: object, __: object, typed: str) -> list[Any]:
        from click.shell_completion import CompletionItem

        named = [CompletionItem(name) for name in names if name.startswith(typed)]
        return [CompletionItem(typed, type="file")] if is_path and not named else named

    return complete


class _Flag(click.Option):
    """Takes text as it is: the option's own parser reads it later, as it reads a config file."""

    def __init__(self, option: Option, hidden: bool, **changes: str) -> None:
        names = [option.flag, *_OTHER_FLAGS.get(option.name, ())]
        if not option.metavar:
            super().__init__(names, is_flag=True, default=None, help=option.help, hidden=hidden)
            return
        is_path = any(word in option.metavar for word in ("FILE", "DIR"))
        settings: dict[str, Any] = {"metavar": option.metavar, "help": option.help} | changes
        settings |= {"shell_complete": completing(option.choices, is_path), "hidden": hidden}
        super().__init__([*names, option.name], multiple=option.repeatable, **settings)


def command(
    name: str, *examples: str, options: str | None = None, output: str | None = None
) -> Callable[[Callable[..., Any]], click.Command]:
    """Make a function a command with the flags of `options`. `output` is its own help for -o."""

    def decorate(function: Callable[..., Any]) -> click.Command:
        built = click.command(name, cls=Command, epilog=Command.examples(*examples))(function)
        own = {parameter.name for parameter in built.params}
        # The other commands' flags are taken too, unlisted, so that refusing one can say why.
        for option in OPTIONS.values() if options else ():
            changes = (
                {"help": output, "metavar": "PATH"} if output and option.name == "output" else {}
            )
            if option.name not in own:
                built.params.append(_Flag(option, options not in option.commands, **changes))
        return built

    return decorate


def cores() -> int:
    """Return how many processes to use unless --jobs is given."""
    available = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(8, available or 1)


def requested(
    command: str, flags: Mapping[str, object], kind: str = "", **arguments: Any
) -> Request:
    """Return what a command was asked for, given its flags as click passes them."""
    from cardgen.options.resolve import resolve

    given = {name: value for name, value in flags.items() if value != ()}
    return resolve(command, given, kind, **arguments)


@contextmanager
def working(jobs: int | None, quiet: bool) -> Iterator["Workers"]:
    """Provide workers whose progress shows as a bar, if anyone is watching."""
    from cardgen.workers import Workers

    shown = console.is_watched() and not quiet
    try:
        with Workers(jobs or cores(), console.show_progress if shown else None) as workers:
            yield workers
    finally:
        if shown:
            console.clear_progress()


def made(request: Request) -> "Result":
    """Make what is requested, with a progress bar."""
    with working(request.jobs, request.quiet) as workers:
        workers.preload("cardgen.tangles.cards")
        from cardgen.jobs.make import make

        return make(request, workers)


def run(request: Request) -> None:
    """Make what is requested, and print its summary."""
    summarise(asking(made, request), request.quiet)


def summarise(result: "Result", quiet: bool) -> None:
    """Print what was made, where it is, and how to print it."""
    rows = [
        ("File", f"{result.pdf} (record: {result.record.name})"),
        ("Answers", str(result.key or "")),
        ("Seed", str(result.seed)),
        ("Paper", f"{counted(result.sheets, 'sheet')} of {result.paper}"),
        ("Work", result.handwork),
        ("Proved", result.proved),
        ("Print", result.how_to_print),
    ]
    show_rows(rows, result.notes, quiet)


def show_rows(rows: list[tuple[str, str]], notes: Sequence[Note], quiet: bool) -> None:
    """Print the warnings and, unless `quiet`, the labelled rows and other notes."""
    for note in notes:
        if note.severity == "warning":
            click.echo(str(note), err=True)
    remarks = [("Note", str(note)) for note in notes if note.severity == "remark"]
    for label, text in rows + remarks if not quiet else ():
        if text:
            click.echo(f"{label + ':':<9}{text}")
