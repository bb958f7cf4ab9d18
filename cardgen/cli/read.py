"""The command that shows how a list is read, and writes a copy of it to edit."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.asking import asking
from cardgen.cli.common import Command, requested, show_rows
from cardgen.errors import InputError, Note, quoted
from cardgen.options.definitions import LIST_CHOICES, LISTS, OPTIONS
from cardgen.settings import Request

if TYPE_CHECKING:
    from cardgen.inputs.lists import Reading
    from cardgen.inputs.lists.grid import Kind


@click.command(
    cls=Command,
    epilog=Command.examples(
        "cardgen read roster class.xlsx",
        "cardgen read pairs words.txt --columns B,A --json",
        "cardgen read roster message.txt -o class.csv",
    ),
    params=[
        click.Option(
            [each.flag],
            metavar=each.metavar,
            multiple=each.repeatable,
            is_flag=not each.metavar,
            help=each.help.partition(" With two")[0],
        )
        for each in map(OPTIONS.__getitem__, LIST_CHOICES)
    ],
)
@click.argument("kind", metavar="|".join(LISTS), type=click.Choice(LISTS))
@click.argument("file", type=click.Path())
@click.option("--level", multiple=True, metavar="FILE.toml", help="A level that the list may name.")
@click.option("-o", "--output", metavar="COPY.csv", help="Write a CSV or XLSX copy, to edit.")
@click.option("--force", is_flag=True, help="Replace a copy that has other content.")
@click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")
def read(kind: "Kind", file: str, output: str | None, as_json: bool, **flags: object) -> None:
    """Show how a class list or a list of questions is read, and print nothing."""
    from cardgen.inputs.lists import DoubtError

    request = requested("book", {kind: file, **flags})
    try:
        if as_json or output:
            reading = _reading(kind, request)
        else:
            reading = asking(lambda answered: _reading(kind, answered), request)
    except DoubtError as error:
        if not (output and (reading := error.reading).items):
            if as_json:
                click.echo(json.dumps({"doubts": _doubts_as_json(error.reading)}))
            raise
    if as_json:
        click.echo(json.dumps(_as_json(reading)))
    else:
        _show(reading)
    notes = [*reading.cautions, *(_copied(reading, Path(output), request.force) if output else ())]
    show_rows([], notes, quiet=as_json)


def _reading(kind: "Kind", request: Request) -> "Reading":
    """Read the request's list, which may name any level that the request gives."""
    from cardgen.inputs.lists import reading_of

    settings: Any = request.settings
    own = []
    if "level" in request.given:
        from cardgen.tangles.levels.files import find

        own = [find(level).name for level in settings.level]
    return reading_of(kind, getattr(settings, kind), own)


def _copied(reading: "Reading", path: Path, force: bool) -> list[Note]:
    """Write the copy, and return what to say of it."""
    from cardgen.files import write_together
    from cardgen.inputs.lists import copy

    writers = {".csv": copy.as_csv, ".xlsx": copy.as_workbook}
    if not (write := writers.get(path.suffix.lower())):
        raise InputError(
            f"{path.name} is not a CSV's name.", "output", "End it with .csv or .xlsx."
        )
    write_together({path: write(reading.kind, reading.whole_items)}, force)
    doubts = [Note(f"Check it: {doubt.cause}", severity="warning") for doubt in reading.doubts]
    use = f"--{reading.kind} {quoted(path)}"
    return [*doubts, Note(f"Wrote {path}. Edit it, and give {use}: it is taken letter for letter.")]


def _rows(reading: "Reading") -> object:
    """Return the names, or the pairs, as `--json` prints them."""
    return reading.items if reading.kind == "pairs" else reading.entries


def _doubts_as_json(reading: "Reading") -> list[dict[str, object]]:
    """Return each doubt with its choices: the options to give, and the rows that those read."""
    return [
        {
            "cause": doubt.cause,
            "choices": [
                {"options": reading.options(choice), "rows": _rows(choice.reading)}
                for choice in doubt.choices
            ],
        }
        for doubt in reading.doubts
    ]


def _as_json(reading: "Reading") -> dict[str, object]:
    """Return a reading of a list as `--json` prints it."""
    from cardgen.inputs.lists.grid import letter

    levels = [level or None for _, level in reading.items] if reading.kind == "roster" else []
    return {
        "rows": _rows(reading),
        **({"levels": levels} if any(levels) else {}),
        **(
            {"topics": topics}
            if (topics := [t for _, _, *own in reading.whole_items for t in own])
            else {}
        ),
        "left_out": [
            {"row": line.row.number, "why": line.why, "cells": line.row.cells}
            for line in reading.left_out
        ],
        "columns": {letter(column): role for column, role in sorted(reading.roles.items())},
        "sheet": reading.grid.name or None,
        "notes": [str(note) for note in reading.cautions],
    }


def _show(reading: "Reading") -> None:
    """Print what was read from a list, and what was left out."""
    click.echo(reading.summary)
    for entry, (_, level) in zip(reading.entries, reading.items, strict=True):
        click.echo(
            f"  {entry}  (level: {level})" if reading.kind == "roster" and level else f"  {entry}"
        )
    if reading.left_out:
        click.echo("Left out:")
    for line in reading.left_out:
        click.echo(f"  {line}")
