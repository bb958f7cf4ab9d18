"""The `theme` commands."""

from pathlib import Path

import click

from cardgen.cli.common import Command, command
from cardgen.errors import quoted
from cardgen.resources import TEMPLATES, template_names


@click.group(epilog=Command.examples("cardgen theme new pirates"), invoke_without_command=True)
@click.pass_context
def theme(context: click.Context) -> None:
    """List the themes, or start one of your own."""
    if not context.invoked_subcommand:
        context.invoke(list_themes)


@command("list", "cardgen theme list")
def list_themes() -> None:
    """List the built-in themes."""
    click.echo("\n".join(template_names("themes")))


@command("new", "cardgen theme new pirates")
@click.argument("name", default="my-theme", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace files that have other content.")
def new(name: Path, force: bool) -> None:
    """Write a theme folder to edit."""
    from cardgen.files import write_together
    from cardgen.inputs.theme_file import read_theme

    usual = read_theme("sweets")
    copies = {"theme.toml": TEMPLATES / "theme.toml", "back.svg": usual.back}
    copies |= {f"pictures/{n:02} {file.name}": file for n, file in enumerate(usual.pictures, 1)}
    copies |= {f"monsters/{file.name}": file for file in usual.monsters}
    write_together({name / copy: file.read_bytes() for copy, file in copies.items()}, force)
    file = name / "theme.toml"
    click.echo(
        f"Wrote {file}. Replace the pictures beside it, then print with --theme {quoted(file)}"
    )


for each in (list_themes, new):
    theme.add_command(each)
