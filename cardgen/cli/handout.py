"""The command that prints worksheets."""

import click

from cardgen.cli.common import command, completing, resolved, summarise, working

_KINDS = ("trace", "chain", "match", "pairs", "maths", "lesson")


@command(
    "handout",
    "cardgen handout trace --roster class.xlsx --level easy",
    "cardgen handout chain --versions 4 --lang es",
    "cardgen handout pairs --pairs capitals.csv --pupils 24",
    options="handout",
)
@click.argument("kind", metavar="[KIND]", required=False, shell_complete=completing(_KINDS))
def handout(kind: str | None, **flags: object) -> None:
    """Print a different worksheet for each pupil, and a key.

    \b
    KIND is one of:
      trace   follow each line and circle its end (the default)
      chain   follow a row of three cards, as in the game
      match   find, join and count matching cupcakes
      pairs   trace from question to answer (the default with --pairs)
      maths   count and compose the cards, from age 9
      lesson  a one-page plan for the teacher

    The answers go in NAME-key.pdf. Without a roster or a number, you get four versions.
    """
    options = resolved("handout", flags)
    from cardgen.make import handout as handouts

    with working(options.jobs, options.quiet) as workers:
        result = handouts.handout(kind or ("pairs" if options.pairs else "trace"), options, workers)
    summarise(result, options.quiet)
