"""The command that prints worksheets."""

import click

from cardgen.cli.common import command, completing, run
from cardgen.tables import KINDS


@command(
    "handout",
    "cardgen handout trace --roster class.xlsx --level easy",
    "cardgen handout chain --versions 4 --lang es",
    "cardgen handout pairs --pairs capitals.csv --pupils 24",
    options="handout",
)
@click.argument("kind", metavar="[KIND]", required=False, shell_complete=completing(KINDS))
def handout(kind: str | None, **flags: object) -> None:
    run("handout", kind or "", flags)


_LISTED = "\n".join(f"  {name:<8}{kind.help}" for name, kind in KINDS.items())
handout.help = f"""Print a different worksheet for each pupil, and a key.

\b
KIND is one of:
{_LISTED}

The answers go in NAME-key.pdf. Without a roster or a number, you get four versions."""
