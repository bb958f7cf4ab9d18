"""The commands that serve printers: a test sheet for yours, and files for other people's."""

from pathlib import Path

import click

from cardgen.cli.common import command, made, requested, show_rows, working


@command(
    "calibrate",
    "cardgen calibrate",
    "cardgen calibrate --back-offset 1.5,-2 -o check.pdf",
    options="calibrate",
    output="Where to write. Default: output/calibrate.pdf.",
)
def calibrate(**flags: object) -> None:
    """Print a test sheet for scale and lining up backs.

    Read it against a window. It gives the --back-offset to type, and shows whether the page was
    shrunk and which edge flips.
    """
    result = made(request := requested("calibrate", flags))
    rows = [
        ("File", f"{result.pdf} (record: {result.record.name})"),
        ("Paper", f"1 sheet of {result.paper}"),
        ("Print", result.how_to_print),
    ]
    show_rows(rows, result.notes, request.quiet)


@command(
    "export",
    "cardgen export output/cookies-7.pdf --to svg",
    "cardgen export output/cookies-7.pdf --to game-crafter -o order",
    options="export",
    output="The folder to write. Default: output/GAME-SEED-TARGET.",
)
@click.argument("record", metavar="FILE.pdf|json", type=click.Path(path_type=Path))
def export(record: Path, **flags: object) -> None:
    """Write files for shops, cutting machines and screens.

    The cards are proved again first. PNG and SVG pictures have no bleed unless --bleed is given,
    and the shops always get their own.
    """
    request = requested("export", flags, source=record)
    from cardgen.jobs import export

    with working(request.jobs, request.quiet) as workers:
        result = export.export(request, workers)
    first, more = result.files[0].name, len(result.files) - 1
    rows = [
        ("Folder", str(result.folder)),
        ("Files", f"{first} and {more} more" if more else first),
    ]
    show_rows(rows, result.notes, request.quiet)


COMMANDS = (calibrate, export)
