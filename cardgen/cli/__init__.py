"""The command line: parse, call a job, report. Jobs are imported late, to keep --help quick."""

import gc
import os
import sys

import click

from cardgen import __version__
from cardgen.catalogue import GAMES
from cardgen.cli import (
    book,
    checking,
    console,
    handout,
    language,
    levels,
    making,
    printing,
    read,
    studio,
    theme,
)
from cardgen.cli.common import Command
from cardgen.errors import CardgenError, InputError, ProofError, one_line


@click.group(
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
    epilog=Command.examples(
        f"cardgen {next(iter(GAMES))}", "cardgen handout --pupils 24", "cardgen studio"
    ),
    invoke_without_command=True,
)
@click.version_option(__version__, prog_name="cardgen")
@click.pass_context
def cardgen(context: click.Context) -> None:
    """Generate, prove and print children's card games.

    \b
    To complete commands with Tab, add a line to your shell's start-up file:
      bash  eval "$(_CARDGEN_COMPLETE=bash_source cardgen)"
      zsh   eval "$(_CARDGEN_COMPLETE=zsh_source cardgen)"
      fish  _CARDGEN_COMPLETE=fish_source cardgen | source
    """
    if not context.invoked_subcommand:
        click.echo(context.get_help())


_OTHERS = (
    handout.handout, book.book, read.read, levels.level, theme.theme, language.language,
    studio.studio,
)  # fmt: skip
for command in (*making.COMMANDS, *checking.COMMANDS, *printing.COMMANDS, *_OTHERS):
    cardgen.add_command(command)


def run(arguments: list[str] | None = None) -> int:
    """Run a command, and return its status: 0 done, 1 a failed proof, 2 bad input, 3 a fault."""
    try:
        # On Windows, click would take a title such as "Class*" for a pattern of file names.
        status = cardgen.main(
            arguments, "cardgen", standalone_mode=False, windows_expand_args=False
        )
        return int(status or 0)
    except click.UsageError as error:
        path = error.ctx.command_path if error.ctx else "cardgen"
        message, status = f"{one_line(error.format_message())} See '{path} --help'.", 2
    except CardgenError as error:
        message, status = str(error), 2 if isinstance(error, InputError) else 3
        status = 1 if isinstance(error, ProofError) else status
    except MemoryError:
        message, status = "Out of memory. Nothing was written. Try fewer cards, or --jobs 1.", 3
    except OSError as error:  # such as a full disk behind standard output
        message, status = f"{error}.", 3
    except (click.Abort, KeyboardInterrupt):
        message, status = "Interrupted.", 130
    click.echo(f"Error: {message}", err=True)
    return status


def main() -> None:
    """Set the process up, run the command, and exit with its status."""
    # Our matrices are small: threads inside NumPy would only fight the worker processes.
    for library in ("OPENBLAS", "OMP", "MKL"):
        os.environ.setdefault(f"{library}_NUM_THREADS", "1")
    gc.set_threshold(1_000_000)  # we make few cycles, and looking for them slows the imports
    console.take_over()
    status = run()
    gc.freeze()  # spare the interpreter a last sweep of everything
    sys.exit(status)
