"""The `level` commands."""

from pathlib import Path

import click

from cardgen.cli.common import Command, command, completing, requested, run
from cardgen.errors import InputError, quoted
from cardgen.options.definitions import OPTIONS
from cardgen.options.parsers import name_or_file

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
    from cardgen.tangles import score
    from cardgen.tangles.levels import describe, dial, files

    click.echo(f"{'Dial':<6}{'Name':<11}{'Crossings':<11}Difficulty")
    steps = {dial.at(step): str(step) for step in dial.STEPS}
    for found in files.built_in():
        blend = found in steps and found not in dial.built_in().values()
        name, about = ("", "") if blend else (found.name, found.about)
        row = f"{steps.get(found, ''):<6}{name:<10} {describe.shown(found.crossings):<11}"
        click.echo(f"{row}{score.typical(found):<12.0f}{about}".rstrip())


@command("show", "cardgen level show difficult", "cardgen level show 4")
@_LEVEL
def show(name: str) -> None:
    """Explain a level in plain words."""
    from cardgen.tangles import score
    from cardgen.tangles.levels.describe import explain
    from cardgen.tangles.levels.files import find

    found = find(name_or_file(name))
    click.echo(f"{found.title or found.name}: {found.about}\n")
    for key, value, meaning in explain(found):
        click.echo(f"  {key:<11}{value:<11}{meaning}")
    click.echo(f"\nIts cards have a difficulty of about {score.typical(found):.0f}.")
    click.echo(score.MEANING)


@command("new", "cardgen level new spicy")
@click.argument("name", default="my-level")
@click.option("-o", "--output", type=click.Path(path_type=Path), help="Default: NAME.toml.")
@click.option("--force", is_flag=True, help="Replace a file that has other content.")
def new(name: str, output: Path | None, force: bool) -> None:
    """Write a level file to start from."""
    import json

    from cardgen.files import write_together
    from cardgen.resources import TEMPLATES
    from cardgen.tangles.levels.files import built_in, level_name, title_for

    typed = name_or_file(name)
    own = level_name(typed.stem if isinstance(typed, Path) else typed)
    if own in (each.name for each in built_in()) or own.isdigit():
        raise InputError(
            f"'{own}' names a built-in level.", fix=f"Choose another, such as my-{own}."
        )
    path = output or (
        typed.with_suffix(".toml") if isinstance(typed, Path) else Path(f"{own}.toml")
    )
    text = (TEMPLATES / "level.toml").read_text("utf-8")
    if isinstance(typed, str) and title_for(typed):  # a file's name cannot hold every sign
        text = text.replace("\nabout", f"\ntitle = {json.dumps(typed, ensure_ascii=False)}\nabout")
    write_together({path: text.encode()}, force)
    click.echo(f"Wrote {path}. Edit it, then try: cardgen level preview {quoted(path)}")


@command(
    "preview", "cardgen level preview 7", "cardgen level preview spicy.toml", options="preview"
)
@_LEVEL
def preview(name: str, **flags: object) -> None:
    """Draw sample cards beside their measured difficulty."""
    run(requested("preview", flags, sampled=name_or_file(name)))


for each in (list_levels, show, new, preview):
    level.add_command(each)
