"""The commands that print the games."""

from pathlib import Path

import click

from cardgen.catalogue import GAMES
from cardgen.cli.common import command, requested, run
from cardgen.product import GameProduct


def _game_command(name: str, product: GameProduct) -> click.Command:
    """Build the command that prints one game."""

    def game(**flags: object) -> None:
        run(requested(name, flags))

    game.__doc__ = product.help
    examples = (f"cardgen {name} {example}".strip() for example in ("", *product.examples))
    return command(name, *examples, options=name)(game)


@command(
    "reprint",
    "cardgen reprint output/cookies-7.pdf --ids easy-03 -o lost.pdf",
    "cardgen reprint output/cookies-7.pdf --paper letter --sides fold",
    "cardgen reprint output/handout-7.pdf --ids Amara",
    options="reprint",
)
@click.argument("record", metavar="FILE.pdf|json", type=click.Path(path_type=Path))
def reprint(record: Path, **flags: object) -> None:
    """Print the same cards again, or a pupil's sheet.

    Print options that you leave out stay as they are in the record.
    """
    run(requested("reprint", flags, source=record))


COMMANDS = (*(_game_command(*each) for each in GAMES.items()), reprint)
