"""The commands that print the games."""

from pathlib import Path

import click

from cardgen.cli.common import command, resolved, summarise, working


@command(
    "cookies",
    "cardgen cookies",
    "cardgen cookies --level starter --level easy --paper letter",
    'cardgen cookies --pictures holiday --title "Our Party"',
    options="cookies",
)
def cookies(**flags: object) -> None:
    """Print the licorice game: follow the tangled lines."""
    options = resolved("cookies", flags)
    from cardgen.make import game as games

    with working(options.jobs, options.quiet) as workers:
        result = games.cookies(options, workers)
    summarise(result, options.quiet)


@command(
    "cupcake",
    "cardgen cupcake",
    "cardgen cupcake --players 6 --designs 12 --ink low",
    options="cupcake",
)
def cupcake(**flags: object) -> None:
    """Print the cupcake game: match, and say please."""
    options = resolved("cupcake", flags)
    from cardgen.make import game as games

    with working(options.jobs, options.quiet) as workers:
        result = games.cupcake(options, workers)
    summarise(result, options.quiet)


@command(
    "reprint",
    "cardgen reprint output/cookies-7.json --ids easy-03 -o lost.pdf",
    "cardgen reprint output/cookies-7.json --paper letter --sides fold",
    options="reprint",
)
@click.argument("record", metavar="FILE.json", type=click.Path(path_type=Path))
def reprint(record: Path, **flags: object) -> None:
    """Print the same cards again, all or a few.

    Print options that you leave out stay as they are in the record.
    """
    options = resolved("reprint", flags)
    from cardgen.make import game as games

    with working(options.jobs, options.quiet) as workers:
        result = games.reprint(record, options, workers)
    summarise(result, options.quiet)


COMMANDS = (cookies, cupcake, reprint)
