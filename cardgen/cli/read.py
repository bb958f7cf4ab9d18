"""The command that shows how a list is read."""

import json
from typing import TYPE_CHECKING

import click

from cardgen.cli.common import Command, requested, show_rows
from cardgen.options.definitions import OPTIONS

if TYPE_CHECKING:
    from cardgen.inputs.lists import Reading
    from cardgen.inputs.lists.reading import Kind

_CHOICES = [OPTIONS[name] for name in ("sheet", "columns", "rows", "encoding")]


@click.command(
    cls=Command,
    epilog=Command.examples(
        "cardgen read roster class.xlsx", "cardgen read pairs words.txt --columns B,A --json"
    ),
    params=[
        click.Option(
            [each.flag],
            metavar=each.metavar,
            multiple=True,
            help=each.help.partition(" With two")[0],
        )
        for each in _CHOICES
    ],
)
@click.argument("kind", metavar="roster|pairs", type=click.Choice(["roster", "pairs"]))
@click.argument("file", type=click.Path())
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
def read(kind: "Kind", file: str, as_json: bool, **choices: object) -> None:
    """Show how a class list or a list of questions is read, and print nothing."""
    from cardgen.inputs.lists import reading_of

    reading = reading_of(kind, getattr(requested("book", {kind: file, **choices}).settings, kind))
    if as_json:
        click.echo(json.dumps(_as_json(reading)))
    else:
        _show(reading)
    show_rows([], reading.cautions, quiet=as_json)


def _as_json(reading: "Reading") -> dict[str, object]:
    """Return a reading of a list as `--json` prints it."""
    levels = [pupil.level for pupil in reading.pupils]
    return {
        "rows": reading.pairs or reading.entries,
        **({"levels": levels} if any(levels) else {}),
        "left_out": [
            {"row": line.number, "why": line.why, "cells": line.cells} for line in reading.left_out
        ],
        "columns": {column.letter: column.role for column in reading.columns if column.role},
        "sheet": reading.sheet or None,
        "notes": [str(note) for note in reading.cautions],
    }


def _show(reading: "Reading") -> None:
    """Print what was read from a list, and what was left out."""
    click.echo(reading.summary)
    names = [f"{p.name}  (level: {p.level})" if p.level else p.name for p in reading.pupils]
    for entry in names or reading.entries:
        click.echo(f"  {entry}")
    if reading.left_out:
        click.echo("Left out:")
    for line in reading.left_out:
        click.echo(f"  {line}")
