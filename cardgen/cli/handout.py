"""The command that prints worksheets."""

import click

from cardgen.catalogue import SHEET_KINDS
from cardgen.cli.common import command, completing, requested, run


@command(
    "handout",
    "cardgen handout trace --roster class.xlsx --level easy",
    "cardgen handout chain --versions 4 --lang es",
    "cardgen handout pairs --pairs capitals.csv --pupils 24",
    options="handout",
)
@click.argument("kind", metavar="[KIND]", required=False, shell_complete=completing(SHEET_KINDS))
def handout(kind: str | None, **flags: object) -> None:
    run(requested("handout", flags, kind or ""))


_LISTED = "\n".join(f"  {name:<8}{kind.help}" for name, kind in SHEET_KINDS.items())
handout.help = f"""Print a different worksheet for each pupil, and a key.

\b
KIND is one of:
{_LISTED}

The answers go in NAME-key.pdf. Without a roster or a number, you get four versions."""
