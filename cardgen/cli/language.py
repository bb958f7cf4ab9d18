"""The `language` commands."""

from pathlib import Path

import click

from cardgen.cli.common import Command, command
from cardgen.errors import quoted
from cardgen.resources import TEMPLATES, template_names

_HOW = (
    "# Translate what is inside the quotes. Keep the names before them, and each {blank}.\n"
    "# A phrase that you delete is printed in English.\n\n"
)


@click.group(epilog=Command.examples("cardgen language new it"), invoke_without_command=True)
@click.pass_context
def language(context: click.Context) -> None:
    """List the languages, or start a translation of your own."""
    if not context.invoked_subcommand:
        context.invoke(list_languages)


@command("list", "cardgen language list")
def list_languages() -> None:
    """List the built-in languages."""
    click.echo("\n".join(template_names("text")))


@command("new", "cardgen language new it")
@click.argument("code", type=click.Path(path_type=Path))
@click.option("--force", is_flag=True, help="Replace files that have other content.")
def new(code: Path, force: bool) -> None:
    """Write a folder of phrases to translate."""
    from cardgen.files import write_together
    from cardgen.inputs.language import code_of

    start = own if (own := code_of(code.name)) in template_names("text") else "en"
    files = sorted((TEMPLATES / "text" / start).glob("*.toml"))
    write_together({code / file.name: _HOW.encode() + file.read_bytes() for file in files}, force)
    folder = quoted(f"{code}/")
    click.echo(f"Wrote {code}/. Translate the files in it, then print with --lang {folder}")
    click.echo("A game needs only its own file, print.toml, names.toml and twists.toml.")


for each in (list_languages, new):
    language.add_command(each)
