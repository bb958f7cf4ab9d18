"""The command that prints puzzle books."""

from cardgen.cli.common import command, requested, run


@command(
    "book",
    "cardgen book --name Mia --sides booklet",
    "cardgen book --pages 24 --level easy --level fiendish --topic times:7",
    "cardgen book --roster class.xlsx --ink black",
    options="book",
)
def book(**flags: object) -> None:
    """Print a puzzle book that gets steadily harder.

    The solutions are at the back. With a roster, each pupil gets a book that starts at their own
    level, and the solutions go in NAME-key.pdf.
    """
    run(requested("book", flags))
