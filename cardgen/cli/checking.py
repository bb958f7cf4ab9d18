"""The commands that answer questions: verify, solve and simulate."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from cardgen.catalogue import GAMES, product_module
from cardgen.cli.common import command, working
from cardgen.errors import as_flag

_JSON = click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")


@command("verify", "cardgen verify output/cookies-7.pdf")
@click.argument("pdf", metavar="FILE.pdf", type=click.Path(path_type=Path))
@_JSON
@click.option("--jobs", type=click.IntRange(1, 61), metavar="N", help="Processes to use.")
@click.option("--quiet", is_flag=True, help="Print only what is wrong.")
def verify(pdf: Path, as_json: bool, jobs: int | None, quiet: bool) -> int:
    """Prove a PDF against its record."""
    from cardgen.jobs import checking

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
    "cardgen solve output/cookies-7.pdf --roll cake easy-01 easy-02 easy-03",
    "cardgen solve output/cookies-7.pdf --roll cookie easy-01 easy-03/easy-09",
)
@click.argument("record", metavar="FILE.pdf|json", type=click.Path(path_type=Path))
@click.argument("row", metavar="ID...", nargs=-1)
@click.option("--roll", metavar="NAME", required=True, help="The dessert on the die.")
def solve(record: Path, row: tuple[str, ...], roll: str) -> None:
    """Follow a row of cards to the answer.

    Two IDs joined by / in the last place are a Double Scoop.
    """
    from cardgen.jobs import checking

    steps, answer = checking.solve(record, roll, row)
    for card, start, end in steps:
        click.echo(f"{card}: {start} -> {end}")
    click.echo(answer)


@command("simulate", "cardgen simulate --players 5", "cardgen simulate --games 1000 --json")
@click.argument(
    "game",
    type=click.Choice([name for name in GAMES if GAMES[name].rules], False),
    default=next(iter(GAMES)),
)
@click.option("--players", default=4, show_default=True, help="Players, all equally good.")
@click.option("--games", default=10_000, show_default=True, help="Games to play.")
@click.option("--seed", type=click.IntRange(0), metavar="N", help="Default: a random one.")
@_JSON
def simulate(game: Any, seed: int | None, as_json: bool, **rules: Any) -> None:
    """Play many games by the rules, and say who wins."""
    from cardgen.jobs import simulate

    outcome = simulate.simulate(game, seed=seed, **rules)
    if as_json:
        click.echo(json.dumps({"game": game, "games": rules["games"], **asdict(outcome)}))
        return
    rows = [(f"Seat {seat} wins", f"{share:.1%}") for seat, share in enumerate(outcome.wins, 1)]
    rows.append(("Tied", f"{outcome.ties:.1%}"))
    shown = {"ran_out": f"{outcome.ran_out:.1%}", "length": f"{outcome.length:.1f}"}
    rows += [(label, shown[key]) for key, label in product_module(game, "simulate").ROWS.items()]
    click.echo(f"{rules['games']:,} games of {game}, seed {outcome.seed}")
    for label, value in rows:
        click.echo(f"{label:<15}{value:>6}")


for name, (usual, text) in {r[0]: r[1:] for game in GAMES.values() for r in game.rules}.items():
    simulate.params.append(
        click.Option(
            [as_flag(name)], default=usual, is_flag=usual is False, show_default=True, help=text
        )
    )

COMMANDS = (verify, solve, simulate)
