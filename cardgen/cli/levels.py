"""The `level` commands."""

from pathlib import Path

import click

from cardgen.cli.common import Command, command, completing, resolved, summarise, working
from cardgen.errors import InputError
from cardgen.options.definitions import OPTIONS
from cardgen.options.parsers import name_or_file
from cardgen.resources import level_names

_LEVEL = click.argument(
    "name",
    metavar="[NAME|FILE.toml|1..10]",
    default="easy",
    shell_complete=completing(OPTIONS["level"].choices, is_path=True),
)


@click.group(
    epilog=Command.examples("cardgen level new spicy", "cardgen level preview spicy.toml"),
    invoke_without_command=True,
)
@click.pass_context
def level(context: click.Context) -> None:
    """List, explain, start and preview difficulty levels."""
    if not context.invoked_subcommand:
        context.invoke(list_levels)


@command("list", "cardgen level list")
def list_levels() -> None:
    """List the built-in levels, from 1 to 10 on the dial."""
    from cardgen.licorice.fitting import difficulty_band
    from cardgen.licorice.levels import dial
    from cardgen.licorice.levels.files import named

    click.echo(f"{'Dial':<6}{'Name':<11}{'Crossings':<11}Difficulty")
    for step in dial.STEPS:
        found = dial.at(step)
        name, about = (found.name, found.about) if step in dial.built_in() else ("", "")
        crossings = "{}-{}".format(*found.crossings)
        scores = "{:.0f}-{:.0f}".format(*difficulty_band(found))
        click.echo(f"{step:<6}{name:<11}{crossings:<11}{scores:<12}{about}".rstrip())
    for name in level_names()[len(dial.built_in()) :]:
        found = named(name)
        click.echo(f"{'':<6}{name:<11}{'{}-{}'.format(*found.crossings):<23}{found.about}")


@command("show", "cardgen level show difficult", "cardgen level show 4")
@_LEVEL
def show(name: str) -> None:
    """Explain a level in plain words."""
    from cardgen.licorice.fitting import difficulty_band
    from cardgen.licorice.levels.describe import explain
    from cardgen.licorice.levels.files import find

    found = find(name_or_file(name))
    click.echo(f"{found.name}: {found.about}\n")
    for key, value, meaning in explain(found):
        click.echo(f"  {key:<11}{value:<11}{meaning}")
    click.echo("\nIts cards have a difficulty of {:g} to {:g}.".format(*difficulty_band(found)))
    click.echo("That is a point for each crossing, and one for each centimetre of line.")


@command("new", "cardgen level new spicy")
@click.argument("name", default="my-level")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Default: NAME.toml.")
@click.option("--force", is_flag=True, help="Replace a file that has other content.")
def new(name: str, output: Path | None, force: bool) -> None:
    """Write a level file to start from."""
    from cardgen.files import write_together
    from cardgen.licorice.levels import dial
    from cardgen.licorice.levels.files import level_name
    from cardgen.resources import TEMPLATES

    typed = name_or_file(name)
    own = level_name(typed.stem if isinstance(typed, Path) else typed)
    if own in (dial.at(step).name for step in dial.STEPS) or own.isdigit():
        raise InputError(
            f"'{own}' names a built-in level.", fix=f"Choose another, such as my-{own}."
        )
    path = output or (
        typed.with_suffix(".toml") if isinstance(typed, Path) else Path(f"{own}.toml")
    )
    write_together({path: (TEMPLATES / "level.toml").read_bytes()}, force)
    click.echo(f"Wrote {path}. Edit it, then try: cardgen level preview {path}")


@command(
    "preview", "cardgen level preview 7", "cardgen level preview spicy.toml", options="preview"
)
@_LEVEL
def preview(name: str, **flags: object) -> None:
    """Draw sample cards beside their measured difficulty."""
    options = resolved("preview", flags)
    from cardgen.make import level_preview as levels

    with working(options.jobs, options.quiet) as workers:
        result = levels.preview(name_or_file(name), options, workers)
    summarise(result, options.quiet)


for each in (list_levels, show, new, preview):
    level.add_command(each)
