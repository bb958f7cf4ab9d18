"""At a terminal, ask about a doubtful list and carry on."""

import sys
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

import click
from msgspec import structs

from cardgen.cli import console
from cardgen.errors import InputError, one_line, quoted
from cardgen.settings import Request

T = TypeVar("T")


def asking(job: Callable[[Request], T], request: Request) -> T:
    """Do the job, and do it again with the user's answer each time that a list raises a doubt."""
    while True:
        try:
            return job(request)
        except InputError as error:
            if not (sys.stdin and sys.stdin.isatty() and console.is_watched()):
                raise
            request = _answered(error, request)


def _answered(error: InputError, request: Request) -> Request:
    """Ask about the first doubt, and return the request with the answer in it."""
    from cardgen.inputs.lists.reading import DoubtError, described

    if not isinstance(error, DoubtError) or not (doubt := error.reading.doubts[0]).choices:
        raise error
    reading = error.reading
    click.echo(one_line(error.args[0]), err=True)
    for number, choice in enumerate(doubt.choices, 1):
        click.echo(one_line(f"  {number}. {described(choice.reading, 12)}"), err=True)
    click.echo("  0. None of these", err=True)
    number = click.prompt("Which is right?", type=click.IntRange(0, len(doubt.choices)), err=True)
    if not number:
        raise InputError(f"{reading.file} was not read.", reading.kind, error.way_out)
    choice = doubt.choices[number - 1]
    options = " ".join(map(quoted, reading.options(choice)))
    click.echo(one_line(f"Next time, give {options}"), err=True)
    file = replace(getattr(request.settings, reading.kind), selection=choice.selection)
    return replace(request, settings=structs.replace(request.settings, **{reading.kind: file}))
