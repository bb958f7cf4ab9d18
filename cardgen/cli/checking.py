"""The commands that answer questions: verify, solve and simulate."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from cardgen.cli.common import command, working

_JSON = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")


@command("verify", "cardgen verify output/cookies-7.pdf")
@click.argument("pdf", metavar="FILE.pdf", type=click.Path(path_type=Path))
@_JSON
@click.option("--jobs", type=click.IntRange(1, 61), metavar="N", help="Processes to use.")
@click.option("--quiet", is_flag=True, help="Print only what is wrong.")
def verify(pdf: Path, as_json: bool, jobs: int | None, quiet: bool) -> int:
    """Prove a PDF against the record beside it."""
    from cardgen.make import checking

    with working(jobs, quiet) as workers:
        report = checking.verify(pdf, workers)
    if as_json:
        click.echo(json.dumps({"ok": report.ok, **asdict(report)}))
    elif not report.ok:
        listed = "".join(f"\n  {problem}" for problem in report.problems)
        click.echo(f"{pdf} failed its proof:{listed}", err=True)
    elif not quiet:
        click.echo(f"{pdf} is proved: {report.checked}.")
    return 0 if report.ok else 1


@command(
    "solve",
    "cardgen solve output/cookies-7.json --roll cake easy-01 easy-02 easy-03",
    "cardgen solve output/cookies-7.json --roll cookie easy-01 easy-03/easy-09",
)
@click.argument("record", metavar="FILE.json", type=click.Path(path_type=Path))
@click.argument("row", metavar="ID...", nargs=-1)
@click.option("--roll", metavar="NAME", required=True, help="The dessert on the die.")
def solve(record: Path, row: tuple[str, ...], roll: str) -> None:
    """Follow a row of cards to the answer.

    Two IDs joined by / in the last place are a Double Scoop.
    """
    from cardgen.make import checking

    solution = checking.solve(record, roll, row)
    for card, start, end in solution.steps:
        click.echo(f"{card}: {start} -> {end}")
    click.echo(solution.answer)


@command(
    "simulate",
    "cardgen simulate cookies --players 5",
    "cardgen simulate cupcake --players 4 --fair --json",
)
@click.argument(
    "game", type=click.Choice(["cookies", "cupcake"], case_sensitive=False), default="cookies"
)
@click.option("--players", default=4, show_default=True, help="Players, all equally good.")
@click.option("--games", default=10_000, show_default=True, help="Games to play.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Default: a random one.")
@click.option("--cards", default=17, show_default=True, help="Licorice: cards in the pile.")
@click.option("--row", default=3, show_default=True, help="Licorice: places in the row.")
@click.option("--double-scoop", is_flag=True, help="Licorice: two cards in the last place.")
@click.option("--designs", default=10, show_default=True, help="Cupcakes: different ones.")
@click.option("--copies", default=4, show_default=True, help="Cupcakes: copies of each.")
@click.option("--fair", is_flag=True, help="Cupcakes: use the house rule that evens the seats.")
@_JSON
def simulate(game: Any, seed: int | None, as_json: bool, **rules: Any) -> None:
    """Play many games by the rules, and say who wins."""
    from secrets import randbelow

    from cardgen.make import simulate

    seed = randbelow(100_000) if seed is None else seed
    outcome = simulate.simulate(game, seed=seed, **rules)
    if as_json:
        click.echo(
            json.dumps({"game": game, "games": rules["games"], "seed": seed, **asdict(outcome)})
        )
        return
    rows = [(f"Seat {seat} wins", f"{share:.1%}") for seat, share in enumerate(outcome.wins, 1)]
    rows.append(("Tied", f"{outcome.ties:.1%}"))
    rows += [("Cards ran out", f"{outcome.ran_out:.1%}")] * (game == "cookies")
    rows.append(("Rounds" if game == "cookies" else "Draws", f"{outcome.length:.1f}"))
    click.echo(f"{rules['games']:,} games of {game}, seed {seed}")
    for label, value in rows:
        click.echo(f"{label:<15}{value:>6}")


COMMANDS = (verify, solve, simulate)
